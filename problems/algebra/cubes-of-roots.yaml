format: 1
id: cubes-of-roots
title: The roots of a cubic
topics: [algebra, polynomials, vieta, short]
level: 3.3
minutes: 6

params:
  a: [-6..-2, 2..6]
  b: [-9..-1, 1..6]
  c: [-6..-1, 1..6]

let:
  minus_a: -a
  minus_b: -b
  minus_c: -c
  squares: a^2 - 2 * b
  # Multiplication by x on 1, x and x^2. The trace of its cube is the sum of the roots' cubes.
  matrix: "[[0, 0, c], [1, 0, -b], [0, 1, a]]"

require:
  - a^2 * b^2 - 4 * b^3 - 4 * a^3 * c + 18 * a * b * c - 27 * c^2 > 0
  - all(x^3 - a * x^2 + b * x - c != 0 for x in -6..6)

ask: |
  The equation ${{ tidy(expr="x^3 + minus_a*x^2 + b*x + minus_c") }} = 0$ has three real roots, $r$,
  $s$ and $t$. Find $r^3 + s^3 + t^3$.
answer: a * squares - b * a + 3 * c
check: sum(matrix[i][j] * matrix[j][k] * matrix[k][i] for i, j, k in tuples(0..2, 3))
space: 4cm
hint: Do not look for the roots. The equation tells you the cube of each root in lower powers.
insight: Adding the equation over its three roots reduces the sum of cubes to sums that Vieta gives.
solution: |
  By Vieta's formulas, $r + s + t = {{ a }}$ and $rs + st + tr = {{ b }}$. So
  $$r^2 + s^2 + t^2 = (r + s + t)^2 - 2(rs + st + tr) = {{ squares }}.$$
  Each root satisfies the equation, which says that
  $x^3 = {{ tidy(expr="a*x^2 + minus_b*x + c") }}$. Add this for $x = r$, $s$ and $t$. The constant
  appears three times, so
  $$r^3 + s^3 + t^3 = {{ show(expr="a*squares + minus_b*a + 3*c") }} = {{ answer }}.$$
mistakes:
  - answer: a^3
    feedback: That is $(r + s + t)^3$, which has cross terms as well as the three cubes.
  - answer: a * squares - b * a + c
    feedback: The constant term counts once for each of the three roots.
  - answer: -(a * squares - b * a + 3 * c)
    feedback: Check the signs in Vieta's formulas. The sum of the roots is ${{ a }}$.
