format: 1
id: diagonal-fold-overlap
title: Folding along a diagonal
topics: [geometry, pythagoras, reflections, short]
level: 2.8
minutes: 5

params:
  kind: [double, single]
  long: 4..18
  wide: 2..12
let:
  x: (long^2 + wide^2) / (2 * long)
  rest: long - x
  area: x * wide / 2 if kind == 'double' else rest * wide / 2
  A: "[0, 0]"
  B: "[long, 0]"
  C: "[long, wide]"
  D: "[0, wide]"
  share: long^2 / (long^2 + wide^2)
  F: "[2 * share * long - long, 2 * share * wide]"
  E: intersection(A, F, D, C)
require:
  - 3 * wide >= long and 5 * wide <= 4 * long and 2 <= denominator(area) <= 12
cases:
  double: kind == 'double'
  single: kind == 'single'

statement: |
  Rectangle $ABCD$, with $AB = {{ long }}$ and $BC = {{ wide }}$, is folded along diagonal $AC$ so
  that $B$ lands at $F$. Segment $AF$ crosses $CD$ at $E$.
figure:
  alt: Rectangle ABCD folded along AC. The folded side AF crosses CD at E.
  draw:
    - {polygon: [A, E, C], style: shaded, when: kind == 'double'}
    - {polygon: [A, E, D], style: shaded, when: kind == 'single'}
    - {polygon: [A, B, C, D], style: dashed, labels: [A, B, C, D]}
    - {polygon: [A, C, F], labels: ["", "", F]}
    - {line: [A, D, C]}
    - {point: E, label: E, side: above-left}
ask: |
  What is the area of triangle {% if kind == 'double' %}$AEC${% else %}$ADE${% endif %}?
direction: Express your answer as a common fraction.
answer: area
check: abs(det([E, C if kind == 'double' else D])) / 2
plausible: 0 < given < long * wide / 2
space: 3cm
hint: Which two angles of triangle $AEC$ are equal?
insight: The fold and the parallel sides make triangle $AEC$ isosceles.
solution: |
  The fold makes $\angle EAC = \angle BAC$, and the parallel sides make $\angle BAC = \angle ECA$.
  So $AE = EC$; call this length $x$. In right triangle $ADE$,
  $x^2 = {{ wide }}^2 + ({{ long }} - x)^2$, so
  ${{ calc(expr="2 * long") }}x = {{ calc(expr="long^2 + wide^2") }}$ and $x = {{ x }}$.
  {% if kind == 'double' %}
  Triangle $AEC$ has base $EC$ and height {{ wide }}, so its area is
  $\frac{1}{2} \cdot {{ x }} \cdot {{ wide }} = {{ answer }}$.
  {% else %}
  Then $DE = {{ rest }}$, and the area is
  $\frac{1}{2} \cdot {{ rest }} \cdot {{ wide }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: long * wide / 2 - area
    feedback: That is the area of the other part of triangle $ADC$.
  - answer: long * wide / 4
    feedback: Point $E$ is not the midpoint of $CD$.
  - answer: 2 * area
    feedback: The area of a triangle is half its base times its height.
  - answer: x if kind == 'double' else rest
    feedback: That is the base of the triangle.
