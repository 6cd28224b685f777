format: 1
id: lawn-with-paths
title: Paths and a lawn
topics: [geometry, area, short]
level: 1.2
minutes: 2

params:
  kind: 0..2
  long: range(16, 30, 2)
  wide: 9..15
  w: 2..3
cases: {crossing: kind == 0, three: kind == 1, border: kind == 2}
let:
  n: kind + 1
  around: 2 * (long + wide)
  box(x, y, u, v): "[[x, y], [u, y], [u, v], [x, v]]"
  starts: "[4] if kind == 0 else [3, long - 3 - w] if kind == 1 else []"
  plots: "[[x, u] for x, u in zip([0] + [s + w for s in starts], starts + [long])]"

figure:
  alt: |
    {% if kind == 0 %}
    A rectangular lawn crossed by one path along its length and one across it.
    {% elif kind == 1 %}
    A rectangular lawn crossed by one path along its length and two across it.
    {% else %}
    A rectangular lawn with a path all around it. The path has square corners.
    {% endif %}
  width: 5cm
  draw:
    - {polygon: "box(-w, -w, long + w, wide + w)", when: kind == 2}
    - {polygon: "box(0, 0, long, wide)", style: shaded, when: kind == 2}
    - {polygon: "box(0, 0, long, wide)", when: kind < 2}
    - {polygon: "box(s[0], 0, s[1], 3)", style: shaded, for: {s: plots}, when: kind < 2}
    - {polygon: "box(s[0], 3 + w, s[1], wide)", style: shaded, for: {s: plots}, when: kind < 2}

ask: |
  {% if kind == 0 %}
  A rectangular lawn is {{ long }} meters by {{ wide }} meters. Two paths, each {{ w }} meters wide,
  are paved across it parallel to its sides, one lengthwise and one widthwise, as shown. How many
  square meters of grass remain?
  {% elif kind == 1 %}
  A rectangular lawn is {{ long }} meters by {{ wide }} meters. Three paths, each {{ w }} meters
  wide, are paved across it parallel to its sides, one lengthwise and two widthwise, as shown. How
  many square meters of grass remain?
  {% else %}
  A rectangular lawn has perimeter {{ around }} meters. A path {{ w }} meters wide, with square
  corners, runs around the outside of it, as shown. How many square meters does the path cover?
  {% endif %}
answer: w * around + 4 * w^2 if kind == 2 else (long - n * w) * (wide - w)
check: >-
  (long + 2 * w) * (wide + 2 * w) - long * wide if kind == 2 else sum((u - x) * t for x, u in
  plots for t in [3, wide - 3 - w])
plausible: is_integer(given) and given > 0 and (kind == 2 or given < long * wide)
space: 2cm
hint: |
  {% if kind != 2 %}
  Slide the pieces of grass together.
  {% else %}
  Cut the path into four strips and four corners.
  {% endif %}
insight: Rearranged, the pieces make simple rectangles.
solution: |
  {% if kind == 2 %}The four strips along the lawn's sides have total length {{ around }} meters,
  and area ${{ around }} \cdot {{ w }} = {{ calc(expr="around * w") }}$. Each of the four corners is
  a square of area {{ calc(expr="w^2") }}. The path covers
  ${{ calc(expr="around * w") }} + 4 \cdot {{ calc(expr="w^2") }} = {{ answer }}$ square
  meters.{% else %}Slid together, the pieces of grass form one rectangle, {{ calc(expr="n * w") }}
  meters shorter and {{ w }} meters narrower than the lawn. Its area is
  ${{ calc(expr="long - n * w") }} \cdot {{ calc(expr="wide - w") }} = {{ answer }}$ square
  meters.{% endif %}
mistakes:
  - answer: w * around if kind == 2 else long * wide - w * long - n * w * wide
    feedback: |
      {% if kind == 0 %}
      That removes the crossing twice.
      {% elif kind == 1 %}
      That removes the crossings twice.
      {% else %}
      That leaves out the four corners.
      {% endif %}
  - answer: w * around + 8 * w^2 if kind == 2 else w * long + n * w * wide - n * w^2
    feedback: |
      {% if kind != 2 %}
      That is the area of the paths.
      {% else %}
      That counts each corner twice.
      {% endif %}
  - answer: w * around / 2 + w^2 if kind == 2 else (long - n * w) * wide
    feedback: |
      {% if kind != 2 %}
      The lengthwise path removes grass too.
      {% else %}
      The path runs along all four sides.
      {% endif %}
