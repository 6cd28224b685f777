# A `let` function in the rules is inlined.
id: steps
params: {n: 1..100000}
cases: {rare: n % 60 == 0, common: n % 60 != 0}
answer: n
require: ["min_cost(hand(20, 20, 20)) > 0"]
let:
  penalty(held): 3 * held
models:
  hand:
    state: [r, w, b]
    moves:
      red: {when: r > 0, set: {r: r - 1}, cost: penalty(b)}
      white: {when: w > 0, set: {w: w - 1}, cost: 2 * r}
      blue: {when: b > 0, set: {b: b - 1}, cost: w}
