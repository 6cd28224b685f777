id: negative-weight
models:
  walk:
    state: [x]
    end: x == 0
    moves:
      step: {set: {x: x - 1}, weight: -1}
answer: expected_cost(walk(2))
