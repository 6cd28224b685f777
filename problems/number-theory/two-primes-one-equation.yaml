format: 1
id: two-primes-one-equation
title: Two primes in one equation
topics: [number-theory, primes, divisibility, short]
level: 2.1
minutes: 4

params:
  kind: [sum, product]
  p: [2, 3, 5, 7]
  q: [11, 13, 17, 19, 23, 29, 31, 37, 41, 43]
  a: [3, 5, 7, 11]
  t: 1..4
let:
  b: p * t
  n: a * p + b * q
require:
  - gcd(a, b) == 1 and n <= 500 and b <= 21 and (t > 1 or p > 2)
cases:
  sum: kind == 'sum'
  product: kind == 'product'

ask: |
  The prime numbers $p$ and $q$ satisfy ${{ a }}p + {{ b }}q = {{ n }}$. What is the value of
  ${% if kind == 'sum' %}p + q{% else %}pq{% endif %}$?
answer: p + q if kind == 'sum' else p * q
check: >-
  sum((x + y if kind == 'sum' else x * y) for x in primes(n // a) for y in [(n - a * x) / b] if
  is_integer(y) and y > 1 and is_prime(y))
plausible: >-
  is_integer(given) and (given > 3 if kind == 'sum' else given > 3 and len(divisors(given)) == 4)
space: 3cm
hint: What factor do {{ b }} and {{ n }} share?
insight: A prime that is a multiple of another prime must equal it.
solution: |
  Both ${{ b }}q$ and {{ n }} are multiples of {{ p }}, so ${{ a }}p$ is too. Since {{ a }} is not,
  $p$ is a multiple of {{ p }}, and the only such prime is {{ p }} itself. Then
  ${{ b }}q = {{ calc(expr="n - a * p") }}$, so $q = {{ q }}$ and
  ${% if kind == 'sum' %}p + q{% else %}pq{% endif %} = {{ answer }}$.
mistakes:
  - answer: q
    feedback: That is $q$ alone.
  - answer: p * q if kind == 'sum' else p + q
    feedback: "{% if kind == 'sum' %}That is the product.{% else %}That is the sum.{% endif %}"
  - answer: p + b + q - a if kind == 'sum' else b * q
    feedback: >-
      {% if kind == 'sum' %}That pair fits the equation, but its numbers are not both
      prime.{% else %}That is ${{ b }}q$.{% endif %}
