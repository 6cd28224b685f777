id: dividing-fractions
title: Dividing fractions and mixed numbers
title.es: Dividir fracciones y números mixtos
skills: [dividing-fractions]

instruction: Divide. Write each answer in simplest form.
instruction.es: Divide. Escribe cada respuesta en su mínima expresión.
params: {d: 3..10, c: "[k for k in 1..d - 1 if gcd(k, d) == 1]"}
let:
  y: c / d
  flipped: 1 / y
  top: numerator(x) * denominator(y)
  bottom: denominator(x) * numerator(y)
  value: top / bottom
  simpler: gcd(top, bottom) > 1 or top > bottom
require: x != y
ask: ${{ x | mixed }} \div {{ y | mixed }}$
key: "{{ value | mixed }}"
check: x / y
form: lowest-terms
hint: To divide by a number, multiply by its reciprocal. Write mixed numbers as fractions first.
hint.es: Para dividir entre un número, multiplica por su recíproco. Primero escribe los números mixtos como fracciones.
solution: |
  The reciprocal of ${{ y }}$ is ${{ flipped }}$. So multiply:
  ${{ x }} \times {{ flipped }} = \frac{{ top }}{{ bottom }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
solution.es: |
  El recíproco de ${{ y }}$ es ${{ flipped }}$. Así que multiplica:
  ${{ x }} \times {{ flipped }} = \frac{{ top }}{{ bottom }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
mistakes:
  - answer: x * y
    feedback: That is the product. Multiply by the reciprocal of the divisor.
    feedback.es: Ese es el producto. Multiplica por el recíproco del divisor.
  - answer: y / x
    feedback: Use the reciprocal of the second number, and keep the first.
    feedback.es: Usa el recíproco del segundo número y conserva el primero.

tiers:
  easy:
    params: {d: 3..6, c: "[k for k in 2..d - 1 if gcd(k, d) == 1]", w: 2..6, shape: 1..2}
    let: {x: w if shape == 1 else c / d, y: c / d if shape == 1 else w}
  medium:
    params: {b: [2, 3, 4, 5, 6, 8, 9, 10], a: "[k for k in 1..b - 1 if gcd(k, b) == 1]"}
    let: {x: a / b}
    require: [denominator(value) <= 20, a > 1 or c > 1]
  hard:
    params: {b: 2..6, a: "[k for k in 1..b - 1 if gcd(k, b) == 1]", u: 1..6, v: 0..3}
    let: {x: u + a / b, y: v + c / d}
    require: [denominator(value) <= 9, top <= 120]
