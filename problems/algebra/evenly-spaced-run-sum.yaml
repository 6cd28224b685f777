format: 1
id: evenly-spaced-run-sum
title: A run of consecutive numbers
topics: [algebra, sequences, averages, short]
level: 1.4
minutes: 2

params:
  kind: 0..2
  n: 5..9
  style: 0..2
  low: 11..40
cases: {greatest: kind == 0, next: kind == 1, ends: kind == 2}
let:
  step: 1 if style == 0 else 2
  noun: "['integers', 'odd integers', 'even integers'][style]"
  high: low + (n - 1) * step
  total: n * (low + high) / 2
  mid: total / n
  run: >-
    first(range(x, x + (n - 1) * step, step) for x in 1..50 if sum(range(x, x + (n - 1) * step,
    step)) == total)
require:
  - (style == 0 and n % 2 == 1) or (style > 0 and low % 2 == style % 2)

ask: |
  The sum of {{ n | words }} consecutive {{ noun }} is {{ total }}.
  {% if kind == 0 %}
  What is the greatest of them?
  {% elif kind == 1 %}
  What is the sum of the next {{ n | words }} consecutive {{ noun }}?
  {% else %}
  What is the sum of the least and the greatest of them?
  {% endif %}
answer: high if kind == 0 else total + n * n * step if kind == 1 else 2 * mid
check: >-
  run[-1] if kind == 0 else sum(run[-1] + j * step for j in 1..n) if kind == 1 else run[0] +
  run[-1]
plausible: is_integer(given) and (0 < given < total if kind != 1 else given > total)
space: 2cm
hint: |
  {% if kind != 1 %}
  What is their mean?
  {% else %}
  Match each number with the one {{ n }} places later.
  {% endif %}
insight: Evenly spaced numbers balance around their mean, and shift together.
solution: |
  {% if kind == 0 %}
  Their mean is ${{ total }} \div {{ n }} = {{ mid }}$, which lies halfway between the least and the
  greatest. Those two differ by {{ calc(expr="high - low") }}, so the greatest is
  ${{ mid }} + {{ calc(expr="high - mid") }} = {{ answer }}$.
  {% elif kind == 1 %}
  Each new number is {{ calc(expr="n * step") }} more than the number {{ n }} places before it. So
  the sum grows by ${{ n }} \cdot {{ calc(expr="n * step") }} = {{ calc(expr="n * n * step") }}$,
  to {{ answer }}.
  {% else %}
  Their mean is ${{ total }} \div {{ n }} = {{ mid }}$, which lies halfway between the least and the
  greatest. Those two add up to $2 \cdot {{ mid }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: mid if kind != 1 else total + n * step
    feedback: |
      {% if kind != 1 %}
      That is their mean.
      {% else %}
      Every one of the {{ n }} numbers grows by {{ calc(expr="n * step") }}.
      {% endif %}
  - answer: >-
      mid + high - low if kind == 0 else total + n * (n - 1) * step if kind == 1 else 2 * mid +
      step
    feedback: |
      {% if kind == 0 %}
      The mean is in the middle of the run, not at its start.
      {% elif kind == 1 %}
      The new run starts after the old one ends.
      {% else %}
      The ends are equally far from the mean.
      {% endif %}
  - answer: low if kind == 0 else 2 * total if kind == 1 else 2 * high
    feedback: |
      {% if kind == 0 %}
      That is the least of them.
      {% elif kind == 1 %}
      The next numbers are larger, but not twice as large.
      {% else %}
      The least is as far below the mean as the greatest is above it.
      {% endif %}
