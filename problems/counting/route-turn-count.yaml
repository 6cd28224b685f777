format: 1
id: route-turn-count
title: Counting the turns
topics: [counting, lattice-paths, short, three-digit]
level: 3.4
minutes: 5

params:
  kind: [turns, left]
  m: 4..10
  n: 4..8
  t: 2..6

let:
  long: ceil((t + 1) / 2)
  few: t + 1 - long
  east: binomial(m - 1, long - 1) * binomial(n - 1, few - 1)
  north: binomial(m - 1, few - 1) * binomial(n - 1, long - 1)
  result: east + north if kind == 'turns' else binomial(m, t) * binomial(n, t)
  go(x, y, last, left): >-
    0 if x > m or y > n or left < 0 else ((1 if left == 0 else 0) if x == m and y == n else go(x +
    1, y, 'E', left - (1 if last == 'N' and kind == 'turns' else 0)) + go(x, y + 1, 'N', left - (1
    if last == 'E' else 0)))

require:
  - m >= n and (t >= 3 or kind == 'left') and 24 <= result <= 999
cases:
  turns: kind == 'turns'
  left: kind == 'left'

ask: |
  A robot travels from $(0, 0)$ to $({{ m }}, {{ n }})$ in unit steps, each east or north.
  {% if kind == "turns" %}
  On how many of the possible routes does it change direction exactly {{ t | words }} times?
  {% else %}
  On how many of the possible routes is an east step followed immediately by a north step exactly
  {% if t == 2 %}twice{% else %}{{ t | words }} times{% endif %}?
  {% endif %}
answer: result
check: go(0, 0, '', t)
type: integer
plausible: 0 < given < binomial(m + n, n)
unit: routes
space: 5cm

hint: Think of the straight stretches of the route, or of its corners.
insight: The east steps and the north steps can be split up independently.
solution: |
  {% if kind == "turns" %}
  The route has {{ t + 1 }} straight stretches, alternately east and north. A row of $s$ steps can
  be cut into $j$ stretches in $\binom{s - 1}{j - 1}$ ways. A route that starts east has {{ long }}
  east stretches and {{ few }} north stretches, which gives $\binom{{ m - 1 }}{{ long - 1 }}
  \binom{{ n - 1 }}{{ few - 1 }} = {{ east }}$ routes. Starting north gives
  $\binom{{ m - 1 }}{{ few - 1 }} \binom{{ n - 1 }}{{ long - 1 }} = {{ north }}$. The total is
  {{ answer }}.
  {% else %}
  Mark the {{ t }} corners at which the robot turns from east to north. Their $x$-coordinates are
  different numbers from 1 to {{ m }}, and their $y$-coordinates are different numbers from 0 to
  {{ n - 1 }}. Any choice of these, paired in increasing order, gives exactly one route, since the
  robot must go north and then east on its way to each marked corner and to the finish. The count is
  $\binom{{ m }}{{ t }} \binom{{ n }}{{ t }} = {{ answer }}$.
  {% endif %}

mistakes:
  - answer: east if kind == 'turns' else binomial(m - 1, t - 1) * binomial(n - 1, t - 1)
    feedback: The route may start and end in either direction.
  - answer: binomial(m + n - 1, t)
    feedback: Not every choice of places to turn ends at the right point.
  - answer: >-
      binomial(m, long - 1) * binomial(n, few - 1) + binomial(m, few - 1) * binomial(n, long - 1) if
      kind == 'turns' else binomial(m + 1, t) * binomial(n + 1, t)
    feedback: That allows a straight stretch with no steps in it.
  - answer: 2 * result
    feedback: The routes that start north have already been counted.
