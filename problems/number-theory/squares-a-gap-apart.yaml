format: 1
id: squares-a-gap-apart
title: Squares a fixed distance apart
topics: [number-theory, diophantine-equations, squares, short]
level: 3.3
minutes: 6

params:
  kind: [quadratic, pair]
  gap: [45, 48, 56, 60, 63, 72, 75, 80, 84, 96, 99, 105, 112, 120, 135]
  h: 3..12

let:
  b: h^2 - gap
  other: gap - h
  splits: "[d for d in divisors(gap) if d^2 < gap and (d + gap / d) % 2 == 0]"
  big(d): (gap / d + d) / 2
  small(d): (gap / d - d) / 2
  value(d): big(d) - h if kind == 'quadratic' else small(d)^2 + h
  rows: "[[d, gap / d, big(d), small(d), value(d)] for d in splits]"
  kept: "[value(d) for d in splits if value(d) > 0]"
  total: sum(kept)
  square(x): x >= 0 and isqrt(x)^2 == x

require:
  - len(kept) >= 2 and total <= 1500

ask: |
  What is the sum of all positive integers $n$ for which
  {% if kind == "quadratic" %}
  $n^2 + {{ 2 * h }}n + {{ b }}$ is a perfect square?
  {% else %}
  $n - {{ h }}$ and $n + {{ other }}$ are both perfect squares?
  {% endif %}
answer: total
check: >-
  sum(j for j in 1..gap if square(j^2 + 2 * h * j + b)) if kind == 'quadratic' else sum(j^2 + h for
  j in 0..gap if square(j^2 + h + other))
plausible: is_integer(given) and given > 0
space: 4cm
hint: Find two perfect squares whose difference is a constant.
insight: A fixed difference of squares has one solution for each pair of factors of equal parity.

solution: |
  {% if kind == "quadratic" %}
  The expression is $(n + {{ h }})^2 - {{ gap }}$. Call it $y^2$ with $y \ge 0$, and put $x = n + {{ h }}$.
  {% else %}
  Write $n + {{ other }} = x^2$ and $n - {{ h }} = y^2$ with $x, y \ge 0$.
  {% endif %}
  Then $(x - y)(x + y) = {{ gap }}$. The two factors are positive, and both even or both odd:
  {{ rows | table(head=["$x - y$", "$x + y$", "$x$", "$y$", "$n$"]) }}
  The positive values of $n$ add up to ${{ kept | join(sep=" + ") }} = {{ answer }}$.

mistakes:
  - answer: total - max(kept)
    feedback: The most lopsided pair of factors gives a solution too.
  - answer: total - min(kept)
    feedback: You have missed the least solution.
  - answer: total + h * len(kept) * (1 if kind == 'quadratic' else -1)
    feedback: Remember the shift by {{ h }} when you go back to $n$.
  - answer: 2 * total
    feedback: Changing the sign of a square root does not give a new $n$.
