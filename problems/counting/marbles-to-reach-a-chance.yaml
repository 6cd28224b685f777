format: 1
id: marbles-to-reach-a-chance
title: Changing the odds
topics: [counting, probability, short]
level: 1.2
minutes: 2

params:
  kind: 0..2
  red: 4..15
  blue: 12..36
  p: [2/3, 3/5, 3/4, 2/5, 4/7]
cases: {added: kind == 0, removed: kind == 1, repainted: kind == 2}
let:
  u: numerator(p)
  v: denominator(p) - u
  n: red + blue
  x: blue * u / v - red if kind == 0 else blue - red * v / u if kind == 1 else n * p - red
require:
  - is_integer(x) and 5 <= x <= 50

ask: |
  A bag holds {{ red }} red marbles and {{ blue }} blue marbles. How many {% if kind == 0 %}red
  marbles must be added{% elif kind == 1 %}blue marbles must be removed{% else %}blue marbles must
  be painted red{% endif %} so that the probability that a marble drawn at random is red becomes
  ${{ p }}$?
answer: x
check: >-
  first(j for j in 1..50 if ((red + j) / (n + j) if kind == 0 else red / (n - j) if kind == 1
  else (red + j) / n) == p)
plausible: is_integer(given) and given > 0 and (kind == 0 or given < blue)
space: 2cm
hint: Which count does not change?
insight: Work from the number that stays fixed.
solution: |
  {% if kind == 0 %}
  The {{ blue }} blue marbles must become ${{ calc(expr="1 - p") }}$ of the bag, so it must hold
  {{ calc(expr="n + x") }} marbles. That takes ${{ calc(expr="n + x") }} - {{ n }} = {{ answer }}$
  more.
  {% elif kind == 1 %}
  The {{ red }} red marbles must become ${{ p }}$ of the bag, so it must hold
  {{ calc(expr="n - x") }} marbles. That means removing
  ${{ n }} - {{ calc(expr="n - x") }} = {{ answer }}$.
  {% else %}
  The bag still holds {{ n }} marbles, and ${{ p }} \cdot {{ n }} = {{ calc(expr="red + x") }}$ must
  be red. That takes ${{ calc(expr="red + x") }} - {{ red }} = {{ answer }}$ more.
  {% endif %}
mistakes:
  - answer: red + x if kind != 1 else blue - x
    feedback: |
      That is the number of {% if kind != 1 %}red{% else %}blue{% endif %} marbles at the end.
  - answer: n * p - red if kind != 2 else blue * u / v - red
    feedback: |
      {% if kind == 0 %}
      Adding marbles changes the total too.
      {% elif kind == 1 %}
      Removing marbles changes the total too.
      {% else %}
      Painting a marble also lowers the number of blue ones.
      {% endif %}
  - answer: abs(blue - red)
    feedback: |
      Compare the red marbles with the whole bag: they must be ${{ p }}$ of it.
