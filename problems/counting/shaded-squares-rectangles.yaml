format: 1
id: shaded-squares-rectangles
title: Rectangles and two shaded squares
topics: [counting, inclusion-exclusion, short, three-digit]
level: 3.1
minutes: 4

params:
  kind: [one, some, none]
  rows: 5..6
  cols: 6..7
  a: 2..3
  b: 2..3
  c: 3..4
  d: 4..5

let:
  u: a * (rows + 1 - a) * b * (cols + 1 - b)
  v: c * (rows + 1 - c) * d * (cols + 1 - d)
  both: a * (rows + 1 - c) * b * (cols + 1 - d)
  every: binomial(rows + 1, 2) * binomial(cols + 1, 2)
  some: u + v - both
  result: some - both if kind == 'one' else (some if kind == 'some' else every - some)
  wanted: "[1] if kind == 'one' else ([1, 2] if kind == 'some' else [0])"

require:
  - a < c

ask: |
  A grid of unit squares has {{ rows }} rows and {{ cols }} columns. The squares in row {{ a }},
  column {{ b }} and in row {{ c }}, column {{ d }} are shaded. How many rectangles formed by the
  grid lines, squares included, contain {% if kind == "one" %}exactly one{% elif kind == "some" %}at
  least one{% else %}neither{% endif %} shaded square?
answer: result
check: >-
  len([1 for top, bottom in combinations(0..rows, 2) for left, right in combinations(0..cols, 2) if
  count([top < a <= bottom and left < b <= right, top < c <= bottom and left < d <= right], true) in
  wanted])
type: integer
plausible: 0 < given < every
unit: rectangles
space: 5cm

hint: A rectangle is a choice of four grid lines. Which choices enclose a given square?
insight: >-
  A rectangle contains a square when it has one of its four lines on each side of that square.
solution: |
  To enclose a square, choose one grid line above it, one below, one to its left and one to its
  right. For the first shaded square this can be done in ${{ a }} \cdot {{ rows + 1 - a }} \cdot
  {{ b }} \cdot {{ cols + 1 - b }} = {{ u }}$ ways, for the second in ${{ c }} \cdot
  {{ rows + 1 - c }} \cdot {{ d }} \cdot {{ cols + 1 - d }} = {{ v }}$ ways, and for both at once in
  ${{ a }} \cdot {{ rows + 1 - c }} \cdot {{ b }} \cdot {{ cols + 1 - d }} = {{ both }}$ ways.
  {% if kind == "one" %}
  The rectangles with both are in each of the first two counts and are not wanted, so the answer is
  ${{ u }} + {{ v }} - 2 \cdot {{ both }} = {{ answer }}$.
  {% else %}
  So ${{ u }} + {{ v }} - {{ both }} = {{ some }}$ rectangles contain at least one.
  {% endif %}
  {% if kind == "none" %}
  There are $\binom{{ rows + 1 }}{2} \binom{{ cols + 1 }}{2} = {{ every }}$ rectangles in all, so
  {{ answer }} contain neither.
  {% endif %}

mistakes:
  - answer: every - u - v if kind == 'none' else u + v
    feedback: The rectangles that contain both shaded squares are in both counts.
  - answer: some if kind == 'one' else (some - both if kind == 'some' else every - some + both)
    feedback: Decide again whether the rectangles that contain both shaded squares are wanted.
  - answer: every - result
    feedback: That counts the rectangles that are not wanted.
  - answer: every - both if kind == 'none' else both
    feedback: That deals only with the rectangles that contain both shaded squares.
