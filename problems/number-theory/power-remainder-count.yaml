format: 1
id: power-remainder-count
title: How many remainders of powers
topics: [number-theory, congruences, primitive-roots, three-digit, short]
level: 4.3
minutes: 12

params:
  k: [2, 3, 4]
  twos: [0, 3, 4, 5, 6, 7]
  threes: [0, 2, 3, 4]
  rest: [1, 7, 13, 25, 49, 125]

let:
  m: 2^twos * 3^threes * rest
  coprime(p, j): >-
    totient(p^j) / gcd(k, totient(p^j)) if p > 2 or k == 3 or j == 1 else 2^(j - 2) / gcd(k, 2^(j -
    2))
  layers(p, j): "[coprime(p, t) for t in reversed(1..j) if (j - t) % k == 0]"
  counts: "[1 + sum(layers(p, j)) for p, j in factorize(m)]"
  rows: >-
    [[p^j, layers(p, j)[0], sum(slice(layers(p, j), 1)), 1 + sum(layers(p, j))] for p, j in
    factorize(m)]
  total: product(counts)
  word: "['squares', 'cubes', 'fourth powers'][k - 2]"

require:
  - 500 <= m <= 30000 and len(rows) >= 2 and 20 <= total <= 999
  - any(row[2] > 0 for row in rows)

cases:
  squares: k == 2
  cubes: k == 3
  fourths: k == 4

ask: |
  The {{ word }} of all the positive integers are divided by {{ m }}. How many different remainders occur?
answer: total
check: product(len(set(x^k % p^j for x in 1..p^j)) for p, j in factorize(m))
plausible: is_integer(given) and 2 < given < m / 2
space: 5cm
hint: Work modulo each prime power, and treat the multiples of the prime separately.
insight: >-
  Remainders modulo the prime powers combine freely, and a multiple of the prime reduces to a
  smaller power.

solution: |
  By the Chinese remainder theorem, we can count modulo each prime power $p^e$ in {{ m }} and multiply.

  First take the integers that $p$ does not divide. For odd $p$ they are the powers of a primitive root, so their
  {{ word }} leave $\varphi(p^e) / \gcd({{ k }}, \varphi(p^e))$ remainders, where $\varphi$ is Euler's function.
  {% if twos > 0 %}
  For $p = 2$, the odd {{ word }} leave
  {% if k == 3 %}every odd remainder.{% else %}exactly the remainders that are 1 more than a multiple of {{ 4 * k }}.{% endif %}
  {% endif %}

  If $p$ does not divide $u$, then $(pu)^{{ k }} = p^{{ k }}u^{{ k }}$ depends on $u^{{ k }}$ modulo $p^{e - {{ k }}}$. So these are counted
  in the same way with $e$ lowered by {{ k }}, and so on while the exponent is positive. The remainder 0 adds one more:
  {{ rows | table(head=["Modulus", "Not multiples of $p$", "Nonzero multiples of $p$", "In all, with 0"]) }}
  So there are ${{ counts | join(sep=" × ") }} = {{ answer }}$ remainders.

mistakes:
  - answer: product(row[1] for row in rows)
    feedback: That counts only the remainders that are relatively prime to {{ m }}.
  - answer: product(row[1] + 1 for row in rows)
    feedback: A multiple of a prime can have a power whose remainder is not 0.
  - answer: total - 1
    feedback: The remainder 0 occurs too.
  - answer: product(z + 1 for z in counts)
    feedback: That counts the remainder 0 twice for each prime power.
