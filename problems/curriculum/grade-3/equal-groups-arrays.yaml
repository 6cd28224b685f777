id: equal-groups-arrays
title: Equal groups and arrays
title.es: Grupos iguales y arreglos
skills: [equal-groups-arrays]
drill: 12

instruction: Fill in each box.
instruction.es: Completa cada casilla.
let: {total: a * b, counts: "range(b, total, b)", terms: "repeat(b, a)"}
answer: total
check: sum(terms)
hint: How many equal groups are there, and how many are in each?
hint.es: ¿Cuántos grupos iguales hay y cuántos hay en cada uno?
solution: |
  There are {{ a }} groups of {{ b }}. Count in steps of {{ b }}: {{ counts | join(sep=", ") }}. So
  ${{ a }} \times {{ b }} = {{ total }}$.
solution.es: |
  Hay {{ a }} grupos de {{ b }}. Cuenta de {{ b }} en {{ b }}: {{ counts | join(sep=", ") }}. Así,
  ${{ a }} \times {{ b }} = {{ total }}$.
mistakes:
  - answer: a + b
    feedback: Do not add the two numbers. Add {{ b }} once for each group.
    feedback.es: No sumes los dos números. Suma {{ b }} una vez por cada grupo.
  - answer: total - b
    feedback: One group is missing. Count them again.
    feedback.es: Falta un grupo. Cuéntalos otra vez.

tiers:
  easy:
    params: {a: 2..6, b: 2..6}
    let:
      across: a if a < 4 else ceil(a / 2)
      middle(g): "[2.4 * (g % across), -2.4 * (g // across)]"
      spot(g, k): "[middle(g)[0] + polar(0.6, 360 * k / b)[0], middle(g)[1] + polar(0.6, 360 * k / b)[1]]"
    figure:
      alt: "{{ a }} circles with {{ b }} dots in each."
      alt.es: "{{ a }} círculos con {{ b }} puntos en cada uno."
      draw:
        - {circle: middle(g), radius: 1, for: {g: 0..a - 1}}
        - {circle: "spot(g, k)", radius: 0.17, style: black, for: {g: 0..a - 1, k: 1..b}}
    ask: ${{ a }} \times {{ b }} = ___$
  medium:
    params: {a: 2..5, b: 3..9}
    figure:
      alt: An array with {{ a }} rows of {{ b }} counters.
      alt.es: Un arreglo de {{ a }} filas de {{ b }} fichas.
      draw: [{array: [a, b]}]
    ask: "Multiply to find the total: $___$"
    ask.es: "Multiplica para hallar el total: $___$"
    solution: |
      There are {{ a }} rows of {{ b }}. Count in steps of {{ b }}: {{ counts | join(sep=", ") }}. So
      ${{ a }} \times {{ b }} = {{ total }}$.
    solution.es: |
      Hay {{ a }} filas de {{ b }}. Cuenta de {{ b }} en {{ b }}: {{ counts | join(sep=", ") }}. Así,
      ${{ a }} \times {{ b }} = {{ total }}$.
  hard:
    params: {a: 3..7, b: 2..9}
    require: a != b
    ask: ${{ terms | join(sep=" + ") }} = ___ \times {{ b }}$
    answer: a
    check: sum(terms) / b
    solution: The sum has {{ a }} equal groups of {{ b }}. That is ${{ a }} \times {{ b }}$, and both sides make {{ total }}.
    solution.es: |
      La suma tiene {{ a }} grupos iguales de {{ b }}. Eso es ${{ a }} \times {{ b }}$, y los dos lados dan {{ total }}.
    mistakes:
      - answer: total
        feedback: That is the total. The box is for the number of groups.
        feedback.es: Ese es el total. En la casilla va el número de grupos.
      - answer: a - 1
        feedback: Count the numbers, not the plus signs.
        feedback.es: Cuenta los números, no los signos de suma.
