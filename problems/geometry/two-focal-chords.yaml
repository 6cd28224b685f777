format: 1
id: two-focal-chords
title: Two chords through the foci
topics: [geometry, conics, precalculus, three-digit, short]
level: 4.2
minutes: 12

params:
  kind: 1..2
  want: 1..2
  # PF, FA and PG; or else the two ratios and the major axis.
  u: 4..24 if kind == 1 else 2..5
  v: 2..23 if kind == 1 else 3..8
  w: 3..24 if kind == 1 else [12, 15, 18, 20, 22, 24, 26, 28, 30]

let:
  p: u if kind == 1 else w * (u + 1) / (u + v + 2)
  q: v if kind == 1 else p / u
  r: w if kind == 1 else w - p
  H: 1 / p + 1 / q
  s: 1 / (H - 1 / r)
  m: p / q
  n: r / s
  L: p + r
  minor2: 4 * L / H
  focal2: L^2 - minor2
  value: focal2 if want == 1 else minor2
  ratios: m + n + 2
  # The law of cosines at P, in triangles PAG and PBF.
  cos_a: ((p + q)^2 + r^2 - (L - q)^2) / (2 * (p + q) * r)
  cos_b: ((r + s)^2 + p^2 - (L - s)^2) / (2 * (r + s) * p)
  apart2: p^2 + r^2 - 2 * p * r * cos_a
  c: round(sqrt(focal2) / 2, 4)
  b: round(sqrt(minor2) / 2, 4)
  x: (p^2 - r^2) / (4 * c)
  P: "[x, round(sqrt(p^2 - (x + c)^2), 4)]"
  F: "[-c, 0]"
  G: "[c, 0]"
  A: "[-c - (x + c) / m, -P[1] / m]"
  B: "[c + (c - x) / n, -P[1] / n]"

require:
  - >-
    v < u and (u + v) * w > u * v and u * v * w % ((u + v) * w - u * v) == 0 if kind == 1
    else u < v and 4 * w^2 % (u + v + 2) == 0
  - p != r and q != r and p != q and r != s
  - is_integer(minor2) and 0.25 * L^2 < minor2 < 0.85 * L^2 and value <= 999
  - -0.8 < cos_a < 0.9

cases:
  lengths: kind == 1
  ratios: kind == 2

statement: |
  Chords $PA$ and $PB$ of an ellipse pass through its foci $F$ and $G$, respectively.
  {% if kind == 1 %}
  Suppose that $PF = {{ p }}$, $FA = {{ q }}$ and $GB = {{ s }}$.
  {% else %}
  The major axis has length {{ L }}, $PF = {{ m }} \cdot FA$ and $PG = {{ n }} \cdot GB$.
  {% endif %}

figure:
  alt: An ellipse with foci F and G, and chords from a point P through F to A and through G to B.
  draw:
    - line: "[[L / 2 * U[0], b * U[1]] for U in [polar(1, t) for t in range(0, 360, 6)]]"
    - line: [A, P, B]
    - {point: P, label: P, side: above}
    - {point: A, label: A, side: below-left}
    - {point: B, label: B, side: below-right}
    - {point: F, label: F}
    - {point: G, label: G}

ask: What is {% if want == 1 %}$FG^2${% else %}the square of the length of the minor axis{% endif %}?
answer: value
check: (apart2 if want == 1 else L^2 - apart2) if cos_a == cos_b else 0
plausible: given > 0 and (kind == 1 or given < L^2)
type: integer
space: 6cm
hint: For a chord through a focus, look at the sum of the reciprocals of its two pieces.
insight: The reciprocals of the two pieces of a focal chord always add up to the same number.
solution: |
  Let the semi-axes be $a$ and $b$, and let $FG = 2c$. A point at distance $t$ from a focus, at angle
  $\theta$ from the other focus, has $(2a - t)^2 = t^2 + 4c^2 - 4ct\cos\theta$. This gives
  $\frac{1}{t} = \frac{a - c\cos\theta}{b^2}$. The two pieces of a focal chord have opposite cosines, so
  $$\frac{1}{PF} + \frac{1}{FA} = \frac{1}{PG} + \frac{1}{GB} = \frac{2a}{b^2}.$$
  {% if kind == 1 %}
  The first sum is ${{ H }}$, so $PG = {{ r }}$ and $2a = {{ p }} + {{ r }} = {{ L }}$. Then
  $4b^2 = 4 \cdot {{ L }} \div {{ H }} = {{ minor2 }}$.
  {% else %}
  Multiply the first sum by $PF$ and the second by $PG$, and add. Since $PF + PG = 2a$,
  $$(1 + {{ m }}) + (1 + {{ n }}) = \frac{(2a)^2}{b^2}.$$
  So $4b^2 = 4 \cdot {{ L }}^2 / {{ ratios }} = {{ minor2 }}$.
  {% endif %}
  {% if want == 1 %}
  Finally $FG^2 = 4a^2 - 4b^2 = {{ L }}^2 - {{ minor2 }} = {{ answer }}$.
  {% else %}
  This is the square of the minor axis.
  {% endif %}
mistakes:
  - answer: L^2 - value
    feedback: That swaps the minor axis with the distance between the foci.
  - answer: value // 4
    feedback: That comes from half of the length. Double it before squaring.
  - answer: L^2 - minor2 // 2 if want == 1 else minor2 // 2
    feedback: The reciprocals add up to $2a/b^2$. A factor of 2 is missing.
