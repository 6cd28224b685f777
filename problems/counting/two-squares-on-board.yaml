format: 1
id: two-squares-on-board
title: Two squares of a board
topics: [counting, probability, grids, short]
level: 2.5
minutes: 5

params:
  kind: [side, touch]
  m: 3..8
  n: 4..12
let:
  cells: m * n
  pairs: binomial(cells, 2)
  sides: m * (n - 1) + n * (m - 1)
  corners: 2 * (m - 1) * (n - 1)
  good: sides if kind == 'side' else sides + corners
  near: 4 if kind == 'side' else 8
require:
  - m <= n and cells <= 72
cases:
  side: kind == 'side'
  touch: kind == 'touch'

ask: |
  Two different unit squares are chosen at random from a board with {{ m }} rows and {{ n }}
  columns. What is the probability that they share {% if kind == 'side' %}a side{% else %}at least
  one vertex{% endif %}?
direction: Express your answer as a common fraction.
answer: good / pairs
check: >-
  mean(len([1 for u in -1..1 for v in -1..1 if 1 <= x + u <= m and 1 <= y + v <= n and 0 < u^2 + v^2
  <= near / 4]) / (cells - 1) for x in 1..m for y in 1..n)
plausible: 0 < given < 1
space: 3cm
hint: Count the pairs by the place where they touch.
insight: Each side inside the board belongs to exactly one pair of squares.
solution: |
  There are $\binom{{ cells }}{2} = {{ pairs }}$ pairs of squares. Of these,
  ${{ m }} \cdot {{ calc(expr="n - 1") }}$ are neighbors in a row and
  ${{ n }} \cdot {{ calc(expr="m - 1") }}$ are neighbors in a column, which makes {{ sides }}.
  {% if kind == 'touch' %}
  Each of the ${{ calc(expr="m - 1") }} \cdot {{ calc(expr="n - 1") }}$ grid points inside the board
  adds two diagonal pairs, for {{ corners }} more.
  {% endif %}
  So {{ good }} of the {{ pairs }} pairs work, and the probability is ${{ answer }}$.
mistakes:
  - answer: near / (cells - 1)
    feedback: Squares on the border have fewer than {{ near }} neighbors.
  - answer: good / (2 * pairs)
    feedback: Count both the good pairs and all pairs without order, or both with order.
  - answer: 2 * good / cells^2
    feedback: The two squares must be different.
  - answer: (sides + corners) / pairs if kind == 'side' else (sides + corners / 2) / pairs
    feedback: >-
      {% if kind == 'side' %}Squares that meet only at a corner do not share a side.{% else %}Two
      diagonal pairs meet at each inner grid point.{% endif %}
