format: 1
id: places-in-the-lunch-line
title: Places in a line
topics: [games, logic, short]
level: 1.0
minutes: 1

params:
  kind: 0..2
  a: range(10, 26, 2)
  b: range(9, 27, 2)
  gap: 2..15
cases: {apart: kind == 0, crossed: kind == 1, between: kind == 2}
let:
  n: a + b + gap if kind == 0 else a + b - gap - 2
  back: n + 1 - b
require:
  - gap + 2 < min(a, b) and (kind < 2 or gap >= 5)

ask: |
  In a line{% if kind == 2 %} of {{ n }} students{% endif %}, Priya is {{ a | ordinal }} from the
  front and Jonas is {{ b | ordinal }} from the back.
  {% if kind == 0 %}
  Priya is ahead of Jonas, with {{ gap }} students between them. How many students are in the line?
  {% elif kind == 1 %}
  Jonas is ahead of Priya, with {{ gap }} students between them. How many students are in the line?
  {% else %}
  How many students are between them?
  {% endif %}
answer: gap if kind == 2 else n
check: >-
  len([j for j in 1..n if min(a, back) < j < max(a, back)]) if kind == 2 else first(m for m in
  1..70 if (m + 1 - b - a) * (1 - 2 * kind) == gap + 1)
plausible: is_integer(given) and given > 0
space: 2cm
hint: Count both students' places from the front.
insight: A count from the front and a count from the back may leave a gap or may overlap.
solution: |
  {% if kind == 0 %}
  There are {{ a }} students up to and including Priya, then {{ gap }} more, then {{ b }} from Jonas
  to the back. That makes ${{ a }} + {{ gap }} + {{ b }} = {{ answer }}$.
  {% elif kind == 1 %}
  Jonas is {{ calc(expr="gap + 1") }} places ahead of Priya, so he is {{ back | ordinal }} from the
  front. Another {{ calc(expr="b - 1") }} students are behind him, making
  ${{ back }} + {{ calc(expr="b - 1") }} = {{ answer }}$.
  {% else %}
  Jonas is in place ${{ n }} - {{ b }} + 1 = {{ back }}$ from the front, so he is ahead of Priya.
  Between places {{ back }} and {{ a }} there are ${{ a }} - {{ back }} - 1 = {{ answer }}$
  students.
  {% endif %}
mistakes:
  - answer: n + 2 if kind != 2 else gap + 2
    feedback: |
      {% if kind == 0 %}
      Priya and Jonas are already included in the two counts.
      {% elif kind == 1 %}
      Priya and Jonas are both counted twice as well.
      {% else %}
      Priya and Jonas themselves do not count.
      {% endif %}
  - answer: a + b - gap - 2 if kind == 0 else a + b + gap if kind == 1 else n - gap - 2
    feedback: |
      {% if kind == 0 %}
      That would put Jonas ahead of Priya.
      {% elif kind == 1 %}
      That would put Priya ahead of Jonas.
      {% else %}
      That is the number ahead of Jonas or behind Priya.
      {% endif %}
  - answer: n - 2 if kind == 0 else n + 1 if kind == 1 else gap + 1
    feedback: Draw the line, and check how often Priya and Jonas are each counted.
