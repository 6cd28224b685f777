id: multiplication-rule
title: Independent and dependent events
title.es: Eventos independientes y dependientes
skills: [multiplication-rule]
drill: 12

instruction: Give each probability as a fraction or an exact decimal.
instruction.es: Da cada probabilidad como fracción o decimal exacto.
hint: Does the first result change the chances of the next? Multiply along the way.
hint.es: ¿El primer resultado cambia las probabilidades del siguiente? Multiplica paso a paso.

tiers:
  easy:
    params: {p: [0.2, 0.3, 0.4, 0.6, 0.7, 0.8], q: [0.1, 0.2, 0.3, 0.5, 0.6, 0.9], k: 0..2}
    cases: {travel: k == 0, sport: k == 1, seeds: k == 2}
    let:
      one: "['a bus is late', 'a team wins', 'a bean sprouts'][k]"
      two: "['a ferry is full', 'a cyclist wins', 'a lentil sprouts'][k]"
    ask: >-
      The probability that {{ one }} is {{ p }}. Independently, the probability that {{ two }} is {{ q }}. Find the
      probability of both.
    ask.es: >-
      La probabilidad de que {{ one }} es {{ p }}. De forma independiente, la de que {{ two }} es {{ q }}. Halla la
      probabilidad de que ocurran ambos.
    answer: p * q
    check: len([1 for u in 1..10 for v in 1..10 if u <= 10 * p and v <= 10 * q]) / 100
    solution: The events are independent, so multiply. That gives ${{ p }} \cdot {{ q }} = {{ answer }}$.
    solution.es: Los eventos son independientes, así que multiplica. Se obtiene ${{ p }} \cdot {{ q }} = {{ answer }}$.
    mistakes:
      - answer: p + q
        feedback: For both to happen, multiply the probabilities.
        feedback.es: Para que ocurran ambos, multiplica las probabilidades.
      - answer: p + q - p * q
        feedback: That is the probability of at least one.
        feedback.es: Esa es la probabilidad de al menos uno.
  medium:
    params: {a: 3..8, b: 2..8, same: [true, false], thing: [marbles, beads, tiles, cards]}
    cases: {alike: same, unlike: not same}
    let: {n: a + b, next: a - 1 if same else b}
    ask: >-
      A bag has {{ a }} red and {{ b }} blue {{ thing }}. Two are drawn at random without replacement. Find the probability
      that {% if same %}both are red{% else %}the first is red and the second is blue{% endif %}.
    ask.es: >-
      Una bolsa tiene {{ a }} {{ thing }} rojas y {{ b }} azules. Se sacan dos al azar sin reposición. Halla la probabilidad
      de que {% if same %}ambas sean rojas{% else %}la primera sea roja y la segunda, azul{% endif %}.
    answer: a * next / (n * (n - 1))
    check: len([1 for u in 1..a for v in 1..n if u != v and (v <= a) == same]) / (2 * binomial(n, 2))
    solution: >-
      The first is red with probability $\frac{ {{ a }} }{ {{ n }} }$. Then {{ next }} of the {{ n - 1 }} left are
      {% if same %}red{% else %}blue{% endif %}. Multiply: $\frac{ {{ a }} }{ {{ n }} } \cdot
      \frac{ {{ next }} }{ {{ n - 1 }} } = {{ answer }}$.
    solution.es: >-
      La primera es roja con probabilidad $\frac{ {{ a }} }{ {{ n }} }$. Luego, {{ next }} de las {{ n - 1 }} que quedan son
      {% if same %}rojas{% else %}azules{% endif %}. Multiplica: $\frac{ {{ a }} }{ {{ n }} } \cdot
      \frac{ {{ next }} }{ {{ n - 1 }} } = {{ answer }}$.
    mistakes:
      - answer: a * (a if same else b) / n^2
        feedback: The first is not put back, so only {{ n - 1 }} are left.
        feedback.es: La primera no se devuelve, así que solo quedan {{ n - 1 }}.
      - answer: a / n + next / (n - 1)
        feedback: For both to happen, multiply the probabilities.
        feedback.es: Para que ocurran ambos, multiplica las probabilidades.
  hard:
    params: {p: [0.1, 0.2, 0.3, 0.4, 0.6, 0.7], n: 2..4, k: 0..2}
    cases: {archer: k == 0, seeds: k == 1, lights: k == 2}
    let: {q: 1 - p, miss: q^n}
    ask: >-
      {% if k == 0 %}An archer hits the center with probability {{ p }} on each of {{ n }} independent shots. Find the
      probability of at least one hit.{% elif k == 1 %}Each of {{ n }} seeds sprouts with probability {{ p }},
      independently. Find the probability that at least one sprouts.{% else %}Each of {{ n }} traffic lights is red with
      probability {{ p }}, independently. Find the probability that at least one is red.{% endif %}
    ask.es: >-
      {% if k == 0 %}Una arquera acierta con probabilidad {{ p }} en cada uno de {{ n }} tiros independientes. Halla la
      probabilidad de al menos un acierto.{% elif k == 1 %}Cada una de {{ n }} semillas germina con probabilidad {{ p }}, de
      forma independiente. Halla la probabilidad de que germine al menos una.{% else %}Cada uno de {{ n }} semáforos está en
      rojo con probabilidad {{ p }}, de forma independiente. Halla la probabilidad de al menos uno en rojo.{% endif %}
    answer: 1 - miss
    check: sum(binomial_pdf(j, n, p) for j in 1..n)
    hint: What is the opposite of "at least one"?
    hint.es: ¿Qué es lo contrario de "al menos uno"?
    solution: >-
      The probability of none is ${{ q }}^{{ n }} = {{ miss }}$. So the probability of at least one is $1 - {{ miss }} =
      {{ answer }}$.
    solution.es: >-
      La probabilidad de ninguno es ${{ q }}^{{ n }} = {{ miss }}$. Así, la de al menos uno es $1 - {{ miss }} =
      {{ answer }}$.
    mistakes:
      - answer: n * p
        feedback: The events can overlap, so adding counts some outcomes more than once.
        feedback.es: Los eventos pueden coincidir, así que al sumar cuentas algunos resultados más de una vez.
      - answer: miss
        feedback: That is the probability of none. Subtract it from 1.
        feedback.es: Esa es la probabilidad de ninguno. Réstala de 1.

words.es:
  marbles: canicas
  beads: cuentas
  tiles: fichas
  cards: tarjetas
  a bus is late: un autobús llegue tarde
  a team wins: gane un equipo
  a bean sprouts: germine un frijol
  a ferry is full: un ferri vaya lleno
  a cyclist wins: gane una ciclista
  a lentil sprouts: germine una lenteja
