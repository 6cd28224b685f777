format: 1
id: gcd-with-sum-or-lcm
title: Two numbers from their GCD
topics: [number-theory, gcd, lcm, short]
level: 2.6
minutes: 5

params:
  kind: [sum, gap, multiple]
  g: [4, 6, 8, 9, 10, 12, 14, 15]
  m: >-
    [12, 18, 20, 24, 28, 30, 36, 40, 42, 60, 70, 72, 84, 90] if kind == 'sum' or kind == 'gap' else
    [8, 10, 12, 14, 16, 18, 20, 22]
let:
  x: >-
    max(d for d in divisors(m) if d^2 < m and gcd(d, m / d) == 1) if kind == 'sum' or kind == 'gap'
    else max(d for d in 1..m / 2 if gcd(d, m) == 1)
  y: m / x if kind == 'sum' or kind == 'gap' else m - x
  shown: g * m
  pairs: >-
    [[u, v] for u in divisors(shown) if u % g == 0 for v in divisors(shown) if u < v and gcd(u, v)
    == g and lcm(u, v) == shown]
  near: max(d for d in divisors(m) if d^2 <= m)
require:
  - kind != 'gap' or y - x >= 3
cases:
  sum: kind == 'sum'
  gap: kind == 'gap'
  multiple: kind == 'multiple'

ask: |
  Two positive integers have a greatest common divisor of {{ g }} and a
  {% if kind == 'sum' or kind == 'gap' %}least common multiple{% else %}sum{% endif %} of
  {{ shown }}. What is the {% if kind == 'sum' %}least possible value of their
  sum{% elif kind == 'gap' %}least possible positive difference between them{% else %}greatest
  possible value of their least common multiple{% endif %}?
answer: g * (x + y) if kind == 'sum' else g * (y - x) if kind == 'gap' else g * x * y
check: >-
  min(u + v for u, v in pairs) if kind == 'sum' else min(v - u for u, v in pairs) if kind == 'gap'
  else max(lcm(u, shown - u) for u in 1..shown - 1 if gcd(u, shown - u) == g)
plausible: is_integer(given) and given > 0 and given % g == 0
space: 3cm
hint: Write the numbers as ${{ g }}x$ and ${{ g }}y$. What must be true of $x$ and $y$?
insight: After dividing by their greatest common divisor, the two numbers share no factor.
solution: |
  Write the numbers as ${{ g }}x$ and ${{ g }}y$, where $x$ and $y$ have no common factor but 1.
  Their least common multiple is ${{ g }}xy$.
  {% if kind == 'sum' or kind == 'gap' %}
  So $xy = {{ m }}$, and $x$ and $y$ should be as close as possible.
  {% else %}
  Here $x + y = {{ m }}$, and $xy$ is greatest when $x$ and $y$ are as close as possible.
  {% endif %}
  The closest pair with no common factor is {{ x }} and {{ y }}, so the numbers are
  {{ calc(expr="g * x") }} and {{ calc(expr="g * y") }}. Their
  {% if kind == 'sum' %}sum{% elif kind == 'gap' %}difference{% else %}least common
  multiple{% endif %} is {{ answer }}.
mistakes:
  - answer: g * (m + 1) if kind == 'sum' else g * (m - 1)
    feedback: That takes {{ g }} itself as one of the numbers, but a closer pair works.
  - answer: >-
      g * (near + m / near) if kind == 'sum' else g * (m / near - near) if kind == 'gap' else g *
      m^2 / 4
    feedback: That pair has a greatest common divisor larger than {{ g }}.
  - answer: x + y if kind == 'sum' else y - x if kind == 'gap' else x * y
    feedback: Multiply back by {{ g }}.
  - answer: g * y if kind == 'sum' or kind == 'gap' else g^2 * x * y
    feedback: >-
      {% if kind == 'sum' or kind == 'gap' %}That is the larger of the two numbers.{% else %}That is
      the product of the two numbers.{% endif %}
