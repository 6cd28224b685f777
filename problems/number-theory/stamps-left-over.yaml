format: 1
id: stamps-left-over
title: Stamps left over
topics: [number-theory, multiples, remainders, short]
level: 1.4
minutes: 2

params:
  kind: 0..1
  a: 3..6
  b: 5..10
  r: 1..2
  limit: [100, 150, 200, 250]
cases: {extra: kind == 0, short: kind == 1}
let:
  step: lcm(a, b)
  shift: r if kind == 0 else -r
  base: step * ((limit - shift) // step + 1)
require:
  - a < b and b % a != 0 and (kind == 0 or a - r >= 2)
  - base + shift >= limit + 5

ask: |
  Farah has more than {{ limit }} stamps. In rows of {{ a }}, she has {{ calc(expr="shift % a") }}
  left over. In rows of {{ b }}, she {% if kind == 0 %}also {% endif %}has
  {{ calc(expr="shift % b") }} left over. What is the least number of stamps that she could have?
answer: base + shift
check: first(n for n in limit + 1..400 if n % a == shift % a and n % b == shift % b)
plausible: is_integer(given) and given > limit
space: 2cm
hint: What if she had {{ r }} {% if kind == 0 %}fewer{% else %}more{% endif %}?
insight: A small shift makes the number a common multiple.
solution: |
  With {{ r | count(of="stamp") }} {% if kind == 0 %}fewer{% else %}more{% endif %}, both
  arrangements would come out even. So her number is {{ r }}
  {% if kind == 0 %}more{% else %}less{% endif %} than a multiple of {{ step }}, the least common
  multiple of {{ a }} and {{ b }}. The first such number above {{ limit }} is
  ${{ base }} {% if kind == 0 %}+{% else %}-{% endif %} {{ r }} = {{ answer }}$.
mistakes:
  - answer: base
    feedback: That many stamps would leave none over.
  - answer: base - shift
    feedback: |
      She has {{ r }} {% if kind == 0 %}more{% else %}fewer{% endif %} than a common multiple.
  - answer: base + step + shift
    feedback: That fits both arrangements, but a smaller number does too.
  - answer: b * ((limit - shift) // b + 1) + shift
    feedback: Check the rows of {{ a }} as well.
