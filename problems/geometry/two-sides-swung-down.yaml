format: 1
id: two-sides-swung-down
title: Two sides copied onto the third
topics: [geometry, angles, isosceles-triangles, short]
level: 2.4
minutes: 4

params:
  kind: [inner, outer, excess]
  top: range(80, 140, 2)
let:
  mid: 90 - top / 2
  excess: top - mid
  beta: (180 - top) * 3/5
  gamma: 180 - top - beta
  A: polar(1, beta)
  way: polar(1, gamma)
  B: "[0, 0]"
  C: "[A[0] + A[1] * way[0] / way[1], 0]"
  D: "[1, 0]"
  E: "[C[0] - A[1] / way[1], 0]"
  # The direction from P up to A, so that an angle at A is a difference of two of these.
  rise(P): 90 - degrees(atan((A[0] - P[0]) / A[1]))
  angle(P, Q): round(rise(Q) - rise(P))
cases:
  inner: kind == 'inner'
  outer: kind == 'outer'
  excess: kind == 'excess'

statement: |
  Points $D$ and $E$ lie on side $BC$ of triangle $ABC$, with $BD = BA$ and $CE = CA$.
figure:
  alt: Triangle ABC, with E and then D on BC, each joined to A.
  draw:
    - {polygon: [A, B, C], labels: [A, B, C]}
    - {line: [E, A, D]}
    - {point: D, label: D, side: below}
    - {point: E, label: E, side: below}
ask: |
  {% if kind == 'inner' %}
  Angle $BAC$ measures ${{ top }}^\circ$. What is the degree measure of angle $DAE$?
  {% elif kind == 'outer' %}
  Angle $DAE$ measures ${{ mid }}^\circ$. What is the degree measure of angle $BAC$?
  {% else %}
  Angles $BAE$ and $CAD$ add up to ${{ excess }}^\circ$. What is the degree measure of angle $BAC$?
  {% endif %}
answer: mid if kind == 'inner' else top
check: >-
  angle(E, D) if kind == 'inner' else angle(B, C) if (angle(E, D) == mid if kind == 'outer' else
  round(rise(E) - rise(B) + rise(C) - rise(D)) == excess) else 0
plausible: >-
  is_integer(given) and (0 < given < top if kind == 'inner' else mid < given < 180 if kind ==
  'outer' else excess < given < 180)
space: 3cm
hint: Write the base angles of triangles $BAD$ and $CAE$ in terms of angles $B$ and $C$.
insight: Angle $DAE$ is half the sum of angles $B$ and $C$.
solution: |
  The isosceles triangles give $\angle ADB = 90^\circ - \frac{1}{2}\angle B$ and
  $\angle AEC = 90^\circ - \frac{1}{2}\angle C$. These are two angles of triangle $ADE$, so
  $$\angle DAE = \frac{1}{2}(\angle B + \angle C) = 90^\circ - \frac{1}{2}\angle BAC.$$
  {% if kind == 'inner' %}
  That is $90^\circ - {{ calc(expr="top / 2") }}^\circ = {{ answer }}^\circ$.
  {% elif kind == 'outer' %}
  So $\angle BAC = 2(90^\circ - {{ mid }}^\circ) = {{ answer }}^\circ$.
  {% else %}
  Angles $BAE$ and $CAD$ make up all of angle $BAC$ except angle $DAE$. If
  $\angle BAC = x^\circ$, then $x - \left(90 - \frac{x}{2}\right) = {{ excess }}$, so
  $x = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: top / 2 if kind == 'inner' else 2 * mid if kind == 'outer' else 2 * excess
    feedback: Angle $DAE$ need not be half of angle $BAC$.
  - answer: top / 3 if kind == 'inner' else 3 * mid if kind == 'outer' else 3 * excess / 2
    feedback: The three angles at $A$ need not be equal.
  - answer: 180 - top if kind == 'inner' else 180 - mid if kind == 'outer' else 90 + excess / 2
    feedback: Angle $DAE$ is only half the sum of angles $B$ and $C$.
