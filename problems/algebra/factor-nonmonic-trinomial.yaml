format: 1
id: factor-nonmonic-trinomial
title: A quadratic trinomial
topics: [algebra, factoring, quadratics, written, short]
level: 2.0
minutes: 4

params:
  p: 2..5
  r: 1..3
  q: [-7..-2, 2..7]
  s: [-7..-1, 1..7]

let:
  a: p * r
  b: p * s + q * r
  c: q * s
  ac: a * c
  u: p * s
  v: q * r

require:
  - p > r
  - gcd(p, q) == 1 and gcd(r, s) == 1
  - b != 0 and abs(q) != abs(s)
  - 12 <= abs(ac) <= 90

instruction: Factor completely over the integers.
ask: ${{ tidy(expr="a*x^2 + b*x + c") }}$
variables:
  x: -5..5
answer: (p*x + q) * (r*x + s)
check: a*x^2 + b*x + c
form: factored
space: 3cm
hint: Split the middle term into two terms, so that you can factor by grouping.
insight: To factor $ax^2 + bx + c$, split $b$ into two numbers whose product is $ac$.
solution: |
  To factor by grouping, we need two numbers with sum ${{ b }}$ and product
  ${{ a }} \cdot {{ c }} = {{ ac }}$. They are ${{ u }}$ and ${{ v }}$. Split the middle term with
  them, and take a common factor out of each pair of terms:
  $${{ tidy(expr="a*x^2 + u*x + v*x + c") }} = {{ tidy(expr="p*x*(r*x + s) + q*(r*x + s)") }}.$$
  Both groups have the factor ${{ tidy(expr="r*x + s") }}$, so the trinomial is ${{ answer }}$.
mistakes:
  - answer: (p*x - q) * (r*x - s)
    feedback: Multiply it out. The first and last terms are right, but the middle sign is wrong.
  - answer: (p*x + s) * (r*x + q)
    feedback: The constants are in the wrong factors, which changes the middle term.
  - answer: (p*x - s) * (r*x - q)
    feedback: The first and last terms are right. Multiply out to test the middle term too.
  - answer: (x + u) * (x + v)
    feedback: |
      Those two numbers split the middle term. They go straight into the factors only when the
      coefficient of $x^2$ is 1.
