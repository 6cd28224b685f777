format: 1
id: post-in-the-tank
title: A post in a tank
topics: [geometry, solid-geometry, volume, short]
level: 2.4
minutes: 4

params:
  kind: [lowered, removed]
  long: [8, 9, 10, 12, 15, 16, 18, 20]
  wide: [6, 8, 9, 10, 12]
  s: [3, 4, 5, 6, 7, 9]
  low: 5..32
let:
  base: long * wide
  free: base - s^2
  high: base * low / free
  water: base * low
require:
  - s < wide <= long and is_integer(high) and low + 5 <= high <= 40
cases:
  lowered: kind == 'lowered'
  removed: kind == 'removed'

statement: |
  A tall tank has a base {{ long }} inches by {{ wide }} inches. {% if kind == 'lowered' %}Its water
  is {{ low }} inches deep. A solid post with a {{ s }}-inch square base is set upright on the
  bottom, reaching above the water.{% else %}A solid post with a {{ s }}-inch square base stands on
  the bottom, reaching above the water, which is {{ high }} inches deep.{% endif %}
figure:
  alt: A side view of a tank of water with a post standing in it, not drawn to scale.
  draw:
    - {polygon: ["[0, 0]", "[10, 0]", "[10, 4]", "[0, 4]"], style: shaded}
    - {polygon: ["[3, 0]", "[7, 0]", "[7, 7]", "[3, 7]"], style: dark}
    - {line: ["[0, 6]", "[0, 0]", "[10, 0]", "[10, 6]"], style: thick}
ask: |
  How many inches deep is the water {% if kind == 'lowered' %}now{% else %}after the post is
  removed{% endif %}?
answer: high if kind == 'lowered' else low
check: >-
  first(h for h in 1..40 if base * (h - low) == s^2 * h) if kind == 'lowered' else high - s^2 * high
  / base
plausible: is_integer(given) and (given > low if kind == 'lowered' else 0 < given < high)
space: 3cm
hint: What is the area of the floor that the water covers while the post is in the tank?
insight: The volume of the water stays the same while the area of its base changes.
solution: |
  The floor has area {{ base }}, and the post leaves
  ${{ base }} - {{ calc(expr="s^2") }} = {{ free }}$ square inches of it for the water.
  {% if kind == 'lowered' %}
  The water has volume ${{ base }} \cdot {{ low }} = {{ water }}$ cubic inches, so its new depth is
  ${{ water }} \div {{ free }} = {{ answer }}$ inches.
  {% else %}
  The water has volume ${{ free }} \cdot {{ high }} = {{ water }}$ cubic inches, so its new depth is
  ${{ water }} \div {{ base }} = {{ answer }}$ inches.
  {% endif %}
mistakes:
  - answer: high - low
    feedback: That is the change in depth.
  - answer: low + s^2 * low / base if kind == 'lowered' else high * base / (base + s^2)
    feedback: The post takes up room all the way to the higher water level.
  - answer: low + s^3 / base if kind == 'lowered' else high - s^3 / base
    feedback: The part of the post under water is not a cube.
  - answer: high + low if kind == 'lowered' else low - (high - low)
    feedback: >-
      {% if kind == 'lowered' %}Count the original water once.{% else %}Subtract the drop
      once.{% endif %}
