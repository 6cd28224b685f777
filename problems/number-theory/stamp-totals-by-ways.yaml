format: 1
id: stamp-totals-by-ways
title: Totals made in several ways
topics: [number-theory, diophantine-equations, three-digit, short]
level: 3.9
minutes: 9

params:
  kind: [greatest, fewer, both]
  a: 4..9
  b: [7, 10, 11, 13, 14, 15, 17]
  k: 2..4

let:
  block: a * b
  largest: block - a - b
  gaps: (a - 1) * (b - 1) / 2
  loose: k * block + largest
  total: >-
    loose if kind == 'greatest' else loose + a + b if kind == 'both' else (k - 1) * block + gaps - 1
  ways(j): 0 if j < 0 else ways(j - b) + (1 if j % a == 0 else 0)
  strict(j): sum(1 for y in 1..(j - 1) // b if (j - b * y) % a == 0)

require:
  - a < b and gcd(a, b) == 1

ask: |
  A post office sells only {{ a }}-cent and {{ b }}-cent stamps.
  {% if kind == "fewer" %}
  For how many positive integers $n$ are there fewer than {{ k | words }} different combinations of stamps worth
  exactly $n$ cents?
  {% else %}
  What is the greatest $n$ for which exactly {{ k | words }} different combinations of stamps
  {%- if kind == "both" %}, each including both kinds,{% endif %} are worth exactly $n$ cents?
  {% endif %}
answer: total
check: >-
  sum(1 for j in 1..(k + 1) * block if ways(j) < k) if kind == 'fewer' else first(j for j in
  reversed(1..(k + 2) * block) if (ways(j) if kind == 'greatest' else strict(j)) == k)
plausible: is_integer(given) and given > 0
space: 5cm
hint: How does the number of combinations change when the total grows by {{ block }} cents?
insight: Adding the product of the two values to the total adds exactly one combination.

solution: |
  {% if kind == "both" %}
  Set aside one stamp of each kind, worth {{ a + b }} cents, so that the rest are unrestricted.
  {% endif %}
  Let $w(t)$ count the solutions of ${{ a }}x + {{ b }}y = t$ in nonnegative integers. The total $t$ fixes $y$ modulo
  {{ a }}, and $y$ can go up to $t/{{ b }}$. So $w(t + {{ block }}) = w(t) + 1$, and $w(t)$ is 0 or 1 for
  $0 \le t < {{ block }}$. By the two-coin (Frobenius) theorem,
  {% if kind == "fewer" %}
  $w(t) = 0$ for $\frac{ {{ a - 1 }} \cdot {{ b - 1 }} }{2} = {{ gaps }}$ of these totals.

  So $w(t) < {{ k }}$ for every $t$ below {{ (k - 1) * block }}, for {{ gaps }} of the next {{ block }} totals, and for no others.
  Leaving out $t = 0$ gives ${{ (k - 1) * block }} + {{ gaps }} - 1 = {{ answer }}$.
  {% else %}
  the greatest $t$ with $w(t) = 0$ is ${{ block }} - {{ a }} - {{ b }} = {{ largest }}$.

  So the greatest $t$ with $w(t) = {{ k }}$ is ${{ largest }} + {{ k }} \cdot {{ block }} = {{ loose }}$.
  {% if kind == "both" %}With the two stamps set aside, $n = {{ answer }}$.{% endif %}
  {% endif %}

mistakes:
  - answer: gaps if kind == 'fewer' and k == 2 else total - block
    feedback: That is the answer for one combination fewer.
  - answer: total + block
    feedback: That is the answer for one combination more.
  - answer: total + 1 if kind == 'fewer' else loose if kind == 'both' else loose + a + b
    feedback: >-
      {% if kind == "fewer" %}A total of 0 is not positive.{% elif kind == "both" %}Each combination
      must include both kinds of stamp.{% else %}A combination may use only one kind of stamp.{%
      endif %}
  - answer: gaps if kind == 'fewer' else largest
    feedback: That concerns only the totals that cannot be made at all.
