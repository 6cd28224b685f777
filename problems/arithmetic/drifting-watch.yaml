format: 1
id: drifting-watch
title: Watches that drift
topics: [arithmetic, rates, time, short]
level: 1.4
minutes: 2

params:
  kind: 0..2
  a: 2..6
  hours: 5..20
  b: 1..5
cases: {fast: kind == 0, slow: kind == 1, two: kind == 2}
let:
  shown: hours * (60 + a if kind == 0 else 60 - a)
  h: shown // 60
  m: shown % 60
  gap: hours * (a + b)
require:
  - kind == 2 or (b == 1 and m >= 2)
  - kind < 2 or a != b
  # A gain of under an hour would be the very minutes that the stopwatch shows.
  - kind > 0 or a * hours > 60

ask: |
  {% if kind == 0 %}
  Noor's stopwatch runs steadily but fast, gaining {{ a }} minutes in every true hour. She starts it
  from zero. When it shows {{ h }} hours {{ m }} minutes, by how many minutes is it ahead of the
  true time elapsed?
  {% elif kind == 1 %}
  Noor's stopwatch runs steadily but slow, losing {{ a }} minutes in every true hour. She starts it
  from zero. When it shows {{ h }} hours {{ m }} minutes, by how many minutes is it behind the true
  time elapsed?
  {% else %}
  Noor sets two watches correctly. One gains {{ a }} minutes every hour, and the other loses
  {{ b | count(of="minute") }} every hour. When they first differ by {{ gap }} minutes, how many
  minutes ahead of the true time is the fast one?
  {% endif %}
answer: a * hours
check: >-
  first(t for t in 1..200 if ((shown - t) * a / 60 if kind == 0 else (shown + t) * a / 60 if
  kind == 1 else (gap - t) * a / b) == t)
plausible: is_integer(given) and given > 0
space: 2cm
hint: What happens in one true hour?
insight: Find the number of true hours first.
solution: |
  {% if kind == 0 %}
  In each true hour the stopwatch counts {{ calc(expr="60 + a") }} minutes. It shows {{ shown }}
  minutes, so ${{ shown }} \div {{ calc(expr="60 + a") }} = {{ hours }}$ hours have passed.
  {% elif kind == 1 %}
  In each true hour the stopwatch counts {{ calc(expr="60 - a") }} minutes. It shows {{ shown }}
  minutes, so ${{ shown }} \div {{ calc(expr="60 - a") }} = {{ hours }}$ hours have passed.
  {% else %}
  The watches drift apart by ${{ a }} + {{ b }} = {{ calc(expr="a + b") }}$ minutes each hour, so
  ${{ gap }} \div {{ calc(expr="a + b") }} = {{ hours }}$ hours have passed.
  {% endif %}
  The {% if kind == 0 %}gain{% elif kind == 1 %}loss{% else %}fast watch's gain{% endif %} is
  ${{ hours }} \cdot {{ a }} = {{ answer }}$ minutes.
mistakes:
  - answer: hours
    feedback: That is the number of true hours that have passed.
  - answer: a * (hours + 1) if kind == 0 else a * h if kind == 1 else b * hours
    feedback: |
      {% if kind == 0 %}
      The stopwatch shows more time than has really passed.
      {% elif kind == 1 %}
      More hours have passed than the stopwatch shows.
      {% else %}
      That is how far the slow watch is behind.
      {% endif %}
  - answer: m if kind != 2 else gap / 2
    feedback: |
      {% if kind == 0 %}
      The whole hours shown may be wrong too.
      {% elif kind == 1 %}
      The error is not the number of minutes shown.
      {% else %}
      The two watches do not drift at the same rate.
      {% endif %}
  - answer: a * (hours - 1) if kind == 0 else a * (hours + 1) if kind == 1 else gap
    feedback: Only the drift of one watch over {{ hours }} true hours counts.
