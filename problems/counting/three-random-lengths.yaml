format: 1
id: three-random-lengths
title: Three random lengths
topics: [counting, probability, geometric-probability, short]
level: 4.3
minutes: 11

params:
  kind: [triangle, sum]
  a: 1..4
  b: 2..6
  c: 3..7
  over: 1..2

let:
  s: c + over
  cube(t): max(t, 0)^3
  ones(t): cube(t - a) + cube(t - b) + cube(t - c)
  twos(t): cube(t - a - b) + cube(t - a - c) + cube(t - b - c)
  six(t): cube(t) - ones(t) + twos(t)
  box: a * b * c
  limits: "[a, b, c] if kind == 'triangle' else [s]"
  rows: "[[t, cube(t), ones(t), twos(t), six(t)] for t in limits]"
  share: sum(six(t) for t in limits) / (6 * box)
  result: 1 - share if kind == 'triangle' else share
  # The chance that three fractional parts add up to less than the integer t.
  below(t): "[0, 1/6, 5/6, 1][max(0, min(t, 3))]"
  cell(x, y, z): >-
    below(s - x - y - z) if kind == 'sum' else 1 - below(x + 1 - y - z) - below(y + 1 - x - z) -
    below(z + 1 - x - y)

require:
  - a <= b <= c and a < c and gcd([a, b, c]) == 1
  - over == 1 if kind == 'triangle' else (s < a + b + c - a and 2 * s != a + b + c)
cases:
  triangle: kind == 'triangle'
  sum: kind == 'sum'

ask: |
  Real numbers $x$, $y$ and $z$ are chosen independently and uniformly at random from the intervals
  $(0, {{ a }})$, $(0, {{ b }})$ and $(0, {{ c }})$, respectively. What is the probability that
  {% if kind == "triangle" %}there is a triangle with side lengths $x$, $y$ and $z${% else %}$x + y +
  z < {{ s }}${% endif %}?
direction: Express your answer as a common fraction.
answer: result
check: mean([cell(x, y, z) for x in 0..a - 1 for y in 0..b - 1 for z in 0..c - 1])
plausible: 0 < given < 1
space: 5cm

hint: The points $(x, y, z)$ fill a box. What does a plane cut off one of its corners?
insight: A plane cuts off a tetrahedron, less the smaller tetrahedra that stick out of the box.
solution: |
  The points $(x, y, z)$ fill a box of volume {{ box }}. Let $V(t)$ be the volume of its part with
  $x + y + z < t$. Without the upper limits, this part would be a tetrahedron of volume $t^3/6$. The
  piece beyond the face $x = {{ a }}$ is a similar tetrahedron with $t - {{ a }}$ in place of $t$,
  if that is positive, and likewise for the other faces. Take these away, and add back any piece
  that is beyond two faces.
  {% if kind == "triangle" %}

  There is no triangle when one number is at least the sum of the others, and these three cases do
  not overlap. Now $z > x + y$ says that $x + y + ({{ c }} - z) < {{ c }}$, so by reflection this
  case has volume $V({{ c }})$. The other two have volumes $V({{ a }})$ and $V({{ b }})$.
  {% endif %}

  In the table, every volume is multiplied by 6.

  {{ rows | table(head=["$t$", "$t^3$", "Taken away", "Added back", "$6V(t)$"]) }}

  {% if kind == "triangle" %}
  The probability is $1 - \frac{ {{ rows[0][4] }} + {{ rows[1][4] }} + {{ rows[2][4] }} }{6 \cdot
  {{ box }} } = {{ answer }}$.
  {% else %}
  The probability is $\frac{ {{ rows[0][4] }} }{6 \cdot {{ box }} } = {{ answer }}$.
  {% endif %}

mistakes:
  - answer: 1 - result
    feedback: That is the probability that the condition fails.
  - answer: >-
      1 - six(c) / (6 * box) if kind == 'triangle' else (cube(s) - cube(s - a) - cube(s - b) +
      twos(s)) / (6 * box)
    feedback: |
      {% if kind == "triangle" %}The largest of the three numbers need not be $z$.{% else %}The
      tetrahedron also sticks out beyond $z = {{ c }}$.{% endif %}
  - answer: 1/2
    feedback: The region does not fill half of this box.
  - answer: >-
      abs(result + (1 if kind == 'triangle' else -1) * sum(twos(t) for t in limits) / (6 * box))
    feedback: A piece that is beyond two faces of the box was taken away twice.
