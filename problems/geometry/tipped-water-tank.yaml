format: 1
id: tipped-water-tank
title: Water in a tank
topics: [geometry, solid-geometry, volume, short]
level: 1.7
minutes: 3

params:
  kind: 0..1
  long: [20, 24, 25, 27, 30, 36, 40, 45]
  wide: [12, 15, 16, 18, 20, 25]
  high: [18, 24, 30]
  depth: 7..25
  edge: [6, 10, 12, 15]
cases: {tipped: kind == 0, sunk: kind == 1}
let:
  water: long * wide * depth
  rise: edge^3 / (long * wide)
  level: depth * long / high if kind == 0 else depth + rise
require:
  - (edge == 6 if kind == 0 else edge < wide and edge <= depth)
  - >-
    wide < long and len(unique([long, wide, high])) == 3 and is_integer(level) and depth < high
    and (kind == 0 or level < high)

figure:
  alt: A rectangular tank {{ long }} cm long, {{ wide }} cm wide and {{ high }} cm tall.
  width: 5cm
  draw:
    - {cuboid: [long, wide, high], labels: ["{{ long }} cm", "{{ wide }} cm", "{{ high }} cm"]}

ask: |
  A {% if kind == 0 %}sealed {% endif %}rectangular tank, {{ long }} cm long, {{ wide }} cm wide and
  {{ high }} cm tall, holds water {{ depth }} cm deep.
  {% if kind == 0 %}
  It is turned to stand on a face measuring {{ wide }} cm by {{ high }} cm.
  {% else %}
  A solid cube with {{ edge }}-cm edges sinks to the bottom.
  {% endif %}
  How many centimeters deep is the water now?
answer: level
check: >-
  first(x for x in 1..45 if (wide * high * x if kind == 0 else long * wide * x - edge^2 *
  min(x, edge)) == water)
plausible: is_integer(given) and given > 0 and given < (long if kind == 0 else high + 4)
space: 2cm
hint: The volume of the water does not change.
insight: Depth is volume divided by the area of the base.
solution: |
  {% if kind == 0 %}
  The water fills ${{ calc(expr="depth / high") }}$ of the tank, whichever way the tank stands. The
  tank is now {{ long }} cm tall, so the depth is
  ${{ calc(expr="depth / high") }} \cdot {{ long }} = {{ answer }}$ cm.
  {% else %}
  The cube is covered, so it displaces ${{ edge }}^3 = {{ calc(expr="edge^3") }}$ cubic centimeters.
  Spread over a base of ${{ long }} \cdot {{ wide }} = {{ calc(expr="long * wide") }}$ square
  centimeters, that raises the level by {{ rise }} cm, to {{ answer }} cm.
  {% endif %}
mistakes:
  - answer: depth * high / long if kind == 0 else rise
    feedback: |
      {% if kind == 0 %}
      The ratio is upside down: the new base is
      {% if high < long %}smaller, so the water is deeper{% else %}larger, so the water is
      shallower{% endif %}.
      {% else %}
      That is only the rise in the level.
      {% endif %}
  - answer: long - (high - depth) if kind == 0 else depth + edge
    feedback: |
      {% if kind == 0 %}
      The empty space keeps its volume, not its height.
      {% else %}
      The displaced water spreads over the whole base.
      {% endif %}
  - answer: depth * wide / high if kind == 0 else depth - rise
    feedback: |
      {% if kind == 0 %}
      That stands the tank on the wrong face.
      {% else %}
      The cube pushes the water up.
      {% endif %}
  - answer: depth
    feedback: The water keeps its volume, but not its depth.
