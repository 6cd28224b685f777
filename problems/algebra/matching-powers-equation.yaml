format: 1
id: matching-powers-equation
title: An exponential equation
topics: [algebra, exponents, short]
level: 2.0
minutes: 4

params:
  base: [2, 3, 5]
  m: 2..5
  n: 2..5
  a: 1..6
  b: 1..6

let:
  left: base^m
  right: base^n
  ma: m * a
  nb: n * b
  gap: n - m
  total: ma + nb

require:
  - m < n and n % m != 0 and right <= 243
  - total % gap == 0 and total / gap <= 30

instruction: Solve for $x$.
ask: ${{ left }}^{x + {{ a }}} = {{ right }}^{x - {{ b }}}$
answer: total / gap
check: "[x for x in -10..40 if left^(x + a) == right^(x - b)][0]"
space: 3cm
hint: Both bases are powers of one smaller number.
insight: Two powers of the same base, greater than 1, are equal only when their exponents are equal.
solution: |
  Since ${{ left }} = {{ base }}^{{m}}$ and ${{ right }} = {{ base }}^{{n}}$, and a power of a power
  multiplies the exponents, the equation says
  $${{ base }}^{ {{ m }}(x + {{ a }})} = {{ base }}^{ {{ n }}(x - {{ b }})}.$$
  Different exponents give different powers of {{ base }}, so
  ${{ m }}x + {{ ma }} = {{ n }}x - {{ nb }}$. Solving this gives $x = {{ answer }}$.
mistakes:
  - answer: (a + b) / gap if (a + b) % gap == 0 else total / gap
    feedback: When you change the base, multiply the whole exponent, and not just the $x$.
  - answer: (ma - nb) / gap
    feedback: Check the signs. To remove $-{{ nb }}$ from one side, add {{ nb }} to both sides.
  - answer: -total / gap
    feedback: Check the sign. If you gather $x$ on the left, its coefficient is negative.
