format: 1
id: six-triangles-in-hexagon
title: Six triangles around a point
topics: [geometry, polygons, area, short, three-digit]
level: 3.3
minutes: 6

params:
  kind: [whole, between, next]
  m: range(14, 34, 4)
  u: [-9, -5, -2, 3, 4, 7]
  v: [-8, -6, -3, 1, 5, 10]

require:
  - 2 * min(t) >= 0.7 * m and len(unique(t)) == 6

let:
  # The areas of the triangles on AB, BC and so on.
  t: "[m + u, m + u + v, m + v, m - u, m - u - v, m - v]"
  value: 6 * m if kind == 'whole' else t[1] if kind == 'between' else t[2]
  # A slanted copy of the hexagon, of area 3, keeps every ratio of areas.
  skew: "[[1, 0], [1, 1], [0, 1], [-1, 0], [-1, -1], [0, -1]]"
  spot: "[-u / m, -(u + v) / m]"
  measured: "[m * det([skew[k] + [1], skew[(k + 1) % 6] + [1], spot + [1]]) for k in 0..5]"
  upright(U): "[U[1] - U[0] / 2, -0.866 * U[0]]"
  corners: "[upright(U) for U in skew]"

figure:
  alt: Regular hexagon ABCDEF, with a point P inside it joined to all six vertices.
  width: 3.5cm
  draw:
    - {polygon: corners, labels: [A, B, C, D, E, F]}
    - {line: [upright(spot), corner], for: {corner: corners}}
    - point: upright(spot)
    - {text: P, at: "[0.8 * upright(spot)[0], upright(spot)[1] + 0.3]"}

ask: |
  Point $P$ lies inside regular hexagon $ABCDEF$.
  {% if kind == "whole" %}
  Triangles $PAB$, $PBC$ and $PCD$ have areas {{ t[0] }}, {{ t[1] }} and {{ t[2] }}, respectively.
  What is the area of the hexagon?
  {% elif kind == "between" %}
  Triangles $PAB$, $PCD$ and $PEF$ have areas {{ t[0] }}, {{ t[2] }} and {{ t[4] }}, respectively.
  What is the area of triangle $PBC$?
  {% else %}
  Triangles $PAB$, $PBC$ and $PDE$ have areas {{ t[0] }}, {{ t[1] }} and {{ t[3] }}, respectively.
  What is the area of triangle $PCD$?
  {% endif %}
answer: value
check: >-
  0 if measured != t else sum(measured) if kind == 'whole'
  else measured[1 if kind == 'between' else 2]
plausible: given > (t[0] + t[1] + t[2] if kind == 'whole' else 0)
type: integer
space: 4cm
hint: Add the triangles on two opposite sides, or on three alternate sides.
insight: Opposite triangles fill a third of the hexagon, and alternate triangles fill half of it.
solution: |
  Let the hexagon have area $6m$, so that all six triangles would have area $m$ if $P$ were the
  center. The distances from $P$ to two opposite sides have a fixed sum, so opposite triangles add
  up to $2m$. Three alternate sides extend to an equilateral triangle, and the distances to its
  sides have a fixed sum too, so alternate triangles add up to $3m$.

  {% if kind == "whole" %}
  Triangle $PEF$ is opposite $PBC$, so its area is $2m - {{ t[1] }}$. Then
  ${{ t[0] }} + {{ t[2] }} + (2m - {{ t[1] }}) = 3m$, which gives $m = {{ m }}$. The hexagon has
  area {{ answer }}.
  {% elif kind == "between" %}
  So $3m = {{ t[0] }} + {{ t[2] }} + {{ t[4] }}$ and $m = {{ m }}$. Triangle $PBC$ is opposite $PEF$,
  so its area is ${{ 2 * m }} - {{ t[4] }} = {{ answer }}$.
  {% else %}
  So $2m = {{ t[0] }} + {{ t[3] }}$ and $m = {{ m }}$. Triangle $PEF$ is opposite $PBC$, so its area
  is {{ t[4] }}. Triangle $PCD$ has area ${{ 3 * m }} - {{ t[0] }} - {{ t[4] }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: >-
      2 * (t[0] + t[1] + t[2]) if kind == 'whole' else (t[0] + t[2]) / 2 if kind == 'between'
      else (t[1] + t[3]) / 2
    feedback: >-
      {% if kind == "whole" %}Three alternate triangles make half of the hexagon, but three in a row
      need not.{% else %}A triangle is not the average of its two neighbors.{% endif %}
  - answer: 3 * (t[0] + t[2]) if kind == 'whole' else t[4] if kind == 'between' else t[5]
    feedback: >-
      {% if kind == "whole" %}Sides $AB$ and $CD$ are not opposite.{% else %}That is the triangle on
      the opposite side.{% endif %}
  - answer: 6 * t[1] if kind == 'whole' else m
    feedback: A triangle is a sixth of the hexagon when $P$ is the center, but not in general.
