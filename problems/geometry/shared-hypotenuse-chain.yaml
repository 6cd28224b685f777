format: 1
id: shared-hypotenuse-chain
title: Two right triangles
topics: [geometry, pythagorean-theorem, short]
level: 1.8
minutes: 3

params:
  kind: 0..1
  a: 3..25
  b: 2..20
  c: 3..22
cases: {leg: kind == 0, hypotenuse: kind == 1}
let:
  s: a^2 + b^2
  square: s + (c^2 if kind == 0 else -c^2)
  d: isqrt(square)
  A: "[0, 0]"
  B: "[a, 0]"
  C: "[a, b]"
  along: 1 if kind == 0 else square / s
  out: c / sqrt(s) if kind == 0 else c * d / s
  D: "[along * a - out * b, along * b + out * a]"
require:
  - b < a <= 3 * b and square >= 36 and d^2 == square
  - kind == 0 or (c != a and c != b)
  - a + b + c + d != 60 or c < a - 4
  - 16 * c^2 >= s

figure:
  alt: |
    Quadrilateral ABCD with diagonal AC. Angle B and angle
    {% if kind == 0 %}ACD{% else %}D{% endif %} are right angles.
  width: 4cm
  draw:
    - {polygon: [A, B, C, D], labels: [A, B, C, D], sides: ["{{ a }}", "{{ b }}", "{{ c }}", ""]}
    - {line: [A, C], style: dashed}
    - {angle: [A, B, C]}
    - {angle: [A, C, D], when: kind == 0}
    - {angle: [A, D, C], when: kind == 1}

ask: |
  In quadrilateral $ABCD$, angles $ABC$ and ${% if kind == 0 %}ACD{% else %}ADC{% endif %}$ are
  right angles, $AB = {{ a }}$ inches, $BC = {{ b }}$ inches and $CD = {{ c }}$ inches. How many
  inches is the perimeter of $ABCD$?
answer: a + b + c + d
check: a + b + distance(C, D) + distance(D, A)
plausible: is_integer(given) and given > a + b + c
space: 2cm
hint: You need $AC^2$, but not $AC$ itself.
insight: The square of the shared side passes from one right triangle to the other.
solution: |
  In triangle $ABC$, $AC^2 = {{ a }}^2 + {{ b }}^2 = {{ s }}$. In triangle $ACD$ the hypotenuse is
  ${% if kind == 0 %}AD{% else %}AC{% endif %}$, so
  $AD^2 = {{ s }} {% if kind == 0 %}+{% else %}-{% endif %} {{ calc(expr="c^2") }} = {{ square }}$
  and $AD = {{ d }}$. The perimeter is ${{ a }} + {{ b }} + {{ c }} + {{ d }} = {{ answer }}$
  inches.
mistakes:
  - answer: d
    feedback: That is only $AD$.
  - answer: 2 * (a + b + c) if kind == 0 else 2 * (a + b)
    feedback: In a right triangle the squares of the sides add, not the sides themselves.
  - answer: 2 * a + b + c
    feedback: Side $AD$ need not equal $AB$.
  - answer: a + 2 * b + c
    feedback: Side $AD$ need not equal $BC$.
