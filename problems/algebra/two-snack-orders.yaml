format: 1
id: two-snack-orders
title: Two snack orders
topics: [algebra, systems, short]
level: 1.5
minutes: 2

params:
  kind: 0..2
  a: 3..5
  b: 1..4
  x: 4..9
  y: 2..5
  n: [4, 6, 10]
cases: {sum: kind == 0, difference: kind == 1, extend: kind == 2}
let:
  c: a + 1 if kind == 2 else b
  d: b + 1 if kind == 2 else a
  one: a * x + b * y
  two: c * x + d * y
  swaps: a - b
require:
  - a > b >= 2 and x > y and n != a + b

ask: |
  At a snack bar, {{ a }} wraps and {{ b }} juices cost \${{ one }}, while {{ c }} wraps and {{ d }}
  juices cost \${{ two }}.
  {% if kind == 0 %}
  How many dollars do {{ n }} wraps and {{ n }} juices cost?
  {% elif kind == 1 %}
  How many more dollars do {{ n }} wraps cost than {{ n }} juices?
  {% else %}
  How many dollars do {{ calc(expr="a + n") }} wraps and {{ calc(expr="b + n") }} juices cost?
  {% endif %}
answer: n * (x + y) if kind == 0 else n * (x - y) if kind == 1 else one + n * (x + y)
check: >-
  dot(solve([a * u + b * v == one, c * u + d * v == two], [u, v]), ([n, n] if kind == 0 else
  [n, -n] if kind == 1 else [a + n, b + n]))
plausible: is_integer(given) and given > 0
space: 2cm
hint: |
  You need not find either price. Try {% if kind == 0 %}adding{% else %}subtracting{% endif %} the
  two orders.
insight: Combining the orders gives the quantity asked for without the separate prices.
solution: |
  {% if kind == 0 %}
  Together the orders are {{ calc(expr="a + b") }} wraps and {{ calc(expr="a + b") }} juices for
  \${{ calc(expr="one + two") }}. So one of each costs \${{ calc(expr="x + y") }}, and {{ n }} of
  each cost \${{ answer }}.
  {% elif kind == 1 %}
  The second order swaps {{ swaps | count(of="wrap") }} for {{ swaps | count(of="juice") }}, and
  costs \${{ calc(expr="one - two") }} less. So a wrap costs \${{ calc(expr="x - y") }} more than a
  juice, and the difference for {{ n }} is \${{ answer }}.
  {% else %}
  The second order has one more of each, so a wrap and a juice cost
  ${{ two }} - {{ one }} = {{ calc(expr="x + y") }}$ dollars. The new order is the first with
  {{ n }} more of each, and costs
  ${{ one }} + {{ n }} \cdot {{ calc(expr="x + y") }} = {{ answer }}$ dollars.
  {% endif %}
mistakes:
  - answer: x + y if kind == 0 else x - y if kind == 1 else n * (x + y)
    feedback: |
      {% if kind != 2 %}
      That is for one of each.
      {% else %}
      That is only the cost of the extra items.
      {% endif %}
  - answer: one + two if kind == 0 else n * (x + y) if kind == 1 else two + n * (x + y)
    feedback: |
      {% if kind == 0 %}
      That is for {{ calc(expr="a + b") }} of each.
      {% elif kind == 1 %}
      That is the total cost, not the difference.
      {% else %}
      The new order has {{ n }} more of each than the first order, not the second.
      {% endif %}
  - answer: 2 * n * x if kind == 0 else n * x if kind == 1 else (a + b + 2 * n) * (x + y) / 2
    feedback: Wraps and juices have different prices, and both count.
