format: 1
id: free-throw-streak
title: A streak of free throws
topics: [arithmetic, percents, short]
level: 2.0
minutes: 4

params:
  kind: [streak, mixed]
  before: [20, 25, 30, 40, 45, 50, 60, 70, 75]
  after: [40, 50, 55, 60, 64, 70, 75, 80]
  shots: range(10, 60, 2)
  missed: "[0] if kind == 'streak' else 1..3"
let:
  made: shots * before / 100
  extra: (shots * (after - before) + 100 * missed) / (100 - after)
  hit: extra - missed
  total: shots + extra
require:
  - before < after and is_integer(made) and made >= 5 and is_integer(extra) and 4 <= extra <= 30
cases:
  streak: kind == 'streak'
  mixed: kind == 'mixed'

ask: |
  Amara had made {{ before }}% of her free throws this season. She then made
  {% if kind == 'streak' %}her next {{ extra }} in a row{% else %}{{ hit }} of her next
  {{ extra }}{% endif %}, which raised her season rate to exactly {{ after }}%. How many free throws
  has she now {% if kind == 'streak' %}made{% else %}attempted{% endif %} this season?
answer: made + hit if kind == 'streak' else total
check: >-
  first(x for x in 1..99 if before * x + 100 * hit == after * (x + extra)) * (before / 100 if kind
  == 'streak' else 1) + extra
plausible: is_integer(given) and given > extra
space: 3cm
hint: Let $n$ be the number of attempts before, and count the shots made in two ways.
insight: The shots made before, plus the new ones, are the new percent of all the attempts.
solution: |
  If she had attempted $n$ before, then counting the shots made in two ways gives
  $\frac{{ before }}{100}n + {{ hit }} = \frac{{ after }}{100}(n + {{ extra }})$. So
  ${{ calc(expr="after - before") }}n = {{ calc(expr="100 * hit - after * extra") }}$ and
  $n = {{ shots }}$.
  {% if kind == 'streak' %}
  She had made {{ before }}% of those, or {{ made }}, so she has now made
  ${{ made }} + {{ hit }} = {{ answer }}$.
  {% else %}
  She has now attempted ${{ shots }} + {{ extra }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: shots
    feedback: That is how many she had attempted before.
  - answer: total if kind == 'streak' else made + hit
    feedback: >-
      {% if kind == 'streak' %}That is how many she has attempted.{% else %}That is how many she has
      made.{% endif %}
  - answer: made if kind == 'streak' else 100 * hit / (after - before)
    feedback: >-
      {% if kind == 'streak' %}Add the new free throws.{% else %}The new shots add to her attempts
      as well as to the shots made.{% endif %}
