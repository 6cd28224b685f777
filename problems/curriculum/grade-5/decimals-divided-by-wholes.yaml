id: decimals-divided-by-wholes
title: Dividing decimals by whole numbers
title.es: Dividir decimales entre números enteros
skills: [decimals-divided-by-wholes]
drill: 15

instruction: Divide. Write each quotient as a decimal, with no remainder.
instruction.es: Divide. Escribe cada cociente como decimal, sin residuo.
let: {q: n * 0.1^k, x: q * d}
require: n % 10 != 0
ask: "{{ [x, d] | long_division }}"
space: 2.6cm
answer: q
check: x / d
form: decimal
hint: Put the point in the quotient above the point in the dividend. Add zeros at the end if you need them.
hint.es: Pon el punto del cociente sobre el punto del dividendo. Agrega ceros al final si los necesitas.
solution: |
  {{ [x, d] | long_division(worked=true) }}

  Check: ${{ q }} \times {{ d }} = {{ x }}$.
solution.es: |
  {{ [x, d] | long_division(worked=true) }}

  Comprueba: ${{ q }} \times {{ d }} = {{ x }}$.
mistakes:
  - answer: q * 10
    feedback: Check the decimal point, and write 0 in any place where the divisor does not fit.
    feedback.es: Revisa el punto decimal y escribe 0 en los lugares donde el divisor no cabe.
  - answer: floor(q * 10^(k - 1)) / 10^(k - 1)
    feedback: Keep dividing until nothing is left over.
    feedback.es: Sigue dividiendo hasta que no sobre nada.

tiers:
  easy:
    params: {d: 2..6, n: 12..49}
    let: {k: 1}
    require: n * d % 10 != 0
  medium:
    params: {d: 3..9, n: [6..99, 101..109, 201..209, 301..349]}
    let: {k: 2}
    require: n * d % 10 != 0
  hard:
    params: {d: [4, 5, 6, 8, 12, 14, 15, 16, 25], n: "[t for t in 105..495 if t * d % 10 == 0]"}
    let: {k: 2, hundredths: n * d}
    solution: |
      Write {{ x }} as {{ x | places(n=2) }}, which is {{ hundredths }} hundredths, and divide.

      {{ [hundredths, d] | long_division(worked=true) }}

      The quotient is {{ n }} hundredths, or {{ q }}.
    solution.es: |
      Escribe {{ x }} como {{ x | places(n=2) }}, que son {{ hundredths }} centésimos, y divide.

      {{ [hundredths, d] | long_division(worked=true) }}

      El cociente es {{ n }} centésimos, es decir, {{ q }}.
