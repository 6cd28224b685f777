format: 1
id: complex-multiples-triangle
title: A triangle of complex multiples
topics: [algebra, complex-numbers, precalculus, short]
level: 3.2
minutes: 5

params:
  kind: 1..2
  a: 2..4 if kind == 1 else 2..13
  b: "[-2, -1, 2, 3] if kind == 1 else 2..13"
  c: 2..3 if kind == 1 else [0]
  size: "[5, 8, 10, 12, 16, 18, 20, 27, 36, 45] if kind == 1 else [0]"

let:
  u: a + b * i
  unit: abs((a - 1) * c + b) / 2
  area: unit * size
  x: (a + 1 - b) / 2
  y: sqrt(abs(a - x^2))
  half: y / 2
  scale: a * b
  value: sqrt(size) if kind == 1 else scale * half
  spanned(points): abs(det([[re(w), im(w), 1] for w in points])) / 2
  z: x + y * i

require:
  - unit > 1 and is_integer(area) if kind == 1 else a > x^2 and a != b and is_integer(x)

cases:
  multiples: kind == 1
  powers: kind == 2

ask: |
  {% if kind == 1 %}
  In the complex plane, the triangle with vertices $z$, $({{ u }})z$ and ${{ c }}iz$ has area
  ${{ area }}$. What is $|z|$?
  {% else %}
  A complex number $z$ has $|z|^2 = {{ a }}$ and $|z - 1|^2 = {{ b }}$. What is the area of the
  triangle with vertices $z$, $z^2$ and $z^3$ in the complex plane?
  {% endif %}
direction: Express your answer in simplest radical form.
answer: value
check: >-
  sqrt(area / spanned([2 + i, u * (2 + i), c * i * (2 + i)]) * 5) if kind == 1
  else spanned([z, z^2, z^3])
plausible: given > 0
space: 4cm
hint: What does multiplying every vertex by the same complex number do to a triangle?
insight: Dividing out a common factor leaves a similar triangle whose area is easy to find.
solution: |
  Multiplying by a complex number $w$ turns a figure about 0 and multiplies its area by $|w|^2$.
  {% if kind == 1 %}
  So the area is $|z|^2$ times that of the triangle with vertices $(1, 0)$, $({{ a }}, {{ b }})$ and
  $(0, {{ c }})$, which is ${{ unit }}$ by the shoelace formula. Then $|z|^2 = {{ size }}$ and
  $|z| = {{ answer }}$.
  {% else %}
  Subtracting $z$ from each vertex and dividing by $z(z - 1)$ leaves the vertices 0, 1 and $z + 1$.
  With $z = x + yi$, that triangle has base 1 and height $|y|$.

  Subtracting $(x - 1)^2 + y^2 = {{ b }}$ from $x^2 + y^2 = {{ a }}$ gives $x = {{ x }}$, so
  $|y| = {{ y }}$. The area is ${{ a }} \cdot {{ b }} \cdot {{ half }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: size if kind == 1 else sqrt(scale) * half
    feedback: Areas scale by the square of the absolute value of the multiplier.
  - answer: sqrt(size / 2) if kind == 1 else 2 * value
    feedback: The area of a triangle has a factor of one half.
  - answer: sqrt(2 * size) if kind == 1 else a * half
    feedback: Check the triangle that is left after you divide, and the number that you divided by.
