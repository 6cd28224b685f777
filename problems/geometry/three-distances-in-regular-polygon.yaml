format: 1
id: three-distances-in-regular-polygon
title: Three distances to the corners
topics: [geometry, transformations, polygons, three-digit, short]
level: 3.9
minutes: 8

params:
  n: [3, 4, 6]
  a: 2..16
  k: 1..12

require:
  - a^2 <= 6 * b2 and b2 <= 5 * a^2 and a^2 != b2 and value < 1000

let:
  b2: k^2 * (3 if n == 3 else 2 if n == 4 else 1)
  link2: b2 * (1 if n == 3 else 2 if n == 4 else 3)
  c2: a^2 + link2
  b: sqrt(b2)
  c: sqrt(c2)
  link: sqrt(link2)
  turn: 180 - 360 / n
  base: 180 / n
  extra: a * k * (3 if n == 3 else 2 if n == 4 else 1)
  along: extra / (2 * a)
  across: sqrt(b2 - along^2)
  value: a^2 + b2 + extra
  # BA, BC and BP lie in a plane. With t = AB^2 that is a quadratic, whose smaller root has P outside.
  cosine: 1/2 if n == 3 else 0 if n == 4 else -1/2
  flat(t): >-
    det([[t, cosine * t, (t + b2 - a^2) / 2], [cosine * t, t, (t + b2 - c2) / 2],
    [(t + b2 - a^2) / 2, (t + b2 - c2) / 2, b2]]) / t
  lead: (flat(1) + flat(3)) / 2 - flat(2)
  middle: flat(2) - flat(1) - 3 * lead
  last: flat(1) - lead - middle
  side: round(sqrt(value), 2)
  corners: >-
    [[sum([0] + [polar(side, 360 * j / n)[w] for j in 0..m - 1]) for w in 0..1] for m in 0..n - 1]
  px: round((value + a^2 - b2) / (2 * side), 2)
  P: "[px, sqrt(a^2 - px^2)]"

figure:
  alt: A regular polygon with a point P inside it, joined to the vertices A, B and C.
  width: 3.4cm
  draw:
    - {polygon: corners, labels: [A, B, C], when: n == 3}
    - {polygon: corners, labels: [A, B, C, D], when: n == 4}
    - {polygon: corners, labels: [A, B, C, D, E, F], when: n == 6}
    - {line: [P, "corners[j]"], for: {j: 0..2}}
    - {point: P, label: P, side: above-left}

ask: |
  Point $P$ lies inside
  {% if n == 3 %}
  equilateral triangle $ABC$,
  {% elif n == 4 %}
  square $ABCD$,
  {% else %}
  regular hexagon $ABCDEF$,
  {% endif %}
  with $PA = {{ a }}$, $PB = {{ b }}$ and $PC = {{ c }}$. What is
  {% if n == 4 %}the area of the square{% else %}$AB^2${% endif %}?
answer: value
check: max((w * sqrt(middle^2 - 4 * lead * last) - middle) / (2 * lead) for w in [-1, 1])
plausible: given > 0
type: integer
space: 5cm
hint: Rotate about $B$ so that $C$ lands on $A$.
insight: A rotation about $B$ gathers the three distances into one right triangle.
solution: |
  Rotate by ${{ turn }}^\circ$ about $B$, taking $C$ to $A$ and $P$ to $Q$. Triangle $PBQ$ is
  isosceles with apex angle ${{ turn }}^\circ$, so $PQ = {{ link }}$ and
  $\angle BPQ = {{ base }}^\circ$. Also $QA = PC$, and
  $$PA^2 + PQ^2 = {{ a * a }} + {{ link2 }} = {{ c2 }} = QA^2.$$
  So $\angle APQ = 90^\circ$. As $P$ is inside the polygon, $A$ and $Q$ are on the same side of line
  $PB$, so $\angle APB = 90^\circ + {{ base }}^\circ = {{ 90 + base }}^\circ$. The perpendicular from $B$
  meets line $AP$ beyond $P$, and makes a right triangle with hypotenuse ${{ b }}$ and an angle of
  ${{ 90 - base }}^\circ$ at $P$. Its legs are ${{ along }}$ along $AP$ and ${{ across }}$ across.
  Thus $AB^2 = {{ calc(expr="a + along") }}^2 + {{ calc(expr="across^2") }} = {{ answer }}$.
mistakes:
  - answer: a^2 + b2 - extra
    feedback: That puts $P$ outside the polygon. Angle $APB$ is obtuse.
  - answer: a^2 + b2
    feedback: The right angle is $APQ$, where $Q$ is the rotated point. Angle $APB$ is larger.
  - answer: a^2 + b2 + 2 * extra
    feedback: The term that is added to the two squares is doubled twice.
  - answer: a^2 + c2
    feedback: >-
      Angle $APC$ need not be a right angle{% if n > 3 %}, and $AC$ is not a side{% endif %}.
