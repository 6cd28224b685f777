format: 1
id: fewest-who-qualify
title: How many can qualify?
topics: [games, logic, optimization, short]
level: 2.6
minutes: 5

params:
  kind: [least, greatest]
  n: [30, 40, 50]
  a: 18..23
  b: [22, 25, 27, 30]
  c: [24, 28, 29, 33]
  d: [26, 31, 35, 38]
let:
  scores: "[a, b, c, d]"
  total: sum(scores)
  low: ceil((total - 2 * n) / 2)
  high: total // 3
require:
  - a < b < c < d < n
  - kind != 'least' or 6 <= low <= a
  - kind != 'greatest' or d <= high <= n - 5
cases:
  least: kind == 'least'
  greatest: kind == 'greatest'

ask: |
  A quiz's four questions were answered correctly by {{ a }}, {{ b }}, {{ c }} and {{ d }} of the
  {{ n }} students who took it. Passing takes at least three correct answers. What is the
  {% if kind == 'least' %}least{% else %}greatest{% endif %} possible number of students who passed?
answer: low if kind == 'least' else high
check: >-
  first(x for x in 0..n if sum(max(s - x, 0) for s in scores) <= 2 * (n - x)) if kind == 'least'
  else max(x for x in 0..n if sum(min(s, x) for s in scores) >= 3 * x)
plausible: is_integer(given) and 0 < given <= n
space: 3cm
hint: Think of the correct answers as a supply to be shared among the students.
insight: Count all the correct answers, and share them out as unevenly or as thriftily as possible.
solution: |
  There are {{ total }} correct answers in all.
  {% if kind == 'least' %}
  If $x$ students pass, they hold at most 4 each and the rest at most 2 each. So
  $4x + 2({{ n }} - x) \ge {{ total }}$, and $x \ge {{ low }}$. To reach this, give {{ low }}
  students all four, and deal the remaining answers around the others, one question after another.
  None of the others then gets more than two, or the same question twice.
  {% else %}
  Each student who passes uses at least 3, so at most {{ high }} pass. To reach this, deal all the
  answers around {{ high }} students, one question after another. No question has more than
  {{ high }}, so nobody gets one twice.
  {% endif %}
mistakes:
  - answer: total - 2 * n if kind == 'least' else total // 4
    feedback: >-
      {% if kind == 'least' %}A student who passes can have four correct answers.{% else %}Three
      correct answers are enough to pass.{% endif %}
  - answer: low - 1 if kind == 'least' else high + 1
    feedback: >-
      {% if kind == 'least' %}That many students cannot account for all {{ total }} correct
      answers.{% else %}There are too few correct answers for that many.{% endif %}
  - answer: total // 3 if kind == 'least' else a
    feedback: >-
      {% if kind == 'least' %}That aims at the greatest number.{% else %}A student can pass without
      the hardest question.{% endif %}
  - answer: a if kind == 'least' else b
    feedback: >-
      {% if kind == 'least' %}Those who solved the hardest question need not all
      pass.{% else %}Different students can miss different questions.{% endif %}
