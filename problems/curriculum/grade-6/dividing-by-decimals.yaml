id: dividing-by-decimals
title: Dividing by decimals
title.es: Dividir entre decimales
skills: [dividing-by-decimals]

instruction: Divide. Write each quotient as a whole number or a decimal.
instruction.es: Divide. Escribe cada cociente como entero o decimal.
let: {y: d * 0.1^k, q: n * 0.1^j, x: y * q, power: 10^k, moved: q * d}
require: [d % 10 != 0, j == 0 or n % 10 != 0]
ask: ${{ x }} \div {{ y }}$
answer: q
check: x / y
form: decimal
hint: Multiply both numbers by the same power of 10, so that the divisor is whole.
hint.es: Multiplica los dos números por la misma potencia de 10 para que el divisor sea entero.
solution: |
  Multiply both numbers by {{ power }}, to get ${{ moved }} \div {{ d }}$. That is {{ q }}. Check:
  ${{ q }} \times {{ y }} = {{ x }}$.
solution.es: |
  Multiplica los dos números por {{ power }} para obtener ${{ moved }} \div {{ d }}$. Eso da {{ q }}. Comprueba:
  ${{ q }} \times {{ y }} = {{ x }}$.
mistakes:
  - answer: x / d
    feedback: Move the point in the dividend as far as you move it in the divisor.
    feedback.es: Mueve el punto del dividendo tantos lugares como el del divisor.
  - answer: q * 10
    feedback: That is ten times too great. Multiply by {{ y }} to check.
    feedback.es: Eso es diez veces mayor. Multiplica por {{ y }} para comprobar.

tiers:
  easy:
    params: {d: 2..9, n: 2..12}
    let: {k: 1, j: 0}
  medium:
    params: {d: [3..9, 12..25], n: 12..69}
    let: {k: 1, j: 1}
  hard:
    params: {d: [4, 5, 8, 12, 15, 16, 24, 25, 35, 45, 75, 125], j: 0..1, n: "[t for t in 12..160 if t * d % 10 == 0]"}
    let: {k: 2}
