format: 1
id: polygon-distance-products
title: Products of distances to opposite vertices
topics: [geometry, complex-numbers, polygons, precalculus, three-digit, coded]
level: 4.9
minutes: 18

params:
  n: [6, 8]
  p: 2..12
  q: 3..13
  r: 3..14

let:
  S: (p^2 + q^2 + r^2) / 3 if n == 6 else (p^2 + r^2) / 2
  cos_part: S - p^2
  sin_part: (r^2 - q^2) / sqrt(3) if n == 6 else S - q^2
  swing: cos_part^2 + sin_part^2
  disc: S^2 - swing
  fourth: (S + sqrt(disc)) / 2
  factor_k: 9 if n == 6 else 8
  square: factor_k * fourth
  a: factor_k * S / 2
  under: factor_k^2 * disc / 4
  b: product(f[0]^(f[1] // 2) for f in factorize(under))
  c: under / b^2
  # With the circumradius as the unit, w = z^2 for the point P. Estimates serve from here on.
  rho: round(sqrt(fourth), 9)
  w: round(cos_part / (2 * rho^2), 9) + round(sin_part / (2 * rho^2), 9) * i
  size: round(abs(w), 9)
  P: "[round(sqrt((size + re(w)) / 2), 9), sign(im(w)) * round(sqrt((size - re(w)) / 2), 9)]"
  V: "[polar(1, 360 * k / n) for k in 0..n - 1]"
  far(k): (P[0] - V[k][0])^2 + (P[1] - V[k][1])^2
  letters: slice(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'], 0, n)
  spanned: >-
    rho * (sum((V[0][j] - V[2][j])^2 for j in 0..1) if n == 6
    else sum(det([V[k], V[(k + 1) % n]]) for k in 0..n - 1) / 2)

require:
  - p < q and p < r and q != r and (n == 8 or (p + q + r) % 2 == 0)
  # P is well inside the polygon, and away from its center.
  - 0.15 * S^2 < swing < 0.8 * S^2
  - is_integer(a) and is_integer(under) and c > 1 and a + b + c <= 999

cases:
  hexagon: n == 6
  octagon: n == 8

statement: |
  {% if n == 6 %}
  Point $P$ lies inside regular hexagon $ABCDEF$, with $PA \cdot PD = {{ p }}$, $PB \cdot PE = {{ q }}$
  and $PC \cdot PF = {{ r }}$. Then $AC^4$
  {% else %}
  Point $P$ lies inside regular octagon $ABCDEFGH$, with $PA \cdot PE = {{ p }}$, $PB \cdot PF = {{ q }}$
  and $PC \cdot PG = {{ r }}$. The square of the area of the octagon
  {% endif %}
  is $a + b\sqrt{c}$, where $a$, $b$ and $c$ are positive integers and $c$ is not divisible by the
  square of any prime.

figure:
  alt: A regular polygon with {{ n }} sides, and a point P inside it joined to three pairs of opposite vertices.
  draw:
    - {polygon: V, labels: letters}
    - {line: "[V[k], P, V[k + n / 2]]", for: {k: 0..2}, style: dashed}
    - {point: P, label: P}

ask: Find $a + b + c$.
answer: a + b + c
check: >-
  a + b + c if abs(spanned^2 - a - b * sqrt(c)) < 0.01
  and all(abs(far(k) * far(k + n / 2) * rho^2 - [p, q, r][k]^2) < 0.01 for k in 0..2) else 0
type: integer
space: 8cm
hint: Put the center at 0 in the complex plane. Opposite vertices are $v$ and $-v$.
insight: Squaring the complex plane turns each product of two distances into one distance.
solution: |
  Put the center at 0, $A$ at the real number $R$, and $P$ at $z$. For opposite vertices $v$ and
  $-v$, the product of the distances is $|z^2 - v^2|$. The numbers $v^2$ are the vertices of
  {% if n == 6 %}an equilateral triangle{% else %}a square{% endif %} with circumradius $R^2$. Let
  $z^2$ have absolute value $t$ and argument $\varphi$. With $S = R^4 + t^2$ and $M = 2R^2t$, the law
  of cosines gives
  $$\begin{aligned}
  {{ p }}^2 &= S - M\cos\varphi, \\
  {{ q }}^2 &= S - M\cos(\varphi - {% if n == 6 %}120{% else %}90{% endif %}^\circ), \\
  {{ r }}^2 &= S - M\cos(\varphi - {% if n == 6 %}240{% else %}180{% endif %}^\circ).
  \end{aligned}$$
  Adding {% if n == 6 %}all three{% else %}the first and the last{% endif %} gives $S = {{ S }}$. Then
  $M\cos\varphi = {{ cos_part }}$ and $M\sin\varphi = {{ sin_part }}$, so $M^2 = {{ swing }}$.

  Now $(R^4 - t^2)^2 = S^2 - M^2 = {{ disc }}$. Since $P$ is inside, $t < R^2$, and so
  $R^4 = {{ fourth }}$.
  {% if n == 6 %}Since $AC = \sqrt{3}R$, its fourth power is{% else %}The area is $2\sqrt{2}R^2$, whose square is{% endif %}
  ${{ square }}$. Thus $a + b + c = {{ a }} + {{ b }} + {{ c }} = {{ answer }}$.
mistakes:
  - answer: 2 * a + 2 * b + c
    feedback: Adding the sum and the difference of $R^4$ and $t^2$ gives twice $R^4$.
  - answer: a + 1 + under
    feedback: Take the square factors out of the radical.
  - answer: a - b + c
    feedback: The smaller root belongs to a point outside the polygon.
