format: 1
id: shifted-squares-gcd
title: Common divisors near squares
topics: [number-theory, gcd, euclidean-algorithm, three-digit, short]
level: 4.3
minutes: 12

params:
  a: 10..60
  m: [5, 7, 9, 11, 13, 15]

let:
  b: a + m - 1
  bound: 4 * a + m^2
  values: divisors(bound)

require:
  - 4 <= len(values) <= 8
  - sum(values) <= 999

ask: |
  For each positive integer $n$, let $d_n$ be the greatest common divisor of $n^2 + {{ a }}$ and
  $(n + 1)^2 + {{ b }}$. Find the sum of all the different values that $d_n$ takes.
answer: sum(values)
check: sum(unique([gcd(n^2 + a, (n + 1)^2 + b) for n in 1..500]))
plausible: is_integer(given) and given > 0
type: integer
space: 5cm
hint: A common divisor divides the difference. Combine the expressions until no $n$ is left.
insight: Eliminating $n$ shows that $d_n$ divides one fixed number, and all of its divisors occur.

solution: |
  The two numbers differ by $2n + {{ m }}$, so $d_n = \gcd(n^2 + {{ a }}, 2n + {{ m }})$. Since
  $2n + {{ m }}$ is odd, multiplying the first number by 4 does not change this gcd. Now
  $$4(n^2 + {{ a }}) = (2n + {{ m }})(2n - {{ m }}) + {{ bound }},$$
  so $d_n = \gcd({{ bound }}, 2n + {{ m }})$. In particular, $d_n$ always divides {{ bound }}.

  Every divisor $d$ of {{ bound }} occurs. Indeed $d$ is odd, so $d + 2 \cdot {{ bound }}$ is an odd
  number greater than {{ m }}, and it equals $2n + {{ m }}$ for some positive integer $n$. For that
  $n$ we get $d_n = \gcd({{ bound }}, d) = d$.

  So the sum of the values is ${{ values | join(sep=" + ") }} = {{ answer }}$.

mistakes:
  - answer: bound
    feedback: That is the greatest value of $d_n$. Each of its divisors is a value too.
  - answer: bound + 1
    feedback: The number {{ bound }} is not prime, and $d_n$ can be any divisor of it.
  - answer: sum(values) - 1
    feedback: The two numbers can be relatively prime, so include the value 1.
  - answer: sum(values) - bound
    feedback: The largest value, {{ bound }} itself, also occurs, though not for small $n$.
