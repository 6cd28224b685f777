format: 1
id: painted-block-roll
title: The painted block
topics: [counting, probability, symmetry, short]
level: 2.4
minutes: 6

params:
  a: 3..6
  b: a..8
  c: b..10

let:
  cubes: a * b * c
  painted: 2 * (a * b + a * c + b * c)
  outside(i, n): 1 if i == 1 or i == n else 0

ask: |
  A wooden block measuring ${{ a }} \times {{ b }} \times {{ c }}$ is painted on all six faces and
  then cut into unit cubes. One cube is chosen at random and rolled like a fair die. What is the
  probability that it lands with a painted face on top?
direction: Express your answer as a common fraction in lowest terms.
answer: painted / (6 * cubes)
check: >-
  mean((outside(i, a) + outside(j, b) + outside(k, c)) / 6
  for i in 1..a for j in 1..b for k in 1..c)
plausible: 0 < given < 1
form: lowest-terms
space: 3cm

hint: Think about all the small faces instead of the cubes.
insight: Every face of every small cube is equally likely to end up on top.
solution: |
  There are {{ cubes }} cubes with $6 \cdot {{ cubes }} = {{ 6 * cubes }}$ faces in all. The cubes
  are equally likely, and so are the faces of each, so all of these faces have the same chance to
  end up on top. The painted ones made up the surface of the block, so there are
  $2({{ a * b }} + {{ a * c }} + {{ b * c }}) = {{ painted }}$ of them. The probability is
  $\frac{{ painted }}{{ 6 * cubes }} = {{ answer }}$.

mistakes:
  - answer: 1 - (a - 2) * (b - 2) * (c - 2) / cubes
    feedback: That is the chance that the cube has some paint. The paint must also land on top.
  - answer: (1 - (a - 2) * (b - 2) * (c - 2) / cubes) / 6
    feedback: Cubes from the edges and corners have more than one painted face.
  - answer: painted / (12 * cubes)
    feedback: That counts three faces of the block. Each has an opposite face that is painted too.
