format: 1
id: bend-between-parallels
title: A bend between two lines
topics: [geometry, angles, parallel-lines, short]
level: 1.6
minutes: 3

params:
  top: range(32, 68, 2)
  bottom: range(110, 150, 5)

require:
  - top != low
  - top + low != 90

let:
  low: 180 - bottom
  P: "[0, 0]"
  A: polar(5, 180 - top)
  D: polar(5, 360 - bottom)
  B: "[2, A[1]]"
  C: "[-8, D[1]]"
  cosine: (A[0] * D[0] + A[1] * D[1]) / 25

statement: |
  In the figure, lines $AB$ and $CD$ are parallel, $\angle BAP = {{ top }}^\circ$ and
  $\angle CDP = {{ bottom }}^\circ$.

figure:
  alt: >-
    Two horizontal lines. On the upper one, B is to the right of A. On the lower one, C is to the
    left of D. Point P is between the lines, to the right of both A and D, and is joined to them.
    Angle BAP is {{ top }} degrees and angle CDP is {{ bottom }} degrees.
  draw:
    - line: ["[-9, A[1]]", "[3, A[1]]"]
    - line: ["[-9, D[1]]", "[3, D[1]]"]
    - line: [A, P, D]
    - angle: [B, A, P]
      label: ${{ top }}^\circ$
    - angle: [C, D, P]
      label: ${{ bottom }}^\circ$
    - angle: [A, P, D]
      label: "?"
    - {point: A, label: A, side: above}
    - {point: B, label: B, side: above}
    - {point: C, label: C, side: below}
    - {point: D, label: D, side: below}
    - {point: P, label: P, side: right}

ask: What is the measure of $\angle APD$, in degrees?
answer: top + low
check: "[t for t in 1..179 if abs(polar(1, t)[0] - cosine) < 1/10000][0]"
plausible: 0 < given < 180
unit: degrees
space: 2cm
hint: Draw a third line through $P$, parallel to the other two.
insight: A parallel line through the bend splits the angle into two parts, one for each given angle.
solution: |
  Draw the line through $P$ that is parallel to $AB$ and $CD$. It splits $\angle APD$ in two. The
  upper part and $\angle BAP$ are alternate interior angles, so the upper part is ${{ top }}^\circ$.
  The lower part and $\angle CDP$ are interior angles on the same side of $PD$, so the lower part is
  $180^\circ - {{ bottom }}^\circ = {{ low }}^\circ$. Together they make
  ${{ top }}^\circ + {{ low }}^\circ = {{ answer }}^\circ$.
mistakes:
  - answer: 180 - top - low
    feedback: A parallel line through $P$ splits the angle in two. Add the parts, and stop there.
  - answer: low
    feedback: That is only the part of the angle below a parallel line through $P$.
  - answer: 360 - top - bottom
    feedback: |
      The three marked angles do not add up to $360^\circ$, since the ones at $A$ and $D$ are on
      opposite sides of the bent path.
