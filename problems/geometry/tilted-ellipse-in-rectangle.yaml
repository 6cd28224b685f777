format: 1
id: tilted-ellipse-in-rectangle
title: A tilted ellipse in a rectangle
topics: [geometry, conics, precalculus, three-digit, short]
level: 4.4
minutes: 14

params:
  kind: 1..3
  sides: >-
    [[W, H, u] for W in [10, 13, 15, 17, 20, 25, 26] for H in range(8, 24, 4) for u in 2..W - 2
    if isqrt(u * (W - u))^2 == u * (W - u)] if kind == 1
    else [[W, H, u] for W in 6..28 for H in W // 2..W for u in W // 6 + 1..(W - 1) // 2
    if isqrt((W^2 + H^2)^2 - 16 * H^2 * u * (W - u))^2 == (W^2 + H^2)^2 - 16 * H^2 * u * (W - u)]

let:
  W: sides[0]
  H: sides[1]
  u: sides[2]
  v: W - u
  half: H / 2
  p: (u - v) / 2
  q2: u * v
  q: sqrt(q2)
  squares: W^2 + H^2
  ab: half * q
  focal2: sqrt(squares^2 - 64 * half^2 * q2)
  major2: (squares + focal2) / 2
  product2: 16 * half^2 * q2
  value: "[ab, focal2, major2][kind - 1]"
  # The conic K[0] x^2 + K[1] xy + K[2] y^2 = 1 touches AB at T, and it touches BC where the
  # parallel through T to the diagonal AC meets it.
  y: -half + v * H / W
  K: inverse(matrix([[p^2, -p * half, half^2], [2 * p, -half, 0], [W^2 / 4, W * y / 2, y^2]])) * vector([1, 0, 1])
  k0: dot(K, vector([1, 0, 0]))
  k1: dot(K, vector([0, 1, 0]))
  k2: dot(K, vector([0, 0, 1]))
  delta: k0 * k2 - k1^2 / 4
  gap: sqrt((k0 - k2)^2 + k1^2)
  wide: round(q, 4)

require:
  - abs(u - v) > 2 and (W != H or W % 5 == 0) and 2 * H >= W and H <= 3 * W / 2
  - is_integer(value) and 12 <= value <= 999

cases:
  area: kind == 1
  foci: kind == 2
  axis: kind == 3

statement: |
  Rectangle $ABCD$ has $AB = {{ W }}$ and $BC = {{ H }}$. An ellipse is tangent to all four sides,
  and it touches $AB$ at the point $T$ with $AT = {{ u }}$.

figure:
  alt: A tilted ellipse inside rectangle ABCD, touching each side. It touches AB at T.
  draw:
    - {polygon: "[[-W / 2, -half], [W / 2, -half], [W / 2, half], [-W / 2, half]]", labels: [A, B, C, D]}
    - line: "[[p * U[0] + wide * U[1], -half * U[0]] for U in [polar(1, t) for t in range(0, 360, 6)]]"
    - {point: "[p, -half]", label: T, side: below}

ask: |
  {% if kind == 1 %}
  The area of the ellipse is $k\pi$. What is $k$?
  {% elif kind == 2 %}
  What is the square of the distance between the foci?
  {% else %}
  What is the square of the length of the major axis?
  {% endif %}
answer: value
check: 1 / sqrt(delta) if kind == 1 else 4 * gap / delta if kind == 2 else 2 * (k0 + k2 + gap) / delta
plausible: 0 < given < (W * H / 3 if kind == 1 else squares)
type: integer
space: 7cm
hint: Shear the picture parallel to $AB$ until $T$ is straight below the center.
insight: A shear gives the product of the semi-axes, and the rectangle's diagonal fixes the sum of their squares.
solution: |
  Put the center at the origin, with $AB$ horizontal, so that $T = \left({{ p }}, -{{ half }}\right)$. A
  horizontal shear that moves $T$ to the $y$-axis makes the ellipse upright, with semi-axes $q$ and
  ${{ half }}$, say. Shearing back, the ellipse consists of the points
  $$\left(q\sin t + {{ p }}\cos t,\ -{{ half }}\cos t\right).$$
  The greatest $x$ is half of $AB$, so $q^2 + {{ p }}^2 = \frac{ {{ W }}^2}{4}$ and $q^2 = {{ q2 }}$.
  A shear keeps areas, so the true semi-axes $a$ and $b$ have $ab = {{ half }} \cdot {{ q }} = {{ ab }}$.
  {% if kind == 1 %}
  The area is $\pi ab$, so $k = {{ answer }}$.
  {% else %}

  The squared distance from the center is a constant plus one wave in $2t$. Its extremes are $a^2$
  and $b^2$, so $a^2 + b^2$ is twice its mean, which gives
  $4a^2 + 4b^2 = {{ W }}^2 + {{ H }}^2 = {{ squares }}$. Also $4a^2 \cdot 4b^2 = {{ product2 }}$. Hence
  $$4a^2 - 4b^2 = \sqrt{ {{ squares }}^2 - 4 \cdot {{ product2 }} } = {{ focal2 }}.$$
  {% if kind == 2 %}
  This is the square of the distance between the foci.
  {% else %}
  The square of the major axis is $4a^2 = \frac{ {{ squares }} + {{ focal2 }} }{2} = {{ answer }}$.
  {% endif %}
  {% endif %}
mistakes:
  - answer: "[W * H // 4, W^2 - H^2, W^2][kind - 1]"
    feedback: That is for the ellipse whose axes are parallel to the sides. It touches $AB$ at the midpoint.
  - answer: 2 * value if kind == 1 else value // 4
    feedback: Keep track of which lengths are whole axes and which are halves.
  - answer: "[q2, major2, squares - major2][kind - 1]"
    feedback: That is a different measure of the ellipse from the one that was asked for.
