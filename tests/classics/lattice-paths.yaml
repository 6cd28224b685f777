# Lattice paths number binomial(2n, n), and Catalan's number stay under the diagonal: past 2^64.
id: lattice-paths
params:
  n: [3, 33, 34, 35, 36, 37, 38, 70]
models:
  grid:
    state: [x, y, fenced]
    end: x == n and y == n
    moves:
      east: {when: x < n, set: {x: x + 1}}
      north: {when: y < (x if fenced else n), set: {y: y + 1}}
statement: A path goes from $(0, 0)$ to $({{ n }}, {{ n }})$ by unit steps east and north.
parts:
  paths:
    ask: How many paths are there?
    answer: count_paths(grid(0, 0, false))
    check: binomial(2 * n, n)
  fenced_paths:
    ask: How many never rise above the diagonal?
    answer: count_best(grid(0, 0, true))
    check: binomial(2 * n, n) / (n + 1)
