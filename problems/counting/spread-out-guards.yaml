format: 1
id: spread-out-guards
title: Guards around a wall
topics: [counting, arrangements, casework, coded, three-digit]
level: 4.7
minutes: 14

params:
  q: 2..3
  m: 7..19
  k: 4..7

let:
  n: q * m
  patterns(r): m * binomial(k - 1, r - 1) * binomial(m - k - 1, r - 1) / r
  lifts(r): q^r * (q - 1)^(k - r)
  runs: 1..min(k, m - k)
  rows: "[[r, patterns(r), lifts(r), patterns(r) * lifts(r)] for r in runs]"
  total: sum(r[3] for r in rows)
  # Tower j + m * s is layer s of class j, and -1 stands for a class with no guard.
  go(j, last, left, start): >-
    (1 if left == 0 and (last < 0 or (last + 1) % q != start) else 0) if j == m else go(j + 1, -1,
    left, start) + (sum(go(j + 1, s, left - 1, start) for s in 0..q - 1 if s != last) if left > 0
    else 0)

require:
  - k <= m - 2 and (q == 2 or k <= 5) and total >= 500

ask: |
  Towers numbered 1 to {{ n }} stand in order, equally spaced, around a circular wall. Guards are to
  be posted in {{ k }} of the towers so that no two guarded towers are neighbors and no two are
  {% if q == 2 %}directly opposite each other{% else %}exactly one third of the way around the wall
  from each other{% endif %}. Let $N$ be the number of possible sets of guarded towers. Find the
  remainder when $N$ is divided by 1000.
answer: total % 1000
check: (go(1, -1, k, -1) + sum(go(1, s, k - 1, s) for s in 0..q - 1)) % 1000
type: integer
space: 5cm

hint: Group the towers by their remainders on division by {{ m }}. Which groups get a guard?
insight: >-
  Choose the guarded groups first. The towers can then be chosen separately for each run of groups.
solution: |
  Group the towers by their remainders on division by {{ m }}. This gives a ring of {{ m }} groups
  of {{ q }} towers, with at most one guard in each group. Each tower has just one neighbor in the
  next group.

  Say that the {{ k }} guarded groups form $r$ runs around the ring. Choose where a marked run
  starts in {{ m }} ways, the lengths of the runs in $\binom{{ k - 1 }}{r - 1}$ ways, and the
  lengths of the gaps in $\binom{{ m - k - 1 }}{r - 1}$ ways. Dividing by $r$ for the mark gives the
  number of patterns.

  The first group of a run has {{ q }} choices of tower, and each later group has {{ q - 1 }}. So a
  pattern gives {% if q == 2 %}$2^r${% else %}$3^r \cdot 2^{ {{ k }} - r }${% endif %} sets of
  towers.

  {{ rows | table(head=["$r$", "Patterns", "Sets for each", "Product"]) }}

  The products add up to $N = {{ total }}$, and the remainder is {{ answer }}.

mistakes:
  - answer: n * binomial(n - k, k) / (n - k) % 1000
    feedback: That only keeps the guards out of neighboring towers.
  - answer: binomial(m, k) * q^k % 1000
    feedback: That lets guards stand in neighboring towers.
  - answer: sum(r[0] * r[3] for r in rows) % 1000
    feedback: A pattern with $r$ runs was counted once for each run.
  - answer: sum(binomial(k - 1, r - 1) * binomial(m - k + 1, r) * lifts(r) for r in 1..k) % 1000
    feedback: That treats the groups as a row. Tower {{ n }} is next to tower 1.
