format: 1
id: two-routes-apart
title: Two routes through a grid
topics: [counting, lattice-paths, bijections, three-digit]
level: 4.6
minutes: 13

params:
  kind: [apart, touch]
  s: 1..2
  t: 1..2
  x: 2..5
  y: 2..5
  dx: 1..2
  dy: 1..3

let:
  top: y + dy
  far: x + dx
  ines: binomial(x + top - s, x)
  jonas: binomial(far - t + y, y)
  cross1: binomial(far + y - s, far)
  cross2: binomial(x - t + top, top)
  every: ines * jonas
  touch: cross1 * cross2
  result: every - touch if kind == 'apart' else touch
  # Whoever is on the earlier diagonal moves, so a shared point is reached by both at once.
  clear(a, b, c, d): >-
    0 if a > x or b > top or c > far or d > y or (a == c and b == d) else (1 if [a, b, c, d] == [x,
    top, far, y] else (clear(a + 1, b, c, d) + clear(a, b + 1, c, d) if [c, d] == [far, y] or (a + b
    <= c + d and [a, b] != [x, top]) else clear(a, b, c + 1, d) + clear(a, b, c, d + 1)))

require:
  - x > t and y > s and 60 <= result <= 999

ask: |
  Ines draws a path from $(0, {{ s }})$ to $({{ x }}, {{ top }})$, and Jonas draws a path from
  $({{ t }}, 0)$ to $({{ far }}, {{ y }})$ in the same coordinate plane. Each path is made of unit
  steps to the right or up. In how many ways can the two paths be drawn so that they have
  {% if kind == "apart" %}no point{% else %}at least one point{% endif %} in common?
answer: result
check: clear(0, s, t, 0) if kind == 'apart' else every - clear(0, s, t, 0)
type: integer
plausible: 0 < given < every
unit: ways
space: 5cm

hint: If the paths meet, exchange their remaining parts at the first common point.
insight: Pairs of paths that meet match up with pairs of paths whose destinations are exchanged.
solution: |
  Take two paths that meet, and exchange their parts after the first common point. This gives a path
  from $(0, {{ s }})$ to $({{ far }}, {{ y }})$ and a path from $({{ t }}, 0)$ to $({{ x }},
  {{ top }})$. Any two such paths must cross, and the same exchange turns them back. So the pairs
  that meet number
  $$\binom{{ far + y - s }}{{ far }} \binom{{ x - t + top }}{{ top }} = {{ cross1 }} \cdot
  {{ cross2 }} = {{ touch }}.$$
  {% if kind == "apart" %}
  In all there are $\binom{{ x + top - s }}{{ x }} \binom{{ far - t + y }}{{ y }} = {{ every }}$
  pairs of paths, so ${{ every }} - {{ touch }} = {{ answer }}$ have no common point.
  {% endif %}

mistakes:
  - answer: every - result
    feedback: |
      That counts the pairs that {% if kind == "apart" %}meet{% else %}do not meet{% endif %}.
  - answer: every // 2
    feedback: The pairs that meet are not simply half of all the pairs.
  - answer: abs(every - 2 * touch) if kind == 'apart' else 2 * touch
    feedback: Exchanging the parts matches the pairs one to one, so there is no factor of 2.
  - answer: every - cross1 - cross2 if kind == 'apart' else cross1 + cross2
    feedback: The two exchanged paths are chosen independently, so multiply their counts.
