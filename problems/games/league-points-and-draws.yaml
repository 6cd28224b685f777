format: 1
id: league-points-and-draws
title: Points in a league
topics: [games, logic, tournaments, short]
level: 2.3
minutes: 4

params:
  kind: [known, hidden]
  teams: 6..12
  draws: 6..24
  rounds: 1..2 if kind == 'known' else [1]
let:
  games: rounds * binomial(teams, 2)
  points: 3 * games - draws
require:
  - draws <= games - 5 and games <= 72
  - kind != 'hidden' or 3 * binomial(teams - 1, 2) < points < teams * (teams + 1)
cases:
  known: kind == 'known'
  hidden: kind == 'hidden'

ask: |
  In a league, each {% if kind == 'known' %}of {{ teams }} teams{% else %}team{% endif %} plays
  every other team {% if rounds == 1 %}once{% else %}twice{% endif %}. A win earns 3 points, a loss
  earns 0, and a draw earns each side 1. The teams earn {{ points }} points in all. How many games
  are draws?
answer: draws
check: >-
  first(x for x in 0..games if 2 * x + 3 * (games - x) == points) if kind == 'known' else sum(x for
  t in 2..14 for x in 0..binomial(t, 2) if 2 * x + 3 * (binomial(t, 2) - x) == points)
plausible: >-
  is_integer(given) and (0 < given <= games if kind == 'known' else 0 < given <= points / 2)
space: 3cm
hint: How many points does one game give out?
insight: A draw gives out one point fewer than any other game.
solution: |
  A draw gives out 2 points in all, and any other game gives out 3.
  {% if kind == 'known' %}
  There are {{ games }} games.
  {% else %}
  With {{ calc(expr="teams - 1") }} teams there would be at most
  {{ calc(expr="3 * binomial(teams - 1, 2)") }} points, and with {{ calc(expr="teams + 1") }} at
  least {{ calc(expr="teams * (teams + 1)") }}. So there are {{ teams }} teams and {{ games }}
  games.
  {% endif %}
  With no draws there would be {{ calc(expr="3 * games") }} points. Each draw costs one, so there
  are ${{ calc(expr="3 * games") }} - {{ points }} = {{ answer }}$ draws.
mistakes:
  - answer: games - draws
    feedback: That is the number of games with a winner.
  - answer: draws / 2
    feedback: A draw gives a point to both teams, so it gives out just one point fewer.
  - answer: 2 * draws
    feedback: That counts each draw once for each team.
