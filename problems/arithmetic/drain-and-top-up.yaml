format: 1
id: drain-and-top-up
title: Draining and topping up
topics: [arithmetic, mixtures, fractions, short]
level: 2.2
minutes: 4

params:
  kind: [water, juice]
  size: [10, 12, 15, 16, 20, 24, 25, 30, 40]
  a: 2..10
  b: 2..10
  strength: [40, 50, 60, 75, 80, 90]
let:
  keep: (size - a) * (size - b) / size^2
  part: strength if kind == 'water' else 100 - strength
  left: part * keep
  key: left if kind == 'water' else 100 - left
  swap(juice, q): juice - q * juice / size + (q if kind == 'juice' else 0)
require:
  - 2 * a <= size and 2 * b <= size and a <= b and is_integer(left) and 10 <= left <= part - 5
cases:
  water: kind == 'water'
  juice: kind == 'juice'

ask: |
  A cooler holds {{ size }} quarts of punch that is {{ strength }}% juice. Lena replaces {{ a }}
  quarts with {% if kind == 'water' %}water{% else %}pure juice{% endif %} and stirs. She then
  replaces {{ b }} quarts of the new mixture with {% if kind == 'water' %}water{% else %}pure
  juice{% endif %}. What percent of the final mixture is juice?
answer: key
check: 100 * swap(swap(size * strength / 100, a), b) / size
plausible: >-
  is_integer(given) and (0 < given < strength if kind == 'water' else strength < given < 100)
space: 3cm
hint: Follow the part of the punch that is never added.
insight: Each replacement keeps a fixed fraction of whatever is not being poured in.
solution: |
  The two replacements keep ${{ calc(expr="(size - a) / size") }}$ and then
  ${{ calc(expr="(size - b) / size") }}$ of the {% if kind == 'water' %}juice{% else %}part that is
  not juice{% endif %}, and add none. So its percent falls to
  ${{ part }} \cdot {{ calc(expr="(size - a) / size") }} \cdot {{ calc(expr="(size - b) / size") }} = {{ left }}$.
  {% if kind == 'juice' %}
  The other {{ answer }}% is juice.
  {% endif %}
mistakes:
  - answer: part * (size - a - b) / size if kind == 'water' else 100 - part * (size - a - b) / size
    feedback: The second removal takes out some of what was just added.
  - answer: 100 - key
    feedback: That is the percent that is not juice.
  - answer: part * (size - a) / size if kind == 'water' else 100 - part * (size - a) / size
    feedback: That is the mixture after the first replacement.
