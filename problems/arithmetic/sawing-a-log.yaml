format: 1
id: sawing-a-log
title: Cuts and flights
topics: [arithmetic, rates, short]
level: 1.0
minutes: 1

params:
  kind: 0..2
  a: 3..6
  b: 8..15
  each: 2..9
cases: {time: kind == 0, pieces: kind == 1, stairs: kind == 2}
let:
  t: each * (5 if kind == 2 else 1)
  known: (a - 1) * t
  total: (b - 1) * t
require:
  - known % a == 0 or b % a == 0 or kind == 1

ask: |
  {% if kind == 0 %}
  Sawing a log into {{ a }} pieces takes Ingrid {{ known }} minutes. Every cut takes the same time
  and splits one piece in two. How many minutes does she need to saw a log into {{ b }} pieces?
  {% elif kind == 1 %}
  Sawing a log into {{ a }} pieces takes Ingrid {{ known }} minutes. Every cut takes the same time
  and splits one piece in two. Into how many pieces can she saw a log in {{ total }} minutes?
  {% else %}
  Ingrid climbs from floor 1 to floor {{ a }} of a tower in {{ known }} seconds. The floors are
  equally spaced. At the same pace, how many seconds does she take to climb from floor 1 to floor
  {{ b }}?
  {% endif %}
answer: b if kind == 1 else total
check: >-
  len(range(0, total, known / len(2..a))) if kind == 1 else sum(known / len(2..a) for j in
  2..b)
plausible: is_integer(given) and given > 0
space: 2cm
hint: Count the {% if kind != 2 %}cuts{% else %}flights of stairs{% endif %}.
insight: The time goes with the gaps, and there is one gap fewer than there are pieces or floors.
solution: |
  {% if kind == 0 %}
  Making {{ a }} pieces takes {{ calc(expr="a - 1") }} cuts, so each cut takes {{ t }} minutes.
  Making {{ b }} pieces takes {{ calc(expr="b - 1") }} cuts, or
  ${{ calc(expr="b - 1") }} \cdot {{ t }} = {{ answer }}$ minutes.
  {% elif kind == 1 %}
  Making {{ a }} pieces takes {{ calc(expr="a - 1") }} cuts, so each cut takes {{ t }} minutes. In
  {{ total }} minutes she makes {{ calc(expr="b - 1") }} cuts, which give {{ answer }} pieces.
  {% else %}
  Floor {{ a }} is {{ calc(expr="a - 1") }} flights up, so each flight takes {{ t }} seconds. Floor
  {{ b }} is {{ calc(expr="b - 1") }} flights up, which takes
  ${{ calc(expr="b - 1") }} \cdot {{ t }} = {{ answer }}$ seconds.
  {% endif %}
mistakes:
  - answer: total * a / known if kind == 1 else known * b / a
    feedback: |
      The time is not proportional to the number of {% if kind != 2 %}pieces{% else %}the
      floor{% endif %}.
  - answer: b - 1 if kind == 1 else b * t
    feedback: |
      The number of {% if kind != 2 %}cuts{% else %}flights{% endif %} is {{ calc(expr="b - 1") }},
      one less than the number of {% if kind != 2 %}pieces{% else %}the floor{% endif %}.
  - answer: total * a / known + 1 if kind == 1 else known * (b - 1) / a
    feedback: |
      The given time covers only {{ calc(expr="a - 1") }}
      {% if kind != 2 %}cuts{% else %}flights{% endif %}.
