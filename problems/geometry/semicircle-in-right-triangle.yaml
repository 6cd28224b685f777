format: 1
id: semicircle-in-right-triangle
title: A semicircle in a right triangle
topics: [geometry, circles, tangents, short]
level: 2.9
minutes: 5

params:
  kind: [leg, hypotenuse]
  a: 3..48
  b: 3..48
let:
  c: sqrt(a^2 + b^2)
  other: c if kind == 'leg' else a
  r: a * b / (b + other)
  A: "[0, b]"
  B: "[a, 0]"
  C: "[0, 0]"
  O: "[r, 0] if kind == 'leg' else [r, r]"
  start: 0 if kind == 'leg' else round(180 - degrees(atan(b / a)), 2)
require:
  - 5 * a <= 12 * b and 5 * b <= 12 * a and a != b
  - kind != 'leg' or isqrt(a^2 + b^2)^2 == a^2 + b^2
  - kind != 'hypotenuse' or a < b <= 14
  - not is_integer(r)
cases:
  leg: kind == 'leg'
  hypotenuse: kind == 'hypotenuse'

statement: |
  Triangle $ABC$ has a right angle at $C$, with $AC = {{ b }}$ and $BC = {{ a }}$. A semicircle
  inside it has its diameter on {% if kind == 'leg' %}$BC$, ending at $C$, and is tangent to
  $AB${% else %}$AB$ and is tangent to both legs{% endif %}.
figure:
  alt: Right triangle ABC with a shaded semicircle inside it.
  draw:
    - {sector: O, radius: r, from: start, to: start + 180, style: shaded}
    - {polygon: [A, B, C], labels: [A, B, C]}
ask: |
  What is the radius of the semicircle?
direction: Express your answer as a common fraction.
answer: r
check: >-
  solve([(a * b - b * x) / c == x], [x])[0] if kind == 'leg' else intersection(A, B, C, [1, 1])[0]
plausible: 0 < given < a / 2 if kind == 'leg' else 0 < given < min(a, b)
space: 3cm
hint: Join the center to {% if kind == 'leg' %}$A${% else %}$C${% endif %}, and compare areas.
insight: A radius to a tangent side is the height of a triangle on that side.
solution: |
  Let the center be $O$ and the radius $r$.
  {% if kind == 'leg' %}
  The hypotenuse is $\sqrt{ {{ a }}^2 + {{ b }}^2 } = {{ c }}$. Segment $OA$ cuts the triangle into
  two, with bases $AC$ and $AB$ and with height $r$.
  {% else %}
  Segment $OC$ cuts the triangle into two, with bases $AC$ and $BC$ and with height $r$.
  {% endif %}
  Their areas add up to the whole, so
  $\frac{1}{2}({{ b }} + {{ other }})r = \frac{1}{2} \cdot {{ a }} \cdot {{ b }}$ and
  $r = {{ answer }}$.
mistakes:
  - answer: 2 * r
    feedback: That is the diameter.
  - answer: r / 2
    feedback: The factor of one half belongs on both sides of the equation of areas.
  - answer: a * b / (a + b + c) if kind == 'leg' else (a + b) / 4
    feedback: >-
      {% if kind == 'leg' %}That is the radius of the inscribed circle.{% else %}The center is not
      the midpoint of the hypotenuse.{% endif %}
  - answer: a * b / (a + c) if kind == 'leg' else min(a, b) / 2
    feedback: >-
      {% if kind == 'leg' %}The semicircle is tangent to $AC$, and its diameter is on
      $BC$.{% else %}The semicircle does not touch a leg at its midpoint.{% endif %}
