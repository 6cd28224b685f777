format: 1
id: unit-powers-triangle
title: Triangles of three powers
topics: [algebra, complex-numbers, inclusion-exclusion, precalculus, three-digit, short]
level: 4.3
minutes: 12

params:
  kind: 1..2
  g: 1..6
  u: 1..7
  v: 2..9

let:
  p: g * u
  q: g * v
  r: p + q
  b: p + 1
  c: r + 1
  orders: "[q - p, 2 * p + q, p + 2 * q]"
  flat: "[gcd(q - p, r), gcd(2 * p + q, q), gcd(p + 2 * q, p)]"
  apex: "[x - y for x, y in zip(orders, flat)]"
  thirds: gcd(q - p, 3 * p)
  equilateral: thirds - g
  odd: "[d for d in [p, q, r] if (d / g) % 2 == 1]"
  value: 2 * r - 2 * g if kind == 1 else sum(apex) - 2 * equilateral
  # With z at j/n of a turn, measure the three arcs between the vertices in nths of a turn.
  arcs(x, y, n): "[min(x, y), abs(x - y), n - max(x, y)]"
  fits(A, n): min(A) > 0 and (2 * max(A) == n if kind == 1 else len(set(A)) < 3)
  tried: "[2 * p, 2 * q, 2 * r] if kind == 1 else orders"

require:
  - u < v and gcd(u, v) == 1 and p >= 4 and q <= 40
  - g >= 2 and u >= 2 if kind == 1 else (v - u) % 3 == 0 or g >= 2

cases:
  right: kind == 1
  isosceles: kind == 2

ask: |
  For how many complex numbers $z$ with $|z| = 1$ are $z$, $z^{{b}}$ and $z^{{c}}$ three different
  points that are the vertices of
  {% if kind == 1 %}a right triangle?{% else %}a triangle with at least two equal sides?{% endif %}
answer: value
check: len(set([j / n for n in tried for j in 1..n if fits(arcs(p * j % n, r * j % n, n), n)]))
plausible: given > 0
type: integer
space: 6cm
hint: All three points lie on the unit circle. Turn the condition into equations of the form $z^n = \pm 1$.
insight: On a circle the condition is about arcs, and the work is to remove repeats and collapsed triangles.
solution: |
  Divide by $z$ to turn the vertices into $1$, $z^{{p}}$ and $z^{{r}}$, all on the unit circle.
  {% if kind == 1 %}
  A right triangle has two opposite vertices, so $z^{{p}}$, $z^{{q}}$ or $z^{{r}}$ is $-1$. These
  equations have ${{ p }} + {{ q }} + {{ r }} = {{ 2 * r }}$ solutions in all.

  A solution fails if the third vertex is one of the other two, and then it solves exactly two of the
  equations. The equations $z^j = -1$ and $z^k = -1$ share $\gcd(j, k)$ solutions if $j$ and $k$ have
  equally many factors of 2, and none otherwise. Here that happens only for {{ odd | list }}, which
  share {{ g }}. Each was counted twice, so the count is ${{ 2 * r }} - 2 \cdot {{ g }} = {{ answer }}$.
  {% else %}
  Of three different points on this circle, one is equally far from the others exactly when its
  square is their product.

  - At $z^{{p}}$: we need $z^{ {{ orders[0] }} } = 1$ and $z^{{r}} \ne 1$, which leaves ${{ orders[0] }} - {{ flat[0] }} = {{ apex[0] }}$.
  - At $1$: we need $z^{ {{ orders[1] }} } = 1$ and $z^{{q}} \ne 1$, which leaves ${{ orders[1] }} - {{ flat[1] }} = {{ apex[1] }}$.
  - At $z^{{r}}$: we need $z^{ {{ orders[2] }} } = 1$ and $z^{{p}} \ne 1$, which leaves ${{ orders[2] }} - {{ flat[2] }} = {{ apex[2] }}$.

  An equilateral triangle is counted three times. It needs $z^{ {{ orders[0] }} } = 1$ and
  $z^{ {{ 3 * p }} } = 1$ but $z^{{p}} \ne 1$, which gives ${{ thirds }} - {{ g }} = {{ equilateral }}$
  values. The count is ${{ apex | join(sep=" + ") }} - 2 \cdot {{ equilateral }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: 2 * r if kind == 1 else sum(orders)
    feedback: Some of those values make two vertices coincide.
  - answer: value + g if kind == 1 else sum(orders) - 2 * thirds
    feedback: That removes repeats, but it keeps values for which two vertices coincide.
  - answer: r - g if kind == 1 else apex[0] + apex[1] - equilateral
    feedback: The special angle can be at any of the three vertices.
  - answer: value - 2 * g
    feedback: The values that make vertices coincide were removed too many times.
