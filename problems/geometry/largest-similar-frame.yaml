format: 1
id: largest-similar-frame
title: The largest triangle around another
topics: [geometry, trigonometry, optimization, precalculus, three-digit, coded]
level: 5.0
minutes: 20

params:
  inner: [[13, 14, 15], [5, 5, 6], [10, 13, 13], [16, 17, 17], [17, 25, 26], [13, 20, 21], [10, 10, 12]]
  order: permutations([0, 1, 2])
  outer: permutations([3, 4, 5]) + [[5, 5, 6], [5, 6, 5], [6, 5, 5]]

let:
  a: inner[order[0]]
  b: inner[order[1]]
  c: inner[order[2]]
  p: outer[0]
  q: outer[1]
  r: outer[2]
  heron(x, y, z): sqrt((x + y + z) * (x + y - z) * (x - y + z) * (y + z - x)) / 4
  K: heron(a, b, c)
  T: heron(p, q, r)
  cos_a: (b^2 + c^2 - a^2) / (2 * b * c)
  sin_a: 2 * K / (b * c)
  cos_x: (q^2 + r^2 - p^2) / (2 * q * r)
  sin_x: 2 * T / (q * r)
  cos_sum: cos_a * cos_x - sin_a * sin_x
  u: q * c
  v: r * b
  top: u^2 + v^2 - 2 * u * v * cos_sum
  twice: 2 * T
  area: top / (4 * T)
  m: numerator(area)
  n: denominator(area)
  total: m + n
  coded(x): (numerator(x) + denominator(x)) % 1000
  A: "[c * (a^2 + c^2 - b^2) / (2 * a * c), 2 * K / a]"
  B: "[0, 0]"
  C: "[a, 0]"
  # The triangle whose side YZ has the direction of the complex number d.
  corner: (p^2 + r^2 - q^2) / (2 * p) + 2 * T / p * i
  along(P, d): "[P[0] + re(d), P[1] + im(d)]"
  meet(P, d, Q, f): intersection(P, along(P, d), Q, along(Q, f))
  frame(d): >-
    [meet(B, d * (corner - p), C, d * corner), meet(C, d * corner, A, d), meet(A, d, B, d * (corner - p))]
  side(V, d): dot([V[2][0] - V[1][0], V[2][1] - V[1][1]], [re(d), im(d)])
  best: side(frame(1), 1) + side(frame(i), i) * i
  V: frame(best)
  X: V[0]
  Y: V[1]
  Z: V[2]
  between(P, Q, R): dot([Q[0] - P[0], Q[1] - P[1]], [R[0] - P[0], R[1] - P[1]]) < 0

require:
  # Equal sides give each triangle once.
  - all(inner[order[j]] != inner[order[k]] or order[j] < order[k] for j in 0..1 for k in j + 1..2)
  - n > 1 and m < 20000
  - between(A, Y, Z) and between(B, Z, X) and between(C, X, Y)

statement: |
  Triangle $ABC$ has $BC = {{ a }}$, $CA = {{ b }}$ and $AB = {{ c }}$. Triangle $XYZ$ has
  $YZ : ZX : XY = {{ p }} : {{ q }} : {{ r }}$, and $A$, $B$ and $C$ lie on its sides $YZ$, $ZX$ and
  $XY$, respectively. The greatest possible area of triangle $XYZ$ is $\frac{m}{n}$, where $m$ and
  $n$ are relatively prime positive integers.

figure:
  alt: Triangle XYZ drawn around triangle ABC, with A on YZ, B on ZX and C on XY.
  draw:
    - {polygon: [A, B, C], style: shaded, labels: [A, B, C]}
    - {polygon: [X, Y, Z], labels: [X, Y, Z]}

ask: Find the remainder when $m + n$ is divided by 1000.
answer: total % 1000
check: coded(abs(det([X + [1], Y + [1], Z + [1]])) / 2)
type: integer
space: 8cm
hint: Join $A$ to $X$, and find the area of $XYZ$ from the angles that $AB$ and $AC$ make with its sides.
insight: The scale of $XYZ$ is a sum of two sines whose angles have a fixed sum.
solution: |
  Let the sides of $XYZ$ be ${{ p }}k$, ${{ q }}k$ and ${{ r }}k$, so that its area is ${{ T }}k^2$.
  Let $\beta = \angle ABX$ and $\gamma = \angle ACX$. The distances from $A$ to $ZX$ and $XY$ are
  ${{ c }}\sin\beta$ and ${{ b }}\sin\gamma$. Splitting $XYZ$ along $AX$ and dividing by $k/2$ gives
  $${{ twice }}k = {{ u }}\sin\beta + {{ v }}\sin\gamma.$$
  In quadrilateral $ABXC$, $\beta + \gamma = 360^\circ - (A + X)$, which is fixed. So the right side
  is a single wave in $\beta$, and the square of its amplitude is
  $${{ u }}^2 + {{ v }}^2 - 2 \cdot {{ u }} \cdot {{ v }}\cos(A + X).$$
  The law of cosines gives $\cos A = {{ cos_a }}$ and $\cos X = {{ cos_x }}$, so
  $\cos(A + X) = {{ cos_sum }}$ and that square is ${{ top }}$.

  The peak is reached. Take the point $P$ inside $ABC$ from which $BC$, $CA$ and $AB$ are seen at
  angles $180^\circ - X$, $180^\circ - Y$ and $180^\circ - Z$. Then $Y$ is always on circle $PCA$ and
  $Z$ on circle $PAB$, so triangle $PYZ$ has a fixed shape. It is largest when $PY$ is a diameter,
  and then the sides of $XYZ$ are perpendicular to $PA$, $PB$ and $PC$. Since $XYZ$ has no obtuse
  angle, $A$, $B$ and $C$ lie on the sides themselves.

  The greatest area is ${{ T }} \cdot {{ top }} \div {{ twice }}^2 = {{ area }}$. Then
  $m + n = {{ total }}$, and the remainder is {{ answer }}.
mistakes:
  - answer: coded((u^2 + v^2 + 2 * u * v * cos_sum) / (4 * T))
    feedback: Check the sign of the cosine term in the amplitude.
  - answer: coded((u + v)^2 / (4 * T))
    feedback: The two sines cannot both be 1, since their angles have a fixed sum.
  - answer: coded(area - K)
    feedback: That comes from the three corner triangles only. Include triangle $ABC$.
