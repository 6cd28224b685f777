format: 1
id: unfinished-match
title: An unfinished match
topics: [counting, probability, casework, short]
level: 2.7
minutes: 5

params:
  kind: [winner, distance]
  p: [1/2, 1/3, 2/3, 1/4, 3/4, 2/5, 3/5]
  a: 2..4
  b: 2..4
let:
  q: 1 - p
  spare: b - 1
  most: a + b - 1
  terms: "[binomial(a - 1 + j, j) * p^a * q^j for j in 0..b - 1]"
  orders: "[binomial(a - 1 + j, j) for j in 0..b - 1]"
  tied: binomial(most - 1, a - 1)
  level: tied * p^(a - 1) * q^(b - 1)
  chance(x, y): >-
    (1 if kind == 'distance' else p) if x == 1 and y == 1 else 0 if y == 0 else (1 if kind ==
    'winner' else 0) if x == 0 else p * chance(x - 1, y) + q * chance(x, y - 1)
require:
  - kind != 'winner' or denominator(p)^most <= 1100
  - kind != 'distance' or denominator(p)^(most - 1) <= 1100
cases:
  winner: kind == 'winner'
  distance: kind == 'distance'

ask: |
  Noor needs {{ a | words }} more wins to take a match, and Luis needs {{ b | words }}. Noor wins
  each game independently with probability ${{ p }}$; otherwise Luis wins it. What is the
  probability that {% if kind == 'winner' %}Noor takes the match{% else %}the match lasts exactly
  {{ most | words }} more games{% endif %}?
direction: Express your answer as a common fraction.
answer: sum(terms) if kind == 'winner' else level
check: chance(a, b)
plausible: 0 < given < 1
space: 3cm
hint: What must the score be just before the last game?
insight: The last game is special, and the games before it can come in any order.
solution: |
  {% if kind == 'winner' %}
  Noor must win the last game played, and before it she can lose at most
  {{ spare | count(of="game") }}. With $j$ losses, the earlier games can come in
  $\binom{j + {{ calc(expr="a - 1") }} }{j}$ orders, which gives {{ orders | list }} for $j$ from 0
  to {{ spare }}. Each order has probability ${{ p }}^{{ a }} \cdot {{ q }}^j$, so the total
  is $${{ terms | join(sep=" + ") }} = {{ answer }}.$$
  {% else %}
  After {{ calc(expr="most - 1") }} games, each player must need just one more win, and then the
  next game ends the match whoever wins it. So Noor wins exactly {{ calc(expr="a - 1") }} of those
  games. The probability is
  $\binom{{ calc(expr="most - 1") }}{{ calc(expr="a - 1") }} \cdot {{ calc(expr="p^(a - 1)") }} \cdot {{ calc(expr="q^(b - 1)") }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: 1 - sum(terms) if kind == 'winner' else 1 - level
    feedback: That is the probability that it does not happen.
  - answer: sum(p^a * q^j for j in 0..b - 1) if kind == 'winner' else level / tied
    feedback: The wins and losses can come in several orders.
  - answer: level * p
    feedback: That is the probability that Noor takes the match in exactly {{ most }} more games.
  - answer: p^a if kind == 'winner' else level * q
    feedback: >-
      {% if kind == 'winner' %}Noor can lose a game and still take the match.{% else %}Either player
      can win the last game.{% endif %}
