format: 1
id: digit-product-count
title: A given product of digits
topics: [number-theory, digits, casework, short]
level: 2.4
minutes: 4

params:
  kind: [three, four]
  n: 8..300 if kind == 'three' else 8..900
let:
  k: 3 if kind == 'three' else 4
  choices: "[d for d in divisors(n) if d <= 9]"
  rise(m, j, low): >-
    ([[m]] if low <= m <= 9 else []) if j == 1 else [[d] + t for d in low..9 if m % d == 0 for t in
    rise(m / d, j - 1, d)]
  sets: rise(n, k, 1)
  orders: "[factorial(k) / product(factorial(count(s, d)) for d in unique(s)) for s in sets]"
  shown: "[from_digits(s, 10) for s in sets]"
require:
  - max(p for p, j in factorize(n)) <= 7
  - >-
    2 <= len(sets) <= 5 and sum(orders) >= 9 and (sum(orders) > 12 or n > 40) and (sum(orders) != 24
    or n < 200)
cases:
  three: kind == 'three'
  four: kind == 'four'

ask: |
  For how many {{ k | words }}-digit positive integers is the product of the digits equal to
  {{ n }}?
answer: sum(orders)
check: len([t for t in tuples(choices, k - 1) if n % product(t) == 0 and n <= 9 * product(t)])
plausible: is_integer(given) and given > 0
space: 3cm
hint: List the possible sets of digits first, and then arrange each.
insight: >-
  Each way to factor the product into digits gives several numbers, fewer when digits repeat.
solution: |
  With their digits in order from least to greatest, the possibilities are {{ shown | list }}.
  Counting the arrangements of each gives ${{ orders | join(sep=" + ") }} = {{ answer }}$.
mistakes:
  - answer: len(sets)
    feedback: The digits of each set can be arranged in several orders.
  - answer: len(sets) * factorial(k)
    feedback: Repeated digits give fewer arrangements.
  - answer: sum(orders) - orders[0]
    feedback: That misses the arrangements of {{ shown | first }}.
  - answer: sum(orders) - orders[-1]
    feedback: That misses the arrangements of {{ shown | last }}.
