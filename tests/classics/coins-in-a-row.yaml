# Coins in a row: each player takes a coin from either end. A coin no smaller than both of its neighbours
# can be fused with them into one worth `left - middle + right`. When none is left to fuse, greed is best.
id: coins-in-a-row
params:
  coins: {pick: 9, from: 1..30}
  n: 1..9
models:
  row:
    state: [i, j]
    moves:
      left: {when: i <= j, set: {i: i + 1}, cost: "coins[i]"}
      right: {when: i <= j, set: {j: j - 1}, cost: "coins[j]"}
let:
  start: row(0, n - 1)
  peaks(xs): "[k for k in 1..len(xs) - 2 if xs[k - 1] <= xs[k] >= xs[k + 1]]"
  fuse(xs, k): slice(xs, 0, k - 1) + [xs[k - 1] - xs[k] + xs[k + 1]] + slice(xs, k + 2)
  fused(xs): xs if peaks(xs) == [] else fused(fuse(xs, peaks(xs)[0]))
  alternating(xs): sum((-1) ^ k * x for k, x in enumerate(xs))
parts:
  lead:
    answer: margin(start)
    check: alternating(reversed(sorted(fused(slice(coins, 0, n)))))
  line:
    answer: alternating([step[2] for step in line(start, best_line(start, 'margin'))])
    check: margin(start)
