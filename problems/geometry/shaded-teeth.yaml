format: 1
id: shaded-teeth
title: Shaded triangles in a rectangle
topics: [geometry, area, triangles, short]
level: 1.3
minutes: 2

params:
  kind: 0..2
  long: 12..20
  high: [6, 8, 10]
  gap: 2..6
cases: {shaded: kind == 0, unshaded: kind == 1, hourglass: kind == 2}
let:
  base: long - gap
  cuts: "[0, base / 4, 2 * base / 3, base]"
  tips: "[1, long / 2, long - 2]"
  P: "[long / 2 + 1, 2 * high / 5]"
  teeth: >-
    [[[0, 0], [base, 0], P], [[gap, high], [long, high], P]] if kind == 2 else [[[cuts[j], 0],
    [cuts[j + 1], 0], [tips[j], high]] for j in 0..2]
  dark: sum(abs(det([T[0] + [1], T[1] + [1], T[2] + [1]])) / 2 for T in teeth)
  half: base * high / 2

figure:
  alt: |
    {% if kind == 2 %}Two shaded triangles meet tip to tip inside a rectangle. One has its base on
    the top side and one on the bottom side.{% else %}Three shaded triangles stand side by side on
    the bottom of a rectangle, with their tips on its top.{% endif %}
  width: 5cm
  draw:
    - {polygon: T, style: shaded, for: {T: teeth}}
    - {polygon: "[[0, 0], [long, 0], [long, high], [0, high]]"}

ask: |
  A rectangle is {{ long }} inches wide and {{ high }} inches tall.
  {% if kind == 0 %}
  The three shaded triangles reach its top, and their bases cover all but {{ gap }} inches of its
  bottom. How many square inches are shaded?
  {% elif kind == 1 %}
  The three shaded triangles reach its top, and their bases cover all but {{ gap }} inches of its
  bottom. How many square inches of the rectangle are not shaded?
  {% else %}
  Two shaded triangles share a vertex inside it. Their bases, each {{ base }} inches long, lie on
  its top and bottom. How many square inches are shaded?
  {% endif %}
answer: long * high - half if kind == 1 else half
check: long * high - dark if kind == 1 else dark
plausible: is_integer(given) and 0 < given < long * high
space: 2cm
hint: You do not need the area of each triangle. What do the triangles have in common?
insight: |
  Triangles with equal heights can pool their bases, and triangles with equal bases can pool their
  heights.
solution: |
  {% if kind == 2 %}Both triangles have base {{ base }}, and their heights add up to
  {{ high }}.{% else %}Each triangle has height {{ high }}, and their bases add up to
  ${{ long }} - {{ gap }} = {{ base }}$.{% endif %} Their total area is
  $\frac{1}{2} \cdot {{ base }} \cdot {{ high }} = {{ half }}$ square inches.{% if kind == 1 %} That
  leaves ${{ calc(expr="long * high") }} - {{ half }} = {{ answer }}$ square inches
  unshaded.{% endif %}
mistakes:
  - answer: long * high / 2
    feedback: The bases do not run the whole width of the rectangle.
  - answer: gap * high if kind == 1 else base * high
    feedback: A triangle's area is half its base times its height.
  - answer: half if kind == 1 else long * high - half
    feedback: That is the area that is {% if kind != 1 %}not shaded{% else %}shaded{% endif %}.
