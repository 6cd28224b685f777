format: 1
id: shifted-into-geometric
title: Shifting into a geometric sequence
topics: [algebra, sequences, geometric-series, short]
level: 2.6
minutes: 5

params:
  kind: [next, amount]
  r: [2, 3, 4, 3/2, 4/3, 5/2, 5/3]
  u: 1..16
  x: 5..25
let:
  start: u * denominator(r)^3
  a: start - x
  b: start * r - x
  c: start * r^2 - x
  added: first(k for k in 0..40 if (b + k)^2 == (a + k) * (c + k))
require:
  - a >= 1 and c <= 150
cases:
  next: kind == 'next'
  amount: kind == 'amount'

ask: |
  The same number is added to each of {{ a }}, {{ b }} and {{ c }}. The results, in that order, are
  the first three terms of a geometric sequence. What {% if kind == 'next' %}is its fourth
  term{% else %}number was added{% endif %}?
answer: start * r^3 if kind == 'next' else x
check: (c + added)^2 / (b + added) if kind == 'next' else added
plausible: is_integer(given) and (given > c if kind == 'next' else given > 0)
space: 3cm
hint: Adding a number does not change the gaps between the terms.
insight: The gaps of a geometric sequence have the same ratio as its terms.
solution: |
  The gaps stay {{ calc(expr="b - a") }} and {{ calc(expr="c - b") }}. In a geometric sequence the
  gaps grow by the common ratio, so the ratio is ${{ r }}$. The first gap is then
  {% if r == 2 %}equal to{% else %}${{ calc(expr="r - 1") }}$ times{% endif %} the first term, so
  the terms are {{ start }}, {{ calc(expr="start * r") }} and {{ calc(expr="start * r^2") }}.
  {% if kind == 'next' %}
  The fourth is ${{ calc(expr="start * r^2") }} \cdot {{ r }} = {{ answer }}$.
  {% else %}
  The number added was ${{ start }} - {{ a }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: start * r^3 - x if kind == 'next' else start
    feedback: >-
      {% if kind == 'next' %}Do not take the added number away again.{% else %}That is the first
      term after the addition.{% endif %}
  - answer: c * r if kind == 'next' else b - a
    feedback: >-
      {% if kind == 'next' %}Multiply the third term after the addition.{% else %}That is the first
      gap.{% endif %}
  - answer: start * r^2 + c - b if kind == 'next' else start + a
    feedback: >-
      {% if kind == 'next' %}The gaps grow by the common ratio too.{% else %}Subtract the original
      number from the new first term.{% endif %}
  - answer: start * r^2 if kind == 'next' else 2 * x
    feedback: >-
      {% if kind == 'next' %}That is the third term.{% else %}The number is added to each term just
      once.{% endif %}
