format: 1
id: quadratic-orbit-starts
title: Sequences that come back
topics: [algebra, trigonometry, recurrences, precalculus, three-digit]
level: 4.8
minutes: 18

params:
  kind: 1..3
  map: [[1, 2], [2, 0], [-4, 2]]
  t: "[0] if kind == 3 else 1..4"
  p: 4..8 if kind == 3 else 2..6

let:
  a: map[0]
  b: map[1]
  linear: 2 * b
  constant: (b^2 - b - 2) / a
  end: t + p
  periodic(d): 2^d - sum(periodic(c) for c in divisors(d) if c < d)
  shorter: 2^p - periodic(p)
  cycle_points: periodic(p)
  fixed: 2^p
  others: 2^p - 1
  spread: 2^t
  half: 2^(t - 1)
  with_size(d): periodic(d) if d == p else 2^(p - d - 1) * periodic(d) if d > 1 else 3 * 2^(p - 3)
  rows: "[[d, periodic(d), with_size(d)] for d in 1..p]"
  value: >-
    cycle_points * half if kind == 1 else others * spread + half + 1 if kind == 2
    else sum(row[2] for row in rows)
  # The angle j/D of a turn doubles at each step. Its distance from half a turn fixes its cosine.
  distinct(j, D, n): len(set([abs(2 * (j * 2^k % D) - D) for k in 0..n - 1])) == n
  starts(s, n): >-
    len(set([j / D for D in [2^n - 2^s, 2^n + 2^s] for j in 0..D // 2
    if kind == 2 or distinct(j, D, n)]))

require:
  - end <= 8 and value >= 12
  # With t = 1 no root repeats, so the degree of the equation would give the key away.
  - kind != 2 or t > 1

ask: |
  A sequence of real numbers $x_0, x_1, x_2, \dots$ satisfies
  $$x_{n+1} = {{ a }}x_n^2{% if linear != 0 %} + {{ linear }}x_n{% endif %}{% if constant != 0 %} + {{ constant }}{% endif %}$$
  for all $n \ge 0$. For how many values of $x_0$
  {% if kind == 1 %}
  are the terms $x_0, x_1, \dots, x_{ {{ end - 1 }} }$ all different, while $x_{{end}} = x_{{t}}$?
  {% elif kind == 2 %}
  is $x_{{end}} = x_{{t}}$?
  {% else %}
  does the sequence take exactly {{ p }} different values?
  {% endif %}
answer: value
check: sum(starts(s, p) for s in 0..p - 1) if kind == 3 else starts(t, end)
plausible: given > 0
type: integer
space: 8cm
hint: A linear substitution turns the rule into $y_{n+1} = y_n^2 - 2$. Then think of $2\cos\theta$.
insight: After a substitution, each step doubles an angle.
solution: |
  Let $y_n = {{ a }}x_n{% if b != 0 %} + {{ b }}{% endif %}$. Then $y_{n+1} = y_n^2 - 2$. If $|y_0| > 2$, the terms grow
  and never repeat. So $y_0 = 2\cos\theta$ for one $\theta$ from 0 to $\pi$, and
  $y_n = 2\cos 2^n\theta$.

  We have $y_d = y_0$ when $(2^d - 1)\theta$ or $(2^d + 1)\theta$ is a multiple of $2\pi$. This
  gives $2^{d-1}$ and $2^{d-1} + 1$ angles, with only 0 in common, so $2^d$ values return after $d$
  steps. Going backward, every value has two predecessors, except that $-2$ has only 0. A value in
  a cycle has one predecessor in the cycle and one outside it, and $-2$ comes just before the fixed
  value 2.

  {% if kind == 1 %}
  Here $y_{{t}}$ must be in a cycle of length exactly {{ p }}. Of the {{ fixed }} values that return
  after {{ p }} steps, {{ shorter }} are in shorter cycles, which leaves {{ cycle_points }}. The
  term before must be the predecessor outside the cycle, and any earlier step has two choices. The
  count is ${{ cycle_points }} \cdot {{ half }} = {{ answer }}$.
  {% elif kind == 2 %}
  Here $y_{{t}}$ is any of the {{ fixed }} values that return after {{ p }} steps. Each of them other
  than 2 comes from {{ spread }} values of $y_0$. The value 2 comes from the
  ${{ half }} + 1$ angles for which ${{ spread }}\theta$ is a multiple of $2\pi$. The count is
  ${{ others }} \cdot {{ spread }} + {{ half }} + 1 = {{ answer }}$.
  {% else %}
  Subtracting the shorter cycles gives the number of values in cycles of each length $d$. For
  $d < {{ p }}$, each is first reached after ${{ p }} - d$ steps from $2^{ {{ p - 1 }} - d}$ starts,
  except that the fixed value 2 has only half as many.

  {{ rows | table(head=["Cycle length", "Values in cycles", "Starts"], across=true) }}

  The total is {{ answer }}.
  {% endif %}
mistakes:
  - answer: 2^end
    feedback: That is the degree of an equation. It counts repeated roots and earlier repeats too.
  - answer: "[cycle_points * spread, value - 1, value + 2^(p - 3)][kind - 1]"
    feedback: Count the predecessors again. Those in a cycle, and those of $y = \pm 2$, need care.
  - answer: 2^p if kind == 2 else cycle_points
    feedback: That counts only the starts that are already in a cycle.
  - answer: value // 2
    feedback: Cosines are equal when the angles are equal and also when they are opposite.
