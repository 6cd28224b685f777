format: 1
id: each-term-between-neighbors
title: A term from its neighbors
topics: [algebra, sequences, patterns, short]
level: 2.4
minutes: 4

params:
  kind: [sum, product]
  a: 2..12
  b: 3..15
  n: [40, 50, 52, 62, 75, 80, 99, 100]
let:
  six: "[a, b, b - a, -a, -b, a - b] if kind == 'sum' else [a, b, b / a, 1 / a, 1 / b, a / b]"
  full: n // 6
  rest: n % 6
  upto(j): sum(slice(six, 0, j)) if kind == 'sum' else product(slice(six, 0, j))
  grow(xs): >-
    xs if len(xs) == n else grow(xs + [xs[-1] - xs[-2] if kind == 'sum' else xs[-1] / xs[-2]])
require:
  - a < b and is_integer(upto(rest)) and upto(rest) >= 6
cases:
  sum: kind == 'sum'
  product: kind == 'product'

ask: |
  A sequence begins {{ a }}, {{ b }}, and every term after the first is the
  {% if kind == 'sum' %}sum{% else %}product{% endif %} of the two terms next to it. What is the
  {% if kind == 'sum' %}sum{% else %}product{% endif %} of the first {{ n }} terms?
answer: upto(rest)
check: sum(grow([a, b])) if kind == 'sum' else product(grow([a, b]))
plausible: is_integer(given)
space: 3cm
hint: Work out eight terms.
insight: The sequence repeats every six terms, and a whole block changes nothing.
solution: |
  Each new term is the last one {% if kind == 'sum' %}minus{% else %}divided by{% endif %} the one
  before it. So the sequence runs ${{ six | join(sep=", ") }}$ and then repeats. These six have
  {% if kind == 'sum' %}sum 0{% else %}product 1{% endif %}. Since
  ${{ n }} = 6 \cdot {{ full }} + {{ rest }}$, only the first {{ rest }} terms matter, and their
  {% if kind == 'sum' %}sum{% else %}product{% endif %} is {{ answer }}.
mistakes:
  - answer: upto(rest - 1)
    feedback: That uses one term too few.
  - answer: upto(rest + 1)
    feedback: That uses one term too many.
  - answer: six[rest - 1]
    feedback: That is the last of the terms.
  - answer: full * upto(3)
    feedback: The block has six terms, and the second three undo the first three.
