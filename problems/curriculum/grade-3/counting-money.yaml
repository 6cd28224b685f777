id: counting-money
title: Counting money
title.es: Contar dinero
skills: [counting-money]
drill: 12

instruction: Find each amount of money.
instruction.es: Halla cada cantidad de dinero.
hint: Start with the greatest value, and count on.
hint.es: Empieza por lo que vale más y sigue contando.

tiers:
  easy:
    params: {q: 0..2, d: 0..3, n: 0..2, p: 1..3}
    let:
      coins: repeat(25, q) + repeat(10, d) + repeat(5, n) + repeat(1, p)
      running: "[sum(slice(coins, 0, k)) for k in 1..len(coins)]"
      size(c): 1.2 if c == 25 else 0.92 if c == 10 else 1.08 if c == 5 else 0.98
      dollars: sum(coins) / 100
    require: 4 <= len(coins) <= 6
    figure:
      alt: Coins worth {{ coins | list }} cents.
      alt.es: Monedas de {{ coins | list }} centavos.
      width: 6.8cm
      draw:
        - {polygon: [[-1.6, -1.5], [14.1, -1.5], [14.1, 1.5], [-1.6, 1.5]], style: shaded}
        - {circle: [2.5 * k, 0], radius: size(c), style: white, for: {k: 0..len(coins) - 1, c: "[coins[k]]"}}
        - {text: "{{ c }}¢", at: [2.5 * k, 0], for: {k: 0..len(coins) - 1, c: "[coins[k]]"}}
    ask: How many cents is this?
    ask.es: ¿Cuántos centavos hay?
    answer: sum(coins)
    unit: cents
    aliases: ["{{ dollars | money }}"]
    check: 25 * q + 10 * d + 5 * n + p
    solution: 'Count on, one coin at a time: {{ running | join(sep=", ") }}. The coins are worth {{ answer }} cents.'
    solution.es: 'Cuenta moneda por moneda: {{ running | join(sep=", ") }}. Las monedas valen {{ answer }} centavos.'
    mistakes:
      - answer: len(coins)
        feedback: That is the number of coins. Add what they are worth.
        feedback.es: Ese es el número de monedas. Suma lo que valen.
      - answer: sum(coins) - p
        feedback: Count the pennies too.
        feedback.es: Cuenta también las monedas de 1 centavo.
  medium:
    params: {who: names, bill: [1, 5, 10], q: 2..5, small: [5, 10], n: 2..4, p: 2..7}
    let: {cents: 25 * q + small * n + p, change: cents * 0.01}
    ask: |
      {{ who }} has a \${{ bill }} bill, {{ q }} quarters, {{ n }} {% if small == 5 %}nickels{% else %}dimes{% endif %} and
      {{ p }} pennies. How much money is that?
    ask.es: |
      {{ who }} tiene un billete de \${{ bill }}, {{ q }} monedas de veinticinco centavos, {{ n }} de
      {% if small == 5 %}cinco{% else %}diez{% endif %} y {{ p }} de un centavo. ¿Cuánto dinero es?
    answer: bill + change
    unit: $
    check: sum([bill] + repeat(0.25, q) + repeat(small / 100, n) + repeat(0.01, p))
    solution: |
      The coins are worth ${{ 25 * q }} + {{ small * n }} + {{ p }} = {{ cents }}$ cents, or {{ change | money }}. With the
      bill, that is {{ answer | money }}.
    solution.es: |
      Las monedas valen ${{ 25 * q }} + {{ small * n }} + {{ p }} = {{ cents }}$ centavos, o sea, {{ change | money }}. Con
      el billete son {{ answer | money }}.
    mistakes:
      - answer: change
        feedback: That is only the coins. Add the bill.
        feedback.es: Eso es solo lo de las monedas. Suma el billete.
      - answer: bill + (25 * q + (15 - small) * n + p) * 0.01
        feedback: A nickel is 5 cents, and a dime is 10 cents.
        feedback.es: Revisa si las monedas son de 5 o de 10 centavos.
  hard:
    params:
      who: names
      thing: [notebook, sandwich, puzzle, ball, kite, magazine]
      bill: [5, 10]
      whole: 1..bill - 2
      cents: range(5, 95, 5)
    let: {price: whole + cents * 0.01, up: 1 - cents * 0.01}
    require: 2 * price != bill
    ask: |
      {{ who }} buys a {{ thing }} for {{ price | money }} and pays with a \${{ bill }} bill. How much change does
      {{ who.they }} get?
    ask.es: '{{ who }} compra {{ thing }} por {{ price | money }} y paga con un billete de \${{ bill }}. ¿Cuánto cambio recibe?'
    answer: bill - price
    unit: $
    check: up + (bill - whole - 1)
    hint: Count up from the price to the next dollar, and then to the bill.
    hint.es: Cuenta desde el precio hasta el dólar siguiente y luego hasta el valor del billete.
    solution: |
      From {{ price | money }} to \${{ whole + 1 }} is {{ up | money }}. From there to \${{ bill }} is
      \${{ bill - whole - 1 }}. The change is {{ answer | money }}.
    solution.es: |
      De {{ price | money }} a \${{ whole + 1 }} hay {{ up | money }}. De ahí a \${{ bill }} hay \${{ bill - whole - 1 }}. El
      cambio es {{ answer | money }}.
    mistakes:
      - answer: bill - price + 1
        feedback: The cents bring you to \${{ whole + 1 }}. Count the dollars from there.
        feedback.es: Con los centavos llegas a \${{ whole + 1 }}. Cuenta los dólares desde ahí.
      - answer: bill - whole + cents * 0.01
        feedback: The cents of the price must be subtracted too.
        feedback.es: También hay que restar los centavos del precio.

words.es:
  {notebook: un cuaderno, sandwich: un sándwich, puzzle: un rompecabezas, ball: una pelota, kite: una cometa,
   magazine: una revista}
