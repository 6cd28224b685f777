format: 1
id: expected-seat-neighbors
title: Adults and children
topics: [counting, probability, expected-value, short]
level: 3.3
minutes: 5

params:
  kind: [pairs, between, beside]
  a: 3..9
  b: 4..10

let:
  n: a + b
  chance: >-
    2 * a * b / (n * (n - 1)) if kind == 'pairs' else (a * b * (a - 1) / (n * (n - 1) * (n - 2)) if
    kind == 'between' else 1 - lonely)
  lonely: (b - 1) * (b - 2) / ((n - 1) * (n - 2))
  tries: n - 1 if kind == 'pairs' else (n - 2 if kind == 'between' else b)
  result: tries * chance
  most: >-
    min(n - 1, 2 * a, 2 * b) if kind == 'pairs' else (min(a - 1, b) if kind == 'between' else min(b,
    2 * a))
  score(p, q, r): >-
    1 if ((q + r == 'AC' or q + r == 'CA') if kind == 'pairs' else (p + q + r == 'ACA' if kind ==
    'between' else q == 'C' and 'A' in [p, r])) else 0
  seat(x, y, p, q): >-
    (score(p, q, 'A') if kind == 'beside' else 0) if x + y == 0 else ((x * (score(p, q, 'A') +
    seat(x - 1, y, q, 'A')) if x > 0 else 0) + (y * (score(p, q, 'C') + seat(x, y - 1, q, 'C')) if y >
    0 else 0)) / (x + y)

require:
  - 2 <= denominator(result) <= 110

ask: |
  In a random order, {{ a }} adults and {{ b }} children sit {% if kind == "beside" %}around a round
  table{% else %}in a row{% endif %}. What is the expected number of
  {% if kind == "pairs" %}
  pairs of neighbors that consist of one adult and one child?
  {% elif kind == "between" %}
  children who sit directly between two adults?
  {% else %}
  children who sit next to at least one adult?
  {% endif %}
direction: Express your answer as a common fraction.
answer: result
check: seat(a - 1, b, '', 'A') if kind == 'beside' else seat(a, b, '', '')
plausible: 0 < given < most
space: 5cm

hint: >-
  Find the probability for a single {% if kind == "pairs" %}pair of
  seats{% elif kind == "between" %}seat{% else %}child{% endif %}.
insight: An expected count is a sum of probabilities, even when the events are not independent.
solution: |
  {% if kind == "pairs" %}
  There are {{ tries }} pairs of neighboring seats. Each holds an adult and a child, in either
  order, with probability $2 \cdot \frac{{ a }}{{ n }} \cdot \frac{{ b }}{{ n - 1 }} =
  {{ chance }}$.
  {% elif kind == "between" %}
  There are {{ tries }} seats that are not at an end. Each holds a child, with an adult on both
  sides, with probability $\frac{{ b }}{{ n }} \cdot \frac{{ a }}{{ n - 1 }} \cdot
  \frac{{ a - 1 }}{{ n - 2 }} = {{ chance }}$.
  {% else %}
  Both neighbors of a given child are children with probability $\frac{{ b - 1 }}{{ n - 1 }} \cdot
  \frac{{ b - 2 }}{{ n - 2 }} = {{ lonely }}$. So each of the {{ b }} children is next to an adult
  with probability ${{ chance }}$.
  {% endif %}
  Expected values add, so the answer is ${{ tries }} \cdot {{ chance }} = {{ answer }}$.

mistakes:
  - answer: >-
      tries * (2 * a * b / n^2 if kind == 'pairs' else (a^2 * b / n^3 if kind == 'between' else 1 -
      b^2 / n^2))
    feedback: The seats are not filled independently. Each person seated leaves one fewer.
  - answer: 2 * a * b / (n - 1) if kind == 'beside' else n * chance
    feedback: |
      {% if kind == "beside" %}That counts a child between two adults twice.{% else %}That would be
      right for a circle. A row has two ends.{% endif %}
  - answer: >-
      result / 2 if kind == 'pairs' else (b - result if kind == 'beside' else (n - 2) * a * (a - 1)
      / (n * (n - 1)))
    feedback: |
      {% if kind == "pairs" %}The adult may be on either side.{% elif kind == "beside" %}That counts
      the children with no adult neighbor.{% else %}The person in the middle must be a
      child.{% endif %}
