id: multi-digit-multiplication
title: Multi-digit multiplication
title.es: Multiplicación de varias cifras
skills: [multi-digit-multiplication]
drill: 16

instruction: Multiply.
instruction.es: Multiplica.
let: {pieces: "[d * 10^k for k, d in enumerate(reversed(digits(b))) if d > 0]", partial: "[a * p for p in pieces]"}
require: [a % 10 != 0, b % 10 > 1]
ask: '{{ [a, b] | column(sign="*") }}'
answer: a * b
check: sum(partial)
hint: Multiply by each digit of the bottom number, keeping its place value. Then add the rows.
hint.es: Multiplica por cada cifra del número de abajo, según su valor posicional. Luego suma las filas.
solution: |
  Multiply by each part of {{ b }}: {% for p in pieces %}${{ a }} \times {{ p }} = {{ a * p }}${% if loop.last %}.{% else %},
  {% endif %}{% endfor %} Add these: ${{ partial | join(sep=" + ") }} = {{ answer }}$.
solution.es: |
  Multiplica por cada parte de {{ b }}:
  {% for p in pieces %}${{ a }} \times {{ p }} = {{ a * p }}${% if loop.last %}.{% else %}, {% endif %}{% endfor %} Suma los
  productos: ${{ partial | join(sep=" + ") }} = {{ answer }}$.
mistakes:
  - answer: a * sum(digits(b))
    feedback: The tens digit stands for tens. Start its row with a zero in the ones place.
    feedback.es: La cifra de las decenas vale decenas. Empieza su fila con un cero en las unidades.
  - answer: a * (b % 10)
    feedback: That is only the first row. Multiply by the other digits too, and add.
    feedback.es: Esa es solo la primera fila. Multiplica también por las otras cifras y suma.

tiers:
  easy:
    params: {a: 101..444, b: [12, 13, 14, 22, 23]}
    require: max(digits(a)) < 5
  medium:
    params: {a: 125..989, b: 24..98}
  hard:
    params: {size: 2..3, a: 1025..6989 if size == 2 else 215..989, b: 24..98 if size == 2 else 112..689}
