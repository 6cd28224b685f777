format: 1
id: two-power-equations
title: Two equations in powers
topics: [algebra, complex-numbers, inclusion-exclusion, precalculus, three-digit, short]
level: 4.5
minutes: 14

params:
  kind: 1..2
  a: [9, 10, 15, 16]
  b: [4, 6, 12]
  c: [4, 6, 15]
  d: [8, 9, 10, 14]

let:
  D: a * d + b * c
  gz: gcd(b, d)
  gw: gcd(a, c)
  minus_z: gz if (D / gz) % 2 == 0 else 0
  minus_w: gw if (D / gw) % 2 == 0 else 0
  both: len([1 for x in 0..1 for y in 0..1 if (a * x + b * y) % 2 == 0 and (c * x + d * y) % 2 == 0])
  first_bad: gz + minus_z if kind == 1 else gcd(a + b, abs(c - d))
  second_bad: gw + minus_w if kind == 1 else gcd(abs(a - b), c + d)
  overlap: both if kind == 1 else 2 if (a + b) % 2 == 0 and (c + d) % 2 == 0 else 1
  value: D - first_bad - second_bad + overlap
  sum_ab: a + b
  sum_cd: c + d
  gap_ab: abs(a - b)
  gap_cd: abs(c - d)
  # z and w are at j/D and k/D of a turn.
  wanted(j, k): 2 * j % D != 0 and 2 * k % D != 0 if kind == 1 else j != k and (j + k) % D != 0

require:
  - first_bad + second_bad >= 6 and first_bad > 1 and second_bad > 1

ask: |
  How many ordered pairs $(z, w)$ of complex numbers satisfy
  $$z^{{a}} w^{{b}} = 1 \quad \text{and} \quad z^{{c}} = w^{{d}},$$
  where {% if kind == 1 %}neither $z$ nor $w$ is real{% else %}$w$ is neither $z$ nor the conjugate of $z${% endif %}?
answer: value
check: >-
  len([j for j in 0..D - 1 for t in range(-a * j % D, b * D - 1, D)
  if t % b == 0 and (c * j - d * (t // b)) % D == 0 and wanted(j, t // b)])
plausible: given > 0
type: integer
space: 7cm
hint: Show that both numbers are on the unit circle, and plot their two arguments as one point.
insight: The solutions match the lattice points of a parallelogram, so a determinant counts them.
solution: |
  Taking absolute values shows that $|z| = |w| = 1$. Let $z$ and $w$ be at $x$ and $y$ turns, with
  $0 \le x < 1$ and $0 \le y < 1$. The equations say that
  $({{ a }}x + {{ b }}y, {{ c }}x - {{ d }}y)$ is a lattice point. As $x$ and $y$ vary
  freely, this point sweeps out a parallelogram of
  area ${{ a }} \cdot {{ d }} + {{ b }} \cdot {{ c }} = {{ D }}$, with lattice vertices and with two
  adjacent sides left out. Its copies tile the plane, so it holds {{ D }} lattice points.

  {% if kind == 1 %}
  Now remove the pairs with a real member. The number with $z = 1$ is
  $\gcd({{ b }}, {{ d }}) = {{ gz }}$, and the number with $z = -1$ is {{ minus_z }}. The number with
  $w = 1$ is $\gcd({{ a }}, {{ c }}) = {{ gw }}$, and the number with $w = -1$ is {{ minus_w }}. Of the
  four pairs $(\pm 1, \pm 1)$, the number that solve both equations, and so were removed twice, is
  {{ overlap }}.
  {% else %}
  Now remove the forbidden pairs. If $w = z$, then $z^{{sum_ab}} = z^{{gap_cd}} = 1$, which has
  {{ first_bad }} solutions. If $w = \overline{z} = 1/z$, then $z^{{gap_ab}} = z^{{sum_cd}} = 1$, which
  has {{ second_bad }}. Both lists hold $z = 1${% if overlap == 2 %} and $z = -1${% endif %}.
  {% endif %}
  The count is ${{ D }} - {{ first_bad }} - {{ second_bad }} + {{ overlap }} = {{ answer }}$.
mistakes:
  - answer: D
    feedback: That counts every solution, including the forbidden ones.
  - answer: value - overlap
    feedback: Some forbidden pairs were removed twice.
  - answer: D - overlap
    feedback: That removes only the pairs with both numbers real.
  - answer: abs(abs(a * d - b * c) - first_bad - second_bad + overlap)
    feedback: In the second equation the powers are on opposite sides, which changes a sign.
