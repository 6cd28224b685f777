format: 1
id: shared-workshop-choices
title: Workshops in common
topics: [counting, probability, combinations, short]
level: 2.1
minutes: 4

params:
  kind: [one, some]
  n: 5..12
  a: 2..5
  b: 2..3
let:
  total: binomial(n, b)
  apart: binomial(n - a, b)
  rest: binomial(n - a, b - 1)
  good: a * rest if kind == 'one' else total - apart
require:
  - a + b <= n and total <= 165
cases:
  one: kind == 'one'
  some: kind == 'some'

ask: |
  A camp offers {{ n }} workshops. Priya signs up for {{ a | words }} of them, and Mateo picks
  {{ b | words }} of the {{ n }} at random. What is the probability that they have
  {% if kind == 'one' %}exactly{% else %}at least{% endif %} one workshop in common?
direction: Express your answer as a common fraction.
answer: good / total
check: >-
  mean(1 if (s[0] <= a < s[1] if kind == 'one' else s[0] <= a) else 0 for s in combinations(1..n,
  b))
plausible: 0 < given < 1
space: 3cm
hint: It does not matter which workshops Priya has. Count Mateo's choices.
insight: Fix one person's choice, and sort the workshops into hers and the rest.
solution: |
  Mateo has $\binom{{ n }}{{ b }} = {{ total }}$ equally likely choices.
  {% if kind == 'one' %}
  He needs one of Priya's {{ a }} workshops and {{ calc(expr="b - 1") }} of the other
  {{ calc(expr="n - a") }}, which he can pick in ${{ a }} \cdot {{ rest }} = {{ good }}$ ways.
  {% else %}
  Of these, $\binom{{ calc(expr="n - a") }}{{ b }} = {{ apart }}$ avoid all of Priya's workshops,
  which leaves {{ good }}.
  {% endif %}
  The probability is ${{ answer }}$.
mistakes:
  - answer: apart / total
    feedback: That is the probability that they share no workshop.
  - answer: 1 - apart / total if kind == 'one' else a * rest / total
    feedback: >-
      {% if kind == 'one' %}That includes sharing more than one workshop.{% else %}They can also
      share more than one workshop.{% endif %}
  - answer: a * rest / (b * total) if kind == 'one' else 1 - ((n - a) / n)^b
    feedback: >-
      {% if kind == 'one' %}The shared workshop can be any one of Mateo's picks.{% else %}Mateo
      cannot pick the same workshop twice.{% endif %}
  - answer: a / n
    feedback: That is the probability for a single pick.
