format: 1
id: cyclic-quadrilateral-three-crossings
title: Three crossings of four points
topics: [geometry, circles, power-of-a-point, three-digit, coded]
level: 5.2
minutes: 22

params:
  kind: [product, radius]
  u: 5..16
  v: 6..20
  z: 3..10 if kind == 'product' else 6..40

require:
  - u < v and z < u^2 * v^2 / (u^2 + v^2)
  - 1.5 * r2 <= u^2 and v^2 <= 6 * r2 and n > 1 and m + n < 20000

cases:
  product: kind == 'product'
  radius: kind == 'radius'

let:
  # z is the radius, or else the product PA * PC.
  outer: 1 / u^2 + 1 / v^2
  r2: z^2 if kind == 'product' else 1 / (1 / z - outer)
  w: 1 / (1 / z^2 + outer) if kind == 'product' else z
  value: w if kind == 'product' else r2
  m: numerator(value)
  n: denominator(value)
  coded(t): (numerator(t) + denominator(t)) % 1000
  # Build one such quadrilateral to nine places, and measure it.
  near(U): "[round(t, 9) for t in U]"
  big: round(sqrt(r2), 9)
  fall: round(sqrt(r2 + u^2), 9)
  E: "[fall, 0]"
  F: near([r2 / fall, sqrt(round(r2 + v^2 - (r2 / fall)^2, 9))])
  again(U, V): >-
    near([U[j] - t * (V[j] - U[j]) for t in [2 * (dot(U, V) - r2) / (dot(V, V) - 2 * dot(U, V) + r2)]
    for j in 0..1])
  A: "[-0.8 * big, -0.6 * big]"
  B: again(A, E)
  D: again(A, F)
  C: near(intersection(E, D, F, B))
  P: near(intersection(A, C, B, D))
  measured: -dot([A[j] - P[j] for j in 0..1], [C[j] - P[j] for j in 0..1])
  fits: abs(dot(C, C) - r2) < 0.00001 and abs(measured - w) < 0.00001

figure:
  alt: >-
    Quadrilateral ABCD in a circle. Its diagonals cross at P, and its opposite sides are extended to
    meet at E and F.
  width: 4.2cm
  draw:
    - {circle: "[0, 0]", radius: big}
    - line: [D, E, A, F, B]
    - {line: [A, C], style: dashed}
    - {line: [B, D], style: dashed}
    - {point: A, label: A, side: below-left}
    - {point: B, label: B, side: below-right}
    - {point: C, label: C, side: above-right}
    - {point: D, label: D, side: above-left}
    - {point: E, label: E, side: right}
    - {point: F, label: F, side: above}
    - {point: P, label: P, side: left}

ask: |
  Quadrilateral $ABCD$ is inscribed in a circle $\omega$, and its diagonals cross at $P$. Rays $AB$
  and $DC$ meet at $E$, and rays $AD$ and $BC$ meet at $F$. The tangent segments from $E$ and $F$ to
  $\omega$ have lengths {{ u }} and {{ v }}.
  {% if kind == "product" %}
  If $\omega$ has radius {{ z }}, then $PA \cdot PC = \frac{m}{n}$,
  {% else %}
  If $PA \cdot PC = {{ z }}$, then the area of $\omega$ is $\frac{m}{n}\pi$,
  {% endif %}
  where $m$ and $n$ are relatively prime positive integers. What is the remainder when $m + n$ is
  divided by 1000?
answer: (m + n) % 1000
check: coded(value) if fits else -1
type: integer
space: 7cm
hint: Each of $E$, $F$ and $P$ lies on the polar of each of the other two.
insight: >-
  The reciprocals of the powers of $E$, $F$ and $P$ add up to the reciprocal of the center's power.
solution: |
  Take vectors from the center, and let the radius be $R$. By Brocard's theorem each of $E$, $F$ and
  $P$ lies on the polar of the other two, which means that
  $\vec{E} \cdot \vec{F} = \vec{E} \cdot \vec{P} = \vec{F} \cdot \vec{P} = R^2$. With
  $w = PA \cdot PC$, the powers of the three points give $|\vec{E}|^2 = R^2 + {{ u * u }}$,
  $|\vec{F}|^2 = R^2 + {{ v * v }}$ and $|\vec{P}|^2 = R^2 - w$.

  Write $\vec{P} = x\vec{E} + y\vec{F}$, and take the dot product with $\vec{E}$, $\vec{F}$ and
  $\vec{P}$ in turn. This shows that ${{ u * u }}x$, ${{ v * v }}y$ and $w$ all equal
  $R^2(1 - x - y)$. Substituting $x = w/{{ u * u }}$ and $y = w/{{ v * v }}$ gives
  $$\frac{1}{w} = \frac{1}{R^2} + \frac{1}{ {{ u * u }} } + \frac{1}{ {{ v * v }} }.$$
  {% if kind == "product" %}
  With $R = {{ z }}$ we get $w = {{ value }}$.
  {% else %}
  With $w = {{ z }}$ we get $R^2 = {{ value }}$.
  {% endif %}
  Then $m + n = {{ m + n }}$, and the remainder is {{ answer }}.
mistakes:
  - answer: coded(r2 - w)
    feedback: That comes from the squared distance between $P$ and the center.
  - answer: coded(1 / outer)
    feedback: That leaves one of the four reciprocals out of the relation.
  - answer: coded(1 / (1 / z + outer) if kind == 'radius' else r2^2 / (r2 + u^2 + v^2))
    feedback: >-
      {% if kind == "radius" %}Point $P$ is inside the circle, so its power is negative.{% else %}It
      is the reciprocals of the powers that add, and not the powers.{% endif %}
