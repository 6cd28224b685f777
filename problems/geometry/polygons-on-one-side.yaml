format: 1
id: polygons-on-one-side
title: Two regular polygons
topics: [geometry, angles, polygons, short]
level: 2.3
minutes: 4

params:
  kind: [apart, nested]
  m: [3, 4, 5, 6, 9, 10, 12, 15]
  n: [4, 5, 6, 9, 10, 12, 15, 18, 20]
let:
  em: 360 / m
  en: 360 / n
  apex: em + en if kind == 'apart' else em - en
  flip: -1 if kind == 'apart' else 1
  ring(k, s): >-
    [[sum(polar(1, 360 * j / k)[0] for j in 0..i), s * sum(polar(1, 360 * j / k)[1] for j in 0..i)]
    for i in 0..k - 1]
  large: ring(n, 1)
  small: ring(m, flip)
  A: "[1, 0]"
  B: "[0, 0]"
  P: small[1]
  Q: large[1]
require:
  - m < n and 10 <= apex <= 160
cases:
  apart: kind == 'apart'
  nested: kind == 'nested'

statement: |
  A regular polygon with {{ m }} sides lies
  {% if kind == 'apart' %}outside{% else %}inside{% endif %} a regular polygon with {{ n }} sides,
  and they share side $AB$. Their other sides at $A$ are $AP$ and $AQ$.
figure:
  alt: Two regular polygons on side AB, with their vertices P and Q next to A.
  draw:
    - {line: ["large[i]", "large[(i + 1) % n]"], for: {i: 0..n - 1}}
    - {line: ["small[i]", "small[(i + 1) % m]"], for: {i: 0..m - 1}}
    - {line: [P, Q], style: dashed}
    - {point: A, label: A, side: below, when: kind == 'nested'}
    - {point: B, label: B, side: below-left, when: kind == 'nested'}
    - {point: P, label: P, side: left, when: kind == 'nested' and m != 4}
    - {point: P, label: P, side: above, when: kind == 'nested' and m == 4}
    - {point: A, label: A, side: above, when: kind == 'apart'}
    - {point: B, label: B, side: above, when: kind == 'apart'}
    - {point: P, label: P, side: right, when: kind == 'apart'}
    - {point: Q, label: Q, side: right}
ask: |
  What is the degree measure of angle $APQ$?
answer: (180 - apex) / 2
check: >-
  round(degrees(acos(dot([A[0] - P[0], A[1] - P[1]], [Q[0] - P[0], Q[1] - P[1]]) / (distance(A, P) *
  distance(P, Q)))))
plausible: is_integer(given) and 0 < given < 90
space: 3cm
hint: What kind of triangle is $APQ$?
insight: Both $AP$ and $AQ$ equal the shared side, so triangle $APQ$ is isosceles.
solution: |
  The interior angles of the polygons are ${{ calc(expr="180 - em") }}^\circ$ and
  ${{ calc(expr="180 - en") }}^\circ$, so
  $\angle PAQ = {% if kind == 'apart' %}360^\circ - {{ calc(expr="180 - en") }}^\circ{% else %}{{ calc(expr="180 - en") }}^\circ{% endif %} - {{ calc(expr="180 - em") }}^\circ = {{ apex }}^\circ$.
  Since $AP = AB = AQ$, angle $APQ$ is a base angle of an isosceles triangle. It measures
  $\frac{1}{2}(180^\circ - {{ apex }}^\circ) = {{ answer }}^\circ$.
mistakes:
  - answer: apex
    feedback: That is angle $PAQ$.
  - answer: 180 - apex
    feedback: That is the two base angles together.
  - answer: 90 - em / 2
    feedback: Angle $PAQ$ depends on the angles of both polygons.
  - answer: apex / 2
    feedback: Subtract angle $PAQ$ from $180^\circ$ before halving.
