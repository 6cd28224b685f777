id: equivalent-fraction-models
title: Equivalent fractions with models
title.es: Fracciones equivalentes con modelos
skills: [equivalent-fraction-models]
drill: 15

instruction: Use the model to find the missing number.
instruction.es: Usa el modelo para hallar el número que falta.
let: {big: d * k, many: n * k}

tiers:
  easy:
    params: {d: 2..6, n: 1..d - 1, k: 2..6}
    require: big <= 12
    figure:
      alt: Two equal bars, shaded the same amount. One has {{ d }} parts and the other has {{ big }}.
      alt.es: Dos barras iguales con la misma cantidad sombreada. Una tiene {{ d }} partes y la otra, {{ big }}.
      draw:
        - {fraction_bar: [n, d], at: [0, 1.1]}
        - {fraction_bar: [many, big]}
    ask: $\dfrac{ {{ n }} }{ {{ d }} } = \dfrac{___}{ {{ big }} }$
    answer: many
    check: n / d * big
    hint: How many small parts cover the same length as the shaded big parts?
    hint.es: ¿Cuántas partes pequeñas cubren lo mismo que las partes grandes sombreadas?
    solution: |
      Each big part matches {{ k }} small parts. So the shading covers ${{ n }} \times {{ k }} = {{ many }}$ of the {{ big }}
      small parts.
    solution.es: |
      Cada parte grande equivale a {{ k }} pequeñas. Lo sombreado cubre ${{ n }} \times {{ k }} = {{ many }}$ de las
      {{ big }} partes pequeñas.
    mistakes:
      - answer: n
        feedback: The parts are smaller, so it takes more of them.
        feedback.es: Las partes son más pequeñas, así que se necesitan más.
      - answer: n + big - d
        feedback: Adding the same number to the top and the bottom changes the fraction. Line up the bars.
        feedback.es: Sumar lo mismo arriba y abajo cambia la fracción. Compara las barras.
  medium:
    params: {d: 2..6, n: 1..5, k: 2..6}
    require: n < d and big <= 12
    figure:
      alt: A bar with {{ many }} of {{ big }} parts shaded, over an equal blank bar with {{ d }} parts.
      alt.es: Una barra con {{ many }} de {{ big }} partes sombreadas, sobre otra igual, en blanco, de {{ d }} partes.
      draw:
        - {fraction_bar: [many, big], at: [0, 1.1]}
        - {fraction_bar: [0, d]}
        - {fraction_bar: [n, d], solved: true}
    ask: $\dfrac{ {{ many }} }{ {{ big }} } = \dfrac{___}{ {{ d }} }$
    answer: n
    check: many / big * d
    hint: Shade the bottom bar until it matches the top bar.
    hint.es: Sombrea la barra de abajo hasta igualar la de arriba.
    solution: |
      Every {{ k }} small parts make one big part. So the shading covers ${{ many }} \div {{ k }} = {{ n }}$ of the {{ d }}
      big parts.
    solution.es: |
      Cada {{ k }} partes pequeñas forman una grande. Lo sombreado cubre ${{ many }} \div {{ k }} = {{ n }}$ de las {{ d }}
      partes grandes.
    mistakes:
      - answer: many
        feedback: The parts are bigger, so it takes fewer of them.
        feedback.es: Las partes son más grandes, así que se necesitan menos.
      - answer: d - n
        feedback: Count the parts under the shading, not under the blank space.
        feedback.es: Cuenta las partes que están bajo lo sombreado, no bajo lo blanco.
  hard:
    params: {n: 2..4, k: [2, 3, 4, 6, 8], side: 0..1}
    let: {big: k}
    figure:
      alt: "{{ n }} shaded circles, each cut into {{ k }} equal parts."
      alt.es: "{{ n }} círculos sombreados, cada uno con {{ k }} partes iguales."
      draw: [{fraction_circle: [many, k]}]
    ask: ${% if side == 0 %}{{ n }} = \dfrac{___}{ {{ k }} }{% else %}{{ n }} = \dfrac{ {{ many }} }{___}{% endif %}$
    answer: many if side == 0 else k
    check: sum(repeat(k, n)) if side == 0 else many / n
    hint: Each circle is one whole. How many parts are in one whole, and how many are there in all?
    hint.es: Cada círculo es un entero. ¿Cuántas partes tiene un entero y cuántas hay en total?
    solution: |
      Each whole has {{ k }} parts, so {{ n }} wholes have ${{ n }} \times {{ k }} = {{ many }}$ parts. So
      ${{ n }} = \frac{ {{ many }} }{ {{ k }} }$.
    solution.es: |
      Cada entero tiene {{ k }} partes, y {{ n }} enteros tienen ${{ n }} \times {{ k }} = {{ many }}$ partes. Así,
      ${{ n }} = \frac{ {{ many }} }{ {{ k }} }$.
    mistakes:
      - answer: k if side == 0 else many
        feedback: A fraction with the same top and bottom is only 1 whole.
        feedback.es: Una fracción con el mismo número arriba y abajo es solo 1 entero.
      - answer: n
        feedback: That is the number of wholes. Count parts.
        feedback.es: Ese es el número de enteros. Cuenta las partes.
