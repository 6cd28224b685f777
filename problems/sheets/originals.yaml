format: 1
title: Three contest problems
instructions: Write each answer on its line, and your reasoning on a separate page.

problems:
  - use: token-game
    parts: [rounds]
    set:
      players: 3
      start: [15, 14, 13]

  # These parts mention no counts. Fixing the counts too makes every version the same.
  - use: card-solitaire
    parts: [general, ties]
    set:
      blue_rate: 1
      white_rate: 2
      red_rate: 3
      red: 2
      white: 6
      blue: 4

  - use: marble-buckets
    parts: [totals, family]
    set:
      buckets: 3
      takes: [1, 2, 3]
      marbles: 6
