format: 1
id: mixed-product-equation
title: One equation, two unknowns
topics: [number-theory, diophantine-equations, factoring, short]
level: 3.1
minutes: 6

params:
  a: 3..8
  b: 2..7
  m: [36, 48, 60, 72, 84, 90, 96]

let:
  ab: a * b
  c: m + ab
  large: "[d for d in divisors(m) if d > a]"
  rows: "[[d, m / d, b + m / d, d - a] for d in large]"
  xs: "[b + m / d for d in large]"

require:
  - a != b
  - 4 <= len(large) <= 8

ask: |
  Positive integers $x$ and $y$ satisfy $xy + {{ a }}x - {{ b }}y = {{ c }}$. What is the sum of all
  the possible values of $x$?
answer: sum(xs)
check: sum((c + b * y) / (y + a) for y in 1..2 * c if (c + b * y) % (y + a) == 0)
plausible: is_integer(given) and given > 0
space: 4cm
hint: Subtract a constant from both sides so that the left side factors.
insight: Once the left side is a product, each solution comes from a factor pair of the right side.

solution: |
  Subtract ${{ a }} \cdot {{ b }} = {{ ab }}$ from both sides, so that the left side factors:
  $$(x - {{ b }})(y + {{ a }}) = {{ m }}.$$
  Since $y$ is positive, $y + {{ a }}$ is a divisor of {{ m }} that is greater than {{ a }}. Each
  such divisor gives one solution in positive integers:
  {{ rows | table(head=["Second factor", "First factor", "$x$", "$y$"], across=true) }}
  The sum of the values of $x$ is ${{ xs | join(sep=" + ") }} = {{ answer }}$.

mistakes:
  - answer: sum(b + d for d in divisors(m))
    feedback: Some factor pairs make $y$ zero or negative. Leave those out.
  - answer: sum(m / d for d in large)
    feedback: That adds the values of $x - {{ b }}$. Add {{ b }} to each of them to get $x$.
  - answer: sum(d - a for d in large)
    feedback: That is the sum of the values of $y$. The question asks about $x$.
  - answer: sum(xs) - b - 1
    feedback: Do not forget the factor pair in which $x - {{ b }} = 1$.
