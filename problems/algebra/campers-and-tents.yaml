format: 1
id: campers-and-tents
title: Too many or too few tents
topics: [algebra, equations, short]
level: 1.6
minutes: 2

params:
  kind: 0..2
  a: 3..6
  up: 1..2
  tents: 7..16
  x: 1..3
cases: {spare: kind == 0, empty: kind == 1, short: kind == 2}
let:
  b: a + up
  spare: x + 1 if kind != 1 else x * b
  people: b * tents + (-spare if kind != 2 else spare)
  over: people - a * tents
require:
  - 2 <= over <= 24 and (kind > 0 or spare < b)

ask: |
  If each tent at a camp holds {{ a }} campers, {{ over }} campers are left outside. If each holds
  {{ b }}, {% if kind == 0 %}there is room for exactly {{ spare }} more
  campers{% elif kind == 1 %}the campers fill all but {{ x }} of the tents, with nobody left
  over{% else %}only {{ spare }} are left outside{% endif %}. How many campers are there?
answer: people
check: >-
  first(p for p in 1..200 if (p - over) * b == a * (p + x + 1 if kind == 0 else p + x * b if
  kind == 1 else p - x - 1))
plausible: is_integer(given) and given > 0
space: 2cm
hint: How many more places are there in the second arrangement? How many does each tent add?
insight: The change in the total number of places reveals the number of tents.
solution: |
  Going from {{ a }} to {{ b }} per tent adds {{ up | count(of="place") }} in each tent.
  {% if kind == 0 %}
  That makes room for the {{ over }} campers outside and {{ spare }} more, so it adds
  {{ calc(expr="up * tents") }} places.
  {% elif kind == 1 %}
  That makes room for the {{ over }} campers outside and leaves {{ spare }} places in unused tents,
  so it adds {{ calc(expr="up * tents") }} places.
  {% else %}
  That makes room for ${{ over }} - {{ spare }} = {{ calc(expr="up * tents") }}$ more campers.
  {% endif %}
  There are {{ tents }} tents, and ${{ a }} \cdot {{ tents }} + {{ over }} = {{ answer }}$ campers.
mistakes:
  - answer: tents
    feedback: That is the number of tents.
  - answer: a * tents
    feedback: Add the {{ over }} campers who were left outside.
  - answer: b * tents
    feedback: That is the number of places with {{ b }} in each tent.
  - answer: >-
      a * (abs(over - spare) if kind == 0 else over + x if kind == 1 else over + spare) / up +
      over
    feedback: |
      Going from {{ a }} to {{ b }} per tent adds {{ calc(expr="up * tents") }} places in all.
