format: 1
id: segment-halving-triangle
title: Cutting a triangle in half
topics: [geometry, triangles, area, three-digit, short]
level: 4.0
minutes: 9

params:
  kind: [both, shortest]
  c: 5..18
  a: 7..20
  b: 8..24

require:
  - c < a < b and (a + b + c) % 2 == 0 and 4 * b <= 3 * (a + c) and 2 * c > b

let:
  s: (a + b + c) / 2
  # The angle that is cut off lies between sides p and q, and is opposite side o.
  o: a if kind == 'both' else c
  p: c if kind == 'both' else a
  q: b
  half: p * q / 2
  cosine: (p^2 + q^2 - o^2) / (2 * p * q)
  value: s * (2 * a - s) if kind == 'both' else 2 * (s - a) * (s - b)
  x: (a^2 + c^2 - b^2) / (2 * a)
  A: "[x, sqrt(c^2 - x^2)]"
  B: "[0, 0]"
  C: "[a, 0]"
  apart(U, V, j, W, k): sum((j * (V[w] - U[w]) - k * (W[w] - U[w]))^2 for w in 0..1)
  near: (s - sqrt(s^2 - 2 * b * c)) / 2
  # An isosceles cut at U, between sides of lengths j and k.
  even(U, V, j, W, k): apart(U, V, 1 / j, W, 1 / k) * j * k / 2

figure:
  alt: Triangle ABC with its three side lengths.
  width: 3.6cm
  draw:
    - {polygon: [A, B, C], labels: [A, B, C], sides: "[c, a, b]"}

ask: |
  Triangle $ABC$ has $AB = {{ c }}$, $BC = {{ a }}$ and $CA = {{ b }}$.
  {% if kind == "both" %}
  Points $D$ on side $AB$ and $E$ on side $AC$ are such that line $DE$ bisects both the area and the
  perimeter of the triangle. What is $DE^2$?
  {% else %}
  Points $D$ and $E$ lie on its boundary, and segment $DE$ divides it into two regions of equal
  area. What is the least possible value of $DE^2$?
  {% endif %}
answer: value
check: >-
  apart(A, B, near / c, C, (s - near) / b) if kind == 'both'
  else min(even(A, B, c, C, b), even(B, A, c, C, a), even(C, A, b, B, a))
plausible: 0 < given < b^2
type: integer
space: 5cm
hint: Halving the area fixes the product of the two lengths that are cut off at a vertex.
insight: The length of the cut depends only on the sum and the product of the two pieces at its angle.
solution: |
  {% if kind == "both" %}
  Let $AD = x$ and $AE = y$. Half of the perimeter gives $x + y = {{ s }}$, and half of the area
  gives $xy = \frac{1}{2} \cdot {{ c }} \cdot {{ b }} = {{ half }}$. The law of cosines in $ABC$
  gives $\cos A = {{ cosine }}$, and in $ADE$ it gives
  $$DE^2 = (x + y)^2 - 2xy(1 + \cos A)
  = {{ s }}^2 - {{ p * q }} \cdot {{ calc(expr="1 + cosine") }} = {{ answer }}.$$
  {% else %}
  Suppose that the segment cuts lengths $x$ and $y$ off sides $p$ and $q$, which meet at an angle
  $\theta$ opposite side $r$. Half of the area means $2xy = pq$. By the law of cosines,
  $$DE^2 = (x - y)^2 + pq(1 - \cos\theta) = (x - y)^2 + \frac{r^2 - (p - q)^2}{2}.$$
  The last term is {{ calc(expr="2*(s-b)*(s-c)") }} at $A$, {{ calc(expr="2*(s-a)*(s-c)") }} at $B$
  and {{ answer }} at $C$. At $C$ we can take $x = y = {{ calc(expr="sqrt(half)") }}$, which fits on both
  sides. So the least value is {{ answer }}.
  {% endif %}
mistakes:
  - answer: o^2 / 2
    feedback: That cut is parallel to a side. It halves the area, but it is not the one asked for.
  - answer: s^2 - p * q if kind == 'both' else 2 * (s - b) * (s - c)
    feedback: >-
      {% if kind == "both" %}That treats angle $A$ as a right angle.{% else %}That is the best cut
      across angle $A$. Try the smallest angle.{% endif %}
  - answer: 2 * (s - b) * (s - c) if kind == 'both' else value / 2
    feedback: >-
      {% if kind == "both" %}An isosceles cut can halve the area, but it misses half of the
      perimeter.{% else %}Halving the area halves the product of the two sides, and not each
      side.{% endif %}
