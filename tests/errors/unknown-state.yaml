id: unknown-state
models:
  pile:
    state: [coins]
    moves:
      take: {set: {coin: 0}}
answer: 1
