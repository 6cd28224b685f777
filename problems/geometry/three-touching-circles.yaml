format: 1
id: three-touching-circles
title: Three touching circles
topics: [geometry, circles, tangents, short]
level: 2.0
minutes: 4

params:
  kind: [outside, inside]
  a: 3..11 if kind == 'outside' else 8..16
  b: 2..8
  c: 2..8
let:
  ab: a + b if kind == 'outside' else a - b
  ac: a + c if kind == 'outside' else a - c
  bc: b + c
  half: (ab + ac + bc) / 2
  x: (ab^2 + ac^2 - bc^2) / (2 * ab)
  A: "[0, 0]"
  B: "[ab, 0]"
  C: "[x, sqrt(ac^2 - x^2)]"
  turn: 1 if kind == 'outside' else -1
  radii: solve([r + turn * s == ab, r + turn * t == ac, s + t == bc], [r, s, t])
require:
  - b != c and a != b and a != c
  - kind != 'inside' or b + c + 2 <= a <= 5 * min(b, c)
cases:
  outside: kind == 'outside'
  inside: kind == 'inside'

statement: |
  Circles centered at $A$, $B$ and $C$ are mutually tangent, {% if kind == 'outside' %}each outside
  the others{% else %}the first containing the others{% endif %}, with $AB = {{ ab }}$,
  $AC = {{ ac }}$ and $BC = {{ bc }}$.
figure:
  alt: Three circles that touch one another, with their centers joined.
  draw:
    - {circle: A, radius: a}
    - {circle: B, radius: b}
    - {circle: C, radius: c}
    - {polygon: [A, B, C], labels: [A, B, C], style: dashed}
ask: |
  What is the {% if kind == 'outside' %}total area of the three circles{% else %}area inside the
  first and outside the others{% endif %}?
direction: Express your answer in terms of $\pi$.
answer: pi * (a^2 + turn * (b^2 + c^2))
check: pi * (radii[0]^2 + turn * radii[1]^2 + turn * radii[2]^2)
plausible: given > 0
space: 3cm
hint: Write each distance in terms of two radii.
insight: >-
  The distance between the centers of tangent circles is the sum or the difference of their radii.
solution: |
  Let the radii be $a$, $b$ and $c$. Then
  $a {% if kind == 'outside' %}+{% else %}-{% endif %} b = {{ ab }}$,
  $a {% if kind == 'outside' %}+{% else %}-{% endif %} c = {{ ac }}$ and $b + c = {{ bc }}$.
  {% if kind == 'outside' %}
  Adding gives $a + b + c = {{ half }}$, so $a = {{ a }}$, $b = {{ b }}$ and $c = {{ c }}$. The
  total area is
  $({{ calc(expr="a^2") }} + {{ calc(expr="b^2") }} + {{ calc(expr="c^2") }})\pi = {{ answer }}$.
  {% else %}
  Adding gives $2a = {{ calc(expr="2 * a") }}$, so $a = {{ a }}$, $b = {{ b }}$ and $c = {{ c }}$.
  The area is
  $({{ calc(expr="a^2") }} - {{ calc(expr="b^2") }} - {{ calc(expr="c^2") }})\pi = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: 2 * pi * (a + b + c) if kind == 'outside' else pi * a^2
    feedback: >-
      {% if kind == 'outside' %}That is the total circumference.{% else %}Subtract the two smaller
      circles.{% endif %}
  - answer: pi * (a + b + c)^2 if kind == 'outside' else pi * (a^2 - bc^2)
    feedback: Square the radii one at a time.
  - answer: pi * (ab^2 + ac^2 + bc^2) / 4 if kind == 'outside' else pi * (b^2 + c^2)
    feedback: >-
      {% if kind == 'outside' %}The circles have different radii, so they do not touch at the
      midpoints of the sides.{% else %}That is the area of the two smaller circles.{% endif %}
