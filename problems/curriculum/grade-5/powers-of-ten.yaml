id: powers-of-ten
title: Multiplying and dividing by powers of 10
title.es: Multiplicar y dividir por potencias de 10
skills: [powers-of-ten]

instruction: Write the missing number.
instruction.es: Escribe el número que falta.
params: {n: 11..499, shift: [1, 0.1, 0.01], k: 1..3}
let: {x: shift * n, power: 10^k, small: 0.1^k}
require: n % 10 != 0
form: decimal
hint: Each factor of 10 moves every digit one place. Should the number get greater or smaller?
hint.es: Cada factor 10 mueve todas las cifras un lugar. ¿El número debe hacerse mayor o menor?

tiers:
  easy:
    ask: ${{ x }} \times {{ power | grouped }} = _____$
    answer: x * power
    check: product([x] + repeat(10, k))
    solution: |
      Multiplying by {{ power | grouped }} moves each digit {{ k | count(of="place") }} to the left. So
      ${{ x }} \times {{ power | grouped }} = {{ answer }}$.
    solution.es: |
      Al multiplicar por {{ power | grouped }}, cada cifra se mueve {{ k }} {% if k == 1 %}lugar{% else %}lugares{% endif %} a
      la izquierda. Así, ${{ x }} \times {{ power | grouped }} = {{ answer }}$.
    mistakes:
      - answer: x / power
        feedback: That is dividing. Multiplying by {{ power | grouped }} makes the number greater.
        feedback.es: Eso es dividir. Al multiplicar por {{ power | grouped }}, el número se hace mayor.
      - answer: x * power / 10
        feedback: Move the digits one place for each zero in {{ power | grouped }}.
        feedback.es: Mueve las cifras un lugar por cada cero de {{ power | grouped }}.
  medium:
    require: is_integer(x * small * 1000)
    ask: ${{ x }} \div {{ power | grouped }} = _____$
    answer: x * small
    check: x / power
    solution: |
      Dividing by {{ power | grouped }} moves each digit {{ k | count(of="place") }} to the right. So
      ${{ x }} \div {{ power | grouped }} = {{ answer }}$.
    solution.es: |
      Al dividir entre {{ power | grouped }}, cada cifra se mueve {{ k }} {% if k == 1 %}lugar{% else %}lugares{% endif %} a
      la derecha. Así, ${{ x }} \div {{ power | grouped }} = {{ answer }}$.
    mistakes:
      - answer: x * power
        feedback: That is multiplying. Dividing by {{ power | grouped }} makes the number smaller.
        feedback.es: Eso es multiplicar. Al dividir entre {{ power | grouped }}, el número se hace menor.
      - answer: x * small * 10
        feedback: Move the digits one place for each zero in {{ power | grouped }}. Fill empty places with zeros.
        feedback.es: Mueve las cifras un lugar por cada cero de {{ power | grouped }}. Llena con ceros los lugares vacíos.
  hard:
    params: {shift: [0.1, 0.01, 0.001], k: 2..4, story: 1..2}
    let: {y: x * power, whole: is_integer(y)}
    ask: |
      {% if story == 1 %}$_____ \times 10^{{ k }} = {% if whole %}{{ y | grouped }}{% else %}{{ y }}{% endif %}${% else %}$_____ \div 10^{{ k }} = {{ x }}${% endif %}
    answer: x if story == 1 else y
    check: y / power if story == 1 else x / small
    solution: |
      $10^{{ k }} = {{ power | grouped }}$. Undo the {% if story == 1 %}multiplication:
      ${{ y }} \div {{ power | grouped }} = {{ x }}${% else %}division:
      ${{ x }} \times {{ power | grouped }} = {{ y }}${% endif %}.
    solution.es: |
      $10^{{ k }} = {{ power | grouped }}$. Deshaz la {% if story == 1 %}multiplicación:
      ${{ y }} \div {{ power | grouped }} = {{ x }}${% else %}división:
      ${{ x }} \times {{ power | grouped }} = {{ y }}${% endif %}.
    mistakes:
      - answer: y * power if story == 1 else x * small
        feedback: The missing number comes before the operation, so use the opposite operation.
        feedback.es: El número que falta va antes de la operación, así que usa la operación contraria.
      - answer: y / (10 * k) if story == 1 else x * 10 * k
        feedback: $10^{{ k }}$ is {{ power | grouped }}, not $10 \times {{ k }}$.
        feedback.es: $10^{{ k }}$ es {{ power | grouped }}, no $10 \times {{ k }}$.
