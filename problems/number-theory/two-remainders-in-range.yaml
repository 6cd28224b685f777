format: 1
id: two-remainders-in-range
title: Two remainders at once
topics: [number-theory, remainders, lcm, short]
level: 2.4
minutes: 4

params:
  kind: [three, below]
  pair: >-
    [[4, 6], [6, 8], [6, 9], [4, 10], [6, 10], [8, 12], [5, 7], [4, 7], [5, 6], [9, 12], [10, 15],
    [5, 8], [4, 9], [6, 14]]
  seed: range(7, 47, 4)
  limit: "[1000] if kind == 'three' else [500, 800, 1500]"
let:
  a: pair[0]
  b: pair[1]
  r: seed % a
  s: seed % b
  step: lcm(a, b)
  low: 100 if kind == 'three' else 1
  start: low + (seed - low) % step
  last: limit - 1 - (limit - 1 - seed) % step
  key: (last - start) / step + 1
require:
  - seed < step and r != s and r > 0 and s > 0 and key >= 8
cases:
  three: kind == 'three'
  below: kind == 'below'

ask: |
  How many {% if kind == 'three' %}three-digit positive integers{% else %}positive integers less
  than {{ limit }}{% endif %} leave a remainder of {{ r }} when divided by {{ a }} and a remainder
  of {{ s }} when divided by {{ b }}?
answer: key
check: len([x for x in range(s, limit - 1, b) if x >= low and x % a == r])
plausible: is_integer(given) and given > 0
space: 3cm
hint: Find the least such number. How far is it to the next one?
insight: Both remainders repeat together with the least common multiple of the divisors.
solution: |
  Counting up from {{ s }} in steps of {{ b }}, the first to leave {{ r }} when divided by {{ a }}
  is {{ seed }}. Both remainders return every {{ step }}, the least common multiple of {{ a }} and
  {{ b }}. The numbers in the range run from {{ start }} to {{ last }}, so there are
  $\frac{ {{ last }} - {{ start }} }{{ step }} + 1 = {{ answer }}$.
mistakes:
  - answer: key - 1
    feedback: Count both the first number and the last.
  - answer: key + 1
    feedback: One of those numbers is outside the range.
  - answer: (limit - low) // (a * b)
    feedback: The numbers are {{ step }} apart. Find the first and the last in the range.
  - answer: (limit - low) // b
    feedback: That uses only the remainder on division by {{ b }}.
