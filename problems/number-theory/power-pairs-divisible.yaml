format: 1
id: power-pairs-divisible
title: Pairs of powers
topics: [number-theory, orders, remainders, three-digit, short]
level: 3.6
minutes: 8

params:
  kind: [difference, sum]
  a: [2, 3, 5]
  odd: [7, 11, 13, 17, 19, 25, 31, 33, 41]
  s: 2..4
  last: [40, 50, 64, 75]

let:
  m: a^s * odd
  order: first(j for j in 1..odd if powmod(a, j, odd) == 1)
  sign: -1 if kind == 'difference' else 1
  least: order if kind == 'difference' else order // 2
  size: last - s + 1
  terms(room): "[room - g for g in range(least, room - 1, order)]"
  counts: terms(size)
  total: sum(counts)
  powers: "[powmod(a, j, m) for j in 1..last]"

require:
  - gcd(a, odd) == 1 and m <= 2000 and 4 <= order <= 12
  - (a^least + sign) % odd == 0

cases:
  difference: kind == 'difference'
  sum: kind == 'sum'

ask: |
  For how many pairs of integers $(m, n)$ with $1 \le m < n \le {{ last }}$ is
  ${{ a }}^n {% if kind == "sum" %}+{% else %}-{% endif %} {{ a }}^m$ a multiple of {{ m }}?
answer: total
check: sum(count(slice(powers, j + 1), -sign * powers[j] % m) for j in 0..last - 2)
plausible: is_integer(given) and 0 < given < binomial(last, 2)
space: 5cm
hint: Factor out ${{ a }}^m$. One condition falls on $m$, and another on $n - m$.
insight: >-
  The prime's own power bounds the smaller exponent, and the order modulo the rest fixes the gap.

solution: |
  The number is ${{ a }}^m({{ a }}^{n-m} + {{ sign }})$, and ${{ m }} = {{ a }}^{{ s }} \cdot {{ odd }}$. The second factor is not
  a multiple of {{ a }}, so we need $m \ge {{ s }}$ and ${{ a }}^{n-m} \equiv {{ 0 - sign }} \pmod{ {{ odd }} }$. The powers of
  {{ a }} repeat every {{ order }} steps modulo {{ odd }}, and the congruence holds when $n - m$ is one of
  ${{ least }}, {{ least + order }}, {{ least + 2 * order }}, \ldots$.

  Both exponents are among the {{ size }} integers from {{ s }} to {{ last }}, so a gap $g$ occurs in ${{ size }} - g$ pairs.
  The total is
  $${{ counts | elide(first=3, last=1) | join(sep=" + ") }} = {{ answer }}.$$

mistakes:
  - answer: sum(terms(last))
    feedback: The factor ${{ a }}^{{ s }}$ requires $m \ge {{ s }}$.
  - answer: sum(terms(size - 1))
    feedback: The exponent $m$ may equal {{ s }}.
  - answer: 2 * total
    feedback: The condition $m < n$ allows each pair in one order only.
  - answer: counts[0]
    feedback: The gap $n - m$ can be larger than {{ least }} too.
