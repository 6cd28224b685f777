format: 1
id: trapezoid-diagonal-pieces
title: Four pieces of a trapezoid
topics: [geometry, similarity, area-ratios, short]
level: 2.6
minutes: 5

params:
  kind: [ends, bases, side]
  p: 1..5
  q: 2..7
  u: 1..8
let:
  top: u * p^2
  bottom: u * q^2
  wing: u * p * q
  whole: top + bottom + 2 * wing
  k: 2 + u % 3
  h: 3 * q / 5
  A: "[0, 0]"
  B: "[q, 0]"
  D: "[(q - p) / 3, h]"
  C: "[(q - p) / 3 + p, h]"
  E: intersection(A, C, B, D)
  size(X, Y, Z): abs(det([[Y[0] - X[0], Y[1] - X[1]], [Z[0] - X[0], Z[1] - X[1]]]))
  both: size(A, B, C) + size(A, C, D)
require:
  - p < q <= 4 * p and gcd(p, q) == 1 and 30 <= whole <= 400
cases:
  ends: kind == 'ends'
  bases: kind == 'bases'
  side: kind == 'side'

statement: |
  In trapezoid $ABCD$, side $AB$ is parallel to side $CD$, and the diagonals meet at $E$.
figure:
  alt: Trapezoid ABCD with diagonals that cross at E.
  draw:
    - {polygon: [A, B, C, D], labels: [A, B, C, D]}
    - {line: [A, C]}
    - {line: [B, D]}
    - {point: E, label: E, side: below}
ask: |
  {% if kind == 'ends' %}
  Triangles $ABE$ and $CDE$ have areas {{ bottom }} and {{ top }}. What is the area of the
  trapezoid?
  {% elif kind == 'bases' %}
  The trapezoid has area {{ whole }}, with $AB = {{ calc(expr="k * q") }}$ and
  $CD = {{ calc(expr="k * p") }}$. What is the area of triangle $ADE$?
  {% else %}
  Triangles $BCE$ and $CDE$ have areas {{ wing }} and {{ top }}. What is the area of the trapezoid?
  {% endif %}
answer: whole if kind == 'ends' or kind == 'side' else wing
check: >-
  bottom * both / size(A, B, E) if kind == 'ends' else whole * size(A, D, E) / both if kind ==
  'bases' else wing * both / size(B, C, E)
plausible: >-
  is_integer(given) and (given > top + bottom if kind == 'ends' else 0 < given < whole / 2 if kind
  == 'bases' else given > top + wing)
space: 3cm
hint: In what ratio does $E$ divide each diagonal?
insight: >-
  Triangles $CDE$ and $ABE$ are similar, and triangles with the same height have areas in the ratio
  of their bases.
solution: |
  Triangles $CDE$ and $ABE$ are similar.
  {% if kind == 'ends' %}
  Their areas are in the ratio ${{ calc(expr="p^2") }} : {{ calc(expr="q^2") }}$, so their sides are
  in the ratio ${{ p }} : {{ q }}$.
  {% elif kind == 'bases' %}
  Their sides are in the ratio $CD : AB = {{ p }} : {{ q }}$.
  {% else %}
  Triangles $CDE$ and $BCE$ have the same height from $C$, so $DE : EB = {{ p }} : {{ q }}$.
  {% endif %}
  So $E$ divides both diagonals in that ratio. Neighboring pieces share a height, so triangles
  $CDE$, $ADE$, $BCE$ and $ABE$ have areas in the ratio
  ${{ calc(expr="p^2") }} : {{ calc(expr="p * q") }} : {{ calc(expr="p * q") }} : {{ calc(expr="q^2") }}$.
  {% if kind == 'ends' or kind == 'side' %}
  The total is ${{ top }} + {{ wing }} + {{ wing }} + {{ bottom }} = {{ answer }}$.
  {% else %}
  Triangle $ADE$ has area
  $\frac{{ calc(expr="p * q") }}{{ calc(expr="(p + q)^2") }} \cdot {{ whole }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: >-
      2 * (top + bottom) if kind == 'ends' else whole / 4 if kind == 'bases' else 2 * (top + wing)
    feedback: >-
      {% if kind == 'side' %}A diagonal does not cut the trapezoid in half.{% else %}The two side
      triangles do not make up half of the trapezoid.{% endif %}
  - answer: whole - wing if kind == 'ends' or kind == 'side' else 2 * wing
    feedback: There are two side triangles, with equal areas.
  - answer: top + bottom if kind == 'ends' else top if kind == 'bases' else top + 3 * wing
    feedback: >-
      {% if kind == 'ends' %}That leaves out the side triangles.{% elif kind == 'bases' %}That is
      the area of triangle $CDE$.{% else %}Triangle $ABE$ is larger than triangle $BCE$.{% endif %}
  - answer: whole + wing if kind == 'ends' else bottom if kind == 'bases' else whole + bottom
    feedback: >-
      {% if kind == 'ends' %}There are only two side triangles.{% elif kind == 'bases' %}That is the
      area of triangle $ABE$.{% else %}Count triangle $ABE$ once.{% endif %}
