format: 1
id: league-safe-points
title: Sure of the playoffs
topics: [games, tournaments, optimization]
level: 3.8
minutes: 10

params:
  places: 3..8
  teams: 2 * places + 2..24

let:
  group: places + 1
  rest: teams - group
  outside: 3 * rest
  within: binomial(group, 2)
  average: 3 * places / 2
  shared: floor(average)
  tied: outside + shared
  beaten: places // 2
  # In any group, some team wins no more games within the group than it loses.
  records: "[[w, places - w - l] for w in 0..places for l in w..places - w]"

ask: |
  In a league of {{ teams }} teams, every two teams play each other once. A team gets 3 points for a
  win, 1 for a draw and 0 for a loss. The top {{ places }} teams by points go to the playoffs, and
  teams with equal points are ranked at random. What is the least whole number $P$ such that a team
  that finishes with at least $P$ points is sure to go to the playoffs, whatever the results?
answer: tied + 1
check: 1 + max(3 * (w + rest) + d for w, d in records)
plausible: is_integer(given) and 0 < given <= 3 * (teams - 1)
unit: points
space: 4cm
hint: A team can miss out only if {{ places }} others do at least as well. How well can they all do?
insight: In the worst case, {{ group }} teams beat everyone else and finish with equal points.
solution: |
  If a team misses the playoffs, it and the {{ places }} playoff teams form a group of {{ group }}
  in which it ranks lowest. Each team of the group gets at most
  $3 \cdot {{ rest }} = {{ outside }}$ points against the other {{ rest }} teams. The
  {{ within }} games within the group give out at most 3 points each, an average of at most
  ${{ average }}$ per team. Points are whole numbers, so the lowest of the group has at most
  ${{ outside }} + {{ shared }} = {{ tied }}$.

  A team with {{ tied }} points really can miss out. Let {{ group }} teams beat all the others.
  Arrange them in a circle, and let each beat the next
  {% if beaten == 1 %}team{% else %}{{ beaten | words }} teams{% endif %} clockwise.
  {% if places is odd %}
  Let teams that are opposite each other draw.
  {% endif %}
  Then all {{ group }} have {{ tied }} points, and one of them is left out. So $P = {{ answer }}$.
mistakes:
  - answer: tied
    feedback: It is possible for {{ group }} teams to finish on that score, and one misses out.
  - answer: outside + places + 1
    feedback: |
      That has the leading teams draw with one another. A draw gives out only 2 points, so they
      score more by trading wins.
  - answer: 3 * (teams - places)
    feedback: |
      That is the score of the last playoff team if the better team always wins. The leading teams
      can be closer than that.
