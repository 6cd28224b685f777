format: 1
id: collapsing-fraction-product
title: A product that collapses
topics: [algebra, telescoping, fractions, short]
level: 2.3
minutes: 4

params:
  kind: [squares, minus, plus]
  a: 3..8
  n: [15, 18, 20, 24, 25, 30, 35, 40, 49, 50]
let:
  term(k): 1 - 1 / k^2 if kind == 'squares' else 1 - 2 / k if kind == 'minus' else 1 + 2 / k
  key: >-
    (a - 1) * (n + 1) / (a * n) if kind == 'squares' else (a - 2) * (a - 1) / (n * (n - 1)) if kind
    == 'minus' else (n + 1) * (n + 2) / (a * (a + 1))
require:
  - not is_integer(key)
cases:
  squares: kind == 'squares'
  minus: kind == 'minus'
  plus: kind == 'plus'

ask: |
  {% if kind == 'squares' %}
  What is the value of
  $\left(1 - \frac{1}{ {{ a }}^2 }\right)\left(1 - \frac{1}{ {{ calc(expr="a + 1") }}^2 }\right)\left(1 - \frac{1}{ {{ calc(expr="a + 2") }}^2 }\right) \cdots \left(1 - \frac{1}{ {{ n }}^2 }\right)$?
  {% else %}
  What is the value of
  $\left(1 {% if kind == 'squares' or kind == 'minus' %}-{% else %}+{% endif %} \frac{2}{{ a }}\right)\left(1 {% if kind == 'squares' or kind == 'minus' %}-{% else %}+{% endif %} \frac{2}{{ calc(expr="a + 1") }}\right)\left(1 {% if kind == 'squares' or kind == 'minus' %}-{% else %}+{% endif %} \frac{2}{{ calc(expr="a + 2") }}\right) \cdots \left(1 {% if kind == 'squares' or kind == 'minus' %}-{% else %}+{% endif %} \frac{2}{{ n }}\right)$?
  {% endif %}
direction: Express your answer as a common fraction.
answer: key
check: product(term(k) for k in a..n)
plausible: 0 < given < 1 if kind == 'squares' or kind == 'minus' else given > 1
space: 3cm
hint: Write each factor as a single fraction, and look for canceling.
insight: Almost every numerator cancels with a nearby denominator.
solution: |
  {% if kind == 'squares' %}
  Each factor is $\frac{k - 1}{k} \cdot \frac{k + 1}{k}$. The first parts cancel down to
  $\frac{{ calc(expr="a - 1") }}{{ n }}$ and the second parts to
  $\frac{{ calc(expr="n + 1") }}{{ a }}$. The product is ${{ answer }}$.
  {% elif kind == 'minus' %}
  The factors are
  $\frac{{ calc(expr="a - 2") }}{{ a }}, \frac{{ calc(expr="a - 1") }}{{ calc(expr="a + 1") }}, \dots, \frac{{ calc(expr="n - 2") }}{{ n }}$.
  Everything cancels but the first two numerators and the last two denominators, leaving
  $\frac{ {{ calc(expr="a - 2") }} \cdot {{ calc(expr="a - 1") }} }{ {{ calc(expr="n - 1") }} \cdot {{ n }} } = {{ answer }}$.
  {% else %}
  The factors are
  $\frac{{ calc(expr="a + 2") }}{{ a }}, \frac{{ calc(expr="a + 3") }}{{ calc(expr="a + 1") }}, \dots, \frac{{ calc(expr="n + 2") }}{{ n }}$.
  Everything cancels but the last two numerators and the first two denominators, leaving
  $\frac{ {{ calc(expr="n + 1") }} \cdot {{ calc(expr="n + 2") }} }{ {{ a }} \cdot {{ calc(expr="a + 1") }} } = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: (a - 1) / n if kind == 'squares' else (a - 2) / n if kind == 'minus' else (n + 2) / a
    feedback: Two numbers are left over in the numerator, and two in the denominator.
  - answer: key / term(n)
    feedback: That leaves out the last factor.
  - answer: key / term(a)
    feedback: That leaves out the first factor.
  - answer: key * term(n + 1)
    feedback: That takes one factor too many.
