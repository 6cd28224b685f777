format: 1
id: gates-and-growing-line
title: A line that keeps growing
topics: [arithmetic, rates, work, short]
level: 2.6
minutes: 5

params:
  kind: [minutes, gates]
  line: [60, 84, 90, 120, 126, 140, 168, 180, 210, 240, 270, 280, 300, 360]
  flow: 1..3
  u: 2..5
  v: 3..6
  w: 6..21
let:
  a: line / u
  b: line / v
  c: line / w
  few: u + flow
  more: v + flow
  most: w + flow
  fit: solve([x + a * y == few * a, x + b * y == more * b], [x, y])
require:
  - >-
    u < v < w and v - u <= 2 and is_integer(a) and is_integer(b) and is_integer(c) and a <= 90 and c
    >= 8
  - kind != 'minutes' or b - c >= 5
  - kind != 'gates' or most - more >= 5
cases:
  minutes: kind == 'minutes'
  gates: kind == 'gates'

ask: |
  People join a waiting line at a steady rate. Opening {{ few }} identical gates now would clear it
  in {{ a }} minutes, and opening {{ more }} would clear it in {{ b }} minutes.
  {% if kind == 'minutes' %}In how many minutes would {{ most }} gates clear it?{% else %}How many
  gates would clear it in exactly {{ c }} minutes?{% endif %}
answer: c if kind == 'minutes' else most
check: >-
  fit[0] / (most - fit[1]) if kind == 'minutes' else first(g for g in 1..30 if g * c >= fit[0] +
  fit[1] * c)
plausible: is_integer(given) and (0 < given < b if kind == 'minutes' else given > more)
space: 3cm
hint: Why does the plan with fewer gates admit more people in all?
insight: Some of the gates only keep up with the arrivals, and the rest shorten the line.
solution: |
  Call what one gate admits in a minute a group. The two plans admit {{ calc(expr="few * a") }} and
  {{ calc(expr="more * b") }} groups. The difference arrives in the extra {{ calc(expr="a - b") }}
  minutes, so people arrive at {{ flow | count(of="group") }} per minute, and the line now holds
  ${{ calc(expr="few * a") }} - {{ calc(expr="flow * a") }} = {{ line }}$ groups.
  {% if kind == 'minutes' %}
  With {{ most }} gates it shrinks by {{ w }} groups per minute, and is gone in {{ answer }}
  minutes.
  {% else %}
  It must shrink by ${{ line }} \div {{ c }} = {{ w }}$ groups per minute, which takes
  ${{ w }} + {{ flow }} = {{ answer }}$ gates.
  {% endif %}
mistakes:
  - answer: few * a / most if kind == 'minutes' else few * a / c
    feedback: Fewer people arrive when the line is cleared sooner.
  - answer: more * b / most if kind == 'minutes' else more * b / c
    feedback: The number of people to be admitted depends on the time taken.
  - answer: line / most if kind == 'minutes' else w
    feedback: People keep arriving while the gates are open.
