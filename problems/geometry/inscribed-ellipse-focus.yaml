format: 1
id: inscribed-ellipse-focus
title: An ellipse in a triangle
topics: [geometry, conics, reflections, precalculus, three-digit, coded]
level: 5.1
minutes: 20

params:
  want: 1..2
  sides: >-
    [T for U in [[13, 14, 15], [15, 20, 25], [25, 25, 30], [10, 10, 12], [9, 12, 15], [15, 15, 24], [20, 20, 24]]
    for T in unique(permutations(U)) if T[0] <= T[1]]
  pair: >-
    [[x, y] for x in 2..12 for y in 2..12
    if 2 * K - a * x - b * y >= 2 * c and 2 * (2 * K - a * x - b * y) % c == 0]

let:
  d1: pair[0]
  d2: pair[1]
  d3: (2 * K - a * d1 - b * d2) / c
  a: sides[0]
  b: sides[1]
  c: sides[2]
  K: isqrt((a + b + c) * (a + b - c) * (a - b + c) * (b + c - a)) / 4
  twice: 2 * K
  k: twice / (a / d1 + b / d2 + c / d3)
  e1: k / d1 - d1
  e2: k / d2 - d2
  cosine: (a^2 + b^2 - c^2) / (2 * a * b)
  sine: twice / (a * b)
  across: (e2 + e1 * cosine) / sine
  focal2: e1^2 + across^2
  value: focal2 if want == 1 else focal2 + 4 * k
  m: numerator(value)
  n: denominator(value)
  total: m + n
  coded(x): (numerator(x) + denominator(x)) % 1000
  C: "[0, 0]"
  B: "[a, 0]"
  A: "[b * cosine, b * sine]"
  F: "[(d2 + d1 * cosine) / sine, d1]"
  # The mirror images of F in the sides lie on a circle about G, whose radius is the major axis.
  foot(U, V): "[U[j] + (V[j] - U[j]) * share(U, V) for j in 0..1]"
  share(U, V): sum((F[j] - U[j]) * (V[j] - U[j]) for j in 0..1) / sum((V[j] - U[j])^2 for j in 0..1)
  images: "[[2 * W[0] - F[0], 2 * W[1] - F[1]] for W in [foot(B, C), foot(C, A), foot(A, B)]]"
  bisector(U, V): "[2 * (V[0] - U[0]), 2 * (V[1] - U[1]), dot(V, V) - dot(U, U)]"
  reduced: rref([bisector(images[0], images[1]), bisector(images[0], images[2])])
  G: "[reduced[0][2], reduced[1][2]]"
  apart(U, V): (U[0] - V[0])^2 + (U[1] - V[1])^2
  long: round(sqrt(1 + 4 * k / focal2) / 2, 4)
  short: round(sqrt(k / focal2), 4)
  spot(U): >-
    [F[0] + across * (1/2 + long * U[0]) - e1 * short * U[1], F[1] + e1 * (1/2 + long * U[0]) + across * short * U[1]]

require:
  - denominator(k) <= 20 and e1 != 0 and e2 != 0 and focal2 > 4
  - n > 1 and m < 20000

statement: |
  Triangle $ABC$ has $BC = {{ a }}$, $CA = {{ b }}$ and $AB = {{ c }}$. An ellipse inside the triangle
  is tangent to all three sides. One of its foci, $F$, is at distance {{ d1 }} from line $BC$ and at
  distance {{ d2 }} from line $CA$. The square of the
  {% if want == 1 %}distance between the foci{% else %}length of the major axis{% endif %} is
  $\frac{m}{n}$, where $m$ and $n$ are relatively prime positive integers.

figure:
  alt: An ellipse inscribed in triangle ABC, with one focus F marked.
  draw:
    - {polygon: [A, B, C], labels: [A, B, C]}
    - line: "[spot(polar(1, t)) for t in range(0, 360, 6)]"
    - {point: F, label: F}

ask: Find the remainder when $m + n$ is divided by 1000.
answer: total % 1000
check: coded(apart(G, F if want == 1 else images[0]))
type: integer
space: 8cm
hint: Multiply the distances from the two foci to one tangent line. What do you get?
insight: The distances from the foci to any tangent have the same product, the square of the minor semi-axis.
solution: |
  Let $G$ be the other focus and $L$ the major axis. If the foci are at distances $d$ and $d'$ from a
  tangent, the mirror image of $F$ in it is at distance $L$ from $G$, so $L^2 = FG^2 + 4dd'$. Thus
  $dd'$ is the same number $k$ for all three sides.

  The triangle has area {{ K }}, so the distances $x$, $y$ and $z$ from any inside point to $BC$, $CA$
  and $AB$ satisfy ${{ a }}x + {{ b }}y + {{ c }}z = {{ twice }}$. For $F$ this gives $z = {{ d3 }}$. For
  $G$ it gives
  $$k\left(\frac{{a}}{{d1}} + \frac{{b}}{{d2}} + \frac{{c}}{{d3}}\right) = {{ twice }},$$
  so $k = {{ k }}$. Moving from $F$ to $G$ therefore changes $x$ by ${{ e1 }}$ and $y$ by ${{ e2 }}$.

  Let $t$ be the part of this move in the direction from $C$ to $B$. The change in $y$ is
  $t\sin C$ minus $\cos C$ times the change in $x$. With $\cos C = {{ cosine }}$ and
  $\sin C = {{ sine }}$, we get $t = {{ across }}$. So $FG^2 = {{ e1 }}^2 + {{ across }}^2 = {{ focal2 }}$.
  {% if want == 2 %}
  Then $L^2 = FG^2 + 4k = {{ value }}$.
  {% endif %}
  Hence $m + n = {{ total }}$, and the remainder is {{ answer }}.
mistakes:
  - answer: coded(value / 4)
    feedback: That comes from half of the length that was asked for.
  - answer: coded(4 * k)
    feedback: That comes from the minor axis.
  - answer: coded(value - across^2 + ((e2 - e1 * cosine) / sine)^2)
    feedback: The inward normals to the two sides make the angle $180^\circ - C$. Check that sign.
