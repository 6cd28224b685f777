format: 1
id: inscribed-two-side-lengths
title: Long sides and short sides
topics: [geometry, circles, polygons, short]
level: 3.5
minutes: 7

params:
  kind: [hexagon, circle, octagon]
  a: 1..12
  k: 1..12

require:
  - a != k and a <= 4 * k and k <= 3 * a
  - a < k or kind == 'octagon'

cases:
  hexagon: kind == 'hexagon'
  circle: kind == 'circle'
  octagon: kind == 'octagon'

let:
  each: 4 if kind == 'octagon' else 3
  b: k * sqrt(2) if kind == 'octagon' else k
  big: a + 2 * k
  chord2: a^2 + a * k + k^2
  r2: (a^2 + big^2) / 4 if kind == 'octagon' else chord2 / 3
  value: >-
    big^2 - 2 * k^2 if kind == 'octagon' else pi * r2 if kind == 'circle'
    else sqrt(3) / 4 * (big^2 - 3 * k^2)
  # Walk round the circle by these chords. The walk closes only for the right radius.
  turn(s): (sqrt(4 * r2 - s^2) + s * i)^2 / (4 * r2)
  closes: (turn(a) * turn(b))^each == 1
  fan: each * r2 * (im(turn(a)) + im(turn(b))) / 2
  step: round(degrees(2 * asin(a / (2 * sqrt(r2)))), 1)
  corners: >-
    [polar(1, j * step) for j in 0..each]
    + [polar(1, each * step + j * (360 / each - step)) for j in 1..each - 1]

figure:
  alt: A polygon in a circle, with a run of equal sides followed by a run of another length.
  width: 2.8cm
  draw:
    - {polygon: corners, style: shaded}
    - {circle: "[0, 0]", radius: 1}
    - {point: corner, for: {corner: corners}}

ask: |
  {% if kind == "octagon" %}An octagon{% else %}A hexagon{% endif %} inscribed in a circle has
  {{ each | words }} consecutive sides of length ${{ a }}$ and {{ each | words }} consecutive sides of
  length ${{ b }}$. What is the area of the {{ kind }}?
direction: >-
  {% if kind == "circle" %}Express your answer in terms of $\pi$.{% elif kind == "hexagon" %}Express
  your answer in simplest radical form.{% endif %}
answer: value
check: 0 if not closes else pi * r2 if kind == 'circle' else fan
plausible: given > 0
space: 5cm
hint: The triangles from the center to the sides can be put in any order.
insight: Reordering the sides of an inscribed polygon changes neither its circle nor its area.
solution: |
  Radii cut the polygon into isosceles triangles. Rearrange these so that the two lengths alternate,
  which keeps the circle and the area. By symmetry all the angles are now equal,
  {% if kind == "octagon" %}
  each $135^\circ$. So the octagon is a square with four corners cut off, each an isosceles right
  triangle with hypotenuse ${{ b }}$ and legs {{ k }}. The square has side
  ${{ k }} + {{ a }} + {{ k }} = {{ big }}$, and the area is
  ${{ big }}^2 - 2 \cdot {{ k }}^2 = {{ answer }}$.
  {% elif kind == "hexagon" %}
  each $120^\circ$. So the hexagon is an equilateral triangle of side
  ${{ k }} + {{ a }} + {{ k }} = {{ big }}$ with three equilateral corners of side {{ k }} cut off.
  Its area is $\frac{\sqrt{3}}{4}({{ big }}^2 - 3 \cdot {{ k }}^2) = {{ answer }}$.
  {% else %}
  each $120^\circ$, and alternate vertices form an equilateral triangle. Its side $d$ is opposite a
  $120^\circ$ angle between sides {{ a }} and {{ k }}, so
  $d^2 = {{ a }}^2 + {{ a }} \cdot {{ k }} + {{ k }}^2 = {{ chord2 }}$. The circle around it has
  radius $d/\sqrt{3}$, and area ${{ answer }}$.
  {% endif %}
mistakes:
  - answer: >-
      big^2 if kind == 'octagon' else pi * chord2 if kind == 'circle' else sqrt(3) / 4 * big^2
    feedback: >-
      {% if kind == "circle" %}The chord across two sides is longer than the radius.{% else %}Take
      away the corners that are outside the polygon.{% endif %}
  - answer: >-
      big^2 - 4 * k^2 if kind == 'octagon' else pi * (a^2 - a * k + k^2) / 3 if kind == 'circle'
      else sqrt(3) / 4 * chord2
    feedback: >-
      {% if kind == "octagon" %}Each corner is half of a square.{% elif kind == "circle" %}The angle
      between a long side and a short one is $120^\circ$, and not $60^\circ$.{% else %}That is only
      the triangle on alternate vertices.{% endif %}
  - answer: >-
      4 * r2 if kind == 'octagon' else pi * (a + k)^2 / 4 if kind == 'circle'
      else 3 * sqrt(3) * (a + k)^2 / 8
    feedback: >-
      {% if kind == "octagon" %}That is the square around the whole circle.{% else %}A regular
      hexagon with the average side has another size.{% endif %}
