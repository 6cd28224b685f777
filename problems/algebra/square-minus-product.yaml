format: 1
id: square-minus-product
title: A square minus a product
topics: [algebra, expanding, polynomials, written, short]
level: 2.0
minutes: 4

params:
  a: 2..4
  b: [-5..-1, 1..5]
  c: 1..5
  d: -6..-1

let:
  aa: a^2
  cross: 2 * a * b
  bb: b^2
  both: c + d
  cd: c * d
  lead: aa - 1
  middle: cross - both
  constant: bb - cd

require:
  - both != 0 and middle != 0
  - gcd(a, b) == 1

instruction: Expand and collect like terms.
ask: ${{ tidy(expr="(a*x + b)^2 - (x + c)*(x + d)") }}$
variables:
  x: -5..5
answer: lead*x^2 + middle*x + constant
check: (a*x + b)^2 - (x + c)*(x + d)
form: expanded
space: 3cm
hint: Expand the two pieces separately, and keep the second in parentheses until you subtract.
insight: A squared binomial has a middle term, and a minus sign acts on every term that it precedes.
solution: |
  The square is a binomial times itself, so it has two equal cross terms:
  ${{ tidy(expr="(a*x + b)^2") }} = {{ tidy(expr="aa*x^2 + cross*x + bb") }}$. The product is
  ${{ tidy(expr="(x + c)*(x + d)") }} = {{ tidy(expr="x^2 + both*x + cd") }}$. All three of its
  terms are subtracted:
  $$({{ aa }} - 1)x^2 + ({{ cross }} - {{ both }})x + ({{ bb }} - {{ cd }}) = {{ answer }}.$$
mistakes:
  - answer: lead*x^2 - both*x + constant
    feedback: The square of a binomial has a middle term. Here it is ${{ cross }}x$.
  - answer: lead*x^2 + (cross + both)*x + (bb + cd)
    feedback: The minus sign applies to all three terms of the product, and not just to $x^2$.
  - answer: (a - 1)*x^2 + middle*x + constant
    feedback: Squaring ${{ a }}x$ squares the {{ a }} too.
  - answer: lead*x^2 + (a*b - both)*x + constant
    feedback: The square has two cross terms, so its middle term is twice as large.
