format: 1
id: overlapping-square-rugs
title: Two square rugs
topics: [geometry, area, short]
level: 1.1
minutes: 1

params:
  kind: 0..2
  a: 9..15
  b: 7..12
  w: 2..9
  h: [3, 4, 5, 7]
cases: {covered: kind == 0, single: kind == 1, difference: kind == 2}
let:
  left: "[[0, 0], [a, 0], [a, a - h], [a - w, a - h], [a - w, a], [0, a]]"
  right: >-
    [[a, a - h], [a - w + b, a - h], [a - w + b, a - h + b], [a - w, a - h + b], [a - w, a], [a,
    a]]
  area(P): abs(sum(det([P[j], P[(j + 1) % len(P)]]) for j in 0..len(P) - 1)) / 2
  both: a^2 + b^2
  seen: area(left) + area(right) + (w * h if kind == 0 else 0)
require:
  - a > b and max(w, h) <= b - 2

figure:
  alt: |
    Two squares overlap at a corner.{% if kind != 0 %} The parts outside the overlap are
    shaded.{% endif %}
  width: 4cm
  draw:
    - {polygon: left, style: shaded, when: kind > 0}
    - {polygon: right, style: shaded, when: kind > 0}
    - {polygon: "[[0, 0], [a, 0], [a, a], [0, a]]"}
    - {polygon: "[[a - w + x, a - h + y] for x, y in [[0, 0], [b, 0], [b, b], [0, b]]]"}

ask: |
  Two square rugs, with sides of {{ a }} feet and {{ b }} feet, overlap as shown.
  {% if kind == 0 %}
  Together they cover {{ seen }} square feet of floor. How many square feet are covered by both
  rugs?
  {% elif kind == 1 %}
  The shaded parts, covered by exactly one rug, total {{ seen }} square feet. How many square feet
  are covered by both rugs?
  {% else %}
  By how many square feet does the shaded part of the larger rug exceed the shaded part of the
  smaller rug?
  {% endif %}
answer: both - seen if kind == 0 else (both - seen) / 2 if kind == 1 else a^2 - b^2
check: area(left) - area(right) if kind == 2 else w * h
plausible: is_integer(given) and 0 < given < (a^2 if kind == 2 else b^2)
space: 2cm
hint: Start from the areas of the two whole rugs.
insight: The overlap is a part of each rug.
solution: |
  The rugs have areas {{ calc(expr="a^2") }} and {{ calc(expr="b^2") }} square feet.
  {% if kind == 0 %}
  Their sum, {{ both }}, counts the overlap twice, while the {{ seen }} counts it once. The overlap
  is ${{ both }} - {{ seen }} = {{ answer }}$ square feet.
  {% elif kind == 1 %}
  Their sum, {{ both }}, counts the overlap twice, while the {{ seen }} leaves it out. The overlap
  is $({{ both }} - {{ seen }}) \div 2 = {{ answer }}$ square feet.
  {% else %}
  Taking the same overlap from each does not change their difference, which is
  ${{ calc(expr="a^2") }} - {{ calc(expr="b^2") }} = {{ answer }}$ square feet.
  {% endif %}
mistakes:
  - answer: w * h / 2 if kind == 0 else 2 * w * h if kind == 1 else (a - b)^2
    feedback: |
      {% if kind == 0 %}
      The floor that is covered includes the overlap once.
      {% elif kind == 1 %}
      The overlap is missing from both rugs, so halve the difference.
      {% else %}
      Subtract the areas, not the sides.
      {% endif %}
  - answer: seen - a^2 if kind == 0 else b^2 - 2 * w * h if kind == 1 else 4 * (a - b)
    feedback: |
      {% if kind == 0 %}
      That is the part of the smaller rug outside the overlap.
      {% elif kind == 1 %}
      Compare the shaded area with both rugs together.
      {% else %}
      That is the difference of the perimeters.
      {% endif %}
  - answer: 2 * w * h if kind == 0 else (a - b)^2 if kind == 1 else (a^2 - b^2) / 2
    feedback: |
      {% if kind == 0 %}
      The sum of the areas has only one extra copy of the overlap.
      {% elif kind == 1 %}
      The side lengths alone do not fix the overlap.
      {% else %}
      The overlap cancels, so there is nothing to halve.
      {% endif %}
