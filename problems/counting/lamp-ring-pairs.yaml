format: 1
id: lamp-ring-pairs
title: Lamps in a ring
topics: [counting, double-counting, three-digit, coded]
level: 4.2
minutes: 12

params:
  n: 14..20
  lit: 6..9
  runs: 3..5

require:
  - pairs >= 2 and dark >= runs + 2

let:
  pairs: lit - runs
  dark: n - lit
  lit_ways: binomial(lit - 1, runs - 1)
  dark_ways: binomial(dark - 1, runs - 1)
  total: n * lit_ways * dark_ways / runs
  # Ways to set the lamps that are left, given the first lamp and the latest.
  go(left, on, need, latest, start): >-
    0 if on < 0 or need < 0 or on > left else
    (1 if need == latest * start else 0) if left == 0 else
    go(left - 1, on, need, 0, start) + go(left - 1, on - 1, need - latest, 1, start)

ask: |
  Lamps numbered 1 to {{ n }} stand in order around a circle, so that lamp {{ n }} is next to
  lamp 1. Let $N$ be the number of ways to choose {{ lit }} of the lamps to be lit so that exactly
  {{ pairs }} of the {{ n }} pairs of neighboring lamps have both lamps lit. Find the remainder when
  $N$ is divided by 1000.
answer: total % 1000
check: (go(n - 1, lit, pairs, 0, 0) + go(n - 1, lit - 1, pairs, 1, 1)) % 1000
plausible: is_integer(given) and 0 <= given < 1000
type: integer
space: 5cm

hint: How many unbroken runs of lit lamps must there be?
insight: The pairs fix the number of runs, and marking one run turns the circle into a row.
solution: |
  An unbroken run of $k$ lit lamps holds $k - 1$ lit pairs. So the number of lit pairs is {{ lit }}
  minus the number of runs, and there must be {{ runs }} lit runs. Around a circle these alternate
  with {{ runs }} dark runs, which hold the other {{ dark }} lamps.

  Count the choices that have one lit run marked. Going clockwise, the marked run can start at any
  of the {{ n }} lamps. The lengths of the lit runs from there on are {{ runs }} positive integers
  with sum {{ lit }}. They come from cutting a row of {{ lit }} at {{ runs - 1 }} of its
  {{ lit - 1 }} gaps, in $\binom{{ lit - 1 }}{{ runs - 1 }} = {{ lit_ways }}$ ways. Likewise the
  dark lengths can be chosen in $\binom{{ dark - 1 }}{{ runs - 1 }} = {{ dark_ways }}$ ways. The
  start and the lengths give exactly one marked choice.

  Every choice of lamps can be marked in {{ runs }} ways, so
  $$N = \frac{ {{ n }} \cdot {{ lit_ways }} \cdot {{ dark_ways }} }{{ runs }} = {{ total }}.$$
  The remainder is {{ answer }}.

mistakes:
  - answer: total * runs % 1000
    feedback: That counts each choice {{ runs }} times, once starting from each lit run.
  - answer: lit_ways * binomial(dark + 1, runs) % 1000
    feedback: That is the count for a row. In a circle, lamps {{ n }} and 1 are neighbors too.
  - answer: lit_ways * dark_ways % 1000
    feedback: That fixes where one run starts. The lamps are numbered, so rotations differ.
