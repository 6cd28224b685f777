format: 1
id: two-row-photo
title: A photograph in two rows
topics: [counting, lattice-paths, catalan-numbers, three-digit]
level: 4.2
minutes: 10

params:
  kind: [front, back, row]
  n: 6..9
  v: 4..15
  j: 2..8

let:
  paths(x, y): >-
    0 if y > x or y < 0 or x > n else binomial(x + y, y) - (binomial(x + y, y - 1) if y > 0 else 0)
  before(place, side): >-
    paths(place - 1, v - place) if side == 'front' else paths(v - place, place - 1)
  at(place, side): "[place, v - place] if side == 'front' else [v - place, place]"
  later(place, side): paths(n - at(place, side)[1], n - at(place, side)[0])
  ways(place, side): before(place, side) * later(place, side)
  rows: >-
    [[x, before(x, 'front'), later(x, 'front'), ways(x, 'front')] for x in 1..n if ways(x, 'front') >
    0]
  result: sum(r[3] for r in rows) if kind == 'row' else ways(j, kind)
  side: "'back' if kind == 'back' else 'front'"
  spot: rows[0][0] if kind == 'row' else j
  x: at(spot, side)[0]
  y: at(spot, side)[1]
  early: before(spot, side)
  late: later(spot, side)
  every: paths(n, n)
  fill(f, b): >-
    1 if b == n else (fill(f + 1, b) if f < n and (f + b + 1 != v or kind == 'row' or (kind ==
    'front' and f + 1 == j)) else 0) + (fill(f, b + 1) if b < f and (f + b + 1 != v or (kind ==
    'back' and b + 1 == j)) else 0)

require:
  - v <= 2 * n - 3 and (j == 2 if kind == 'row' else j < n)
  - 40 <= result <= 999 and (kind == 'row' or min(early, late) >= 3)
cases:
  place: kind != 'row'
  row: kind == 'row'

ask: |
  For a photograph, {{ 2 * n }} students of different heights stand in a front row and a back row of
  {{ n }} each. In each row the heights must increase from left to right, and each student in the
  back row must be taller than the student directly in front. Kofi is taller than exactly
  {{ v - 1 }} of the others. In how many of the possible arrangements is Kofi
  {% if kind == "row" %}in the front row{% else %}{{ j | ordinal }} from the left in the {{ kind }}
  row{% endif %}?
answer: result
check: fill(0, 0)
type: integer
unit: arrangements
space: 5cm

hint: Send the students to their rows one at a time, from the shortest to the tallest.
insight: An arrangement is a sequence of fronts and backs in which the backs never get ahead.
solution: |
  Place the students from shortest to tallest, each in the leftmost free place of a row. The one
  rule is that the back row never holds more students than the front row. Let $B(x, y)$ be the
  number of ways to reach $x$ in front and $y$ behind. Then $B(x, y) = B(x - 1, y) + B(x, y - 1)$
  for $y \le x$, which gives $B(x, y) = \binom{x + y}{y} - \binom{x + y}{y - 1}$. Filling the rows
  from the tallest student down is the same problem with the rows exchanged, so there are $B({{ n }} -
  y, {{ n }} - x)$ ways to finish from there.

  {% if kind == "row" %}
  If Kofi is in place $x$ of the front row, the shorter students can be placed in $B(x - 1, {{ v }} -
  x)$ ways, and the taller ones from the position $(x, {{ v }} - x)$.

  {{ rows | table(head=["$x$", "Shorter", "Taller", "Product"]) }}

  The products add up to {{ answer }}.
  {% else %}
  Once Kofi is placed, there are {{ x }} students in front and {{ y }} behind. The shorter students
  can be placed in $B({% if kind == "front" %}{{ x - 1 }}, {{ y }}{% else %}{{ x }},
  {{ y - 1 }}{% endif %}) = {{ early }}$ ways, and the taller ones in $B({{ n - y }}, {{ n - x }}) =
  {{ late }}$ ways. The count is ${{ early }} \cdot {{ late }} = {{ answer }}$.
  {% endif %}

mistakes:
  - answer: every - result
    feedback: That counts the arrangements in which Kofi stands elsewhere.
  - answer: every // 2 if kind == 'row' else paths(x, y) * late
    feedback: |
      {% if kind == "row" %}Kofi is not equally often in the two rows.{% else %}That lets a shorter
      student take Kofi's place, with Kofi in the other row.{% endif %}
  - answer: early * late if kind == 'row' else early + late
    feedback: |
      {% if kind == "row" %}That is only one of Kofi's possible places.{% else %}The shorter and the
      taller students are placed independently, so multiply.{% endif %}
  - answer: binomial(v - 1, spot - 1) * binomial(2 * n - v, n - spot)
    feedback: |
      That fixes one place for Kofi and ignores the rule about the student directly in front.
