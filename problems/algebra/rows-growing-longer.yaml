format: 1
id: rows-growing-longer
title: Numbers in growing rows
topics: [algebra, sequences, patterns, short]
level: 2.5
minutes: 5

params:
  kind: [below, sum]
  step: [1, 2]
  n: range(53, 199, 3)
let:
  end(r): r * (r + 1) / 2 if step == 1 else r^2
  row: first(r for r in 1..25 if end(r) >= n)
  low: end(row - 1) + 1
  high: end(row)
  size: high - low + 1
  walk(start, length): >-
    start..start + length - 1 if start + length > n else walk(start + length, length + step)
  home: walk(1, 1)
cases:
  below: kind == 'below'
  sum: kind == 'sum'

ask: |
  The positive integers are written in order in rows. The first row holds just 1, and each row holds
  {{ step | words }} more {{ step | pluralize(singular="number", plural="numbers") }} than the row
  before. What is the sum of {% if kind == 'below' %}the first and last numbers in the row after the
  one{% else %}all the numbers in the row{% endif %} that holds {{ n }}?
answer: high + 1 + end(row + 1) if kind == 'below' else size * (low + high) / 2
check: 2 * home[-1] + 1 + len(home) + step if kind == 'below' else sum(home)
plausible: is_integer(given) and given > 2 * n
space: 3cm
hint: What kind of number ends each row?
insight: >-
  The rows end at the triangular numbers or at the squares, which locates any number quickly.
solution: |
  Row $r$ ends at
  ${% if step == 1 %}1 + 2 + \dots + r = \frac{r(r + 1)}{2}{% else %}1 + 3 + \dots + (2r - 1) = r^2{% endif %}$.
  So {{ n }} is in row {{ row }}, which runs from {{ low }} to {{ high }}.
  {% if kind == 'below' %}
  The next row runs from {{ calc(expr="high + 1") }} to {{ calc(expr="high + size + step") }}, and
  these two numbers add up to {{ answer }}.
  {% else %}
  Its {{ size }} numbers add up to $\frac{ {{ size }}({{ low }} + {{ high }}) }{2} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: low + high if kind == 'below' else size * n
    feedback: >-
      {% if kind == 'below' %}That uses the row that holds {{ n }}.{% else %}The number {{ n }} need
      not be in the middle of its row.{% endif %}
  - answer: high + end(row + 1) if kind == 'below' else sum(low - 1..high)
    feedback: A row starts one after the end of the row before.
  - answer: end(row + 1) + 1 + end(row + 2) if kind == 'below' else sum(high + 1..end(row + 1))
    feedback: That is one row too far.
  - answer: high + 1 + high + size if kind == 'below' else sum(end(row - 2) + 1..low - 1)
    feedback: >-
      {% if kind == 'below' %}The next row is longer than this one.{% else %}That is the row
      before.{% endif %}
