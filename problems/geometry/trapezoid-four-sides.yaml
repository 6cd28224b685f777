format: 1
id: trapezoid-four-sides
title: Four sides of a trapezoid
topics: [geometry, pythagoras, area, short]
level: 2.6
minutes: 6

params:
  # The height, and how far the two legs reach past the shorter base.
  shape: [[12, 5, 9], [12, 5, 16], [12, 9, 16], [8, 6, 15], [15, 8, 20], [24, 7, 10], [24, 10, 18]]
  top: 6..24

require:
  - (base + top) * left % 2 == 0

let:
  height: shape[0]
  near: shape[1]
  far: shape[2]
  gap: near + far
  base: top + gap
  left: sqrt(height^2 + near^2)
  right: sqrt(height^2 + far^2)
  squares: right^2 - left^2
  spread: squares / gap
  # Search for where D must be, with A at the origin and B on the x-axis.
  found: >-
    [[x, y] for x in 0..left for y in 1..left
    if x^2 + y^2 == left^2 and (base - x - top)^2 + y^2 == right^2][0]

statement: |
  In trapezoid $ABCD$, sides $AB$ and $CD$ are parallel. The sides are $AB = {{ base }}$ cm,
  $BC = {{ right }}$ cm, $CD = {{ top }}$ cm and $DA = {{ left }}$ cm.

figure:
  alt: Trapezoid ABCD with the longer base AB at the bottom. Its angles at A and B are acute.
  draw:
    - polygon: ["[0, 0]", "[base, 0]", "[near + top, height]", "[near, height]"]
      labels: [A, B, C, D]
      sides: ["{{ base }} cm", "{{ right }} cm", "{{ top }} cm", "{{ left }} cm"]

ask: What is the area of the trapezoid, in square centimeters?
answer: (base + top) * height / 2
check: (base * found[1] + (found[0] + top) * found[1] - found[0] * found[1]) / 2
plausible: given > 0
unit: cm²
space: 4cm
hint: Drop perpendiculars from $C$ and $D$ to $AB$. What do the two right triangles share?
insight: The right triangles at the two ends have the same height, which fixes their bases.
solution: |
  Drop perpendiculars of length $h$ from $D$ and $C$ to $AB$. They cut off right triangles with
  bases $x$ at $A$ and $y$ at $B$, where $x + y = {{ base }} - {{ top }} = {{ gap }}$. By the
  Pythagorean theorem, $x^2 + h^2 = {{ left }}^2$ and $y^2 + h^2 = {{ right }}^2$. Subtracting gives
  $(y - x)(y + x) = {{ squares }}$, so $y - x = {{ spread }}$. Then $x = {{ near }}$, and
  $h = \sqrt{ {{ left }}^2 - {{ near }}^2 } = {{ height }}$. The area is
  $\frac{1}{2}({{ base }} + {{ top }}) \cdot {{ height }} = {{ answer }}$ cm².
mistakes:
  - answer: (base + top) * height
    feedback: Multiply the height by the average of the two bases, not by their sum.
  - answer: base * height
    feedback: That is the area of a rectangle on the longer base. Use the average of the bases.
  - answer: (base + top) * left / 2
    feedback: Side $DA$ slants, so it is not the height. Find the distance between the bases.
