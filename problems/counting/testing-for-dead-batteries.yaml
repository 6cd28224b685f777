format: 1
id: testing-for-dead-batteries
title: Finding the dead batteries
topics: [counting, probability, combinations, short]
level: 2.7
minutes: 5

params:
  kind: [second, last]
  n: 7..12
  dead: 3..4
  j: 3..11
let:
  total: binomial(n, dead)
  later: binomial(n - j, dead - 2)
  good: (j - 1) * later if kind == 'second' else binomial(j - 1, dead - 1)
require:
  - kind != 'second' or j <= n - dead + 2
  - kind != 'last' or j > dead
  - j < n and total <= 330
cases:
  second: kind == 'second'
  last: kind == 'last'

ask: |
  Of {{ n }} batteries, exactly {{ dead | words }} are dead. All {{ n }} are tested one at a time in
  a random order. What is the probability that the {{ j | ordinal }} battery tested is the
  {% if kind == 'second' %}second{% else %}last{% endif %} dead one to be tested?
direction: Express your answer as a common fraction.
answer: good / total
check: count([s[1] if kind == 'second' else s[-1] for s in combinations(1..n, dead)], j) / total
plausible: 0 < given < 1
space: 3cm
hint: Think about which places in the order the dead batteries take.
insight: Every set of places for the dead batteries is equally likely.
solution: |
  The dead batteries take one of $\binom{{ n }}{{ dead }} = {{ total }}$ equally likely sets of
  places. One must be in place {{ j }},
  {% if kind == 'second' %}
  with one among the {{ calc(expr="j - 1") }} places before it and
  {% if n - j == 1 %}one in the last place{% else %}{% if dead == 3 %}one{% else %}two{% endif %}
  among the {{ calc(expr="n - j") }} after it{% endif %}. That leaves
  ${{ calc(expr="j - 1") }} \cdot {{ later }} = {{ good }}$ sets.
  {% else %}
  with the other {{ calc(expr="dead - 1") }} among the {{ calc(expr="j - 1") }} places before it.
  That leaves $\binom{{ calc(expr="j - 1") }}{{ calc(expr="dead - 1") }} = {{ good }}$ sets.
  {% endif %}
  The probability is ${{ answer }}$.
mistakes:
  - answer: dead / n
    feedback: That is the probability that this battery is dead, whatever came before.
  - answer: later / total if kind == 'second' else binomial(j, dead) / total
    feedback: >-
      {% if kind == 'second' %}The first dead battery can be in any of the earlier
      places.{% else %}That allows the last dead battery to come sooner.{% endif %}
  - answer: j * later / total if kind == 'second' else binomial(j, dead - 1) / total
    feedback: Only {{ calc(expr="j - 1") }} places come before this test.
  - answer: 1 / n
    feedback: That is the probability that one particular battery is in this place.
