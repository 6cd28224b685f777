format: 1
id: crossing-chords-angle
title: Chords between dots
topics: [geometry, circles, angles, short]
level: 2.4
minutes: 5

params:
  dots: [12, 15, 18, 20]
  p: 2..7
  q: 2..7
  r: 2..7

require:
  - rest >= 2
  - p != r
  - max(p, q, r, rest) < dots / 2
  - 50 <= (p + r) * half <= 130
  - (p + r) * half != 90

let:
  rest: dots - p - q - r
  step: 360 / dots
  half: step / 2
  spot(k): polar(1, 90 - k * step)
  A: spot(0)
  B: spot(p)
  C: spot(p + q)
  D: spot(p + q + r)
  cross(U, V, W): (V[0] - U[0]) * (W[1] - U[1]) - (V[1] - U[1]) * (W[0] - U[0])
  t: cross(B, D, A) / (cross(B, D, A) - cross(B, D, C))
  X: "[A[k] + t * (C[k] - A[k]) for k in 0..1]"
  along: sum((A[k] - C[k]) * (B[k] - D[k]) for k in 0..1)
  across: abs((A[0] - C[0]) * (B[1] - D[1]) - (A[1] - C[1]) * (B[0] - D[0]))
  fits(U): abs(U[0] * across - U[1] * along) < 1/1000
  arc_ab: p * step
  arc_cd: r * step
  at_c: p * half
  at_b: r * half
  # The label of X goes in an obtuse angle between the chords, on the side with more room.
  bisector: 180 - (3 * p + 2 * q + r) * step / 4
  label_way: bisector + (180 if at_c + at_b > 90 else 90 if rest >= q else -90)

statement: |
  Dots divide a circle into {{ dots }} equal arcs. Going clockwise, dot $B$ is {{ p }} arcs after
  dot $A$, $C$ is {{ q }} arcs after $B$, and $D$ is {{ r }} arcs after $C$. Chords $AC$ and $BD$
  cross at $X$.

figure:
  alt: A circle with {{ dots }} equally spaced dots. Chords AC and BD cross at X.
  width: 5cm
  draw:
    - circle: "[0, 0]"
      radius: 1
    - point: spot(k)
      for:
        k: 1..dots
    - line: [A, C]
    - line: [B, D]
    - angle: [A, X, B]
    - {text: A, at: "polar(1.15, 90)"}
    - {text: B, at: "polar(1.15, 90 - p * step)"}
    - {text: C, at: "polar(1.15, 90 - (p + q) * step)"}
    - {text: D, at: "polar(1.15, 90 - (p + q + r) * step)"}
    - text: X
      at: "[X[k] + polar(0.18, label_way)[k] for k in 0..1]"

ask: How many degrees does $\angle AXB$ measure?
answer: at_c + at_b
check: "[d for d in 1..179 if fits(polar(1, d))][0]"
plausible: 0 < given < 180
unit: degrees
space: 3cm
hint: Draw chord $BC$, and find two angles of triangle $BXC$.
insight: The angle between two chords is the sum of two inscribed angles.
solution: |
  Each small arc is $360^\circ \div {{ dots }} = {{ step }}^\circ$, so arc $AB$ is
  ${{ arc_ab }}^\circ$ and arc $CD$ is ${{ arc_cd }}^\circ$. Draw $BC$. An inscribed angle is half
  of its arc, so $\angle ACB = {{ at_c }}^\circ$ and $\angle CBD = {{ at_b }}^\circ$. Angle $AXB$ is
  an exterior angle of triangle $BXC$, so it is the sum of these two:
  ${{ at_c }}^\circ + {{ at_b }}^\circ = {{ answer }}^\circ$.
mistakes:
  - answer: arc_ab
    feedback: That is the angle at the center of the circle, but $X$ is not the center.
  - answer: at_c
    feedback: That is the angle at a point on the circle, but $X$ is inside it.
  - answer: 180 - at_c - at_b
    feedback: That is $\angle BXC$. The angle asked for is next to it.
