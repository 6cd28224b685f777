format: 1
id: whole-sided-triangles
title: Triangles with whole sides
topics: [counting, casework, triangle-inequality, short]
level: 2.8
minutes: 5

params:
  kind: [perimeter, scalene, longest]
  n: 18..40 if kind == 'perimeter' else 21..42 if kind == 'scalene' else 8..24
let:
  strict: 0 if kind == 'perimeter' else 1
  tops: ceil(n / 3) + strict..(n - 1) // 2 if kind == 'perimeter' or kind == 'scalene' else [n]
  each: >-
    [c - strict - (n - c + 1 + strict) // 2 + 1 for c in tops] if kind == 'perimeter' or kind ==
    'scalene' else [2 * b - n - 1 for b in n // 2 + 1..n - 1 if 2 * b > n + 1]
  found(gap, flat): >-
    len([1 for a in 1..n for b in a + gap..n for c in [n if kind == 'longest' else n - a - b] if b +
    gap <= c < a + b + flat])
cases:
  perimeter: kind == 'perimeter'
  scalene: kind == 'scalene'
  longest: kind == 'longest'

ask: |
  {% if kind == 'perimeter' %}
  How many noncongruent triangles have integer side lengths and a perimeter of {{ n }}?
  {% elif kind == 'scalene' %}
  How many noncongruent triangles have three different integer side lengths and a perimeter of
  {{ n }}?
  {% else %}
  How many noncongruent triangles have three different integer side lengths, the longest of which is
  {{ n }}?
  {% endif %}
answer: sum(each)
check: found(strict, 0)
plausible: is_integer(given) and given > 0
space: 3cm
hint: >-
  Sort the triangles by their
  {% if kind == 'perimeter' or kind == 'scalene' %}longest{% else %}middle{% endif %} side.
insight: The two shorter sides must add up to more than the longest.
solution: |
  {% if kind == 'perimeter' %}
  Let the sides be $a \le b \le c$. The longest is at least a third of the perimeter and less than
  half of it, so $c$ runs from {{ calc(expr="min(tops)") }} to {{ calc(expr="max(tops)") }}. For
  each $c$, the side $b$ runs from half of ${{ n }} - c$, rounded up, to $c$.
  {% elif kind == 'scalene' %}
  Let the sides be $a < b < c$. The longest is less than half the perimeter, and
  $c + (c - 1) + (c - 2) \ge {{ n }}$, so $c$ runs from {{ calc(expr="min(tops)") }} to
  {{ calc(expr="max(tops)") }}. For each $c$, the side $b$ is more than half of ${{ n }} - c$ and
  less than $c$.
  {% else %}
  Let the other sides be $a < b$. Then ${{ n }} - b < a < b$, which leaves
  $2b - {{ calc(expr="n + 1") }}$ values of $a$ for each $b$ from {{ calc(expr="n - len(each)") }}
  to {{ calc(expr="n - 1") }}.
  {% endif %}
  The counts add up to ${{ each | join(sep=" + ") }} = {{ answer }}$.
mistakes:
  - answer: found(strict, 1)
    feedback: If two sides add up to exactly the third, there is no triangle.
  - answer: found(1 - strict, 0)
    feedback: >-
      {% if kind == 'perimeter' %}Sides may be equal.{% else %}The three sides must all be
      different.{% endif %}
  - answer: found(strict, n)
    feedback: The two shorter sides must add up to more than the longest.
  - answer: sum(each) - each[-1]
    feedback: That misses the last case.
