format: 1
id: quartic-paired-roots
title: Two of four roots
topics: [algebra, polynomials, vieta, three-digit, short]
level: 3.6
minutes: 8

params:
  kind: [product, sum]
  s: [5, 6, 8, 9]
  t: [7, 10, 11, 13]
  p: [-6, -4, -3, 2, 3, 5]
  q: [-7, -5, 4, 6, 7]

let:
  c3: s + t
  c2: p + q + s * t
  c1: s * q + t * p
  c0: p * q
  # What the question's own numbers give.
  other: c0 / p if kind == 'product' else c3 - s
  solved: >-
    (c1 - p * c3) / (other - p) if kind == 'product' else (c1 - s * (c2 - s * other)) / (other - s)
  total: >-
    p + other + solved * (c3 - solved) if kind == 'product' else solved * (c2 - s * other - solved)
  roots: "[(u + z * sqrt(u^2 - 4 * v)) / 2 for u, v in [[s, p], [t, q]] for z in [-1, 1]]"

require:
  - total >= 10 and c1 != 0
  - all(isqrt(d)^2 != d for d in [s^2 - 4 * p, t^2 - 4 * q])

cases:
  product: kind == 'product'
  sum: kind == 'sum'

ask: |
  The equation
  {% if kind == "product" %}
  $${{ tidy(expr="x^4 - c3*x^3 + k*x^2 - c1*x + c0") }} = 0$$
  has four real roots, and two of them have product ${{ p }}$.
  {% else %}
  $${{ tidy(expr="x^4 - c3*x^3 + c2*x^2 - c1*x + k") }} = 0$$
  has four real roots, and two of them have sum {{ s }}.
  {% endif %}
  What is the value of the constant $k$?
answer: total
check: sum(u * v for u, v in combinations(roots, 2)) if kind == 'product' else product(roots)
space: 5cm
hint: Group the roots in pairs, and write the left side as a product of two quadratics.
insight: Splitting the quartic into two quadratics makes the unknowns satisfy linear equations.

solution: |
  {% if kind == "product" %}
  All four roots have product ${{ c0 }}$, so the other two have product ${{ q }}$. The left side is
  $$(x^2 - ux + {{ p }})(x^2 - vx + {{ q }})$$
  for some $u$ and $v$. The coefficients of $x^3$ and $x$ give $u + v = {{ c3 }}$ and
  ${{ tidy(expr="q*u + p*v") }} = {{ c1 }}$, so $u = {{ s }}$ and $v = {{ t }}$. The coefficient of $x^2$ is
  $k = {{ tidy(expr="s*t + p + q") }} = {{ answer }}$.
  {% else %}
  All four roots have sum {{ c3 }}, so the other two have sum {{ t }}. The left side is
  $$(x^2 - {{ s }}x + u)(x^2 - {{ t }}x + v)$$
  for some $u$ and $v$. The coefficients of $x^2$ and $x$ give $u + v + {{ s * t }} = {{ c2 }}$ and
  ${{ t }}u + {{ s }}v = {{ c1 }}$, so $u = {{ p }}$ and $v = {{ q }}$. The constant term is
  $k = uv = {{ answer }}$.
  {% endif %}

mistakes:
  - answer: s * t
    feedback: That is the product of the two pairs' sums.
  - answer: s * t - p - q if kind == 'product' else abs(p + q)
    feedback: >-
      {% if kind == "product" %}The products of the two pairs are added in the coefficient of
      $x^2$.{% else %}The constant term is the product of the two pairs' products, not their sum.{%
      endif %}
  - answer: s * t + p if kind == 'product' else abs(p * t)
    feedback: Both pairs of roots contribute their products to $k$.
