format: 1
id: dial-game-forever
title: A dial game that may never end
topics: [games, modular-arithmetic, three-digit]
level: 4.0
minutes: 10

params:
  n: 12..60
  times: 2..4
  add: 1..10

let:
  top: n - 1
  spots: 1..top
  onward(x): "[(x + add) % n, times * x % n]"
  # What is known after so many rounds of working back from 0.
  lost(k): "[0] if k == 0 else [0] + [x for x in spots if all(y in won(k) for y in onward(x))]"
  won(k): "[x for x in spots if any(y in lost(k - 1) for y in onward(x))] if k > 0 else []"
  rounds: first(k for k in 1..n if lost(k) == lost(k - 1))
  news: "[[[x for x in won(k) if x not in won(k - 1)], [x for x in lost(k) if x not in lost(k - 1)]] for k in 1..rounds]"
  wins: won(rounds)
  losses: slice(lost(rounds), 1)

require:
  - len(lost(1)) > 1
  - rounds <= 5 and len(wins) > len(won(1)) and len(wins) + len(losses) < top

models:
  dial:
    state: [x]
    end: x == 0
    moves:
      step: {set: {x: (x + add) % n}}
      multiply: {set: {x: times * x % n}}

ask: |
  A dial starts at one of the numbers $1, 2, \ldots, {{ top }}$. Sana and Mateo take turns, and Sana starts.
  A turn consists of either adding {{ add }} to the number or multiplying it by {{ times }}, and then
  setting the dial to the remainder when the result is divided by {{ n }}. Whoever sets the dial to 0
  wins. If that never happens, neither player wins. What is the sum of all starting numbers from which
  Sana can force a win?
answer: sum(wins)
check: sum(x for x in spots if result(dial(x)) == 'win')
plausible: 0 < given < sum(spots)
space: 6cm
hint: Work back from 0. A number is lost only if both of its moves lead to numbers that are won.
insight: Working back from the end finds every win and loss; from all other numbers, both players can stall.
solution: |
  Call a number *won* or *lost* if the player to move wins or loses from it with best play. A number
  is won if some move leads to 0 or to a lost number. It is lost if both moves lead to won numbers.
  Work back from 0:

  {% for round in news %}
  - {% if round[0] | length > 0 %}Won: {{ round[0] | list }}.{% else %}No new number is won.{% endif %} {% if round[1] | length > 0 %}That makes {{ round[1] | list }} lost{% else %}No new number is lost{% endif %}.
  {% endfor %}

  From any other number, no move leads to 0 or to a lost number, and some move leads to another such
  number. Both players can keep to those, so neither can force a win. The sum of the won numbers is
  ${{ wins | join(sep=" + ") }} = {{ answer }}$.
mistakes:
  - answer: sum(won(1))
    feedback: Those numbers win in one move. Sana also wins if she can leave Mateo only bad moves.
  - answer: sum(spots) - sum(losses)
    feedback: That counts every number that is not lost. From many, neither player can force a win.
  - answer: sum(wins) + sum(losses)
    feedback: That also counts the numbers from which Mateo can force a win.
