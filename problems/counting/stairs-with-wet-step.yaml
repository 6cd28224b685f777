format: 1
id: stairs-with-wet-step
title: The wet step
topics: [counting, recurrences, short]
level: 2.6
minutes: 5

params:
  kind: [two, three]
  n: 9..14 if kind == 'two' else 7..11
  wet: 2..11
let:
  reach: 2 if kind == 'two' else 3
  ways(i): 0 if i < 0 or i == wet else 1 if i == 0 else sum(ways(i - j) for j in 1..reach)
  row: "[ways(i) for i in 1..n]"
  free(t): >-
    sum(factorial(t - y - 2 * z) / (factorial(t - 2 * y - 3 * z) * factorial(y) * factorial(z)) for
    z in 0..(reach - 2) * (t // 3) for y in 0..(t - 3 * z) // 2)
require:
  - wet <= n - 2
cases:
  two: kind == 'two'
  three: kind == 'three'

ask: |
  Kenji climbs a flight of {{ n }} stairs, going up {% if kind == 'two' %}one or two{% else %}one,
  two or three{% endif %} stairs with each stride. He must not land on the {{ wet | ordinal }}
  stair, which has wet paint. How many different sequences of strides take him exactly to the top
  stair?
answer: ways(n)
check: free(n) - free(wet) * free(n - wet)
plausible: is_integer(given) and given > 0
space: 3cm
hint: Count the ways to reach each stair in turn, starting from the bottom.
insight: >-
  The count for a stair is the sum of the counts for the stairs from which it can be reached.
solution: |
  The number of ways to reach a stair is the sum of the numbers for the {{ reach | words }} levels
  below it. The floor counts 1, and the wet stair counts 0. For stairs 1 to {{ n }}, this gives
  $${{ row | join(sep=", ") }}.$$ So there are {{ answer }} sequences.
mistakes:
  - answer: free(n)
    feedback: That includes the climbs that land on the wet stair.
  - answer: free(wet) * free(n - wet)
    feedback: That counts the climbs that do land on the wet stair.
  - answer: ways(n - 1)
    feedback: That is the count for the stair below the top.
  - answer: free(n) - free(wet)
    feedback: Each way to reach the wet stair can be finished in several ways.
