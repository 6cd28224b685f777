format: 1
id: ellipse-and-circle-path
title: An ellipse and a circle
topics: [geometry, conics, optimization, precalculus, three-digit]
level: 3.7
minutes: 7

params:
  kind: 1..3
  a: [12, 15, 18, 20]
  c: [5, 8, 9]
  leg: "[[3, 4], [4, 3], [8, 6], [6, 8], [12, 5]] if kind < 3 else [[24, 18], [15, 20], [7, 24], [20, 21], [10, 24]]"
  r: 2..3

let:
  A2: a^2
  B2: a^2 - c^2
  h: leg[0] - c
  k: leg[1]
  d: norm(leg)
  major: 2 * a
  near: sqrt((h - c)^2 + k^2)
  b: isqrt(B2 * 10^6) / 1000
  outline: "[[a * U[0], b * U[1]] for U in [polar(1, t) for t in range(0, 360, 6)]]"
  P: outline[4]
  Q: "[h + 0.8 * r, k - 0.6 * r]"
  # Lengths in thousandths, from points all round the ellipse.
  length(x, y): isqrt(x^2 + y^2)
  spots: "[[round(1000 * U[0]), round(1000 * U[1])] for U in outline]"
  values: >-
    [length(x - 1000 * h, y - 1000 * k) + length(x - 1000 * c, y) for x, y in spots] if kind < 3
    else [length(x - 1000 * h, y - 1000 * k) - length(x - 1000 * c, y) for x, y in spots]
  goal: "[major - d - r, major + d + r, major - d + r][kind - 1]"

require:
  # The circle is inside the ellipse, or outside it for the third question.
  - d + near + 2 * r < major - 1 if kind < 3 else d + near - 2 * r > major + 1
  - goal >= 6 and h != 0

statement: |
  Point $F$ is $({{ c }}, 0)$. Point $P$ moves on the ellipse
  $\dfrac{x^2}{{A2}} + \dfrac{y^2}{{B2}} = 1$, and point $Q$ moves on the circle of radius {{ r }} with
  center $({{ h }}, {{ k }})$.

figure:
  alt: An ellipse and a small circle. A point P of the ellipse is joined to F and to a point Q of the circle.
  draw:
    - line: outline
    - {circle: "[h, k]", radius: r}
    - {line: "[[c, 0], P, Q]", style: dashed}
    - {point: "[c, 0]", label: F, side: below}
    - {point: P, label: P, side: above-right}
    - {point: Q, label: Q}

ask: |
  What is the {% if kind == 1 %}least{% else %}greatest{% endif %} possible value of
  {% if kind == 3 %}$PF - PQ${% else %}$PF + PQ${% endif %}?
answer: goal
check: round([min(values) / 1000 - r, max(values) / 1000 + r, r - min(values) / 1000][kind - 1])
type: integer
space: 5cm
hint: The point $F$ is a focus. Trade it for the other one.
insight: Replacing $PF$ by the distance to the other focus lets the triangle inequality work.
solution: |
  Since ${{ A2 }} - {{ B2 }} = {{ c }}^2$, the foci are $F$ and $G = (-{{ c }}, 0)$, and
  $PF = {{ major }} - PG$. The center $C$ of the circle has $GC = {{ d }}$, so $GQ$ runs from
  ${{ d }} - {{ r }}$ to ${{ d }} + {{ r }}$.

  {% if kind == 1 %}
  Then $PF + PQ = {{ major }} - (PG - PQ) \ge {{ major }} - GQ \ge {{ answer }}$. The circle is inside
  the ellipse, so equality holds when $G$, $C$, $Q$ and $P$ lie on a line in that order.
  {% elif kind == 2 %}
  Then $PF + PQ = {{ major }} + (PQ - PG) \le {{ major }} + GQ \le {{ answer }}$. Equality holds when
  $P$, $G$, $C$ and $Q$ lie on a line in that order.
  {% else %}
  Then $PF - PQ = {{ major }} - (PG + PQ) \le {{ major }} - GQ \le {{ answer }}$. The circle is outside
  the ellipse, so equality holds when $G$, $P$, $Q$ and $C$ lie on a line in that order.
  {% endif %}
mistakes:
  - answer: goal + (r if kind == 1 else -r)
    feedback: That puts $Q$ at the center of the circle.
  - answer: goal + 2 * (r if kind == 1 else -r)
    feedback: That puts $Q$ on the wrong side of the circle.
  - answer: abs(goal - a)
    feedback: The distances to the two foci add up to the whole major axis, {{ major }}.
  - answer: major + d + r if kind != 2 else major - d - r
    feedback: Check which way the triangle inequality goes.
