id: two-step-equation-word-problems
title: Two-step equation word problems
title.es: Problemas con ecuaciones de dos pasos
skills: [two-step-equation-word-problems]
drill: 12

instruction: Write an equation, and solve it.
instruction.es: Escribe una ecuación y resuélvela.
answer: n
hint: Call the unknown number $x$. What is it multiplied by, and what is added or taken away only once?
hint.es: Llama $x$ al número desconocido. ¿Por cuánto se multiplica, y qué se suma o se resta una sola vez?

tiers:
  easy:
    params: {who: names, thing: [kayak, bike, canoe, scooter], fee: 3..9, rate: [4, 5, 6, 8, 12], n: 2..7}
    let: {total: fee + rate * n}
    require: fee != rate
    ask: |
      Renting a {{ thing }} costs \${{ fee }} plus \${{ rate }} for each hour. {{ who }} paid \${{ total }}.
      For how many hours did {{ who.they }} rent it?
    ask.es: |
      Alquilar {{ thing }} cuesta \${{ fee }} más \${{ rate }} por cada hora. {{ who }} pagó \${{ total }}.
      ¿Cuántas horas duró el alquiler?
    unit: hours
    check: first(x for x in 1..24 if fee + rate * x == total)
    solution: For $x$ hours, ${{ rate }}x + {{ fee }} = {{ total }}$. So ${{ rate }}x = {{ total - fee }}$, and $x = {{ n }}$.
    solution.es: Para $x$ horas, ${{ rate }}x + {{ fee }} = {{ total }}$. Así, ${{ rate }}x = {{ total - fee }}$ y $x = {{ n }}$.
    mistakes:
      - answer: total / (fee + rate)
        feedback: The \${{ fee }} is paid only once, and not for each hour.
        feedback.es: Los \${{ fee }} se pagan una sola vez, y no por cada hora.
      - answer: total - fee
        feedback: That is what the hours cost. Divide by the cost of one hour.
        feedback.es: Eso es lo que costaron las horas. Divide entre el precio de una hora.
  medium:
    params: {start: "range(200, 500, 20)", rate: [12, 15, 18, 25], n: 4..11}
    let: {left: start - rate * n}
    require: left > 0
    ask: |
      A tank holds {{ start }} liters of water, and {{ rate }} liters drain from it each minute.
      After how many minutes are {{ left }} liters left?
    ask.es: |
      Un tanque tiene {{ start }} litros de agua y pierde {{ rate }} litros por minuto.
      ¿Después de cuántos minutos quedan {{ left }} litros?
    unit: minutes
    check: first(x for x in 1..60 if start - rate * x == left)
    solution: After $x$ minutes, ${{ start }} - {{ rate }}x = {{ left }}$. So $-{{ rate }}x = {{ left - start }}$, and $x = {{ n }}$.
    solution.es: Tras $x$ minutos, ${{ start }} - {{ rate }}x = {{ left }}$. Así, $-{{ rate }}x = {{ left - start }}$ y $x = {{ n }}$.
    mistakes:
      - answer: left / rate
        feedback: The {{ left }} liters are still in the tank. Use the amount that has drained.
        feedback.es: Los {{ left }} litros siguen en el tanque. Usa la cantidad que salió.
      - answer: start - left
        feedback: That is how many liters have drained. Divide by the liters for each minute.
        feedback.es: Esos son los litros que salieron. Divide entre los litros por minuto.
  hard:
    params: {people: 3..6, snack: [2.50, 3.25, 3.75, 4.50], n: [7.50, 8.25, 8.75, 9.50, 10.25, 11.75]}
    let: {total: people * (n + snack), each: n + snack}
    ask: |
      {{ people | words | capitalize }} friends each buy a movie ticket and a snack for {{ snack | money }}.
      They pay {{ total | money }} in all. What does one ticket cost?
    ask.es: |
      {{ people | words | capitalize }} amigos compran, cada uno, una entrada de cine y una merienda de {{ snack | money }}.
      Pagan {{ total | money }} en total. ¿Cuánto cuesta una entrada?
    unit: $
    check: (total - people * snack) / people
    solution: If a ticket costs $x$, ${{ people }}(x + {{ snack }}) = {{ total | places(n=2) }}$. So $x + {{ snack }} = {{ each | places(n=2) }}$, and $x = {{ n }}$.
    solution.es: Si una entrada cuesta $x$, ${{ people }}(x + {{ snack }}) = {{ total | places(n=2) }}$. Así, $x + {{ snack }} = {{ each | places(n=2) }}$ y $x = {{ n }}$.
    mistakes:
      - answer: round((total - snack) / people, 2)
        feedback: Each friend buys a snack, so the total has {{ people }} of them.
        feedback.es: Cada amigo compra una merienda, así que el total incluye {{ people }}.
      - answer: each
        feedback: That is what one friend pays, with the snack.
        feedback.es: Eso es lo que paga un amigo, con la merienda.

words.es: {kayak: un kayak, bike: una bicicleta, canoe: una canoa, scooter: un patinete}
