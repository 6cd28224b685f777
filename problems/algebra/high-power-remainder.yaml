format: 1
id: high-power-remainder
title: A polynomial remainder
topics: [algebra, polynomials, remainders, short]
level: 3.4
minutes: 6

params:
  m: 50..100
  n: [20, 23, 26, 29, 31, 34, 37, 40]
  a: 2..5

let:
  # Remainders of 1, x, ..., x^5, as [coefficient of x, constant].
  table: "[[0, 1], [1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1]]"
  i: m % 6
  j: n % 6
  p: table[i][0]
  q: table[i][1]
  r: table[j][0]
  s: table[j][1]
  slope: p + a * r
  constant: q + a * s
  at(k): 10 * table[k][0] + table[k][1]
  # One step of long division for each power, from the highest down.
  divide(k, u, v): 10 * u + v if k < 0 else divide(k - 1, u + v, (a if k == n else 0) - u)
  other(k): "[1, 10, -11][k % 3]"

require:
  - i % 3 != 0 and i % 3 != j % 3

ask: |
  When $x^{{m}} + {{ a }}x^{{n}}$ is divided by $x^2 - x + 1$, the remainder is a polynomial $R(x)$
  of degree less than 2. Find $R(10)$.
answer: 10 * slope + constant
check: divide(m - 1, 0, 1)
space: 4cm
hint: Multiply the divisor by $x + 1$.
insight: The divisor is a factor of $x^3 + 1$, so the remainders of the powers of $x$ repeat.
solution: |
  Write $\equiv$ between polynomials that leave the same remainder. Since
  $(x + 1)(x^2 - x + 1) = x^3 + 1$, we have $x^3 \equiv -1$ and so $x^6 \equiv 1$. Also
  $x^2 \equiv x - 1$. So the remainders of $1, x, x^2, \ldots$ repeat in the cycle
  $$1, \quad x, \quad x - 1, \quad -1, \quad -x, \quad -x + 1.$$
  On division by 6, the exponents {{ m }} and {{ n }} leave remainders {{ i }} and {{ j }}. So
  $x^{{m}} \equiv {{ tidy(expr="p*x + q") }}$ and $x^{{n}} \equiv {{ tidy(expr="r*x + s") }}$.
  Adding the first to {{ a }} times the second gives $R(x) = {{ tidy(expr="slope*x + constant") }}$,
  so $R(10) = {{ answer }}$.
mistakes:
  - answer: at(m % 3) + a * at(n % 3)
    feedback: Here $x^3$ leaves the remainder $-1$, and not 1. The cycle has length 6.
  - answer: other(m) + a * other(n)
    feedback: That is the result for the divisor $x^2 + x + 1$. Check the sign of the middle term.
  - answer: at(i) + at(j)
    feedback: The remainder of $x^{{n}}$ must be multiplied by its coefficient, {{ a }}.
