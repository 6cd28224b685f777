format: 1
id: opposite-in-a-circle
title: Straight across the circle
topics: [counting, circular-arrangements, short]
level: 1.0
minutes: 1

params:
  kind: 0..1
  half: 9..22
  a: 3..9
  j: 2..6
cases: {total: kind == 0, partner: kind == 1}
let:
  n: 2 * half
  b: a + half
  c: b + j
  size: first(m for m in b..60 if len(a + 1..b - 1) == len(b + 1..m) + len(1..a - 1))
require:
  - c <= n and (kind == 1 or j == 2)

ask: |
  Children stand evenly spaced around a circle, numbered in order starting from 1. Child {{ a }} is
  directly opposite child {{ b }}.
  {% if kind == 0 %}
  How many children are in the circle?
  {% else %}
  What is the sum of the numbers of the children directly opposite child 1 and child {{ c }}?
  {% endif %}
answer: n if kind == 0 else half + 1 + a + j
check: size if kind == 0 else sum((x - 1 + size / 2) % size + 1 for x in [1, c])
plausible: given >= b and given % 2 == 0 if kind == 0 else is_integer(given) and given > 0
space: 2cm
hint: How many steps is it from one child to the child opposite?
insight: Opposite children are half the circle apart.
solution: |
  Half the circle is ${{ b }} - {{ a }} = {{ half }}$ steps.
  {% if kind == 0 %}
  So there are $2 \cdot {{ half }} = {{ answer }}$ children.
  {% else %}
  So child 1 is opposite child {{ calc(expr="half + 1") }}, and child {{ c }} is opposite
  child {{ calc(expr="a + j") }}. The sum is {{ answer }}.
  {% endif %}
mistakes:
  - answer: n - 2 if kind == 0 else half + a + j
    feedback: |
      {% if kind == 0 %}
      That counts only the children between the two, on both sides.
      {% else %}
      Child 1 is opposite child {{ calc(expr="half + 1") }}, not child {{ half }}.
      {% endif %}
  - answer: n + 2 if kind == 0 else half + 1 + c + half
    feedback: |
      {% if kind == 0 %}
      That counts the two named children twice.
      {% else %}
      The numbers stop at {{ n }}, so go back half the circle from child {{ c }}.
      {% endif %}
  - answer: 2 * b if kind == 0 else half + 1 + abs(a - j)
    feedback: |
      {% if kind == 0 %}
      The half circle starts at child {{ a }}, not at the start of the numbering.
      {% else %}
      Opposite children move around the circle in the same direction.
      {% endif %}
