format: 1
id: tetrahedron-equal-opposite-edges
title: Four congruent faces
topics: [geometry, solid-geometry, three-digit, short]
level: 3.9
minutes: 8

params:
  kind: [volume, sphere, gap]
  p: 3..10 if kind == 'volume' else 7..18
  q: 4..12 if kind == 'volume' else 8..19
  r: 5..14 if kind == 'volume' else 9..21

require:
  - p < q < r
  - r <= 2 * p + 1 and p * q * r % 3 == 0 if kind == 'volume' else (p + q + r) % 2 == 0
  - 7 * min(x2, y2, z2) >= max(x2, y2, z2)

cases:
  volume: kind == 'volume'
  sphere: kind == 'sphere'
  gap: kind == 'gap'

let:
  # p, q and r are the edges of the box for a volume, and otherwise those of the tetrahedron.
  ab2: p^2 + q^2 if kind == 'volume' else p^2
  ac2: p^2 + r^2 if kind == 'volume' else q^2
  ad2: q^2 + r^2 if kind == 'volume' else r^2
  ab: sqrt(ab2)
  ac: sqrt(ac2)
  ad: sqrt(ad2)
  total: (ab2 + ac2 + ad2) / 2
  x2: total - ad2
  y2: total - ac2
  z2: total - ab2
  box: p * q * r
  value: box / 3 if kind == 'volume' else total if kind == 'sphere' else z2
  # The dot products of the three edges from A.
  gram: >-
    [[ab2, (ab2 + ac2 - ad2) / 2, (ab2 + ad2 - ac2) / 2],
    [(ab2 + ac2 - ad2) / 2, ac2, (ac2 + ad2 - ab2) / 2],
    [(ab2 + ad2 - ac2) / 2, (ac2 + ad2 - ab2) / 2, ad2]]
  lengths: "[ab2, ac2, ad2]"
  # The figure stands on face ABC, with AD as the edge at the left.
  cx: round(gram[0][1] / ab, 2)
  cy: round(sqrt(ac2 - cx^2), 2)
  dx: round(gram[0][2] / ab, 2)
  dy: (gram[1][2] - cx * dx) / cy
  A: "[0, 0]"
  B: "[round(ab, 2), 0]"
  C: "[cx, -cy / 3]"
  D: "[dx, sqrt(round(ad2 - dx^2 - dy^2, 2)) - dy / 3]"

figure:
  alt: A tetrahedron ABCD.
  width: 2.6cm
  draw:
    - {polygon: [A, C, B, D], labels: [A, C, B, D]}
    - line: [C, D]
    - {line: [A, B], style: dashed}

ask: |
  In tetrahedron $ABCD$, $AB = CD = {{ ab }}$, $AC = BD = {{ ac }}$ and $AD = BC = {{ ad }}$.
  {% if kind == "volume" %}
  What is its volume?
  {% elif kind == "sphere" %}
  The sphere through its four vertices has surface area $k\pi$. What is $k$?
  {% else %}
  Point $P$ is on line $AB$ and point $Q$ is on line $CD$. What is the least possible value of
  $PQ^2$?
  {% endif %}
answer: value
check: >-
  sqrt(det(gram)) / 6 if kind == 'volume'
  else dot(lengths, [dot(row, lengths) for row in inverse(gram)]) if kind == 'sphere'
  else det(gram) / (ab2^2 - (gram[0][2] - gram[0][1])^2)
plausible: given > 0
type: integer
space: 5cm
hint: The six edges can be diagonals of the six faces of a box.
insight: A tetrahedron with equal opposite edges takes alternate vertices of a rectangular box.
solution: |
  Alternate vertices of an $x \times y \times z$ box form a tetrahedron with equal opposite edges.
  It is ours if
  $$x^2 + y^2 = {{ ab2 }}, \qquad x^2 + z^2 = {{ ac2 }}, \qquad y^2 + z^2 = {{ ad2 }}.$$
  Adding and halving gives $x^2 + y^2 + z^2 = {{ total }}$, so $x^2 = {{ x2 }}$, $y^2 = {{ y2 }}$ and
  $z^2 = {{ z2 }}$.
  {% if kind == "volume" %}
  The box has volume ${{ p }} \cdot {{ q }} \cdot {{ r }} = {{ box }}$. Each of the four corners
  outside the tetrahedron takes a sixth of it, which leaves a third: {{ answer }}.
  {% elif kind == "sphere" %}
  The sphere passes through all the vertices of the box, so its diameter $d$ is the box's diagonal.
  Its area is $\pi d^2 = {{ total }}\pi$, and $k = {{ answer }}$.
  {% else %}
  Edges $AB$ and $CD$ lie in opposite faces of the box, a distance $z$ apart, and pass through the
  centers of those faces. So the least value of $PQ^2$ is $z^2 = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: 2 * value
    feedback: >-
      {% if kind == "volume" %}That is the volume of the four corners that are cut away.{% else
      %}Adding the three equations counts each squared edge of the box twice.{% endif %}
  - answer: box if kind == 'volume' else 4 * total if kind == 'sphere' else total
    feedback: >-
      {% if kind == "volume" %}That is the volume of the whole box.{% elif kind == "sphere" %}The
      diagonal of the box is the diameter, and not the radius.{% else %}That is the square of the
      box's diagonal.{% endif %}
  - answer: box / 6 if kind == 'volume' else ad2 if kind == 'sphere' else y2
    feedback: >-
      {% if kind == "volume" %}That is one corner of the box.{% elif kind == "sphere" %}The longest
      edge is not a diameter of the sphere.{% else %}That belongs to lines $AC$ and $BD$.{% endif %}
