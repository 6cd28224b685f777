format: 1
id: hallway-tile-count
title: Tiling a hallway
topics: [counting, tilings, three-digit, coded]
level: 4.7
minutes: 15

params:
  k: 2..3
  v: 1..6
  extra: 2..7

require:
  - total % 1000 > 0 and n <= 21

let:
  n: 3 * k + v + extra
  ells: 2 * k
  orders(h): factorial(k + v + h) / (factorial(k) * factorial(v) * factorial(h))
  shares(h): binomial(extra - 2 * h + k - 1, k - 1)
  rows: "[[h, orders(h), shares(h), orders(h) * shares(h)] for h in 0..extra // 2]"
  subtotal: sum(row[3] for row in rows)
  total: 2^k * subtotal
  # Cover the leftmost empty square, when the rows are filled as far as i >= j.
  fill(i, j, l, u): >-
    0 if i > n or l < 0 or u < 0 else
    (1 if l + u == 0 else 0) if j == n else
    fill(i + 1, j + 1, l, u - 1) + fill(i + 2, j, l, u) + 2 * fill(i + 2, j + 1, l - 1, u)
    if i == j else
    fill(max(i, j + 2), min(i, j + 2), l, u) + (fill(i + 1, j + 2, l - 1, u) if i == j + 1 else 0)

statement: |
  A hallway is a grid of 2 rows and {{ n }} columns of unit squares. It is to be covered, with no
  gaps or overlaps, by {{ ells }} L-shaped tiles of three squares each and {{ v + extra }} dominoes
  of two squares each. Tiles may be rotated, and tiles of the same shape are identical.

figure:
  alt: An L-shaped tile of three squares, a vertical domino and a horizontal domino.
  width: 5cm
  draw:
    - polygon: [[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]]
      style: shaded
    - polygon: [[3, 0], [4, 0], [4, 2], [3, 2]]
      style: shaded
    - polygon: [[5, 0], [7, 0], [7, 1], [5, 1]]
      style: shaded
    - line: [[0, 1], [1, 1], [1, 0]]
      style: dashed
    - line: [[3, 1], [4, 1]]
      style: dashed
    - line: [[6, 0], [6, 1]]
      style: dashed

ask: |
  Let $N$ be the number of tilings in which exactly {{ v }} of the dominoes
  {{ v | pluralize(singular="is", plural="are") }} vertical, covering a whole column. Tilings that
  differ by a rotation or reflection of the hallway count as different. Find the remainder when $N$
  is divided by 1000.
answer: total % 1000
check: fill(0, 0, ells, v) % 1000
plausible: is_integer(given) and 0 <= given < 1000
type: integer
space: 5cm

hint: Cut a tiling along every vertical line that crosses no tile. What can the pieces look like?
insight: The L-shaped tiles pair up, and each pair bounds a block of any width from 3 upward.
solution: |
  Cut a tiling along every vertical line that crosses no tile, and look at the left end of a block.
  A vertical domino there is a whole block. A horizontal domino there forces another in the other
  row, and the two are a block. An L that covers just one square of the first column cuts off the
  other. So in any other block an L covers the first column and sticks out in one of the 2 rows.
  The empty square in the second column takes either an L, which ends the block, or a horizontal
  domino, which sticks out in the other row and leaves the same choice. So an *L-block* has two Ls
  and any number of horizontal dominoes, and there are 2 L-blocks for each such number.

  Our tilings have {{ k }} L-blocks,
  {{ v | count(of="vertical domino", plural="vertical dominoes") }}
  and {{ extra }} horizontal dominoes. Suppose that $h$ blocks are stacked pairs of horizontal
  dominoes. The three kinds of block can be put in order in
  $\frac{({{ k + v }} + h)!}{ {{ k }}! \, {{ v }}! \, h!}$ ways. The other ${{ extra }} - 2h$
  horizontal dominoes can be shared among the L-blocks in
  $\binom{ {{ extra + k - 1 }} - 2h}{{ k - 1 }}$ ways, by stars and bars.

  {{ rows | table(head=["$h$", "Orders", "Shares", "Product"]) }}

  The products add up to {{ subtotal }}. Each L-block has 2 forms, so
  $N = 2^{{ k }} \cdot {{ subtotal }} = {{ total }}$, and the remainder is {{ answer }}.

mistakes:
  - answer: subtotal % 1000
    feedback: Each pair of L-shaped tiles can also be flipped from top to bottom.
  - answer: 2^k * rows[0][3] % 1000
    feedback: Two horizontal dominoes can also lie one above the other, between the other blocks.
  - answer: 2^k * sum(row[1] for row in rows) % 1000
    feedback: The dominoes that lie between paired Ls can be shared among the pairs in several ways.
