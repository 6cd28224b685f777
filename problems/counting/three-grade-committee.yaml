format: 1
id: three-grade-committee
title: The student committee
topics: [counting, inclusion-exclusion, short]
level: 3.0
minutes: 8

params:
  size: 5..6
  a: 2..5
  b: a..6
  c: b..8

require:
  - 10 <= total <= 16
  - twos > 0

let:
  total: a + b + c
  every: binomial(total, size)
  lack_one: "[binomial(total - n, size) for n in [a, b, c]]"
  lack_two: "[binomial(n, size) for n in [a, b, c]]"
  ones: sum(lack_one)
  twos: sum(lack_two)

ask: |
  A club has {{ a }} sophomores, {{ b }} juniors and {{ c }} seniors. How many different committees
  of {{ size }} members include at least one student from each of the three grades?
answer: every - ones + twos
check: >-
  sum(binomial(a, i) * binomial(b, j) * binomial(c, k) for i, j, k in compositions(size, 3))
plausible: is_integer(given) and 0 < given <= every
unit: committees
space: 4cm

hint: Count the committees that leave out a grade. Can one committee leave out two?
insight: Take away the committees that miss each grade, and add back those taken away twice.
solution: |
  There are $\binom{{ total }}{{ size }} = {{ every }}$ committees in all. Counting those with no
  sophomore, those with no junior and those with no senior gives
  $$\binom{{ b + c }}{{ size }} + \binom{{ a + c }}{{ size }} + \binom{{ a + b }}{{ size }}
  = {{ lack_one | join(sep=" + ") }} = {{ ones }}.$$
  A committee from a single grade misses two grades, so it is in this sum twice. The number of
  those is
  $\binom{{ a }}{{ size }} + \binom{{ b }}{{ size }} + \binom{{ c }}{{ size }} = {{ twos }}$,
  where a grade with too few students gives 0. No committee misses all three grades. So the number
  that miss none is ${{ every }} - {{ ones }} + {{ twos }} = {{ answer }}$.

mistakes:
  - answer: every - ones
    feedback: A committee from a single grade was taken away twice. Add it back once.
  - answer: a * b * c * binomial(total - 3, size - 3)
    feedback: Picking one from each grade and then the rest counts each committee several times.
  - answer: every - twos
    feedback: Committees from exactly two grades must be taken away too.
