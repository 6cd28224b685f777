format: 1
id: divisors-among-multiples
title: Divisors and multiples
topics: [number-theory, divisors, prime-factorization, short]
level: 2.3
minutes: 4

params:
  n: [1080, 1440, 1800, 2160, 2520, 2700, 3600, 4800, 6300, 8000, 8100, 9600, 10800, 12000, 14400,
    16200, 18000, 19200, 24000, 27000, 32400, 36000, 40000, 48000]
  k: [4, 6, 9, 10, 12, 14, 15, 18, 20]

let:
  rest: n // k
  powers: factorize(rest)
  options: "[e + 1 for p, e in powers]"

require:
  - n % k == 0
  - len(powers) <= 3 and product(options) >= 12

ask: How many positive divisors of {{ n }} are multiples of {{ k }}?
answer: product(options)
check: len([d for d in range(k, n, k) if n % d == 0])
plausible: is_integer(given) and given > 0
space: 3cm
hint: Write such a divisor as ${{ k }}m$. What must be true of $m$?
insight: The divisors that are multiples of {{ k }} match the divisors of ${{ n }} \div {{ k }}$.

solution: |
  A multiple ${{ k }}m$ divides {{ n }} exactly when $m$ divides
  ${{ n }} \div {{ k }} = {{ rest }}$. So count the divisors of
  $${{ rest }} = {% for f in powers %}{{ f[0] }}{% if f[1] > 1 %}^{{ f[1] }}{% endif %}
  {% if not loop.last %}\cdot {% endif %}{% endfor %}.$$
  In a divisor, each prime's exponent can be anything from 0 up to its exponent here. These choices
  are independent, so there are ${{ options | join(sep=" × ") }} = {{ answer }}$ such divisors.

mistakes:
  - answer: len(divisors(n))
    feedback: That counts all the divisors of {{ n }}. Keep only the multiples of {{ k }}.
  - answer: product(e for p, e in powers)
    feedback: An exponent can also be 0, so each prime gives one more choice than its exponent.
  - answer: len(divisors(n)) - len(divisors(k))
    feedback: Removing the divisors of {{ k }} does not leave just the multiples of {{ k }}.
  - answer: sum(options)
    feedback: Any exponent of one prime goes with any exponent of another, so multiply the choices.
  - answer: product(options) - 2
    feedback: Both {{ k }} and {{ n }} count. Each divides {{ n }} and is a multiple of {{ k }}.
