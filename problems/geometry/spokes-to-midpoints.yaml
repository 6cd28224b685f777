format: 1
id: spokes-to-midpoints
title: Segments to the midpoints
topics: [geometry, area, area-ratios, short]
level: 2.3
minutes: 4

params:
  size: [8, 12, 16, 20]
  x: 2..18
  y: 2..18
let:
  pa: size * (x + y) / 4
  pb: size * (size - x + y) / 4
  pc: size * (2 * size - x - y) / 4
  pd: size * (size + x - y) / 4
  w: 5 * size / 4
  h: 4 * size / 5
  P: "[5 * x / 4, 4 * y / 5]"
  corners: "[[0, 0], [w, 0], [w, h], [0, h]]"
  mids: "[midpoint(corners[i], corners[(i + 1) % 4]) for i in 0..3]"
  piece(i): >-
    abs(det([[P[0] - corners[i][0], P[1] - corners[i][1]], [mids[i][0] - mids[(i + 3) % 4][0],
    mids[i][1] - mids[(i + 3) % 4][1]]])) / 2
require:
  - size <= 4 * min(x, y) and 4 * max(x, y) <= 3 * size
  - len(unique([pa, pb, pc, pd])) == 4

statement: |
  A point inside rectangle $ABCD$ is joined to the midpoints of the four sides, making four regions.
figure:
  alt: A rectangle cut into four regions by segments from one point to the midpoints of its sides.
  draw:
    - {polygon: ["corners[0]", "corners[1]", "corners[2]", "corners[3]"], labels: [A, B, C, D]}
    - {line: [P, "mids[i]"], for: {i: 0..3}}
ask: |
  The regions at corners $A$, $B$ and $C$ have areas {{ pa }}, {{ pb }} and {{ pc }}. What is the
  area of the region at corner $D$?
answer: pa + pc - pb
check: piece(3)
plausible: is_integer(given) and given > 0
space: 3cm
hint: Join the point to the four corners as well.
insight: The two regions at opposite corners make up half of the rectangle.
solution: |
  Join the point to the corners. The two halves of each side are then the bases of two triangles of
  equal area. The regions at $A$ and $C$ together hold one triangle from each pair, and so do the
  regions at $B$ and $D$.
  So the region at $D$ has area ${{ pa }} + {{ pc }} - {{ pb }} = {{ answer }}$.
mistakes:
  - answer: pa + pb - pc
    feedback: Pair the regions at opposite corners, not neighboring ones.
  - answer: pb + pc - pa
    feedback: The region at $D$ is paired with the region at $B$.
  - answer: pa * pc / pb
    feedback: Opposite regions have equal sums here, not equal products.
  - answer: pa + pc
    feedback: That is half of the rectangle.
