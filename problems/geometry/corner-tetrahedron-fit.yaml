format: 1
id: corner-tetrahedron-fit
title: Inside a cut corner
topics: [geometry, solid-geometry, short]
level: 3.1
minutes: 5

params:
  kind: [cube, sphere, height]
  a: 2..9
  b: 3..12
  c: 4..18

require:
  - a < b < c <= 3 * a
  - denominator(edge) <= 19 if kind == 'cube' else isqrt(squares)^2 == squares

cases:
  cube: kind == 'cube'
  sphere: kind == 'sphere'
  height: kind == 'height'

let:
  squares: (a * b)^2 + (b * c)^2 + (c * a)^2
  volume: a * b * c / 6
  walls: (a * b + b * c + c * a) / 2
  slope_area: sqrt(squares) / 2
  edge: 3 * volume / walls
  radius: 3 * volume / (walls + slope_area)
  height: 3 * volume / slope_area
  value: edge if kind == 'cube' else radius if kind == 'sphere' else height
  # The plane ABC is x/a + y/b + z/c = 1.
  normal: "[1 / a, 1 / b, 1 / c]"
  O: "[0, 0]"
  A: "[-0.55 * a, -0.45 * a]"
  B: "[c, 0]"
  C: "[0, b]"

figure:
  alt: A tetrahedron OABC with three right angles at O, seen through its face ABC.
  width: 4cm
  draw:
    - {polygon: [A, B, C], labels: [A, B, C]}
    - {line: [A, O, B], style: dashed}
    - {line: [O, C], style: dashed}
    - {point: O, label: O, side: above-right}

ask: |
  Edges $OA = {{ a }}$, $OB = {{ c }}$ and $OC = {{ b }}$ of tetrahedron $OABC$ are mutually
  perpendicular.
  {% if kind == "cube" %}
  A cube has three edges along them, and its vertex opposite $O$ lies on face $ABC$. What is the
  edge length of the cube?
  {% elif kind == "sphere" %}
  What is the radius of the sphere inside the tetrahedron that is tangent to all four faces?
  {% else %}
  A sphere centered at $O$ is tangent to face $ABC$. What is its radius?
  {% endif %}
direction: Express your answer as an integer or a common fraction.
answer: value
check: >-
  1 / ((0 if kind == 'height' else sum(normal)) + (0 if kind == 'cube' else norm(normal)))
plausible: 0 < given < a
space: 4cm
hint: Find the volume of the tetrahedron in two ways.
insight: A point splits a tetrahedron into pyramids whose heights are its distances to the faces.
solution: |
  The volume is $\frac{1}{6} \cdot {{ a }} \cdot {{ c }} \cdot {{ b }} = {{ volume }}$.
  {% if kind != "height" %}
  The three right triangles at $O$ have a total area of ${{ walls }}$.
  {% endif %}
  {% if kind == "cube" %}
  The cube's vertex on face $ABC$ is at the same distance $x$, the edge length, from each of them.
  It splits the tetrahedron into three pyramids of height $x$ on these triangles. So
  $\frac{x}{3} \cdot {{ walls }} = {{ volume }}$ and $x = {{ answer }}$.
  {% else %}
  The altitude from $O$ to $AB$ is $\frac{OA \cdot OB}{AB}$, and with $OC$ it forms the legs of a
  right triangle whose hypotenuse is the altitude from $C$ to $AB$. So face $ABC$ has area
  $$\tfrac{1}{2}\sqrt{(OA \cdot OB)^2 + OC^2 \cdot AB^2} = \tfrac{1}{2}\sqrt{ {{ squares }} }
  = {{ slope_area }}.$$
  {% if kind == "sphere" %}
  The center splits the tetrahedron into four pyramids of height $r$, one on each face. So
  $\frac{r}{3}\left({{ walls }} + {{ slope_area }}\right) = {{ volume }}$ and $r = {{ answer }}$.
  {% else %}
  The radius $r$ is the height of the tetrahedron above this face. So
  $\frac{r}{3} \cdot {{ slope_area }} = {{ volume }}$ and $r = {{ answer }}$.
  {% endif %}
  {% endif %}
mistakes:
  - answer: value / 3
    feedback: A pyramid's volume is a third of its base times its height. Use that both times.
  - answer: 2 * value
    feedback: The tetrahedron is a sixth of the box with the same three edges, and not a third.
  - answer: a * b / (a + b) if kind == 'cube' else edge
    feedback: >-
      {% if kind == "cube" %}That square fits in one face, but a cube on it would poke through
      $ABC$.{% else %}That is the edge of the largest cube in the corner. Use the area of face
      $ABC$.{% endif %}
  - answer: value / 2
    feedback: Each triangular face has half the area of a parallelogram.
