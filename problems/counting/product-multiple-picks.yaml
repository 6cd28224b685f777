format: 1
id: product-multiple-picks
title: A product with a given factor
topics: [counting, inclusion-exclusion, divisibility, short]
level: 3.1
minutes: 4

params:
  m: [4, 9, 6, 10, 14, 15]
  k: 3..4
  n: 11..21

let:
  p: factorize(m)[0][0]
  q: m / p
  every: binomial(n, k)
  no_p: n - n // p
  no_q: n - n // q
  neither: no_p - n // q + n // m
  once: n // p - n // m
  first_bad: binomial(no_p, k)
  second_bad: once * binomial(no_p, k - 1) if p == q else binomial(no_q, k)
  overlap: 0 if p == q else binomial(neither, k)
  pick(x, left, need): >-
    (1 if need == 1 else 0) if left == 0 else (0 if x > n else pick(x + 1, left, need) + pick(x + 1,
    left - 1, need / gcd(need, x)))

require:
  - every <= 2400 and n >= m

ask: |
  How many sets of {{ k | words }} different integers from 1 to {{ n }} have a product that is
  divisible by {{ m }}?
answer: every - first_bad - second_bad + overlap
check: pick(1, k, m)
type: integer
plausible: 0 < given < every
unit: sets
space: 5cm

hint: Count the sets whose product is not divisible by {{ m }}.
insight: >-
  The prime factors of {{ m }} may come from one number or from two, so count the failures.
solution: |
  There are $\binom{{ n }}{{ k }} = {{ every }}$ sets in all.
  {% if p == q %}
  A set fails if it has no multiple of {{ p }}, or if it has just one and that one is not a multiple
  of {{ m }}. There are {{ no_p }} numbers that are not multiples of {{ p }}, and {{ once }} that
  are multiples of {{ p }} but not of {{ m }}. So the failures number
  $$\binom{{ no_p }}{{ k }} + {{ once }} \cdot \binom{{ no_p }}{{ k - 1 }} = {{ first_bad }} +
  {{ second_bad }}.$$
  {% else %}
  A set fails if it has no multiple of {{ p }} or no multiple of {{ q }}. There are {{ no_p }}
  numbers that are not multiples of {{ p }}, {{ no_q }} that are not multiples of {{ q }}, and
  {{ neither }} that are multiples of neither. So the failures number
  $$\binom{{ no_p }}{{ k }} + \binom{{ no_q }}{{ k }} - \binom{{ neither }}{{ k }} = {{ first_bad }} +
  {{ second_bad }} - {{ overlap }}.$$
  {% endif %}
  That leaves ${{ every }} - {{ first_bad + second_bad - overlap }} = {{ answer }}$ sets.

mistakes:
  - answer: every - binomial(n - n // m, k)
    feedback: The product can be divisible by {{ m }} even when none of the numbers is.
  - answer: every - first_bad
    feedback: A multiple of {{ p }} in the set is not enough.
  - answer: first_bad + second_bad - overlap
    feedback: That counts the sets whose product is not divisible by {{ m }}.
  - answer: every - second_bad if p == q else abs(every - first_bad - second_bad)
    feedback: |
      {% if p == q %}Sets with no multiple of {{ p }} fail too.{% else %}Sets that lack both primes
      were taken away twice.{% endif %}
