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
    params:
      s: 0..1
      who: names
      thing: [kayak, bike, canoe, scooter]
      fee: 3..9
      rate: [4, 5, 6, 8, 12]
      n: 2..7
    let: {total: fee + rate * n}
    require: fee != rate and (s == 0 or thing == 'kayak')
    cases: {rental: s == 0, work: s == 1}
    ask: |
      {% if s == 0 %}Renting a {{ thing }} costs \${{ fee }} plus \${{ rate }} for each hour. {{ who }} paid \${{ total }}.
      For how many hours did {{ who.they }} rent it?
      {% else %}{{ who }} earned \${{ rate }} an hour for raking leaves, plus a tip of \${{ fee }}. That made \${{ total }}.
      For how many hours did {{ who.they }} work?{% endif %}
    ask.es: |
      {% if s == 0 %}Alquilar {{ thing }} cuesta \${{ fee }} más \${{ rate }} por cada hora. {{ who }} pagó \${{ total }}.
      ¿Cuántas horas duró el alquiler?
      {% else %}{{ who }} ganó \${{ rate }} por hora barriendo hojas, más \${{ fee }} de propina. Recibió \${{ total }}.
      ¿Cuántas horas trabajó?{% endif %}
    unit: hours
    check: first(x for x in 1..24 if fee + rate * x == total)
    solution: For $x$ hours, ${{ rate }}x + {{ fee }} = {{ total }}$. So ${{ rate }}x = {{ total - fee }}$, and $x = {{ n }}$.
    solution.es: Para $x$ horas, ${{ rate }}x + {{ fee }} = {{ total }}$. Así, ${{ rate }}x = {{ total - fee }}$ y $x = {{ n }}$.
    mistakes:
      - answer: total / (fee + rate)
        feedback: The \${{ fee }} is paid only once, and not for each hour.
        feedback.es: Los \${{ fee }} se pagan una sola vez, y no por cada hora.
      - answer: total - fee
        feedback: That is the amount for all the hours. Divide by the amount for one.
        feedback.es: Ese es el dinero de todas las horas. Divide entre el de una hora.
  medium:
    params: {s: 0..2, start: "range(200, 500, 20)", rate: [12, 15, 18, 25], n: 4..11}
    let: {left: start - rate * n}
    require: left > 1
    cases: {tank: s == 0, balloon: s == 1, printer: s == 2}
    ask: |
      {% if s == 0 %}A tank holds {{ start }} liters of water, and {{ rate }} liters drain from it each minute.
      After how many minutes are {{ left }} liters left?
      {% elif s == 1 %}A balloon is {{ start }} meters high, and comes down {{ rate }} meters each minute.
      After how many minutes is it {{ left }} meters high?
      {% else %}A printer holds {{ start }} sheets, and uses {{ rate }} each minute.
      After how many minutes are {{ left }} sheets left?{% endif %}
    ask.es: |
      {% if s == 0 %}Un tanque tiene {{ start }} litros de agua y pierde {{ rate }} litros por minuto.
      ¿Después de cuántos minutos quedan {{ left }} litros?
      {% elif s == 1 %}Un globo está a {{ start }} metros de altura y baja {{ rate }} metros por minuto.
      ¿Después de cuántos minutos está a {{ left }} metros?
      {% else %}Una impresora tiene {{ start }} hojas y usa {{ rate }} por minuto.
      ¿Después de cuántos minutos quedan {{ left }} hojas?{% endif %}
    unit: minutes
    check: first(x for x in 1..60 if start - rate * x == left)
    solution: After $x$ minutes, ${{ start }} - {{ rate }}x = {{ left }}$. So $-{{ rate }}x = {{ left - start }}$, and $x = {{ n }}$.
    solution.es: Tras $x$ minutos, ${{ start }} - {{ rate }}x = {{ left }}$. Así, $-{{ rate }}x = {{ left - start }}$ y $x = {{ n }}$.
    mistakes:
      - answer: left / rate
        feedback: The {{ left }} is what remains. Use the change from {{ start }}.
        feedback.es: El {{ left }} es lo que queda. Usa el cambio desde {{ start }}.
      - answer: start - left
        feedback: That is the whole change. Divide it by the change in one minute.
        feedback.es: Ese es el cambio total. Divídelo entre el cambio en un minuto.
  hard:
    params: {place: [the movies, the zoo, a museum, a water park], people: 3..6, snack: [2.50, 3.25, 3.75, 4.50], n: [7.50, 8.25, 8.75, 9.50, 10.25, 11.75]}
    cases: {movies: place == 'the movies', zoo: place == 'the zoo', museum: place == 'a museum', park: place == 'a water park'}
    let: {total: people * (n + snack), each: n + snack}
    ask: |
      {{ people | words | capitalize }} friends go to {{ place }}. Each buys a ticket and a {{ snack | money }} snack.
      They pay {{ total | money }} in all. What does one ticket cost?
    ask.es: |
      {{ people | words | capitalize }} amigos van {{ place }}. Cada uno compra una entrada y una merienda de
      {{ snack | money }}.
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

words.es: {kayak: un kayak, bike: una bicicleta, canoe: una canoa, scooter: un monopatín,
  the movies: al cine, the zoo: al zoológico, a museum: a un museo, a water park: a un parque acuático}
