id: decimal-word-problems
title: Decimal word problems
title.es: Problemas con decimales
skills: [decimal-word-problems]
drill: 12

instruction: Solve each problem.
instruction.es: Resuelve cada problema.
params: {who: names, story: 1..4}
cases: {first: story == 1, second: story == 2, third: story == 3, fourth: story == 4}
unit: "{{ measure }}"
answer: value
hint: Estimate with whole numbers first, to choose the operation and to place the point.
hint.es: Primero estima con números enteros para elegir la operación y colocar el punto.

tiers:
  easy:
    params: {a: 31..69, b: 105..295}
    let: {x: 0.1 * a, y: 0.01 * b, s: 1 if story < 3 else -1, value: x + s * y, measure: "['km', 'kg', 'm', 'L'][story - 1]"}
    require: [a % 10 != 0, b % 10 != 0]
    ask: |
      {% if story == 1 %}{{ who }} bikes {{ x }} km to a lake and then walks {{ y }} km. How far is that in
      all?{% elif story == 2 %}A pumpkin has a mass of {{ x }} kg and a melon has a mass of {{ y }} kg. What is their total
      mass?{% elif story == 3 %}{{ who }} cuts {{ y }} m from a rope that is {{ x }} m long. How much rope is left?{% else %}A
      bucket holds {{ x }} L and a jug holds {{ y }} L. How much more does the bucket hold?{% endif %}
    ask.es: |
      {% if story == 1 %}{{ who }} pedalea {{ x }} km hasta un lago y luego camina {{ y }} km. ¿Cuánto recorre en
      total?{% elif story == 2 %}Una calabaza tiene una masa de {{ x }} kg y un melón, de {{ y }} kg. ¿Cuál es su masa
      total?{% elif story == 3 %}{{ who }} corta {{ y }} m de una cuerda de {{ x }} m. ¿Cuánta cuerda queda?{% else %}En un
      balde caben {{ x }} L y en una jarra, {{ y }} L. ¿Cuánto más cabe en el balde?{% endif %}
    check: (10 * a + s * b) / 100
    solution: |
      Line up the points and {% if s == 1 %}add{% else %}subtract{% endif %}:
      ${{ x | places(n=2) }} {% if s == 1 %}+{% else %}-{% endif %} {{ y }} = {{ value }}$.
    solution.es: |
      Alinea los puntos y {% if s == 1 %}suma{% else %}resta{% endif %}:
      ${{ x | places(n=2) }} {% if s == 1 %}+{% else %}-{% endif %} {{ y }} = {{ value }}$.
    mistakes:
      - answer: x - s * y
        feedback: Read again. Does the question ask for a total or a difference?
        feedback.es: Lee otra vez. ¿Se pide un total o una diferencia?
      - answer: abs(a + s * b) / 100
        feedback: Line up the decimal points, not the last digits.
        feedback.es: Alinea los puntos decimales, no las últimas cifras.
  medium:
    params: {n: 3..9, b: 115..395}
    let: {y: 0.01 * b, total: n * y, value: total if story < 3 else y, measure: "['$', 'km', '$', 'm'][story - 1]"}
    require: b % 10 != 0
    ask: |
      {% if story == 1 %}A notebook costs {{ y | money }}. What do {{ n }} notebooks cost?{% elif story == 2 %}A path around a
      park is {{ y }} km long. {{ who }} bikes around it {{ n }} times. How far is that?{% elif story == 3 %}{{ who }} pays
      {{ total | money }} for {{ n }} bus tickets of the same price. What does one ticket cost?{% else %}A ribbon {{ total }}
      m long is cut into {{ n }} equal pieces. How long is each piece?{% endif %}
    ask.es: |
      {% if story == 1 %}Un cuaderno cuesta {{ y | money }}. ¿Cuánto cuestan {{ n }} cuadernos?{% elif story == 2 %}Un camino
      alrededor de un parque mide {{ y }} km. {{ who }} da {{ n }} vueltas en bicicleta. ¿Cuánto
      recorre?{% elif story == 3 %}{{ who }} paga {{ total | money }} por {{ n }} boletos de autobús del mismo precio. ¿Cuánto
      cuesta uno?{% else %}Una cinta de {{ total }} m se corta en {{ n }} trozos iguales. ¿Cuánto mide cada trozo?{% endif %}
    check: sum(repeat(y, n)) if story < 3 else total / n
    solution: |
      {% if story < 3 %}There are {{ n }} equal amounts, so multiply:
      ${{ n }} \times {{ y }} = {{ total | places(n=2) }}$.{% else %}The total is split into {{ n }} equal parts, so divide:
      ${{ total | places(n=2) }} \div {{ n }} = {{ y }}$.{% endif %}
    solution.es: |
      {% if story < 3 %}Hay {{ n }} cantidades iguales, así que multiplica:
      ${{ n }} \times {{ y }} = {{ total | places(n=2) }}$.{% else %}El total se reparte en {{ n }} partes iguales, así que
      divide: ${{ total | places(n=2) }} \div {{ n }} = {{ y }}$.{% endif %}
    mistakes:
      - answer: y + n if story < 3 else total * n
        feedback: Multiply to total equal amounts, and divide to split a total.
        feedback.es: Multiplica para juntar cantidades iguales y divide para repartir un total.
      - answer: value * 10
        feedback: Check the decimal point with an estimate.
        feedback.es: Revisa el punto decimal con una estimación.
  hard:
    params: {n: 3..6, a: [12, 15, 18, 24, 25, 35], b: "range(120, 380, 20)", c: "range(115, 295, 10)"}
    let:
      x: 0.1 * a
      y: 0.01 * b
      z: 0.01 * c
      total: n * z + y
      middle: "[x * y, x * y, n * z, n * z][story - 1]"
      value: "[20 - middle, middle + z, z, y][story - 1]"
      measure: "['$', '$', 'kg', 'm'][story - 1]"
    ask: |
      {% if story == 1 %}Grapes cost {{ y | money }} a pound. {{ who }} buys {{ x }} pounds and pays with \$20. How much
      change is due?{% elif story == 2 %}{{ who }} buys {{ x }} yards of cloth at {{ y | money }} a yard, and thread for
      {{ z | money }}. What is the total cost?{% elif story == 3 %}A crate with {{ n }} equal bags of rice has a mass of
      {{ total }} kg. The empty crate is {{ y }} kg. What is the mass of one bag?{% else %}{{ who }} has {{ total }} m of wire
      and cuts off {{ n }} pieces, each {{ z }} m long. How much wire is left?{% endif %}
    ask.es: |
      {% if story == 1 %}La libra de uvas cuesta {{ y | money }}. {{ who }} compra {{ x }} libras y paga con \$20. ¿Cuánto
      recibe de cambio?{% elif story == 2 %}{{ who }} compra {{ x }} yardas de tela a {{ y | money }} la yarda, e hilo por
      {{ z | money }}. ¿Cuál es el costo total?{% elif story == 3 %}Un cajón con {{ n }} bolsas iguales de arroz tiene una
      masa de {{ total }} kg. Vacío, tiene {{ y }} kg. ¿Cuál es la masa de una bolsa?{% else %}{{ who }} tiene {{ total }} m
      de alambre y corta {{ n }} trozos de {{ z }} m cada uno. ¿Cuánto alambre queda?{% endif %}
    check: "[(20000 - a * b) / 1000, (a * b + 10 * c) / 1000, (total - y) / n, total - sum(repeat(z, n))][story - 1]"
    solution: |
      {% if story == 1 %}The grapes cost ${{ x }} \times {{ y | places(n=2) }} = {{ middle | places(n=2) }}$. The change is
      $20 - {{ middle | places(n=2) }} = {{ value | places(n=2) }}$.{% elif story == 2 %}The cloth costs
      ${{ x }} \times {{ y | places(n=2) }} = {{ middle | places(n=2) }}$. With the thread,
      ${{ middle | places(n=2) }} + {{ z }} = {{ value | places(n=2) }}$.{% elif story == 3 %}The rice is
      ${{ total }} - {{ y }} = {{ middle }}$ kg. One bag is ${{ middle }} \div {{ n }} = {{ z }}$ kg.{% else %}The pieces take
      ${{ n }} \times {{ z }} = {{ middle }}$ m. That leaves ${{ total }} - {{ middle }} = {{ y }}$ m.{% endif %}
    solution.es: |
      {% if story == 1 %}Las uvas cuestan ${{ x }} \times {{ y | places(n=2) }} = {{ middle | places(n=2) }}$. El cambio es
      $20 - {{ middle | places(n=2) }} = {{ value | places(n=2) }}$.{% elif story == 2 %}La tela cuesta
      ${{ x }} \times {{ y | places(n=2) }} = {{ middle | places(n=2) }}$. Con el hilo,
      ${{ middle | places(n=2) }} + {{ z }} = {{ value | places(n=2) }}$.{% elif story == 3 %}El arroz son
      ${{ total }} - {{ y }} = {{ middle }}$ kg. Una bolsa tiene ${{ middle }} \div {{ n }} = {{ z }}$ kg.{% else %}Los trozos
      suman ${{ n }} \times {{ z }} = {{ middle }}$ m. Quedan ${{ total }} - {{ middle }} = {{ y }}$ m.{% endif %}
    mistakes:
      - answer: middle
        feedback: That is the first step. There is one more.
        feedback.es: Ese es el primer paso. Falta uno más.
      - answer: "[20 - y, y + z, total / n, total - z][story - 1]"
        feedback: A step is missing. Use every number in the story.
        feedback.es: Falta un paso. Usa todos los números del problema.
