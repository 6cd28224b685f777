format: 1
id: base-camp-food
title: Food at base camp
topics: [arithmetic, rates, proportion, short]
level: 1.6
minutes: 2

params:
  kind: 0..2
  n: [12, 15, 18, 20, 24, 30]
  days: range(16, 40, 2)
  used: [4, 6, 10]
  x: [3, 5, 6, 8, 9, 10, 12]
cases: {leave: kind == 0, arrive: kind == 1, find: kind == 2}
let:
  left: days - used
  stock: n * left
  now: n - x if kind == 0 else n + x
  more: stock / now
require:
  - 2 * x <= n + 6 and is_integer(more) and more >= 6 and (kind < 2 or x >= 5)

ask: |
  A camp has food for {{ n }} climbers for {{ days }} days. All climbers eat equal daily amounts.
  After {{ used }} days, {% if kind == 0 %}{{ x }} climbers leave. How many days does the
  remaining food last?{% elif kind == 1 %}{{ x }} more climbers arrive. How many days in all, from
  the start, does the food last?{% else %}more climbers arrive, and the remaining food lasts only
  {{ more }} days. How many climbers arrived?{% endif %}
answer: more if kind == 0 else used + more if kind == 1 else x
check: >-
  first(t for t in 1..200 if n * used + ((n - x) * t if kind == 0 else (n + x) * (t - used) if
  kind == 1 else (n + t) * more) == n * days)
plausible: is_integer(given) and given > 0
space: 2cm
hint: Measure the food in daily rations for one climber.
insight: Climbers times days measures the food that is left.
solution: |
  After {{ used }} days, the food left is ${{ n }} \cdot {{ left }} = {{ stock }}$ daily rations.
  {% if kind == 0 %}
  It feeds the {{ now }} remaining climbers for ${{ stock }} \div {{ now }} = {{ answer }}$ days.
  {% elif kind == 1 %}
  It feeds {{ now }} climbers for ${{ stock }} \div {{ now }} = {{ more }}$ days, making
  ${{ used }} + {{ more }} = {{ answer }}$ days in all.
  {% else %}
  These last {{ more }} days, so there are ${{ stock }} \div {{ more }} = {{ now }}$ climbers, of
  whom ${{ now }} - {{ n }} = {{ answer }}$ are new.
  {% endif %}
mistakes:
  - answer: n * days / now if kind != 2 else n * days / more - n
    feedback: The first {{ used }} days' food was eaten by the original {{ n }} climbers.
  - answer: more + used if kind == 0 else more if kind == 1 else now
    feedback: |
      {% if kind == 0 %}
      That includes the first {{ used }} days.
      {% elif kind == 1 %}
      Add the first {{ used }} days.
      {% else %}
      That includes the original climbers.
      {% endif %}
  - answer: left * now / n if kind == 0 else days - x if kind == 1 else left - more
    feedback: |
      Climbers and days are inversely proportional: their product stays the same.
