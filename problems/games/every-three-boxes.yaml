format: 1
id: every-three-boxes
title: Every three boxes in a row
topics: [games, logic, patterns, short]
level: 1.4
minutes: 2

params:
  kind: 0..1
  x: 5..12
  y: [3, 7, 10, 14]
  z: 6..16
  blocks: 4..6
cases: {box: kind == 0, total: kind == 1}
let:
  s: x + y + z
  n: 3 * blocks + 2
  at: 3 * blocks - 4
  asked: n - 2
  grow(row): row if len(row) == n else grow(row + [s - row[-1] - row[-2]])
  row: first(grow([x, t]) for t in [y, z] if grow([x, t])[at - 1] == y)
require:
  - x != y and y != z and x != z and s % 2 == 0

ask: |
  Every three consecutive boxes in a row of {{ n }} boxes hold {{ s }} beads altogether. The first
  box holds {{ x }} beads, and the {{ at | ordinal }} holds {{ y }}. How many beads are in
  {% if kind == 0 %}the {{ asked | ordinal }} box{% else %}all {{ n }} boxes together{% endif %}?
answer: z if kind == 0 else blocks * s + x + y
check: row[n - 3] if kind == 0 else sum(row)
plausible: is_integer(given) and (0 < given < s if kind == 0 else given > s)
space: 2cm
hint: Compare boxes 1, 2, 3 with boxes 2, 3, 4.
insight: Boxes three places apart must hold the same number.
solution: |
  Sliding a group of three along by one box keeps its total, so boxes three apart are equal. Box 2
  matches box {{ at }} and holds {{ y }}, so box 3 holds ${{ s }} - {{ x }} - {{ y }} = {{ z }}$.
  {% if kind == 0 %}
  Box {{ calc(expr="n - 2") }} matches box 3, so it holds {{ answer }} beads.
  {% else %}
  The row is {{ blocks }} groups of three followed by copies of boxes 1 and 2, for
  ${{ blocks }} \cdot {{ s }} + {{ x }} + {{ y }} = {{ answer }}$ beads.
  {% endif %}
mistakes:
  - answer: x if kind == 0 else blocks * s
    feedback: |
      {% if kind == 0 %}
      That box matches box 3, not box 1.
      {% else %}
      Two boxes are left after the groups of three.
      {% endif %}
  - answer: y if kind == 0 else blocks * s + x + z
    feedback: |
      {% if kind == 0 %}
      That box matches box 3, not box 2.
      {% else %}
      The last box matches box 2, not box 3.
      {% endif %}
  - answer: s - x if kind == 0 else (blocks + 1) * s
    feedback: |
      {% if kind == 0 %}
      That is two boxes together.
      {% else %}
      The last group has only two boxes.
      {% endif %}
