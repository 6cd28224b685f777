format: 1
id: first-basket-wins
title: The first basket
topics: [counting, probability, geometric-series, short]
level: 3.0
minutes: 4

params:
  kind: [double, snake, three]
  p: [1/2, 1/3, 1/4, 1/5, 2/5, 1/6, 2/3]
  q: [1/2, 1/3, 1/4, 1/5, 2/5, 2/3, 3/4]

let:
  order: "[p, q, q] if kind == 'double' else ([p, q, q, p] if kind == 'snake' else [q, q, p])"
  hers: "[0] if kind == 'double' else ([0, 3] if kind == 'snake' else [2])"
  x: 1 - p
  y: 1 - q
  blank: x^2 * y^2 if kind == 'snake' else x * y^2
  win: p if kind == 'double' else (p + x * y^2 * p if kind == 'snake' else y^2 * p)
  result: win / (1 - blank)

models:
  game:
    state: [turn, over]
    end: over
    moves:
      score: {set: {over: true}, weight: "order[turn]"}
      miss: {set: {turn: (turn + 1) % len(order)}, weight: "1 - order[turn]"}

require:
  - 7 <= denominator(result) <= 200 and 1/12 < result < 7/8

ask: |
  {% if kind == "double" %}
  Mira takes one shot, then Owen takes two, and they repeat this until someone scores.
  Independently, Mira's shots score with probability ${{ p }}$ and Owen's with probability
  ${{ q }}$.
  {% elif kind == "snake" %}
  Mira takes one shot. Then Owen and Mira alternate, taking two shots each, until someone scores.
  Independently, Mira's shots score with probability ${{ p }}$ and Owen's with probability
  ${{ q }}$.
  {% else %}
  Owen, Pia and Mira shoot in that order, repeating until someone scores. Independently, Mira's
  shots score with probability ${{ p }}$, and Owen's and Pia's with probability ${{ q }}$.
  {% endif %}
  What is the probability that Mira scores first?
direction: Express your answer as a common fraction.
answer: result
check: sum(chance for spot, chance in outcomes(game(0, false)) if spot.turn in hers)
plausible: (0 if kind == 'three' else p) < given < 1
space: 5cm

hint: After how many misses is the game back where it started?
insight: A round of misses restarts the game, so only the rounds in which someone scores matter.
solution: |
  {% if kind == "snake" %}
  The shots repeat in rounds of four: Mira, Owen, Owen, Mira. Mira wins in the first round with
  probability ${{ p }} + {{ x }} \cdot {{ y }}^2 \cdot {{ p }} = {{ win }}$. All four shots miss
  with probability ${{ x }}^2 \cdot {{ y }}^2 = {{ blank }}$.
  {% else %}
  The shots repeat in rounds of three. Mira wins in the first round with probability
  ${% if kind == "three" %}{{ y }}^2 \cdot {{ p }} = {% endif %}{{ win }}$. All three shots miss
  with probability ${{ x }} \cdot {{ y }}^2 = {{ blank }}$.
  {% endif %}
  In that case the game starts afresh. So her chance $P$ satisfies $P = {{ win }} + {{ blank }}
  \cdot P$, and $P = {{ answer }}$.

mistakes:
  - answer: win
    feedback: That is her chance in the first round only.
  - answer: 1 - result
    feedback: That is the probability that someone else scores first.
  - answer: (y * p if kind == 'three' else p) / (1 - x * y)
    feedback: That has two players taking single shots in turn.
  - answer: p / (p + q) if kind == 'snake' else p / (p + 2 * q)
    feedback: The order matters, because a later shot is taken only if the earlier ones miss.
