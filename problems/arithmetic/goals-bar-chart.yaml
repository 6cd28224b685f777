format: 1
id: goals-bar-chart
title: A season of soccer
topics: [arithmetic, data, bar-charts, short]
level: 1.4
minutes: 4

params:
  games: [20, 25]
  none: 1..5
  one: 2..8
  two: 3..8
  three: 1..7

let:
  four: games - none - one - two - three
  bars: "[none, one, two, three, four]"
  scored: "[k * bars[k] for k in 0..4]"
  goals: sum(scored)
  rows: "[[k, bars[k], scored[k]] for k in 0..4]"
  season: flatten([repeat(k, bars[k]) for k in 0..4])

require:
  - four >= 1 and four <= 5
  - len(set(bars)) >= 4 and goals != 2 * games

statement: |
  The bar chart shows the number of games in which a soccer team scored 0, 1, 2, 3 or 4 goals. It
  includes every game of the season.

figure:
  alt: A bar chart. The team scored 0, 1, 2, 3 and 4 goals in {{ bars | list }} games, in order.
  width: 7cm
  draw:
    - line: ["[0, y]", "[15, y]"]
      for:
        y: 1..8
      style: dashed
    - polygon:
        - "[3 * k + 1/2, 0]"
        - "[3 * k + 5/2, 0]"
        - "[3 * k + 5/2, bars[k]]"
        - "[3 * k + 1/2, bars[k]]"
      for:
        k: 0..4
      style: dark
    - line: ["[0, 17/2]", "[0, 0]", "[15, 0]"]
    - text: "{{ y }}"
      at: "[-0.7, y]"
      for:
        y: 0..8
    - text: "{{ k }}"
      at: "[3 * k + 3/2, -0.8]"
      for:
        k: 0..4
    - text: Goals scored
      at: "[15/2, -2]"
    - text: Number of games
      at: "[2, 9.4]"

ask: What is the mean number of goals that the team scored per game?
direction: Express your answer as a decimal.
answer: goals / games
check: mean(season)
plausible: 0 < given < 4
form: decimal
unit: goals
space: 3cm

hint: How many games did the team play? How many goals does each bar stand for?
insight: A bar's height counts games, so multiply it by the goals scored in each of those games.

solution: |
  The height of a bar is a number of games. Multiply it by the goals in each of those games:
  {{ rows | table(head=["Goals per game", "Games", "Goals in all"], across=true) }}

  The team scored ${{ scored | join(sep=" + ") }} = {{ goals }}$ goals in
  ${{ bars | join(sep=" + ") }} = {{ games }}$ games, including those in which it did not score.
  The mean is ${{ goals }} \div {{ games }} = {{ answer | decimal }}$.

mistakes:
  - answer: games / 5
    feedback: That is the mean height of the bars. The heights count games, not goals.
  - answer: goals / 5
    feedback: That divides the goals by the number of bars. Divide by the number of games.
  - answer: round(goals / (games - none), 1)
    feedback: Games with no goals still count as games, so divide by all {{ games }}.
  - answer: 2
    feedback: That is the mean of 0, 1, 2, 3 and 4. Some of those scores came up more often.
