format: 1
title: Algebra
instructions: Show your working, and write each answer on its line.

problems:
  - section: Skills
    space: 2cm
    problems:
      - {use: unknown-both-sides, count: 4}
      - {use: square-minus-product, count: 2}
      - {use: factor-nonmonic-trinomial, count: 2}
  - section: Problems
    space: 3.5cm
    problems:
      - aunt-age-multiple
      - theater-row-totals
      - second-pump-joins
      - shared-bus-rental
