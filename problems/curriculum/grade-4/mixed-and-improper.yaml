id: mixed-and-improper
title: Mixed numbers and improper fractions
title.es: Números mixtos y fracciones impropias
skills: [mixed-and-improper]
drill: 18

params: {d: [2, 3, 4, 5, 6, 8, 10, 12], n: "[x for x in 1..d - 1 if gcd(x, d) == 1]", w: 2..9}
let: {top: w * d + n, value: w + n / d}
instruction: Write each fraction as a mixed number.
instruction.es: Escribe cada fracción como número mixto.
ask: $\frac{{ top }}{{ d }}$
answer: value
check: top / d
form: mixed-number
hint: How many parts make one whole?
hint.es: ¿Cuántas partes forman un entero?
solution: |
  Each whole has {{ d }} parts, and ${{ top }} \div {{ d }}$ is {{ w }} with a remainder of {{ n }}. So
  $\frac{{ top }}{{ d }} = {{ value | mixed }}$.
solution.es: |
  Cada entero tiene {{ d }} partes, y ${{ top }} \div {{ d }}$ da {{ w }} con residuo {{ n }}. Así,
  $\frac{{ top }}{{ d }} = {{ value | mixed }}$.

tiers:
  easy:
    params: {d: [2, 3, 4, 5, 6, 8], w: 1..3}
    figure:
      alt: Circles cut into {{ d }} equal parts each, with {{ top }} parts shaded.
      alt.es: Círculos divididos en {{ d }} partes iguales cada uno, con {{ top }} partes sombreadas.
      draw: [{fraction_circle: [top, d]}]
    mistakes:
      - answer: value + 1
        feedback: Count only the full circles as wholes.
        feedback.es: Cuenta como enteros solo los círculos completos.
      - answer: w + (d - n) / d
        feedback: Count the shaded parts of the last circle, not the empty ones.
        feedback.es: Cuenta las partes sombreadas del último círculo, no las vacías.
  medium:
    instruction: Write each mixed number as an improper fraction.
    instruction.es: Escribe cada número mixto como fracción impropia.
    ask: ${{ value | mixed }}$
    form: single-fraction
    solution: |
      The {{ w }} wholes make ${{ w }} \times {{ d }} = {{ w * d }}$ parts. With {{ n }} more there are {{ top }}, so
      ${{ value | mixed }} = \frac{{ top }}{{ d }}$.
    solution.es: |
      Los {{ w }} enteros forman ${{ w }} \times {{ d }} = {{ w * d }}$ partes. Con {{ n }} más son {{ top }}, así que
      ${{ value | mixed }} = \frac{{ top }}{{ d }}$.
    mistakes:
      - answer: (w + n) / d
        feedback: Each whole is {{ d }} parts. Multiply before you add the numerator.
        feedback.es: Cada entero tiene {{ d }} partes. Multiplica antes de sumar el numerador.
      - answer: (w * n + d) / d
        feedback: Multiply the whole number by the denominator, and add the numerator.
        feedback.es: Multiplica el entero por el denominador y suma el numerador.
  hard:
    instruction: Write each fraction as a mixed number in simplest form.
    instruction.es: Escribe cada fracción como número mixto simplificado.
    params: {d: [4, 6, 8, 10, 12], n: "[x for x in 2..d - 1 if gcd(x, d) > 1]"}
    solution: |
      ${{ top }} \div {{ d }}$ is {{ w }} with a remainder of {{ n }}, which makes ${{ w }} \frac{{ n }}{{ d }}$. Simplify the
      fraction to get ${{ value | mixed }}$.
    solution.es: |
      ${{ top }} \div {{ d }}$ da {{ w }} con residuo {{ n }}, es decir, ${{ w }} \frac{{ n }}{{ d }}$. Simplifica la fracción
      para obtener ${{ value | mixed }}$.
    mistakes:
      - answer: n + w / d
        feedback: The quotient is the whole number, and the remainder is the numerator.
        feedback.es: El cociente es el entero y el residuo es el numerador.
      - answer: w + n / top
        feedback: The remainder goes over the denominator, {{ d }}.
        feedback.es: El residuo va sobre el denominador, {{ d }}.
