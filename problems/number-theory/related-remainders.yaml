format: 1
id: related-remainders
title: Three related remainders
topics: [number-theory, remainders, gcd, short, three-digit]
level: 3.1
minutes: 5

params:
  rule: [[2, 3, 0], [3, 1, 5], [2, 5, 0], [3, 2, 1]]
  modulus: [17, 19, 23, 26, 29, 31, 34, 37, 38, 41]
  left: [3, 5, 7, 8]
  quotients: [[7, 10, 15], [9, 13, 17]]

let:
  u: rule[0]
  v: rule[1]
  s: rule[2]
  a: quotients[0] * modulus + left
  b: quotients[1] * modulus + u * left
  c: quotients[2] * modulus + v * left + s
  one: abs(u * a - b)
  two: abs(v * a + s - c)
  common: gcd(one, two)
  fits(d): a % d > 0 and b % d == u * (a % d) and c % d == v * (a % d) + s
  tried: slice(divisors(common), 1)
  working: "[d for d in tried if fits(d)]"

require:
  - one > 0 and two > 0 and working == [modulus]

ask: |
  When {{ a }}, {{ b }} and {{ c }} are divided by the positive integer $n$, the remainders are $r$,
  ${{ u }}r$ and ${{ tidy(expr="v*r + s") }}$, respectively, where $r > 0$. What is $n + r$?
answer: modulus + left
check: sum(d + a % d for d in 2..c if b % d == u * (a % d) and fits(d))
plausible: is_integer(given) and given > 4
space: 4cm
hint: Combine the numbers in such a way that $r$ cancels.
insight: A combination of the numbers in which the remainders cancel is a multiple of the divisor.

solution: |
  Modulo $n$ we have $r \equiv {{ a }}$. So ${{ b }} \equiv {{ u * a }}$ and
  ${{ c }} \equiv {{ v * a + s }}$, which means that $n$ divides both {{ one }} and {{ two }}. Their greatest
  common divisor is {{ common }}, and $n > 1$.
  {% if tried | length > 1 %}
  Of the candidates {{ tried | list }}, only {{ modulus }} leaves remainders of the right form.
  {% else %}
  So $n = {{ modulus }}$.
  {% endif %}
  The remainders are {{ left }}, {{ u * left }} and {{ v * left + s }}, and
  $n + r = {{ modulus }} + {{ left }} = {{ answer }}$.

mistakes:
  - answer: modulus
    feedback: That is $n$ alone.
  - answer: modulus + u * left
    feedback: The number $r$ is the remainder of {{ a }}, not of {{ b }}.
  - answer: modulus - left
    feedback: That is $n - r$.
  - answer: common + a % common
    feedback: The divisor need not be the greatest common divisor. Test all three remainders.
