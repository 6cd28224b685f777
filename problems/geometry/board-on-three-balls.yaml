format: 1
id: board-on-three-balls
title: A board on three balls
topics: [geometry, solid-geometry, three-digit, coded]
level: 4.7
minutes: 16

params:
  kind: [height, hinge]
  a: 2..10
  b: 3..14
  c: 4..16

require:
  - a < b < c and 2 * c >= 3 * a and ratio2 > 0.6
  - n > 1 and m + n < (1000 if kind == 'height' else 30000)

cases:
  height: kind == 'height'
  hinge: kind == 'hinge'

let:
  upper: a * b * c * (a + b + c)
  lower: 2 * upper - (a * b)^2 - (b * c)^2 - (c * a)^2
  ratio2: lower / upper
  of(r, t): 2 * r * t if kind == 'height' else r^2 * t / (1 - t)
  value: of(c, ratio2)
  m: numerator(value)
  n: denominator(value)
  coded(v): (numerator(v) + denominator(v)) % 1000
  # The largest ball touches the floor at the origin, and the others at (bx, 0) and (ax, ay).
  bx: sqrt((b + c)^2 - (c - b)^2)
  ax: (4 * a * c + bx^2 - 4 * a * b) / (2 * bx)
  ay: sqrt(4 * a * c - ax^2)
  normal: cross([bx, 0, b - c], [ax, ay, a - c])
  mirrored: 2 * c * normal[2]^2 / dot(normal, normal)
  # The lines through two centers meet the floor at these points.
  U: "[bx * c / (c - b), 0]"
  W: "[ax * c / (c - a), ay * c / (c - a)]"
  wide: round(bx, 2)
  front: "[round(ax, 2), -0.34 * round(ay, 2)]"

figure:
  alt: Three balls of different sizes that rest on a floor and touch one another.
  width: 4.2cm
  draw:
    - polygon:
        - "[-1.6 * c, front[1] - a / 2]"
        - "[wide + 1.1 * b, front[1] - a / 2]"
        - "[wide + 1.1 * b + 0.6 * c, c / 2]"
        - "[-c, c / 2]"
      style: shaded
    - {circle: "[0, 0.94 * c]", radius: c, style: white}
    - {circle: "[wide, 0.94 * b]", radius: b, style: white}
    - {circle: "[front[0], front[1] + 0.94 * a]", radius: a, style: white}

ask: |
  Three balls with radii {{ a }}, {{ b }} and {{ c }} rest on a level floor, and each touches the
  other two. A flat board is laid on top of them, so that it is tangent to all three.
  {% if kind == "height" %}
  The point where the board touches the largest ball is at height $\frac{m}{n}$ above the floor,
  {% else %}
  The plane of the board meets the floor in a line $\ell$. The square of the distance from $\ell$ to
  the point where the largest ball touches the floor is $\frac{m}{n}$,
  {% endif %}
  where $m$ and $n$ are relatively prime positive integers.
  {% if kind == "height" %}
  What is $m + n$?
  {% else %}
  What is the remainder when $m + n$ is divided by 1000?
  {% endif %}
answer: (m + n) % 1000
check: coded(mirrored if kind == 'height' else (U[0] * W[1])^2 / ((U[0] - W[0])^2 + W[1]^2))
type: integer
space: 6cm
hint: The board and the floor are mirror images. Compare the triangle of centers with its shadow.
insight: The plane of the centers bisects the angle, and a ratio of areas gives its tilt.
solution: |
  The balls are symmetric about the plane of their centers, so the board is the mirror image of the
  floor in that plane, and the three planes share a line $\ell$. Let $O$ be the center of the
  largest ball, $F$ its lowest point and $L$ the point of $\ell$ nearest to $F$. Projection onto the
  floor multiplies areas in the plane of the centers by $k = LF/LO$.

  The triangle of centers has sides {{ a + b }}, {{ a + c }} and {{ b + c }}, so by Heron's formula
  its squared area is {{ upper }}. Touching balls of radii $r$ and $s$ meet the floor $2\sqrt{rs}$
  apart, so the shadow has squared sides {{ 4 * a * b }}, {{ 4 * a * c }} and {{ 4 * b * c }}, and
  its squared area is {{ lower }}. Hence $k^2 = {{ ratio2 }}$.

  {% if kind == "height" %}
  The board touches the ball at the mirror image $T$ of $F$ in $LO$. By similar triangles $F$ is
  $k \cdot OF$ from $LO$, so $FT = 2k \cdot OF$. As $FT$ is perpendicular to $LO$, it rises by $k$
  times its length. So $T$ is at height $2k^2 \cdot {{ c }} = {{ value }}$,
  {% else %}
  In right triangle $LFO$, $LO^2 = LF^2 + {{ c }}^2$. So
  $LF^2 = {{ c }}^2 \cdot \frac{k^2}{1 - k^2} = {{ value }}$,
  {% endif %}
  and $m + n = {{ m + n }}$.{% if kind == "hinge" %} The remainder is {{ answer }}.{% endif %}
mistakes:
  - answer: coded(of(a, ratio2))
    feedback: That is for the smallest ball.
  - answer: coded(of(c, 4 * a * c / (a + c)^2))
    feedback: The line through two centers need not run straight up the slope. Use all three balls.
  - answer: coded(c * (2 * ratio2 - 1) if kind == 'height' else value + c^2)
    feedback: That measures to the center of the ball, and not to the floor.
