format: 1
id: swapped-instructions
title: Following the wrong steps
topics: [algebra, working-backward, short]
level: 1.0
minutes: 1

params:
  kind: 0..2
  a: 2..6
  b: 3..9
  x: 5..18
cases: {order: kind == 0, inverse: kind == 1, numbers: kind == 2}
let:
  got: (x + b) * a if kind == 0 else x - b if kind == 1 else x * b + a
  start: x * a if kind == 1 else x
require:
  - a != b and got > 0 and (kind != 1 or a <= 4)

ask: |
  Mateo was told to multiply a number by {{ a }} and then add {{ b }}. Instead he
  {% if kind == 0 %}added {{ b }} and then multiplied by {{ a }}{% elif kind == 1 %}divided it by
  {{ a }} and then subtracted {{ b }}{% else %}multiplied it by {{ b }} and then added
  {{ a }}{% endif %}, and got {{ got }}. What result should he have gotten?
answer: start * a + b
check: >-
  first(n * a + b for n in 1..100 if ((n + b) * a if kind == 0 else n / a - b if kind == 1
  else n * b + a) == got)
plausible: is_integer(given) and given > 0
space: 2cm
hint: Undo his steps to find the number.
insight: Undo the wrong steps in reverse order, then do the right ones.
solution: |
  Undoing his steps, the number was
  ${% if kind == 0 %}{{ got }} \div {{ a }} - {{ b }}{% elif kind == 1 %}({{ got }} + {{ b }}) \cdot {{ a }}{% else %}({{ got }} - {{ a }}) \div {{ b }}{% endif %} =
  {{ start }}$. He should have gotten ${{ start }} \cdot {{ a }} + {{ b }} = {{ answer }}$.
mistakes:
  - answer: start
    feedback: That is the starting number. Now follow the right steps.
  - answer: got * a + b
    feedback: The right steps start from the original number, not from {{ got }}.
  - answer: start * a - b
    feedback: The last step is to add {{ b }}.
  - answer: >-
      got - b + a * b if kind == 0 else (got * a + b) * a + b if kind == 1 else (start + b) * a
    feedback: The order of the steps matters, both in doing and in undoing them.
