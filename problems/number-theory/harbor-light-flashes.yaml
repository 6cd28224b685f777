format: 1
id: harbor-light-flashes
title: Harbor lights
topics: [number-theory, lcm, short]
level: 1.5
minutes: 4

params:
  a: [4, 6, 8, 9, 10]
  b: [6, 8, 9, 10, 12, 14, 15]
  c: [10, 12, 14, 15, 16, 18, 20]
  span: [5, 10, 15, 20, 25]

let:
  gap: lcm(a, b, c)
  pair: lcm(a, b)
  seconds: 60 * span
  multiples: range(c, gap, c)
  spare: seconds % gap

require:
  - a < b < c
  - b % a != 0 and c % a != 0 and c % b != 0
  - gap <= 180 and spare > 0
  - seconds // gap >= 3

ask: |
  Three harbor lights flash at steady rates: one every {{ a }} seconds, one every {{ b }} seconds
  and one every {{ c }} seconds. All three have just flashed together. How many more times will all
  three flash together in the next {{ span }} minutes?
answer: seconds // gap
check: len([t for t in 1..seconds if t % a == 0 and t % b == 0 and t % c == 0])
plausible: is_integer(given) and given > 0
unit: times
space: 2cm
hint: First find how long it takes until all three flash together again.
insight: The lights flash together at the multiples of the least common multiple of their gaps.

solution: |
  The lights flash together when the number of seconds gone by is a multiple of {{ a }}, of {{ b }}
  and of {{ c }}. List the multiples of {{ c }} until one is also a multiple of both {{ a }} and
  {{ b }}: {{ multiples | join }}. So the lights flash together every {{ gap }} seconds.

  There are {{ seconds }} seconds in {{ span }} minutes, and
  ${{ seconds }} = {{ answer }} \times {{ gap }} + {{ spare }}$. The last {{ spare }} seconds are
  too short for another shared flash, so there are {{ answer }} more.

mistakes:
  - answer: seconds // gap + 1
    feedback: Leave out the flash that has just happened, and do not round a part of a gap up.
  - answer: gap
    feedback: That is the number of seconds between shared flashes. How many such gaps fit?
  - answer: seconds // (a + b + c)
    feedback: The lights meet at common multiples of their gaps, not at the sum of the gaps.
  - answer: seconds // pair
    feedback: That counts when the two faster lights flash together. The third must flash too.
