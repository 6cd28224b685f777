format: 1
title: Nine problems
seed: 2026
problems:
  - {use: card-solitaire, count: 3}
  - {use: token-game, count: 3}
  - {use: marble-buckets, count: 3}
