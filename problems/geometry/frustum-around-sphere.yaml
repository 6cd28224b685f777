format: 1
id: frustum-around-sphere
title: A sphere in a bucket
topics: [geometry, solid-geometry, short]
level: 3.3
minutes: 6

params:
  kind: [ring, volume, surface]
  x: 2..9
  y: 5..22

require:
  - 3 * x <= 2 * y <= 8 * x if kind == 'ring' else 2 * x < y <= 3 * x

let:
  # The given measures are the two radii, or else the sphere's radius and the slant height.
  a: x if kind == 'ring' else (y - sqrt(y^2 - 4 * x^2)) / 2
  b: y if kind == 'ring' else (y + sqrt(y^2 - 4 * x^2)) / 2
  r: sqrt(x * y) if kind == 'ring' else x
  slant: x + y
  r2: x^2
  both: y^2 - 2 * x^2
  value: >-
    2 * x * y / slant if kind == 'ring' else 2 * pi * x * (y^2 - x^2) / 3 if kind == 'volume'
    else 2 * pi * (y^2 - x^2)
  # The point of the slant side nearest to the center, and the height of the completed cone.
  nearest: b + (a - b) * (b * (b - a) + 2 * r^2) / ((b - a)^2 + 4 * r^2)
  tall: 2 * r * b / (b - a)
  side: sqrt((b - a)^2 + 4 * r^2)
  top: round(a, 2)
  bottom: round(b, 2)
  rim(w, h, t): "[w * polar(1, t)[0], h + w * polar(1, t)[1] / 7]"
  up: round(r, 2)

figure:
  alt: A truncated cone with a sphere inside it that touches both bases and the curved side.
  width: 3.6cm
  draw:
    - {circle: "[0, 0]", radius: up, style: shaded}
    - line: "[rim(top, up, t) for t in range(0, 360, 20)]"
    - line: "[rim(bottom, -up, t) for t in range(180, 360, 20)]"
    - {line: "[rim(bottom, -up, t) for t in range(0, 180, 20)]", style: dashed}
    - line: ["[top, up]", "[bottom, -up]"]
    - line: ["[-top, up]", "[-bottom, -up]"]

ask: |
  {% if kind == "ring" %}
  A truncated right circular cone has bases of radii {{ x }} and {{ y }}. A sphere inside it touches
  both bases, and touches the curved side along a circle. What is the radius of that circle?
  {% else %}
  A sphere of radius {{ x }} is tangent to both bases and, all the way around, to the side of a
  truncated right circular cone with slant height {{ y }}. What is the truncated cone's
  {% if kind == "volume" %}volume{% else %}total surface area, bases included{% endif %}?
  {% endif %}
direction: >-
  Express your answer {% if kind == "ring" %}as an integer or a common fraction{% else %}in terms of
  $\pi${% endif %}.
answer: value
check: >-
  nearest if kind == 'ring' else pi * (b^2 * tall - a^2 * (tall - 2 * r)) / 3 if kind == 'volume'
  else pi * (a^2 + b^2 + (a + b) * side)
plausible: x < given < y if kind == 'ring' else given > 0
space: 4cm
hint: Cut through the axis, and use equal tangents in the trapezoid that you see.
insight: The point of contact splits a slant side into pieces equal to the two radii.
solution: |
  A cut through the axis shows a trapezoid around a circle. Tangents from a point are equal, so the
  point of contact splits a slant side into two pieces, equal to the radii of the bases.
  {% if kind == "ring" %}
  It is thus {{ x }} from the small base along a side of length {{ slant }}. The distance from the
  axis grows steadily from {{ x }} to {{ y }} along this side, so at the point of contact it is
  $${{ x }} + \frac{ {{ x }} }{ {{ slant }} }({{ y }} - {{ x }}) = {{ answer }}.$$
  {% else %}
  Call these $a$ and $b$, so that $a + b = {{ y }}$. The height is ${{ 2 * x }}$, and
  $(a + b)^2 - (a - b)^2 = {{ 2 * x }}^2$ gives $ab = {{ r2 }}$. Then
  $a^2 + b^2 = {{ y }}^2 - 2 \cdot {{ r2 }} = {{ both }}$.
  {% if kind == "volume" %}
  The volume is
  $$\frac{\pi h}{3}(a^2 + ab + b^2) = \frac{ {{ 2 * x }}\pi }{3}({{ both }} + {{ r2 }})
  = {{ answer }}.$$
  {% else %}
  The bases have a total area of ${{ both }}\pi$, and the curved side has area
  $\pi(a + b) \cdot {{ y }} = {{ y * y }}\pi$. The sum is ${{ answer }}$.
  {% endif %}
  {% endif %}
mistakes:
  - answer: slant / 2 if kind == 'ring' else pi * x * y^2 / 2 if kind == 'volume' else pi * y^2
    feedback: >-
      {% if kind == "ring" %}The circle of contact is not halfway between the bases.{% elif kind ==
      "volume" %}The volume is not that of a cylinder with the average radius.{% else %}That is the
      curved side alone. Add the bases.{% endif %}
  - answer: r if kind == 'ring' else 2 * pi * x * y^2 / 3 if kind == 'volume' else 2 * pi * y^2
    feedback: >-
      {% if kind == "ring" %}That is the sphere's radius. The circle of contact is not a great
      circle.{% else %}The square of the sum of the radii includes twice their product.{% endif %}
  - answer: (x^2 + y^2) / slant if kind == 'ring' else value / 2
    feedback: >-
      {% if kind == "ring" %}The shorter piece of the slant side is next to the smaller base.{% elif
      kind == "volume" %}The height is the sphere's diameter.{% else %}The curved side and both
      bases count in full.{% endif %}
