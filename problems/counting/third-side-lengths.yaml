format: 1
id: third-side-lengths
title: Choices for the third side
topics: [counting, triangle-inequality, short]
level: 1.6
minutes: 2

params:
  kind: 0..3
  a: 7..26
  b: 10..34
cases: {any: kind == 0, longest: kind == 1, shortest: kind == 2, even: kind == 3}
let:
  low: b - a + 1 if kind == 0 or kind == 2 else b + 1 if kind == 1 else b - a + 2
  high: a + b - 1 if kind == 0 or kind == 1 else a - 1 if kind == 2 else a + b - 2
  n: (high - low) / (2 if kind == 3 else 1) + 1
require:
  - a < b and n >= 5

ask: |
  A triangle has sides of {{ a }} cm and {{ b }} cm. Its third side is a whole number of
  centimeters{% if kind == 1 %} and is longer than both of these{% elif kind == 2 %} and is shorter
  than both of these{% elif kind == 3 %}, and its perimeter is an even number of
  centimeters{% endif %}. How many lengths are possible for the third side?
answer: n
check: >-
  len([x for x in 1..60 if 2 * max(a, b, x) < a + b + x and [true, x > b, x < a, (a + b + x) %
  2 == 0][kind]])
plausible: is_integer(given) and given > 0
space: 2cm
hint: Any two sides together must be longer than the third.
insight: The third side lies strictly between the difference and the sum of the other two.
solution: |
  The third side is more than ${{ b }} - {{ a }} = {{ calc(expr="b - a") }}$ and less than
  ${{ b }} + {{ a }} = {{ calc(expr="a + b") }}$.{% if kind == 1 %} It must also be more than
  {{ b }}.{% elif kind == 2 %} It must also be less than {{ a }}.{% elif kind == 3 %} For an even
  perimeter it must be {% if low % 2 == 0 %}even{% else %}odd{% endif %}.{% endif %} So it runs from
  {{ low }} to {{ high }}{% if kind == 3 %} in steps of 2{% endif %}, which gives {{ answer }}
  lengths.
mistakes:
  - answer: n + (2 if kind == 0 or kind == 3 else 1)
    feedback: If two sides add up to exactly the third, there is no triangle.
  - answer: n - 1
    feedback: Count both {{ low }} and {{ high }}.
  - answer: a + b - 1 if kind == 0 else 2 * a - 1 if kind == 1 or kind == 3 else a - 1
    feedback: |
      {% if kind == 0 %}
      The third side cannot be too short either.
      {% elif kind == 1 %}
      The third side must be the longest.
      {% elif kind == 2 %}
      The third side must be more than {{ calc(expr="b - a") }}.
      {% else %}
      Only every other length gives an even perimeter.
      {% endif %}
