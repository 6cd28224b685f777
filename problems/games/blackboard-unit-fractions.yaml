format: 1
id: blackboard-unit-fractions
title: Fractions on a blackboard
topics: [games, invariants, short]
level: 3.4
minutes: 7

params:
  low: 2..7
  high: range(20, 100, 5)

let:
  merge(x, y): x + y + x * y
  merged(k): 1 / low if k == low else merge(merged(k - 1), 1 / k)
  low1: low + 1
  low2: low + 2
  low3: low + 3
  high1: high + 1
  constant: high1 / low

ask: |
  The numbers $\frac{1}{{low}}, \frac{1}{{low1}}, \frac{1}{{low2}}, \ldots, \frac{1}{{high}}$ are on
  a blackboard, one for each denominator from {{ low }} to {{ high }}. In a move, you erase any two
  numbers $a$ and $b$ and write the single number $ab + a + b$. You go on until just one number is
  left. What is that number?
direction: Express your answer as an integer or a common fraction.
answer: constant - 1
check: merged(high)
plausible: given > 0
space: 3cm
hint: The expression $ab + a + b$ almost factors.
insight: Add 1 to every number on the board. The product of the results never changes.
solution: |
  Since $(ab + a + b) + 1 = (a + 1)(b + 1)$, a move does not change the product of all the values
  $x + 1$, where $x$ runs over the numbers on the board. At the start that product is
  $$\frac{{low1}}{{low}} \cdot \frac{{low2}}{{low1}} \cdot \frac{{low3}}{{low2}} \cdots
  \frac{{high1}}{{high}} = \frac{{high1}}{{low}},$$
  because each numerator cancels the next denominator. At the end it is the last number plus 1. So
  whatever moves you choose, the last number is $\frac{{high1}}{{low}} - 1 = {{ answer }}$.
mistakes:
  - answer: constant
    feedback: That is the product that never changes. It is 1 more than the last number.
  - answer: high / low - 1
    feedback: The last factor is $1 + \frac{1}{{high}}$, whose numerator is {{ high1 }}.
  - answer: high
    feedback: That would be right if the list began at 1. Here the denominator {{ low }} is left.
  - answer: high1 / low1 - 1
    feedback: The first factor is $1 + \frac{1}{{low}}$, so the denominator {{ low }} survives.
