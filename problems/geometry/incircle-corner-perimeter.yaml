format: 1
id: incircle-corner-perimeter
title: A corner cut off
topics: [geometry, circles, tangents, short]
level: 2.8
minutes: 5

params:
  a: 7..15
  b: 9..20
  c: 8..19

require:
  - c < b
  - a < b
  - a != c
  - b^2 < a^2 + c^2
  - 3 * a >= 2 * c

let:
  x: (a^2 + c^2 - b^2) / (2 * a)
  y: sqrt(c^2 - x^2)
  A: "[x, y]"
  B: "[0, 0]"
  C: "[a, 0]"
  radius: a * y / (a + b + c)
  I: "[(a * x + c * a) / (a + b + c), radius]"
  # One tangent of the many: the points P with level(P) = level(I) + radius.
  level(P): (24 * P[1] - 7 * P[0]) / 25
  share(P): (level(A) - level(I) - radius) / (level(A) - level(P))
  cut(P): "[A[k] + share(P) * (P[k] - A[k]) for k in 0..1]"
  D: cut(B)
  E: cut(C)

statement: |
  Triangle $ABC$ has $AB = {{ c }}$, $BC = {{ a }}$ and $CA = {{ b }}$. Segment $DE$, with $D$ on
  side $AB$ and $E$ on side $AC$, is tangent to the inscribed circle and passes between the circle
  and $A$.

figure:
  alt: Triangle ABC and its inscribed circle. The tangent DE cuts off a shaded triangle ADE.
  draw:
    - polygon: [A, D, E]
      style: shaded
    - polygon: [A, B, C]
      labels: [A, B, C]
    - circle: I
      radius: radius
    - {point: D, label: D, side: above-left}
    - {point: E, label: E, side: above-right}

ask: What is the perimeter of triangle $ADE$?
answer: b + c - a
check: share(B) * c + share(C) * b + (E[0] - D[0]) * 25 / 24
plausible: 0 < given < a + b + c
space: 3cm
hint: Mark the four points where the circle touches a line, and look for equal lengths.
insight: The two tangents from a point are equal, so $DE$ unfolds onto the sides of the triangle.
solution: |
  Let the circle touch $AB$, $AC$, $BC$ and $DE$ at $X$, $Y$, $Z$ and $T$. The two tangents from a
  point to a circle are equal, so $DT = DX$ and $ET = EY$. The perimeter of $ADE$ is therefore
  $AD + DX + AE + EY = AX + AY$, wherever the tangent is drawn. In the same way $BX = BZ$ and
  $CY = CZ$, so $BX + CY = BC$. Hence
  $AX + AY = AB + AC - BC = {{ c }} + {{ b }} - {{ a }} = {{ answer }}$.
mistakes:
  - answer: b + c
    feedback: The perimeter unfolds only as far as the points where the circle touches the sides.
  - answer: a + c - b
    feedback: That is the sum of the tangents from $B$. This corner needs the tangents from $A$.
  - answer: 2 * (b + c - a)
    feedback: $AB + AC - BC$ already counts both tangents from $A$, so do not double it.
