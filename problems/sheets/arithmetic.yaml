format: 1
title: Arithmetic and data
instructions: Show your working, and write each answer on its line.

problems:
  - section: Calculating
    problems:
      - {use: order-of-operations, count: 4}
      - {use: mixed-number-difference, count: 4}
  - section: Fractions, ratios and percents
    space: 2.5cm
    problems:
      - pages-left-unread
      - three-color-beads
      - jacket-original-price
  - section: Data
    space: 2.5cm
    problems:
      - goals-bar-chart
      - smudged-scores-median
