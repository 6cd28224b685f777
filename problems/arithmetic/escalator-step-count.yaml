format: 1
id: escalator-step-count
title: The escalator
topics: [arithmetic, rates, short, three-digit]
level: 3.1
minutes: 4

params:
  way: [up, down]
  k: 2..5
  steps: range(33, 120, 3)
  a: range(12, 80, 2)

let:
  side: 1 if way == 'up' else -1
  b: k * a * steps / (k * a + side * (steps - a))
  drift: (steps - a) / a

require:
  - a + 8 <= steps and k * a + side * (steps - a) > 0
  - is_integer(b) and abs(steps - b) >= 6 and b <= 200
  - steps % a != 0 and steps % b != 0
cases:
  up: way == 'up'
  down: way == 'down'

ask: |
  Tariq takes {{ a }} steps to walk up a rising escalator. Running {{ way }} the same escalator, at
  {% if k == 2 %}twice{% else %}{{ k | words }} times{% endif %} as many steps per second, he takes
  {{ b }} steps. How many steps would he take to climb it if it were stopped?
answer: a * b * (k - side) / (k * a - side * b)
check: first(n for n in a..200 if b / k * (k + side * (n - a) / a) == n)
type: integer
plausible: given > b if way == 'up' else a < given < b
unit: steps
space: 5cm

hint: Compare the times that the two trips take. How far does the escalator move in each?
insight: The escalator's share of each trip is in proportion to the time that the trip takes.
solution: |
  Say that the stopped escalator has $n$ steps, and take the time of one walking step as the unit.
  The walk lasts {{ a }} units, in which the escalator moves $n - {{ a }}$ steps. The run lasts
  ${{ b }} \div {{ k }} = {{ calc(expr="b / k") }}$ units, in which the escalator moves
  {% if way == "up" %}
  $n - {{ b }}$ steps. Its speed is the same both times, so
  $$\frac{n - {{ a }}}{{ a }} = \frac{ {{ k }}(n - {{ b }}) }{{ b }}.$$
  {% else %}
  ${{ b }} - n$ steps against him. Its speed is the same both times, so
  $$\frac{n - {{ a }}}{{ a }} = \frac{ {{ k }}({{ b }} - n) }{{ b }}.$$
  {% endif %}
  Clearing fractions gives ${{ k * a - side * b }}n = {{ a * b * (k - side) }}$, so $n =
  {{ answer }}$.

mistakes:
  - answer: a + b if way == 'up' else round((a + b) / 2)
    feedback: |
      The two trips take different times, so the escalator moves a different distance in each.
  - answer: round((k * b - side * a) / (k - side))
    feedback: |
      The run does not take $\frac{1}{{ k }}$ of the time of the walk, because it has more steps.
  - answer: round(2 * a * b / (a + b))
    feedback: That would be right for a trip up and a trip down at the same pace.
  - answer: steps - a
    feedback: That is how far the escalator moves during the walk. Add Tariq's own steps.
