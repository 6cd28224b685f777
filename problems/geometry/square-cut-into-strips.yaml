format: 1
id: square-cut-into-strips
title: Strips and squares
topics: [geometry, perimeter, area, short]
level: 1.3
minutes: 2

params:
  kind: 0..2
  n: 3..7
  w: 2..9
cases: {area: kind == 0, perimeter: kind == 1, row: kind == 2}
let:
  side: n * w
  p: 2 * (side + w)
  tall: w if kind == 2 else side
  found: first(x for x in 1..70 if 2 * x + 2 * x / n == p)
require:
  - kind > 0 or side <= 30

figure:
  alt: |
    {% if kind != 2 %}
    A square cut into {{ n }} equal strips.
    {% else %}
    A rectangle made of a row of {{ n }} squares.
    {% endif %}
  width: 3.5cm
  draw:
    - {polygon: "[[j * w, 0], [j * w + w, 0], [j * w + w, tall], [j * w, tall]]", for: {j: 0..n - 1}}

ask: |
  {% if kind == 0 %}
  A square is cut into {{ n | words }} identical rectangular strips, as shown. Each strip has
  perimeter {{ p }} inches. How many square inches is the area of the square?
  {% elif kind == 1 %}
  A square is cut into {{ n | words }} identical rectangular strips, as shown. Each strip has
  perimeter {{ p }} inches. How many inches is the perimeter of the square?
  {% else %}
  A row of {{ n | words }} identical squares forms a rectangle with perimeter {{ p }} inches, as
  shown. How many square inches is the area of the rectangle?
  {% endif %}
answer: side^2 if kind == 0 else 4 * side if kind == 1 else n * w^2
check: found^2 if kind == 0 else 4 * found if kind == 1 else found * (p / 2 - found)
plausible: is_integer(given) and given > 0
space: 2cm
hint: |
  Measure the perimeter in units of the {% if kind != 2 %}strip's{% else %}rectangle's{% endif %}
  short side.
insight: The long side is a whole number of short sides.
solution: |
  {% if kind != 2 %}A strip{% else %}The rectangle{% endif %} is {{ n }} times as long as it is
  wide, so its perimeter is {{ calc(expr="2 * n + 2") }} widths. The width is
  ${{ p }} \div {{ calc(expr="2 * n + 2") }} = {{ w }}$ inches and the length is {{ side }} inches.
  {% if kind == 0 %}
  The square has area ${{ side }}^2 = {{ answer }}$ square inches.
  {% elif kind == 1 %}
  The square has perimeter $4 \cdot {{ side }} = {{ answer }}$ inches.
  {% else %}
  The area is ${{ w }} \cdot {{ side }} = {{ answer }}$ square inches.
  {% endif %}
mistakes:
  - answer: side * w if kind == 0 else n * p if kind == 1 else w^2
    feedback: |
      {% if kind == 0 %}
      That is the area of one strip.
      {% elif kind == 1 %}
      The cuts are not part of the square's perimeter.
      {% else %}
      That is the area of one square.
      {% endif %}
  - answer: 4 * side^2 if kind == 0 else 8 * side if kind == 1 else 4 * n * w^2
    feedback: A perimeter has two lengths and two widths.
  - answer: 4 * side if kind == 0 else 2 * p if kind == 1 else side^2
    feedback: |
      {% if kind == 0 %}
      That is the perimeter of the square.
      {% elif kind == 1 %}
      Two strips' perimeters also include four short sides.
      {% else %}
      The rectangle is only one square tall.
      {% endif %}
