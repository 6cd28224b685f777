format: 1
id: overlapping-angles
title: Overlapping angles
topics: [geometry, angles, short]
level: 1.0
minutes: 1

params:
  kind: 0..2
  x: range(25, 70, 5)
  y: range(22, 58, 3)
  side: [30, 40, 45, 55]
cases: {inner: kind == 0, outer: kind == 1, straight: kind == 2}
let:
  z: 180 - x - y if kind == 2 else side
  p: x + y
  q: y + z
  whole: x + y + z
  O: "[0, 0]"
  rays: "[polar(5, t) for t in [0, x, p, whole]]"
require:
  - (side == 30 if kind == 2 else whole < 170) and x != z

figure:
  alt: |
    Rays OA, OB, OC and OD, in that order around O.{% if kind == 2 %} A, O and D lie on a
    line.{% endif %}
  width: 5cm
  draw:
    - {line: [O, P], for: {P: rays}}
    - {point: O, label: O, side: below}
    - {point: "rays[0]", label: A, side: below}
    - {point: "rays[1]", label: B, side: above-right}
    - {point: "rays[2]", label: C, side: above}
    - {point: "rays[3]", label: D, side: above-left}

ask: |
  In the figure, $\angle AOC = {{ p }}^\circ$, $\angle BOD = {{ q }}^\circ$, and
  {% if kind == 0 %}$\angle AOD = {{ whole }}^\circ${% elif kind == 1 %}$\angle BOC =
  {{ y }}^\circ${% else %}$O$ lies on line $AD${% endif %}. What is the degree measure of
  $\angle {% if kind != 1 %}BOC{% else %}AOD{% endif %}$?
answer: p + q - (y if kind == 1 else whole)
check: whole if kind == 1 else solve([u + v == p, v + w == q, u + v + w == whole], [u, v, w])[1]
plausible: >-
  is_integer(given) and (max(p, q) < given < 180 if kind == 1 else 0 < given < min(p, q))
space: 2cm
hint: Which part is counted twice when you add $\angle AOC$ and $\angle BOD$?
insight: Two overlapping angles add up to the whole angle plus their overlap.
solution: |
  Angles $AOC$ and $BOD$ together cover $\angle AOD${% if kind == 2 %}, which is
  $180^\circ${% endif %}, and they cover $\angle BOC$ twice. So
  $\angle {% if kind != 1 %}BOC{% else %}AOD{% endif %} = {{ p }}^\circ + {{ q }}^\circ - {% if kind == 0 %}{{ whole }}{% elif kind == 1 %}{{ y }}{% else %}180{% endif %}^\circ =
  {{ answer }}^\circ$.
mistakes:
  - answer: x if kind != 1 else p + q
    feedback: |
      {% if kind != 1 %}
      That is $\angle AOB$.
      {% else %}
      That counts $\angle BOC$ twice.
      {% endif %}
  - answer: z if kind != 1 else x + z
    feedback: |
      {% if kind != 1 %}
      That is $\angle COD$.
      {% else %}
      That leaves out $\angle BOC$ altogether.
      {% endif %}
  - answer: abs(p - q) if kind != 1 else p + q + y
    feedback: Add the two angles, and then correct for the part counted twice.
