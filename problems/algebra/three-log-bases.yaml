format: 1
id: three-log-bases
title: Three bases
source: After AIME 1983, Problem 1
topics: [algebra, logarithms, three-digit, precalculus, short]
level: 3.4
minutes: 6

params:
  a: "[n for n in 5..60 if 720 % n == 0]"
  b: "[n for n in 8..60 if 720 % n == 0 and n != a]"
  c: "[n for n in 2..12 if 720 % n == 0 and 1 / n > 1 / a + 2 / b]"

let:
  rest: 1 / c - 1 / a - 2 / b
  lone: 1 / c - 1 / a - 1 / b
  # Take w = 2^scale. Then x and y are the powers of 2 with these exponents.
  scale: a * b * c
  x_power: b * c
  y_power: a * c

require:
  - is_integer(1 / rest) and 1 / rest <= 360
  - is_integer(1 / lone) and 1 / rest not in [a, b]

ask: |
  The logarithm of a number $w$ is {{ a }} in base $x$, {{ b }} in base $y$, and {{ c }} in base
  $xy^2z$. Here $x$, $y$ and $z$ are real numbers greater than 1. What is the logarithm of $w$ in
  base $z$?
answer: 1 / rest
check: "[scale / e for e in 1..a * b if (x_power + 2 * y_power + e) * c == scale][0]"
plausible: given > 0 and (given % max(a, b) == 0) == (1 / rest % max(a, b) == 0)
type: integer
space: 4cm
hint: The three logarithms have different bases but the same argument. Can you reverse that?
insight: Taking reciprocals puts every logarithm in one base, where a product becomes a sum.
solution: |
  Since $w = x^{{a}}$ is greater than 1, it can be a base too. Swapping the base and the argument of
  a logarithm gives its reciprocal. So
  $\log_w x = \frac{1}{{a}}$, $\log_w y = \frac{1}{{b}}$ and $\log_w (xy^2z) = \frac{1}{{c}}$. Now
  the bases agree, and $\log_w (xy^2z) = \log_w x + 2\log_w y + \log_w z$. Therefore
  $$\log_w z = \frac{1}{{c}} - \frac{1}{{a}} - \frac{2}{{b}} = {{ rest }}.$$
  Taking the reciprocal once more gives $\log_z w = {{ answer }}$.
mistakes:
  - answer: abs(c - a - 2 * b)
    feedback: |
      A logarithm turns a product into a sum when the product is its argument. Here the product is
      the base, so change to base $w$ first.
  - answer: 1 / lone
    feedback: The base has the factor $y^2$, so $\log_w y$ counts twice.
  - answer: lcm(a, b, c)
    feedback: |
      That is a common denominator for the fractions. Finish the subtraction, reduce the result,
      and then take its reciprocal.
