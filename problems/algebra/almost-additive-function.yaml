format: 1
id: almost-additive-function
title: Almost additive
topics: [algebra, functional-equations, short]
level: 3.2
minutes: 6

params:
  deg: [2, 3]
  lead: [1, 2]
  c: "[-3, 4] if deg == 2 else [0]"
  a: 3..5
  slope: [-4, -1, 3, 5]
  b: [-5, -2, 7, 8, 10]

let:
  k: deg * lead
  known: lead * a^deg - c
  v: known + slope * a
  rest: slope * a
  base: lead * b^deg - c
  linear: slope * b
  total: base + linear
  extra(x): k * x + c if deg == 2 else k * x * (x + 1)
  # Steps of 1 from f(1) = one.
  walk(x, one): >-
    x * one + (sum(extra(j) for j in 1..x - 1) if x > 0 else -sum(extra(j) for j in x..0))

require:
  # Otherwise one substitution gives the answer.
  - b != 2 * a
  - base != 0
cases:
  quadratic: deg == 2
  cubic: deg == 3

ask: |
  A function $f$ satisfies
  $$f(x + y) = f(x) + f(y) + {{ k }}xy{% if deg == 2 %} + {{ c }}{% else %}(x + y){% endif %}$$
  for all real numbers $x$ and $y$. If $f({{ a }}) = {{ v }}$, what is $f({{ b }})$?
answer: total
check: walk(b, (v - walk(a, 0)) / a)
space: 4cm
hint: Which simple polynomial satisfies the same equation? Subtract it from $f$.
insight: Subtracting one solution leaves an additive function, which is linear on the integers.

solution: |
  Expanding $(x + y)^{{ deg }}$ shows that $p(x) = {{ tidy(expr="lead*x^deg - c") }}$ satisfies the same
  equation. So $g = f - p$ satisfies $g(x + y) = g(x) + g(y)$, and therefore $g(n) = n \, g(1)$ for
  every integer $n$. Now $g({{ a }}) = {{ v }} - {{ known }} = {{ rest }}$, so $g(1) = {{ slope }}$. Hence
  $$f({{ b }}) = p({{ b }}) + g({{ b }}) = {{ tidy(expr="base + linear") }} = {{ answer }}.$$

mistakes:
  - answer: base
    feedback: That polynomial satisfies the equation, but it has the wrong value at {{ a }}.
  - answer: base - slope * b
    feedback: Check the sign of the linear part of $f$.
  - answer: base + rest * b
    feedback: Divide by {{ a }} to find the slope of the linear part.
  - answer: k * b^deg - c + b * (v - k * a^deg + c) // a
    feedback: The cross terms of $(x + y)^{{ deg }}$ already have the coefficient {{ deg }}.
