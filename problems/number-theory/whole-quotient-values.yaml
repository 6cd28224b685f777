format: 1
id: whole-quotient-values
title: When the quotient is whole
topics: [number-theory, diophantine-equations, descent, three-digit, short]
level: 5.4
minutes: 25

params:
  c: 15..168

let:
  reach: isqrt(c)
  tries(x): "[y for y in divisors(x^2 + c) if x <= y and y^2 <= x^2 + c]"
  quotient(x, y): (x^2 + y^2 + c) / (x * y)
  rows: >-
    [[x, y, quotient(x, y)] for x in 1..reach for y in tries(x) if is_integer(quotient(x, y))]
  values: sorted(unique([row[2] for row in rows]))
  from_one: unique([row[2] for row in rows if row[0] == 1])
  from_equal: unique([row[2] for row in rows if row[0] == row[1]])

require:
  - len(values) >= 3 and len(values) > len(from_one)
  - sum(values) <= 999

ask: |
  Find the sum of all the different integers $k$ for which there are positive integers $x$ and $y$
  with $$\frac{x^2 + y^2 + {{ c }}}{xy} = k.$$
answer: sum(values)
check: >-
  sum(unique([(x^2 + y^2 + c) / (x * y) for x in 1..300 for y in divisors(x^2 + c)
  if (x^2 + y^2 + c) % (x * y) == 0]))
plausible: is_integer(given) and given > 0
type: integer
space: 5cm
hint: Fix $k$ and $x$. The equation is a quadratic in $y$, so what is its other root?
insight: Jumping to the other root shrinks a solution, so every possible $k$ has a small solution.

solution: |
  Fix a possible $k$. Among the solutions of $x^2 + y^2 + {{ c }} = kxy$, take one with the least
  $x + y$, and name it so that $x \le y$. The quadratic $f(t) = t^2 - kxt + x^2 + {{ c }}$ has the
  root $y$. Its other root is $z = kx - y = (x^2 + {{ c }})/y$. The first form shows that $z$ is an
  integer, and the second that it is positive. So $(x, z)$ is a solution too, and $z \ge y$ by our
  choice. Hence $y$ divides $x^2 + {{ c }}$, and $y^2 \le yz = x^2 + {{ c }}$.

  Both roots are at least $x$, so $f(x) \ge 0$, which says that $(k - 2)x^2 \le {{ c }}$. Also
  $k \ge 3$, because $x^2 + y^2 + {{ c }} > 2xy$. So $x^2 \le {{ c }}$, and $x \le {{ reach }}$.

  For each $x$ from 1 to {{ reach }}, try the divisors $y$ of $x^2 + {{ c }}$ with
  $x \le y \le \sqrt{x^2 + {{ c }}}$. These pairs, and no others, make the quotient an integer:
  {{ rows | table(head=["$x$", "$y$", "$k$"], across=true) }}
  Every possible $k$ must be in this table, and each pair shows that its $k$ occurs. The sum of the
  different values is ${{ values | join(sep=" + ") }} = {{ answer }}$.

mistakes:
  - answer: sum(from_one)
    feedback: Those values come from $x = 1$. Some $k$ has no solution in which either number is 1.
  - answer: sum(from_equal)
    feedback: That comes from $x = y$ alone. A descent can also stop at two unequal numbers.
  - answer: sum(values) - (c + 2)
    feedback: The numbers $x$ and $y$ may be equal. Try $x = y = 1$.
  - answer: sum(values) - values[0]
    feedback: A small value of $k$ is missing. Its least solution can have $x$ up to {{ reach }}.
