# Conway's leading numbers give the odds in Penney's game and the wait for one pattern.
id: penney
params:
  a: tuples([0, 1], 3)
  b: tuples([0, 1], 3)
require:
  - a != b
models:
  flips:
    state: [recent, targets]
    end: recent in targets
    moves:
      flip:
        for:
          side: 0..1
        set:
          recent: (slice(recent, 1) if len(recent) == 3 else recent) + [side]
let:
  lead(x, y): sum(2 ^ (k - 1) for k in 1..3 if slice(x, 3 - k) == slice(y, 0, k))
  for_a: lead(b, b) - lead(b, a)
  for_b: lead(a, a) - lead(a, b)
statement: A fair coin with sides 0 and 1 is flipped again and again.
parts:
  race:
    ask: What is the probability that the run {{ a | join }} comes before the run {{ b | join }}?
    answer: sum(chance for last, chance in outcomes(flips([], [a, b])) if last.recent == a)
    check: for_a / (for_a + for_b)
  wait:
    ask: On average, how many flips does it take to see the first of these runs?
    answer: expected_cost(flips([], [a]))
    check: 2 * lead(a, a)
