id: expected-value
title: Expected value word problems
title.es: Problemas de valor esperado
skills: [expected-value]
drill: 12

instruction: Do not round.
instruction.es: No redondees.
hint: Multiply each outcome by its probability, and add. A cost counts as negative.
hint.es: Multiplica cada resultado por su probabilidad y suma. Un costo cuenta como negativo.

tiers:
  easy:
    params:
      tenths: compositions(10, 4)
      start: 0..1
      thing: [pets in a home, goals in a game, calls in an hour, cars in a line]
    let:
      xs: start..start + 3
      ps: "[t * 0.1 for t in tenths]"
      rows: zip(xs, ps)
      terms: "[v * p for v, p in rows]"
    require: sum(terms) != mean(xs)
    ask: >-
      $X$ counts the {{ thing }}. Find $E(X)$.


      {{ rows | table(head=["$x$", "$P(x)$"], across=true) }}
    ask.es: >-
      $X$ cuenta {{ thing }}. Halla $E(X)$.


      {{ rows | table(head=["$x$", "$P(x)$"], across=true) }}
    answer: sum(terms)
    check: mean(flatten([repeat(v, t) for v, t in zip(xs, tenths)]))
    solution: 'Multiply each value by its probability. Then add: ${{ terms | join(sep=" + ") }} = {{ answer }}$.'
    solution.es: 'Multiplica cada valor por su probabilidad. Luego suma: ${{ terms | join(sep=" + ") }} = {{ answer }}$.'
    mistakes:
      - answer: mean(xs)
        feedback: The values are not equally likely. Weight each by its probability.
        feedback.es: Los valores no son igual de probables. Pondera cada uno con su probabilidad.
      - answer: sum(terms) / 4
        feedback: The probabilities already do the averaging. Do not divide again.
        feedback.es: Las probabilidades ya hacen el promedio. No vuelvas a dividir.
  medium:
    params:
      n: [100, 200, 500]
      cost: 2..5
      big: range(50, 300, 50)
      small: [10, 20, 25]
      k: 2..4
      place: [school, club, museum, library]
    let: {prizes: big + k * small, back: prizes / n, net: back - cost}
    require: is_integer(100 * net) and net < 0
    ask: >-
      A {{ place }} sells {{ n }} raffle tickets at \${{ cost }} each. One wins \${{ big }}, and {{ k }} others win
      \${{ small }} each. Find a ticket's expected net gain in dollars (a loss is negative).
    ask.es: >-
      {{ place }} vende {{ n }} boletos de rifa a \${{ cost }}. Uno gana \${{ big }} y otros {{ k }} ganan \${{ small }}
      cada uno. Halla la ganancia neta esperada de un boleto, en dólares (una pérdida es negativa).
    key: "{{ net | places(n=2) }}"
    unit: $
    check: ((big - cost) + k * (small - cost) - (n - 1 - k) * cost) / n
    solution: >-
      The prizes total \${{ prizes }}, so a ticket wins ${{ prizes }} \div {{ n }} = {{ back | places(n=2) }}$ dollars on
      average. Subtract its price: ${{ back | places(n=2) }} - {{ cost }} = {{ net | places(n=2) }}$.
    solution.es: >-
      Los premios suman \${{ prizes }}, así que un boleto gana en promedio ${{ prizes }} \div {{ n }} =
      {{ back | places(n=2) }}$ dólares. Resta su precio: ${{ back | places(n=2) }} - {{ cost }} = {{ net | places(n=2) }}$.
    mistakes:
      - answer: back
        feedback: Subtract the price of the ticket.
        feedback.es: Resta el precio del boleto.
      - answer: -net
        feedback: On average the buyer loses, so the gain is negative.
        feedback.es: En promedio el comprador pierde, así que la ganancia es negativa.
  hard:
    params: {n: [6, 8, 10, 12], k: 2..3, small: 1..4, cost: 2..6, die: [true, false]}
    let: {prize: n * cost - k * small}
    require: small != cost and prize > 2 * small
    ask: >-
      It costs \${{ cost }} to {% if die %}roll a fair die with {{ n }} faces{% else %}spin a wheel with {{ n }} equal
      sectors{% endif %}. One pays the top prize, {{ k }} pay \${{ small }} each, and the rest pay nothing. The fee is never
      returned. What top prize makes the game fair?
    ask.es: >-
      Cuesta \${{ cost }} {% if die %}lanzar un dado justo de {{ n }} caras{% else %}girar una ruleta de {{ n }} secciones
      iguales{% endif %}. Una paga el premio mayor, {{ k }} pagan \${{ small }} cada una y las demás, nada. La entrada no se
      devuelve. ¿Qué premio mayor hace justo el juego?
    answer: prize
    unit: $
    check: first(x for x in 1..80 if (x - cost) + k * (small - cost) - (n - 1 - k) * cost == 0)
    solution: >-
      In a fair game the expected payout equals the cost: $\frac{x + {{ k }} \cdot {{ small }} }{ {{ n }} } = {{ cost }}$.
      So $x + {{ k * small }} = {{ n * cost }}$, and $x = {{ prize }}$.
    solution.es: >-
      En un juego justo, el pago esperado es igual al costo: $\frac{x + {{ k }} \cdot {{ small }} }{ {{ n }} } =
      {{ cost }}$. Así, $x + {{ k * small }} = {{ n * cost }}$ y $x = {{ prize }}$.
    mistakes:
      - answer: n * cost
        feedback: The small prizes count toward the expected payout too.
        feedback.es: Los premios pequeños también cuentan en el pago esperado.
      - answer: n * cost - small
        feedback: There are {{ k }} ways to win the small prize.
        feedback.es: Hay {{ k }} formas de ganar el premio pequeño.

words.es:
  pets in a home: las mascotas de un hogar
  goals in a game: los goles de un partido
  calls in an hour: las llamadas en una hora
  cars in a line: los autos de una fila
  school: Una escuela
  club: Un club
  museum: Un museo
  library: Una biblioteca
