id: process-with-a-choice
models:
  pile:
    state: [n]
    moves:
      take: {for: {k: 1..2}, when: k <= n, set: {n: n - k}}
answer: steps(pile(5))
