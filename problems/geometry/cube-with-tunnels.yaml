format: 1
id: cube-with-tunnels
title: Tunnels through a cube
topics: [geometry, solid-geometry, surface-area, short]
level: 2.7
minutes: 5

params:
  kind: [two, three]
  n: 4..14
  s: 1..7
let:
  t: 2 if kind == 'two' else 3
  outer: 6 * n^2 - 2 * t * s^2
  walls: 4 * t * s * (n - s)
  caps: 2 * s^2 if kind == 'two' else 0
  lo: (n - s) / 2
  hi: (n + s) / 2
  view(x, y, z): "[x + 2 * y / 5, z + 3 * y / 10]"
  rim: "[[lo, lo], [hi, lo], [hi, hi], [lo, hi]]"
  front: "[view(u, 0, v) for u, v in rim]"
  right: "[view(n, u, v) for u, v in rim]"
  top: "[view(u, v, n) for u, v in rim]"
  cut: "[0, lo, s, lo, 0]"
  solid(i, j, k): >-
    all(1 <= v <= 3 for v in [i, j, k]) and not (k == 2 and (i == 2 or j == 2) or t == 3 and i == 2
    and j == 2)
  skin: >-
    sum(cut[j] * cut[k] * count([solid(i - 1, j, k), solid(i + 1, j, k)], false) + cut[i] * cut[k] *
    count([solid(i, j - 1, k), solid(i, j + 1, k)], false) + cut[i] * cut[j] * count([solid(i, j, k -
    1), solid(i, j, k + 1)], false) for i, j, k in tuples(1..3, 3) if solid(i, j, k))
require:
  - n <= 7 * s and 5 * s <= 3 * n
cases:
  two: kind == 'two'
  three: kind == 'three'

statement: |
  {{ t | words | capitalize }} tunnels, each ${{ s }} \times {{ s }}$ in cross section with walls
  parallel to the faces, are cut through a cube of edge {{ n }}. Each joins the centers of a
  different pair of opposite faces.
figure:
  alt: A cube with a square opening in the middle of {{ calc(expr="2 * t") }} of its faces.
  draw:
    - {polygon: ["view(0, 0, 0)", "view(n, 0, 0)", "view(n, 0, n)", "view(0, 0, n)"]}
    - {line: ["view(n, 0, 0)", "view(n, n, 0)", "view(n, n, n)", "view(0, n, n)", "view(0, 0, n)"]}
    - {line: ["view(n, 0, n)", "view(n, n, n)"]}
    - {polygon: ["front[0]", "front[1]", "front[2]", "front[3]"], style: dark}
    - {polygon: ["right[0]", "right[1]", "right[2]", "right[3]"], style: dark}
    - {polygon: ["top[0]", "top[1]", "top[2]", "top[3]"], style: dark, when: t == 3}
ask: |
  What is the remaining solid's total surface area, inside and out?
answer: outer + walls + caps
check: skin
plausible: is_integer(given) and given > 0 and given % 2 == 0
space: 3cm
hint: Count the outside and the tunnel walls separately. What happens where the tunnels cross?
insight: The inside is made of short arms that meet in an empty cube at the center.
solution: |
  The outside loses {{ calc(expr="2 * t") }} squares, which leaves
  $6 \cdot {{ calc(expr="n^2") }} - {{ calc(expr="2 * t") }} \cdot {{ calc(expr="s^2") }} = {{ outer }}$.
  Inside, {{ calc(expr="2 * t") }} arms of length ${{ lo }}$ lead to an empty cube at the center.
  Each has four walls, for
  ${{ calc(expr="2 * t") }} \cdot 4 \cdot {{ s }} \cdot {{ lo }} = {{ walls }}$ in all.
  {% if kind == 'two' %}
  The empty cube also has a floor and a ceiling, which add {{ caps }}. The total is {{ answer }}.
  {% else %}
  The empty cube is open on all six sides, so the total is {{ answer }}.
  {% endif %}
mistakes:
  - answer: outer + 4 * t * s * n
    feedback: Some of the tunnel walls are missing where the tunnels cross.
  - answer: outer
    feedback: The walls of the tunnels are part of the surface too.
  - answer: 6 * n^2 + walls + caps
    feedback: The openings remove area from the outside.
  - answer: outer + walls if kind == 'two' else outer + walls / 2
    feedback: >-
      {% if kind == 'two' %}The crossing has a floor and a ceiling.{% else %}Each tunnel has an arm
      on both sides of the center.{% endif %}
