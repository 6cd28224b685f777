format: 1
id: product-over-roots
title: A product over three roots
topics: [algebra, polynomials, vieta, three-digit, short]
level: 3.7
minutes: 8

params:
  kind: [squares, pairs, mixed]
  a: [-7, -6, -5, -4, 3, 4, 5, 6, 7, 8]
  b: [-7, -5, -3, -2, 2, 4, 7, 9]
  c: [-5, -3, -2, 2, 3]
  k: "[1] if kind == 'mixed' else [2, 3] if kind == 'squares' else [2, 3, 4]"

let:
  cubic(x): x^3 - a * x^2 + b * x - c
  shift: c if kind == 'mixed' else k
  plus(z): z * (b - z)^2 + (c - a * z)^2
  at: -c / k
  there: cubic(at)
  top: plus(shift)
  total: -k^3 * there / c if kind == 'pairs' else top / c if kind == 'mixed' else top
  # The eigenvalues of this matrix are the roots.
  m: matrix([[0, 0, c], [1, 0, -b], [0, 1, a]])
  one: matrix([[1, 0, 0], [0, 1, 0], [0, 0, 1]])

require:
  - a^2 * b^2 - 4 * b^3 - 4 * a^3 * c + 18 * a * b * c - 27 * c^2 > 0
  - all(cubic(x) != 0 for x in -5..5)
  - 12 <= total <= 999

cases:
  squares: kind == 'squares'
  pairs: kind == 'pairs'
  mixed: kind == 'mixed'

ask: |
  The polynomial ${{ tidy(expr="x^3 - a*x^2 + b*x - c") }}$ has three real roots, $r$, $s$ and $t$. What is
  {% if kind == "squares" %}
  $(r^2 + {{ k }})(s^2 + {{ k }})(t^2 + {{ k }})$?
  {% elif kind == "pairs" %}
  $(rs + {{ k }})(st + {{ k }})(tr + {{ k }})$?
  {% else %}
  $(r + st)(s + tr)(t + rs)$?
  {% endif %}
answer: total
check: >-
  det(m * m + k * one if kind == 'squares' else c * inverse(m) + (m if kind == 'mixed' else k *
  one))
space: 5cm
hint: Write each factor with one root only, and use $P(x) = (x - r)(x - s)(x - t)$.
insight: A product with one factor for each root can be read from values of the polynomial.

solution: |
  Call the polynomial $P(x) = (x - r)(x - s)(x - t)$.
  {% if kind == "pairs" %}
  Since $rst = {{ c }}$, we have $rs + {{ k }} = \frac{ {{ tidy(expr="k*t + c") }} }{t}$, which is
  $-\frac{{ k }}{t}\left({{ at }} - t\right)$, and likewise for the other factors. So the product is
  $$-\frac{ {{ k }}^3 }{rst} \, P\left({{ at }}\right).$$
  With $P\left({{ at }}\right) = {{ there }}$, this is {{ answer }}.
  {% else %}
  {% if kind == "mixed" %}
  Since $rst = {{ c }}$, we have $r + st = \frac{r^2 + {{ c }}}{r}$, and likewise for the other factors.
  {% endif %}
  Multiplying $P(x)$ by $-P(-x) = (x + r)(x + s)(x + t)$ gives
  $$(x^2 - r^2)(x^2 - s^2)(x^2 - t^2) = x^2({{ tidy(expr="x^2 + b") }})^2 - ({{ tidy(expr="a*x^2 + c") }})^2.$$
  This is an identity between polynomials in $x^2$, so we may replace $x^2$ by ${{ 0 - shift }}$. Changing
  the sign of both sides,
  $$(r^2 + {{ shift }})(s^2 + {{ shift }})(t^2 + {{ shift }}) = {{ shift }} \cdot {{ b - shift }}^2 + {{ c - a * shift }}^2 = {{ top }}.$$
  {% if kind == "mixed" %}
  Dividing by $rst = {{ c }}$ gives {{ answer }}.
  {% endif %}
  {% endif %}

mistakes:
  - answer: c^2 + k^3 if kind != 'mixed' else c + c^2
    feedback: The product has cross terms too.
  - answer: >-
      abs(c^2 - a * c * k + b * k^2 + k^3) if kind == 'pairs' else abs(plus(-shift) / (c if kind ==
      'mixed' else 1))
    feedback: Check the sign of the value that you substituted.
  - answer: abs(cubic(-k)) if kind != 'mixed' else abs(top)
    feedback: >-
      {% if kind == "mixed" %}Divide by the product of the roots.{% else %}That comes from adding {{
      k }} to each root itself.{% endif %}
  - answer: >-
      abs(total + (-2 * b * k^2 if kind == 'pairs' else 4 * b * k^2 if kind == 'squares' else 4 * b
      * c))
    feedback: Check the sign of $rs + st + tr$.
