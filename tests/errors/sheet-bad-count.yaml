problems:
  - use: token-game
    count: many
