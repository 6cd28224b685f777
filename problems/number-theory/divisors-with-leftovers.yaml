format: 1
id: divisors-with-leftovers
title: Groups with some left over
topics: [number-theory, remainders, divisors, short]
level: 2.5
minutes: 5

params:
  kind: [one, two]
  base: [24, 30, 36, 40, 42, 48, 54, 56, 60, 66, 70, 72, 80, 84, 90, 96, 100, 108, 120]
  r: 3..9
let:
  x: base + r if kind == 'one' else 2 * base + r
  s: r if kind == 'one' else r - 2
  y: 3 * base + s
  good: "[d for d in divisors(base) if d > r]"
require:
  - len(good) >= 3
cases:
  one: kind == 'one'
  two: kind == 'two'

ask: |
  When {{ x }} is divided by a positive integer $n$, the remainder is {{ r }}.
  {% if kind == 'two' %}
  When {{ y }} is divided by $n$, the remainder is {{ s }}.
  {% endif %}
  What is the sum of all possible values of $n$?
answer: sum(good)
check: sum(n for n in 1..x if x % n == r and (kind == 'one' or y % n == s))
plausible: is_integer(given) and given > 0
space: 3cm
hint: Take away the remainder. How large must a divisor be to leave it?
insight: A divisor divides the number less its remainder, and is greater than that remainder.
solution: |
  {% if kind == 'one' %}
  The number $n$ divides ${{ x }} - {{ r }} = {{ base }}$.
  {% else %}
  The number $n$ divides both ${{ x }} - {{ r }} = {{ calc(expr="2 * base") }}$ and
  ${{ y }} - {{ s }} = {{ calc(expr="3 * base") }}$, so it divides their greatest common divisor,
  {{ base }}.
  {% endif %}
  It must also be greater than {{ r }} to leave that remainder. The values are {{ good | list }},
  and their sum is {{ answer }}.
mistakes:
  - answer: sum(divisors(base))
    feedback: A divisor must be greater than the remainder that it leaves.
  - answer: sum(good) - base
    feedback: The value $n = {{ base }}$ works too.
  - answer: base
    feedback: That is only the greatest value.
  - answer: sum(d for d in divisors(base) if d >= r)
    feedback: Dividing by {{ r }} cannot leave a remainder of {{ r }}.
