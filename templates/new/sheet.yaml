format: 1
title: My worksheet
instructions: Write each answer on its line.

problems:
  # A built-in problem (see `setwright list`), or the path of your own file.
  - use: token-game
    parts: [rounds]
    set:
      players: 3
    space: 4cm

  # A problem written in place, asked three times with different numbers.
  - id: adding-fractions
    count: 3
    params:
      a: 2..9
      b: 2..9
    require:
      - a < b
    ask: What is $\frac{1}{{a}} + \frac{1}{{b}}$?
    answer: 1/a + 1/b
    form: lowest-terms
