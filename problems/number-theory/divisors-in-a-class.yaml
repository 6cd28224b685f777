format: 1
id: divisors-in-a-class
title: Divisors with a given remainder
topics: [number-theory, divisors, remainders, three-digit, short]
level: 3.8
minutes: 8

params:
  m: [5, 8, 10, 12]
  base: [42, 66, 70, 78, 105, 154, 210, 231, 273, 330, 390]
  power: [4, 5, 6, 8]
  place: 0..3

let:
  units: "[j for j in 1..m if gcd(j, m) == 1]"
  r: units[place]
  usable: "[p for p, j in factorize(base) if m % p != 0]"
  barred: "[p for p, j in factorize(base) if m % p == 0]"
  tally(j): >-
    [1, 0, 0, 0] if j == 0 else [sum(tally(j - 1)[index(units, z * modinv(powmod(usable[j - 1], t,
    m), m) % m)] for t in 0..power) for z in units]
  rows: "[[usable[j - 1]] + tally(j) for j in 1..len(usable)]"
  counts: tally(len(usable))
  total: counts[place]
  every: sum(counts)

require:
  - 2 <= len(usable) <= 3 and total >= 10 and min(counts) < max(counts)

ask: |
  How many positive divisors of ${{ base }}^{{ power }}$
  {% if m == 10 %}have the units digit {{ r }}?{% else %}leave a remainder of {{ r }} when divided by {{ m }}?{% endif %}
answer: total
check: sum(1 for d in divisors(product(usable)^power) if d % m == r)
plausible: is_integer(given) and given > 0
space: 5cm
hint: Bring in the primes one at a time, and keep a count for each remainder.
insight: >-
  Multiplying by a prime power permutes the remainders, so the counts can be built prime by prime.

solution: |
  {% if barred | length > 0 %}
  Such a divisor is relatively prime to {{ m }}, so it is not a multiple of {{ barred | list(last="or") }}.
  {% endif %}
  The divisor is a product of powers of {{ usable | list }}, with exponents from 0 to {{ power }}. Modulo {{ m }} it is
  {{ units | list(last="or") }}, and the powers of each prime repeat in a short cycle.

  Bring in the primes one at a time. Multiply each remainder so far by each of the {{ (power + 1) | words }} powers of the
  new prime, and count the divisors with each remainder:
  {{ rows | table(head=["After the prime", "Remainder " ~ units[0], "Remainder " ~ units[1], "Remainder " ~ units[2], "Remainder " ~ units[3]]) }}
  The last row has {{ answer }} divisors with remainder {{ r }}.

mistakes:
  - answer: every // 4
    feedback: The divisors are not spread evenly over the four remainders.
  - answer: max(counts) if total < max(counts) else min(counts)
    feedback: That is the count for a different remainder.
  - answer: every
    feedback: That counts all the divisors that are relatively prime to {{ m }}.
  - answer: sum(1 for d in divisors(product(usable)) if d % m == r) * ((power + 1) // 2)^len(usable)
    feedback: Follow the whole cycle of each prime's powers, from exponent 0 to {{ power }}.
