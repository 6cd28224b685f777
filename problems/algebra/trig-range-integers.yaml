format: 1
id: trig-range-integers
title: Whole values of a wave
topics: [algebra, trigonometry, precalculus, three-digit, short]
level: 3.3
minutes: 5

params:
  kind: 1..3
  a: 3..12
  b: 3..16

let:
  twice: 2 * a
  low: "[-a - b, -a - b^2 / (4 * a), a - sqrt(a^2 + b^2)][kind - 1]"
  high: "[a + b^2 / (8 * a), a + b * sqrt(2), a + sqrt(a^2 + b^2)][kind - 1]"
  vertex: b / (4 * a) if kind == 1 else -b / (2 * a)
  cross: 2 * b
  start: ceil(low)
  stop: floor(high)
  total: stop - start + 1
  # Solve for sin x, for sin x + cos x or for tan x, and see whether the root is possible.
  solvable(k): >-
    (b^2 >= 8 * a * (k - a) and b^2 - 8 * a * (k - a) <= (4 * a + b)^2) if kind == 1
    else (b^2 + 4 * a * (a + k) >= 0 and (k <= a or (k - a)^2 <= 2 * b^2)) if kind == 2
    else b^2 + k * (2 * a - k) >= 0

require:
  - kind == 3 or (b^2 >= 8 * a and vertex^2 < kind)

ask: |
  For how many integers $k$ does the equation
  {% if kind == 1 %}
  $${{ a }}\cos 2x + {{ b }}\sin x = k$$
  {% elif kind == 2 %}
  $${{ a }}\sin 2x + {{ b }}\sin x + {{ b }}\cos x = k$$
  {% else %}
  $${{ twice }}\cos^2 x + {{ cross }}\sin x \cos x = k$$
  {% endif %}
  have a real solution $x$?
answer: total
check: len([k for k in -40..40 if solvable(k)])
plausible: given > 0
type: integer
space: 4cm
hint: Rewrite the left side in terms of a single quantity whose range you know.
insight: The left side is continuous, so it takes every value between its least and its greatest.
solution: |
  {% if kind == 1 %}
  Let $t = \sin x$, so that $-1 \le t \le 1$. The left side is ${{ a }}(1 - 2t^2) + {{ b }}t$. This
  is greatest at the vertex $t = {{ vertex }}$ and least at $t = -1$.
  {% elif kind == 2 %}
  Let $t = \sin x + \cos x$, so that $-\sqrt{2} \le t \le \sqrt{2}$ and $\sin 2x = t^2 - 1$. The left
  side is ${{ a }}(t^2 - 1) + {{ b }}t$. This is least at the vertex $t = {{ vertex }}$ and greatest
  at $t = \sqrt{2}$.
  {% else %}
  The left side is ${{ a }} + {{ a }}\cos 2x + {{ b }}\sin 2x$. The last two terms make one wave of
  amplitude $\sqrt{ {{ a }}^2 + {{ b }}^2}$.
  {% endif %}
  So it takes all values from ${{ low }}$ to ${{ high }}$. The integers among them run from
  ${{ start }}$ to ${{ stop }}$, and there are {{ answer }}.
mistakes:
  - answer: total - 1
    feedback: Count both ends, and count 0.
  - answer: 2 * (a + b) + 1 if kind != 2 else 2 * (a + 2 * b) + 1
    feedback: The terms do not reach their extreme values at the same $x$.
  - answer: "[2 * b + 1, stop - ceil(a - b * sqrt(2)) + 1, 2 * a + 1][kind - 1]"
    feedback: An extreme value lies between the special angles that you tried.
