format: 1
id: parallelogram-two-heights
title: The two heights of a parallelogram
topics: [geometry, area, ratios, short]
level: 2.1
minutes: 4

params:
  kind: [area, perimeter, gap]
  p: 2..5
  q: 3..8
  k: 2..7
  j: 1..5
let:
  long: k * q
  short: k * p
  low: j * p
  high: j * q
  around: 2 * (long + short)
  area: long * low
  lean: sqrt(short^2 - low^2)
  A: "[0, 0]"
  B: "[long, 0]"
  C: "[long + lean, low]"
  D: "[lean, low]"
  sides: >-
    solve([low * u == high * v, 2 * (u + v) == around], [u, v]) if kind == 'area' else solve([low *
    u == area, high * v == area], [u, v]) if kind == 'perimeter' else solve([low * u == high * v, u
    - v == long - short], [u, v])
require:
  - p < q <= 2 * p and gcd(p, q) == 1 and j < k <= 2 * j
cases:
  area: kind == 'area'
  perimeter: kind == 'perimeter'
  gap: kind == 'gap'

statement: |
  In a parallelogram, the two longer sides are {{ low }} inches apart and the two shorter sides are
  {{ high }} inches apart.
figure:
  alt: A parallelogram.
  draw:
    - {polygon: [A, B, C, D], style: shaded}
ask: |
  {% if kind == 'area' %}
  Its perimeter is {{ around }} inches. How many square inches are in its area?
  {% elif kind == 'perimeter' %}
  Its area is {{ area }} square inches. How many inches are in its perimeter?
  {% else %}
  Two of its sides differ in length by {{ calc(expr="long - short") }} inches. How many square
  inches are in its area?
  {% endif %}
answer: area if kind == 'area' or kind == 'gap' else around
check: 2 * sum(sides) if kind == 'perimeter' else high * sides[1]
plausible: is_integer(given) and given > 0
space: 3cm
hint: Write the area in two ways.
insight: Either side can be the base, so the sides are in the inverse ratio of the heights.
solution: |
  Let the longer side be $a$ and the shorter side $b$. The area is both ${{ low }}a$ and
  ${{ high }}b$.
  {% if kind == 'area' %}
  So $a : b = {{ q }} : {{ p }}$. Since $a + b = {{ calc(expr="long + short") }}$, we get
  $a = {{ long }}$, and the area is ${{ low }} \cdot {{ long }} = {{ answer }}$.
  {% elif kind == 'perimeter' %}
  So $a = {{ long }}$ and $b = {{ short }}$, and the perimeter is
  $2({{ long }} + {{ short }}) = {{ answer }}$.
  {% else %}
  So $a : b = {{ q }} : {{ p }}$. Since $a - b = {{ calc(expr="long - short") }}$, we get
  $a = {{ long }}$, and the area is ${{ low }} \cdot {{ long }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: long * short if kind == 'area' or kind == 'gap' else 2 * (low + high)
    feedback: The sides are not perpendicular, so a side is not a height.
  - answer: long * high if kind == 'area' or kind == 'gap' else 4 * long
    feedback: >-
      {% if kind == 'area' or kind == 'gap' %}The longer side goes with the shorter
      height.{% else %}The sides are not all equal.{% endif %}
  - answer: area / 2 if kind == 'area' or kind == 'gap' else around / 2
    feedback: >-
      {% if kind == 'area' or kind == 'gap' %}A parallelogram's area is base times height, with no
      half.{% else %}That counts only two sides.{% endif %}
  - answer: low * high
    feedback: That multiplies the two heights.
