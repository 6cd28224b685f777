problems:
  - use: token-game
    parts: [round]
