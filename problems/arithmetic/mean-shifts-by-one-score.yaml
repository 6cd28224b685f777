format: 1
id: mean-shifts-by-one-score
title: One score moves the mean
topics: [arithmetic, data, averages, short]
level: 1.3
minutes: 2

params:
  kind: 0..2
  n: 5..9
  old: range(70, 86, 2)
  rise: 1..4
  wrong: [0, 45, 52, 58, 63]
cases: {dropped: kind == 0, added: kind == 1, corrected: kind == 2}
let:
  new: old + rise
  after: n + [-1, 1, 0][kind]
  score: old - (n - 1) * rise if kind == 0 else new + n * rise if kind == 1 else wrong + n * rise
require:
  - (wrong > 0) == (kind == 2) and score <= 100

ask: |
  The mean of Kwame's {{ n }} quiz scores is {{ old }}.
  {% if kind == 0 %}
  When his lowest score is dropped, the mean of the rest is {{ new }}. What score was dropped?
  {% elif kind == 1 %}
  After one more quiz, the mean of all his scores is {{ new }}. What did he score on that quiz?
  {% else %}
  Then one score, recorded as {{ wrong }}, is corrected, and the mean becomes {{ new }}. What is the
  corrected score?
  {% endif %}
answer: score
check: >-
  first(x for x in 0..100 if (n * old + (-x if kind == 0 else x if kind == 1 else x - wrong))
  / after == new)
plausible: >-
  is_integer(given) and (0 < given < old if kind == 0 else given > new if kind == 1 else given
  > wrong)
space: 2cm
hint: Compare the totals before and after.
insight: A mean and a count give a total, and one score accounts for the change in the total.
solution: |
  The total goes from ${{ n }} \cdot {{ old }} = {{ calc(expr="n * old") }}$ to
  ${{ after }} \cdot {{ new }} = {{ calc(expr="after * new") }}$.
  {% if kind == 0 %}
  The dropped score is the difference, {{ answer }}.
  {% elif kind == 1 %}
  The new score is the difference, {{ answer }}.
  {% else %}
  It rises by {{ calc(expr="n * rise") }}, so the corrected score is
  ${{ wrong }} + {{ calc(expr="n * rise") }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: old - rise if kind == 0 else new + rise if kind == 1 else wrong + rise
    feedback: To move the mean by {{ rise }}, one score must make up that much for every quiz.
  - answer: >-
      old - n * rise if kind == 0 else old + n * rise if kind == 1 else wrong + (n - 1) * rise
    feedback: The new mean is taken over {{ after }} scores.
  - answer: >-
      new - (n - 1) * rise if kind == 0 else new + (n + 1) * rise if kind == 1 else old + n * rise
    feedback: |
      Work out both totals, {{ calc(expr="n * old") }} and {{ calc(expr="after * new") }}, and see
      what changed.
