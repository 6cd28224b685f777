format: 1
id: integer-polynomial-least-value
title: Three zeros and two more values
topics: [algebra, polynomials, divisibility, three-digit, short]
level: 4.3
minutes: 12

params:
  times: [1, -1, 2]
  zeros: "[[1] + rest for rest in combinations(2..8, 2)]"
  spots: combinations(0..9, 2)

let:
  a: zeros[0]
  b: zeros[1]
  c: zeros[2]
  u: spots[0]
  v: spots[1]
  cubic(x): product(x - z for z in zeros)
  at_u: cubic(u)
  at_v: cubic(v)
  unit: lcm(abs(at_u), abs(at_v) / gcd(at_v, times))
  qu: unit / at_u
  qv: times * unit / at_v
  gap: v - u
  change: abs(qv - qu)
  needed: gap / gcd(gap, change)
  total: unit * needed
  # The coefficients are integers exactly when Newton's divided differences are.
  inputs: zeros + spots
  divided(j, l): >-
    [0, 0, 0, 1, times][j] if j == l else (divided(j + 1, l) - divided(j, l - 1)) / (inputs[l] -
    inputs[j])

require:
  - u not in zeros and v not in zeros
  - needed > 1 and 20 <= total <= 800 and (total != 120 or gap == 4)

ask: |
  A polynomial $P$ with integer coefficients satisfies $P({{ a }}) = P({{ b }}) = P({{ c }}) = 0$,
  $P({{ u }}) = k$ and $P({{ v }}) = {{ times }}k$, where $k$ is a positive integer. What is the least possible
  value of $k$?
answer: total
check: lcm([denominator(divided(0, l)) for l in 0..4])
plausible: is_integer(given) and given > 0
space: 5cm
hint: >-
  Divide out the three zeros. The quotient has integer coefficients too, and that limits its values.
insight: >-
  An integer polynomial can take two given values exactly when the inputs' difference divides
  theirs.

solution: |
  Write $P(x) = (x - {{ a }})(x - {{ b }})(x - {{ c }})Q(x)$, where $Q$ has integer coefficients too. Then
  $k = {{ at_u }}Q({{ u }})$ and ${{ times }}k = {{ at_v }}Q({{ v }})$. Both values of $Q$ are integers exactly when
  $k = {{ unit }}j$ for an integer $j$, and then
  $$Q({{ u }}) = {{ qu }}j, \qquad Q({{ v }}) = {{ qv }}j.$$
  For a polynomial with integer coefficients, ${{ v }} - {{ u }}$ divides $Q({{ v }}) - Q({{ u }})$. That is also enough, since
  the line through the two points then has integer coefficients. So {{ gap }} must divide ${{ change }}j$. The least
  such positive $j$ is {{ needed }}, and $k = {{ unit }} \cdot {{ needed }} = {{ answer }}$.

mistakes:
  - answer: unit
    feedback: >-
      That makes both values of the quotient integers, but their difference must also be a multiple
      of {{ gap }}.
  - answer: abs(at_u * at_v)
    feedback: The number $k$ need not be the product of the cubic's two values.
  - answer: lcm([abs(x - z) for x in spots for z in zeros])
    feedback: The three differences divide the value together, not just one at a time.
  - answer: 2 * total
    feedback: A smaller value of $k$ works.
