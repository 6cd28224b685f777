format: 1
id: three-semicircles-region
title: Three semicircles
topics: [geometry, circles, area, short]
level: 1.6
minutes: 2

params:
  kind: 0..2
  a: 2..10
  b: 2..10
cases: {knife: kind == 0, wave: kind == 1, border: kind == 2}
let:
  r: a + b
  A: "[0, 0]"
  C: "[2 * a, 0]"
  B: "[2 * r, 0]"
  half(P, Q): pi * distance(P, Q)^2 / 8
require:
  - a != b and 3 * min(a, b) >= max(a, b)

figure:
  alt: |
    C lies on AB. The shaded region is bounded by semicircles on AB and AC above the line, and one
    on CB {% if kind != 1 %}above{% else %}below{% endif %} it.
  width: 5cm
  draw:
    - {sector: "[r, 0]", radius: r, from: 0, to: 180, style: shaded}
    - {sector: "[a, 0]", radius: a, from: 0, to: 180, style: white}
    - {sector: "[r + a, 0]", radius: b, from: 0, to: 180, style: white, when: kind != 1}
    - {sector: "[r + a, 0]", radius: b, from: 180, to: 360, style: shaded, when: kind == 1}
    - {point: A, label: A, side: below-left}
    - {point: C, label: C, side: below-left}
    - {point: B, label: B, side: below-right}

ask: |
  Point $C$ lies on segment $AB$, with $AC = {{ calc(expr="2 * a") }}$ cm and
  $CB = {{ calc(expr="2 * b") }}$ cm. Semicircles with diameters $AB$, $AC$ and $CB$ bound the
  shaded region.
  {% if kind != 2 %}
  How many square centimeters is its area?
  {% else %}
  How many centimeters is its perimeter?
  {% endif %}
direction: Express your answer in terms of $\pi$.
answer: pi * (a * b if kind == 0 else b * r if kind == 1 else 2 * r)
check: >-
  half(A, B) - half(A, C) - half(C, B) if kind == 0 else half(A, B) - half(A, C) + half(C, B)
  if kind == 1 else sum(pi * distance(P, Q) / 2 for P, Q in [[A, B], [A, C], [C, B]])
plausible: given > 0
space: 2cm
hint: Find the radius of each semicircle.
insight: |
  The region is built from three half circles, and the large radius is the sum of the small ones.
solution: |
  The radii are {{ r }}, {{ a }} and {{ b }}.
  {% if kind == 0 %}
  The region is the large half disk without the two small ones, so its area is
  $\frac{\pi}{2}({{ calc(expr="r^2") }} - {{ calc(expr="a^2") }} - {{ calc(expr="b^2") }}) =
  {{ answer }}$.
  {% elif kind == 1 %}
  From the large half disk, remove the one on $AC$ and add the one on $CB$. The area is
  $\frac{\pi}{2}({{ calc(expr="r^2") }} - {{ calc(expr="a^2") }} + {{ calc(expr="b^2") }}) =
  {{ answer }}$.
  {% else %}
  A semicircular arc is $\pi$ times its radius, so the perimeter is
  $\pi({{ r }} + {{ a }} + {{ b }}) = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: 2 * pi * (a * b if kind == 0 else b * r if kind == 1 else 2 * r)
    feedback: That uses whole circles.
  - answer: pi * (4 * a * b if kind == 0 else 4 * b * r if kind == 1 else r)
    feedback: |
      {% if kind != 2 %}
      That uses the diameters as radii.
      {% else %}
      That is only the large arc.
      {% endif %}
  - answer: pi * ((a^2 + b^2) / 2 if kind == 0 else a * b if kind == 1 else r + max(a, b))
    feedback: |
      {% if kind == 0 %}
      That is the area of the two small half disks.
      {% elif kind == 1 %}
      The half disk on $CB$ is added, not removed.
      {% else %}
      Both small arcs are part of the boundary.
      {% endif %}
