format: 1
id: terminating-fractions-count
title: Decimals that end
topics: [number-theory, decimals, prime-factorization, short]
level: 2.9
minutes: 5

params:
  kind: [denominator, places]
  a: >-
    [3, 6, 7, 9, 12, 14, 15, 21, 18] if kind == 'denominator' else [120, 140, 150, 175, 240, 280,
    300, 350, 360, 420, 450, 600, 700]
  n: "[50, 60, 75, 80, 100, 120] if kind == 'denominator' else [200, 300, 400, 500, 750, 1000]"
let:
  odd: a / gcd(a, 10^6)
  cores: divisors(odd)
  smooth: sorted(2^i * 5^j for i in 0..6 for j in 0..2 if 2^i * 5^j <= n)
  each: "[len([s for s in smooth if s * c <= n]) for c in cores]"
  two: a / gcd(a, 100)
  one: a / gcd(a, 10)
require:
  - kind != 'places' or n // two - n // one >= 9
cases:
  denominator: kind == 'denominator'
  places: kind == 'places'

ask: |
  {% if kind == 'denominator' %}
  For how many integers $n$ from 1 through {{ n }} is $\frac{{ a }}{n}$ an integer or a terminating
  decimal?
  {% else %}
  For how many integers $n$ from 1 through {{ n }} is $\frac{n}{{ a }}$ a terminating decimal whose last
  nonzero digit is in the hundredths place?
  {% endif %}
answer: sum(each) if kind == 'denominator' else n // two - n // one
check: >-
  len([k for k in 1..n if a * 10^7 % k == 0]) if kind == 'denominator' else len([k for k in 1..n if
  100 * k % a == 0 and (100 * k / a) % 10 != 0])
plausible: is_integer(given) and 0 < given < n
space: 3cm
hint: Think of the fraction in lowest terms.
insight: A decimal ends when the denominator in lowest terms divides a power of ten.
solution: |
  {% if kind == 'denominator' %}
  In lowest terms the denominator can have no prime factors but 2 and 5, so any other part of $n$
  must divide {{ a }}. That part can be {{ cores | list(last="or") }}. The rest of $n$ is one of
  {{ smooth | list }}. Keeping $n \le {{ n }}$ leaves ${{ each | join(sep=" + ") }} = {{ answer }}$
  values.
  {% else %}
  We need $\frac{100n}{{ a }}$ to be an integer, but not $\frac{10n}{{ a }}$. The first holds when
  $n$ is a multiple of {{ two }}, and the second when $n$ is a multiple of {{ one }}. Every multiple
  of {{ one }} is a multiple of {{ two }}, so the count is
  ${{ calc(expr="n // two") }} - {{ calc(expr="n // one") }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: len(smooth) if kind == 'denominator' else n // two
    feedback: >-
      {% if kind == 'denominator' %}Other prime factors of $n$ can cancel with the
      numerator.{% else %}Some of those decimals end before the hundredths place.{% endif %}
  - answer: sum(each) - each[0] if kind == 'denominator' else n // one
    feedback: >-
      {% if kind == 'denominator' %}That misses the values with no prime factors but 2 and
      5.{% else %}Those decimals end before the hundredths place.{% endif %}
  - answer: len(smooth) * len(cores) if kind == 'denominator' else n // two - n // a
    feedback: >-
      {% if kind == 'denominator' %}Some of those products are greater than {{ n }}.{% else %}Leave
      out the decimals that end in the tenths place too.{% endif %}
  - answer: sum(each) - 1 if kind == 'denominator' else n - n // two
    feedback: >-
      {% if kind == 'denominator' %}The value $n = 1$ counts too.{% else %}Those decimals go on
      beyond the hundredths place.{% endif %}
