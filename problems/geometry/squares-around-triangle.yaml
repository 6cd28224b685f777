format: 1
id: squares-around-triangle
title: Three squares and the gaps between them
topics: [geometry, triangles, area, three-digit, short]
level: 3.8
minutes: 8

params:
  kind: [squares, gaps, third]
  p: 3..8
  q: 0..2
  u: 0..4
  v: 3..8

require:
  - a2 != b2 and b2 != c2 and c2 != a2 and twice > 0
  - 4 * max(a2, b2, c2) < 2 * total - 4 and 3 * min(a2, b2, c2) >= max(a2, b2, c2)

let:
  a2: p^2 + q^2
  c2: u^2 + v^2
  b2: (p - u)^2 + (q - v)^2
  total: a2 + b2 + c2
  twice: p * v - q * u
  area: twice / 2
  ga2: 2 * total - 3 * a2
  gb2: 2 * total - 3 * b2
  gc2: 2 * total - 3 * c2
  ga: sqrt(ga2)
  gb: sqrt(gb2)
  gc: sqrt(gc2)
  value: a2 if kind == 'third' else total + 4 * area
  A: "[u, v]"
  B: "[0, 0]"
  C: "[p, q]"
  out(U, V, W): "[W[0] + V[1] - U[1], W[1] - V[0] + U[0]]"
  outer: >-
    [out(A, B, A), out(A, B, B), out(B, C, B), out(B, C, C), out(C, A, C), out(C, A, A)]
  fits: "[distance(outer[k], outer[(k + 1) % 6]) for k in [5, 1, 3]] == [ga, gb, gc]"
  hexagon: sum(det([outer[k], outer[(k + 1) % 6]]) for k in 0..5) / 2

figure:
  alt: Triangle ABC with a square outside each side. Their outer corners form hexagon DEFGHI.
  width: 3.8cm
  draw:
    - {polygon: [A, "outer[0]", "outer[1]", B], style: shaded}
    - {polygon: [B, "outer[2]", "outer[3]", C], style: shaded}
    - {polygon: [C, "outer[4]", "outer[5]", A], style: shaded}
    - {polygon: outer, labels: [D, E, F, G, H, I]}
    - {polygon: [A, B, C], labels: [A, B, C]}

ask: |
  Squares $ABED$, $BCGF$ and $CAIH$ are built outside triangle $ABC$.
  {% if kind == "squares" %}
  Their areas are {{ c2 }}, {{ a2 }} and {{ b2 }}. What is the area of hexagon $DEFGHI$?
  {% elif kind == "gaps" %}
  If $ID = {{ ga }}$, $EF = {{ gb }}$ and $GH = {{ gc }}$, what is the area of hexagon $DEFGHI$?
  {% else %}
  If $ID = {{ ga }}$, $EF = {{ gb }}$ and $GH = {{ gc }}$, what is the area of square $BCGF$?
  {% endif %}
answer: value
check: 0 if not fits else distance(outer[2], outer[3])^2 if kind == 'third' else hexagon
plausible: given > (total if kind == 'squares' else 0)
type: integer
space: 5cm
hint: Turn triangle $AID$ by $90^\circ$ about $A$, and compare it with triangle $ABC$.
insight: Each gap is, like the triangle itself, half of a parallelogram on two of its sides.
solution: |
  Write $a = BC$, $b = CA$ and $c = AB$. Angles $IAD$ and $BAC$ add up to $180^\circ$, so triangles
  $AID$ and $ABC$ are halves of the same parallelogram, with sides $b$ and $c$, cut along its two
  diagonals. The same holds at $B$ and $C$.
  {% if kind != "squares" %}
  The squares of a parallelogram's diagonals add up to those of its four sides, so
  $ID^2 = 2b^2 + 2c^2 - a^2$. Adding the three such equations gives
  $3(a^2 + b^2 + c^2) = {{ ga2 }} + {{ gb2 }} + {{ gc2 }}$, so $a^2 + b^2 + c^2 = {{ total }}$. Then
  ${{ ga2 }} = 2 \cdot {{ total }} - 3a^2$ gives $a^2 = {{ a2 }}$.
  {% endif %}
  {% if kind == "gaps" %}
  Likewise $b^2 = {{ b2 }}$ and $c^2 = {{ c2 }}$.
  {% endif %}
  {% if kind == "third" %}
  This is the area of square $BCGF$.
  {% else %}

  Each gap has the same area $K$ as triangle $ABC$. By Heron's formula,
  $16K^2 = 4b^2c^2 - (b^2 + c^2 - a^2)^2 = {{ 4 * twice * twice }}$, so $4K = {{ 2 * twice }}$. The
  hexagon has area ${{ total }} + {{ 2 * twice }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: total if kind == 'third' else total + 3 * area
    feedback: >-
      {% if kind == "third" %}That is the total area of the three squares.{% else %}The hexagon holds
      four triangles of equal area, with $ABC$ itself.{% endif %}
  - answer: 3 * a2 if kind == 'third' else total + 8 * area
    feedback: >-
      {% if kind == "third" %}Divide by 3 in the last step.{% else %}Each triangle is half of a
      parallelogram.{% endif %}
  - answer: b2 if kind == 'third' else total + area
    feedback: >-
      {% if kind == "third" %}That is square $CAIH$.{% else %}Count the three gaps between the squares
      too.{% endif %}
