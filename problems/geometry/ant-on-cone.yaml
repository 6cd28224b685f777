format: 1
id: ant-on-cone
title: The ant on the cone
topics: [geometry, solids, shortest-paths]
level: 3.4
minutes: 7

params:
  turn: [60, 120]
  slant: range(6, 24, 3)
  up: 2..19

require:
  - slant / 4 <= up <= 4 * slant / 5
  - 2 * up != slant

let:
  radius: slant * turn / 180
  height: sqrt(slant^2 - radius^2)
  cosine: 1/2 if turn == 60 else -1/2
  square: slant^2 + up^2 - 2 * slant * up * cosine
  half_rim: pi * radius
  rim(t): "[polar(radius, t)[0], polar(radius, t)[1] / 5]"
  # Unroll 30 degrees at a time, until the given length of rim has been laid flat.
  unroll(U, left): >-
    U if left == 0 else
    unroll([(sqrt(3) * U[0] - U[1]) / 2, (U[0] + sqrt(3) * U[1]) / 2], left - pi * slant / 6)
  flat: unroll([up, 0], half_rim)

statement: |
  A right circular cone has vertex $V$. Its base has radius {{ radius }} cm, and $AB$ is a diameter
  of the base. The slant height $VA$ is {{ slant }} cm. A crumb lies at the point $C$ on $VB$ with
  $VC = {{ up }}$ cm. An ant walks from $A$ to $C$, staying on the curved surface of the cone.

figure:
  alt: A cone with vertex V. A and B are opposite points on the rim of its base, and C is on VB.
  draw:
    - line: "[rim(t) for t in range(180, 360, 6)]"
    - line: "[rim(t) for t in range(0, 180, 6)]"
      style: dashed
    - line: ["[-radius, 0]", "[0, height]", "[radius, 0]"]
    - {point: "[-radius, 0]", label: A, side: left}
    - {point: "[radius, 0]", label: B, side: right}
    - {point: "[0, height]", label: V, side: above}
    - {point: "[radius * up / slant, height * (1 - up / slant)]", label: C, side: above-right}

ask: How many centimeters long is the shortest such walk?
direction: Express your answer in simplest radical form.
answer: sqrt(square)
check: sqrt((flat[0] - slant)^2 + flat[1]^2)
plausible: given > slant - up
unit: cm
space: 4cm
hint: Cut the cone along $VA$ and lay its surface flat.
insight: A cone unrolls into a sector, where the shortest path is a straight segment.
solution: |
  Cut the surface along $VA$ and unroll it, which keeps the length of every path. It becomes a
  sector with center $V$ and radius {{ slant }}. The arc from $A$ to $B$ is half of the rim, so its
  length is ${{ half_rim }}$. In the flat sector, then,
  $\angle AVB = \frac{ {{ half_rim }} }{ 2\pi \cdot {{ slant }} } \cdot 360^\circ
  = {{ turn }}^\circ$. This is less than $180^\circ$, so the straight segment $AC$ stays in the
  sector and is the shortest path. Drop a perpendicular $AH$ to line $VB$. Then $AVH$ is a 30-60-90
  triangle, so $AH = {{ calc(expr="slant * sqrt(3) / 2") }}$ and
  $VH = {{ calc(expr="slant / 2") }}$, with $H$ and $C$ on
  {% if turn == 60 %}the same side{% else %}opposite sides{% endif %} of $V$. So
  $HC = {{ calc(expr="abs(up - slant * cosine)") }}$, and $AC^2 = AH^2 + HC^2 = {{ square }}$.
  The shortest walk is ${{ answer }}$ cm long.
mistakes:
  - answer: slant + up
    feedback: That path goes over the vertex. A path around the side is shorter.
  - answer: sqrt(slant^2 + up^2)
    feedback: The angle at $V$ in the unrolled surface is not a right angle. Find it from the arc.
  - answer: sqrt(slant^2 + up^2 + 2 * slant * up * cosine)
    feedback: Check whether the angle at $V$ in the unrolled surface is acute or obtuse.
