format: 1
id: relay-team-handshakes
title: Handshakes between teams
topics: [counting, pairs, short]
level: 1.3
minutes: 2

params:
  kind: 0..2
  teams: 4..10
  size: 2..6
cases: {rivals: kind == 0, coaches: kind == 1, captains: kind == 2}
let:
  n: teams * size
  base: n * (n - size) / 2
  pairs: binomial(teams, 2)
require:
  - n <= 40

ask: |
  A tournament has {{ teams | words }} teams of {{ size | words }} players each. Every player shakes
  hands once with every player on the other teams{% if kind == 1 %}, and once with each of two
  referees{% elif kind == 2 %}, except that the {{ teams | words }} captains, one per team, do not
  shake hands with each other{% endif %}. How many handshakes is that in all?
answer: base + (0 if kind == 0 else 2 * n if kind == 1 else -pairs)
check: >-
  len([1 for x in 0..n - 1 for y in x + 1..n + 1 if (kind == 1 if y >= n else x // size != y
  // size and (kind < 2 or x % size + y % size > 0))])
plausible: is_integer(given) and given > 0
space: 2cm
hint: Count the handshakes of one player. How often is each handshake counted?
insight: Counting from each player's side counts a handshake between players twice.
solution: |
  Each of the {{ n }} players has {{ calc(expr="n - size") }} opponents. That counts every pair
  twice, so there are ${{ n }} \cdot {{ calc(expr="n - size") }} \div 2 = {{ base }}$ pairs of
  opponents.{% if kind == 1 %} The referees add $2 \cdot {{ n }} = {{ calc(expr="2 * n") }}$
  handshakes, making {{ answer }}.{% elif kind == 2 %} Of these,
  ${{ teams }} \cdot {{ calc(expr="teams - 1") }} \div 2 = {{ pairs }}$ are pairs of captains, which
  leaves {{ answer }}.{% endif %}
mistakes:
  - answer: 2 * base + (0 if kind == 0 else 2 * n if kind == 1 else -2 * pairs)
    feedback: That counts each handshake between players twice.
  - answer: binomial(n, 2) + (0 if kind == 0 else 2 * n if kind == 1 else -pairs)
    feedback: Teammates do not shake hands.
  - answer: pairs * size if kind == 0 else base + n if kind == 1 else base - 2 * pairs
    feedback: |
      {% if kind == 0 %}
      Each player meets every player of another team, not just one.
      {% elif kind == 1 %}
      The referees' handshakes were counted only once, so do not halve them.
      {% else %}
      Each pair of captains is just one handshake.
      {% endif %}
