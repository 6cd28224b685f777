id: rounding-tens-hundreds
title: Rounding to the nearest 10 or 100
title.es: Redondear a la decena o a la centena más cercana
skills: [rounding-tens-hundreds]

let: {low: n // size * size, high: low + size, half: low + size / 2}
require: n % size != 0
ask: "{{ n }}"
answer: low if n < half else high
check: round(n / size) * size
hint: Find the round numbers just below and just above. Which is closer? Halfway rounds up.
hint.es: Busca los números redondos de antes y de después. ¿Cuál está más cerca? La mitad se redondea hacia arriba.
solution: |
  {{ n }} is between {{ low }} and {{ high }}, and halfway is {{ half }}. It is
  {% if n < half %}below{% elif n == half %}exactly{% else %}above{% endif %} halfway, so it rounds to {{ answer }}.
solution.es: |
  {{ n }} está entre {{ low }} y {{ high }}, y el punto medio es {{ half }}. Está {% if n < half %}antes
  del{% elif n == half %}justo en el{% else %}después del{% endif %} punto medio, así que se redondea a {{ answer }}.
mistakes:
  - answer: low
    feedback: A number that is halfway or more rounds up.
    feedback.es: Un número que está en el punto medio o después se redondea hacia arriba.
  - answer: high
    feedback: A number that is below halfway rounds down.
    feedback.es: Un número que está antes del punto medio se redondea hacia abajo.
  - answer: round(n * size / 1000) * 1000 / size
    feedback: Check which place you were asked to round to.
    feedback.es: Revisa a qué lugar debes redondear.

tiers:
  easy:
    instruction: Round to the nearest ten.
    instruction.es: Redondea a la decena más cercana.
    params: {n: 11..99}
    let: {size: 10}
    figure:
      alt: A number line from {{ low }} to {{ high }}, with a point at {{ n }}.
      alt.es: Una recta numérica de {{ low }} a {{ high }}, con un punto en {{ n }}.
      width: 4.2cm
      draw:
        - {number_line: [low, high], step: 1, numbered: "[low, half, high]"}
        - {point: [n, 0]}
  medium:
    instruction: Round to the nearest hundred.
    instruction.es: Redondea a la centena más cercana.
    params: {n: 101..989}
    let: {size: 100}
  hard:
    instruction: Round to the nearest ten.
    instruction.es: Redondea a la decena más cercana.
    params: {h: 1..9, rest: [1..99, 91..99, 95..99]}
    let: {n: 100 * h + rest, size: 10}
