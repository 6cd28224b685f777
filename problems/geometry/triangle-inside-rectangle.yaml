format: 1
id: triangle-inside-rectangle
title: A tilted triangle
topics: [geometry, area, short]
level: 1.7
minutes: 4

params:
  width: 8..14
  height: 6..10
  rise: 2..height - 2
  run: 3..width - 3

require:
  - width > height
  - all(is_integer(piece) for piece in [first, second, third])
  - 2 * rise * run <= width * height

let:
  A: "[0, 0]"
  B: "[width, 0]"
  C: "[width, height]"
  D: "[0, height]"
  E: "[width, rise]"
  F: "[run, height]"
  ec: height - rise
  fc: width - run
  whole: width * height
  first: width * rise / 2
  second: ec * fc / 2
  third: height * run / 2

statement: |
  Rectangle $ABCD$ has $AB = {{ width }}$ cm and $AD = {{ height }}$ cm. Point $E$ is on side $BC$
  with $BE = {{ rise }}$ cm. Point $F$ is on side $CD$ with $DF = {{ run }}$ cm.

figure:
  alt: Rectangle ABCD with E on side BC and F on side CD. Triangle AEF is shaded.
  draw:
    - polygon: [A, E, F]
      style: shaded
    - polygon: [A, B, E, C, F, D]
      labels: [A, B, E, C, F, D]
      sides: ["{{ width }} cm", "{{ rise }} cm", "", "", "{{ run }} cm", "{{ height }} cm"]

ask: What is the area of triangle $AEF$, in square centimeters?
answer: whole - first - second - third
check: abs(E[0] * F[1] - E[1] * F[0]) / 2
plausible: 0 < given < whole
unit: cm²
space: 3cm
hint: The unshaded pieces are easier to measure than the shaded one.
insight: Subtract the areas of the three corner triangles from the area of the rectangle.
solution: |
  The rectangle has area ${{ width }} \times {{ height }} = {{ whole }}$ cm². Outside triangle
  $AEF$ are three right triangles. Since $EC = {{ ec }}$ cm and $FC = {{ fc }}$ cm, their
  areas are:

  - $ABE$: ${{ width }} \times {{ rise }} \div 2 = {{ first }}$ cm²;
  - $ECF$: ${{ ec }} \times {{ fc }} \div 2 = {{ second }}$ cm²;
  - $ADF$: ${{ height }} \times {{ run }} \div 2 = {{ third }}$ cm².

  That leaves ${{ whole }} - {{ first }} - {{ second }} - {{ third }} = {{ answer }}$ cm².
mistakes:
  - answer: first + second + third
    feedback: That is the unshaded area. Take it away from the area of the rectangle.
  - answer: whole / 2
    feedback: This triangle does not have the rectangle's base and height, so it is not half of it.
  - answer: whole - first - third
    feedback: That is the area of $AECF$. Triangle $ECF$ must be taken away too.
