# The positions fill a box, which is swept.
id: steps
params: {n: 1..100000}
cases: {rare: n % 60 == 0, common: n % 60 != 0}
answer: n
require: ["min_cost(hand(36, 36, 36)) > 0"]
models:
  hand:
    state: [r, w, b]
    moves:
      red: {when: r > 0, set: {r: r - 1}, cost: 3 * b}
      white: {when: w > 0, set: {w: w - 1}, cost: 2 * r}
      blue: {when: b > 0, set: {b: b - 1}, cost: w}
