format: 1
id: nested-bowls-height
title: Stacks of bowls
topics: [algebra, linear-patterns, short]
level: 1.1
minutes: 1

params:
  kind: 0..2
  one: 6..9
  lip: 2..3
  a: 3..5
  b: 7..9
  n: [14, 15, 17, 18, 20, 22, 25]
cases: {height: kind == 0, count: kind == 1, merged: kind == 2}
let:
  ha: one + (a - 1) * lip
  hb: one + (b - 1) * lip
  m: a + b if kind == 2 else n
  hm: one + (m - 1) * lip
require:
  - kind < 2 or n == 14

ask: |
  Identical bowls nest inside one another. A stack of {{ a }} bowls is {{ ha }} cm tall, and a stack
  of {{ b }} is {{ hb }} cm tall.
  {% if kind == 0 %}
  How many centimeters tall is a stack of {{ n }} bowls?
  {% elif kind == 1 %}
  How many bowls are in a stack {{ hm }} cm tall?
  {% else %}
  How many centimeters tall is the stack made by nesting these two stacks together?
  {% endif %}
answer: m if kind == 1 else hm
check: >-
  intersection([a, ha], [b, hb], [0, hm], [1, hm])[0] if kind == 1 else intersection([a, ha],
  [b, hb], [m, 0], [m, 1])[1]
plausible: is_integer(given) and given > (b if kind == 1 else hb)
space: 2cm
hint: How much does each extra bowl add?
insight: Every bowl after the first adds the same height.
solution: |
  Going from {{ a }} bowls to {{ b }} adds {{ calc(expr="hb - ha") }} cm, so each extra bowl adds
  {{ lip }} cm. {% if kind == 1 %}A stack of {{ hm }} cm is {{ calc(expr="hm - hb") }} cm taller
  than the stack of {{ b }}, so it has ${{ b }} + {{ calc(expr="m - b") }} = {{ answer }}$
  bowls.{% else %}A stack of {{ m }} has {{ calc(expr="m - b") }} more bowls than the stack of
  {{ b }}, so it is ${{ hb }} + {{ calc(expr="m - b") }} \cdot {{ lip }} = {{ answer }}$ cm
  tall.{% endif %}
mistakes:
  - answer: m * lip if kind == 0 else hm // lip if kind == 1 else ha + hb
    feedback: The bottom bowl takes up {{ one }} cm, but a nested one adds only {{ lip }} cm.
  - answer: m - 1 if kind == 1 else hm + lip
    feedback: A stack has one bottom bowl, and one nested bowl fewer than its total.
  - answer: hm * b / hb if kind == 1 else hb * m / b
    feedback: The height is not proportional to the number of bowls.
