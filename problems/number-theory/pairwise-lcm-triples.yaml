format: 1
id: pairwise-lcm-triples
title: Three least common multiples
topics: [number-theory, lcm, prime-factorization, short]
level: 3.7
minutes: 8

params:
  twos: "[e for e in tuples(1..4, 3) if count(e, max(e)) >= 2]"
  threes: "[e for e in tuples(0..3, 3) if count(e, max(e)) >= 2 and max(e) > 0]"
  fives: "[e for e in tuples(0..2, 3) if count(e, max(e)) >= 2 and max(e) > 0]"

let:
  value(i): 2^twos[i] * 3^threes[i] * 5^fives[i]
  xy: value(0)
  yz: value(1)
  zx: value(2)
  every: "[twos, threes, fives]"
  level(e): min(e) == max(e)
  ways(e): 3 * max(e) + 1 if level(e) else 2 * min(e) + 1
  counts: "[ways(e) for e in every]"
  rows: "[[p] + e + [ways(e)] for p, e in zip([2, 3, 5], every)]"

require:
  - any(level(e) for e in every)
  - max(xy, yz, zx) <= 3600
  - len(set([xy, yz, zx])) == 3
  - product(counts) >= 12

ask: |
  How many ordered triples $(x, y, z)$ of positive integers satisfy
  $\operatorname{lcm}(x, y) = {{ xy }}$, $\operatorname{lcm}(y, z) = {{ yz }}$ and
  $\operatorname{lcm}(z, x) = {{ zx }}$? Here lcm means the least common multiple.
answer: product(counts)
check: >-
  sum(1 for x in divisors(gcd(xy, zx)) for y in divisors(gcd(xy, yz)) if lcm(x, y) == xy
  for z in divisors(gcd(yz, zx)) if lcm(y, z) == yz and lcm(z, x) == zx)
plausible: is_integer(given) and given > 0
space: 5cm
hint: Look at one prime at a time. What does an lcm say about that prime's exponents?
insight: An lcm takes the larger exponent of each prime, so the primes can be counted separately.

solution: |
  Only the primes 2, 3 and 5 can divide $x$, $y$ or $z$. A prime's exponent in an lcm is the larger
  of its exponents in the two numbers, so treat each prime on its own. Two patterns occur.

  - Its exponent is the same number $h$ in all three lcms. Then at least two of $x$, $y$ and $z$
    have exponent $h$. Either all three do, or one of the three has one of the $h$ smaller
    exponents. That is $3h + 1$ ways.
  - Its exponent is $k$ in one lcm and larger in the other two. The number missing from that one lcm
    must supply the larger exponent. Of the other two numbers, both have exponent $k$, or one does
    and the other has one of the $k$ smaller exponents. That is $2k + 1$ ways.

  Here are the exponents in the lcm of each pair:
  {{ rows | table(head=["Prime", "$x, y$", "$y, z$", "$z, x$", "Ways"]) }}
  The choices are independent, so there are
  ${{ counts | join(sep=" × ") }} = {{ answer }}$ triples.

mistakes:
  - answer: sum(counts)
    feedback: A triple needs a choice for every prime, so multiply the counts instead of adding.
  - answer: product(3 * max(e) + 3 if level(e) else 2 * min(e) + 2 for e in every)
    feedback: That counts the choices in which the exponents tie more than once.
  - answer: product(3 * max(e) - 2 if level(e) else max(2 * min(e) - 1, 1) for e in every)
    feedback: An exponent can be 0, since a prime need not divide all three numbers.
  - answer: product(2 * min(e) + 1 for e in every)
    feedback: When a prime has one exponent in all three lcms, any of the three can fall short.
