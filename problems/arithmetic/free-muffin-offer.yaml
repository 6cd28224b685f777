format: 1
id: free-muffin-offer
title: Free muffins
topics: [arithmetic, money, short]
level: 1.2
minutes: 2

params:
  kind: 0..1
  buy: 3..6
  free: 1..2
  price: 2..5
  n: 17..45
cases: {cost: kind == 0, most: kind == 1}
let:
  size: buy + free
  groups: n // size
  rest: n % size
  paid: groups * buy + rest
  cost: paid * price
require:
  - 0 < rest < buy

ask: |
  A bakery sells muffins for \${{ price }} each, and gives {{ free | count(of="extra muffin") }}
  free for every {{ buy }} paid for.
  {% if kind == 0 %}
  What is the least number of dollars that Tomas must spend to get {{ n }} muffins?
  {% else %}
  What is the greatest number of muffins that Tomas can get for \${{ cost }}?
  {% endif %}
answer: cost if kind == 0 else n
check: >-
  price * first(j for j in 1..n if j + free * (j // buy) >= n) if kind == 0 else sum(1 + (free
  if j % buy == 0 else 0) for j in 1..cost / price)
plausible: is_integer(given) and given > 0
space: 2cm
hint: Think of the muffins in bundles of {{ size }}.
insight: Paid and free muffins come in bundles, and the last few are at full price.
solution: |
  A bundle of {{ size }} muffins costs \${{ calc(expr="buy * price") }}.
  {% if kind == 0 %}
  Since ${{ n }} = {{ groups }} \cdot {{ size }} + {{ rest }}$, Tomas needs {{ groups }} bundles
  and {{ rest | count(of="more muffin") }}. That costs
  ${{ groups }} \cdot {{ calc(expr="buy * price") }} + {{ rest }} \cdot {{ price }} = {{ answer }}$
  dollars.
  {% else %}
  Tomas can buy {{ groups }} bundles, and the remaining \${{ calc(expr="rest * price") }}
  buys {{ rest | count(of="more muffin") }}. He gets
  ${{ groups }} \cdot {{ size }} + {{ rest }} = {{ answer }}$ muffins.
  {% endif %}
mistakes:
  - answer: n * price if kind == 0 else paid
    feedback: That ignores the free muffins.
  - answer: groups * buy * price if kind == 0 else groups * size
    feedback: That counts only the complete bundles.
  - answer: (n - free * (n // buy)) * price if kind == 0 else paid + free * (paid // size)
    feedback: A bundle holds {{ size }} muffins, of which {{ buy }} are paid for.
  - answer: (groups + 1) * buy * price if kind == 0 else n + free
    feedback: The last bundle is not complete.
