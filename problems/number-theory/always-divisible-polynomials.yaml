format: 1
id: always-divisible-polynomials
title: Always a multiple
topics: [number-theory, polynomials, congruences, three-digit, short]
level: 4.7
minutes: 15

params:
  deg: 3..5
  s: 1..3
  m: [6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 24, 27, 28, 30, 32, 36, 40, 42, 45, 48, 50, 54, 56, 60, 63, 64, 70, 72, 75, 80, 81, 84, 90, 96, 100, 105, 120]

let:
  rows: "[[j, s^j * factorial(j), gcd(m, s^j * factorial(j))] for j in 0..deg]"
  counts: "[row[2] for row in rows]"
  total: product(counts)
  # The number of solutions is the index of the lattice spanned by the columns and the multiples of m.
  columns: "[[(1 + s * x)^j % m for x in 0..deg] for j in 0..deg]"
  size(vs): 1 if len(vs[0]) == 0 else split([m] + repeat(0, len(vs[0]) - 1), vs, [])
  split(pivot, vs, done): >-
    sweep(sorted([pivot] + [v for v in vs if v[0] > 0]), done + [v for v in vs if v[0] == 0])
  sweep(live, done): >-
    live[0][0] * size([slice(v, 1) for v in done]) if len(live) == 1 else split(live[0], [[(x - v[0]
    // live[0][0] * y) % m for x, y in zip(v, live[0])] for v in slice(live, 1)], done)

require:
  - 18 <= total <= 999

ask: |
  How many polynomials $P$ of degree {{ deg }} have all {{ (deg + 1) | words }} coefficients in the set $\{1, 2, \ldots, {{ m }}\}$ and make
  $P(n)$ a multiple of {{ m }} for every
  {% if s == 1 %}integer $n$?{% elif s == 2 %}odd integer $n$?{% else %}integer $n$ that is 1 more than a multiple of 3?{% endif %}
answer: total
check: size(columns)
plausible: is_integer(given) and given > 0
space: 5cm
hint: In place of the powers of $n$, use products that vanish at the first few inputs.
insight: In a basis of falling products, the condition becomes a separate one on each coefficient.

solution: |
  Only the coefficients modulo {{ m }} matter, and each residue is available once. Let $Q_0 = 1$, and let $Q_k$ be the product of the first $k$
  of the factors $n - 1, n - {{ 1 + s }}, n - {{ 1 + 2 * s }}, \ldots$. Each $Q_k$ has degree $k$ and leading coefficient 1, so the
  polynomials modulo {{ m }} match the sums $c_0Q_0 + \cdots + c_{{ deg }}Q_{{ deg }}$ one to one.

  At $n = 1 + {{ s }}j$ we have $Q_k = w_k\binom{j}{k}$, where $w_k = {% if s > 1 %}{{ s }}^k \cdot {% endif %}k!$. Putting
  $j = 0, 1, 2, \ldots$ in turn shows that {{ m }} must divide each $c_kw_k$, and that is also enough. This leaves
  $\gcd({{ m }}, w_k)$ choices for $c_k$:
  {{ rows | table(head=["$k$", "$w_k$", "Choices"], across=true) }}
  Their product is {{ answer }}.

mistakes:
  - answer: total / counts[-1]
    feedback: The leading coefficient has several choices too.
  - answer: sum(counts)
    feedback: The choices for the coefficients are independent, so multiply their numbers.
  - answer: total - 1
    feedback: The polynomial with every coefficient equal to {{ m }} counts too.
  - answer: total * gcd(m, s^(deg + 1) * factorial(deg + 1))
    feedback: That allows a degree of {{ deg + 1 }}.
  - answer: product(gcd(m, s^j * max(j, 1)) for j in 0..deg)
    feedback: A product of $k$ consecutive integers is a multiple of $k!$, not just of $k$.
