id: scientific-notation
title: Writing numbers in scientific notation
title.es: Escribir números en notación científica
skills: [scientific-notation]

instruction: Write in scientific notation.
instruction.es: Escribe en notación científica.
params: {d: "(11..99) + range(103, 997, 13)"}
let: {c: d * 0.1 if d < 100 else d * 0.01, value: c * 10^n, steps: abs(n)}
require: d % 10 != 0
answer: value
check: d / 10^(len(digits(d)) - 1 - n)
form: scientific
hint: In scientific notation the first factor is at least 1 and less than 10. Count the places that the point moves.
hint.es: En notación científica, el primer factor es al menos 1 y menor que 10. Cuenta los lugares que se mueve el punto.
solution: >-
  Put the point after the first nonzero digit: {{ c }}. It has moved {{ steps }} places to the
  {% if n > 0 %}left{% else %}right{% endif %}, so the number is ${{ c }} \times 10^{ {{ n }} }$.
solution.es: >-
  Pon el punto tras la primera cifra distinta de cero: {{ c }}. Se movió {{ steps }} lugares a la
  {% if n > 0 %}izquierda{% else %}derecha{% endif %}, así que el número es ${{ c }} \times 10^{ {{ n }} }$.
mistakes:
  - answer: c * 10^(-n)
    feedback: Positive exponents go with large numbers, and negative ones with numbers less than 1.
    feedback.es: Los exponentes positivos van con números grandes, y los negativos, con números menores que 1.
  - when: given in [value * 10, value / 10, value / 100]
    feedback: Count the places that the point moves, and not the digits or the zeros.
    feedback.es: Cuenta los lugares que se mueve el punto, no las cifras ni los ceros.

tiers:
  easy:
    params: {n: 3..9}
    ask: ${{ value | grouped }} = ____________$
  medium:
    params: {n: -7..-2}
    ask: ${{ value | decimal }} = ____________$
  hard:
    instruction: Write as an ordinary number, without a power of 10.
    instruction.es: Escribe en notación decimal, sin potencia de 10.
    params: {n: [-6..-2, 3..7]}
    cases: {large: n > 0, small: n < 0}
    ask: ${{ c }} \times 10^{ {{ n }} } = ____________$
    form: decimal
    hint: The exponent tells how many places the point moves. Is the number large or small?
    hint.es: El exponente indica cuántos lugares se mueve el punto. ¿El número es grande o pequeño?
    solution: >-
      The exponent is ${{ n }}$, so move the point {{ steps }} places to the {% if n > 0 %}right{% else %}left{% endif %}.
      Fill in with zeros: ${{ value | decimal }}$.
    solution.es: >-
      El exponente es ${{ n }}$, así que mueve el punto {{ steps }} lugares a la
      {% if n > 0 %}derecha{% else %}izquierda{% endif %}. Completa con ceros: ${{ value | decimal }}$.
