format: 1
id: safe-election-lead
title: Sure to win
topics: [games, logic, worst-case, short]
level: 1.7
minutes: 3

params:
  kind: 0..1
  a: range(24, 44, 4)
  b: range(17, 35, 3)
  c: [6, 11]
  n: [90, 100, 120]
cases: {leader: kind == 0, second: kind == 1}
let:
  left: n - a - b - c
  own: a if kind == 0 else b
  rival: b if kind == 0 else a
  pool: own + rival + left
  need: pool // 2 + 1
  who: "['Anika', 'Bruno'][kind]"
require:
  - a > b and left >= a - b + 14

ask: |
  Each of {{ n }} students votes for one of three candidates. So far Anika has {{ a }} votes, Bruno
  {{ b }} and Chen {{ c }}. What is the least number of additional votes that {{ who }} must
  receive to be sure of finishing ahead of both others?
answer: need - own
check: first(x for x in 0..left if own + x > max(rival, c) + left - x)
plausible: is_integer(given) and 0 < given <= left
space: 2cm
hint: Suppose that every vote that {{ who }} misses goes to the strongest rival.
insight: In the worst case, the race is between just two candidates.
solution: |
  There are {{ left }} votes to come. At worst, all that {{ who }} misses go to
  {% if kind == 0 %}Bruno{% else %}Anika{% endif %}. The two of them then share
  ${{ n }} - {{ c }} = {{ pool }}$ votes, and {{ who }} needs more than half, or {{ need }}. That is
  ${{ need }} - {{ own }} = {{ answer }}$ more.
mistakes:
  - answer: need - own - 1
    feedback: |
      With that many, {% if kind == 0 %}Bruno{% else %}Anika{% endif %} could still tie or win.
  - answer: n // 2 + 1 - own
    feedback: A majority of all the votes is more than is needed, since Chen has some.
  - answer: left // 2 + 1
    feedback: The votes already counted matter too.
  - answer: need
    feedback: That includes the votes that {{ who }} already has.
