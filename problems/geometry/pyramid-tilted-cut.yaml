format: 1
id: pyramid-tilted-cut
title: A tilted cut through a pyramid
topics: [geometry, solid-geometry, three-digit]
level: 4.4
minutes: 12

params:
  kind: [top, bottom, least]
  p: [1/3, 2/5, 1/2, 3/5, 2/3, 3/4]
  r: [1/4, 1/3, 2/5, 1/2, 2/3, 3/4, 4/5]
  q: "[1/2] if kind == 'least' else [1/3, 2/5, 1/2, 3/5, 2/3, 3/4]"
  size: [300, 600, 999]

require:
  - p != r and (kind == 'least' or q != p and q != r and d > 1 and b != d)
  - 2 * denominator(share) <= size and 3 * denominator(share) >= 30 and top >= 12

cases:
  top: kind == 'top'
  bottom: kind == 'bottom'
  least: kind == 'least'

let:
  a: 1 / p
  c: 1 / r
  both: a + c
  b: both / 2 if kind == 'least' else 1 / q
  d: both - b
  share: both / (2 * a * b * c * d)
  whole: size // denominator(share) * denominator(share)
  top: whole * share
  asked(v): whole - v if kind == 'bottom' else v
  split(t): "[numerator(t), denominator(t) - numerator(t)]"
  vp: split(p)
  vq: split(q)
  vr: split(r)
  # With V at the origin, this pyramid has volume 2/3.
  piece(t): >-
    sum(abs(det([[p, 0, p], [0, t, t], U])) + abs(det([[-r, 0, r], [0, t, t], U]))
    for U in [fourth(cross([-p, t, t - p], [-r - p, 0, r - p]))]) / 4
  fourth(N): "[x * dot(N, [p, 0, p]) / dot(N, [0, -1, 1]) for x in [0, -1, 1]]"
  V: "[3, 5.5]"
  A: "[0, 0]"
  B: "[4.6, 0]"
  C: "[6.8, 1.6]"
  D: "[2.2, 1.6]"
  down(U, t): "[V[k] + t * (U[k] - V[k]) for k in 0..1]"

figure:
  alt: A pyramid with apex V and base ABCD, with the given points marked on its edges.
  width: 3.8cm
  draw:
    - {polygon: [A, B, C, V], labels: [A, B, C, V]}
    - line: [V, B]
    - {line: [A, D, C], style: dashed}
    - {line: [V, D], style: dashed}
    - {point: D, label: D, side: below-right}
    - {point: "down(A, p)", label: P, side: left}
    - {point: "down(B, q)", label: Q, side: left, when: kind != 'least'}
    - {point: "down(C, r)", label: R, side: right}

ask: |
  Pyramid $VABCD$ has volume {{ whole }}, and its base $ABCD$ is a parallelogram.
  {% if kind == "least" %}
  Points $P$ and $R$ lie on edges $VA$ and $VC$, with $VP : PA = {{ vp[0] }} : {{ vp[1] }}$ and
  $VR : RC = {{ vr[0] }} : {{ vr[1] }}$. A plane through $P$ and $R$ meets edges $VB$ and $VD$ at
  points other than $V$, and cuts the pyramid into two pieces. What is the least possible volume of
  the piece that contains $V$?
  {% else %}
  Points $P$, $Q$ and $R$ lie on edges $VA$, $VB$ and $VC$, with
  $VP : PA = {{ vp[0] }} : {{ vp[1] }}$, $VQ : QB = {{ vq[0] }} : {{ vq[1] }}$ and
  $VR : RC = {{ vr[0] }} : {{ vr[1] }}$. Plane $PQR$ cuts the pyramid into two pieces. What is the
  volume of the piece that contains {% if kind == "top" %}$V${% else %}the base{% endif %}?
  {% endif %}
answer: asked(top)
check: >-
  whole * min(piece(1 / (1 + (both - 2) * k / 8)) for k in 0..8) if kind == 'least'
  else asked(whole * piece(q))
plausible: 0 < given < whole
type: integer
space: 6cm
hint: Split the top piece into two tetrahedra, in both possible ways.
insight: For opposite edges, the reciprocals of the fractions that are cut off have equal sums.
solution: |
  Let the plane meet {% if kind == "least" %}$VB$ at $Q$ and {% endif %}$VD$ at $S$, and write
  $a = \frac{VA}{VP} = {{ a }}$, $b = \frac{VB}{VQ}$, $c = \frac{VC}{VR} = {{ c }}$ and
  $d = \frac{VD}{VS}$. A diagonal of the base halves the pyramid, and scaling one edge at $V$ scales
  a tetrahedron's volume. So $VPQR$ is $\frac{1}{2abc}$ of the pyramid, and likewise for the others.
  Splitting the top piece along $PR$ or along $QS$ shows that its share is
  $$\frac{1}{2abc} + \frac{1}{2acd} = \frac{b + d}{2abcd}, \quad \text{and also} \quad
  \frac{1}{2abd} + \frac{1}{2bcd} = \frac{a + c}{2abcd}.$$
  Hence $b + d = a + c = {{ both }}$.
  {% if kind == "least" %}
  The share is least when $bd$ is greatest, that is, when $b = d = {{ b }}$.
  {% else %}
  Since $b = {{ b }}$, we have $d = {{ d }}$.
  {% endif %}
  The share is then ${{ share }}$, so the top piece has volume {{ top }}.
  {% if kind == "bottom" %}The other has volume ${{ whole }} - {{ top }} = {{ answer }}$.{% endif %}
mistakes:
  - answer: whole - asked(top)
    feedback: That is the volume of the other piece.
  - answer: asked(whole / (a * b * c))
    feedback: Multiplying three ratios works for a tetrahedron. Split the pyramid into two of them.
  - answer: asked(whole / (2 * a * b * c))
    feedback: The top piece is more than one tetrahedron. The plane meets all four edges at $V$.
  - answer: asked(whole * ((p + r) / 2)^3)
    feedback: The top piece is not similar to the pyramid, since the cut is tilted.
