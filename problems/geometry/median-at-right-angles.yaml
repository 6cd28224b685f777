format: 1
id: median-at-right-angles
title: A median crossed squarely
topics: [geometry, triangles, medians, short]
level: 3.2
minutes: 6

params:
  kind: [medians, area, side]
  u: 4..22
  v: 4..24

require:
  - 3 * u <= 5 * v and 3 * v <= 5 * u and u != v
  - (u^2 + v^2) % 5 == 0 if kind == 'medians' else u % 2 == 0 and v % 4 == 0

cases:
  medians: kind == 'medians'
  area: kind == 'area'
  side: kind == 'side'

let:
  value: >-
    sqrt((u^2 + v^2) / 5) if kind == 'medians' else 3 * u * v / 4 if kind == 'area'
    else 3 * sqrt(u^2 / 4 + v^2 / 16)
  half: u / 2
  quarter: v / 4
  ae: sqrt(half^2 + quarter^2)
  both: (u^2 + v^2) / 4
  # The two segments lie on the axes, and cross at the origin.
  A: "[0, 2 * sqrt((4 * v^2 - u^2) / 60) if kind == 'medians' else u / 2]"
  B: "[-2 * sqrt((4 * u^2 - v^2) / 60) if kind == 'medians' else -3 * v / 4, 0]"
  D: "[0, -A[1] / 2 if kind == 'medians' else -u / 2]"
  C: "[2 * D[0] - B[0], 2 * D[1] - B[1]]"
  E: intersection(A, C, B, [0, 0])
  fits: >-
    distance(B, C) == u and distance(A, C) == v if kind == 'medians'
    else distance(B, E) == v and distance(B, A) == distance(B, D)
  level(U): >-
    [round((U[0] * (D[0] - B[0]) + U[1] * D[1]) / 10, 2),
    round((U[1] * (D[0] - B[0]) - U[0] * D[1]) / 10, 2)]

figure:
  alt: Triangle ABC, in which segments AD and BE cross at right angles.
  width: 4.2cm
  draw:
    - {polygon: [level(A), level(B), level(C)], labels: [A, B, C]}
    - line: [level(A), level(D)]
    - line: [level(B), level(E)]
    - angle: [level(A), "[0, 0]", level(B)]
    - {point: level(D), label: D, side: below}
    - {point: level(E), label: E, side: above-right}

ask: |
  {% if kind == "medians" %}
  In triangle $ABC$, medians $AD$ and $BE$ are perpendicular, $BC = {{ u }}$ and $AC = {{ v }}$.
  What is the length of $AB$?
  {% else %}
  In triangle $ABC$, median $AD$ is perpendicular to angle bisector $BE$, where $E$ is on $AC$. If
  $AD = {{ u }}$ and $BE = {{ v }}$, what is the
  {% if kind == "area" %}area of triangle $ABC${% else %}length of $AC${% endif %}?
  {% endif %}
direction: "{% if kind != 'area' %}Express your answer in simplest radical form.{% endif %}"
answer: value
check: >-
  0 if not fits else distance(A, B) if kind == 'medians' else distance(A, C) if kind == 'side'
  else abs(det([A + [1], B + [1], C + [1]])) / 2
plausible: abs(u - v) < given < u + v if kind == 'medians' else given > 0
space: 4cm
hint: In what ratio does each of the two segments cut the other?
insight: Known ratios along two perpendicular segments turn the triangle into right triangles.
solution: |
  Let $AD$ and $BE$ cross at $G$.
  {% if kind == "medians" %}
  The centroid cuts each median in the ratio $2 : 1$, so write $AG = 2x$, $GD = x$, $BG = 2y$ and
  $GE = y$. Right triangles $BGD$ and $AGE$ give
  $x^2 + 4y^2 = {{ half }}^2$ and $4x^2 + y^2 = {{ calc(expr="v / 2") }}^2$. Adding,
  $5(x^2 + y^2) = {{ both }}$. So $AB^2 = 4(x^2 + y^2) = {{ calc(expr="value^2") }}$ and
  $AB = {{ answer }}$.
  {% else %}
  In triangle $ABD$, $BG$ is both a bisector and an altitude, so $BA = BD$ and
  $AG = GD = {{ half }}$. Then $BC = 2 \cdot BA$, and the angle bisector theorem gives
  $AC = 3 \cdot AE$.
  {% if kind == "area" %}
  Triangle $ABE$ has area $\frac{1}{2} \cdot {{ v }} \cdot {{ half }} = {{ calc(expr="value / 3") }}$,
  and triangle $ABC$ has three times as much, {{ answer }}.
  {% else %}
  If $M$ is the midpoint of $EC$, then $DM$ is parallel to $BE$ and half as long. Since $G$ is the
  midpoint of $AD$, $GE$ is half of $DM$. So $GE = {{ quarter }}$ and $AE = \sqrt{ {{ half }}^2 + {{ quarter }}^2 } = {{ ae }}$.
  Thus $AC = {{ answer }}$.
  {% endif %}
  {% endif %}
mistakes:
  - answer: value / 2 if kind == 'medians' else value / 3
    feedback: >-
      That is only {% if kind == "medians" %}$DE${% elif kind == "area" %}triangle $ABE${% else
      %}$AE${% endif %}.
  - answer: sqrt(both) if kind == 'medians' else 2 * value / 3
    feedback: >-
      {% if kind == "medians" %}The right angle is where the medians cross, and not at $C$.{% else
      %}A bisector need not end at a midpoint. Here $EC$ is twice $AE$.{% endif %}
  - answer: >-
      sqrt(2 * (u^2 + v^2) / 5) if kind == 'medians' else u * v if kind == 'area'
      else 3 * sqrt(u^2 + v^2) / 2
    feedback: The two segments do not bisect each other. Find the ratio along each of them.
