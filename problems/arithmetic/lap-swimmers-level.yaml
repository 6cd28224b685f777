format: 1
id: lap-swimmers-level
title: Two lanes of a pool
topics: [arithmetic, rates, three-digit]
level: 3.7
minutes: 8

params:
  start: [same, opposite]
  a: [18, 20, 21, 24, 25, 28, 30, 36]
  b: [27, 30, 35, 40, 42, 45, 50, 54]
  span: [13, 17, 23, 29]

let:
  total: 60 * span
  shift: 0 if start == 'same' else 1
  both: total / a + total / b
  gain: total / a - total / b
  facing: floor((both + shift) / 2)
  passing: floor((gain + shift) / 2)
  cycle: lcm(a, b)
  p: cycle / a
  q: cycle / b
  walls: len([j for j in 1..total // cycle if (j * (p - q) + shift) % 2 == 0])
  spot(t, each, from): abs((t + each * (from + 1)) % (2 * each) - each)
  gap(t): sign(b * spot(t, a, 0) - a * spot(t, b, shift))
  signs: "[gap(t) for t in sorted(unique(range(0, total, a) + range(0, total, b) + [total]))]"

require:
  - a < b and b % a != 0 and 2 <= walls < passing
  - (both + shift) % 2 != 0 and (gain + shift) % 2 != 0

ask: |
  Noor and Felix swim back and forth in neighboring lanes of a pool, each at a constant speed and
  losing no time in turning. Noor swims a length in {{ a }} seconds, and Felix in {{ b }} seconds.
  They start at the same moment from {% if start == "same" %}the same end{% else %}opposite
  ends{% endif %}. How many times in the {{ span }} minutes after the start are they side by side,
  whether at an end of the pool or between the ends?{% if start == "same" %} The start does not
  count.{% endif %}
answer: facing + passing - walls
check: len([j for j in 1..len(signs) - 1 if signs[j] == 0 or signs[j] * signs[j - 1] < 0])
type: integer
unit: times
space: 5cm

hint: They can meet head-on, or one can overtake the other. What happens at a wall?
insight: >-
  Head-on meetings depend on the sum of the distances swum, and overtakings on the difference.
solution: |
  Measure distances in lengths. The swimmers meet head-on when the sum of their distances is an
  {% if start == "same" %}even{% else %}odd{% endif %} integer, and Noor overtakes Felix when the
  difference is such an integer. In {{ total }} seconds the sum grows to ${{ both | mixed }}$ and
  the difference to ${{ gain | mixed }}$. That gives {{ facing }} moments of the first kind and
  {{ passing }} of the second.

  A moment is of both kinds exactly when they meet at an end of the pool. Both swimmers are at ends
  every {{ cycle }} seconds, in which time Noor swims {{ p }} lengths and Felix {{ q }}. They are at
  the same end {% if (p - q) is even %}every time{% elif start == "same" %}every second
  time{% else %}the first time and every second time after that{% endif %}, which makes {{ walls }}
  times in all. The count is ${{ facing }} + {{ passing }} - {{ walls }} = {{ answer }}$.

mistakes:
  - answer: facing + passing
    feedback: A meeting at an end of the pool has been counted twice.
  - answer: facing
    feedback: They are also side by side when Noor overtakes Felix.
  - answer: facing + passing - 2 * walls
    feedback: Meetings at an end of the pool count too, once each.
  - answer: floor(total / a)
    feedback: |
      Noor does not meet Felix once in every length, since a meeting at an end serves for two
      lengths.
