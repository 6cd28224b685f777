format: 1
id: no-equal-neighbors-beads
title: No two alike together
topics: [counting, arrangements, casework, three-digit, short]
level: 4.2
minutes: 10

params:
  kind: [any, neither, both]
  a: 3..8
  b: 2..4
  c: 2..6

let:
  cuts(s, j): binomial(s - 1, j - 1)
  orders(r): cuts(b, r // 2) * cuts(c, r - r // 2) + cuts(b, r - r // 2) * cuts(c, r // 2)
  free(r, how): r + 1 if how == 'any' else r - 1
  rest(r, how): a - (b + c - r) - (2 if how == 'both' else 0)
  fill(r, how): binomial(free(r, how), rest(r, how)) if rest(r, how) >= 0 else 0
  total(how): sum(orders(r) * fill(r, how) for r in 2..b + c)
  rows: >-
    [[r, orders(r), free(r, kind), rest(r, kind), orders(r) * fill(r, kind)] for r in 2..b + c if
    orders(r) * fill(r, kind) > 0]
  allowed: "[0, 1, 2] if kind == 'any' else ([0] if kind == 'both' else [1, 2])"
  grow(left, last): >-
    (1 if last in allowed else 0) if sum(left) == 0 else sum(grow(replace(left, j, left[j] - 1), j)
    for j in 0..2 if j != last and left[j] > 0)

require:
  - b <= c and len(rows) >= 2 and 30 <= total(kind) <= 999

ask: |
  Leila places {{ a }} red, {{ b }} green and {{ c }} white beads in a row from left to right. Beads
  of the same color are identical. How many different rows have {% if kind == "both" %}a red bead at
  each end and {% elif kind == "neither" %}no red bead at either end and {% endif %}no two
  neighboring beads of the same color?
answer: total(kind)
check: sum(grow(replace([a, b, c], j, [a, b, c][j] - 1), j) for j in allowed)
type: integer
unit: rows
space: 5cm

hint: Arrange the green and white beads first, allowing equal neighbors. Where must red beads go?
insight: >-
  Sort the orders of two colors by their number of runs, and use the third color to repair them.
solution: |
  Leave out the red beads, and say that the other {{ b + c }} form $r$ single-color runs. The runs
  alternate in color, and $s$ beads can be cut into $j$ runs in $\binom{s - 1}{j - 1}$ ways, which
  gives the number of orders for each $r$.

  A red bead must go into each of the ${{ b + c }} - r$ gaps inside the runs{% if kind == "both" %},
  and one at each end{% endif %}. The spare red beads go into different places among the
  {% if kind == "any" %}$r + 1$ that are between runs or at the ends{% else %}$r - 1$ between
  runs{% endif %}. So each order gives $\binom{\text{places}}{\text{spare}}$ rows. These values of
  $r$ are possible:

  {{ rows | table(head=["$r$", "Orders", "Places", "Spare", "Rows"]) }}

  The total is {{ answer }}.

mistakes:
  - answer: rows[-1][4]
    feedback: |
      That is only the case of {{ rows[-1][0] }} green and white runs. Red beads can also break up
      longer runs.
  - answer: total('neither') if kind == 'any' else total('any')
    feedback: Check what is allowed at the ends of the row.
  - answer: total('any') - total('both') if kind != 'both' else total('any') - total('neither')
    feedback: |
      A row can have a red bead at both ends, at one end or at neither. Check which are wanted.
  - answer: binomial(b + c, b) * binomial(free(b + c, kind), rest(b + c, kind))
    feedback: That keeps the red beads apart, but not the green or the white ones.
