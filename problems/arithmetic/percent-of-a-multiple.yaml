format: 1
id: percent-of-a-multiple
title: From one percent to another
topics: [arithmetic, percents, short]
level: 1.1
minutes: 1

params:
  kind: 0..2
  a: [12, 15, 18, 24, 35, 45]
  b: [10, 16, 20, 25, 28, 30, 40, 42, 60, 70]
  u: 2..9
  times: 2..3
cases: {same: kind == 0, multiple: kind == 1, reverse: kind == 2}
let:
  g: gcd(a, b)
  x: u * a / g
  y: u * b / g
  word: "['twice', 'three times'][times - 2]"
require:
  - (kind == 1 or times == 2) and b % a != 0 and 1 < g < b and x != a

ask: |
  {% if kind == 0 %}
  If {{ a }}% of a number is {{ x }}, what is {{ b }}% of the same number?
  {% elif kind == 1 %}
  If {{ a }}% of a number is {{ x }}, what is {{ b }}% of a number {{ word }} as large?
  {% else %}
  If {{ a }}% of a number is {{ x }}, what percent of the same number is {{ y }}?
  {% endif %}
answer: y if kind == 0 else times * y if kind == 1 else b
check: >-
  x / (a / 100) * b / 100 if kind == 0 else x / (a / 100) * times * b / 100 if kind == 1 else
  100 * y / (x / (a / 100))
plausible: is_integer(given) and given > 0
space: 2cm
hint: You need not find the number. What is {{ g }}% of it?
insight: Percents of one number are in proportion, so step through a small percent that fits both.
solution: |
  Dividing by {{ calc(expr="a / g") }} shows that {{ g }}% of the number is {{ u }}.
  {% if kind == 0 %}
  Then {{ b }}% of it is ${{ calc(expr="b / g") }} \cdot {{ u }} = {{ answer }}$.
  {% elif kind == 1 %}
  Then {{ b }}% of it is ${{ calc(expr="b / g") }} \cdot {{ u }} = {{ y }}$. The same percent of a
  number {{ word }} as large is ${{ times }} \cdot {{ y }} = {{ answer }}$.
  {% else %}
  Since ${{ y }} = {{ calc(expr="b / g") }} \cdot {{ u }}$, the percent is
  ${{ calc(expr="b / g") }} \cdot {{ g }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: a + y - x if kind == 2 else (x + b - a) * (times if kind == 1 else 1)
    feedback: A percent and its amount change by the same factor, not by the same difference.
  - answer: 100 * x / a if kind == 0 else y if kind == 1 else 100 * y / x
    feedback: |
      {% if kind == 0 %}
      That is the number itself.
      {% elif kind == 1 %}
      That is {{ b }}% of the original number.
      {% else %}
      That compares {{ y }} with {{ x }}, not with the whole number.
      {% endif %}
  - answer: a * x / y if kind == 2 else x * a / b
    feedback: That turns the ratio upside down.
