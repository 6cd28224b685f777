id: fractions-to-decimals
title: Terminating and repeating decimals
title.es: Decimales exactos y periódicos
skills: [fractions-to-decimals]

instruction: Write each number as a decimal. Show digits that repeat with a bar, or in parentheses, as in 0.(3).
instruction.es: Escribe cada número como decimal. Indica las cifras que se repiten con una barra o entre paréntesis, como en 0.(3).
params: {d: [4, 5, 10, 20, 25, 50], n: 1..d - 1}
let:
  value: n / d
  shown: "[n * 10^k // d % 10 for k in 1..4]"
require: gcd(n, d) == 1
ask: ${{ value }}$
answer: value
form: decimal
hint: Divide the numerator by the denominator. Stop when the remainder is 0, or when a remainder comes back.
hint.es: Divide el numerador entre el denominador. Detente cuando el residuo sea 0 o cuando se repita un residuo.

tiers:
  easy:
    check: n * (100 // d) / 100
    solution: |
      Multiply the top and the bottom by {{ 100 // d }}:
      $\frac{ {{ n }} }{ {{ d }} } = \frac{ {{ 100 * n // d }} }{100} = {{ value | decimal }}$.
    solution.es: |
      Multiplica arriba y abajo por {{ 100 // d }}:
      $\frac{ {{ n }} }{ {{ d }} } = \frac{ {{ 100 * n // d }} }{100} = {{ value | decimal }}$.
    mistakes:
      - answer: d / n
        feedback: Divide the numerator by the denominator, not the other way around.
        feedback.es: Divide el numerador entre el denominador, no al revés.
      - answer: n / 100
        feedback: The denominator is not 100. Change the numerator too.
        feedback.es: El denominador no es 100. Cambia también el numerador.
  medium:
    params: {d: [4, 8, 16], w: 1..5, g: [1, -1]}
    let: {value: g * (w + n / d), part: n / d}
    cases: {fourths: d == 4, eighths: d == 8, sixteenths: d == 16}
    ask: ${{ value | mixed }}$
    check: g * (w * 10000 + n * (10000 // d)) / 10000
    solution: |
      Long division ends with a remainder of 0: ${{ n }} \div {{ d }} = {{ part | decimal }}$.
      Put back the whole part{% if g < 0 %} and the sign{% endif %}: ${{ value | decimal }}$.
    solution.es: |
      La división termina con residuo 0: ${{ n }} \div {{ d }} = {{ part | decimal }}$.
      Agrega la parte entera{% if g < 0 %} y el signo{% endif %}: ${{ value | decimal }}$.
    mistakes:
      - answer: g * n / d
        feedback: Keep the whole part, {{ w }}.
        feedback.es: Conserva la parte entera, {{ w }}.
      - when: given != value and abs(given - value) < 0.01
        feedback: Do not round. Keep dividing until the remainder is 0.
        feedback.es: No redondees. Sigue dividiendo hasta que el residuo sea 0.
  hard:
    params: {d: [6, 9, 11, 12, 15, 18, 22, 30, 33]}
    let:
      lead: 2 if d == 12 else 1 if gcd(d, 10) > 1 else 0
      period: 2 if d % 11 == 0 else 1
      before: slice(shown, 0, lead)
      block: slice(shown, lead, lead + period)
    answer:
    key: 0.{{ before | join(sep="") }}({{ block | join(sep="") }})
    check: n / d
    solution: |
      Long division gives ${{ n }} \div {{ d }} = 0.{{ shown | join(sep="") }}\ldots$ A remainder comes back, so the digits
      repeat: $0.{{ before | join(sep="") }}\overline{ {{ block | join(sep="") }} }$.
    solution.es: |
      La división da ${{ n }} \div {{ d }} = 0.{{ shown | join(sep="") }}\ldots$ Un residuo se repite, así que las cifras
      también: $0.{{ before | join(sep="") }}\overline{ {{ block | join(sep="") }} }$.
    mistakes:
      - when: given != value and abs(given - value) < 0.01
        feedback: The decimal never ends. Mark just the digits that repeat.
        feedback.es: El decimal no termina. Marca solo las cifras que se repiten.
      - answer: d / n
        feedback: Divide the numerator by the denominator, not the other way around.
        feedback.es: Divide el numerador entre el denominador, no al revés.
