format: 1
id: two-isosceles-inside
title: Two isosceles triangles
topics: [geometry, angles, triangles, short]
level: 1.8
minutes: 3

params:
  kind: 0..3
  t: 20..52
cases: {chain: kind == 0, middle: kind == 1, apex: kind == 2, base: kind == 3}
let:
  A: "[0, 0]"
  B: polar(10, t)
  D: "[2 * B[0] - 10, 0] if kind == 3 else [50 / B[0], 0]"
  C: "[10, 0] if kind >= 2 else [2 * B[0] - D[0], 0]"
  known: 180 - 3 * t if kind == 0 else t if kind == 1 or kind == 3 else 90 - 3 * t / 2
  turn(u, v): round(90 - degrees(atan(dot(u, v) / abs(det([u, v])))))
  angle(P, Q, R): turn([P[0] - Q[0], P[1] - Q[1]], [R[0] - Q[0], R[1] - Q[1]])
  measured: >-
    angle(A, B, C) if kind == 0 else angle(B, A, C) if kind == 1 or kind == 3 else angle(D, B,
    C)
require:
  - t <= 40 if kind < 2 else t % 2 == 0

figure:
  alt: Triangle ABC, with D on side AC joined to B.
  width: 5cm
  draw:
    - {polygon: [A, B, C], labels: [A, B, C]}
    - {line: [B, D]}
    - {point: D, label: D, side: below}

ask: |
  In triangle $ABC$, point $D$ lies on side $AC$, with
  {% if kind == 0 or kind == 1 %}$AD = DB = BC${% elif kind == 2 %}$AB = AC$ and
  $AD = DB${% else %}$AB = AC$ and $BD = BC${% endif %}. If
  $\angle {% if kind == 0 %}ABC{% elif kind == 1 or kind == 3 %}A{% else %}DBC{% endif %} =
  {{ known }}^\circ$, what is the degree measure of
  $\angle {% if kind == 0 %}C{% elif kind == 1 %}DBC{% elif kind == 2 %}A{% else %}ABD{% endif %}$?
answer: 2 * t if kind == 0 else 180 - 4 * t if kind == 1 else t if kind == 2 else 90 - 3 * t / 2
check: >-
  (angle(A, C, B) if kind == 0 else angle(D, B, C) if kind == 1 else angle(B, A, C) if kind ==
  2 else angle(A, B, D)) if measured == known else 0
plausible: is_integer(given) and 0 < given < (120 if kind == 1 else 90)
space: 2cm
hint: Mark the equal base angles of each isosceles triangle.
insight: Equal sides carry an angle from one triangle into the next.
solution: |
  {% if kind == 0 %}
  Let $\angle A = x$. Then $\angle ABD = x$, the exterior angle $BDC$ is $2x$, and so
  $\angle C = 2x$. In triangle $ABC$, $3x = 180^\circ - {{ known }}^\circ$, so $x = {{ t }}^\circ$
  and $\angle C = {{ answer }}^\circ$.
  {% elif kind == 1 %}
  Since $AD = DB$, $\angle ABD = {{ t }}^\circ$, and the exterior angle $BDC$ is
  ${{ calc(expr="2 * t") }}^\circ$. Since $DB = BC$, $\angle C = {{ calc(expr="2 * t") }}^\circ$
  too. So $\angle DBC = 180^\circ - {{ calc(expr="4 * t") }}^\circ = {{ answer }}^\circ$.
  {% elif kind == 2 %}
  Let $\angle A = x$. Then $\angle ABD = x$, so $\angle ABC$ and $\angle C$ are both
  $x + {{ known }}^\circ$. The angles of triangle $ABC$ give
  $3x + {{ calc(expr="2 * known") }}^\circ = 180^\circ$, so $x = {{ answer }}^\circ$.
  {% else %}
  Since $AB = AC$, $\angle ABC = \angle C = {{ calc(expr="90 - t / 2") }}^\circ$. Since $BD = BC$,
  $\angle BDC = {{ calc(expr="90 - t / 2") }}^\circ$ too, which leaves $\angle DBC = {{ t }}^\circ$.
  So $\angle ABD = {{ calc(expr="90 - t / 2") }}^\circ - {{ t }}^\circ = {{ answer }}^\circ$.
  {% endif %}
mistakes:
  - answer: t if kind == 0 else 2 * t if kind == 1 else 90 - t / 2
    feedback: |
      That is
      $\angle {% if kind == 0 %}A{% elif kind == 1 or kind == 2 %}C{% else %}ABC{% endif %}$.
  - answer: 3 * t / 2 if kind == 0 else 180 - 3 * t if kind == 1 else 2 * t if kind == 2 else t
    feedback: |
      {% if kind == 0 %}
      Angles $A$ and $C$ are not equal.
      {% elif kind == 1 %}
      That is all of $\angle ABC$.
      {% elif kind == 2 %}
      That is $\angle BDC$.
      {% else %}
      That is $\angle DBC$.
      {% endif %}
  - answer: >-
      180 - 4 * t if kind == 0 else 90 - t if kind == 1 else 3 * t / 2 if kind == 2 else 45 - t /
      4
    feedback: |
      {% if kind == 0 %}
      That is $\angle DBC$.
      {% elif kind == 1 %}
      The equal angles of triangle $DBC$ are at $D$ and $C$.
      {% elif kind == 2 %}
      The unknown angle appears three times in the angle sum.
      {% else %}
      Segment $BD$ need not bisect $\angle ABC$.
      {% endif %}
