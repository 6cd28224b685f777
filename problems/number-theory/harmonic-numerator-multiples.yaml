format: 1
id: harmonic-numerator-multiples
title: Over the least common denominator
topics: [number-theory, lcm, congruences, three-digit, short]
level: 4.7
minutes: 15

params:
  kind: [plain, alternating, squares]
  p: [5, 7, 11, 13]
  last: range(107, 900, 13)

let:
  w: 2 if kind == 'squares' else 1
  sign(j): -1 if kind == 'alternating' and j % 2 == 0 else 1
  partial(d): sum(sign(j) * modinv(j^w, p) for j in 1..d) % p
  rows: "[[d, partial(d)] for d in 1..p - 1]"
  good: "[d for d in 1..p - 1 if partial(d) == 0]"
  runs: "[[d * p^t, min((d + 1) * p^t - 1, last)] for t in 0..4 for d in good if d * p^t <= last]"
  sizes: "[hi - lo + 1 for lo, hi in runs]"
  total: sum(sizes)
  # The least common denominator, the numerator over it and the count, exactly, after the terms lo to hi.
  extend(so_far, lo, hi): >-
    add(lo, lcm(so_far[0], lo^w), so_far) if lo == hi else
    extend(extend(so_far, lo, (lo + hi) // 2), (lo + hi) // 2 + 1, hi)
  add(j, new, so_far): tally(new, so_far[1] * (new // so_far[0]) + sign(j) * (new // j^w), so_far[2])
  tally(bottom, top, found): "[bottom, top, found + (1 if top % p == 0 else 0)]"

require:
  - digits(last, p)[0] in good and total >= 12

cases:
  plain: kind == 'plain'
  alternating: kind == 'alternating'
  squares: kind == 'squares'

ask: |
  Let $L_n$ be the least common multiple of $1, 2, \ldots, n$. For how many positive integers $n \le {{ last }}$ is the integer
  {% if kind == "plain" %}
  $$L_n\left(1 + \frac{1}{2} + \frac{1}{3} + \cdots + \frac{1}{n}\right)$$
  {% elif kind == "alternating" %}
  $$L_n\left(1 - \frac{1}{2} + \frac{1}{3} - \cdots + \frac{(-1)^{n+1}}{n}\right)$$
  {% else %}
  $$L_n^2\left(1 + \frac{1}{2^2} + \frac{1}{3^2} + \cdots + \frac{1}{n^2}\right)$$
  {% endif %}
  divisible by {{ p }}?
answer: total
check: extend([1, 0, 0], 1, last)[2]
plausible: is_integer(given) and 0 < given < last
space: 5cm
hint: Multiply out. Only a few of the terms are not multiples of {{ p }}.
insight: >-
  Only multiples of the highest power of the prime matter, so the leading digit in that base
  decides.

solution: |
  Let $q$ be the greatest power of {{ p }} that is at most $n$, and let $d = \lfloor n/q \rfloor$, so that $1 \le d \le {{ p - 1 }}$. Then $L_n$
  is $q$ times a number that {{ p }} does not divide. After multiplying out, every term is a multiple of {{ p }} except those from
  $q, 2q, \ldots, dq$.{% if kind == "alternating" %} As $q$ is odd, their signs alternate.{% endif %} So the integer is a multiple of {{ p }} exactly when the sum of the first $d$ fractions
  is 0 modulo {{ p }}. Using inverses modulo {{ p }}:
  {{ rows | table(head=["$d$", "Sum"], across=true) }}
  So $d$ must be {{ good | list(last="or") }}. Up to {{ last }}, that happens for these $n$:
  {{ runs | table(head=["From", "To"], across=true) }}
  Their number is ${{ sizes | join(sep=" + ") }} = {{ answer }}$.

mistakes:
  - answer: total - len(good)
    feedback: The values of $n$ below {{ p }} count too.
  - answer: total - len(runs)
    feedback: Each run includes both of its ends.
  - answer: total - sizes[-1]
    feedback: The last run is cut short at {{ last }}, but its start counts.
  - answer: sum(p^(len(digits(lo, p)) - 1) for lo, hi in runs)
    feedback: The last run stops at {{ last }}.
