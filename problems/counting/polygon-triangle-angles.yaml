format: 1
id: polygon-triangle-angles
title: Triangles in a regular polygon
topics: [counting, inscribed-angles, short, three-digit]
level: 3.7
minutes: 7

params:
  angle: [20, 30, 36, 40, 45, 72, 75, 80, 100, 108, 120, 135]
  n: [12, 15, 16, 18, 20, 21, 24, 27, 30, 36]

let:
  kind: "'fat' if angle < 60 else ('sharp' if angle < 90 else 'wide')"
  edge: angle * n / 180
  arc: ceil(edge) - 1 if kind == 'sharp' else floor(edge) + 1
  slack(s): n - 3 * s if kind == 'fat' else 3 * s - n
  each(s): binomial(n - s, 2) if kind == 'wide' else binomial(max(slack(s) + 2, 0), 2)
  total(s): n * each(s) / (1 if kind == 'wide' else 3)
  spare: slack(arc)
  ways: each(arc)
  looser: arc + 1 if kind == 'sharp' else arc - 1
  good(parts): >-
    min(parts) > edge if kind == 'fat' else (max(parts) < edge if kind == 'sharp' else max(parts) >
    edge)

require:
  - ways >= 6 and total(arc) <= 999

ask: |
  How many sets of three vertices of a regular polygon with {{ n }} sides form a triangle in which
  {% if kind == "fat" %}every angle is greater than{% elif kind == "sharp" %}every angle is less
  than{% else %}some angle is greater than{% endif %} ${{ angle }}^\circ$?
answer: total(arc)
check: sum(n - y for x, y in combinations(1..n - 1, 2) if good([x, y - x, n - y]))
type: integer
plausible: 0 < given < binomial(n, 3)
unit: sets
space: 5cm

hint: Each angle of the triangle is half of the arc that it faces.
insight: The angles are in proportion to three whole numbers that add up to {{ n }}.
solution: |
  The three vertices cut the polygon's boundary into parts of $a$, $b$ and $c$ sides, where $a + b +
  c = {{ n }}$. By the inscribed angle theorem, the angle that faces $a$ sides is
  $\frac{180a}{{ n }}$ degrees.
  {% if kind == "wide" %}
  So one part must have at least {{ arc }} sides, and only one part can. Choose the vertex of the
  large angle in {{ n }} ways. The two parts beside it are positive and add up to at most
  {{ n - arc }}, which can happen in $\binom{{ n - arc }}{2} = {{ ways }}$ ways. The count is
  ${{ n }} \cdot {{ ways }} = {{ answer }}$.
  {% else %}
  So each part must have at {% if kind == "fat" %}least{% else %}most{% endif %} {{ arc }} sides.
  The amounts by which the parts {% if kind == "fat" %}exceed{% else %}fall short of{% endif %}
  {{ arc }} are three nonnegative integers with sum {{ spare }}, and there are
  $\binom{{ spare + 2 }}{2} = {{ ways }}$ such ordered triples. A starting vertex and a triple, read
  clockwise, give a triangle, and each triangle arises from 3 starting vertices. The count is
  ${{ n }} \cdot {{ ways }} \div 3 = {{ answer }}$.
  {% endif %}

mistakes:
  - answer: total(looser)
    feedback: |
      That lets in triangles with an angle at ${{ angle }}^\circ$ or just on the wrong side of it.
  - answer: total(2 * arc - looser)
    feedback: A part of exactly {{ arc }} sides is allowed.
  - answer: round(n * ways / 3) if kind == 'wide' else n * ways
    feedback: |
      {% if kind == "wide" %}A triangle has only one large angle, so it was counted only
      once.{% else %}That counts each triangle once from each of its vertices.{% endif %}
  - answer: binomial(n, 3) - total(arc)
    feedback: That counts the triangles that fail the condition.
