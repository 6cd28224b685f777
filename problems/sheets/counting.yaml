format: 1
title: Counting and probability
instructions: Show your working, and write each answer on its line. Give probabilities exactly.

problems:
  - section: Counting
    space: 3cm
    problems:
      - clashing-outfits
      - band-or-chess
      - closed-corner-routes
      - even-card-numbers
      - sticker-shares
  - section: Probability
    space: 3cm
    problems:
      - two-spinner-total
      - mismatched-marble-pair
      - painted-block-roll
