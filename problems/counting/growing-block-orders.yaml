format: 1
id: growing-block-orders
title: One number in its place
topics: [counting, permutations, three-digit]
level: 4.0
minutes: 9

params:
  kind: [block, peak]
  n: 9..14
  m: 4..11
  j: 3..11

let:
  u: binomial(n - j, m - 1) if kind == 'block' else binomial(m - 1, j - 1)
  v: binomial(n - j, n - m) if kind == 'block' else binomial(m - 1, n - j)
  power: j - 2 if kind == 'block' else n - m - 1
  free: 2^power
  spread(low, high): >-
    1 if high - low + 1 == n else sum(spread(min(low, x), max(high, x)) for x in [low - 1, high + 1]
    if 1 <= x <= n and (x == m) == (high - low + 2 == j))
  squeeze(x, left, right): >-
    (1 if left != j else 0) if x == n else sum(squeeze(x + 1, l, r) for place, l, r in [[left, left +
    1, right], [right, left, right - 1]] if (x == m) == (place == j))

require:
  - u + v >= 4 and power >= 2 and (u + v) * free <= 999 and u * v > 0

ask: |
  {% if kind == "block" %}
  The integers from 1 to {{ n }} are written in a row so that each number after the first differs by
  1 from at least one of the numbers somewhere to its left.
  {% else %}
  The integers from 1 to {{ n }} are written in a row so that no number is smaller than both of the
  numbers next to it. (This puts no condition on the two numbers at the ends.)
  {% endif %}
  In how many such rows is the number {{ m }} in the {{ j | ordinal }} place from the left?
answer: (u + v) * free
check: sum(spread(x, x) for x in 1..n if x != m) if kind == 'block' else squeeze(1, 1, n)
type: integer
unit: rows
space: 5cm

hint: >-
  {% if kind == "block" %}What can the set of the first few numbers be?{% else %}Where can 1 go?
  Where can 2 go after that?{% endif %}
insight: >-
  The row is built by a series of two-way choices, some of which the given place restricts.
solution: |
  {% if kind == "block" %}
  The numbers written so far always form a block of consecutive integers, and each new number
  extends the block up or down. A given block of {{ j - 1 }} numbers can be taken apart by removing
  its top or its bottom {{ j - 2 }} times, so it can be written in $2^{{ power }} = {{ free }}$
  orders.

  If {{ m }} extends the block down, the last {{ n - j }} numbers include {{ m - 1 }} more steps
  down, so their number of orders is $\binom{{ n - j }}{{ m - 1 }} = {{ u }}$. If it extends the
  block up, they include {{ n - m }} more steps up, which gives $\binom{{ n - j }}{{ n - m }} =
  {{ v }}$.
  {% else %}
  The row must rise to {{ n }} and then fall. So place $1, 2, 3, \ldots$ in turn, each in the
  leftmost or the rightmost empty place.

  If {{ m }} goes in from the left, exactly {{ j - 1 }} of the {{ m - 1 }} smaller numbers went
  left, so the number of choices so far is $\binom{{ m - 1 }}{{ j - 1 }} = {{ u }}$. If it goes in
  from the right, exactly {{ n - j }} of them went right, which gives $\binom{{ m - 1 }}{{ n - j }} =
  {{ v }}$. Each larger number but {{ n }} then has two choices, which gives $2^{{ power }} =
  {{ free }}$ ways to finish.
  {% endif %}
  The count is $({{ u }} + {{ v }}) \cdot {{ free }} = {{ answer }}$.

mistakes:
  - answer: u * free
    feedback: The number {{ m }} can arrive from either side.
  - answer: 2 * (u + v) * free
    feedback: When only one number is left to place, there is one choice and not two.
  - answer: u + v
    feedback: |
      That orders the numbers on one side of {{ m }} only. The others have {{ free }} orders.
  - answer: 2 * max(u, v) * free
    feedback: The two sides do not give equal counts.
