format: 1
id: ratio-hidden-in-fraction
title: A ratio in disguise
topics: [algebra, ratios, linear-equations, short]
level: 2.0
minutes: 4

params:
  kind: [linear, squares]
  a: 1..5
  b: 1..4
  k: 2..5
  c: 2..4 if kind == 'linear' else [1]
let:
  t: (a + k * b) / (k - 1)
  p: numerator(t)
  q: denominator(t)
  value(x, y): (c * x - y) / (x + c * y) if kind == 'linear' else x * y / (x^2 + y^2)
require:
  - t != 1 and p <= 13 and not is_integer(value(p, q))
cases:
  linear: kind == 'linear'
  squares: kind == 'squares'

ask: |
  Positive numbers $x$ and $y$ satisfy $\dfrac{x + {{ a }}y}{x - {{ b }}y} = {{ k }}$. What is the
  value of
  ${% if kind == 'linear' %}\dfrac{ {{ c }}x - y }{x + {{ c }}y}{% else %}\dfrac{xy}{x^2 + y^2}{% endif %}$?
direction: Express your answer as a common fraction.
answer: value(p, q)
check: value(solve([x + 7 * a == k * (x - 7 * b)], [x])[0], 7)
plausible: given > 0
space: 3cm
hint: The equation does not give $x$ or $y$, but it does give their ratio.
insight: The expression depends only on the ratio of $x$ to $y$.
solution: |
  Clearing the fraction gives $x + {{ a }}y = {{ k }}x - {{ calc(expr="k * b") }}y$, so
  $x : y = {{ p }} : {{ q }}$. Scaling $x$ and $y$ together does not change the expression, so take
  $x = {{ p }}$ and $y = {{ q }}$. Its value is ${{ answer }}$.
mistakes:
  - answer: value(q, p) if kind == 'linear' else p * q / (p + q)^2
    feedback: >-
      {% if kind == 'linear' %}The ratio of $x$ to $y$ is upside down.{% else %}The sum of the
      squares is not the square of the sum.{% endif %}
  - answer: value(a + b, k - 1)
    feedback: Multiply both terms of the denominator by {{ k }}.
  - answer: value(a + k * b, k + 1)
    feedback: Subtract $x$ from both sides when collecting terms.
  - answer: t
    feedback: That is the value of $x \div y$.
