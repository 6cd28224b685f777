# Elimination is given up for lifting.
id: steps
params: {n: 1..100000}
cases: {rare: n % 60 == 0, common: n % 60 != 0}
answer: n
require: ["expected_cost(walk(3, 4)) > 0"]
models:
  walk:
    state: [x, y]
    end: not (0 < x < 13 and 0 < y < 13)
    moves:
      across: {for: {d: [-1, 1]}, set: {x: x + d}, weight: 2 + d}
      up: {for: {d: [-1, 1]}, set: {y: y + d}}
