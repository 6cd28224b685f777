format: 1
id: factor-pair-clues
title: Two numbers from their product
topics: [number-theory, factors, short]
level: 1.0
minutes: 1

params:
  kind: 0..2
  a: 3..12
  b: 8..24
cases: {sum: kind == 0, difference: kind == 1, least: kind == 2}
let:
  n: a * b
  small: "[d for d in divisors(n) if d * d <= n]"
  pairs: "[[d, n / d] for d in small]"
  other: small[-2] if a == small[-1] else small[-1]
require:
  - b - a >= (1 if kind == 2 else 5) and n <= 150 and len(small) >= 3
  - kind < 2 or a == small[-1]

ask: |
  Two positive whole numbers have a product of {{ n }}{% if kind == 0 %} and a difference
  of {{ calc(expr="b - a") }}. What is their sum?{% elif kind == 1 %} and a sum
  of {{ calc(expr="a + b") }}. What is their positive difference?{% else %}. What is the least
  possible value of their sum?{% endif %}
answer: b - a if kind == 1 else a + b
check: >-
  sqrt((b - a)^2 + 4 * n) if kind == 0 else sqrt((a + b)^2 - 4 * n) if kind == 1 else first(s
  for s in 1..n if any(x * (s - x) == n for x in 1..s))
plausible: >-
  is_integer(given) and given > (b - a if kind == 0 else 0) and (kind != 1 or given < a + b)
space: 2cm
hint: List the ways to write {{ n }} as a product of two whole numbers.
insight: A number has only a few factor pairs, and closer factors have a smaller sum.
solution: |
  The factor pairs of {{ n }} are
  {% for p in pairs %}${{ p[0] }} \times {{ p[1] }}${% if not loop.last %}, {% endif %}{% endfor %}.
  The pair with {% if kind == 0 %}difference {{ calc(expr="b - a") }}{% elif kind == 1 %}sum
  {{ calc(expr="a + b") }}{% else %}the least sum{% endif %} is {{ a }} and {{ b }}, so the answer
  is ${{ b }} {% if kind != 1 %}+{% else %}-{% endif %} {{ a }} = {{ answer }}$.
mistakes:
  - answer: b
    feedback: That is the larger of the two numbers.
  - answer: n / other + (-other if kind == 1 else other)
    feedback: |
      That comes from the pair {{ other }} and {{ calc(expr="n / other") }}, which
      {% if kind == 0 %}has the wrong difference{% elif kind == 1 %}has the wrong sum{% else %}is
      not the closest pair{% endif %}.
  - answer: 2 * b if kind == 0 else a if kind == 1 else n + 1
    feedback: |
      {% if kind == 0 %}
      The two numbers are different.
      {% elif kind == 1 %}
      That is the smaller of the two numbers.
      {% else %}
      That is the greatest possible sum.
      {% endif %}
