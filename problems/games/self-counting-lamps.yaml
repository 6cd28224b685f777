format: 1
id: self-counting-lamps
title: A row of lamps
topics: [games, processes, invariants, three-digit]
level: 4.5
minutes: 18

params:
  gap: 3..6
  first: 1..gap
  lit: 10..20

models:
  # Lamp i is on when the binary digit of 2^i in the pattern is 1.
  row:
    state: [bits, k]
    end: k == 0
    moves:
      switch:
        set:
          bits: xor(bits, 2^k)
          k: k - 1 if bits // 2^k % 2 == 1 else k + 1

let:
  last: first + gap * (lit - 1)
  lamps: 10 * ceil(last / 10)
  start: range(first, last, gap)
  total: sum(start)
  packed: lit * (lit + 1) / 2

require:
  - 2 * total - lit^2 <= 999

ask: |
  A row has {{ lamps }} lamps, numbered 1 to {{ lamps }}. At first, the {{ lit }} lamps numbered
  ${{ first }}, {{ first + gap }}, {{ first + 2 * gap }}, \ldots, {{ last }}$ are on, and the rest
  are off. In each step, a machine counts the lamps that are on. If the count is $k$, it switches
  lamp $k$: off if it is on, and on if it is off. The machine stops when all the lamps are off. How
  many steps does it take?
type: integer
answer: 2 * total - lit^2
check: steps(row(sum(2^i for i in start), lit))
plausible: is_integer(given) and given >= lit
unit: steps
space: 5cm
hint: How does a step change the sum of the numbers of the lamps that are on? And their count?
insight: Twice the sum of the lit lamps' numbers, less the square of their count, falls by 1 a step.
solution: |
  Let $k$ be the number of lamps that are on, and let $S$ be the sum of their numbers. A step
  changes $S$ by $k$ and changes $k^2$ by about $2k$ in the same direction, so look at
  $Q = 2S - k^2$.

  - If lamp $k$ goes off, $2S$ falls by $2k$ and $k^2$ falls by $2k - 1$.
  - If lamp $k$ comes on, $2S$ rises by $2k$ and $k^2$ rises by $2k + 1$.

  Either way, $Q$ falls by exactly 1. While any lamp is on, $S \ge 1 + 2 + \cdots + k$, so
  $Q \ge k(k + 1) - k^2 = k > 0$. When all are off, $Q = 0$. So the machine does stop, and the
  number of steps is the starting value of $Q$.

  At the start, $k = {{ lit }}$ and $2S = {{ lit }}({{ first }} + {{ last }}) = {{ 2 * total }}$.
  The machine takes ${{ 2 * total }} - {{ lit }}^2 = {{ answer }}$ steps.
mistakes:
  - answer: 2 * (total - packed)
    feedback: |
      That leaves out {{ lit }} steps. Even if the lamps that are on were the first {{ lit }}, each
      would take a step to turn off.
  - answer: total - packed + lit
    feedback: |
      The machine switches dark lamps on as it travels up the row, and off again as it comes back.
      Each such visit costs two steps.
  - answer: total
    feedback: The sum of the lit lamps' numbers changes by $k$ in a step, and it can go up or down.
