format: 1
id: squared-geometric-series
title: A series and its squares
topics: [algebra, series, geometric-series, short]
level: 3.1
minutes: 6

params:
  ratio: [1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5, -1/2, -1/3, -2/3, -1/4, -1/5, -3/5, 1/7, -1/7]
  first: 2..48

let:
  total: first / (1 - ratio)
  squares: first^2 / (1 - ratio^2)
  quotient: squares / total
  both: total + quotient
  ratios: unique([p / q for q in 2..8 for p in 1 - q..q - 1])

require:
  - is_integer(total) and is_integer(squares) and squares <= 1500
  - is_integer(quotient)

ask: |
  The terms of an infinite geometric sequence of real numbers add up to {{ total }}, and their
  squares add up to {{ squares }}. What is the first term of the sequence?
answer: 2 * total * quotient / both
check: "[total * (1 - r) for r in ratios if (total * (1 - r))^2 == squares * (1 - r^2)][0]"
plausible: given > 0
space: 4cm
hint: The squares form a geometric series too. What are its first term and its ratio?
insight: Dividing one sum by the other cancels a factor of $1 - r$ and leaves two linear equations.
solution: |
  Let the first term be $a$ and the ratio $r$. The squares form a geometric series with first term
  $a^2$ and ratio $r^2$, so
  $$\frac{a}{1 - r} = {{ total }}, \qquad \frac{a^2}{(1 - r)(1 + r)} = {{ squares }}.$$
  Dividing the second equation by the first gives $\frac{a}{1 + r} = {{ quotient }}$. So
  $a = {{ total }}(1 - r) = {{ quotient }}(1 + r)$, which gives $r = {{ ratio }}$. This lies between
  $-1$ and 1, so both series converge, and $a = {{ total }}(1 - r) = {{ answer }}$.
mistakes:
  - answer: quotient
    feedback: Squaring the terms squares the ratio too, so the second denominator is $1 - r^2$.
  - answer: 2 * total - first
    feedback: Check the sign of the ratio. The first term is the sum times $1 - r$, and not $1 + r$.
  - answer: first^2
    feedback: That is the first term of the series of squares.
