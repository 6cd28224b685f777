format: 1
id: congruence-root-count
title: Counting roots modulo a composite
topics: [number-theory, congruences, prime-factorization, three-digit, short]
level: 4.2
minutes: 12

params:
  deg: [2, 3]
  twos: [3, 5, 6]
  threes: [2, 3, 4]
  fives: [0, 1, 2]
  gap: [3, 4, 5, 6, 9, 10, 12, 15, 18, 20, 24, 30]

let:
  m: 2^twos * 3^threes * 5^fives
  low: 1 + (twos + gap) % 4 if deg == 2 else 0
  high: low + gap
  inside(p): sum(j for q, j in factorize(gap) if q == p)
  merged(p, j): deg * inside(p) >= j
  parts(p, j): >-
    [p^(j - ceil(j / deg))] if merged(p, j) else [p^(j - ceil((j - inside(p)) / (deg - 1))), p^((deg
    - 1) * inside(p))]
  rows: >-
    [[p, j, inside(p), 1 if merged(p, j) else 0, p^j, p^ceil(j / deg), p^ceil(max(j - inside(p), 0)
    / (deg - 1)), p^max(j - (deg - 1) * inside(p), 0), sum(parts(p, j))] for p, j in factorize(m)]
  counts: "[row[8] for row in rows]"
  total: product(counts)

require:
  - m <= 90000 and 25 <= total <= 999

cases:
  quadratic: deg == 2
  cubic: deg == 3

ask: |
  For how many integers $n$ with $1 \le n \le {{ m }}$ is
  {% if deg == 2 %}$n^2 + {{ low + high }}n + {{ low * high }}${% else %}$n^3 + {{ gap }}n^2${% endif %}
  divisible by {{ m }}?
answer: total
check: >-
  product(sum(1 for x in 1..p^j if (x + low)^(deg - 1) * (x + high) % p^j == 0) for p, j in
  factorize(m))
plausible: is_integer(given) and given > 1
space: 5cm
hint: >-
  Factor, and work modulo each prime power. The factors can share a prime only if it divides their
  difference.
insight: >-
  How far two factors can share a prime is set by their difference, and the prime powers are
  independent.

solution: |
  The expression is {% if deg == 2 %}$x(x + {{ gap }})$, where $x = n + {{ low }}${% else %}$x^2(x + {{ gap }})$, with $x$ for $n${% endif %}.
  Count the residues $x$ modulo each prime power in {{ m }}. A power of a prime divides both $x$ and $x + {{ gap }}$ only if it
  divides {{ gap }}, and if such a power divides one of them, it divides both.

  {% for row in rows %}
  {% if row[3] == 1 %}
  - Modulo {{ row[4] }}: it is necessary and enough that {{ row[5] }} divides $x$, as it then divides $x + {{ gap }}$ too.
  {% else %}
  - Modulo {{ row[4] }}: {% if row[2] == 0 %}only one of the two can be a multiple of {{ row[0] }}{% else %}one of the two has at most {{ row[2] | count(of="factor") }} of {{ row[0] }}{% endif %}, so
    either {{ row[6] }} divides $x$ or {{ row[7] }} divides $x + {{ gap }}$, and not both.
  {% endif %}
    That gives {{ row[8] | count(of="residue") }}.
  {% endfor %}

  By the Chinese remainder theorem, the choices combine freely into
  ${{ counts | join(sep=" × ") }} = {{ answer }}$ values of $n$.

mistakes:
  - answer: 2^len(rows)
    feedback: A prime power can be split between the factors.
  - answer: sum(counts)
    feedback: The choices for the prime powers are independent, so multiply their numbers.
  - answer: product(parts(p, j)[0] for p, j in factorize(m))
    feedback: Either factor can hold most of a prime power.
  - answer: 2 * total
    feedback: Some residues are counted twice, once for each factor.
