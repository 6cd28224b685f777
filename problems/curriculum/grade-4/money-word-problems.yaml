id: money-word-problems
title: Money word problems
title.es: Problemas de dinero
skills: [money-word-problems]
drill: 12

instruction: Solve each problem. Give each answer in dollars.
instruction.es: Resuelve cada problema. Da cada respuesta en dólares.
params:
  who: names
  one: [a puzzle, a kite, a comic book, a sandwich, a jump rope]
  p: range(225, 795, 5)
let: {a: 0.01 * p}
unit: $
hint: Line up the decimal points. Remember that 100 cents make one dollar.
hint.es: Alinea los puntos decimales. Recuerda que 100 centavos forman un dólar.

tiers:
  easy:
    params: {other: [a juice, a pen, a muffin, a bookmark], q: "range(65, 195, 10)"}
    let: {b: 0.01 * q, total: a + b}
    ask: "{{ who }} buys {{ one }} for {{ a | money }} and {{ other }} for {{ b | money }}. What is the total cost?"
    ask.es: "{{ who }} compra {{ one }} por {{ a | money }} y {{ other }} por {{ b | money }}. ¿Cuál es el costo total?"
    answer: total
    check: p // 100 + q // 100 + (p % 100 + q % 100) / 100
    solution: |
      Add the two prices: ${{ a | places(n=2) }} + {{ b | places(n=2) }} = {{ total | places(n=2) }}$. The total is
      {{ total | money }}.
    solution.es: |
      Suma los dos precios: ${{ a | places(n=2) }} + {{ b | places(n=2) }} = {{ total | places(n=2) }}$. El total es
      {{ total | money }}.
    mistakes:
      - answer: a - b
        feedback: That is the difference between the prices. Add them for the total.
        feedback.es: Esa es la diferencia entre los precios. Súmalos para hallar el total.
      - answer: total - 1
        feedback: Check the dollars. If the cents make 100 or more, carry one dollar.
        feedback.es: Revisa los dólares. Si los centavos suman 100 o más, lleva un dólar.
  medium:
    params: {p: 219..899, bill: [5, 10, 20]}
    require: [a < bill, p % 10 != 0]
    ask: '{{ who }} pays for {{ one }} with a \${{ bill }} bill. The price is {{ a | money }}. How much change is due?'
    ask.es: '{{ who }} paga {{ one }} con un billete de \${{ bill }}. El precio es {{ a | money }}. ¿Cuánto recibe de cambio?'
    answer: bill - a
    check: (ceil(a) - a) + (bill - ceil(a))
    solution: |
      The change is the money paid minus the price:
      ${{ bill | places(n=2) }} - {{ a | places(n=2) }} = {{ answer | places(n=2) }}$.
    solution.es: |
      El cambio es el dinero entregado menos el precio:
      ${{ bill | places(n=2) }} - {{ a | places(n=2) }} = {{ answer | places(n=2) }}$.
    mistakes:
      - answer: bill - a + 1
        feedback: One dollar was traded for cents, so there is one dollar fewer.
        feedback.es: Se cambió un dólar por centavos, así que queda un dólar menos.
      - answer: bill + a
        feedback: Change is what is left after paying. Subtract the price.
        feedback.es: El cambio es lo que queda después de pagar. Resta el precio.
  hard:
    params: {many: [markers, postcards, pencils, oranges, magnets], n: 3..6, q: "range(45, 175, 10)"}
    let: {b: 0.01 * q, total: a + n * b}
    ask: |
      {{ who }} has \$20 and buys {{ one }} for {{ a | money }} and {{ n }} {{ many }} at {{ b | money }} each. How much money
      is left?
    ask.es: |
      {{ who }} tiene \$20 y compra {{ one }} por {{ a | money }} y {{ n }} {{ many }} a {{ b | money }} la unidad. ¿Cuánto
      dinero le queda?
    answer: 20 - total
    check: 20 - a - sum(repeat(b, n))
    solution: |
      The {{ many }} cost ${{ n }} \times {{ b | places(n=2) }} = {{ calc(expr="n * b") | places(n=2) }}$. With
      {{ a | money }} more, the total is {{ total | money }}. That leaves
      $20.00 - {{ total | places(n=2) }} = {{ answer | places(n=2) }}$.
    solution.es: |
      Comprar {{ n }} {{ many }} cuesta ${{ n }} \times {{ b | places(n=2) }} = {{ calc(expr="n * b") | places(n=2) }}$. Con
      {{ a | money }} más, el total es {{ total | money }}. Quedan
      $20.00 - {{ total | places(n=2) }} = {{ answer | places(n=2) }}$.
    mistakes:
      - answer: total
        feedback: That is the money spent. Subtract it from \$20.
        feedback.es: Ese es el dinero gastado. Réstalo de \$20.
      - answer: 20 - a - b
        feedback: The price {{ b | money }} is paid {{ n }} times.
        feedback.es: El precio de {{ b | money }} se paga {{ n }} veces.

words.es:
  a puzzle: un rompecabezas
  a kite: una cometa
  a comic book: una historieta
  a sandwich: un sándwich
  a jump rope: una cuerda
  a juice: un jugo
  a pen: un bolígrafo
  a muffin: un panecillo
  a bookmark: un separador
  markers: marcadores
  postcards: postales
  pencils: lápices
  oranges: naranjas
  magnets: imanes
