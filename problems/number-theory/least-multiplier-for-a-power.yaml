format: 1
id: least-multiplier-for-a-power
title: Completing a square or a cube
topics: [number-theory, prime-factorization, short]
level: 1.9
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
  power: n / k if kind == 2 else n * k
  m: root(power, e)
  radical: product(p for p, t in parts)
require:
  - 40 <= n <= 2500 and 6 <= k <= 400 and radical != n and len(parts) >= 2
  - kind == 1 or (len(needs) >= 2 and k != 6 or a + b + c >= 6)

ask: |
  Positive integers $k$ and $m$ satisfy
  ${% if kind == 2 %}{{ n }} \div k{% else %}{{ n }}k{% endif %} = m^{{ e }}$, and $k$ is as small as possible.
  What is $k + m$?
answer: k + m
check: >-
  first(n / x^2 + x for x in reversed(1..50) if n % x^2 == 0) if kind == 2 else
  first(x^e / n + x for x in range(radical, n, radical) if x^e % n == 0)
plausible: is_integer(given) and given > 1
space: 2cm
hint: Factor {{ n }} into primes.
insight: In a square every prime's exponent is even, and in a cube it is a multiple of 3.
solution: |
  Factor:
  ${{ n }} = {% for p in parts %}{{ p[0] }}{% if p[1] > 1 %}^{{ p[1] }}{% endif %}{% if not loop.last %} \cdot {% endif %}{% endfor %}$.
  Every exponent must become {% if kind != 1 %}even{% else %}a multiple of 3{% endif %}. The least
  way to do that is to {% if kind != 2 %}multiply{% else %}divide{% endif %} by
  ${% if needs | length > 1 %}{{ needs | join(sep=" \cdot ") }} = {% endif %}{{ k }}$.
  Then $m^{{ e }} = {{ power }}$, so $m = {{ m }}$ and $k + m = {{ answer }}$.
mistakes:
  - answer: k
    feedback: That is $k$ alone.
  - answer: m
    feedback: That is $m$ alone.
  - answer: k + power
    feedback: That adds $m^{{ e }}$. Take its {% if kind == 1 %}cube{% else %}square{% endif %} root first.
  - answer: radical + m
    feedback: Not every prime needs exactly one {% if kind != 2 %}more{% else %}fewer{% endif %} factor.
