format: 1
id: orthocenter-splits-altitude
title: Two pieces of an altitude
topics: [geometry, triangles, circles, three-digit, short]
level: 4.2
minutes: 10

params:
  kind: [area, gap, circle]
  u: range(4, 20, 2)
  d: 2..9
  w: 5..20

require:
  - dm2 > 0 and 3 * dm2 < w^2 and oh2 >= 12 and u != 2 * d and 2 * u >= d and u <= 5 * d

let:
  h: u + d
  half: u / 2
  power: h * d
  dm2: w^2 - power
  drop: abs(d - half)
  oh2: dm2 + drop^2
  oh: sqrt(oh2)
  am2: h^2 + dm2
  am: sqrt(am2)
  value: w * h if kind == 'area' else oh2 if kind == 'gap' else w^2 + half^2
  A: "[-sqrt(dm2), h]"
  B: "[-w, 0]"
  C: "[w, 0]"
  D: "[A[0], 0]"
  H: intersection(A, D, B, [-w + h, w - A[0]])
  N: midpoint(A, C)
  O: intersection([0, 0], [0, 1], N, [N[0] + h, N[1] + w - A[0]])
  fits: H[1] == d and distance(O, H) == oh

figure:
  alt: Acute triangle ABC with altitude AD, which passes through the orthocenter H.
  width: 3.6cm
  draw:
    - {polygon: [A, B, C], labels: [A, B, C]}
    - line: [A, D]
    - {line: [A, "[0, 0]"], when: kind == 'circle'}
    - angle: [A, D, B]
    - {point: D, label: D, side: below}
    - {point: H, label: H, side: left}
    - {point: O, label: O, side: right, when: kind != 'circle'}

ask: |
  Acute triangle $ABC$ has orthocenter $H$ on altitude $AD$, with $AH = {{ u }}$ and $HD = {{ d }}$.
  {% if kind == "area" %}
  Its circumcenter $O$ satisfies $OH = {{ oh }}$. What is the area of the triangle?
  {% elif kind == "gap" %}
  Its circumcenter is $O$, and $BC = {{ 2 * w }}$. What is $OH^2$?
  {% else %}
  The median from $A$ has length ${{ am }}$, and the circumcircle has area $k\pi$. What is $k$?
  {% endif %}
answer: value
check: >-
  0 if not fits else det([A + [1], B + [1], C + [1]]) / 2 if kind == 'area'
  else distance(O, H if kind == 'gap' else A)^2
plausible: given > 0
type: integer
space: 5cm
hint: Find $BD \cdot DC$, and the distance from the circumcenter to $BC$.
insight: The circumcenter is half as far from $BC$ as $H$ is from $A$, and $BD \cdot DC = AD \cdot HD$.
solution: |
  Let $M$ be the midpoint of $BC$. Right triangles $BDH$ and $ADC$ are similar, so
  $BD \cdot DC = AD \cdot HD = {{ power }}$. That is, $BM^2 - DM^2 = {{ power }}$. The circumcenter
  $O$ is the orthocenter of the triangle of midpoints, which is half the size of $ABC$, so
  $OM = \frac{1}{2}AH = {{ half }}$.

  {% if kind == "area" %}
  The heights of $O$ and $H$ above $BC$ differ by {{ drop }}, so
  $DM^2 = {{ oh2 }} - {{ drop }}^2 = {{ dm2 }}$. Then $BM^2 = {{ w * w }}$, and the area is
  $BM \cdot AD = {{ w }} \cdot {{ h }} = {{ answer }}$.
  {% elif kind == "gap" %}
  Here $DM^2 = {{ w }}^2 - {{ power }} = {{ dm2 }}$. The heights of $O$ and $H$ above $BC$ differ by
  {{ drop }}, so $OH^2 = {{ dm2 }} + {{ drop }}^2 = {{ answer }}$.
  {% else %}
  Here $DM^2 = AM^2 - AD^2 = {{ am2 }} - {{ h * h }} = {{ dm2 }}$, so $BM^2 = {{ w * w }}$. Then
  $k = OB^2 = {{ w * w }} + {{ half }}^2 = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: 2 * value if kind == 'area' else dm2 + (u - d)^2 if kind == 'gap' else w^2 + u^2
    feedback: >-
      {% if kind == "area" %}Halve the base times the height.{% else %}The circumcenter's distance
      from $BC$ is only half of $AH$.{% endif %}
  - answer: w * u if kind == 'area' else dm2 if kind == 'gap' else w^2
    feedback: >-
      {% if kind == "area" %}The height of the triangle is all of $AD$.{% elif kind == "gap" %}Segment
      $OH$ is not parallel to $BC$.{% else %}Side $BC$ is not a diameter.{% endif %}
  - answer: w * d if kind == 'area' else oh2 + d^2 if kind == 'gap' else value - d^2
    feedback: >-
      {% if kind == "area" %}That is the area of triangle $HBC$.{% else %}The product $BD \cdot DC$ is
      $AD \cdot HD$, and not $AH \cdot HD$.{% endif %}
