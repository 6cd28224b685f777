format: 1
id: alternating-countdown
title: An alternating countdown
topics: [arithmetic, grouping, short]
level: 1.0
minutes: 1

params:
  kind: 0..1
  step: 2..5
  low: 1..9
  pairs: 8..20
cases: {paired: kind == 0, leftover: kind == 1}
let:
  n: 2 * pairs + kind
  top: low + (n - 1) * step
  base: pairs * step
require:
  - top <= 130

ask: |
  The numbers below decrease by {{ step }} each time, and the signs alternate. What is the value of
  $${{ top }} - {{ calc(expr="top - step") }} + {{ calc(expr="top - 2*step") }} - {{ calc(expr="top - 3*step") }} + \cdots {% if kind == 0 %}+{% else %}-{% endif %} {{ calc(expr="low + step") }} {% if kind == 0 %}-{% else %}+{% endif %} {{ low }}\,?$$
answer: base + kind * low
check: sum((-1)^j * t for j, t in enumerate(reversed(range(low, top, step))))
plausible: is_integer(given) and given > 0
space: 2cm
hint: Group the numbers in pairs, starting from the left.
insight: Every pair has the same difference, so only the number of pairs matters.
solution: |
  There are $({{ top }} - {{ low }}) \div {{ step }} + 1 = {{ n }}$ numbers. From the left they form
  {{ pairs }} pairs, each worth {{ step }}{% if kind == 1 %}, with the final {{ low }} left
  over{% endif %}. The value is
  ${{ pairs }} \cdot {{ step }}{% if kind == 1 %} + {{ low }}{% endif %} = {{ answer }}$.
mistakes:
  - answer: base - step + kind * low
    feedback: That is one pair short. Count both ends of the list.
  - answer: n * step
    feedback: It takes two numbers to make one difference of {{ step }}.
  - answer: base + low if kind == 0 else base
    feedback: |
      {% if kind == 0 %}
      The final {{ low }} is already in a pair.
      {% else %}
      The final {{ low }} has no partner, and must be added.
      {% endif %}
