format: 1
id: unknown-base-product
title: A product in another base
topics: [number-theory, bases, short]
level: 2.7
minutes: 6

params:
  base: [7, 8, 9, 11, 12, 13]
  p: 1..2
  q: 2..8
  r: 1..4
  s: 2..8

let:
  left: p * base + q
  right: r * base + s
  shown: digits(left * right, base)
  x: shown[0]
  y: shown[1]
  z: shown[2]
  top: max([p, q, r, s] + shown)
  first: 10 * p + q
  second: 10 * r + s
  result: 100 * x + 10 * y + z
  linear: y - p * s - q * r
  constant: z - q * s
  other: constant / base

require:
  - first < second and len(shown) == 3
  - top <= 9 and top + 1 < base
  - x == p * r + 1 and constant < 0

ask: |
  In base $b$, it is true that ${{ first }}_b \times {{ second }}_b = {{ result }}_b$. What is the
  value of ${{ result }}_b$, written in base ten?
answer: left * right
check: >-
  sum(from_digits(shown, b) for b in top + 1..60
  if from_digits([p, q], b) * from_digits([r, s], b) == from_digits(shown, b))
plausible: is_integer(given) and given > 0
space: 4cm
hint: The places in base $b$ are worth 1, $b$ and $b^2$. Turn the product into an equation for $b$.
insight: A numeral in base $b$ is a polynomial in $b$, so the product is a quadratic equation.

solution: |
  The places in base $b$ are worth 1, $b$ and $b^2$, so the product says that
  $${{ tidy(expr="(p*b + q) * (r*b + s)") }} = {{ tidy(expr="x*b^2 + y*b + z") }}.$$
  Expand and collect the terms on one side to get
  ${{ tidy(expr="b^2 + linear*b + constant") }} = 0$,
  or ${{ tidy(expr="(b - base) * (b - other)") }} = 0$. A base is positive, so $b = {{ base }}$.
  In base ten, ${{ first }}_b$ is {{ left }} and ${{ second }}_b$ is {{ right }}, so their product
  is {{ answer }}.

mistakes:
  - answer: base
    feedback: That is the base. Now use it to convert ${{ result }}_b$ to base ten.
  - answer: first * second
    feedback: That reads the two factors as base-ten numbers. Find $b$ first.
  - answer: from_digits(shown, top + 1)
    feedback: The base must exceed every digit, but it need not be just one more than the largest.
  - answer: from_digits(reversed(shown), base)
    feedback: The digit on the right counts ones, and the digit on the left counts $b^2$.
