format: 1
id: least-sum-of-distances
title: The least sum of distances
topics: [algebra, absolute-value, optimization, short]
level: 2.9
minutes: 5

params:
  kind: [heavy, middle]
  a: [-5, -3, -2, 1]
  b: 2..6
  c: [7, 8, 10, 13]
  u: 1..3
  v: 1..3
  w: 2..6
let:
  f(x): abs(u * x - u * a) + abs(v * x - v * b) + abs(w * x - w * c)
  best: c if kind == 'heavy' else b
require:
  - kind != 'heavy' or w > u + v and w <= u + v + 2
  - kind != 'middle' or abs(w - u) < v
  - u != w and c - b >= 2
cases:
  heavy: kind == 'heavy'
  middle: kind == 'middle'

ask: |
  What is the least value of
  $|{{ u }}x + {{ calc(expr="-u * a") }}| + |{{ v }}x - {{ calc(expr="v * b") }}| + |{{ w }}x - {{ calc(expr="w * c") }}|$
  for a real number $x$?
answer: f(best)
check: min(f(x) for x in range(a - 1, c + 1, 1/2))
plausible: is_integer(given) and given > 0
space: 3cm
hint: Read each term as a multiple of the distance from $x$ to a point.
insight: Moving $x$ helps as long as it moves toward more weight than it leaves behind.
solution: |
  The terms are the distances from $x$ to ${{ a }}$, {{ b }} and {{ c }}, with weights {{ u }},
  {{ v }} and {{ w }}.
  {% if kind == 'heavy' %}
  The weight at {{ c }} is more than the other two together, so moving toward {{ c }} always lowers
  the sum.
  {% else %}
  Neither outer weight is as much as the other two together, so moving toward {{ b }} always lowers
  the sum.
  {% endif %}
  At $x = {{ best }}$ it is
  ${{ calc(expr="u * (best - a)") }} + {{ calc(expr="v * (best - b)") }} + {{ calc(expr="w * (c - best)") }} = {{ answer }}$.
mistakes:
  - answer: f(b) if kind == 'heavy' else f(c)
    feedback: >-
      {% if kind == 'heavy' %}The middle point is not the best one here, since the weights
      differ.{% else %}The weight at {{ c }} is less than the other two together, so moving left
      from {{ c }} lowers the sum.{% endif %}
  - answer: f(a)
    feedback: That is the value at $x = {{ a }}$, and it is not the least.
  - answer: c - a
    feedback: The coefficients of $x$ multiply the distances.
  - answer: f(best) - u * (best - a)
    feedback: That leaves out the first term.
