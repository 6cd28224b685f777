format: 1
id: linear-floor-equation
title: An equation with a floor
topics: [algebra, floor-function, short]
level: 3.2
minutes: 6

params:
  kind: [sum, spread]
  a: [7, 9, 10, 11, 13, 15, 16]
  g: [-3, -2, 2, 3]
  c: [5, 8, 12, 14, 17, 20, 25]

let:
  b: a - g
  lo: min(c / g, (c - a) / g)
  hi: max(c / g, (c - a) / g)
  floors: "[j for j in floor(lo)..ceil(hi) if 0 <= c - g * j < a]"
  at(j): (b * j + c) / a
  roots: "[at(j) for j in floors]"
  result(xs): sum(xs) if kind == 'sum' else max(xs) - min(xs)
  total: result(roots)
  # Both a*x and the floor are whole, so x is a multiple of 1/a.
  found: "[j / a for j in a * (floor(lo) - 1)..a * (ceil(hi) + 1) if j == b * (j // a) + c]"

require:
  - gcd(a, g) == 1 and len(floors) >= 3
  - not is_integer(total)

ask: |
  Let $\lfloor x \rfloor$ denote the greatest integer that is at most $x$. What is the
  {% if kind == "sum" %}sum of all the{% else %}positive difference between the greatest and the least{% endif %}
  real solutions of ${{ a }}x = {{ b }}\lfloor x \rfloor + {{ c }}$?
direction: Express your answer as a common fraction.
answer: total
check: result(found)
plausible: kind == 'sum' or given > 0
space: 4cm
hint: Put $n = \lfloor x \rfloor$ and solve for $x$. Which $n$ really are the floor of that $x$?
insight: Naming the floor turns the equation into a pair of inequalities for an integer.

solution: |
  Put $n = \lfloor x \rfloor$, so that $x = \frac{ {{ b }}n + {{ c }} }{{ a }}$. This is a solution exactly
  when $n \le x < n + 1$, that is, when
  $$0 \le {{ tidy(expr="c - g*n") }} < {{ a }}.$$
  So $n$ runs from ${{ floors | first }}$ to ${{ floors | last }}$, and the solutions are
  $${{ roots | join(sep=", ") }}.$$
  {% if kind == "sum" %}Their sum is{% else %}The greatest exceeds the least by{% endif %} ${{ answer }}$.

mistakes:
  - answer: result(floors)
    feedback: That uses the floors of the solutions, not the solutions themselves.
  - answer: result(roots + [at(max(floors) + 1)])
    feedback: One of your values does not have the floor that you assumed.
  - answer: result(slice(roots, 1))
    feedback: You have missed the least solution.
  - answer: result(roots + [at(min(floors) - 1)])
    feedback: Test your least value in the equation.
