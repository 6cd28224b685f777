format: 1
id: three-color-beads
title: A jar of beads
topics: [arithmetic, ratios, short]
level: 1.6
minutes: 4

params:
  a: 1..5
  b: 2..6
  c: 2..6
  d: 1..7
  each: [2, 4, 5, 7, 9]

let:
  shared: lcm(b, c)
  red: a * shared / b
  green: d * shared / c
  shares: red + shared + green
  total: shares * each

require:
  - gcd(a, b) == 1 and gcd(c, d) == 1
  - b != c and shared > max(b, c) and shared <= 15
  - total <= 200 and red != green

ask: |
  A jar holds {{ total }} beads, and each is red, blue or green. The ratio of red beads to blue
  beads is ${{ a }} : {{ b }}$. The ratio of blue beads to green beads is ${{ c }} : {{ d }}$. How
  many beads are blue?
answer: total / shares * shared
check: min(n for n in 1..total if n * a / b + n + n * d / c == total)
plausible: is_integer(given) and 0 < given < total
unit: beads
space: 3cm

hint: Rewrite the two ratios so that blue has the same number in both.
insight: Two ratios join into one when their shared quantity has the same number of parts in both.

solution: |
  Blue is in both ratios, so give it the same number of parts in each. The least common multiple of
  {{ b }} and {{ c }} is {{ shared }}. Red to blue is ${{ red }} : {{ shared }}$, and blue to green
  is ${{ shared }} : {{ green }}$. The jar then has
  ${{ red }} + {{ shared }} + {{ green }} = {{ shares }}$ equal parts, each of
  ${{ total }} \div {{ shares }} = {{ each }}$ beads. So
  ${{ shared }} \times {{ each }} = {{ answer }}$ beads are blue.

mistakes:
  - answer: shared
    feedback: That is the number of parts that are blue. Each part is {{ each }} beads.
  - answer: round(total * b / (a + b))
    feedback: That shares all the beads between red and blue. Some of them are green.
  - answer: round(total * (b + c) / (a + b + c + d))
    feedback: |
      The parts in the two ratios have different sizes, so they cannot be added. First give blue
      the same number in both.
