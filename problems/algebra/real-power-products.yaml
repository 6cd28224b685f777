format: 1
id: real-power-products
title: Products of two powers
topics: [algebra, complex-numbers, precalculus, three-digit, short]
level: 3.5
minutes: 7

params:
  kind: 1..3
  u: "[1 + i, 1 - i]"
  v: "[sqrt(3) + i, 1 + sqrt(3) * i, -sqrt(3) + i]"
  N: [22, 26, 30, 35, 40, 45, 50, 55]

let:
  alpha: degrees(arg(u))
  beta: degrees(arg(v))
  p: alpha / 15
  q: beta / 15
  modulus: 24 if kind == 2 else 12
  goal: 6 if kind == 3 else 0
  m_period: modulus / 3
  n_period: modulus / gcd(q, modulus)
  many(r, period): (N - r) // period + 1
  classes: "[[r, s] for r in 1..m_period for s in 1..n_period if (p * r + q * s - goal) % modulus == 0]"
  rows: "[[r, s, many(r, m_period) * many(s, n_period)] for r, s in classes]"
  total: sum(row[2] for row in rows)
  # Multiply out one block of 8 by 12 powers, with the coordinates of the second in thousandths.
  good(x, y): abs(x) < 9 if kind == 3 else abs(y) < 9 and (kind == 1 or x > 0)
  us: "[[m, sign(re(u^m)), sign(im(u^m))] for m in 1..8]"
  vs: "[[n] + [round(1000 * x) for x in polar(1, beta * n)] for n in 1..12]"

ask: |
  For how many ordered pairs $(m, n)$ of integers with $1 \le m \le {{ N }}$ and $1 \le n \le {{ N }}$ is
  $$\left({{ u }}\right)^m \left({{ v }}\right)^n$$
  {% if kind == 1 %}a real number{% elif kind == 2 %}a positive real number{% else %}a purely imaginary number{% endif %}?
answer: total
check: >-
  sum(len(range(m, N, 8)) * len(range(n, N, 12)) for m, a, b in us for n, c, d in vs
  if good(a * c - b * d, a * d + b * c))
plausible: 0 < given < N^2
type: integer
space: 5cm
hint: Only the arguments matter. Measure them in units of $15^\circ$.
insight: Arguments add, so the condition is a linear congruence in $m$ and $n$.
solution: |
  The two bases have arguments ${{ alpha }}^\circ$ and ${{ beta }}^\circ$, so the product has argument
  $({{ p }}m + {{ q }}n) \cdot 15^\circ$. We need
  $${{ p }}m + {{ q }}n \equiv {{ goal }} \pmod{{modulus}}.$$
  This depends only on $m$ modulo {{ m_period }} and $n$ modulo {{ n_period }}. For each pair of classes
  that works, multiply the numbers of their members from 1 to {{ N }}.

  {{ rows | table(head=["Least $m$", "Least $n$", "Pairs"]) }}

  The count is {{ answer }}.
mistakes:
  - answer: rows[-1][2] if len(rows) > 1 else 2 * total
    feedback: Check which pairs of remainders work. The two arguments need only add up correctly.
  - answer: total * 2 if kind == 2 else total // 2
    feedback: Decide whether one direction from the origin is allowed, or two opposite ones.
  - answer: len(classes) * (N // m_period) * (N // n_period)
    feedback: That counts whole periods only.
  - answer: len(classes) * ceil(N / m_period) * ceil(N / n_period)
    feedback: The last period is incomplete, so not every class has a member in it.
