format: 1
id: diagonal-fence-perimeters
title: A fence across a field
topics: [geometry, perimeter, short]
level: 1.1
minutes: 1

params:
  kind: 0..2
  d: 11..24
  u: 0..3
  v: 0..3
cases: {diagonal: kind == 0, outside: kind == 1, part: kind == 2}
let:
  a: d // 2 + 2 + u
  b: d - 2
  c: d // 2 + 1 + v
  e: d - 3 + u
  p: a + b + d
  q: c + e + d
  whole: a + b + c + e
  x: (a^2 - b^2 + d^2) / (2 * d)
  y: (c^2 - e^2 + d^2) / (2 * d)
  A: "[0, 0]"
  B: "[x, -sqrt(a^2 - x^2)]"
  C: "[d, 0]"
  D: "[y, sqrt(c^2 - y^2)]"
require:
  - p != q

figure:
  alt: Quadrilateral ABCD with diagonal AC.
  width: 3.5cm
  draw:
    - {polygon: [A, B, C, D], labels: [A, B, C, D]}
    - {line: [A, C]}

ask: |
  {% if kind == 0 %}
  Quadrilateral $ABCD$ has perimeter {{ whole }} meters. Triangles $ABC$ and $ACD$ have perimeters
  {{ p }} meters and {{ q }} meters. How many meters long is diagonal $AC$?
  {% elif kind == 1 %}
  In quadrilateral $ABCD$, diagonal $AC$ is {{ d }} meters long. Triangles $ABC$ and $ACD$ have
  perimeters {{ p }} meters and {{ q }} meters. How many meters is the perimeter of $ABCD$?
  {% else %}
  Quadrilateral $ABCD$ has perimeter {{ whole }} meters, and diagonal $AC$ is {{ d }} meters long.
  Triangle $ABC$ has perimeter {{ p }} meters. How many meters is the perimeter of triangle $ACD$?
  {% endif %}
answer: (p + q - whole) / 2 if kind == 0 else p + q - 2 * d if kind == 1 else whole + 2 * d - p
check: >-
  distance(A, C) if kind == 0 else distance(A, B) + distance(B, C) + distance(C, D) +
  distance(D, A) if kind == 1 else distance(A, C) + distance(C, D) + distance(D, A)
plausible: is_integer(given) and given > 0
space: 2cm
hint: Add the perimeters of the two triangles. Which segments have you counted?
insight: The two triangles use each outer side once and the diagonal twice.
solution: |
  The two triangles' perimeters add up to the perimeter of $ABCD$ plus twice $AC$.
  {% if kind == 0 %}
  So $2 \cdot AC = {{ p }} + {{ q }} - {{ whole }} = {{ calc(expr="2 * d") }}$, and $AC$ is
  {{ answer }} meters long.
  {% elif kind == 1 %}
  So $ABCD$ has perimeter ${{ p }} + {{ q }} - 2 \cdot {{ d }} = {{ answer }}$ meters.
  {% else %}
  So triangle $ACD$ has perimeter ${{ whole }} + 2 \cdot {{ d }} - {{ p }} = {{ answer }}$ meters.
  {% endif %}
mistakes:
  - answer: 2 * d if kind == 0 else whole + d if kind == 1 else q - d
    feedback: The diagonal belongs to both triangles, so it is counted twice.
  - answer: abs(p - q) if kind == 0 else p + q if kind == 1 else whole - p
    feedback: The diagonal is a side of each triangle, but not of the quadrilateral.
  - answer: whole - p if kind == 0 else whole - d if kind == 1 else q + d
    feedback: Adding the triangles' perimeters gives exactly two extra copies of the diagonal.
