format: 1
id: perfect-self-powers
title: A number to its own power
topics: [number-theory, perfect-powers, prime-factorization, three-digit, short]
level: 4.2
minutes: 12

params:
  k: [6, 10, 12, 14, 18]
  limit: range(800, 3000, 100)

let:
  powers(e): "[m^e for m in 1..isqrt(limit) if m^e <= limit]"
  found(d): "[n for n in powers(k // d) if gcd(n, k) == d]"
  groups: "[[d, k // d, found(d), len(found(d))] for d in divisors(k) if d < k]"
  multiples: limit // k
  extra: sum(group[3] for group in groups)
  k_powers: len([m for m in 1..10 if m^k <= limit and m^k % k != 0])

require:
  - extra >= 4

ask: |
  For how many integers $n$ with $1 \le n \le {{ limit }}$ is $n^n$ the {{ k | ordinal }} power of
  an integer?
answer: multiples + extra
check: len([n for n in 1..limit if all(n * e % k == 0 for p, e in factorize(n))])
plausible: is_integer(given) and 0 < given <= limit
type: integer
space: 5cm
hint: The exponent and the base can share the work. Sort the values of $n$ by $\gcd(n, {{ k }})$.
insight: Whatever part of {{ k }} the exponent lacks, the base must supply as a perfect power.

solution: |
  If a prime has exponent $e$ in $n$, it has exponent $ne$ in $n^n$. So the condition is that
  {{ k }} divides $ne$ for every such $e$. Let $d = \gcd(n, {{ k }})$. Since $n/d$ and ${{ k }}/d$
  are relatively prime, {{ k }} divides $ne$ exactly when ${{ k }}/d$ divides $e$. So $n$ works
  exactly when it is a perfect power with exponent ${{ k }}/d$.

  For $d = {{ k }}$ this is no restriction, and all {{ multiples }} multiples of {{ k }} up to
  {{ limit }} work. For each other $d$, list the powers up to {{ limit }} whose gcd with {{ k }} is
  exactly $d$:

  {% for g in groups %}
  - For $d = {{ g[0] }}$, of the form $m^{{ g[1] }}$:
    {% if g[3] == 0 %}none{% else %}{{ g[2] | join }}{% endif %}.
  {% endfor %}

  No number is in two cases. The lists hold {{ extra }} numbers, so the total is
  ${{ multiples }} + {{ extra }} = {{ answer }}$.

mistakes:
  - answer: multiples
    feedback: The multiples of {{ k }} work, but so do some $n$ that are perfect powers themselves.
  - answer: multiples + k_powers
    feedback: The base and the exponent can each supply a part of {{ k }}. Try lower powers too.
  - answer: multiples + extra - 1
    feedback: Check that you included $n = 1$, since $1^1 = 1^{{ k }}$.
  - answer: multiples + sum(1 for d in divisors(k) if d < k for n in powers(k // d) if n % d == 0)
    feedback: Some numbers fall in two of your cases. Sort by the exact gcd to count each once.
