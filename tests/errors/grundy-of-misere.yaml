id: grundy-of-misere
models:
  pile:
    state: [n]
    last_move: loses
    moves:
      take: {when: n > 0, set: {n: n - 1}}
answer: grundy(pile(5))
