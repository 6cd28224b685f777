format: 1
id: crossed-guy-wires
title: Wires between two poles
topics: [geometry, similarity, short]
level: 2.5
minutes: 5

params:
  kind: [crossing, pole]
  a: 10..72
  b: 12..100
let:
  gap: b
  h: a * b / (a + b)
  X: intersection([0, 0], [gap, b], [gap, 0], [0, a])
  out: h if kind == 'crossing' else b
require:
  - a < b <= 6 * a and is_integer(h) and 5 <= h <= a - 5
cases:
  crossing: kind == 'crossing'
  pole: kind == 'pole'

statement: |
  Two vertical poles stand on level ground. A straight wire joins the top of each to the foot of the
  other.
figure:
  alt: Two poles, with a wire from the top of each to the foot of the other.
  draw:
    - {line: ["[-gap / 10, 0]", "[gap * 11/10, 0]"]}
    - {line: ["[0, 0]", "[0, a]"], style: thick}
    - {line: ["[gap, 0]", "[gap, b]"], style: thick}
    - {line: ["[0, 0]", "[gap, b]"]}
    - {line: ["[0, a]", "[gap, 0]"]}
    - {line: [X, "[X[0], 0]"], style: dashed}
ask: |
  {% if kind == 'crossing' %}
  The poles are {{ a }} and {{ b }} feet tall. How many feet above the ground do the wires cross?
  {% else %}
  One pole is {{ a }} feet tall, and the wires cross {{ h }} feet above the ground. How many feet
  tall is the other?
  {% endif %}
answer: out
check: >-
  X[1] if kind == 'crossing' else intersection([0, 0], intersection([0, a], [gap, 0], [0, h], [1,
  h]), [gap, 0], [gap, 1])[1]
plausible: is_integer(given) and (0 < given < a if kind == 'crossing' else given > h)
space: 3cm
hint: Drop a vertical line from the crossing point, and look for two pairs of similar triangles.
insight: >-
  The crossing height, taken as a fraction of each pole, gives two fractions that add up to 1.
solution: |
  Let the poles be $d$ feet apart, let the crossing point be $h$ feet high and $x$ feet from the
  {{ a }}-foot pole, and let the other pole be $b$ feet tall. Similar triangles give
  $\frac{h}{b} = \frac{x}{d}$ and $\frac{h}{{ a }} = \frac{d - x}{d}$. Adding,
  $\frac{h}{{ a }} + \frac{h}{b} = 1$.
  {% if kind == 'crossing' %}
  With $b = {{ b }}$ this is ${{ calc(expr="1 / h") }}h = 1$, so $h = {{ answer }}$.
  {% else %}
  With $h = {{ h }}$ this is $\frac{{ h }}{b} = {{ calc(expr="h / b") }}$, so $b = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: (a + b) / 4 if kind == 'crossing' else 4 * h - a
    feedback: The wires do not cross halfway between the poles.
  - answer: a - h if kind == 'crossing' else b - h
    feedback: That is the height from the crossing point up to the top of a pole.
  - answer: 2 * h if kind == 'crossing' else a + h
    feedback: >-
      {% if kind == 'crossing' %}That is twice the height of the crossing point.{% else %}The
      heights are related by ratios, not by a sum.{% endif %}
