format: 1
id: box-frame-diagonal
title: The frame of a box
topics: [geometry, solid-geometry, pythagoras, short]
level: 2.7
minutes: 5

params:
  kind: [diagonal, surface]
  a: 1..9
  b: 2..14
  c: 2..22
let:
  s: a + b + c
  square: a^2 + b^2 + c^2
  d: sqrt(square)
  area: 2 * (a * b + a * c + b * c)
require:
  - a <= b <= c and 11 <= s <= 35
  - kind != 'diagonal' or isqrt(square)^2 == square and s - d >= 5
  - kind != 'surface' or s <= 20 and isqrt(square)^2 == square or s <= 15
cases:
  diagonal: kind == 'diagonal'
  surface: kind == 'surface'

statement: |
  The twelve edges of a rectangular box have a total length of {{ calc(expr="4 * s") }} inches.
figure:
  alt: A rectangular box, not drawn to scale.
  draw:
    - {cuboid: [5, 3, 2]}
ask: |
  {% if kind == 'diagonal' %}
  Its surface area is {{ area }} square inches. How many inches long is a segment that joins
  opposite corners through the center of the box?
  {% else %}
  A segment that joins opposite corners through the center of the box is ${{ d }}$ inches long. How
  many square inches are in its surface area?
  {% endif %}
answer: sqrt(s^2 - area) if kind == 'diagonal' else s^2 - square
check: >-
  distance([0, 0, 0], [a, b, c]) if kind == 'diagonal' else 2 * sum(product(f) for f in
  combinations([a, b, c], 2))
plausible: is_integer(given) and (0 < given < s if kind == 'diagonal' else given > 0)
space: 3cm
hint: Square the sum of the length, the width and the height.
insight: The square of $a + b + c$ is the square of the diagonal plus the surface area.
solution: |
  If the box measures $a$ by $b$ by $c$, then
  $a + b + c = {{ calc(expr="4 * s") }} \div 4 = {{ s }}$. In
  $$(a + b + c)^2 = (a^2 + b^2 + c^2) + 2(ab + bc + ca),$$ the first group on the right is the
  square of the diagonal and the rest is the surface area.
  {% if kind == 'diagonal' %}
  So the diagonal is $\sqrt{ {{ calc(expr="s^2") }} - {{ area }} } = {{ answer }}$ inches.
  {% else %}
  So the surface area is ${{ calc(expr="s^2") }} - {{ square }} = {{ answer }}$ square inches.
  {% endif %}
mistakes:
  - answer: s if kind == 'diagonal' else s^2
    feedback: >-
      {% if kind == 'diagonal' %}That is the sum of the three dimensions.{% else %}Subtract the
      square of the diagonal.{% endif %}
  - answer: sqrt(s^2 - area / 2) if kind == 'diagonal' else 2 * area
    feedback: >-
      {% if kind == 'diagonal' %}Subtract the whole surface area, not half of it.{% else %}The
      difference already counts all six faces.{% endif %}
  - answer: d / 2 if kind == 'diagonal' else area / 2
    feedback: >-
      {% if kind == 'diagonal' %}That is the distance from a corner to the center.{% else %}That
      counts only three faces.{% endif %}
  - answer: s - d if kind == 'diagonal' else s^2 + square
    feedback: >-
      {% if kind == 'diagonal' %}Subtract the squares, and then take the square root.{% else %}The
      square of the diagonal must be subtracted.{% endif %}
