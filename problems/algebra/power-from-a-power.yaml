format: 1
id: power-from-a-power
title: One power from another
topics: [algebra, exponents, short]
level: 2.2
minutes: 4

params:
  kind: [square, sum, gap]
  b: [2, 3]
  t: [3, 5, 6, 7, 10, 11, 12, 14, 15]
  m: 2..3
  j: [-1, 1]
  k: 1..3
let:
  big: b^m
  key: t^m * big^j
  scale: 1 if kind == 'square' else b^k + 1 if kind == 'sum' else b^k - 1
  shown: t^2 if kind == 'square' else scale * t
  left(x): (b^2)^x if kind == 'square' else b^(x + k) + (b^x if kind == 'sum' else -b^x)
require:
  - is_integer(key) and 8 <= key <= 3000 and t != b
  - kind != 'square' or m == 3 and k == 1
  - kind != 'gap' or scale > 1
cases:
  square: kind == 'square'
  sum: kind == 'sum'
  gap: kind == 'gap'

ask: |
  If
  ${% if kind == 'square' %}{{ calc(expr="b^2") }}^x{% elif kind == 'sum' %}{{ b }}^{x + {{ k }}} + {{ b }}^x{% else %}{{ b }}^{x + {{ k }}} - {{ b }}^x{% endif %} = {{ shown }}$,
  what is the value of ${{ big }}^{x + {{ j }}}$?
answer: key
check: first(round(big^(log(y, b) + j)) for y in 2..15 if round(left(log(y, b))) == shown)
plausible: is_integer(given) and given > 0
space: 3cm
hint: Find ${{ b }}^x$. You do not need $x$ itself.
insight: Every power here can be written in terms of ${{ b }}^x$.
solution: |
  The left side is
  ${% if kind == 'square' %}({{ b }}^x)^2{% elif kind == 'sum' %}({{ calc(expr="b^k") }} + 1) \cdot {{ b }}^x{% else %}({{ calc(expr="b^k") }} - 1) \cdot {{ b }}^x{% endif %}$,
  so ${{ b }}^x = {{ t }}$. Then ${{ big }}^x = ({{ b }}^x)^{{ m }} = {{ calc(expr="t^m") }}$, and
  ${{ big }}^{x + {{ j }}} = {{ calc(expr="t^m") }} {% if j == 1 %}\cdot{% else %}\div{% endif %} {{ big }} = {{ answer }}$.
mistakes:
  - answer: t^m
    feedback: That is ${{ big }}^x$.
  - answer: t^m + j * big
    feedback: A change of 1 in the exponent multiplies or divides by the base.
  - answer: t^m * b^j
    feedback: The base of the power is {{ big }}, not {{ b }}.
  - answer: m * t * big^j
    feedback: Raise ${{ b }}^x$ to the power {{ m }} instead of multiplying it by {{ m }}.
