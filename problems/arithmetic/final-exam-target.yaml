format: 1
id: final-exam-target
title: The final exam
topics: [arithmetic, data, weighted-averages]
level: 2.0
minutes: 5

params:
  weights: [[20, 50, 30], [10, 50, 40], [30, 50, 20], [25, 35, 40], [15, 60, 25]]
  homework: [80, 90, 95]
  tests: 68..88
  target: [75, 80, 85]

let:
  wh: weights[0]
  wt: weights[1]
  wf: weights[2]
  h: wh / 100
  t: wt / 100
  f: wf / 100
  earned: h * homework + t * tests
  missing: target - earned
  exact: missing / f

require:
  - exact >= 60 and exact <= 100 and exact != target
  - is_integer(10 * earned)

ask: |
  In Elena's science class, homework counts for {{ wh }}% of the grade, tests count for
  {{ wt }}%, and the final exam counts for {{ wf }}%. Each is scored out of 100. Elena has
  a homework score of {{ homework }} and a test score of {{ tests }}. Grades are not rounded. What
  is the lowest whole-number score on the final exam that gives a grade of at least {{ target }}?
answer: ceil(exact)
check: >-
  min(s for s in 0..100
  if mean(repeat(homework, wh / 5) + repeat(tests, wt / 5) + repeat(s, wf / 5)) >= target)
plausible: is_integer(given) and 0 <= given <= 100
space: 3cm

hint: How many points of the grade do the homework and the tests supply?
insight: In a weighted average, each score contributes its weight times its value.

solution: |
  Each score counts in proportion to its weight. Homework and tests supply
  ${{ h | decimal }} \times {{ homework }} + {{ t | decimal }} \times {{ tests }} =
  {{ earned | decimal }}$ points of the grade. The exam must supply at least
  ${{ target }} - {{ earned | decimal }} = {{ missing | decimal }}$ more. Each point on the exam
  adds {{ f | decimal }} to the grade, so the score must be at least
  ${{ missing | decimal }} \div {{ f | decimal }} = {{ exact | mixed }}$. The lowest whole-number
  score that is enough is {{ answer }}.

mistakes:
  - answer: 3 * target - homework - tests
    feedback: That gives the three scores equal weight. Multiply each by its own percent.
  - answer: floor(exact)
    feedback: That score leaves the grade just under {{ target }}. Round up, not down.
  - answer: ceil((target - (1 - f) * (homework + tests) / 2) / f)
    feedback: That averages homework and tests as if they counted equally. Weight each separately.
