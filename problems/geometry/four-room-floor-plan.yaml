format: 1
id: four-room-floor-plan
title: Four rooms
topics: [geometry, area, perimeter, short]
level: 1.4
minutes: 2

params:
  kind: 0..2
  a: 3..7
  b: 4..9
  c: 3..6
  d: 4..8
cases: {area: kind == 0, total: kind == 1, perimeter: kind == 2}
let:
  size(x, y): 2 * (x + y) if kind == 2 else x * y
  p: size(a, c)
  q: size(b, c)
  r: size(a, d)
  s: size(b, d)
require:
  - a < b and c < d and q != r and b <= 2 * a

figure:
  alt: |
    A rectangle cut into four. The top left part is marked {{ p }}, the top right {{ q }} and the
    bottom left {{ r }}.
  width: 4cm
  draw:
    - {polygon: "[[0, 0], [a + b, 0], [a + b, c + d], [0, c + d]]"}
    - {line: "[[a, 0], [a, c + d]]"}
    - {line: "[[0, d], [a + b, d]]"}
    - {text: "{{ p }}", at: "[a / 2, d + c / 2]"}
    - {text: "{{ q }}", at: "[a + b / 2, d + c / 2]"}
    - {text: "{{ r }}", at: "[a / 2, d / 2]"}

ask: |
  Two straight walls divide a rectangular floor into four rectangular rooms. Three of the rooms have
  {% if kind != 2 %}areas{% else %}perimeters{% endif %} {{ p }}, {{ q }} and {{ r }}
  {% if kind != 2 %}square meters{% else %}meters{% endif %}, as shown.
  {% if kind == 0 %}
  How many square meters is the area of the fourth room?
  {% elif kind == 1 %}
  How many square meters is the area of the whole floor?
  {% else %}
  How many meters is the perimeter of the fourth room?
  {% endif %}
answer: q * r / p if kind == 0 else p + q + r + q * r / p if kind == 1 else q + r - p
check: size(a + b, c + d) if kind == 1 else s
plausible: is_integer(given) and given > (p + q + r if kind == 1 else 0)
space: 2cm
hint: Compare the two top rooms. How do the two bottom rooms compare?
insight: |
  The change from left to right is the same in both rows, as a ratio for areas and a difference for
  perimeters.
solution: |
  {% if kind == 2 %}The top right room's perimeter is {{ calc(expr="q - p") }} more than the top
  left's, because of its extra width alone. The bottom rooms differ in width by the same amount, so
  the fourth perimeter is ${{ r }} + {{ calc(expr="q - p") }} = {{ answer }}$ meters.{% else %}The
  top rooms have the same height, so the right one is
  ${{ q }} \div {{ p }} = {{ calc(expr="q / p") }}$ times as wide as the left. The same holds below,
  so the fourth room has area ${{ r }} \cdot {{ calc(expr="q / p") }} = {{ s }}$ square
  meters.{% endif %}{% if kind == 1 %} The whole floor has area
  ${{ p }} + {{ q }} + {{ r }} + {{ s }} = {{ answer }}$ square meters.{% endif %}
mistakes:
  - answer: q + r - p if kind == 0 else 2 * (q + r) if kind == 1 else q * r / p
    feedback: |
      {% if kind != 2 %}
      The areas keep their ratio, not their difference.
      {% else %}
      The perimeters keep their difference, not their ratio.
      {% endif %}
  - answer: q + r if kind != 1 else p + 2 * (q + r)
    feedback: |
      {% if kind != 2 %}
      The fourth room is not the sum of its neighbors.
      {% else %}
      That is the perimeter of the whole floor.
      {% endif %}
  - answer: p + q + r if kind != 1 else 4 * s
    feedback: |
      {% if kind == 0 %}
      The fourth room need not equal the other three together.
      {% elif kind == 1 %}
      The four rooms are not the same size.
      {% else %}
      The fourth room shares its length and width with just two rooms.
      {% endif %}
