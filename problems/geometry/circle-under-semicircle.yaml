format: 1
id: circle-under-semicircle
title: A circle under an arch
topics: [geometry, circles, short]
level: 3.3
minutes: 6

params:
  kind: [foot, one, both]
  p: 2..18
  q: 2..18

require:
  - p != q and 2 * p <= 5 * q and 2 * q <= 5 * p
  - denominator(r) < 100 and (kind == 'foot' or p % 2 == 0 and q % 2 == 0)

cases:
  foot: kind == 'foot'
  one: kind == 'one'
  both: kind == 'both'

let:
  a: p / 2
  b: q / 2
  big: a + b
  off: abs(a - b)
  r: >-
    p * q / (p + q) if kind == 'foot' else 4 * a * b * big / (big + a)^2 if kind == 'one'
    else a * b * big / (a^2 + a * b + b^2)
  x: >-
    p if kind == 'foot' else 4 * a * big / (big + a) if kind == 'one'
    else r * (big + a) / b
  y: 2 * r if kind == 'both' else r
  # Inversion at A turns the semicircles on AB and AC into vertical lines.
  image: (1 / p - 1 / (p + q)) / 2
  back(k): image / ((1 / p - image)^2 + (k * image)^2 - image^2)
  # The circles touch on the line from the bottom of the full circle through C.
  reach2: big^2 + off^2

figure:
  alt: A semicircle on diameter AB, with C on AB, and a shaded circle inside that touches the arc.
  width: 4.4cm
  draw:
    - {circle: "[x, y]", radius: r, style: shaded}
    - {arc: "[big, 0]", radius: big, from: 0, to: 180}
    - {arc: "[a, 0]", radius: a, from: 0, to: 180, when: kind != 'foot'}
    - {arc: "[p + b, 0]", radius: b, from: 0, to: 180, when: kind == 'both'}
    - line: ["[0, 0]", "[p + q, 0]"]
    - {point: "[0, 0]", label: A, side: below}
    - {point: "[p, 0]", label: C, side: below}
    - {point: "[p + q, 0]", label: B, side: below}

ask: |
  Point $C$ is on segment $AB$, with $AC = {{ p }}$ and $CB = {{ q }}$.
  {% if kind == "foot" %}
  A circle inside the semicircle with diameter $AB$ is tangent to its arc, and is tangent to $AB$ at
  $C$.
  {% elif kind == "one" %}
  Semicircles with diameters $AB$ and $AC$ lie on the same side of $AB$. A circle between them is
  tangent to both arcs and to segment $CB$.
  {% else %}
  Semicircles with diameters $AB$, $AC$ and $CB$ lie on the same side of $AB$. A circle between them
  is tangent to all three arcs.
  {% endif %}
  What is its radius?
direction: Express your answer as an integer or a common fraction.
answer: r
check: big * p * q / (p * q + reach2) if kind == 'foot' else back(1 if kind == 'one' else 2)
plausible: 0 < given < big
space: 5cm
hint: Join the centers. For tangent circles, the distance is the sum or the difference of the radii.
insight: Each tangency gives a distance between centers, and the squares of the radius cancel.
solution: |
  Let the circle have center $P$ and radius $r$. The center $O$ of the semicircle on $AB$ is
  ${{ big }} - r$ from $P$.
  {% if kind == "foot" %}
  Triangle $OCP$ has a right angle at $C$, with $OC = {{ off }}$ and $CP = r$. So
  $\left({{ big }} - r\right)^2 = r^2 + {{ off }}^2$, which gives ${{ p + q }}r = {{ p * q }}$.
  {% else %}
  The midpoint of $AC$ is ${{ a }} + r$ from $P$. Put $A$ at the origin, $B$ on the positive
  $x$-axis and $P$ at $(x, y)$. Then
  $$(x - {{ big }})^2 + y^2 = ({{ big }} - r)^2, \qquad (x - {{ a }})^2 + y^2 = ({{ a }} + r)^2.$$
  Subtracting gives ${% if b != 1 %}{{ b }}{% endif %}x = {{ big + a }}r$.
  {% if kind == "one" %}
  The circle touches $AB$, so $y = r$, and the second equation becomes
  $x^2 - {{ p }}x = {{ p }}r$. Substituting for $r$ and dividing by $x$ gives $x = {{ x }}$.
  {% else %}
  The third arc gives $(x - {{ p + b }})^2 + y^2 = ({{ b }} + r)^2$, and subtracting the second
  equation from this leaves ${{ big }}x {% if a > b %}-{% else %}+{% endif %}
  {% if off != 1 %}{{ off }}{% endif %}r = {{ p * big }}$. Together these give
  $x = {{ x }}$.
  {% endif %}
  {% endif %}
  So $r = {{ answer }}$.
mistakes:
  - answer: 2 * r
    feedback: That is the circle's diameter.
  - answer: r / 2
    feedback: Check which of your lengths are radii and which are diameters.
  - answer: (big - off) / 2 if kind == 'foot' else b if kind == 'one' else big / 3
    feedback: >-
      {% if kind == "foot" %}The circles do not touch on $AB$, so their centers are not both on
      it.{% elif kind == "one" %}The circle on diameter $CB$ crosses $AB$.{% else %}That holds only
      when $C$ is the midpoint of $AB$.{% endif %}
  - answer: sqrt(p * q) / 2 if kind == 'foot' else a * b / big
    feedback: >-
      {% if kind == "foot" %}The circle does not touch the arc directly above $C$.{% else %}That
      circle would touch the perpendicular to $AB$ at $C$.{% endif %}
