format: 1
id: circles-touching-the-axis
title: Through two points, touching a line
topics: [geometry, circles, coordinates, short]
level: 3.7
minutes: 7

params:
  kind: [contacts, radii, angle]
  x1: 1..3
  y1: 1..6
  run: 2..8
  rise: 2..7

require:
  - run * y1 % rise == 0 and 2 * run >= rise and run <= 2 * rise
  - product([1] + [p for p, k in factorize(power) if k % 2 == 1]) < 40

let:
  x2: x1 + run
  y2: y1 + rise
  x0: x1 - run * y1 / rise
  pa: distance([x0, 0], [x1, y1])
  pb: distance([x0, 0], [x2, y2])
  power: y1 * y2 * (run^2 + rise^2) / rise^2
  reach: sqrt(power)
  radical: not is_integer(reach)
  middle: ((x0 - x1)^2 + power + y1^2) / y1
  value: 2 * reach if kind == 'contacts' else middle if kind == 'radii' else x0 + reach
  # The circle that touches at (t, 0) and passes through (u, v) has this radius.
  radius(t, u, v): ((t - u)^2 + v^2) / (2 * v)
  feet: "[t for t in solve(y2 * ((t - x1)^2 + y1^2) == y1 * ((t - x2)^2 + y2^2), t)]"
  radii: "[radius(t, x1, y1) for t in feet]"

figure:
  alt: Coordinate axes with the points A and B above the x-axis.
  width: 3.2cm
  draw:
    - {axes: [[-2, 12], [-1, 14]], step: 4}
    - {point: "[x1, y1]", label: A, side: above-right}
    - {point: "[x2, y2]", label: B, side: right}

ask: |
  {% if kind == "angle" %}
  Let $A = ({{ x1 }}, {{ y1 }})$ and $B = ({{ x2 }}, {{ y2 }})$. Point $T$ is chosen on the $x$-axis
  so that angle $ATB$ is as large as possible. What is the $x$-coordinate of $T$?
  {% else %}
  Two circles pass through both $A({{ x1 }}, {{ y1 }})$ and $B({{ x2 }}, {{ y2 }})$ and are tangent
  to the $x$-axis. What is the
  {% if kind == "radii" %}
  sum of their radii?
  {% else %}
  distance between the points where they touch it?
  {% endif %}
  {% endif %}
direction: >-
  {% if kind == "radii" %}Express your answer as an integer or a common fraction.{% elif radical
  %}Express your answer in simplest radical form.{% endif %}
answer: value
check: >-
  max(feet) - min(feet) if kind == 'contacts' else sum(radii) if kind == 'radii'
  else argmin(feet, radii)
plausible: kind == 'angle' or given > 0
space: 5cm
hint: Extend line $AB$ to the $x$-axis, and use the power of that point.
insight: From the point where $AB$ meets the axis, both circles have tangents of a known length.
solution: |
  Line $AB$ meets the $x$-axis at $P({{ x0 }}, 0)$. If a circle through $A$ and $B$ touches the axis
  at $T$, then $PT^2 = PA \cdot PB = {{ pa }} \cdot {{ pb }} = {{ power }}$. So there are two such
  circles, which touch the axis ${{ reach }}$ to the left and to the right of $P$.
  {% if kind == "contacts" %}
  These points are ${{ answer }}$ apart.
  {% elif kind == "radii" %}
  A circle of radius $r$ that touches at $(t, 0)$ passes through $A$ when
  $({{ tidy(expr="t - x1") }})^2 + ({{ y1 }} - r)^2 = r^2$, that is,
  ${{ 2 * y1 }}r = ({{ tidy(expr="t - x1") }})^2 + {{ y1 * y1 }}$. The two values of
  ${{ tidy(expr="t - x1") }}$ are ${{ x0 - x1 }} \pm {{ reach }}$, and their squares add up to
  {{ calc(expr="2 * ((x0 - x1)^2 + power)") }}. So the radii add up to ${{ answer }}$.
  {% else %}
  On each side of $P$, every other point of the axis is outside the circle that touches there, and
  sees $AB$ under a smaller angle. Of the two circles the smaller gives the larger angle. It is the
  one on the right, where the axis makes an acute angle with $PA$. So the $x$-coordinate is
  ${{ answer }}$.
  {% endif %}
mistakes:
  - answer: x0 - reach if kind == 'angle' else value / 2
    feedback: >-
      {% if kind == "angle" %}That is the best point on the other side of line $AB$, where the angle
      is smaller.{% elif kind == "radii" %}That is the average of the radii.{% else %}The circles
      touch on opposite sides of line $AB$, each that far from it along the axis.{% endif %}
  - answer: x0 + (pa + pb) / 2 if kind == 'angle' else 2 * value if kind == 'radii' else pa + pb
    feedback: >-
      {% if kind == "radii" %}That is the sum of the diameters.{% else %}The tangent is the geometric
      mean of the two distances along the secant, and not their average.{% endif %}
  - answer: >-
      (x1 + x2) / 2 if kind == 'angle' else y1 + y2 if kind == 'radii' else 2 * sqrt(y1 * y2)
    feedback: >-
      {% if kind == "angle" %}The best point is below the midpoint only if $AB$ is level.{% else
      %}That would be right if $AB$ were vertical.{% endif %}
