format: 1
id: quiz-penalty-score
title: Right, wrong and blank
topics: [algebra, equations, short]
level: 1.3
minutes: 2

params:
  kind: 0..2
  n: [20, 25, 30, 40]
  gain: 3..6
  loss: 1..2
  bad: 5..14
  skip: [0, 2, 3]
cases: {right: kind == 0, wrong: kind == 1, blank: kind == 2}
let:
  tried: n - skip
  good: tried - bad
  score: gain * good - loss * bad
  drop: gain * tried - score
require:
  - (skip > 0) == (kind == 2) and good > bad

ask: |
  On a {{ n }}-question quiz, a right answer earns {{ gain }} points and a wrong answer
  loses {{ loss | count(of="point") }}. {% if kind != 2 %}Yuna answers every
  question{% else %}Blanks score zero. Yuna leaves {{ skip }} questions blank{% endif %} and scores
  {{ score }} points. How many of her answers are {% if kind != 1 %}right{% else %}wrong{% endif %}?
answer: bad if kind == 1 else good
check: >-
  first(tried - r if kind == 1 else r for r in 0..tried if gain * r - loss * (tried - r) ==
  score)
plausible: is_integer(given) and 0 < given <= tried
space: 2cm
hint: Start from the score she would get if every answer were right.
insight: A wrong answer costs both the points it misses and the penalty.
solution: |
  If all {{ tried }} of her answers were right, she would score {{ calc(expr="gain * tried") }}.
  Each wrong answer lowers that by ${{ gain }} + {{ loss }} = {{ calc(expr="gain + loss") }}$. She
  is {{ drop }} points short, so ${{ drop }} \div {{ calc(expr="gain + loss") }} = {{ bad }}$
  answers are wrong{% if kind != 1 %} and {{ answer }} are right{% endif %}.
mistakes:
  - answer: good if kind == 1 else bad
    feedback: That is the number of {% if kind != 1 %}wrong{% else %}right{% endif %} answers.
  - answer: tried - score // gain if kind == 1 else score // gain
    feedback: Wrong answers take points away too.
  - answer: >-
      tried - drop // (gain - loss) if kind == 0 else drop // (gain - loss) if kind == 1 else good
      + skip
    feedback: |
      {% if kind != 2 %}
      A wrong answer costs the sum of {{ gain }} and {{ loss }}, not the difference.
      {% else %}
      The blank questions are not right answers.
      {% endif %}
