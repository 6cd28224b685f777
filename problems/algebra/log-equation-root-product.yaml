format: 1
id: log-equation-root-product
title: The product of the solutions
topics: [algebra, logarithms, precalculus, three-digit, short]
level: 3.1
minutes: 4

params:
  kind: 1..3
  b: [2, 3]
  p: 2..6
  q: 2..5
  c: 3..9

let:
  bp: b^p
  bq: b^q
  bc: b^c
  total: "[c * q, c * q + p, p + q + c - 1][kind - 1]"
  last: "[p * q, -q, c * p - p - q][kind - 1]"
  roots: >-
    solve(t / q + p / t == c, t) if kind == 1
    else solve((t - p) * t / q == 1 + c * t, t) if kind == 2
    else solve(q * (t + 1) + c * (t - p) == (t - p) * (t + 1), t)

require:
  - bp < 300 and (kind < 3 or bc < 300)
  - total^2 > 4 * last and last != 0 and total >= 7

ask: |
  The product of all positive real solutions of
  {% if kind == 1 %}
  $$\log_{{bq}} x + \log_x {{ bp }} = {{ c }}$$
  {% elif kind == 2 %}
  $$\left(\frac{x}{{bp}}\right)^{\log_{{bq}} x} = {{ b }}x^{{c}}$$
  {% else %}
  $$\log_{x/{{ bp }} } {{ bq }} + \log_{ {{ b }}x} {{ bc }} = 1$$
  {% endif %}
  is ${{ b }}^n$. What is $n$?
answer: total
check: sum(r for r in roots)
type: integer
space: 4cm
hint: Write everything in terms of $t = \log_{{b}} x$. You do not need the solutions themselves.
insight: The logarithm of the product of the solutions is the sum of the roots of a quadratic.
solution: |
  Let $t = \log_{{b}} x$.
  {% if kind == 1 %}
  Changing to base {{ b }} gives $\frac{t}{{q}} + \frac{{p}}{t} = {{ c }}$,
  {% elif kind == 2 %}
  Taking logarithms to base {{ b }} gives $(t - {{ p }}) \cdot \frac{t}{{q}} = 1 + {{ c }}t$,
  {% else %}
  Changing to base {{ b }} gives $\frac{{q}}{t - {{ p }} } + \frac{{c}}{t + 1} = 1$,
  {% endif %}
  which becomes
  $${{ tidy(expr="t^2 - total*t + last") }} = 0.$$
  The discriminant is positive, and each root gives a solution $x = {{ b }}^t$. The product of the
  two solutions is ${{ b }}^{t_1 + t_2}$, so $n = t_1 + t_2 = {{ answer }}$.
mistakes:
  - answer: abs(last)
    feedback: Multiplying the values of $x$ adds the values of $t$. Use the sum of the roots.
  - answer: "[c, c + p, q + c][kind - 1]"
    feedback: Clear the denominators and collect every term in $t$ before reading off the sum.
  - answer: 2 * total
    feedback: The coefficient of $t$ already gives the sum of both roots.
