format: 1
id: box-slanted-section
title: A slice through a box
topics: [geometry, solid-geometry, three-digit]
level: 4.1
minutes: 10

params:
  # The plane's normal, and its length.
  tilt: "[[1, 2, 2, 3], [2, 1, 2, 3], [2, 3, 6, 7], [3, 2, 6, 7], [4, 4, 7, 9], [6, 6, 7, 11]]"
  cut: "[[2, 0], [3, 0], [4, 0], [2, 1], [3, 2], [4, 2], [2, 4]]"
  w: 8..16
  d: 7..13

require:
  - max(cq, er) <= w - 2 and max(cp, es) <= d - 2
  - is_integer(h) and 0.4 * d + 2 <= h <= w + 2
  - is_integer(area)

cases:
  pentagon: er == 0
  hexagon: er > 0

let:
  p: tilt[0]
  q: tilt[1]
  r: tilt[2]
  n: tilt[3]
  cq: cut[0] * q / gcd(p, q)
  cp: cut[0] * p / gcd(p, q)
  er: cut[1] * q / gcd(p, q)
  es: cut[1] * p / gcd(p, q)
  level: p * (w - cq) + q * d
  h: (level - p * er) / r
  lower: cp * cq / 2
  upper: er * es / 2
  shadow: w * d - lower - upper
  area: shadow * n / r
  P: "[w, d - cp, 0]"
  Q: "[w - cq, d, 0]"
  R: "[er, 0, h]"
  minus(U, V): "[U[k] - V[k] for k in 0..2]"
  normal: cross(minus(P, R), minus(Q, R))
  meet(U, k): replace(U, k, U[k] + dot(normal, minus(R, U)) / normal[k])
  section: "[R, meet([w, 0, 0], 2), P, Q, meet([0, d, 0], 2), meet([0, 0, h], 1)]"
  view(U): "[U[0] - 0.45 * U[1], U[2] - 0.4 * U[1]]"
  bars: "[[U, replace(U, k, 1)] for U in tuples([0, 1], 3) for k in 0..2 if U[k] == 0]"
  corner(x, y, z): view([w * x, d * y, h * z])

figure:
  alt: A box with base ABCD and top EFGH, and the points through which the plane passes.
  width: 4.6cm
  draw:
    - {line: "[corner(x, y, z) for x, y, z in bar]", for: {bar: bars}, when: "sum(bar[0]) > 0"}
    - line: "[corner(x, y, z) for x, y, z in bar]"
      for: {bar: bars}
      when: sum(bar[0]) == 0
      style: dashed
    - {point: "corner(0, 0, 0)", label: A, side: above-right}
    - {point: "corner(1, 0, 0)", label: B, side: above-right}
    - {point: "corner(1, 1, 0)", label: C, side: below}
    - {point: "corner(0, 1, 0)", label: D, side: below-left}
    - {point: "corner(0, 0, 1)", label: E, side: above-left}
    - {point: "corner(1, 0, 1)", label: F, side: above-right}
    - {point: "corner(1, 1, 1)", label: G, side: above-left}
    - {point: "corner(0, 1, 1)", label: H, side: left}
    - {point: view(P), label: P, side: below-right}
    - {point: view(Q), label: Q, side: below}
    - {point: view(R), label: R, side: above, when: er > 0}

ask: |
  A rectangular box has base $ABCD$ and vertical edges $AE$, $BF$, $CG$ and $DH$, with
  $AB = {{ w }}$, $AD = {{ d }}$ and $AE = {{ h }}$. Point $P$ is on edge $BC$ with $CP = {{ cp }}$,
  and point $Q$ is on edge $CD$ with $CQ = {{ cq }}$.
  {% if er > 0 %}
  Point $R$ is on edge $EF$ with $ER = {{ er }}$.
  {% endif %}
  The plane through $P$, $Q$ and ${% if er > 0 %}R{% else %}E{% endif %}$ cuts the box in a polygon.
  What is the area of this polygon?
answer: area
check: sum(norm(cross(minus(section[k], R), minus(section[k + 1], R))) for k in 1..4) / 2
plausible: given > 0
type: integer
space: 6cm
hint: Find the area of the polygon's shadow on the base.
insight: Projecting a plane onto the base shrinks every area in it by the same factor.
solution: |
  Put $A$ at the origin, with $B$, $D$ and $E$ on the $x$-, $y$- and $z$-axes. The plane through
  $({{ P | join(sep=", ") }})$, $({{ Q | join(sep=", ") }})$ and $({{ R | join(sep=", ") }})$ is
  ${{ tidy(expr="p*x + q*y + r*z") }} = {{ level }}$.

  Look at the polygon from above. Its shadow on the base is the rectangle $ABCD$ without triangle
  $CPQ$, where the plane is below the box.
  {% if er > 0 %}
  The plane also cuts the top face, from $R$ to the point {{ es }} from $E$ on $EH$, so a right
  triangle with legs {{ er }} and {{ es }} is missing at $A$. The shadow has area
  ${{ w * d }} - {{ lower }} - {{ upper }} = {{ shadow }}$.
  {% else %}
  The shadow has area ${{ w * d }} - {{ lower }} = {{ shadow }}$.
  {% endif %}

  The plane's normal $({{ p }}, {{ q }}, {{ r }})$ has length {{ n }} and vertical part {{ r }}. So
  projection keeps level lengths in the plane, and multiplies lengths straight up the slope by
  $\frac{{r}}{{n}}$. The polygon has area ${{ shadow }} \cdot \frac{{n}}{{r}} = {{ answer }}$.
mistakes:
  - answer: shadow
    feedback: That is the area of the shadow on the base. The slanted polygon is larger.
  - answer: w * d * n / r
    feedback: The plane leaves the box through the base, so its shadow is not the whole rectangle.
  - answer: (w * d - 2 * lower - 2 * upper) * n / r
    feedback: A missing corner is a triangle, with half the area of the rectangle on its legs.
  - answer: norm(normal) / 2
    feedback: That is the triangle on the three points. The plane goes on to the faces of the box.
