format: 1
id: pay-to-roll-again
title: Pay to roll again
topics: [counting, probability, expected-value, three-digit]
level: 3.8
minutes: 8

params:
  sides: [6, 8, 10, 12]
  rate: [6, 10, 12, 20, 24, 30, 36, 40, 60]
  fee: [4, 6, 9, 10, 12, 15, 18, 20, 24, 30, 36, 40]
  rolls: [3, 0]

let:
  faces: 1..sides
  # The worth of a game about to start, for a player who keeps `least` or more and may roll without limit.
  keeping(least): (rate * sum(least..sides) - fee * (least - 1)) / (sides - least + 1)
  # The same with at most k rolls and best play.
  worth(k): rate * (sides + 1) / 2 if k == 1 else sum(max(rate * x, worth(k - 1) - fee) for x in faces) / sides
  bar(again): first(x for x in faces if rate * x >= again)
  least: first(t for t in faces if rate * t >= keeping(t) - fee)
  best: worth(3) if rolls == 3 else keeping(least)
  one: worth(1)
  two: worth(2)
  second_bar: bar(one - fee)
  first_bar: bar(two - fee)
  kept(bar): rate * sum(bar..sides)
  kept_second: kept(second_bar)
  kept_first: kept(first_bar)
  kept_always: kept(least)
  again: best - fee

require:
  - rate / 4 <= fee <= 2 * rate and is_integer(best)
  - second_bar >= 3

cases:
  limited: rolls == 3
  unlimited: rolls == 0

models:
  game:
    state: [face, made]
    chance: face == 0
    end: face < 0
    moves:
      roll: {for: {x: faces}, when: face == 0, set: {face: x, made: made + 1 if rolls > 0 else 0}, cost: 0}
      keep: {when: face > 0, set: {face: -1}, cost: rate * face}
      again: {when: face > 0 and (rolls == 0 or made < rolls), set: {face: 0}, cost: -fee}

ask: |
  Yara rolls a fair die whose faces are numbered 1 to {{ sides }}. After any roll she may stop and
  collect {{ rate }} dollars times the number showing, or pay {{ fee }} dollars and roll again.
  {% if rolls == 3 %}She may roll at most three times in all.{% else %}She may roll as often as she likes.{% endif %}
  The first roll is free. She plays to make her expected profit as large as possible. How many dollars
  is that expected profit?
answer: best
check: max_expected(game(0, 0))
plausible: rate * (sides + 1) / 2 <= given < rate * sides
space: 6cm
hint: What is it worth to roll again? She should keep any roll that pays more than that.
insight: Keep a roll exactly when it pays at least as much as rolling again is worth after the fee.
solution: |
  {% if rolls == 3 %}
  Work backwards. The last roll must be kept, and it pays {{ one }} dollars on average.

  After the second roll, going on is worth ${{ one }} - {{ fee }} = {{ calc(expr="one - fee") }}$, so she
  keeps {{ second_bar }} or more. Those faces pay {{ kept_second }} together, so the last two rolls are worth
  $$\frac{ {{ kept_second }} + {{ second_bar - 1 }} \cdot {{ calc(expr="one - fee") }} }{ {{ sides }} } = {{ two }}.$$

  After the first roll, going on is worth ${{ two }} - {{ fee }} = {{ calc(expr="two - fee") }}$, so she
  keeps {{ first_bar }} or more. Those faces pay {{ kept_first }} together, so the game is worth
  $$\frac{ {{ kept_first }} + {{ first_bar - 1 }} \cdot {{ calc(expr="two - fee") }} }{ {{ sides }} } = {{ answer }}.$$
  {% else %}
  Let $V$ be the best expected profit. After a new fee is paid, the game is as it was at the start, so to
  roll again is always worth $V - {{ fee }}$. She should keep exactly the rolls that pay at least that.

  Try keeping {{ least }} or more. Those faces pay {{ kept_always }} together, so
  $$V = \frac{ {{ kept_always }} + {{ least - 1 }}(V - {{ fee }}) }{ {{ sides }} },$$
  which gives $V = {{ answer }}$. To roll again is then worth {{ again }}. A roll of {{ least }} pays
  {{ rate * least }}, which is at least that, and a roll of {{ least - 1 }} pays {{ rate * (least - 1) }},
  which is not more. So no change of plan helps, and the best expected profit is {{ answer }} dollars.
  {% endif %}
mistakes:
  - answer: one
    feedback: That is the profit if she always keeps the first roll. A low roll is worth replacing.
  - answer: two
    feedback: That allows her only two rolls.
  - answer: rate * (least + sides) / 2
    feedback: That is the average of the rolls that she would like to keep. It leaves out the fees.
  - answer: best - fee
    feedback: The first roll is free.
