format: 1
id: longest-consecutive-sum
title: The longest run with a given sum
topics: [number-theory, divisors, sequences, short]
level: 2.8
minutes: 5

params:
  kind: [integers, odd]
  n: 60..240
let:
  double: 2 * n if kind == 'integers' else n
  fits: >-
    [k for k in divisors(double) if k^2 <= double and (k + double / k) % 2 == (1 if kind ==
    'integers' else 0)]
  k: max([1] + fits)
  other: double / k
  step: 1 if kind == 'integers' else 2
  start: (other - k + 1) / 2 if kind == 'integers' else other - k + 1
  last: start + step * (k - 1)
  run(s): first(j for j in 1..n if j * s + step * j * (j - 1) / 2 >= n)
require:
  - k >= 5 and start > 2
cases:
  integers: kind == 'integers'
  odd: kind == 'odd'

ask: |
  The number {{ n }} is written as a sum of as many consecutive positive
  {% if kind == 'integers' %}integers{% else %}odd integers{% endif %} as possible. What is the
  greatest number in the sum?
answer: last
check: >-
  first(s + step * (run(s) - 1) for s in range(1, n, step) if sum(range(s, s + step * (run(s) - 1),
  step)) == n)
plausible: >-
  is_integer(given) and (given > 0 if kind == 'integers' else given > 0 and given % 2 == 1)
space: 3cm
hint: The sum is the number of terms times their mean.
insight: >-
  The number of terms is one factor in a factor pair, and parity decides which pairs can occur.
solution: |
  {% if kind == 'integers' %}
  If $k$ terms start at $a$, then $k(2a + k - 1) = {{ double }}$. The second factor is the larger,
  and one factor is odd and the other even.
  {% else %}
  If $k$ terms start at the odd number $a$, then $k(a + k - 1) = {{ n }}$. The second factor is at
  least $k$, and the factors are both odd or both even.
  {% endif %}
  The pair of this kind with the greatest $k$ is ${{ k }} \cdot {{ other }}$, which gives
  $a = {{ start }}$. The sum runs from {{ start }} to {{ answer }}.
mistakes:
  - answer: start
    feedback: That is the least number in the sum.
  - answer: k
    feedback: That is the number of terms.
  - answer: last + step
    feedback: The last of {{ k }} terms is only {{ calc(expr="k - 1") }} steps beyond the first.
  - answer: other if kind == 'integers' else 2 * other
    feedback: That is the first and last terms together.
