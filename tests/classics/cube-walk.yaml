# A random walk crosses the d-cube in 2^(d-1) * sum(1 / binomial(d - 1, k)) steps: 10 for d = 3.
id: cube-walk
params:
  d: 2..6
models:
  ant:
    state: [corner]
    end: sum(corner) == d
    moves:
      crawl:
        for:
          axis: 0..d - 1
        set:
          corner: replace(corner, axis, 1 - corner[axis])
ask: |
  An ant walks along the edges of a cube in {{ d }} dimensions, picking each edge at random. On
  average, how many edges does it walk to reach the opposite corner?
answer: expected_cost(ant(repeat(0, d)))
check: 2 ^ (d - 1) * sum(1 / binomial(d - 1, k) for k in 0..d - 1)
