format: 1
title: Games, processes and puzzles
instructions: Try small cases first. Show your working, and write each answer on its line.

problems:
  - section: What happens?
    space: 3cm
    problems:
      - elimination-games
      - bottle-swap
      - absent-student-lockers
  - section: What is best?
    space: 3cm
    problems:
      - race-to-total
      - fewest-odd-coins
      - night-bridge-crossing
      - two-jug-steps
