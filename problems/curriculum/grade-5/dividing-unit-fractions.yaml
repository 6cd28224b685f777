id: dividing-unit-fractions
title: Dividing with unit fractions
title.es: Dividir con fracciones unitarias
skills: [dividing-unit-fractions]

instruction: Write the missing number.
instruction.es: Escribe el número que falta.
params: {w: 2..9, d: [2, 3, 4, 5, 6, 8, 10]}
let: {n: w * d}

tiers:
  easy:
    params: {w: 2..5, d: 2..6}
    figure:
      alt: "{{ w }} wholes, each cut into {{ d }} equal parts."
      alt.es: "{{ w }} enteros, cada uno dividido en {{ d }} partes iguales."
      width: 3.6cm
      draw: [{fraction_circle: [n, d]}]
    ask: ${{ w }} \div \frac{1}{{ d }} = ___$
    answer: n
    check: w / (1 / d)
    hint: How many of these parts fit in one whole?
    hint.es: ¿Cuántas de estas partes caben en un entero?
    solution: |
      Each whole holds {{ d }} parts of size $\frac{1}{{ d }}$. So {{ w }} wholes hold ${{ w }} \times {{ d }} = {{ n }}$.
    solution.es: |
      En cada entero caben {{ d }} partes de $\frac{1}{{ d }}$. Así, en {{ w }} enteros caben
      ${{ w }} \times {{ d }} = {{ n }}$.
    mistakes:
      - answer: w / d
        feedback: That is dividing by {{ d }}. Count how many small parts fit in {{ w }} wholes.
        feedback.es: Eso es dividir entre {{ d }}. Cuenta cuántas partes caben en {{ w }} enteros.
      - answer: 1 / n
        feedback: Many small parts fit in {{ w }} wholes, so the answer is greater than {{ w }}.
        feedback.es: En {{ w }} enteros caben muchas partes pequeñas, así que la respuesta es mayor que {{ w }}.
  medium:
    ask: $\frac{1}{{ d }} \div {{ w }} = ___$
    answer: 1 / n
    check: (1 / d) / w
    hint: Cut the part into equal pieces. How many such pieces make one whole?
    hint.es: Divide la parte en trozos iguales. ¿Cuántos de esos trozos forman un entero?
    solution: |
      Cut each of the {{ d }} parts of a whole into {{ w }} pieces. The whole has ${{ d }} \times {{ w }} = {{ n }}$ pieces,
      so one is $\frac{1}{{ n }}$.
    solution.es: |
      Divide cada una de las {{ d }} partes de un entero en {{ w }} trozos. El entero tiene ${{ d }} \times {{ w }} = {{ n }}$
      trozos, así que uno es $\frac{1}{{ n }}$.
    mistakes:
      - answer: n
        feedback: Sharing $\frac{1}{{ d }}$ gives less than $\frac{1}{{ d }}$.
        feedback.es: Al repartir $\frac{1}{{ d }}$ se obtiene menos que $\frac{1}{{ d }}$.
      - answer: w / d
        feedback: That is multiplying by {{ w }}. Dividing by {{ w }} makes smaller parts.
        feedback.es: Eso es multiplicar por {{ w }}. Al dividir entre {{ w }}, las partes son más pequeñas.
  hard:
    params: {shape: 1..4}
    require: w != d
    cases: {first: shape == 1, second: shape == 2, third: shape == 3, fourth: shape == 4}
    ask: |
      ${% if shape == 1 %}___ \div \frac{1}{{ d }} = {{ n }} {% elif shape == 2 %}{{ w }} \div ___ = {{ n }}
      {% elif shape == 3 %}\frac{1}{{ d }} \div ___ = \frac{1}{{ n }} {% else %}___ \div {{ w }} = \frac{1}{{ n }}{% endif %}$
    answer: w if shape % 2 == 1 else 1 / d
    check: "[n * (1 / d), w / n, (1 / d) / (1 / n), w * (1 / n)][shape - 1]"
    hint: The quotient times the divisor equals the number being divided.
    hint.es: El cociente por el divisor es igual al dividendo.
    solution: |
      Think of multiplying: ${% if shape < 3 %}{{ n }} \times \frac{1}{{ d }} = {{ w }}
      {% else %}\frac{1}{{ n }} \times {{ w }} = \frac{1}{{ d }}{% endif %}$. So the missing number is ${{ answer }}$.
    solution.es: |
      Piensa en la multiplicación: ${% if shape < 3 %}{{ n }} \times \frac{1}{{ d }} = {{ w }}
      {% else %}\frac{1}{{ n }} \times {{ w }} = \frac{1}{{ d }}{% endif %}$. Así, el número que falta es ${{ answer }}$.
    mistakes:
      - answer: 1 / w if shape % 2 == 1 else d
        feedback: Decide whether the missing number is a whole number or a fraction. Test it in the equation.
        feedback.es: Decide si falta un número entero o una fracción. Pruébalo en la ecuación.
      - answer: "[n * d, w * n, 1 / (d * n), 1 / (w * n)][shape - 1]"
        feedback: Check by multiplying the quotient by the divisor.
        feedback.es: Comprueba multiplicando el cociente por el divisor.
