format: 1
id: triangular-billiard-table
title: A triangular billiard table
topics: [geometry, transformations, reflections, three-digit]
level: 4.3
minutes: 11

params:
  kind: [equilateral, right, directions]
  p: 3..18 if kind != 'directions' else 20..70
  q: 3..18 if kind != 'directions' else [0]

require:
  - not is_prime(p) if kind == 'directions' else gcd(p, q) == 1 and p <= 3 * q and q <= 3 * p
  - value >= 12

cases:
  equilateral: kind == 'equilateral'
  right: kind == 'right'
  directions: kind == 'directions'

models:
  # Barycentric position and velocity. A bounce adds twice the lost part back to the other vertices.
  ball:
    state: [at, v]
    end: count(at, 0) == 2 and any(at[k] == 0 and v[k] < 0 for k in 0..2)
    moves:
      roll:
        set:
          at: ahead(at, v)
          v: bounced(ahead(at, v), v)

let:
  n: p + q
  hits: 2 * n - 3
  up: (q + n - 1) // 2
  down: (p - 1) // 2
  value: hits if kind == 'equilateral' else n + q - 2 + up + down if kind == 'right' else totient(p)
  mirrors: >-
    [[-2, 0, 2], [0, -2, 2], [1, 1, -2]] if kind == 'right' else [[-2, 1, 1], [1, -2, 1], [1, 1, -2]]
  ahead(at, v): >-
    [at[k] + t * v[k] for t in [min(-at[j] / v[j] for j in 0..2 if v[j] < 0)] for k in 0..2]
  bounced(at, v): >-
    v if count(at, 0) == 2 else [v[k] + v[j] * mirrors[j][k] for j in [index(at, 0)] for k in 0..2]
  A: "[0, 0]"
  B: "[1, 1] if kind == 'right' else [0.5, 0.866]"
  C: "[1, 0]"
  t: 0.4 if kind == 'directions' else q / n
  D: "[C[k] + t * (B[k] - C[k]) for k in 0..1]"

figure:
  alt: Triangle ABC, with an arrow from A to side BC.
  width: 3cm
  draw:
    - {polygon: [A, B, C], labels: [A, B, C], style: thick}
    - {line: [A, D], style: arrow}
    - {angle: [A, C, B], when: kind == 'right'}
    - {point: D, label: D, side: right, when: kind != 'directions'}

ask: |
  A billiard table is
  {% if kind == "right" %}
  an isosceles right triangle $ABC$ with its right angle at $C$.
  {% else %}
  an equilateral triangle $ABC$.
  {% endif %}
  A ball, treated as a point, is shot from $A$ into the table. It bounces off each side at the angle
  at which it arrives, and stops when it next reaches a vertex.
  {% if kind == "directions" %}
  In how many directions can it be shot so that it bounces exactly {{ hits }} times and then stops?
  {% else %}
  Its first bounce is at the point $D$ on $BC$ with $BD : DC = {{ p }} : {{ q }}$. How many times
  does it bounce in all?
  {% endif %}
answer: value
check: >-
  len(unique([j / (j + k) for j in 1..n for k in [(hits + 3) / 2 - j]
  if k > 0 and denominator(j / (j + k)) == j + k]))
  * (1 if steps(ball([1, 0, 0], [-n, 1, n - 1])) - 1 == hits else 0) if kind == 'directions'
  else steps(ball([1, 0, 0], [-n, q, p])) - 1
plausible: given > 0 and (kind != 'equilateral' or given % 2 == 1)
type: integer
space: 5cm
hint: Reflect the table instead of the ball.
insight: Among reflected copies of the table the path is straight, and each bounce is a line crossed.
solution: |
  At each bounce, reflect the table and let the ball go straight on. The copies tile the plane. Use
  coordinates with $A = (0, 0)$,
  {% if kind == "right" %}
  $C = (1, 0)$ and $B = (1, 1)$. The vertices are the points with integer coordinates. The sides lie
  on the lines where $x$ or $y$ is an integer, or where $x + y$ or $x - y$ is an even integer.

  The path passes through $D = \left(1, {{ t }}\right)$, so the first vertex on it is
  $({{ n }}, {{ q }})$. Before that it crosses {{ n - 1 }} vertical and {{ q - 1 }} horizontal
  lines. Also $x + y$ runs from 0 to {{ n + q }} and $x - y$ from 0 to {{ p }}, passing {{ up }} and
  {{ down }} even numbers strictly between. The total is
  ${{ n - 1 }} + {{ q - 1 }} + {{ up }} + {{ down }} = {{ answer }}$.
  {% else %}
  $C = (1, 0)$ and $B = (0, 1)$, on slanted axes. The vertices are the points with integer
  coordinates, and the sides lie on the lines where $x$, $y$ or $x + y$ is an integer. A path that
  first reaches a vertex at $(j, k)$ has $j$ and $k$ relatively prime, and crosses
  $(j - 1) + (k - 1) + (j + k - 1) = 2(j + k) - 3$ lines.

  {% if kind == "directions" %}
  This is {{ hits }} when $j + k = {{ n }}$. So $j$ can be any positive integer less than {{ n }}
  and relatively prime to it. There are $\varphi({{ n }}) = {{ answer }}$ of these.
  {% else %}
  The path passes through $D = \left(\frac{{p}}{{n}}, \frac{{q}}{{n}}\right)$, so it stops at
  $({{ p }}, {{ q }})$, after $2 \cdot {{ n }} - 3 = {{ answer }}$ bounces.
  {% endif %}
  {% endif %}
mistakes:
  - answer: n - 1 if kind == 'directions' else n + q - 2 if kind == 'right' else n - 2
    feedback: >-
      {% if kind == "directions" %}Some of those paths run into a vertex earlier.{% else %}That counts
      the lines in only two directions.{% endif %}
  - answer: value / 2 if kind == 'directions' else value + (4 if kind == 'right' and p % 2 == 0 else 2)
    feedback: >-
      {% if kind == "directions" %}Mirror-image shots are different directions.{% else %}The lines
      through the last vertex are not bounces.{% endif %}
  - answer: >-
      totient(hits) if kind == 'directions' else 3 * n + q - 4 if kind == 'right' else 3 * n - 3
    feedback: >-
      {% if kind == "directions" %}First find which row of vertices takes that many bounces to
      reach.{% elif kind == "right" %}Only every other diagonal is a copy of the hypotenuse.{% else
      %}The path crosses different numbers of lines in the three directions.{% endif %}
