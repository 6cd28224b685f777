format: 1
id: feet-on-angle-bisectors
title: Perpendiculars to two bisectors
topics: [geometry, triangles, reflections, three-digit, short]
level: 3.6
minutes: 7

params:
  kind: [inner, outer, mixed]
  a: range(32, 62, 5)
  b: range(35, 63, 4)
  c: range(30, 57, 3)

require:
  - (a + b + c) % 2 == 0 and a != b and b != c and c != a
  - 4 * max(a, b, c) <= 3 * (a + b + c - max(a, b, c))

let:
  # B = 0 and C = a on line BC. These are the mirror images of A in the two bisectors.
  left: -c if kind == 'outer' else c
  right: a - b if kind == 'inner' else a + b
  gap: abs(right - left)
  x: (a^2 + c^2 - b^2) / (2 * a)
  A: "[x, sqrt(c^2 - x^2)]"
  B: "[0, 0]"
  C: "[a, 0]"
  drop(U, w): "[U[k] + w[k] * ((x - U[0]) * w[0] + A[1] * w[1]) / dot(w, w) for k in 0..1]"
  P: drop(B, [x / c + (-1 if kind == 'outer' else 1), A[1] / c])
  Q: drop(C, [(x - a) / b + (-1 if kind == 'inner' else 1), A[1] / b])

figure:
  alt: Triangle ABC, with perpendiculars from A to a bisector at B and to a bisector at C.
  width: 4.6cm
  draw:
    - {line: ["[-c / 3, 0]", B], style: dashed, when: kind == 'outer'}
    - {line: [C, "[a + b / 3, 0]"], style: dashed, when: kind != 'inner'}
    - polygon: [A, B, C]
    - line: [B, P, A, Q, C]
    - angle: [B, P, A]
    - angle: [C, Q, A]
    - {point: A, label: A, side: above}
    - {point: B, label: B, side: below}
    - {point: C, label: C, side: below}
    - {point: P, label: P, side: left, when: kind == 'outer'}
    - {point: P, label: P, side: right, when: kind != 'outer'}
    - {point: Q, label: Q, side: left, when: kind == 'inner'}
    - {point: Q, label: Q, side: right, when: kind != 'inner'}

ask: |
  Triangle $ABC$ has $AB = {{ c }}$, $BC = {{ a }}$ and $CA = {{ b }}$. Points $P$ and $Q$ are the
  feet of the perpendiculars from $A$ to the
  {% if kind == "inner" %}
  bisectors of angles $B$ and $C$.
  {% elif kind == "outer" %}
  bisectors of the exterior angles at $B$ and $C$.
  {% else %}
  bisectors of angle $B$ and of an exterior angle at $C$.
  {% endif %}
  What is $PQ$?
answer: gap / 2
check: distance(P, Q)
plausible: given > 0
type: integer
space: 4cm
hint: Extend $AP$ and $AQ$ to line $BC$.
insight: Reflecting $A$ in a bisector at $B$ or $C$ lands it on line $BC$.
solution: |
  Extend $AP$ and $AQ$ to meet line $BC$ at $X$ and $Y$. In triangle $ABX$, $BP$ is both a bisector
  and an altitude, so $BX = BA = {{ c }}$ and $P$ is the midpoint of $AX$. Likewise
  $CY = CA = {{ b }}$ and $Q$ is the midpoint of $AY$.
  {% if kind == "inner" %}
  Point $X$ is on ray $BC$ and $Y$ is on ray $CB$, so $XY = {{ c }} + {{ b }} - {{ a }} = {{ gap }}$.
  {% elif kind == "outer" %}
  Point $X$ is beyond $B$ and $Y$ is beyond $C$, so $XY = {{ c }} + {{ a }} + {{ b }} = {{ gap }}$.
  {% else %}
  Point $X$ is on ray $BC$ and $Y$ is beyond $C$, so $XY = {{ a }} + {{ b }} - {{ c }} = {{ gap }}$.
  {% endif %}
  Segment $PQ$ joins the midpoints of two sides of triangle $AXY$, so it is half of $XY$, or
  {{ answer }}.
mistakes:
  - answer: gap
    feedback: That is the distance between the reflections of $A$. The feet are halfway to them.
  - answer: a / 2
    feedback: The feet lie on the line through the midpoints of $AB$ and $AC$, but are other points.
  - answer: (a + c - b) / 2
    feedback: Check on which side of $B$ and of $C$ each reflection of $A$ lands.
  - answer: (b + c) / 2
    feedback: The distance between the reflections of $A$ depends on $BC$ too.
