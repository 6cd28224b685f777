format: 1
id: theater-row-totals
title: Seats in a theater
topics: [algebra, sequences, series, short]
level: 2.1
minutes: 5

params:
  front: 10..24
  step: 2..4
  rows: range(12, 30, 2)
  early: 3..5
  late: early + 4..early + 5

let:
  at_early: front + (early - 1) * step
  at_late: front + (late - 1) * step
  apart: late - early
  rise: at_late - at_early
  before: early - 1
  moves: rows - 1
  back: front + moves * step
  pairs: rows / 2
  pair: front + back

require:
  - rows >= late + 4 and back <= 80
  # Otherwise pairing the two given rows would happen to work.
  - early + late != rows + 1

ask: |
  A theater has {{ rows }} rows of seats. The number of seats goes up by the same amount from each
  row to the next. Row {{ early }} has {{ at_early }} seats, and row {{ late }} has {{ at_late }}
  seats. How many seats does the theater have?
answer: pairs * pair
check: sum(at_early + (k - early) * (at_late - at_early) / (late - early) for k in 1..rows)
plausible: is_integer(given) and given > at_early * rows
unit: seats
space: 4cm
hint: Find the sizes of the first and last rows. Then pair up the rows.
insight: In an arithmetic sequence, terms equally far from the two ends always have the same sum.
solution: |
  From row {{ early }} to row {{ late }} there are {{ apart }} steps, which add {{ rise }} seats, so
  each step adds {{ step }}. The first row has
  ${{ at_early }} - {{ before }} \cdot {{ step }} = {{ front }}$ seats, and the last has
  ${{ front }} + {{ moves }} \cdot {{ step }} = {{ back }}$.

  Pair the first row with the last, the second with the next to last, and so on. From one pair to
  the next, one row gains what the other loses, so every pair has
  ${{ front }} + {{ back }} = {{ pair }}$ seats. The {{ pairs }} pairs have
  ${{ pairs }} \cdot {{ pair }} = {{ answer }}$ seats.
mistakes:
  - answer: pairs * (pair + step)
    feedback: The last row is {{ moves }} steps from the first row, and not {{ rows }}.
  - answer: rows * pair
    feedback: The {{ rows }} rows make only {{ pairs }} pairs. That counts every seat twice.
  - answer: pairs * (at_early + at_late)
    feedback: Pair the first and last rows. Rows {{ early }} and {{ late }} are not a matching pair.
