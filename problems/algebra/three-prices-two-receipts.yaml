format: 1
id: three-prices-two-receipts
title: Too few receipts
topics: [algebra, systems, short]
level: 2.7
minutes: 5

params:
  kind: [each, other]
  b: 2..4
  c: 3..7
  m: 2..3
  w: "[1] if kind == 'each' else 2..3"
  x: [2, 5]
  y: [3, 4, 8]
  z: [3, 6, 7, 11, 12]
let:
  cart: "[m, b, c]"
  goal: "[1, 1, 1] if kind == 'each' else [1, w, 1]"
  k: m + 1
  B: "[k * cart[i] - m * goal[i] for i in 0..2]"
  bill(v): dot(v, [x, y, z])
  one: bill(cart)
  two: bill(B)
require:
  - b != c and b != m * w and B[1] != B[2] and B[1] >= 2 and B[2] <= 20 and b > w
cases:
  each: kind == 'each'
  other: kind == 'other'

ask: |
  At a shop, {{ m }} pens, {{ b }} folders and {{ c }} notebooks cost \${{ one }}, while
  {{ calc(expr="B[0]") }} pens, {{ calc(expr="B[1]") }} folders and {{ calc(expr="B[2]") }}
  notebooks cost \${{ two }}. How many dollars do one pen, {% if kind == 'each' %}one
  folder{% else %}{{ w | words }} folders{% endif %} and one notebook cost?
answer: (k * one - two) / m
check: >-
  dot(goal, solve([m * p + b * q + c * r == one, B[0] * p + B[1] * q + B[2] * r == two, r == 1], [p,
  q, r]))
plausible: is_integer(given) and 0 < given < one
space: 3cm
hint: You cannot find the three prices. Combine multiples of the two orders instead.
insight: The order asked for is a combination of the two given orders.
solution: |
  {{ k | words | capitalize }} copies of the first order are {{ calc(expr="k * m") }} pens,
  {{ calc(expr="k * b") }} folders and {{ calc(expr="k * c") }} notebooks, for
  \${{ calc(expr="k * one") }}. Taking away the second order leaves {{ m }} pens,
  {{ calc(expr="m * w") }} folders and {{ m }} notebooks, for \${{ calc(expr="k * one - two") }}.
  That is {{ m }} times what is asked for, so the cost is \${{ answer }}.
mistakes:
  - answer: k * one - two
    feedback: That is the cost of {{ m }} such orders.
  - answer: two - one
    feedback: The difference of the two orders holds more items than are asked for.
  - answer: round((2 + w) * one / (m + b + c))
    feedback: The three items need not cost the same.
  - answer: (k * one - two) / k
    feedback: Check how many of each item are left after subtracting.
