format: 1
id: cousins-across-teams
title: Cousins on random teams
topics: [counting, probability, casework, short]
level: 3.5
minutes: 6

params:
  g: 3..7
  s: 2..6
  k: 4..5
  j: 2..4

let:
  n: g * s
  shapes: "[p for p in partitions(k, j) if max(p) <= s]"
  teams(p): binomial(g, j) * len(unique(permutations(p)))
  seats(p): product(binomial(s, x) for x in p)
  rows: "[[reversed(p), teams(p), seats(p), teams(p) * seats(p)] for p in shapes]"
  good: sum(r[3] for r in rows)
  every: binomial(n, k)
  result: good / every
  place(done, used): >-
    (1 if used == j else 0) if done == k else (0 if used > j or used * s < done else ((used * s -
    done) * place(done + 1, used) + (g - used) * s * place(done + 1, used + 1)) / (n - done))

require:
  - j < k and j <= g and n <= 24 and len(shapes) >= 1
  - 0 < result < 9/10 and denominator(result) <= 2000

ask: |
  A group of {{ n }} campers, including {{ k | words }} cousins, is split at random into
  {{ g | words }} teams of {{ s | words }}. What is the probability that exactly {{ j | words }} of
  the teams have at least one of the cousins?
direction: Express your answer as a common fraction.
answer: result
check: place(0, 0)
plausible: 0 < given < 1
space: 5cm

hint: Think of {{ n }} places, {{ s }} on each team. Which sets of places can the cousins fill?
insight: >-
  Every set of places is equally likely for the cousins, but the ways of splitting them are not.
solution: |
  Give each team {{ s }} places. The cousins are equally likely to fill any of the
  $\binom{{ n }}{{ k }} = {{ every }}$ sets of places.
  {% for r in rows %}
  For a split of ${{ r[0] | join(sep=" + ") }}$, there are {{ r[1] }} ways to choose which teams get
  these numbers of cousins, and ${% for x in r[0] %}\binom{{ s }}{{ x }}{% endfor %} = {{ r[2] }}$
  {{ r[2] | pluralize(singular="way", plural="ways") }} to choose their places, which gives
  {{ r[3] }} sets.
  {% endfor %}
  No other split is possible, so the probability is ${{ good }} \div {{ every }} = {{ answer }}$.

mistakes:
  - answer: binomial(g, j) * sum((-1)^t * binomial(j, t) * (j - t)^k for t in 0..j) / g^k
    feedback: The cousins' teams are not independent. Each cousin uses up a place on a team.
  - answer: binomial(g, j) * sum(r[2] for r in rows) / every
    feedback: It matters which of the chosen teams gets which number of cousins.
  - answer: 1 - result
    feedback: That is the probability that some other number of teams have a cousin.
  - answer: rows[0][3] / every
    feedback: The cousins can be split among {{ j | words }} teams in another way too.
