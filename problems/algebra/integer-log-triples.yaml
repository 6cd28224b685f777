format: 1
id: integer-log-triples
title: Triples with whole logarithms
topics: [algebra, logarithms, divisors, precalculus, three-digit, short]
level: 4.1
minutes: 10

params:
  kind: 1..3
  base: [[6, 1], [10, 2], [6, 2], [2, 3]]
  n: [24, 28, 32, 36, 40, 42, 44, 45, 48, 50, 52, 54, 56, 63, 64, 66, 70, 75, 78, 80, 81, 88, 98, 100]

let:
  w: base[0]
  shown: w^base[1]
  g: n * base[1]
  ways(d): >-
    len(divisors(d - 1)) - 1 if kind == 1
    else len([m for m in divisors(d - 1) if m >= 2 and (d - 1) / m >= 3]) if kind == 2
    else len(divisors(d)) - 2
  rows: "[[d, ways(d)] for d in divisors(g) if d >= 3]"
  total: sum(row[1] for row in rows)
  fits(x, y, z): >-
    z % (x + y) == 0 if kind == 3 else z % y == 0 and (kind == 1 or x < y < z)

require:
  - 6 <= len(divisors(g)) <= 12 and g <= 200 and total >= 9

ask: |
  How many ordered triples $(a, b, c)$ of integers
  {% if kind == 2 %}with $1 < a < b < c${% else %}greater than 1{% endif %} are there such that
  $abc = {{ shown }}^{{n}}$ and both $\log_a b$ and
  {% if kind == 3 %}$\log_{ab} c${% else %}$\log_b c${% endif %} are integers?
answer: total
check: >-
  len([x for x in 1..g // 3 for y in range(x, g - x - 1, x) if fits(x, y, g - x - y)])
plausible: given > 0
type: integer
space: 6cm
hint: Write $b$ and $c$ as powers of $a$. What can $a$ be?
insight: The product is a power of $a$, so the question is about factoring its exponent.
solution: |
  Let the two logarithms be $m$ and $n$, which are at least {% if kind == 2 %}2{% else %}1{% endif %}.
  Then $b = a^m$ and $c = a^{ {% if kind == 3 %}(1 + m)n{% else %}mn{% endif %} }$, so
  $$a^d = {{ w }}^{{g}}, \quad \text{where } d =
  {% if kind == 3 %}(1 + m)(1 + n){% else %}1 + m(1 + n){% endif %}.$$
  Since {{ w }} is not a perfect power, there is an integer $a$ exactly when $d$ divides {{ g }},
  and then there is just one. For each divisor $d \ge 3$, count the ways to write
  {% if kind == 3 %}
  $d$ as an ordered product of two factors that are both at least 2.
  {% elif kind == 2 %}
  $d - 1$ as a first factor of at least 2 times a second factor of at least 3.
  {% else %}
  $d - 1$ as a first factor of at least 1 times a second factor of at least 2.
  {% endif %}

  {{ rows | table(head=["$d$", "Ways"], across=true) }}

  The total is {{ answer }}.
mistakes:
  - answer: total + len(rows)
    feedback: That allows a factorization in which a logarithm is too small.
  - answer: total - rows[-1][1]
    feedback: The number $a$ may be {{ w }} itself.
  - answer: rows[-1][1]
    feedback: That has $a = {{ w }}$ only. Other powers of {{ w }} work too.
