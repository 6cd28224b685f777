format: 1
id: color-streak-race
title: A race between two streaks
topics: [counting, probability, states]
level: 4.1
minutes: 10

params:
  r: 1..4
  b: 1..4
  g: 0..2
  x: 2..4
  y: 2..4

let:
  n: r + b + g
  p: r / n
  q: b / n
  rate(c, size): c^size * (1 - c) / (1 - c^size)
  red: rate(p, x)
  blue: rate(q, y)
  finish: p^(x - 1)
  up: red / p
  down: blue / q
  result: red / (red + blue)

models:
  wheel:
    state: [reds, blues]
    end: reds == x or blues == y
    moves:
      red: {set: {reds: reds + 1, blues: 0}, weight: r}
      blue: {set: {reds: 0, blues: blues + 1}, weight: b}
      green: {when: g > 0, set: {reds: 0, blues: 0}, weight: g}

require:
  - gcd([r, b, g]) == 1 and n >= 3 and n <= 7 and x + y >= 5 and (r != b or x != y)
  - denominator(result) <= 700 and 1/15 < result < 14/15

ask: |
  A spinner has {{ n }} equally likely sections: {% if g > 0 %}{{ r }} red, {{ b }} blue and {{ g }}
  green{% else %}{{ r }} red and {{ b }} blue{% endif %}. It is spun until it has landed on red
  {% if x == 2 %}twice{% else %}{{ x | words }} times{% endif %} in a row or on blue
  {% if y == 2 %}twice{% else %}{{ y | words }} times{% endif %} in a row. What is the probability
  that the last spin is red?
direction: Express your answer as a common fraction.
answer: result
check: sum(chance for spot, chance in outcomes(wheel(0, 0)) if spot.reds == x)
plausible: 0 < given < 1
space: 5cm

hint: >-
  Name the chances of a red finish just after a red streak begins and just after a blue one begins.
insight: >-
  A streak either runs to its end or is broken, so only the starts of streaks need unknowns.
solution: |
  Let $P$ be the chance of a red finish at the start, $R$ just after the first red of a streak, and
  $B$ just after the first blue of a streak. {% if g > 0 %}A green spin restarts the game,
  so{% else %}From the first spin,{% endif %}
  $P = {{ p }}R + {{ q }}B{% if g > 0 %} + {{ calc(expr="g / n") }}P{% endif %}$. That is,
  $${{ p }}(R - P) = {{ q }}(P - B).$$
  Call this common value $d$. A new red streak is completed with probability ${{ finish }}$.
  Otherwise it is broken by a spin that is not red, after which the chance averages $Q$, where $P =
  {{ p }}R + {{ calc(expr="1 - p") }}Q$. So
  $$R = {{ finish }} + {{ calc(expr="1 - finish") }}Q.$$
  Putting $R = P + {{ calc(expr="1 / p") }}d$ and $Q = P - {{ calc(expr="1 / (1 - p)") }}d$ into
  this gives $d = {{ red }}(1 - P)$. The same argument for a blue finish gives $d = {{ blue }}P$.
  These are equal, so $P = {{ answer }}$.

mistakes:
  - answer: p^x / (p^x + q^y)
    feedback: |
      That compares single tries at the two streaks, but the tries do not come equally often.
  - answer: 1 - result
    feedback: That is the probability that the last spin is blue.
  - answer: result + up * (1 - result)
    feedback: That is the probability if the first spin is red.
  - answer: result - down * result
    feedback: That is the probability if the first spin is blue.
