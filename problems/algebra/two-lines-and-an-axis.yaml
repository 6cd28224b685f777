format: 1
id: two-lines-and-an-axis
title: Two lines and an axis
topics: [algebra, coordinates, linear-equations, short]
level: 2.4
minutes: 4

params:
  kind: [vertical, horizontal]
  px: 2..8
  py: [4, 6, 8, 9, 10, 12]
  m: [1/2, 1, 3/2, 2, 3, 4]
  k: [-3, -2, -1, -1/2, 1/3, 2/3]
let:
  one: py - m * px if kind == 'vertical' else px - py / m
  two: py - k * px if kind == 'vertical' else px - py / k
  base: abs(one - two)
  height: px if kind == 'vertical' else py
  area: base * height / 2
  hit(s): >-
    intersection([px, py], [px + 1, py + s], [0, 0], [0, 1] if kind == 'vertical' else [1, 0])
  corners: "[hit(m) + [1], hit(k) + [1], [px, py, 1]]"
require:
  - k < m and is_integer(one) and is_integer(two) and is_integer(area) and 8 <= area <= 150
cases:
  vertical: kind == 'vertical'
  horizontal: kind == 'horizontal'

ask: |
  Two lines with slopes ${{ m }}$ and ${{ k }}$ meet at $({{ px }}, {{ py }})$. What is the area of
  the triangle enclosed by these lines and the
  ${% if kind == 'vertical' %}y{% else %}x{% endif %}$-axis?
answer: area
check: abs(det(corners)) / 2
plausible: is_integer(given) and given > 0
space: 3cm
hint: Take the side on the axis as the base.
insight: The intercepts give the base, and the meeting point gives the height.
solution: |
  {% if kind == 'vertical' %}
  Going back {{ px }} units to the $y$-axis, the lines reach $y = {{ one }}$ and $y = {{ two }}$.
  {% else %}
  Going down {{ py }} units to the $x$-axis, the lines reach $x = {{ one }}$ and $x = {{ two }}$.
  {% endif %}
  The base on the axis is {{ base }} and the height is {{ height }}, so the area is
  $\frac{1}{2} \cdot {{ base }} \cdot {{ height }} = {{ answer }}$.
mistakes:
  - answer: 2 * area
    feedback: The area of a triangle is half its base times its height.
  - answer: base * (px + py - height) / 2
    feedback: The height is the distance from the meeting point to the axis that holds the base.
  - answer: abs(one + two) * height / 2
    feedback: The base is the difference of the intercepts.
  - answer: py^2 * abs(1 / m - 1 / k) / 2 if kind == 'vertical' else px^2 * abs(m - k) / 2
    feedback: That uses the other axis.
