format: 1
title: Games and invariants
instructions: Assume that every player plays as well as possible. Write each answer on its line.

problems:
  - use: card-solitaire
    parts: [penalty, ways, order]
  - use: token-game
    parts: [rounds]
  - use: marble-buckets
    parts: [split]
