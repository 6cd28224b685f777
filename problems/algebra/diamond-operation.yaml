format: 1
id: diamond-operation
title: A made-up operation
topics: [algebra, operations, short]
level: 1.3
minutes: 2

params:
  kind: 0..2
  m: 2..4
  a: 2..7
  b: 2..7
  c: 5..12
cases: {grouping: kind == 0, unknown: kind == 1, swapped: kind == 2}
let:
  op(u, v): m * u + v
  ab: op(a, b)
  bc: op(b, c)
  total: op(a, op(c, b))
  tall: c + a + b
require:
  - a != b

ask: |
  For all numbers $a$ and $b$, let $a \diamond b = {{ m }} a + b$.
  {% if kind == 0 %}
  What is the value of
  $(({{ c }} \diamond {{ a }}) \diamond {{ b }}) - ({{ c }} \diamond ({{ a }} \diamond {{ b }}))$?
  {% elif kind == 1 %}
  What number $x$ satisfies ${{ a }} \diamond (x \diamond {{ b }}) = {{ total }}$?
  {% else %}
  If $(x \diamond {{ a }}) - ({{ a }} \diamond x) = {{ calc(expr="(m - 1) * (tall - a)") }}$, what
  is the value of $x \diamond {{ b }}$?
  {% endif %}
answer: m * (m - 1) * c if kind == 0 else c if kind == 1 else m * tall + b
check: >-
  op(op(c, a), b) - op(c, op(a, b)) if kind == 0 else first(x for x in 0..40 if op(a, op(x,
  b)) == total) if kind == 1 else first(op(x, b) for x in 0..40 if op(x, a) - op(a, x) == (m -
  1) * (tall - a))
plausible: is_integer(given) and given > 0
space: 2cm
hint: Apply the rule inside the parentheses first, and keep the two numbers in order.
insight: The operation treats its two numbers differently, so order and grouping matter.
solution: |
  {% if kind == 0 %}
  The first part is
  ${{ calc(expr="m * c + a") }} \diamond {{ b }} = {{ calc(expr="m * (m * c + a) + b") }}$, and the
  second is ${{ c }} \diamond {{ ab }} = {{ calc(expr="m * c + ab") }}$. The difference
  is {{ answer }}.
  {% elif kind == 1 %}
  Since $x \diamond {{ b }} = {{ m }} x + {{ b }}$, the equation says
  ${{ calc(expr="m * a") }} + {{ m }} x + {{ b }} = {{ total }}$. So
  ${{ m }} x = {{ calc(expr="m * c") }}$ and $x = {{ answer }}$.
  {% else %}
  The left side is $({{ m }} x + {{ a }}) - ({{ calc(expr="m * a") }} + x) =
  {{ calc(expr="m - 1") }}x - {{ calc(expr="(m - 1) * a") }}$, so $x = {{ tall }}$. Then
  $x \diamond {{ b }} = {{ m }} \cdot {{ tall }} + {{ b }} = {{ answer }}$.
  {% endif %}
mistakes:
  - answer: m * (m * c + a) + b if kind == 0 else m * c if kind == 1 else tall
    feedback: |
      {% if kind == 0 %}
      That is only the first part.
      {% elif kind == 1 %}
      That is ${{ m }} x$.
      {% else %}
      That is $x$ itself.
      {% endif %}
  - answer: (m - 1) * c if kind == 0 else total - m * a - m * b if kind == 1 else m * b + tall
    feedback: The rule multiplies the whole of its first number by {{ m }}, and only that number.
  - answer: m * m * c if kind == 0 else (total - a - b) / m if kind == 1 else m * (tall - a) + b
    feedback: A term was lost. Write out each use of the rule in full.
