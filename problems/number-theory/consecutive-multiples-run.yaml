format: 1
id: consecutive-multiples-run
title: Three in a row
topics: [number-theory, remainders, chinese-remainder-theorem, three-digit, short]
level: 3.0
minutes: 6

params:
  a: [5, 7, 8, 9, 11, 13]
  b: [5, 7, 8, 9, 11, 13]
  c: [5, 7, 8, 9, 11, 13]

let:
  t: (-modinv(a, b)) % b
  start: a * t
  step: a * b
  slope: step % c
  target: (-2 - start) % c
  s: target * modinv(slope, c) % c
  least: start + step * s

require:
  - len(set([a, b, c])) == 3
  - s >= 2 and 100 <= least <= 990

ask: |
  Of three consecutive positive integers, the smallest is a multiple of {{ a }}, the middle one is a
  multiple of {{ b }}, and the largest is a multiple of {{ c }}. What is the least possible value of
  the smallest of the three?
answer: least
check: min(n for n in 1..1300 if n % a == 0 and (n + 1) % b == 0 and (n + 2) % c == 0)
plausible: given > 0 and given % a == 0
type: integer
space: 4cm
hint: Meet the first two conditions. How often do the numbers that meet both recur?
insight: Meet the conditions one at a time, moving in steps that keep the earlier ones true.

solution: |
  Call the integers $n$, $n + 1$ and $n + 2$. Going through the multiples of {{ a }}, the first one
  that is followed by a multiple of {{ b }} is {{ start }}. A change in $n$ keeps both conditions
  true exactly when it is a multiple of both {{ a }} and {{ b }}, so $n = {{ start }} + {{ step }}k$
  for some integer $k \ge 0$.

  The last condition is that ${{ start + 2 }} + {{ step }}k$ is a multiple of {{ c }}. Reducing
  modulo {{ c }} turns it into ${{ tidy(expr="slope*k") }} \equiv {{ target }} \pmod{ {{ c }} }$,
  whose least solution is $k = {{ s }}$. So the least $n$ is
  ${{ start }} + {{ step }} \cdot {{ s }} = {{ answer }}$.

mistakes:
  - answer: start
    feedback: That meets the first two conditions, but {{ start + 2 }} is no multiple of {{ c }}.
  - answer: least + 2
    feedback: That is the largest of the three integers. The question asks for the smallest.
  - answer: a * b * c - least
    feedback: Check the signs. The smallest is 1 less than a multiple of {{ b }}, not 1 more.
  - answer: step * s
    feedback: That is how far you moved from {{ start }}. Add the starting value back.
