id: paths-with-a-loop
models:
  walk:
    state: [x]
    end: x == 0 or x == 4
    moves:
      step: {for: {d: [-1, 1]}, set: {x: x + d}}
answer: count_paths(walk(2))
