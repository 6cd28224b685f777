format: 1
id: square-through-points
title: A square from four points
topics: [geometry, coordinates, rotations, three-digit, coded, short]
level: 4.5
minutes: 15

params:
  px: [2, 4, 6]
  qx: 7..10
  qy: [2, 3, 5, 6]
  rx: [2, 3, 5, 7]
  ry: 7..10
  sy: [2, 4, 5, 7]

require:
  - dx != 0 and dy != 0 and abs(dx) != abs(dy)
  - 1 < denominator(area) and m + n <= 999
  - all(1/8 <= t <= 7/8 for t in places)

let:
  P: "[px, 0]"
  Q: "[qx, qy]"
  R: "[rx, ry]"
  S: "[0, sy]"
  rise: qy - sy
  fall: -rise
  tx: px + fall
  ty: qx
  # Line CD runs through R and T, in the direction (dx, dy).
  shrink: gcd(rx - tx, ry - ty) * sign(rx - tx)
  dx: 0 if rx == tx else (rx - tx) / shrink
  dy: (ry - ty) / shrink
  norm: dx^2 + dy^2
  along(U): dx * U[0] + dy * U[1]
  above(U): dx * U[1] - dy * U[0]
  reach: above(R) - above(P)
  area: reach^2 / norm
  m: numerator(area)
  n: denominator(area)
  places: >-
    [-1] if reach <= 0 else
    [(along(U) - along(S)) / reach for U in [P, R]]
    + [(above(U) - above(P)) / reach for U in [Q, S]]
  corner(U, V): >-
    [(dx * along(U) - dy * above(V)) / norm, (dy * along(U) + dx * above(V)) / norm]
  constant: above(R)
  at_p: above(P)
  parts_sum(v): numerator(v) + denominator(v)

statement: |
  The points $P({{ px }}, 0)$, $Q({{ qx }}, {{ qy }})$, $R({{ rx }}, {{ ry }})$ and
  $S(0, {{ sy }})$ lie on sides $AB$, $BC$, $CD$ and $DA$ of square $ABCD$, respectively. The area
  of the square is $\frac{m}{n}$, where $m$ and $n$ are relatively prime positive integers.

figure:
  alt: A tilted square ABCD with P on AB, Q on BC, R on CD and S on DA, going counterclockwise.
  width: 5cm
  draw:
    - polygon: >-
        [corner(S, P), P, corner(Q, P), Q, corner(Q, R), R, corner(S, R), S]
      labels: [A, P, B, Q, C, R, D, S]
    - point: U
      for:
        U: "[P, Q, R, S]"

ask: Find $m + n$.
type: integer
answer: m + n
# Search the directions for one in which the rectangle through the four points is a square.
check: >-
  parts_sum([(i * qx + j * rise)^2 / (i^2 + j^2) for i in 1..7 for j in -7..7
  if i * qx + j * rise == i * ry - j * (rx - px)][0])
space: 5cm
hint: What do you know about two perpendicular segments that each join opposite sides of a square?
insight: Turning $SQ$ through a right angle and starting it at $P$ gives a second point of $CD$.
solution: |
  The points $P$, $Q$, $R$, $S$ go counterclockwise, so $A$, $B$, $C$, $D$ do too. A quarter turn
  counterclockwise about the center of the square takes line $DA$ to line $AB$, and line $BC$ to
  line $CD$. So it takes the vector $\overrightarrow{SQ} = ({{ qx }}, {{ rise }})$ to a vector
  $({{ fall }}, {{ qx }})$ that leads from line $AB$ to line $CD$. These lines are parallel, so it
  does this from any point of $AB$. Starting at $P$ shows that $T({{ tx }}, {{ ty }})$ is on line
  $CD$.

  Line $CD$ passes through both $T$ and $R$, so its equation is
  ${{ tidy(expr="dx*y - dy*x") }} = {{ constant }}$. The side of the square is the distance from
  $P$ to this line. At $P$ the left side of the equation equals ${{ at_p }}$, so the area is
  $$\frac{ ({{ constant }} - {{ at_p }})^2 }{ {{ dx }}^2 + {{ dy | abs }}^2 } = {{ area }}.$$
  Hence $m + n = {{ m }} + {{ n }} = {{ answer }}$.
mistakes:
  - answer: m
    feedback: That is the numerator of the area. Add the denominator.
  - answer: qx * ry + 1
    feedback: That uses the rectangle with sides parallel to the axes, but the square is tilted.
  - answer: (rx - px)^2 + ry^2 + 1
    feedback: $PR$ is not perpendicular to the sides that it joins, so it is longer than a side.
