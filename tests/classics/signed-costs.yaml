# Telescoping sums: hops that cost 1/j - 1/i + fee total 1/n - 1, plus one fee for each hop.
id: signed-costs
params:
  n: 3..12
  fee: [-3/2, -1/7, 1/7, 2]
models:
  stone:
    state: [i]
    end: i == n
    moves:
      hop:
        for:
          j: i + 1..n
        set:
          i: j
        cost: 1 / j - 1 / i + fee
let:
  start: stone(1)
statement: |
  A frog hops forwards from stone 1 to stone {{ n }}. A hop from $i$ to $j$ costs $1/j - 1/i + f$,
  where $f = {{ fee }}$.
parts:
  least:
    ask: What is the least total cost?
    answer: min_cost(start)
    check: 1 / n - 1 + min(fee, (n - 1) * fee)
  greatest:
    ask: What is the greatest?
    answer: max_cost(start)
    check: 1 / n - 1 + max(fee, (n - 1) * fee)
  via_two:
    ask: What does it cost to stop only at stone 2 on the way?
    answer: path_cost(start, [['hop', 2], ['hop', n]])
    check: 1 / n - 1 + 2 * fee
