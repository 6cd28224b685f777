format: 1
id: balanced-root-subsets
title: Roots of unity with a given sum
topics: [algebra, complex-numbers, generating-functions, precalculus, three-digit, coded]
level: 5.1
minutes: 20

params:
  goal: 0..1
  n: [18, 20, 24, 36, 40, 48]
  k: 5..13

let:
  p: 5 if n % 5 == 0 else 3
  size: 2 * p
  m: n / size
  degree_n: totient(n)
  # Polynomials as lists of coefficients, from the constant up to x^k.
  times(f, g): "[sum(f[j] * g[d - j] for j in 0..d) for d in 0..k]"
  power(f, d): f if d == 1 else times(f, power(f, d - 1))
  pairs(d, j): binomial(d, j / 2) if j % 2 == 0 and 0 <= j <= 2 * d else 0
  zero: "[pairs(p, j) + (2 if j == p else 0) for j in 0..k]"
  one: "[pairs(p - 1, j - 1) + pairs(1, j - p + 1) for j in 0..k]"
  first_block: one if goal == 1 else zero
  rest: power(zero, m - 1)
  terms: "[[j, first_block[j], rest[k - j]] for j in 0..k if first_block[j] * rest[k - j] > 0]"
  total: sum(row[1] * row[2] for row in terms)
  # Second route: write each root in the basis of powers of a primitive root, as the digits of one
  # number in base 16, and try every subset of one block. The blocks use different digits.
  block: >-
    [16^j for j in 0..p - 2] + [-sum(16^j for j in 0..p - 2)]
  chosen: "[[len(s), sum(s)] for s in subsets(block + [-x for x in block]) if 0 <= sum(s) <= 1]"
  sizes(value): "[count(chosen, [j, value]) for j in 0..size]"
  number(value): sum(c * 10^(12 * j) for j, c in enumerate(sizes(value)))

require:
  - 2 * k <= n and 20 <= total <= 30000 and total % 1000 >= 10

ask: |
  Let $N$ be the number of sets of {{ k }} different complex solutions of $z^{{n}} = 1$ whose sum is
  {{ goal }}. Find the remainder when $N$ is divided by 1000.
answer: total % 1000
check: number(goal) * number(0)^(m - 1) // 10^(12 * k) % 1000
type: integer
space: 8cm
hint: Split the roots into {{ m }} regular polygons with {{ size }} vertices each. Can different polygons cancel each other?
insight: The degree of the cyclotomic polynomial forces each small polygon to balance by itself.
solution: |
  Let $\omega$ be a primitive {{ n | ordinal }} root of unity. Its minimal polynomial has degree
  {{ degree_n }} and involves only powers of $x^{{m}}$. So in any rational relation among the roots,
  the exponents in each class modulo {{ m }} give a relation by themselves. The classes are {{ m }}
  regular {% if p == 3 %}hexagons{% else %}decagons{% endif %}, and the chosen numbers in each must add
  up to 0{% if goal == 1 %}, except that those in the one through 1 add up to 1{% endif %}.

  One such polygon consists of a regular {% if p == 3 %}triangle{% else %}pentagon{% endif %} and its
  opposite. Give each vertex of the {% if p == 3 %}triangle{% else %}pentagon{% endif %} the weight $1$ if it is chosen without its
  opposite, $-1$ if only its opposite is chosen, and $0$ if both or neither are. Since {{ p }} is prime,
  the only rational relation among these vertices is that they add up to 0. So the sum is 0 exactly
  when all weights are equal. Counting by size, the ways are given by
  $$F(x) = (1 + x^2)^{{p}} + 2x^{{p}}.$$
  {% if goal == 1 %}
  The sum is 1 exactly when the weight at 1 is one more than each of the others, which gives
  $$G(x) = x(1 + x^2)^{ {{ p - 1 }} } + x^{ {{ p - 1 }} }(1 + x^2).$$
  {% endif %}
  So $N$ is the coefficient of $x^{{k}}$ in
  ${% if goal == 1 %}G{% else %}F{% endif %}(x) \cdot F(x){% if m > 2 %}^{ {{ m - 1 }} }{% endif %}$. Sort by the
  number chosen in the polygon through 1:

  {{ terms | table(head=["Chosen there", "Ways there", "Ways elsewhere"], across=true) }}

  The products add up to $N = {{ total }}$, and the remainder is {{ answer }}.
mistakes:
  - answer: pairs(n / 2 - goal, k - goal) % 1000
    feedback: That uses only opposite pairs. A regular polygon with an odd number of sides balances too.
  - answer: times(first_block, power([pairs(p, j) + (1 if j == p else 0) for j in 0..k], m - 1))[k] % 1000
    feedback: Each polygon with {{ size }} vertices holds two regular polygons with {{ p }} vertices.
  - answer: sum(binomial(2 * m, j) * pairs(n / 2, k - goal - p * j) for j in 0..2 * m) % 1000
    feedback: The opposite pairs and the odd polygons cannot be chosen independently, since they may overlap.
