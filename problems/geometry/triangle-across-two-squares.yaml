format: 1
id: triangle-across-two-squares
title: A triangle across two squares
topics: [geometry, area, short]
level: 1.9
minutes: 3

params:
  kind: 0..2
  a: 7..24
  b: 4..20
cases: {large: kind == 0, small: kind == 1, both: kind == 2}
let:
  A: "[0, 0]"
  B: "[a, 0]"
  C: "[a, a]"
  D: "[0, a]"
  E: "[a + b, 0]"
  F: "[a + b, b]"
  G: "[a, b]"
  T: "[A, C, F] if kind == 0 else [D, G, E] if kind == 1 else [D, B, F]"
  squares: a^2 + b^2
  triangle: a^2 / 2 if kind == 0 else b^2 / 2 if kind == 1 else a * b
require:
  - a - b >= 2 and 5 * b >= 2 * a and [a, b, 0][kind] % 2 == 0

figure:
  alt: |
    Squares ABCD and BEFG stand side by side on line ABE, with G on BC. Triangle
    {% if kind == 0 %}ACF{% elif kind == 1 %}DGE{% else %}DBF{% endif %} is shaded.
  width: 5cm
  draw:
    - {polygon: T, style: shaded}
    - {polygon: [A, B, C, D], labels: [A, "", C, D]}
    - {polygon: [B, E, F, G], labels: ["", E, F, ""]}
    - {point: B, label: B, side: below}
    - {point: G, label: G, side: above-right, when: kind != 2}
    - {point: G, label: G, side: below-right, when: kind == 2}

ask: |
  Squares $ABCD$ and $BEFG$ stand side by side, as shown, with $AB = {{ a }}$ cm and $BE = {{ b }}$
  cm. By how many square centimeters does their total area exceed the area of triangle
  ${% if kind == 0 %}ACF{% elif kind == 1 %}DGE{% else %}DBF{% endif %}$?
answer: squares - triangle
check: a * a + b * b - abs(det([P + [1] for P in T])) / 2
plausible: 0 < given < squares and is_integer(given)
space: 2cm
hint: |
  {% if kind == 0 %}
  Draw diagonal $BF$.
  {% elif kind == 1 %}
  Draw diagonal $BD$.
  {% else %}
  Start from trapezoid $AEFD$.
  {% endif %}
insight: An awkward triangle can be traded for simpler shapes with horizontal and vertical sides.
solution: |
  {% if kind == 0 %}
  Diagonals $AC$ and $BF$ are parallel, so sliding $F$ to $B$ keeps the triangle's height over $AC$.
  The area equals that of triangle $ACB$, which is $\frac{1}{2} \cdot {{ a }}^2 = {{ triangle }}$
  square centimeters.
  {% elif kind == 1 %}
  Diagonals $GE$ and $DB$ are parallel, so sliding $D$ to $B$ keeps the triangle's height over $GE$.
  The area equals that of triangle $BGE$, which is $\frac{1}{2} \cdot {{ b }}^2 = {{ triangle }}$
  square centimeters.
  {% else %}
  Trapezoid $AEFD$ has parallel sides {{ a }} and {{ b }} and width {{ calc(expr="a + b") }}, so its
  area is $\frac{1}{2} \cdot {{ calc(expr="a + b") }}^2$. Removing triangles $ABD$ and $BEF$ leaves
  $\frac{1}{2}({{ calc(expr="(a + b)^2") }} - {{ calc(expr="a^2") }} - {{ calc(expr="b^2") }}) =
  {{ triangle }}$ square centimeters.
  {% endif %}
  The squares cover ${{ a }}^2 + {{ b }}^2 = {{ squares }}$, which is ${{ squares }} - {{ triangle }} = {{ answer }}$ more.
mistakes:
  - answer: triangle
    feedback: That is the triangle's area. Take it from the area of the squares.
  - answer: squares / 2
    feedback: The triangle is not half of the two squares.
  - answer: squares - 2 * triangle
    feedback: A triangle's area is half its base times its height.
  - answer: squares - a * b / 2
    feedback: The sides of the two squares are not a base and a height of this triangle.
  - answer: squares - (a + b) * (b if kind == 1 else a) / 2
    feedback: The height must be measured at right angles to the base.
