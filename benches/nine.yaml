# Nine everyday problems, two of them with figures.
title: Mixed practice
seed: 1
problems:
  - pages-left-unread
  - jacket-original-price
  - unknown-both-sides
  - theater-row-totals
  - largest-square-tiles
  - two-spinner-total
  - bottle-swap
  - bend-between-parallels
  - trapezoid-four-sides
