format: 1
id: survivors-of-crossing-out
title: What is left after crossing out
topics: [number-theory, divisibility, patterns, short]
level: 2.3
minutes: 4

params:
  kind: [neither, single]
  pair: [[2, 3], [2, 5], [3, 4], [3, 5], [4, 6], [2, 7], [4, 5]]
  n: [50, 60, 70, 75, 80, 90, 100, 120, 150, 200]
let:
  a: pair[0]
  b: pair[1]
  period: lcm(a, b)
  keep(x): x % a != 0 and x % b != 0 if kind == 'neither' else (x % a == 0) != (x % b == 0)
  block: "[x for x in 1..period if keep(x)]"
  each: len(block)
  full: (n - 1) // each
  rest: n - full * each
  spot: block[rest - 1]
  nth(j): (j - 1) // each * period + block[(j - 1) % each]
cases:
  neither: kind == 'neither'
  single: kind == 'single'

ask: |
  The positive integers that are multiples of {% if kind == 'neither' %}neither {{ a }} nor
  {{ b }}{% else %}{{ a }} or of {{ b }}, but not of both,{% endif %} are listed in increasing
  order. What is the {{ n | ordinal }} number in the list?
answer: full * period + spot
check: >-
  [x for x in 1..4 * n if count([gcd(x, a) == a, gcd(x, b) == b], true) == (0 if kind == 'neither'
  else 1)][n - 1]
plausible: is_integer(given) and given > n and keep(given)
space: 3cm
hint: After how many integers does the pattern repeat?
insight: The pattern repeats with the least common multiple of the two numbers.
solution: |
  The pattern repeats every {{ period }} integers. The first block holds {{ each }} members of the
  list: {{ block | list }}. Since ${{ n }} = {{ full }} \cdot {{ each }} + {{ rest }}$, we need the
  {{ rest | ordinal }} member after {{ full }} whole blocks. It is
  ${{ full }} \cdot {{ period }} + {{ spot }} = {{ answer }}$.
mistakes:
  - answer: nth(n + 1)
    feedback: That is the next number in the list.
  - answer: nth(n - 1)
    feedback: That is the number before it in the list.
  - answer: nth(n + each)
    feedback: That counts one whole block too many.
  - answer: nth(n - each)
    feedback: That counts one whole block too few.
