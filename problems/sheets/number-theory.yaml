format: 1
title: Number theory
instructions: Show your working, and write each answer on its line.

problems:
  - section: Divisors and multiples
    space: 3cm
    problems:
      - largest-square-tiles
      - harbor-light-flashes
      - divisors-among-multiples
      - museum-ticket-bill
  - section: Digits
    space: 3cm
    problems:
      - missing-end-digits
      - power-sum-units
      - unknown-base-product
      - factorial-base-zeros
