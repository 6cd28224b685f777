format: 1
id: prime-in-power-product
title: A prime in a long product
topics: [number-theory, orders, lifting-the-exponent, three-digit, short]
level: 4.3
minutes: 12

params:
  sign: [-1, 1]
  p: [3, 5, 7]
  a: [2, 3, 4, 5, 7, 8, 10, 17, 18, 19, 24, 26]
  last: [60, 100, 150, 200, 250]

let:
  step: first(j for j in 1..p + 1 if j > p or (a^j + sign) % p == 0)
  opening: a^step + sign
  times(x): 0 if x % p != 0 else 1 + times(x // p)
  each: times(opening)
  top: last // step
  among(z): z if sign == -1 else (z + 1) // 2
  number: among(top)
  extras: "[among(top // p^j) for j in 1..6 if p^j <= top]"
  total: each * number + sum(extras)

require:
  - step <= p and opening <= 7000 and (step > 1 or each > 1) and len(extras) >= 2 and total <= 999

cases:
  minus: sign == -1
  plus: sign == 1

ask: |
  What is the greatest integer $k$ for which ${{ p }}^k$ divides the product
  {% if sign == 1 %}
  $$({{ a }} + 1)({{ a }}^2 + 1)({{ a }}^3 + 1) \cdots ({{ a }}^{{ last }} + 1)?$$
  {% else %}
  $$({{ a }} - 1)({{ a }}^2 - 1)({{ a }}^3 - 1) \cdots ({{ a }}^{{ last }} - 1)?$$
  {% endif %}
answer: total
check: sum(times(powmod(a, j, p^12) + sign) for j in 1..last)
plausible: is_integer(given) and given > 0
space: 5cm
hint: >-
  Find which factors are multiples of {{ p }}. Then see how the exponent affects their number of
  factors {{ p }}.
insight: Each factor of the prime in the exponent adds one more factor of it to the term.

solution: |
  The first factor that {{ p }} divides is ${{ a }}{% if step > 1 %}^{{ step }}{% endif %} {% if sign == 1 %}+{% else %}-{% endif %} 1 = {{ opening }}$, which holds
  {{ each | count(of="factor") }} of {{ p }}. The multiples of {{ p }} are the factors ${{ a }}^{ {{ step }}j } + {{ sign }}$
  with {% if sign == 1 %}$j$ odd and {% endif %}$1 \le j \le {{ top }}$. There are {{ number }} of them.

  By the lifting-the-exponent lemma, such a factor holds {{ each | count(of="factor") }} of {{ p }}, and one more for each factor
  of {{ p }} in $j$. Counting the values of $j$ that are multiples of ${{ p }}, {{ p * p }}, \ldots$ gives
  {{ extras | list }}. So
  $$k = {% if each > 1 %}{{ each }} \cdot {% endif %}{{ number }} + {{ extras | join(sep=" + ") }} = {{ answer }}.$$

mistakes:
  - answer: each * number
    feedback: Some factors hold more factors of {{ p }} than the first one does.
  - answer: each * number + extras[0]
    feedback: An exponent that is a multiple of {{ p * p }} adds more than one.
  - answer: each * top + sum(top // p^j for j in 1..6) if sign == 1 else total + number
    feedback: >-
      {% if sign == 1 %}An even $j$ gives a factor that is 2 more than a multiple of {{ p }}.{% else
      %}That counts the first factor of {{ p }} in each term twice.{% endif %}
  - answer: each * number + sum((j + 1) * z for j, z in enumerate(extras))
    feedback: The multiples of {{ p * p }} were already counted once among the multiples of {{ p }}.
