format: 1
id: conic-points-modulo
title: Pairs modulo two primes
topics: [number-theory, congruences, quadratic-residues, three-digit, short]
level: 5.0
minutes: 18

params:
  form: [[0, 1], [1, 1], [0, 2], [1, 2], [1, -1], [0, -2]]
  moduli: [[9, 13], [9, 19], [27, 11], [25, 7], [25, 13], [25, 19], [49, 11], [49, 13], [27, 17], [9, 23]]
  c: [1, 2, 11, 13, 19]

let:
  u: form[0]
  v: form[1]
  m: product(moduli)
  disc: u^2 - 4 * v
  d: disc if u == 1 else -v
  right: 4 * c if u == 1 else c
  splits(p): powmod(d % p, (p - 1) / 2, p) == 1
  modulo(p): (2 * p - 1 if splits(p) else 1) if c % p == 0 else (p - 1 if splits(p) else p + 1)
  rows: >-
    [[p, 'yes' if splits(p) else 'no', modulo(p), p^j, modulo(p) * p^(j - 1)] for p, j in
    factorize(m)]
  counts: "[row[4] for row in rows]"
  total: product(counts)
  shared: gcd(c, m)

require:
  - gcd(disc, m) == 1 and (c <= 2 or c == moduli[1])
  - 20 <= total <= 999

ask: |
  How many ordered pairs of integers $(x, y)$ with $1 \le x \le {{ m }}$ and $1 \le y \le {{ m }}$ make
  ${{ tidy(expr="x^2 + u*x*y + v*y^2 - c") }}$ a multiple of {{ m }}?
answer: total
check: >-
  product(sum(1 for x in 1..q for y in 1..q if (x * (x + u * y) + v * y * y - c) % q == 0) for q in
  moduli)
plausible: is_integer(given) and given > 0
space: 5cm
hint: >-
  Count modulo each prime first. Either the quadratic part factors, or lines through one solution
  find the rest.
insight: >-
  A conic has one point for each direction modulo a prime, and each point lifts evenly to its
  powers.

solution: |
  {% if u == 1 %}
  The modulus is odd, so we may multiply by 4 and use $z = 2x + y$ in place of $x$.
  {% else %}
  Write $z$ for $x$.
  {% endif %}
  The condition is ${{ tidy(expr="z^2 - d*y^2") }} \equiv {{ right }}$. First count modulo an odd prime $p$, where the right side is not 0.

  - If ${{ d }} \equiv r^2$ for some $r$, the left side is $(z - ry)(z + ry)$. The first factor can be any nonzero residue, and it
    fixes the second. That gives $p - 1$ solutions.
  - If not, there is still a solution, because $z^2$ and ${{ tidy(expr="right + d*y^2") }}$ each take $\frac{p + 1}{2}$ values. Of the $p + 1$ lines
    through it, one is tangent and each of the others holds exactly one more solution. That gives $p + 1$.

  {% if shared > 1 %}
  Modulo {{ shared }} the right side is 0. In the first case one of the two factors must then be 0, which gives $2p - 1$ solutions. In the second case only
  $z \equiv y \equiv 0$ works.

  {% endif %}
  To pass from $p^j$ to $p^{j+1}$, add multiples of $p^j$ to $z$ and $y$. The two multipliers must meet one linear congruence modulo $p$,
  which is not trivial as $p$ does not divide both $z$ and $y$. So each solution lifts in $p$ ways:
  {{ rows | table(head=["$p$", "First case?", "Solutions modulo $p$", "Prime power", "Solutions"]) }}
  By the Chinese remainder theorem, there are ${{ counts | join(sep=" × ") }} = {{ answer }}$ pairs.

mistakes:
  - answer: m
    feedback: The values of the expression are not spread evenly over the remainders.
  - answer: product(row[2] for row in rows)
    feedback: Each solution modulo a prime lifts to several modulo its power.
  - answer: totient(m)
    feedback: >-
      The count modulo a prime depends on whether the quadratic part factors, and on the constant.
  - answer: product(p^(j - 1) * (p + 1 if splits(p) else p - 1) for p, j in factorize(m))
    feedback: >-
      A nonzero constant gives $p - 1$ solutions when the quadratic part factors, and $p + 1$ when
      it does not.
