format: 1
id: fraction-map-order
title: A function that comes back
topics: [algebra, complex-numbers, recurrences, precalculus, three-digit]
level: 4.7
minutes: 16

params:
  kind: 1..2
  n: [10, 12, 14, 15, 18, 20, 21, 22, 24, 26, 28, 30, 33, 35, 36, 39, 42, 45, 60, 66, 70, 105]
  a: 1..6

let:
  mu(m): 0 if any(f[1] > 1 for f in factorize(m)) else (-1)^len(factorize(m))
  phi: totient(n)
  once: mu(n)
  twice: mu(n) if n % 2 == 1 else mu(n / 2) * (2 if n % 4 == 0 else 1)
  scale: a^2
  cross: 4 * once
  value: a * (phi + once) if kind == 1 else a^2 * (3 * phi + 4 * once + twice)
  # The kth power of the matrix of f is a multiple of the identity at the roots of U(k), where
  # U(k + 1) = c U(k) - ac U(k - 1). Keep the two coefficients after the leading one.
  step(k, U, V): V if k == 1 else step(k - 1, V, [V[0] - a, V[1] - a * U[0]])
  power_sum(U): -U[0] if kind == 1 else U[0]^2 - 2 * U[1]
  exact(k): power_sum(step(k - 1, [0, 0], [0, 0])) - sum(exact(d) for d in divisors(k) if 2 < d < k)

require:
  - 12 <= value <= 999

ask: |
  For a nonzero complex number $c$, let $f(z) = c - \dfrac{ {{ a }}c}{z}$, and let $f^k$ be $f$ applied
  $k$ times. Call $c$ *good* if {{ n }} is the least positive integer $k$ such that $f^k(z) = z$
  wherever $f^k(z)$ is defined. What is the sum of
  {% if kind == 2 %}the squares of {% endif %}all good numbers?
answer: value
check: exact(n)
type: integer
space: 8cm
hint: Let $p$ and $q$ be the fixed points of $f$. What does $f$ do to $\frac{z - p}{z - q}$?
insight: Measured from its two fixed points, the function is multiplication by a constant.
solution: |
  The fixed points $p$ and $q$ solve $z^2 - cz + {{ a }}c = 0$, so $p + q = c$ and $pq = {{ a }}c$.
  Then $f(z) - p = q(z - p)/z$. If $p = q$, each step adds $1/p$ to $1/(z - p)$, and $z$ never
  returns. Otherwise
  $$\frac{f(z) - p}{f(z) - q} = w \cdot \frac{z - p}{z - q}, \quad \text{where } w = \frac{q}{p}.$$
  So $c$ is good exactly when $w$ is a primitive {{ n | ordinal }} root of unity. Since
  $(p + q)^2/(pq) = w + 2 + w^{-1}$, we get $c = {% if a > 1 %}{{ a }}(w + 2 + w^{-1}){% else %}w + 2 + w^{-1}{% endif %}$.
  There are {{ phi }} such roots $w$, and each pair $w$, $w^{-1}$ gives one good number.

  For each $d > 1$, all the $d$th roots of unity add up to 0. Removing the roots of lower order by
  inclusion and exclusion shows that the primitive {{ n | ordinal }} roots add up to ${{ once }}$.
  {% if kind == 1 %}
  The sum of the good numbers is
  ${% if once == 0 and a == 1 %}{{ answer }}{% else %}{{ tidy(expr="a*(phi + once)") }} = {{ answer }}{% endif %}$.
  {% else %}
  In the same way their squares add up to ${{ twice }}$. Now
  $(w + 2 + w^{-1})^2 = 6 + 4(w + w^{-1}) + (w^2 + w^{-2})$, so the sum that we want is
  $${{ tidy(expr="scale*(3*phi + cross + twice)") }} = {{ answer }}.$$
  {% endif %}
mistakes:
  - answer: 2 * value
    feedback: The roots $w$ and $w^{-1}$ give the same number $c$.
  - answer: a * (n - 2) if kind == 1 else a^2 * (3 * n - 8)
    feedback: That includes numbers for which $z$ returns in fewer steps.
  - answer: a * (phi - once) if kind == 1 else a^2 * (3 * phi - 4 * once - twice)
    feedback: Check the sign of the sum of the primitive roots.
  - answer: a * phi if kind == 1 else 2 * a^2 * phi
    feedback: The terms in $w$ do not all cancel.
