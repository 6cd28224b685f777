format: 1
id: blocks-of-a-progression
title: Blocks of an arithmetic sequence
topics: [algebra, sequences, short]
level: 2.5
minutes: 5

params:
  kind: [first, alternate]
  k: [5, 6, 8, 10, 12]
  d: 2..7
  a: 3..24
let:
  one: k * a + d * k * (k - 1) / 2 if kind == 'first' else k * a + d * k * (k - 1)
  two: one + d * k^2 if kind == 'first' else one + d * k
  last: a + (2 * k - 1) * d
  fit: >-
    solve([k * x + sum(0..k - 1) * y == one, k * x + sum(k..2 * k - 1) * y == two], [x, y]) if kind
    == 'first' else solve([k * x + sum(range(0, 2 * k - 2, 2)) * y == one, k * x + sum(range(1, 2 *
    k - 1, 2)) * y == two], [x, y])
cases:
  first: kind == 'first'
  alternate: kind == 'alternate'

ask: |
  An arithmetic sequence has {{ calc(expr="2 * k") }} terms. The {% if kind == 'first' %}first
  {{ k }} terms{% else %}terms in odd positions{% endif %} add up to {{ one }}, and the
  {% if kind == 'first' %}last {{ k }}{% else %}terms in even positions{% endif %} add up to
  {{ two }}. What is the last term?
answer: last
check: fit[0] + (2 * k - 1) * fit[1]
plausible: is_integer(given) and two / k < given < two
space: 3cm
hint: Match each term of the second sum with a term of the first.
insight: Matching terms all differ by the same amount, which gives the common difference.
solution: |
  Let the common difference be $d$. Each term of the second sum is
  ${% if kind == 'first' %}{{ k }}d{% else %}d{% endif %}$ more than its match in the first, so
  ${% if kind == 'first' %}{{ calc(expr="k^2") }}d{% else %}{{ k }}d{% endif %} = {{ calc(expr="two - one") }}$
  and $d = {{ d }}$. The terms of the second sum have mean ${{ calc(expr="two / k") }}$, and the
  last is
  ${% if kind == 'first' %}{{ calc(expr="(k - 1) / 2") }}{% else %}{{ calc(expr="k - 1") }}{% endif %}d$
  above that mean. It is {{ answer }}.
mistakes:
  - answer: a
    feedback: That is the first term.
  - answer: last + d
    feedback: The last term is only {{ calc(expr="2 * k - 1") }} steps beyond the first.
  - answer: last - d
    feedback: That is the term before the last.
  - answer: two / k + (k - 1) * d if kind == 'first' else two / k + (k - 1) * d / 2
    feedback: >-
      {% if kind == 'first' %}The mean is halfway along the block.{% else %}The terms in even
      positions are $2d$ apart.{% endif %}
