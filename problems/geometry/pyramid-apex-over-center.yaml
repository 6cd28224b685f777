format: 1
id: pyramid-apex-over-center
title: Where the altitude lands
topics: [geometry, solid-geometry, short]
level: 3.5
minutes: 7

params:
  kind: [edges, faces]
  sides: >-
    [[5, 5, 6], [5, 5, 8], [10, 10, 12], [10, 10, 16], [13, 13, 10], [13, 14, 15], [17, 17, 16],
    [15, 15, 18], [13, 20, 21], [10, 17, 21], [11, 13, 20], [9, 10, 17], [15, 15, 24], [20, 20, 24]]
  d: 3..25

require:
  - 1.15 * reach < d < (2.2 if kind == 'edges' else 4) * reach
  - product([1] + [p for p, k in factorize(numerator(h2)) if k % 2 == 1]) < 250

cases:
  edges: kind == 'edges'
  faces: kind == 'faces'

let:
  a: sides[0]
  b: sides[1]
  c: sides[2]
  s: (a + b + c) / 2
  area: sqrt(s * (s - a) * (s - b) * (s - c))
  big: a * b * c / (4 * area)
  small: area / s
  reach: big if kind == 'edges' else small
  h2: d^2 - reach^2
  h: sqrt(h2)
  # A = (0, 0), B = (c, 0) and C = (x, y).
  x: (b^2 + c^2 - a^2) / (2 * c)
  y: sqrt(b^2 - x^2)
  foot: >-
    [c / 2, (b^2 - c * x) / (2 * y)] if kind == 'edges'
    else intersection([0, 0], [x + b, y], [c, 0], [x - a, y])
  A: "[0, 0]"
  B: "[c, 0]"
  C: "[x - y / 4, -y / 2.5]"
  P: "[foot[0] - foot[1] / 4, round(h, 2) - foot[1] / 2.5]"

figure:
  alt: A pyramid with apex P and triangular base ABC.
  width: 3.6cm
  draw:
    - {polygon: [A, C, B, P], labels: [A, C, B, P]}
    - line: [P, C]
    - {line: [A, B], style: dashed}

ask: |
  The base of pyramid $PABC$ has sides $AB = {{ c }}$, $BC = {{ a }}$ and $CA = {{ b }}$.
  {% if kind == "edges" %}
  Each of the edges $PA$, $PB$ and $PC$ has length {{ d }}.
  {% else %}
  The apex $P$ is directly above a point inside the base, and is {{ d }} units from each of these
  sides.
  {% endif %}
  What is the volume of the pyramid?
direction: Express your answer in simplest radical form.
answer: area * h / 3
check: c * y / 6 * sqrt(d^2 - foot[1]^2 - (foot[0]^2 if kind == 'edges' else 0))
plausible: given > 0
space: 5cm
hint: Which point of the base's plane is directly below $P$?
insight: >-
  Equal edges put the apex over the circumcenter, and equal slant heights put it over the incenter.
solution: |
  By Heron's formula the base has area {{ area }}. Let $F$ be the foot of the altitude from $P$.
  {% if kind == "edges" %}
  The right triangles $PFA$, $PFB$ and $PFC$ are congruent, so $F$ is the circumcenter of the base.
  The circumradius is
  $\frac{ {{ a }} \cdot {{ b }} \cdot {{ c }} }{ 4 \cdot {{ area }} } = {{ big }}$.
  {% else %}
  Since $P$ is equally far from the three sides, so is $F$, which is thus the incenter. The inradius
  is the area divided by half of the perimeter, ${{ area }} \div {{ s }} = {{ small }}$.
  {% endif %}
  Then $PF = \sqrt{ {{ d }}^2 - {{ reach }}^2 } = {{ h }}$, and the volume is
  $\frac{1}{3} \cdot {{ area }} \cdot {{ h }} = {{ answer }}$.
mistakes:
  - answer: area * h
    feedback: A pyramid has a third of the volume of the prism with the same base and height.
  - answer: area * d / 3
    feedback: The given distance is slanted. The height of the pyramid is less.
  - answer: area * h / 6
    feedback: The area of the base is {{ area }}. It does not have to be halved again.
  - answer: 2 * area * h / 3
    feedback: The base is a triangle, so its area is half of a side times the altitude to that side.
