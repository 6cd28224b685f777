format: 1
id: least-multiplier-for-a-power
title: Completing a square or a cube
topics: [number-theory, prime-factorization, short]
level: 1.7
minutes: 3

params:
  kind: 0..2
  a: 0..5
  b: 0..3
  c: 0..2
  q: [1, 7, 11]
cases: {square: kind == 0, cube: kind == 1, divide: kind == 2}
let:
  n: 2^a * 3^b * 5^c * q
  parts: factorize(n)
  e: 3 if kind == 1 else 2
  needs: "[p^(-t % e) for p, t in parts if t % e != 0]"
  k: product(needs)
  radical: product(p for p, t in parts)
require:
  - 40 <= n <= 2500 and 6 <= k <= 400 and radical != n and len(parts) >= 2
  - kind == 1 or (len(needs) >= 2 and k != 6 or a + b + c >= 6)

ask: |
  What is the least positive integer {% if kind == 0 %}by which {{ n }} can be multiplied to give a
  perfect square{% elif kind == 1 %}by which {{ n }} can be multiplied to give a perfect
  cube{% else %}$k$ for which ${{ n }} \div k$ is a perfect square{% endif %}?
answer: k
check: >-
  n / max(x^2 for x in 1..50 if n % x^2 == 0) if kind == 2 else first(x^e / n for x in
  range(radical, n, radical) if x^e % n == 0)
plausible: is_integer(given) and given > 0
space: 2cm
hint: Factor {{ n }} into primes.
insight: In a square every prime's exponent is even, and in a cube it is a multiple of 3.
solution: |
  Factor:
  ${{ n }} = {% for p in parts %}{{ p[0] }}{% if p[1] > 1 %}^{{ p[1] }}{% endif %}{% if not loop.last %} \cdot {% endif %}{% endfor %}$.
  Every exponent must become {% if kind != 1 %}even{% else %}a multiple of 3{% endif %}. The least
  way to do that is to {% if kind != 2 %}multiply{% else %}divide{% endif %} by
  ${% if needs | length > 1 %}{{ needs | join(sep=" \cdot ") }} = {% endif %}{{ answer }}$.
mistakes:
  - answer: radical
    feedback: |
      Not every prime needs exactly one {% if kind != 2 %}more{% else %}fewer{% endif %} factor.
  - answer: product(p^(-t % (5 - e)) for p, t in parts) if kind < 2 else n / k
    feedback: |
      {% if kind == 0 %}
      That makes a cube.
      {% elif kind == 1 %}
      That makes a square.
      {% else %}
      That is the square that results.
      {% endif %}
  - answer: root(n * k, e) if kind < 2 else sqrt(n / k)
    feedback: That is the {% if kind != 1 %}square{% else %}cube{% endif %} root of the result.
  - answer: k / needs[0]
    feedback: The exponent of every prime must be fixed.
