id: fraction-times-whole
title: Multiplying fractions by whole numbers
title.es: Multiplicar fracciones por números enteros
skills: [fraction-times-whole]

instruction: Find each product or amount.
instruction.es: Halla cada producto o cantidad.
params: {d: [3, 4, 5, 6, 8, 10, 12], n: "[x for x in 2..d - 1 if gcd(x, d) == 1]", w: 2..9}
let: {value: w * n / d, simpler: "gcd(w * n, d) > 1 or w * n > d"}
ask: ${{ w }} \times \frac{{ n }}{{ d }}$
key: "{{ value | mixed }}"
check: sum(repeat(n / d, w))
hint: Think of adding the same fraction again and again.
hint.es: Piensa en sumar la misma fracción varias veces.
solution: |
  {{ w }} groups of $\frac{{ n }}{{ d }}$ make ${{ w }} \times {{ n }} = {{ w * n }}$ parts of size $\frac{1}{{ d }}$. That is
  $\frac{{ w * n }}{{ d }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
solution.es: |
  {{ w }} grupos de $\frac{{ n }}{{ d }}$ forman ${{ w }} \times {{ n }} = {{ w * n }}$ partes de $\frac{1}{{ d }}$. Eso es
  $\frac{{ w * n }}{{ d }}{% if simpler %} = {{ value | mixed }}{% endif %}$.

tiers:
  easy:
    params: {n: [1]}
    require: w % d != 0
    mistakes:
      - answer: 1 / (w * d)
        feedback: Multiply the numerator. The parts keep their size.
        feedback.es: Multiplica el numerador. Las partes conservan su tamaño.
      - answer: w + 1 / d
        feedback: That is the sum. You need {{ w }} groups of the fraction.
        feedback.es: Esa es la suma. Necesitas {{ w }} grupos de la fracción.
  medium:
    require: w % d != 0
    mistakes:
      - answer: n / d
        feedback: Multiply only the numerator. Multiplying both parts gives the same fraction again.
        feedback.es: Multiplica solo el numerador. Al multiplicar las dos partes obtienes la misma fracción.
      - answer: (w + n) / d
        feedback: Multiply the numerator by {{ w }}. Do not add.
        feedback.es: Multiplica el numerador por {{ w }}. No sumes.
  hard:
    params: {w: "range(2 * d, 9 * d, d)"}
    ask: $\frac{{ n }}{{ d }}$ of {{ w }}
    ask.es: $\frac{{ n }}{{ d }}$ de {{ w }}
    hint: Split the number into equal groups, as many as the denominator says.
    hint.es: Reparte el número en tantos grupos iguales como indica el denominador.
    solution: |
      One of {{ d }} equal groups is ${{ w }} \div {{ d }} = {{ w // d }}$. So {{ n }} of the groups make
      ${{ n }} \times {{ w // d }} = {{ value }}$.
    solution.es: |
      Uno de {{ d }} grupos iguales es ${{ w }} \div {{ d }} = {{ w // d }}$. Así, {{ n }} de esos grupos son
      ${{ n }} \times {{ w // d }} = {{ value }}$.
    mistakes:
      - answer: w / d
        feedback: That is one group. You need {{ n }} of them.
        feedback.es: Ese es un grupo. Necesitas {{ n }} grupos.
      - answer: w * d / n
        feedback: Divide by the denominator, and multiply by the numerator.
        feedback.es: Divide entre el denominador y multiplica por el numerador.
