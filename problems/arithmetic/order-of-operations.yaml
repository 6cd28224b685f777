format: 1
id: order-of-operations
title: One line of arithmetic
topics: [arithmetic, order-of-operations, short]
level: 1.0
minutes: 2

params:
  d: 2..4
  c: 2..3
  k: 1..2
  e: 3..5
  f: [2, 4, 7]
  a: [60, 72, 84, 96]

let:
  b: c * d * k
  top: e + f
  square: e^2
  quotient: b / c
  taken: quotient * d
  after_minus: a - taken

require:
  - c != d

instruction: Evaluate.
ask: ${{ a }} - {{ b }} \div {{ c }} \times {{ d }} + ({{ top }} - {{ f }})^2$
answer: a - b / c * d + (top - f)^2
check: a - k * d^2 + sum(2 * i - 1 for i in 1..e)
space: 2cm

hint: Division and multiplication have the same rank. So do subtraction and addition.
insight: Operations of the same rank are done from left to right.

solution: |
  Parentheses come first, and then the exponent: $({{ top }} - {{ f }})^2 = {{ e }}^2 =
  {{ square }}$. Division and multiplication have the same rank, so go from left to right:
  ${{ b }} \div {{ c }} \times {{ d }} = {{ quotient }} \times {{ d }} = {{ taken }}$. Last,
  subtract and add, again from left to right:
  ${{ a }} - {{ taken }} + {{ square }} = {{ after_minus }} + {{ square }} = {{ answer }}$.

mistakes:
  - answer: a - b / (c * d) + square
    feedback: You multiplied before dividing. They have the same rank, so go from left to right.
  - answer: a - (taken + square)
    feedback: You added before subtracting. They have the same rank, so go from left to right.
  - answer: (a - b) / c * d + square
    feedback: You subtracted first. Division and multiplication come before subtraction.
  - answer: a - taken + 2 * e
    feedback: ${{ e }}^2$ means ${{ e }} \times {{ e }}$, not ${{ e }} \times 2$.
