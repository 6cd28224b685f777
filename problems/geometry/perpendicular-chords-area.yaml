format: 1
id: perpendicular-chords-area
title: Two perpendicular chords
topics: [geometry, circles, power-of-a-point, three-digit, short]
level: 3.2
minutes: 6

params:
  a: 3..14
  b: range(a + 2, 30, 2)
  c: divisors(a * b)

require:
  - 3 <= c <= 24
  - c != a and c != b and c != d
  - (c + d) % 2 == 0
  - 3 <= d <= 36
  - max(a, b, c, d) <= 9 * min(a, b, c, d)

let:
  d: a * b / c
  half_ab: (a + b) / 2
  half_cd: (c + d) / 2
  offset: abs(c - d) / 2
  square: half_ab^2 + offset^2
  A: "[-a, 0]"
  B: "[b, 0]"
  C: "[0, c]"
  D: "[0, -d]"
  P: "[0, 0]"

statement: |
  Chords $AB$ and $CD$ of a circle are perpendicular and cross at $P$. Also, $AP = {{ a }}$,
  $PB = {{ b }}$ and $CP = {{ c }}$.

figure:
  alt: A circle with a horizontal chord AB and a vertical chord CD, which cross at P.
  width: 5cm
  draw:
    - circle: "[(b - a) / 2, (c - d) / 2]"
      radius: sqrt(square)
    - line: [A, B]
    - line: [C, D]
    - angle: ["B", "P", "C if c > d else D"]
    - {point: A, label: A, side: left}
    - {point: B, label: B, side: right}
    - {point: C, label: C, side: above-left}
    - {point: D, label: D, side: below-left}
    - {point: P, label: P, side: above-left, when: c > d}
    - {point: P, label: P, side: below-left, when: c < d}

ask: The area of the circle is $k\pi$. What is $k$?
type: integer
answer: square
# The circumradius of triangle ABC is the product of its sides over four times its area.
check: (a + b)^2 * (a^2 + c^2) * (b^2 + c^2) / (2 * (a + b) * c)^2
plausible: given > 0
space: 4cm
hint: Find $PD$ first. Where is the center, compared with the midpoints of the chords?
insight: The center, the midpoints of the two chords and their crossing point form a rectangle.
solution: |
  Crossing chords satisfy $AP \cdot PB = CP \cdot PD$, so
  $PD = \frac{ {{ a }} \cdot {{ b }} }{ {{ c }} } = {{ d }}$. Let $O$ be the center, and let $M$ and
  $N$ be the midpoints of $AB$ and $CD$. Then $AM = {{ half_ab }}$ and $CN = {{ half_cd }}$. The
  line from the center to the midpoint of a chord is perpendicular to it, so $OMPN$ is a rectangle
  and $OM = NP = |{{ half_cd }} - {{ c }}| = {{ offset }}$. The area is $\pi \cdot OA^2$, and right
  triangle $OMA$ gives $k = OA^2 = {{ half_ab }}^2 + {{ offset }}^2 = {{ answer }}$.
mistakes:
  - answer: half_ab^2
    feedback: That takes $AB$ for a diameter, but the center is not on $AB$.
  - answer: half_ab^2 + ((b - a) / 2)^2
    feedback: The distance from the center to $AB$ is measured along $CD$, not along $AB$.
  - answer: half_cd^2
    feedback: That takes $CD$ for a diameter, but the center is not on $CD$.
