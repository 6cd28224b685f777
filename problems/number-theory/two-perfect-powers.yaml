format: 1
id: two-perfect-powers
title: Two perfect powers at once
topics: [number-theory, prime-factorization, divisors, short]
level: 3.2
minutes: 6

params:
  kind: [least, among]
  powers: [[2, 3], [3, 2], [2, 5], [3, 4]]
  a: [12, 18, 20, 40, 45, 50, 54, 60]
  b: [6, 15, 24, 75, 90]
  top: "[14, 20, 25, 33] if kind == 'among' else [0]"

let:
  u: powers[0]
  v: powers[1]
  period: u * v
  name(j): "['square', 'cube', 'fourth power', 'fifth power'][j - 2]"
  first_name: name(u)
  second_name: name(v)
  times(x, p): sum(j for q, j in factorize(x) if q == p)
  least(p): -(times(a, p) * v * modinv(v, u) + times(b, p) * u * modinv(u, v)) % period
  cap(p): top * times(360, p)
  ways(p): least(p) + 1 if kind == 'least' else (cap(p) - least(p)) // period + 1
  counts: "[ways(p) for p in [2, 3, 5]]"
  rows: "[[p, times(a, p), times(b, p), least(p)] for p in [2, 3, 5]]"
  fits(p, j): (j + times(a, p)) % u == 0 and (j + times(b, p)) % v == 0
  smallest: product(p^first(j for j in 0..20 if fits(p, j)) for p in [2, 3, 5])
  total: product(counts)

require:
  - a * b % 30 == 0 and total >= 12 and min(counts) >= 2

cases:
  least: kind == 'least'
  among: kind == 'among'

ask: |
  {% if kind == "least" %}
  Let $n$ be the least positive integer for which ${{ a }}n$ is a perfect {{ first_name }} and
  ${{ b }}n$ is a perfect {{ second_name }}. How many positive divisors does $n$ have?
  {% else %}
  For how many positive divisors $n$ of $360^{{ top }}$ is ${{ a }}n$ a perfect {{ first_name }} and
  ${{ b }}n$ a perfect {{ second_name }}?
  {% endif %}
answer: total
check: >-
  len(divisors(smallest)) if kind == 'least' else product(sum(1 for j in 0..top * times(360, p) if
  fits(p, j)) for p in [2, 3, 5])
plausible: is_integer(given) and given > 0
space: 4cm
hint: What do the two conditions say about the exponent of each prime in $n$?
insight: Each prime's exponent must meet two congruences, which fix it modulo their product.

solution: |
  Work one prime at a time. Its exponent in ${{ a }}n$ must be a multiple of {{ u }}, and its exponent
  in ${{ b }}n$ a multiple of {{ v }}. That fixes its exponent in $n$ modulo {{ period }}:
  {{ rows | table(head=["Prime", "Exponent in " ~ a, "Exponent in " ~ b, "Least in $n$"]) }}
  {% if kind == "least" %}
  No other prime is needed. Adding 1 to each exponent, $n$ has
  {% else %}
  Now $360^{{ top }} = 2^{ {{ 3 * top }} } \cdot 3^{ {{ 2 * top }} } \cdot 5^{{ top }}$. Going up from the least
  exponents in steps of {{ period }}, within these limits, gives
  {% endif %}
  ${{ counts | join(sep=" × ") }} = {{ answer }}$ divisors.

mistakes:
  - answer: product(j - 1 for j in counts)
    feedback: >-
      {% if kind == "least" %}A divisor's exponent can be 0 too.{% else %}Count the least exponent
      of each prime too.{% endif %}
  - answer: sum(counts)
    feedback: The choices for the primes are independent, so multiply their numbers.
  - answer: product(j + 1 for j in counts)
    feedback: That allows one exponent too many for each prime.
  - answer: >-
      product(-least(p) % period + 1 if kind == 'least' else cap(p) // period + 1 for p in [2, 3,
      5])
    feedback: The exponents in $n$ must make up what those in {{ a }} and {{ b }} lack.
