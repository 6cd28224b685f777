format: 1
id: products-over-sums
title: Products over sums
topics: [algebra, systems, fractions, short]
level: 2.8
minutes: 5

params:
  kind: [total, single]
  x: 2..10
  y: 3..15
  z: 4..20
let:
  a: x * y / (x + y)
  b: y * z / (y + z)
  c: x * z / (x + z)
  half: 1 / x + 1 / y + 1 / z
  fit: solve([a * (u + v) == 1, b * (v + w) == 1, c * (u + w) == 1], [u, v, w])
require:
  - x < y < z and lcm([x, y, z]) <= 72
  - kind != 'single' or z >= 8
cases:
  total: kind == 'total'
  single: kind == 'single'

ask: |
  Positive numbers $x$, $y$ and $z$ satisfy $\dfrac{xy}{x + y} = {{ a }}$,
  $\dfrac{yz}{y + z} = {{ b }}$ and $\dfrac{zx}{z + x} = {{ c }}$. What is the value of
  ${% if kind == 'total' %}x + y + z{% else %}yz - x{% endif %}$?
answer: x + y + z if kind == 'total' else y * z - x
check: sum(1 / t for t in fit) if kind == 'total' else 1 / (fit[1] * fit[2]) - 1 / fit[0]
plausible: is_integer(given) and given > 0
space: 3cm
hint: Turn each equation upside down.
insight: The reciprocals of the three numbers satisfy linear equations.
solution: |
  Taking reciprocals gives $\frac{1}{x} + \frac{1}{y} = {{ calc(expr="1 / a") }}$,
  $\frac{1}{y} + \frac{1}{z} = {{ calc(expr="1 / b") }}$ and
  $\frac{1}{z} + \frac{1}{x} = {{ calc(expr="1 / c") }}$. Half of their sum is
  $\frac{1}{x} + \frac{1}{y} + \frac{1}{z} = {{ half }}$. Subtracting each equation from this leaves
  $\frac{1}{z}$, $\frac{1}{x}$ and $\frac{1}{y}$ in turn. These give $z = {{ z }}$, $x = {{ x }}$
  and $y = {{ y }}$, so
  ${% if kind == 'total' %}x + y + z{% else %}yz - x{% endif %} = {{ answer }}$.
mistakes:
  - answer: (x + y + z) / 2 if kind == 'total' else y * z / 4 - x / 2
    feedback: Adding two of the equations and subtracting the third gives twice a reciprocal.
  - answer: 2 * (x + y + z) if kind == 'total' else 4 * y * z - 2 * x
    feedback: That doubles each number. Halve only once when finding each reciprocal.
  - answer: y + z if kind == 'total' else x * z - y
    feedback: >-
      {% if kind == 'total' %}That leaves out $x$.{% else %}Subtracting an equation leaves the
      variable that is missing from it.{% endif %}
