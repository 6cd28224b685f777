format: 1
id: greatest-cube-sum
title: Sums, squares and cubes
topics: [algebra, inequalities, three-digit, short]
level: 4.6
minutes: 14

params:
  n: 5..9
  low: [-3..-1, 1..3]
  high: 3..10

let:
  others: n - 1
  total: others * low + high
  squares: others * low^2 + high^2
  u: 2 * low + high
  v: -(low^2 + 2 * low * high)
  w: low^2 * high
  best: u * squares + v * total + n * w
  smallest: 2 * total / n - high
  # At a maximum the numbers take two values (Lagrange): k of them lie above the mean.
  center: total / n
  spread: (squares - total^2 / n) / n
  above(k): center + sqrt(spread * (n - k) / k)
  below(k): center - sqrt(spread * k / (n - k))
  cubes(k): k * above(k)^3 + (n - k) * below(k)^3
  in_range(k): k if 0 <= k <= 999 else best

require:
  - high - low >= 4 and total != 0
  - 20 <= best <= 999

ask: |
  The real numbers $x_1, x_2, \ldots, x_{{n}}$ add up to ${{ total }}$, and their squares add up to
  {{ squares }}. What is the greatest possible value of the sum of their cubes?
answer: best
check: max(cubes(k) for k in 1..others)
type: integer
space: 5cm
hint: How large can one of the numbers be? Then look for a cubic that is never positive up to there.
insight: |
  A cubic with a double root bounds each cube by a quadratic, whose sum the two conditions fix.
solution: |
  First bound a single number $x$ of the list. The other {{ others }} add up to
  ${{ total }} - x$, and their squares add up to ${{ squares }} - x^2$. By the Cauchy-Schwarz
  inequality,
  $$({{ total }} - x)^2 \le {{ others }}({{ squares }} - x^2).$$
  Solving this quadratic inequality gives ${{ smallest }} \le x \le {{ high }}$. At
  $x = {{ high }}$ the others must all be equal, so they are ${{ low }}$. This suggests the best
  list, and a cubic that is 0 on it.

  Each number is at most {{ high }}, so it satisfies
  ${{ tidy(expr="(x - low)^2 * (x - high)") }} \le 0$. Expanded, this says
  $$x^3 \le {{ tidy(expr="u*x^2 + v*x + w") }}.$$
  Adding over all {{ n }} numbers shows that the sum of the cubes is at most
  $${{ show(expr="u*squares + v*total + n*w") }} = {{ best }}.$$
  The list with one {{ high }} and {{ others | words }} copies of ${{ low }}$ has the right sum and
  the right sum of squares, and it makes every one of these inequalities an equality. So the
  greatest value is {{ answer }}.
mistakes:
  - answer: in_range(high^3)
    feedback: That is the greatest possible cube of one number. Add the cubes of the others too.
  - answer: in_range(high * squares)
    feedback: |
      The bound $x^3 \le {{ high }}x^2$ is true, but no list that meets both conditions makes it an
      equality for every number.
  - answer: in_range(high^3 - others * low^3)
    feedback: Check the sign of the other numbers. The whole list must add up to ${{ total }}$.
  - answer: in_range(high^3 + low^3)
    feedback: The smaller value appears {{ others }} times, and each copy adds its cube.
