format: 1
id: floor-sum-values
title: A sum of three floors
source: After AIME 1985, Problem 10
topics: [algebra, floor-function, three-digit, short]
level: 4.2
minutes: 12

params:
  a: 2..6
  b: a + 1..10
  c: b + 1..12
  limit: range(400, 1000, 100)

let:
  rates: "[a, b, c]"
  period: a + b + c
  f(x): floor(a * x) + floor(b * x) + floor(c * x)
  jumps: sorted(unique([j / d for d in rates for j in 1..d]))
  values: "[f(x) for x in jumps]"
  each: len(jumps)
  blocks: limit // period
  rest: limit % period
  covered: blocks * period
  extra: len([v for v in values if v <= rest])
  # At x = j/d, in whole numbers only.
  reached: >-
    unique([a * j // d + b * j // d + c * j // d for d in rates for j in 1..d * (blocks + 1)])

require:
  - 12 <= each <= 16 and period - each >= 4
  - c % a != 0 or c % b != 0
  - rest >= 3

ask: |
  For how many integers $n$ with $1 \le n \le {{ limit }}$ does the equation
  $$\lfloor {{ a }}x \rfloor + \lfloor {{ b }}x \rfloor + \lfloor {{ c }}x \rfloor = n$$
  have a real solution $x$? Here $\lfloor t \rfloor$ is the greatest integer that is at most $t$.
answer: blocks * each + extra
check: len([v for v in reached if v <= limit])
plausible: is_integer(given) and 0 < given <= limit
type: integer
space: 5cm
hint: Where does the left side jump? What happens to it when $x$ grows by 1?
insight: The sum takes one new value at each jump, and it skips values where floors jump together.
solution: |
  Call the left side $f(x)$. It never decreases, and $f(0) = 0$. It changes only where
  ${{ a }}x$, ${{ b }}x$ or ${{ c }}x$ is an integer, and at each such point it jumps to a new
  value. In $0 < x \le 1$ these points are the fractions that can be written with denominator
  {{ a }}, {{ b }} or {{ c }}. There are {{ each }} different ones:
  $${{ jumps | join(sep=", ") }}.$$
  At these points $f$ takes the values {{ values | list }}, and it takes no other value from 1 to
  {{ period }}.

  Adding 1 to $x$ adds ${{ a }} + {{ b }} + {{ c }} = {{ period }}$ to $f(x)$. So $n$ is a value of
  $f$ exactly when $n + {{ period }}$ is, and the pattern repeats in blocks of {{ period }}. Now
  ${{ limit }} = {{ blocks }} \cdot {{ period }} + {{ rest }}$. Each full block holds {{ each }}
  values. The last {{ rest }} integers behave like 1 to {{ rest }}, so they hold {{ extra }} more.
  The count is ${{ blocks }} \cdot {{ each }} + {{ extra }} = {{ answer }}$.
mistakes:
  - answer: blocks * each
    feedback: That counts the full blocks, up to {{ covered }}. Some later integers work too.
  - answer: blocks * (each - 1) + extra
    feedback: The jump at each integer $x$ gives a value too. Count it once in every block.
  - answer: blocks * (period - 2) + rest
    feedback: Two floors can jump together between integers as well, and then a value is skipped.
  - answer: limit - blocks * each - extra
    feedback: That counts the integers for which there is no solution.
