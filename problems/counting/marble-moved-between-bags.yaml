format: 1
id: marble-moved-between-bags
title: A marble changes bags
topics: [counting, probability, casework, short]
level: 2.2
minutes: 4

params:
  kind: [red, match]
  a: 2..5
  b: 2..6
  c: 2..5
  d: 1..5
let:
  one: a + b
  two: c + d + 1
  other: c if kind == 'red' else d + 1
  good: a * (c + 1) + b * other
  bag: repeat(1, a) + repeat(0, b)
  box: repeat(1, c) + repeat(0, d)
require:
  - a != b and one <= 8 and two <= 10
cases:
  red: kind == 'red'
  match: kind == 'match'

ask: |
  A bag holds {{ a }} red and {{ b }} blue marbles; a box holds {{ c }} red and {{ d }} blue. Ines
  moves a random marble from bag to box, then draws a random marble from the box. What is the
  probability that {% if kind == 'red' %}the drawn marble is red{% else %}both marbles' colors
  match{% endif %}?
direction: Express your answer as a common fraction.
answer: good / (one * two)
check: mean(1 if y == (1 if kind == 'red' else x) else 0 for x in bag for y in box + [x])
plausible: 0 < given < 1
space: 3cm
hint: Take the two colors of the moved marble in turn.
insight: Weight each case by the probability of the marble that was moved.
solution: |
  After the move, the box holds {{ two }} marbles. If a red one moved, {{ calc(expr="c + 1") }} of
  them are red. If a blue one moved, {% if kind == 'red' %}the red ones still number
  {{ c }}{% else %}{{ calc(expr="d + 1") }} of them are blue{% endif %}. The probability is
  $$\frac{{ a }}{{ one }} \cdot \frac{{ calc(expr="c + 1") }}{{ two }} + \frac{{ b }}{{ one }} \cdot \frac{{ other }}{{ two }} = {{ answer }}.$$
mistakes:
  - answer: a * (c + 1) / (one * two)
    feedback: The moved marble could also be blue.
  - answer: (c + 1 + other) / (2 * two)
    feedback: The two colors are not equally likely to be moved.
  - answer: c / (c + d) if kind == 'red' else (a * c + b * d) / (one * (c + d))
    feedback: The moved marble is in the box for the draw.
  - answer: 1 - good / (one * two)
    feedback: That is the probability that it does not happen.
