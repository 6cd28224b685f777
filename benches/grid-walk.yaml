format: 1
id: grid-walk-benchmark
params:
  side: [100]
models:
  # A walk that drifts, on `side` by `side` points, until it steps off them.
  walk:
    state: [x, y]
    end: x < 1 or x > side or y < 1 or y > side
    moves:
      east: {set: {x: x + 1}, weight: 3}
      west: {set: {x: x - 1}, weight: 2}
      north: {set: {y: y + 1}, weight: 4}
      south: {set: {y: y - 1}}
let:
  start: walk(side // 3, side // 2)
  drift: sum(chance * (last.x - start.x) for last, chance in outcomes(start))
answer: round(expected_cost(start), 6)
# By Wald's identity, exactly: each step goes 1/10 to the east on average.
check: round(10 * drift, 6) if 10 * drift == expected_cost(start) else -1
