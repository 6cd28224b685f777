format: 1
id: largest-list-entry
title: Mean, median and mode
topics: [arithmetic, data, mean-median-range, three-digit, short]
level: 3.6
minutes: 10

params:
  half: 6..7
  middle: 8..15
  above: 5..10
  average: [20, 25, 30]

let:
  n: 2 * half + 1
  others: n - 1
  mode: middle + above
  total: n * average
  most: half - 1
  place: half + 1

  # The smallest entries, all but the last, when the mode occurs k times.
  climb(from, length, k): "[from + i // (k - 1) for i in 0..length - 1]"
  lowest(k): climb(1, half, k) + climb(middle, half - k, k) + repeat(mode, k)
  sums: "[sum(lowest(k)) for k in 2..most]"
  least: min(sums)
  rows: "[[k, lowest(k), sum(lowest(k))] for k in 2..most]"

  # The check's route: choose how often each value v occurs, with `used` places already filled.
  fits(v, used, c): used + c <= half if v < middle else used <= half < used + c or v > middle
  fill(v, used, k): >-
    (k * mode if used + k == others else total) if v == mode else
    min([total] + [c * v + fill(v + 1, used + c, k) for c in 0..min(k - 1, others - k - used)
    if fits(v, used, c)])

require:
  - average != mode
  - least < sums[0] and least < sums[-1]
  - total - least > mode

ask: |
  A list of {{ n }} positive integers has a mean of {{ average }} and a median of {{ middle }}. The
  number {{ mode }} occurs in the list more often than any other number does. What is the greatest
  possible value of a number in the list?
answer: total - least
check: total - min(fill(1, 0, k) for k in 2..most)
plausible: is_integer(given) and mode <= given < total
type: integer
space: 5cm

hint: Make the other numbers small. What do you gain and lose by using {{ mode }} one more time?
insight: |
  Each extra copy of the mode is costly, but it lets every small number repeat once more, so the
  best number of copies has to be found by comparing cases.

solution: |
  The numbers add up to ${{ n }} \cdot {{ average }} = {{ total }}$, so the largest is greatest when
  the other {{ others }} have the least sum. In increasing order, the
  {{ place | ordinal }} number is {{ middle }}. Look for a list whose largest number is
  more than {{ mode }}.

  Say that {{ mode }} occurs $k$ times, so that every other number occurs at most $k - 1$ times.
  The copies of {{ mode }} lie after the median and before the last place, so
  $2 \le k \le {{ most }}$. For each $k$, the first {{ half }} numbers are smallest when they count
  up from 1, using each value $k - 1$ times. From the median on, the numbers other than {{ mode }}
  are smallest when they count up from {{ middle }} in the same way.
  {{ rows | table(head=["$k$", "All but the largest number", "Sum"]) }}

  The least sum is {{ least }}. That row, followed by the number that brings the total to
  {{ total }}, meets every condition. So the greatest possible value is
  ${{ total }} - {{ least }} = {{ answer }}$.

mistakes:
  - answer: total - sums[0]
    feedback: |
      That uses {{ mode }} only twice, so no other number can repeat. More copies of {{ mode }} let
      the small numbers repeat.
  - answer: total - sums[-1]
    feedback: That uses {{ mode }} as often as possible. Fewer copies leave more for the largest.
  - answer: total - (half + (half - 2) * middle + 2 * mode)
    feedback: That repeats 1 and {{ middle }} so often that {{ mode }} is no longer the mode.
