format: 1
id: drying-apricots
title: Drying apricots
topics: [arithmetic, percents, short]
level: 1.8
minutes: 3

params:
  kind: 0..2
  wet: [70, 75, 80, 84, 85, 88, 90]
  dry: [10, 20, 25, 40, 50]
  solid: 3..36
cases: {dried: kind == 0, fresh: kind == 1, lost: kind == 2}
let:
  before: 100 * solid / (100 - wet)
  after: 100 * solid / (100 - dry)
require:
  - is_integer(before) and is_integer(after) and before <= 200 and after >= 6 and before != 100

ask: |
  Fresh apricots are {{ wet }}% water by weight. Drying removes only water, and leaves them
  {{ dry }}% water.
  {% if kind == 0 %}
  How many kilograms of dried apricots come from {{ before }} kilograms of fresh ones?
  {% elif kind == 1 %}
  How many kilograms of fresh apricots are needed to make {{ after }} kilograms of dried ones?
  {% else %}
  How many kilograms of water are removed in drying {{ before }} kilograms of fresh apricots?
  {% endif %}
answer: after if kind == 0 else before if kind == 1 else before - after
check: >-
  first(x for x in 1..200 if (before * wet - 100 * (before - x) == dry * x if kind == 0 else x
  * wet - 100 * (x - after) == dry * after if kind == 1 else before * wet - 100 * x == dry *
  (before - x)))
plausible: is_integer(given) and (given > after if kind == 1 else 0 < given < before)
space: 2cm
hint: What does not change as the fruit dries?
insight: The part that is not water keeps its weight.
solution: |
  The part that is not water does not change. {% if kind == 1 %}It is {{ calc(expr="100 - dry") }}%
  of {{ after }} kg, or {{ solid }} kg. That is {{ calc(expr="100 - wet") }}% of the fresh weight,
  which is therefore {{ answer }} kg.{% else %}It is {{ calc(expr="100 - wet") }}% of {{ before }}
  kg, or {{ solid }} kg. That is {{ calc(expr="100 - dry") }}% of the dried weight, which is
  therefore {{ after }} kg.{% endif %}{% if kind == 2 %} The water removed is
  ${{ before }} - {{ after }} = {{ answer }}$ kg.{% endif %}
mistakes:
  - answer: >-
      before * (100 - wet + dry) / 100 if kind == 0 else after * 100 / (100 - wet + dry) if kind
      == 1 else before * (wet - dry) / 100
    feedback: The two percents are of different weights, so they cannot be subtracted.
  - answer: solid if kind == 0 else after * 100 / (100 - wet) if kind == 1 else before - solid
    feedback: The dried apricots still hold some water.
  - answer: before - after if kind != 2 else after
    feedback: |
      That is the weight of the {% if kind != 2 %}water removed{% else %}dried apricots{% endif %}.
