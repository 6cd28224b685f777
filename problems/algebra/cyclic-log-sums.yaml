format: 1
id: cyclic-log-sums
title: Logarithms around a cycle
topics: [algebra, logarithms, symmetric-sums, precalculus, three-digit, short]
level: 3.7
minutes: 7

params:
  kind: 1..4
  p: 5..15
  q: 5..24

let:
  both: p + q + 2
  value: "[p^3 - 3 * p * q + 3, 9 + 2 * p + 4 * q, p^2 - 2 * q, q^2 - 2 * p][kind - 1]"
  # The eigenvalues of this matrix are the three logarithms.
  M: matrix([[0, 1, 0], [0, 0, 1], [1, -q, p]])
  I: matrix([[1, 0, 0], [0, 1, 0], [0, 0, 1]])
  spur(X): sum(dot(unit, X * unit) for unit in [vector([1, 0, 0]), vector([0, 1, 0]), vector([0, 0, 1])])

require:
  - p != q and 10 <= value <= 999
  # The three logarithms are real.
  - p^2 * q^2 - 4 * p^3 - 4 * q^3 + 18 * p * q > 27

ask: |
  Real numbers $a$, $b$ and $c$, each greater than 1, satisfy
  $$\log_a b + \log_b c + \log_c a = {{ p }}$$
  and
  {% if kind <= 2 %}
  $$\log_b a + \log_c b + \log_a c = {{ q }}.$$
  {% else %}
  $$\log_a (bc) \cdot \log_b (ca) \cdot \log_c (ab) = {{ both }}.$$
  {% endif %}
  What is
  {% if kind == 1 %}
  $(\log_a b)^3 + (\log_b c)^3 + (\log_c a)^3$?
  {% elif kind == 2 %}
  $\log_a (ab^2) \cdot \log_b (bc^2) \cdot \log_c (ca^2)$?
  {% elif kind == 3 %}
  $(\log_a b)^2 + (\log_b c)^2 + (\log_c a)^2$?
  {% else %}
  $(\log_b a)^2 + (\log_c b)^2 + (\log_a c)^2$?
  {% endif %}
answer: value
check: >-
  spur(M^3) if kind == 1 else det(I + 2 * M) if kind == 2
  else spur(M^2) if kind == 3 else spur(inverse(M)^2)
plausible: given > 0
type: integer
space: 5cm
hint: What is the product of $\log_a b$, $\log_b c$ and $\log_c a$?
insight: The three logarithms multiply to 1, so their reciprocals are their products in pairs.
solution: |
  Let $x = \log_a b$, $y = \log_b c$ and $z = \log_c a$. Then $xyz = 1$ and $x + y + z = {{ p }}$.
  Also $\log_b a = \frac{1}{x} = yz$, and likewise $\log_c b = zx$ and $\log_a c = xy$.
  {% if kind <= 2 %}
  So $xy + yz + zx = {{ q }}$.
  {% else %}
  The given product is
  $$(x + xy)(y + yz)(z + zx) = (1 + x)(1 + y)(1 + z) = 2 + {{ p }} + (xy + yz + zx),$$
  so $xy + yz + zx = {{ q }}$.
  {% endif %}

  {% if kind == 1 %}
  Now $x^3 + y^3 + z^3 = (x + y + z)^3 - 3(x + y + z)(xy + yz + zx) + 3xyz$, which is
  ${{ p }}^3 - 3 \cdot {{ p }} \cdot {{ q }} + 3 = {{ answer }}$.
  {% elif kind == 2 %}
  The product that we want is
  $(1 + 2x)(1 + 2y)(1 + 2z) = 1 + 2 \cdot {{ p }} + 4 \cdot {{ q }} + 8 = {{ answer }}$.
  {% elif kind == 3 %}
  Therefore $x^2 + y^2 + z^2 = {{ p }}^2 - 2 \cdot {{ q }} = {{ answer }}$.
  {% else %}
  The sum that we want is $(xy + yz + zx)^2 - 2xyz(x + y + z)$, which is
  ${{ q }}^2 - 2 \cdot {{ p }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: value - [3, 8, 2, -2 * q - 1][kind - 1]
    feedback: The product of the three logarithms is 1. Its term is missing from your expansion.
  - answer: abs([q^3 - 3 * p * q + 3, 9 + 2 * q + 4 * p, q^2 - 2 * p, p^2 - 2 * q][kind - 1])
    feedback: That swaps each logarithm with its reciprocal.
  - answer: "[p^3 - 2 * p * q + 3, 9 + 2 * p + 2 * q, p^2 - q, q^2 - p][kind - 1]"
    feedback: Check the coefficient of the cross terms in your expansion.
