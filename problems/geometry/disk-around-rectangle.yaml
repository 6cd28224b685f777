format: 1
id: disk-around-rectangle
title: A rolling disk
topics: [geometry, circles, area, short]
level: 2.8
minutes: 5

params:
  kind: [outside, inside]
  a: 8..20
  b: 6..14
  r: 1..3
let:
  around: 2 * (a + b)
  hole: (a - 4 * r) * (b - 4 * r)
  band: 2 * r * around
  O: "[a / 3, b + r] if kind == 'outside' else [a / 3, b - r]"
require:
  - b < a <= 2 * b and b > 4 * r
cases:
  outside: kind == 'outside'
  inside: kind == 'inside'

statement: |
  A disk whose radius is ${{ r }}$ is rolled once around the
  {% if kind == 'outside' %}outside{% else %}inside{% endif %} of a rectangle that measures {{ a }}
  by {{ b }}, always touching it.
figure:
  alt: >-
    A disk touching one side of a rectangle from the
    {% if kind == 'outside' %}outside{% else %}inside{% endif %}.
  draw:
    - {polygon: ["[0, 0]", "[a, 0]", "[a, b]", "[0, b]"], sides: ["{{ a }}", "{{ b }}", "", ""]}
    - {circle: O, radius: r, style: shaded}
ask: |
  What is the area of the region that the disk passes over?
direction: Express your answer in terms of $\pi$.
answer: band + 4 * pi * r^2 if kind == 'outside' else a * b - hole - 4 * r^2 + pi * r^2
check: >-
  sum(around + 2 * pi * (d - 1/2) for d in 1..2 * r) if kind == 'outside' else sum(around - 8 * r +
  2 * pi * (d - 1/2) for d in 1..r) + sum(around - 8 * r - 8 * (d - 1/2) for d in 1..r)
plausible: given > 0 if kind == 'outside' else 0 < given < a * b
space: 3cm
hint: Sketch what happens at a corner.
insight: The disk sweeps a band as wide as its diameter, and only the corners need care.
solution: |
  {% if kind == 'outside' %}
  Along the sides the disk sweeps four strips of width {{ calc(expr="2 * r") }}, with total area
  ${{ calc(expr="2 * r") }} \cdot {{ around }} = {{ band }}$. At each corner it pivots and sweeps a
  quarter circle of radius {{ calc(expr="2 * r") }}. These four add ${{ calc(expr="4 * r^2") }}\pi$,
  for a total of ${{ answer }}$.
  {% else %}
  The disk misses a rectangle in the middle, of area
  ${{ calc(expr="a - 4 * r") }} \cdot {{ calc(expr="b - 4 * r") }} = {{ hole }}$. It also misses
  four corner pieces, which together make a square of side {{ calc(expr="2 * r") }} less the disk,
  of area ${{ calc(expr="4 * r^2 - pi * r^2") }}$. Taking both from {{ calc(expr="a * b") }} leaves
  ${{ answer }}$.
  {% endif %}
mistakes:
  - answer: band + pi * r^2 if kind == 'outside' else a * b - hole
    feedback: >-
      {% if kind == 'outside' %}At a corner the disk sweeps a sector whose radius is its
      diameter.{% else %}The disk cannot reach into the corners.{% endif %}
  - answer: >-
      r * around + pi * r^2 if kind == 'outside' else a * b - (a - 2 * r) * (b - 2 * r) - 4 * r^2 +
      pi * r^2
    feedback: The band is as wide as the diameter, not the radius.
  - answer: band + 16 * pi * r^2 if kind == 'outside' else a * b - 4 * r^2 + pi * r^2
    feedback: >-
      {% if kind == 'outside' %}Each corner adds only a quarter circle.{% else %}The disk also
      misses a rectangle in the middle.{% endif %}
  - answer: band + 2 * pi * r^2 if kind == 'outside' else a * b - hole - 16 * r^2 + 4 * pi * r^2
    feedback: >-
      {% if kind == 'outside' %}The four corners make a whole circle of radius
      {{ calc(expr="2 * r") }}.{% else %}The outer corners of the band are rounded with radius
      {{ r }}, not {{ calc(expr="2 * r") }}.{% endif %}
