format: 1
id: two-friends-random-seats
title: Two random seats
topics: [counting, probability, short]
level: 1.9
minutes: 3

params:
  kind: 0..2
  n: 7..18
  gap: 1..3
cases: {exactly: kind == 0, apart: kind == 1, round: kind == 2}
let:
  pairs: binomial(n, 2)
  t: n - gap - 1
  far: n - 1 - 2 * gap
require:
  - far >= 2

ask: |
  Amir and Zoe take two different chairs at random from {{ n }} empty chairs {% if kind != 2 %}in a
  row{% else %}around a circular table{% endif %}. What is the probability that they are separated
  by {% if kind == 0 %}exactly{% else %}at least{% endif %}
  {{ gap | count(of="empty chair") }}{% if kind == 2 %} in both directions{% endif %}?
direction: Express your answer as a common fraction.
answer: t / pairs if kind == 0 else t * (t + 1) / (2 * pairs) if kind == 1 else far / (n - 1)
check: >-
  mean([1 if (y - x - 1 == gap if kind == 0 else y - x - 1 >= gap if kind == 1 else min(y - x,
  n + x - y) > gap) else 0 for x, y in combinations(1..n, 2)])
plausible: 0 < given < 1
space: 2cm
hint: |
  {% if kind != 2 %}
  Count pairs of chairs by the left one.
  {% else %}
  Seat Amir first.
  {% endif %}
insight: |
  In a row the ends matter, so count pairs of chairs. Around a table every first chair is alike.
solution: |
  {% if kind == 0 %}
  There are {{ pairs }} pairs of chairs. In a good pair the right chair is
  {{ calc(expr="gap + 1") }} places past the left one, so the left one is among the first {{ t }}.
  The probability is ${{ answer }}$.
  {% elif kind == 1 %}
  There are {{ pairs }} pairs of chairs. If the left chair is the first, the right one has {{ t }}
  choices. Each step along leaves one choice fewer, so
  ${{ t }} + {{ calc(expr="t - 1") }} + \cdots + 1 = {{ calc(expr="t * (t + 1) / 2") }}$ pairs are
  good. The probability is ${{ answer }}$.
  {% else %}
  Wherever Amir sits, Zoe has {{ calc(expr="n - 1") }} chairs to choose from. She must avoid the
  nearest {{ gap }} on each side, which leaves {{ far }}. The probability is ${{ answer }}$.
  {% endif %}
mistakes:
  - answer: 2 / (n - 1) if kind == 0 else far / (n - 1) if kind == 1 else far / n
    feedback: |
      {% if kind == 0 %}
      A chair near an end has fewer partners than one in the middle.
      {% elif kind == 1 %}
      A chair near an end rules out fewer chairs than one in the middle.
      {% else %}
      Zoe cannot take Amir's chair.
      {% endif %}
  - answer: >-
      t / (2 * pairs) if kind == 0 else t * (t + 1) / (4 * pairs) if kind == 1 else t / (n - 1)
    feedback: Zoe may be on either side of Amir.
  - answer: >-
      (t + 1) / pairs if kind == 0 else (t + 1) * (t + 2) / (2 * pairs) if kind == 1 else (far +
      2) / (n - 1)
    feedback: |
      To leave {{ gap | count(of="chair") }} empty between them, they must sit
      {{ calc(expr="gap + 1") }} places apart.
