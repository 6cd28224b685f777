format: 1
id: cube-balanced-on-vertex
title: A cube on its corner
topics: [geometry, solid-geometry, three-digit, short]
level: 3.7
minutes: 7

params:
  kind: [edges, diagonals, top]
  a: 1..6
  b: 2..8
  c: 3..12

require:
  - a < b < c and square <= 166

let:
  square: a^2 + b^2 + c^2
  total: a + b + c
  # Seen from above, the three edges lie in a plane, so the determinant of their dot products is 0.
  flat(t): >-
    (t - a^2) * (t - b^2) * (t - c^2) - 2 * (a * b * c)^2
    - (t - a^2) * (b * c)^2 - (t - b^2) * (a * c)^2 - (t - c^2) * (a * b)^2
  edge: round(sqrt(square), 2)
  low: round(sqrt(a^2 + b^2), 2)
  one: "[edge * b / low, -edge * a / low, 0]"
  two: "[a * c / low, b * c / low, -low]"
  across: "[round(0.95 * one[k] + 0.31 * two[k], 2) for k in 0..2]"
  hidden: "[1 if 0.95 * two[k] < 0.31 * one[k] else 0 for k in 0..2]"
  view(U): "[dot(U, across), dot(U, [a, b, c])]"
  bars: "[[U, replace(U, k, 1)] for U in tuples([0, 1], 3) for k in 0..2 if U[k] == 0]"

figure:
  alt: A tilted cube, seen from the side, that touches a table only at its vertex A.
  width: 3cm
  draw:
    - {line: ["[-edge, 0]", "[edge, 0]"], style: thick}
    - {line: "[view(U) for U in bar]", for: {bar: bars}, when: hidden not in bar}
    - {line: "[view(U) for U in bar]", for: {bar: bars}, when: hidden in bar, style: dashed}
    - {point: "[0, 0]", label: A, side: below}

ask: |
  A tilted cube touches a level table only at vertex $A$.
  {% if kind == "edges" %}
  The three vertices adjacent to $A$ are {{ a }}, {{ b }} and {{ c }} inches above the table.
  {% elif kind == "diagonals" %}
  The three face diagonals from $A$ end {{ a + b }}, {{ a + c }} and {{ b + c }} inches above the
  table.
  {% else %}
  Its highest vertex is {{ total }} inches above the table, and two vertices adjacent to $A$ are
  {{ a }} and {{ c }} inches above it.
  {% endif %}
  What is the cube's surface area, in square inches?
answer: 6 * square
check: 6 * first(t for t in c^2..200 if flat(t) == 0)
plausible: given > 0 and given % 6 == 0
type: integer
space: 4cm
hint: Take the edges at $A$ as coordinate axes, and describe the upward direction in them.
insight: The heights of the three neighbors of $A$ are the components of a vector one edge long.
solution: |
  Let the edge be $s$, and take the edges at $A$ as coordinate axes. If $(u, v, w)$ is the unit
  vector that points straight up, then the point $(x, y, z)$ is at height $ux + vy + wz$. So the
  vertices adjacent to $A$ are at heights $su$, $sv$ and $sw$.
  {% if kind == "diagonals" %}
  The ends of the face diagonals are at the sums of two of these. So
  $su + sv + sw = \frac{ {{ a + b }} + {{ a + c }} + {{ b + c }} }{2} = {{ total }}$, and subtracting
  each given height from this leaves {{ c }}, {{ b }} and {{ a }}.
  {% elif kind == "top" %}
  The highest vertex is at the sum of these three heights, so the missing one is
  ${{ total }} - {{ a }} - {{ c }} = {{ b }}$.
  {% endif %}
  Since $u^2 + v^2 + w^2 = 1$, we get $s^2 = {{ a }}^2 + {{ b }}^2 + {{ c }}^2 = {{ square }}$. The
  surface area is $6s^2 = {{ answer }}$.
mistakes:
  - answer: square
    feedback: That is the area of one face.
  - answer: 2 * total^2
    feedback: The long diagonal from $A$ is not vertical, so the top's height is not its length.
  - answer: 6 * (a^2 + c^2)
    feedback: All three edges at $A$ contribute to the square of the edge length.
  - answer: 6 * (a * b + b * c + c * a)
    feedback: The squares of the three heights add up to $s^2$. Their products in pairs do not.
  - answer: 12 * square
    feedback: The sum of the squares of the heights is the square of an edge, not half of it.
