format: 1
id: folded-corner-angles
title: Folding over a corner
topics: [geometry, angles, reflections, short]
level: 1.6
minutes: 2

params:
  kind: 0..2
  t: 14..37
cases: {crease: kind == 0, flap: kind == 1, corner: kind == 2}
let:
  A: "[0, 0]"
  B: "[6, 0]"
  C: "[6, 7]"
  D: "[0, 7]"
  E: intersection(A, polar(1, t), B, C)
  F: polar(6, 2 * t)
  rest: 90 - 2 * t
  turn(u, v): round(90 - degrees(atan(dot(u, v) / abs(det([u, v])))))
  angle(P, Q, R): turn([P[0] - Q[0], P[1] - Q[1]], [R[0] - Q[0], R[1] - Q[1]])

figure:
  alt: |
    Rectangle ABCD, with E on side BC. Triangle ABE is folded over AE onto triangle AFE, inside the
    rectangle.
  width: 4cm
  draw:
    - {line: [E, C, D, A]}
    - {line: [A, B, E], style: dashed}
    - {polygon: [A, E, F], style: shaded}
    - {point: A, label: A, side: below-left}
    - {point: B, label: B, side: below-right}
    - {point: C, label: C, side: above-right}
    - {point: D, label: D, side: above-left}
    - {point: E, label: E, side: right}
    - {point: F, label: F, side: above}

ask: |
  A rectangular sheet $ABCD$ is folded along $AE$, so that corner $B$ lands at $F$, as shown. If
  {% if kind != 2 %}$\angle DAF = {{ rest }}^\circ${% else %}$\angle CEF =
  {{ calc(expr="2 * t") }}^\circ${% endif %}, what is the degree measure of
  $\angle {% if kind == 0 %}AEF{% elif kind == 1 %}CEF{% else %}DAE{% endif %}$?
answer: 90 - t if kind != 1 else 2 * t
check: angle(A, E, F) if kind == 0 else angle(C, E, F) if kind == 1 else angle(D, A, E)
plausible: is_integer(given) and 0 < given < 90
space: 2cm
hint: The fold makes triangles $ABE$ and $AFE$ congruent.
insight: A crease bisects the angle between an edge and its folded image.
solution: |
  {% if kind == 2 %}The fold makes $\angle AEB = \angle AEF$, and they share
  $180^\circ - {{ calc(expr="2 * t") }}^\circ = {{ calc(expr="180 - 2 * t") }}^\circ$. So
  $\angle AEB = {{ answer }}^\circ$. Since $AD$ is parallel to $BC$, $\angle DAE$ is also
  ${{ answer }}^\circ$.{% else %}The fold makes $\angle BAE = \angle FAE$, and they share
  $90^\circ - {{ rest }}^\circ = {{ calc(expr="2 * t") }}^\circ$, so each is ${{ t }}^\circ$. The
  angles at $B$ and $F$ are right angles, so
  $\angle AEB = \angle AEF = {{ calc(expr="90 - t") }}^\circ$.{% endif %}{% if kind == 1 %} Then
  $\angle CEF = 180^\circ - 2 \cdot {{ calc(expr="90 - t") }}^\circ =
  {{ answer }}^\circ$.{% endif %}
mistakes:
  - answer: t
    feedback: That is $\angle BAE$.
  - answer: rest
    feedback: That is $\angle DAF$.
  - answer: 2 * t if kind != 1 else 90 - t
    feedback: That is $\angle {% if kind == 0 %}CEF{% elif kind == 1 %}AEF{% else %}BAF{% endif %}$.
