format: 1
id: product-of-a-run
title: A product of neighbors
topics: [number-theory, estimation, prime-factorization, short]
level: 2.1
minutes: 4

params:
  kind: [three, odd, even, four]
  m: >-
    12..45 if kind == 'three' else range(13, 49, 2) if kind == 'odd' else range(12, 50, 2) if kind
    == 'even' else 7..19
let:
  step: 1 if kind == 'three' or kind == 'four' else 2
  k: 3 if kind == 'three' or kind == 'odd' or kind == 'even' else 4
  run: "[m + step * (i - 1) for i in 0..k - 1]"
  n: product(run)
  near: first(x for x in 1..50 if (x + 1)^k > n)
  parts: factorize(n)
  below: near // 5 * 5
cases:
  three: kind == 'three'
  odd: kind == 'odd'
  even: kind == 'even'
  four: kind == 'four'

ask: |
  The product of {% if kind == 'three' %}three consecutive positive{% elif kind == 'odd' %}three
  consecutive positive odd{% elif kind == 'even' %}three consecutive positive even{% else %}four
  consecutive positive{% endif %} integers is {{ n | grouped }}. What is their sum?
answer: sum(run)
check: >-
  first(sum(r) for r in [range(x, x + step * (k - 1), step) for x in 1..50] if product(r) == n)
plausible: >-
  is_integer(given) and (given > 0 and given % 3 == 0 if kind == 'three' else given > 0 and given %
  6 == 3 if kind == 'odd' else given > 0 and given % 6 == 0 if kind == 'even' else given > 0 and
  given % 4 == 2)
space: 3cm
hint: Estimate the size of the integers, and then factor.
insight: >-
  Nearly equal factors lie near a root of the product, and the prime factors settle which they are.
solution: |
  The product is between ${{ below }}^{{ k }}$ and ${{ calc(expr="below + 5") }}^{{ k }}$, so the
  integers are near that range. It factors as
  ${% for f in parts %}{{ f[0] }}{% if f[1] > 1 %}^{{ f[1] }}{% endif %}{% if not loop.last %} \cdot {% endif %}{% endfor %}$,
  and these primes regroup as ${{ run | join(sep=" \cdot ") }}$. Larger integers would give a larger
  product, and smaller ones a smaller. The sum is {{ answer }}.
mistakes:
  - answer: sum(run) + k * step
    feedback: Those integers have too large a product.
  - answer: sum(run) - k * step
    feedback: Those integers have too small a product.
  - answer: sum(p * j for p, j in parts)
    feedback: That is the sum of the prime factors.
