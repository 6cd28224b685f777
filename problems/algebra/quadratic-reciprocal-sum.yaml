format: 1
id: quadratic-reciprocal-sum
title: A long sum of fractions
topics: [algebra, series, telescoping, three-digit, coded, short]
level: 3.2
minutes: 7

params:
  d: 2..5
  first: 1..7
  n: 12..50

let:
  e: first - d
  a: d^2
  b: d * (first + e)
  c: first * e
  last: first + n * d
  total: (1 / first - 1 / last) / d
  top: numerator(total)
  bottom: denominator(total)
  code(f): numerator(f) + denominator(f)
  in_range(k): k if k <= 999 else top + bottom

require:
  - gcd(first, d) == 1
  - top + bottom <= 999

ask: |
  The sum
  $$\sum_{k=1}^{{n}} \frac{1}{ {{ tidy(expr="a*k^2 + b*k + c") }} }$$
  equals $\frac{m}{n}$, where $m$ and $n$ are relatively prime positive integers. Find $m + n$.
answer: top + bottom
check: code(sum(1 / (a * k^2 + b * k + c) for k in 1..n))
type: integer
space: 4cm
hint: Factor the denominator, and write each term as a difference of two fractions.
insight: Each term is a difference of neighboring fractions, so all but two of those cancel.
solution: |
  The denominator is ${{ tidy(expr="(d*k + e)*(d*k + first)") }}$. Its factors differ by {{ d }}, so
  each term equals
  $$\frac{1}{{d}}\left(\frac{1}{ {{ tidy(expr="d*k + e") }} }
  - \frac{1}{ {{ tidy(expr="d*k + first") }} }\right).$$
  The fraction subtracted for one value of $k$ is the fraction added for the next. Only the very
  first and the very last are left, so the sum is
  $$\frac{1}{{d}}\left(\frac{1}{{first}} - \frac{1}{{last}}\right) = {{ total }}.$$
  Thus $m + n = {{ top }} + {{ bottom }} = {{ answer }}$.
mistakes:
  - answer: in_range(code(total * d))
    feedback: |
      The difference of the two fractions is {{ d }} times the term, so the result must be divided
      by {{ d }}.
  - answer: in_range(code((1 / first - 1 / (last - d)) / d))
    feedback: That stops one term early. The last fraction subtracted is $\frac{1}{{last}}$.
  - answer: code(1 / (first * d))
    feedback: That uses the sum of infinitely many terms. Here the last fraction does not cancel.
