format: 1
id: sphere-perpendicular-slices
title: Slices at right angles
topics: [geometry, solid-geometry, short]
level: 3.4
minutes: 6

params:
  kind: [radius, chord, third]
  a: 4..10
  b: 5..12
  z: 2..14

require:
  - a < b
  - z < a and 3 * z >= a if kind == 'radius' else b < z and a^2 + b^2 - z^2 >= 5
  - kind != 'third' or u2 + v2 < (z - 1)^2

cases:
  radius: kind == 'radius'
  chord: kind == 'chord'
  third: kind == 'third'

let:
  # z is half the common chord, or else the sphere's radius.
  big2: a^2 + b^2 - z^2 if kind == 'radius' else z^2
  u2: big2 - a^2
  v2: big2 - b^2
  half2: big2 - u2 - v2
  far: z - 1
  w2: far^2 - u2 - v2
  value: sqrt(big2) if kind == 'radius' else 2 * sqrt(half2) if kind == 'chord' else pi * (z^2 - w2)
  radical: not is_integer(value)
  # A point on both circles, with the two planes as z = 0 and x = 0.
  shared: "[0, z if kind == 'radius' else sqrt(a^2 - v2), 0]"
  center: "[sqrt(a^2 - shared[1]^2), 0, sqrt(b^2 - shared[1]^2)]"
  # The third plane crosses the y-axis at the common point. A diameter of its circle ends at these x.
  crossing: max(y for y in solve(center[0]^2 + y^2 + center[2]^2 == far^2, y))
  cut: "[x for x in solve(x^2 + crossing^2 == center[0]^2 + shared[1]^2 + center[2]^2, x)]"
  big: round(sqrt(big2), 2)
  u: round(sqrt(u2), 2)
  v: round(sqrt(v2), 2)
  w: round(sqrt(w2), 2)
  view(p, q, h): "[0.91 * p - 0.41 * q, 0.94 * h - 0.14 * p - 0.31 * q]"
  turn: "[polar(1, t) for t in range(0, 360, 15)]"

figure:
  alt: A sphere with circles on it that lie in perpendicular planes.
  width: 3.2cm
  draw:
    - {circle: "[0, 0]", radius: big}
    - line: "[view(a * p, a * q, u) for p, q in turn]"
    - line: "[view(v, b * p, b * q) for p, q in turn]"
    - line: "[view(round(sqrt(z^2 - w2), 2) * p, w, round(sqrt(z^2 - w2), 2) * q) for p, q in turn]"
      when: kind == 'third'
    - line: "[view(v, k * round(sqrt(half2), 2), u) for k in [-1, 1]]"
      style: dashed
      when: kind != 'third'

ask: |
  {% if kind == "radius" %}
  Two perpendicular planes cut a sphere in circles of radii {{ a }} and {{ b }}. The circles meet at
  two points that are {{ 2 * z }} units apart. What is the radius of the sphere?
  {% elif kind == "chord" %}
  Two perpendicular planes cut a sphere of radius {{ z }} in circles of radii {{ a }} and {{ b }}.
  What is the distance between the two points where these circles meet?
  {% else %}
  Three mutually perpendicular planes meet at a point {{ far }} units from the center of a sphere of
  radius {{ z }}. They cut the sphere in three circles, two of which have radii {{ a }} and {{ b }}.
  What is the area of the third?
  {% endif %}
direction: >-
  {% if kind == "third" %}Express your answer in terms of $\pi$.{% elif radical %}Express your
  answer in simplest radical form.{% endif %}
answer: value
check: >-
  norm([center[0], shared[1], center[2]]) if kind == 'radius' else 2 * shared[1] if kind == 'chord'
  else pi * (max(cut) - min(cut))^2 / 4
plausible: given > b if kind == 'radius' else 0 < given < (2 * a if kind == 'chord' else pi * z^2)
space: 4cm
hint: How far is the center of the sphere from each plane?
insight: The distances from the center to perpendicular planes are the sides of a rectangle or a box.
solution: |
  A plane at distance $d$ from the center $O$ of a sphere of radius $R$ cuts a circle of radius
  $\sqrt{R^2 - d^2}$.
  {% if kind == "third" %}
  So the squared distances from $O$ to the first two planes are {{ u2 }} and {{ v2 }}. The three
  distances are the edges of a box whose diagonal is {{ far }}, so the third squared distance is
  ${{ far }}^2 - {{ u2 }} - {{ v2 }} = {{ w2 }}$. The third circle has area
  $\pi({{ z }}^2 - {{ w2 }}) = {{ answer }}$.
  {% else %}
  The point $O$, the centers of the two circles and the midpoint $M$ of their common chord form a
  rectangle, so $OM^2 = (R^2 - {{ a }}^2) + (R^2 - {{ b }}^2)$. If the chord has length $2h$, then
  also $OM^2 = R^2 - h^2$. Hence $R^2 + h^2 = {{ a * a + b * b }}$.
  {% if kind == "radius" %}
  With $h = {{ z }}$ this gives $R^2 = {{ big2 }}$, so $R = {{ answer }}$.
  {% else %}
  With $R = {{ z }}$ this gives $h^2 = {{ half2 }}$, so $2h = {{ answer }}$.
  {% endif %}
  {% endif %}
mistakes:
  - answer: sqrt(a^2 + b^2) if kind == 'radius' else value / 2 if kind == 'chord' else pi * w2
    feedback: >-
      {% if kind == "radius" %}That would hold if the circles only touched.{% elif kind == "chord"
      %}That is half of the chord.{% else %}That uses the plane's distance from the center as the
      radius.{% endif %}
  - answer: >-
      sqrt(half2 + u2 + v2 + 2 * z^2) if kind == 'radius' else 2 * sqrt(u2 + v2) if kind == 'chord'
      else pi * (z^2 - far^2)
    feedback: >-
      {% if kind == "radius" %}Half of the chord is a leg in each circle, so subtract its
      square.{% elif kind == "chord" %}That is twice the chord's distance from the center.{% else
      %}The third plane is nearer to the center than the common point is.{% endif %}
  - answer: >-
      sqrt(big2 - z^2) if kind == 'radius' else 2 * sqrt(a^2 + v2) if kind == 'chord'
      else pi * (u2 + v2)
    feedback: >-
      {% if kind == "radius" %}That is the distance from the center to the chord.{% elif kind ==
      "chord" %}In each circle the radius is the hypotenuse.{% else %}The common point is inside the
      sphere, and not on it.{% endif %}
