id: multiplication-facts
title: Multiplication facts
title.es: Tablas de multiplicar
skills: [multiplication-facts]

instruction: Multiply.
instruction.es: Multiplica.
params: {turned: 0..1}
require: turned == 0 or b not in tables
let: {total: a * b, counts: "range(a, total, a)", split: 10 if a > 10 else 5}
ask: ${% if turned == 1 %}{{ b }} \times {{ a }}{% else %}{{ a }} \times {{ b }}{% endif %} = ___$
answer: total
check: sum(repeat(a, b))
hint: Skip count, or start from a fact that you know.
hint.es: Cuenta salteado o empieza con una multiplicación que ya sepas.
solution: 'Count in steps of {{ a }}, {{ b }} times: {{ counts | join(sep=", ") }}. The product is {{ total }}.'
solution.es: 'Cuenta de {{ a }} en {{ a }}, {{ b }} veces: {{ counts | join(sep=", ") }}. El producto es {{ total }}.'
mistakes:
  - answer: a + b
    feedback: That is the sum. Find {{ b }} groups of {{ a }}.
    feedback.es: Esa es la suma. Halla {{ b }} grupos de {{ a }}.
  - answer: total - a
    feedback: That is one group of {{ a }} too few.
    feedback.es: Falta un grupo de {{ a }}.
  - answer: total + a
    feedback: That is one group of {{ a }} too many.
    feedback.es: Sobra un grupo de {{ a }}.

tiers:
  easy:
    params: {a: [2, 5, 10], b: 2..10}
    let: {tables: [2, 5, 10]}
  medium:
    params: {a: [3, 4, 6], b: [3, 4, 6..9]}
    let: {tables: [3, 4, 6]}
  hard:
    params: {a: [7, 8, 9, 11, 12], b: [7, 8, 9, 12]}
    let: {tables: [7, 8, 9, 11, 12]}
    solution: |
      Break {{ a }} into {{ split }} and {{ a - split }}. Then ${{ split }} \times {{ b }} = {{ split * b }}$ and
      ${{ a - split }} \times {{ b }} = {{ total - split * b }}$. Add them to get {{ total }}.
    solution.es: |
      Separa {{ a }} en {{ split }} y {{ a - split }}. Así, ${{ split }} \times {{ b }} = {{ split * b }}$ y
      ${{ a - split }} \times {{ b }} = {{ total - split * b }}$. Súmalos para obtener {{ total }}.
