format: 1
id: equilateral-fold-to-base
title: A folded equilateral triangle
topics: [geometry, triangles, similarity, short]
level: 3.4
minutes: 7

params:
  kind: [length, area, crease]
  p: 1..14
  q: 1..14

require:
  - p != q and p <= 3 * q and q <= 3 * p
  - denominator(value / (sqrt(3) if kind == 'area' else 1)) < 30

cases:
  length: kind == 'length'
  area: kind == 'area'
  crease: kind == 'crease'

let:
  s: p + q
  k: (s + p) / (s + q)
  be: k * q
  cf: p / k
  ae: s - be
  af: s - cf
  of(t): s - t * q if kind == 'length' else sqrt(3) / 4 * q * p / t
  value: ae / af if kind == 'crease' else of(k)
  A: "[s / 2, s * sqrt(3) / 2]"
  B: "[0, 0]"
  C: "[s, 0]"
  D: "[p, 0]"
  M: midpoint(A, D)
  N: "[M[0] + A[1], M[1] + p - A[0]]"
  E: intersection(M, N, A, B)
  F: intersection(M, N, A, C)

figure:
  alt: Triangle ABC with its top folded down along EF, so that A lands at D on BC.
  width: 3.4cm
  draw:
    - {polygon: [E, D, F], style: shaded}
    - line: [E, B, C, F]
    - {line: [E, A, F], style: dashed}
    - {point: A, label: A, side: above}
    - {point: B, label: B, side: below-left}
    - {point: C, label: C, side: below-right}
    - {point: D, label: D, side: below}
    - {point: E, label: E, side: above-left}
    - {point: F, label: F, side: above-right}

ask: |
  A paper equilateral triangle $ABC$ is folded so that $A$ lands at $D$ on $BC$, with
  $BD = {{ p }}$ and $DC = {{ q }}$. The crease meets $AB$ at $E$ and $AC$ at $F$. What is
  {% if kind == "length" %}
  the length of $DE$?
  {% elif kind == "area" %}
  the area of triangle $CDF$?
  {% else %}
  the ratio $\frac{AE}{AF}$?
  {% endif %}
direction: >-
  Express your answer {% if kind == "area" %}in simplest radical form{% elif kind == "length" %}as
  an integer or a common fraction{% else %}as a common fraction{% endif %}.
answer: value
check: >-
  distance(D, E) if kind == 'length' else q * F[1] / 2 if kind == 'area'
  else (A[1] - E[1]) / (A[1] - F[1])
plausible: given > 0 and (kind != 'length' or given < s)
space: 5cm
hint: Triangles $BDE$ and $CFD$ are similar, and you know their perimeters.
insight: The fold keeps lengths, so each corner triangle has a known perimeter.
solution: |
  The angles at $B$ and $C$ and angle $EDF$ are all $60^\circ$, so
  $\angle BED = 120^\circ - \angle BDE = \angle CDF$, and triangles $BDE$ and $CFD$ are similar.
  The side of $ABC$ is {{ s }}. Since $DE = AE$, the first has perimeter
  ${{ s }} + {{ p }} = {{ s + p }}$, and likewise the second has perimeter {{ s + q }}. So the ratio
  of their sides is ${{ k }}$.
  {% if kind == "length" %}
  Then $BE = {{ k }} \cdot CD = {{ be }}$, and $DE = AE = {{ s }} - {{ be }} = {{ answer }}$.
  {% elif kind == "area" %}
  Then $CF = BD \div {{ k }} = {{ cf }}$. The altitude from $F$ to $DC$ is $\frac{\sqrt{3}}{2}CF$,
  so the area is $\frac{\sqrt{3}}{4} \cdot {{ q }} \cdot {{ cf }} = {{ answer }}$.
  {% else %}
  Sides $DE$ and $FD$ correspond, so $\frac{AE}{AF} = \frac{DE}{FD} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: 1 / k if kind == 'crease' else of(1 / k)
    feedback: The ratio of the similar triangles is upside down.
  - answer: p / q if kind == 'crease' else of(p / q)
    feedback: Sides $BD$ and $CD$ do not correspond in the similar triangles.
  - answer: be / cf if kind == 'crease' else be if kind == 'length' else value * k^2
    feedback: >-
      That is {% if kind == "crease" %}the ratio of $BE$ to $CF${% elif kind == "length" %}$BE${%
      else %}the area of triangle $BDE${% endif %}.
  - answer: k^2 if kind == 'crease' else s / 2 if kind == 'length' else 2 * value
    feedback: >-
      {% if kind == "crease" %}That is the ratio of two areas.{% elif kind == "length" %}The crease
      does not pass through the midpoint of $AB$.{% else %}Halve the base times the height.{% endif %}
