format: 1
id: two-jug-steps
title: Two jugs
topics: [games, optimization, pouring]
level: 2.6
minutes: 8

params:
  small: 3..11
  large: 5..20
  goal: 1..19

models:
  jugs:
    state: [x, y]
    end: x == goal or y == goal
    moves:
      fill_small:
        set:
          x: small
      fill_large:
        set:
          y: large
      empty_small:
        set:
          x: 0
      empty_large:
        set:
          y: 0
      pour_into_large:
        set:
          x: x - min(x, large - y)
          y: y + min(x, large - y)
      pour_into_small:
        set:
          x: x + min(y, small - x)
          y: y - min(y, small - x)

let:
  # The amounts after each step, always pouring from the jug of size p into the jug of size q.
  routine(u, v, p, q): >-
    [[u, v]] + ([] if goal in [u, v] else
    routine(u, 0, p, q) if v == q else
    routine(p, v, p, q) if u == 0 else
    routine(u - min(u, q - v), v + min(u, q - v), p, q))
  upward: routine(small, 0, small, large)
  downward: routine(large, 0, large, small)
  fewest: min(len(upward), len(downward))
  rows: "[upward[i] + reversed(downward[i]) for i in 0..fewest - 1]"
  heads: "['Step', 'Plan 1: small', 'Plan 1: large', 'Plan 2: small', 'Plan 2: large']"

require:
  - small + 2 <= large and goal < large
  - gcd(small, large) == 1 and goal != small
  - fewest in 6..18

ask: |
  You have two empty, unmarked jugs that can hold {{ small }} liters and {{ large }} liters. In one
  step you may fill a jug to the top from a faucet, empty a jug down the drain, or pour from one jug
  into the other until the first is empty or the second is full. What is the least number of steps
  after which one of the jugs can contain exactly {{ goal | count(of="liter") }}?
answer: min_cost(jugs(0, 0))
check: fewest
plausible: is_integer(given) and given > 1
unit: steps
space: 5cm
hint: Keep a table of both amounts. Try starting with each jug, and never undo a step.
insight: After the first fill, only one step at a time makes progress, so there are just two plans.
solution: |
  After any step, at least one jug is empty or full. Filling or emptying a partly full jug throws
  away all progress, and so does having both jugs full or both empty. Undoing the last step is no
  use either. That leaves only one useful step each time, so there are just two plans.

  - Plan 1: keep pouring from the small jug into the large one. Fill the small jug when it is empty,
    and empty the large jug when it is full.
  - Plan 2: do the same with the jugs' roles exchanged.

  {{ rows | table(head=heads, number=1) }}

  The amount {{ goal }} first appears at step {{ answer }}.
mistakes:
  - answer: max(len(upward), len(downward))
    feedback: That works, but filling the other jug first is quicker.
  - answer: fewest / 2
    feedback: That counts only the pours. Filling a jug and emptying a jug are steps too.
  - answer: fewest - 1
    feedback: The jugs start empty, so the first fill counts as a step.
  - answer: fewest + 1
    feedback: You can stop as soon as either jug holds the amount. The other need not be empty.
