format: 1
id: orchard-rows-added
title: Adding rows and columns
topics: [algebra, expanding, short]
level: 2.1
minutes: 4

params:
  kind: [grow, shrink]
  s: 18..40
  a: 1..3
  b: 2..5
let:
  gain: a * s + a^2
  turn: 1 if kind == 'grow' else -1
  key: b * s + turn * b^2
  x: s // 2 - 1
  y: s - x
require:
  - a != b
cases:
  grow: kind == 'grow'
  shrink: kind == 'shrink'

ask: |
  Trees stand in a rectangular grid. Adding {{ a | words }}
  {{ a | pluralize(singular="row", plural="rows") }} and {{ a | words }}
  {{ a | pluralize(singular="column", plural="columns") }} to make a larger rectangle would take
  {{ gain }} more trees. How many trees would be {% if kind == 'grow' %}needed to add{% else %}lost
  by removing{% endif %} {{ b | words }} rows and {{ b | words }} columns instead?
answer: key
check: abs((x + turn * b) * (y + turn * b) - x * y) if (x + a) * (y + a) - x * y == gain else 0
plausible: is_integer(given) and given > 0 and given % b == 0
space: 3cm
hint: You cannot find the numbers of rows and columns, but you can find their sum.
insight: The change depends only on the sum of the numbers of rows and columns.
solution: |
  With $r$ rows and $c$ columns,
  $(r + {{ a }})(c + {{ a }}) - rc = {% if a == 1 %}r + c{% else %}{{ a }}(r + c){% endif %} +
  {{ calc(expr="a^2") }} = {{ gain }}$, so $r + c = {{ s }}$.
  {% if kind == 'grow' %}
  The other plan needs
  $(r + {{ b }})(c + {{ b }}) - rc = {{ b }} \cdot {{ s }} + {{ calc(expr="b^2") }} = {{ answer }}$
  trees.
  {% else %}
  The other plan loses
  $rc - (r - {{ b }})(c - {{ b }}) = {{ b }} \cdot {{ s }} - {{ calc(expr="b^2") }} = {{ answer }}$
  trees.
  {% endif %}
mistakes:
  - answer: gain * b / a
    feedback: The change is not proportional to the number of rows, because of the corner.
  - answer: b * s
    feedback: Account for the corner where the rows and columns cross.
  - answer: b * s - turn * b^2
    feedback: >-
      The corner goes the other way: it is {% if kind == 'grow' %}missed by both
      strips{% else %}counted in both strips{% endif %}.
