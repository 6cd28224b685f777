format: 1
id: power-map-classes
title: Unchanged by a power
topics: [number-theory, orders, primitive-roots, three-digit, short]
level: 5.1
minutes: 20

params:
  k: [2, 3, 5]
  p: "[q for q in primes(1300) if q > 60]"

let:
  strip(z): strip(z / k) if z % k == 0 else z
  m: strip(p - 1)
  order(d): first(j for j in 1..d if powmod(k, j, d) == 1 % d)
  rows: "[[d, totient(d), order(d), totient(d) / order(d)] for d in divisors(m)]"
  cycles: sum(row[3] for row in rows)
  total: cycles + 1
  # Ten steps bring every residue onto a cycle. Count the least member of each cycle.
  settled: set(powmod(x, k^10, p) for x in 0..p - 1)
  least(x, y): y == x or (y > x and least(x, y^k % p))

require:
  - m < p - 1 and 3 <= len(rows) <= 12 and total >= 10
  - max(row[2] for row in rows) <= 36

ask: |
  A function $f$ on the integers satisfies $f(n + {{ p }}) = f(n)$ and $f(n^{{ k }}) = f(n)$ for every integer $n$. What is the
  greatest possible number of different values of $f$? (The number {{ p }} is prime.)
answer: total
check: sum(1 for x in settled if least(x, x^k % p))
plausible: is_integer(given) and 1 < given < p
space: 5cm
hint: >-
  Draw an arrow from each residue to its power, and count the cycles. A primitive root turns powers
  into products.
insight: Each class holds one cycle, and a residue's order decides the length of its cycle.

solution: |
  Draw an arrow from each residue $n$ modulo {{ p }} to $n^{{ k }}$. Following the arrows always leads into a cycle, and $f$ is constant on all
  that leads into one cycle. Different cycles may have different values, so we count the cycles. The residue 0 is one.

  Write the other residues as $g^u$ for a primitive root $g$, with $u$ modulo {{ p - 1 }}. An arrow multiplies $u$ by {{ k }}. A residue of order $d$
  returns to itself after $j$ arrows exactly when ${{ k }}^j \equiv 1 \pmod{d}$. So it lies on a cycle when {{ k }} does not divide $d$, that is,
  when $d$ divides {{ m }}. The cycle's length is the least such positive $j$, and there are $\varphi(d)$ residues of order $d$:
  {{ rows | table(head=["$d$", "Residues", "Length", "Cycles"], across=true) }}
  These give {{ cycles }} cycles. With the cycle of 0, the function can have {{ answer }} values.

mistakes:
  - answer: cycles
    feedback: The multiples of {{ p }} form a class of their own.
  - answer: len(rows) + 1
    feedback: The residues of one order can form several cycles.
  - answer: m + 1
    feedback: That counts the residues that lie on cycles, not the cycles.
  - answer: total + 1
    feedback: The residue 1 is already counted, as the one of order 1.
