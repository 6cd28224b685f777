format: 1
id: two-banned-differences
title: Two banned differences
topics: [counting, inclusion-exclusion, short, three-digit]
level: 3.9
minutes: 8

params:
  kind: [none, one]
  n: 13..22
  a: 1..3
  b: 2..6

let:
  links: 2 * n - a - b
  vees: (n - 2 * a) + (n - 2 * b) + 2 * (n - a - b) + 2 * (n - b)
  full: n - 2 * a if b == 2 * a else 0
  every: binomial(n, 3)
  marked: links * (n - 2)
  none: every - marked + vees - full
  one: marked - 2 * vees + 3 * full
  result: none if kind == 'none' else one
  banned: "[1 if x == a or x == b else 0 for x in 0..n]"
  wanted: 0 if kind == 'none' else 1

require:
  - a < b and result <= 999

ask: |
  How many three-element subsets of $\{1, 2, \ldots, {{ n }}\}$ contain
  {% if kind == "none" %}no{% else %}exactly one{% endif %} pair of numbers whose difference is
  either {{ a }} or {{ b }}?
answer: result
check: >-
  sum(n - y for x, y in combinations(1..n - 1, 2) if banned[x] + banned[y - x] + banned[y] ==
  wanted)
type: integer
plausible: 0 < given < every
unit: subsets
space: 5cm

hint: Choose such a pair and then any third number. Which subsets get counted more than once?
insight: >-
  Use inclusion and exclusion on the pairs, of which a subset can hold two or sometimes three.
solution: |
  Call a pair with difference {{ a }} or {{ b }} a link. There are ${{ n - a }} + {{ n - b }} =
  {{ links }}$ links, so a link and a third number can be chosen in ${{ links }} \cdot {{ n - 2 }} =
  {{ marked }}$ ways.

  Next count the ways to choose two links that share a number. If the shared number is in the
  middle, the gaps can be ${{ a }}, {{ a }}$ or ${{ a }}, {{ b }}$ or ${{ b }}, {{ a }}$ or
  ${{ b }}, {{ b }}$. If it is the smallest or the largest, the three numbers span {{ b }}. That
  makes
  $${{ n - 2 * a }} + 2 \cdot {{ n - a - b }} + {{ n - 2 * b }} + 2 \cdot {{ n - b }} =
  {{ vees }}.$$
  {% if full > 0 %}
  The {{ full }} subsets $\{x, x + {{ a }}, x + {{ b }}\}$ have three links.
  {% else %}
  No subset has three links.
  {% endif %}
  {% if kind == "none" %}
  By inclusion and exclusion, the number of subsets with no link is
  $$\binom{{ n }}{3} - {{ marked }} + {{ vees }}{% if full > 0 %} - {{ full }}{% endif %} =
  {{ answer }}.$$
  {% else %}
  A subset with two links is in the first count twice and in the second once.
  {% if full > 0 %}
  One with three links is in each count three times.
  {% endif %}
  So the number with exactly one link is ${{ marked }} - 2 \cdot {{ vees }}{% if full > 0 %} + 3
  \cdot {{ full }}{% endif %} = {{ answer }}$.
  {% endif %}

mistakes:
  - answer: abs(every - marked) if kind == 'none' else marked
    feedback: A subset can hold more than one such pair, and it was counted once for each.
  - answer: result - 2 * (n - b) if kind == 'none' else result + 4 * (n - b)
    feedback: Two such pairs can also share their smallest or their largest number.
  - answer: every - none
    feedback: That counts the subsets with at least one such pair.
  - answer: one if kind == 'none' else none
    feedback: |
      That counts the subsets with {% if kind == "none" %}exactly one{% else %}no{% endif %} such
      pair.
  - answer: result + full if kind == 'none' else result - 3 * full
    feedback: Some subsets hold three such pairs.
