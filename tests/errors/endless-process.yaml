id: endless-process
budget: {positions: 1000}
models:
  clock:
    state: [t]
    moves:
      tick: {set: {t: t + 1}}
answer: steps(clock(0))
