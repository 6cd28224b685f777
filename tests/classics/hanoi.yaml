# The Tower of Hanoi takes 2^n - 1 moves, given by the usual recursion.
id: hanoi
params:
  n: 2..6
models:
  tower:
    state: [pegs]
    end: pegs == repeat(2, n)
    moves:
      shift:
        for:
          source: unique(pegs)
          target: 0..2
        when: target not in slice(pegs, 0, index(pegs, source) + 1)
        set:
          pegs: replace(pegs, index(pegs, source), target)
let:
  # The state lists each disc's peg, smallest disc first.
  start: tower(repeat(0, n))
  plan(k, a, b): "[] if k == 0 else plan(k - 1, a, 3 - a - b) + [[a, b]] + plan(k - 1, 3 - a - b, b)"
statement: Move {{ n }} discs from peg 0 to peg 2, one at a time and never onto a smaller disc.
parts:
  fewest:
    ask: What is the fewest moves?
    answer: min_cost(start)
    check: 2 ^ n - 1
  route:
    ask: List the moves, each as a pair of pegs.
    answer: "[slice(m, 1) for m in best_path(start)]"
    check: plan(n, 0, 2)
