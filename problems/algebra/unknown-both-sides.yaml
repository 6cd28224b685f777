format: 1
id: unknown-both-sides
title: A linear equation
topics: [algebra, linear-equations, short]
level: 1.0
minutes: 2

params:
  a: 4..9
  gap: 2..4
  b: range(gap, 9, gap)
  root: 2..12

let:
  c: a - gap
  ab: a * b
  rest: gap * root
  d: ab + rest

require:
  - c >= 2
  - d <= 80

instruction: Solve for $x$.
ask: ${{ a }}(x + {{ b }}) = {{ c }}x + {{ d }}$
answer: root
check: "[x for x in -50..50 if a * (x + b) == c * x + d][0]"
space: 3cm
hint: Multiply out the left side, and then gather the terms with $x$ on one side.
insight: Doing the same thing to both sides of an equation keeps it true.
solution: |
  The {{ a }} multiplies both terms in the parentheses, so
  ${{ a }}x + {{ ab }} = {{ c }}x + {{ d }}$. Subtract ${{ c }}x$ from both sides to get
  ${{ gap }}x + {{ ab }} = {{ d }}$. Subtract {{ ab }} from both sides to get
  ${{ gap }}x = {{ rest }}$. Dividing by {{ gap }} gives $x = {{ answer }}$.
mistakes:
  - answer: (d - b) / gap
    feedback: The {{ a }} multiplies the {{ b }} as well as the $x$.
  - answer: (d + ab) / gap
    feedback: To remove {{ ab }} from the left side, subtract it from both sides. Do not add it.
  - answer: rest
    feedback: That is the value of ${{ gap }}x$. One division is left to do.
