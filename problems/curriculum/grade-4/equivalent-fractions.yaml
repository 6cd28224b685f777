id: equivalent-fractions
title: Equivalent fractions
title.es: Fracciones equivalentes
skills: [equivalent-fractions]

instruction: Write the missing number, so that the fractions are equivalent.
instruction.es: Escribe el número que falta para que las fracciones sean equivalentes.
params: {d: 2..6, n: "[x for x in 1..d - 1 if gcd(x, d) == 1]", k: 2..5}
let: {top: n * k, bottom: d * k}
ask: $\frac{{ n }}{{ d }} = \frac{___}{{ bottom }}$
answer: top
check: first(x for x in 1..99 if x * d == n * bottom)
hint: Multiply or divide the numerator and the denominator by the same number.
hint.es: Multiplica o divide el numerador y el denominador por el mismo número.
solution: |
  The denominator is multiplied by {{ k }}, since ${{ d }} \times {{ k }} = {{ bottom }}$. Do the same to the numerator:
  ${{ n }} \times {{ k }} = {{ top }}$.
solution.es: |
  El denominador se multiplica por {{ k }}, pues ${{ d }} \times {{ k }} = {{ bottom }}$. Haz lo mismo con el numerador:
  ${{ n }} \times {{ k }} = {{ top }}$.
mistakes:
  - answer: k
    feedback: That is the number to multiply by. Use it on the other part of the fraction.
    feedback.es: Ese es el número por el que se multiplica. Úsalo en la otra parte de la fracción.

tiers:
  easy:
    params: {d: 2..8, k: 2..6}
    require: bottom <= 16
    figure:
      alt: Two bars of one length. One has {{ n }} of {{ d }} parts shaded, and the other has {{ bottom }} empty parts.
      alt.es: |
        Dos barras de igual longitud. Una tiene {{ n }} de {{ d }} partes sombreadas y la otra tiene {{ bottom }} partes
        vacías.
      width: 3.6cm
      draw:
        - {fraction_bar: [n, d], at: [0, 1.1]}
        - {fraction_bar: [0, bottom]}
        - {fraction_bar: [top, bottom], solved: true}
    mistakes:
      - answer: n + bottom - d
        feedback: Adding the same number to both parts changes a fraction. Multiply instead.
        feedback.es: Sumar el mismo número a las dos partes cambia la fracción. Debes multiplicar.
  medium:
    params: {d: [3, 4, 5, 6, 8, 10, 12], k: 2..6}
    require: n > 1
    ask: $\frac{{ n }}{{ d }} = \frac{{ top }}{___}$
    answer: bottom
    check: first(x for x in 1..99 if x * n == top * d)
    solution: |
      The numerator is multiplied by {{ k }}, since ${{ n }} \times {{ k }} = {{ top }}$. Do the same to the denominator:
      ${{ d }} \times {{ k }} = {{ bottom }}$.
    solution.es: |
      El numerador se multiplica por {{ k }}, pues ${{ n }} \times {{ k }} = {{ top }}$. Haz lo mismo con el denominador:
      ${{ d }} \times {{ k }} = {{ bottom }}$.
    mistakes:
      - answer: d + top - n
        feedback: Adding the same number to both parts changes a fraction. Multiply instead.
        feedback.es: Sumar el mismo número a las dos partes cambia la fracción. Debes multiplicar.
  hard:
    params: {j: 2..6}
    require: [j % k != 0, k % j != 0]
    ask: $\frac{{ n * j }}{{ d * j }} = \frac{___}{{ bottom }}$
    solution: |
      Divide both parts by {{ j }} to get $\frac{{ n }}{{ d }}$. Then multiply both by {{ k }} to get
      $\frac{{ top }}{{ bottom }}$.
    solution.es: |
      Divide las dos partes entre {{ j }} para obtener $\frac{{ n }}{{ d }}$. Luego multiplica ambas por {{ k }} para obtener
      $\frac{{ top }}{{ bottom }}$.
    mistakes:
      - answer: n * j + bottom - d * j
        feedback: Adding or subtracting the same number changes a fraction. Simplify first, and then multiply.
        feedback.es: Sumar o restar el mismo número cambia la fracción. Primero simplifica y luego multiplica.
