format: 1
id: shortest-inscribed-triangle
title: The shortest circuit
topics: [geometry, reflections, shortest-paths, three-digit, precalculus, coded]
level: 4.4
minutes: 15

params:
  a: 6..20
  b: 5..19
  c: 4..18

require:
  - c < b < a
  - a^2 < b^2 + c^2
  - 2 * c > a
  - n > 1 and m < 10000

let:
  area_squared: (a + b + c) * (b + c - a) * (a + c - b) * (a + b - c) / 16
  least: 8 * area_squared / (a * b * c)
  m: numerator(least)
  n: denominator(least)
  total: m + n
  x: (a^2 + c^2 - b^2) / (2 * a)
  A: "[x, sqrt(c^2 - x^2)]"
  B: "[0, 0]"
  C: "[a, 0]"
  mix(U, V, t): "[U[k] + t * (V[k] - U[k]) for k in 0..1]"
  dot(U, V, W): sum((V[k] - U[k]) * (W[k] - U[k]) for k in 0..1)
  foot(U, V, W): mix(V, W, dot(V, U, W) / dot(V, W, W))
  feet: "[foot(A, B, C), foot(B, C, A), foot(C, A, B)]"
  distance(U, V): sqrt(dot(U, V, V))
  coded(v): (numerator(v) + denominator(v)) % 1000
  D: mix(B, C, 3/5)
  E: mix(C, A, 2/5)
  F: mix(A, B, 7/10)

statement: |
  Acute triangle $ABC$ has $AB = {{ c }}$, $BC = {{ a }}$ and $CA = {{ b }}$. Points $D$, $E$ and
  $F$ are chosen on sides $BC$, $CA$ and $AB$, respectively. The least possible value of
  $DE + EF + FD$ is $\frac{m}{n}$, where $m$ and $n$ are relatively prime positive integers.

figure:
  alt: Triangle ABC with one possible triangle DEF inside it, which has a vertex on each side.
  draw:
    - polygon: [A, B, C]
      labels: [A, B, C]
    - polygon: [D, E, F]
      style: dashed
    - {point: D, label: D, side: below}
    - {point: E, label: E, side: above-right}
    - {point: F, label: F, side: left}

ask: Find the remainder when $m + n$ is divided by 1000.
type: integer
answer: total % 1000
# The shortest circuit joins the feet of the three altitudes.
check: coded(sum(distance(feet[i], feet[(i + 1) % 3]) for i in 0..2))
plausible: is_integer(given) and 0 <= given < 1000
space: 5cm
hint: Hold $D$ still, and reflect it in each of the other two sides.
insight: Two reflections straighten the circuit into a segment whose length is $2 AD \sin A$.
solution: |
  Reflect $D$ in $AB$ to get $X$, and in $AC$ to get $Y$. Then $FD = FX$ and $ED = EY$, so the
  circuit is as long as the path $XFEY$, which is at least $XY$. Also $AX = AY = AD$ and
  $\angle XAY = 2A$, so $XY = 2 \cdot AD \sin A$. Since $AD$ is at least the altitude $h$ from $A$,
  every circuit has length at least $2h \sin A$.

  This length can be reached. The triangle is acute, so the foot of that altitude is on side $BC$;
  take it as $D$. As $2A < 180^\circ$, segment $XY$ crosses rays $AB$ and $AC$. Its points are
  within $h$ of $A$, so the crossings are on the sides themselves. Take them as $F$ and $E$.

  If the area of $ABC$ is $K$, then $h = 2K/BC$ and $\sin A = 2K/(AB \cdot CA)$. Heron's formula
  gives $K^2 = {{ area_squared }}$, so the least length is
  $$\frac{ 8K^2 }{ {{ c }} \cdot {{ a }} \cdot {{ b }} } = {{ least }}.$$
  Hence $m + n = {{ m }} + {{ n }} = {{ total }}$, and the remainder is {{ answer }}.
mistakes:
  - answer: coded((a + b + c) / 2)
    feedback: That comes from joining the midpoints of the sides. A shorter circuit exists.
  - answer: coded(least / 2)
    feedback: The straightened path has length $2h \sin A$. You may have lost the factor of 2.
  - answer: m % 1000
    feedback: That uses only the numerator of the least length. Add the denominator.
