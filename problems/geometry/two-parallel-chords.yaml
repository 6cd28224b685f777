format: 1
id: two-parallel-chords
title: Two parallel chords
topics: [geometry, circles, pythagoras, short]
level: 2.9
minutes: 5

params:
  kind: [opposite, same]
  p: 1..11
  q: 2..14
  b: 2..12
let:
  square: q^2 + b^2
  a: sqrt(square - p^2)
  gap: q + p if kind == 'opposite' else q - p
  y: -q if kind == 'opposite' else q
require:
  - q <= 3 * b
  - p < q and isqrt(square - p^2)^2 == square - p^2 and gap >= 2
cases:
  opposite: kind == 'opposite'
  same: kind == 'same'

statement: |
  Two parallel chords of a circle have lengths {{ calc(expr="2 * a") }} and
  {{ calc(expr="2 * b") }}. They are {{ gap }} units apart, on {% if kind == 'opposite' %}opposite
  sides{% else %}the same side{% endif %} of the center.
figure:
  alt: A circle with its center and two parallel chords.
  draw:
    - {circle: "[0, 0]", radius: sqrt(square)}
    - {point: "[0, 0]"}
    - {line: ["[-a, p]", "[a, p]"]}
    - {line: ["[-b, y]", "[b, y]"]}
ask: |
  What is the area of the circle?
direction: Express your answer in terms of $\pi$.
answer: pi * square
check: pi * (a^2 + solve([2 * gap * k == b^2 + gap^2 - a^2], [k])[0]^2)
plausible: given > pi * a^2
space: 3cm
hint: Draw radii to the ends of the chords, and the perpendicular from the center.
insight: Two right triangles have radii as hypotenuses, and the squares of the unknown cancel.
solution: |
  The perpendicular from the center bisects both chords. If the longer chord is $x$ from the center,
  the shorter is ${{ gap }} {% if kind == 'opposite' %}-{% else %}+{% endif %} x$ from it. So
  $$r^2 = {{ a }}^2 + x^2 = {{ b }}^2 + ({{ gap }} {% if kind == 'opposite' %}-{% else %}+{% endif %} x)^2.$$
  The $x^2$ terms cancel, leaving ${{ calc(expr="2 * gap") }}x = {{ calc(expr="2 * gap * p") }}$, so
  $x = {{ p }}$. Then $r^2 = {{ square }}$, and the area is ${{ answer }}$.
mistakes:
  - answer: pi * (a^2 + q^2)
    feedback: The longer chord is the one nearer the center.
  - answer: pi * (b^2 + gap^2)
    feedback: The longer chord does not pass through the center.
  - answer: pi * (4 * a^2 + p^2)
    feedback: The right triangle has only half of the chord as a leg.
  - answer: pi * a^2
    feedback: The longer chord is not a diameter.
