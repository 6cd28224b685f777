format: 1
id: diagonals-from-red-vertices
title: Diagonals with a red end
topics: [counting, double-counting, polygons, short]
level: 2.1
minutes: 4

params:
  kind: [some, one]
  n: 9..20
  m: 3..6
let:
  mixed: m * (n - m) - 2
  both: binomial(m, 2) - (m - 1)
  ends: "[count([i < m, j < m], true) for i in 0..n - 1 for j in i + 2..n - 1 if j - i < n - 1]"
require:
  - n >= m + 5
cases:
  some: kind == 'some'
  one: kind == 'one'

ask: |
  A regular polygon has {{ n }} vertices, and {{ m | words }} consecutive vertices are painted red.
  How many of its diagonals have {% if kind == 'some' %}at least{% else %}exactly{% endif %} one red
  endpoint?
answer: mixed + both if kind == 'some' else mixed
check: count(ends, 1) + (count(ends, 2) if kind == 'some' else 0)
plausible: is_integer(given) and 0 < given < n * (n - 3) / 2
space: 3cm
hint: Count segments first, and then remove the ones that are sides.
insight: >-
  Segments from red to unpainted vertices are counted by a product, but some of them are sides.
solution: |
  There are ${{ m }} \cdot {{ calc(expr="n - m") }} = {{ calc(expr="m * (n - m)") }}$ segments from
  a red vertex to an unpainted one. Two of them are sides, which leaves {{ mixed }} diagonals.
  {% if kind == 'some' %}
  Of the $\binom{{ m }}{2} = {{ calc(expr="binomial(m, 2)") }}$ segments between red vertices,
  {{ calc(expr="m - 1") }} are sides. So the total is ${{ mixed }} + {{ both }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: m * (n - 3)
    feedback: That counts each diagonal between two red vertices twice.
  - answer: m * (n - m) + binomial(m, 2) if kind == 'some' else m * (n - m)
    feedback: The sides of the polygon are not diagonals.
  - answer: mixed if kind == 'some' else mixed + both
    feedback: >-
      {% if kind == 'some' %}A diagonal with two red endpoints counts too.{% else %}A diagonal with
      two red endpoints does not count.{% endif %}
  - answer: m * (n - m - 2)
    feedback: Only the two red vertices at the ends of the run have an unpainted neighbor.
