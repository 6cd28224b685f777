id: simple-probability
title: Probability of simple events
title.es: Probabilidad de sucesos simples
skills: [simple-probability]
drill: 12

instruction: Find each probability as a fraction. All spins and picks are random.
instruction.es: Halla cada probabilidad como fracción. Todos los giros y las elecciones son al azar.
answer: good / n
hint: Count the outcomes that you want. Divide by the number of equally likely outcomes.
hint.es: Cuenta los resultados favorables. Divide entre el número de resultados igualmente probables.
mistakes:
  - answer: good / (n - good)
    feedback: Divide by all {{ n }} outcomes, not just the other ones.
    feedback.es: Divide entre los {{ n }} resultados, no solo entre los demás.
  - answer: 1 - good / n
    feedback: That is the probability that the event does not happen.
    feedback.es: Esa es la probabilidad de que el suceso no ocurra.

tiers:
  easy:
    params: {n: [5, 6, 8, 10], k: 3..n - 2, s: 0..1}
    let: {wanted: "[x for x in 1..n if (x > k if s == 0 else x < k)]", good: len(wanted)}
    figure:
      alt: A spinner with equal sections numbered 1 to {{ n }}.
      alt.es: Una ruleta con secciones iguales numeradas del 1 al {{ n }}.
      width: 2.2cm
      draw:
        - {sector: [0, 0], radius: 1, from: 360 * (j - 1) / n, to: 360 * j / n, for: {j: 1..n}}
        - {text: "{{ j }}", at: "polar(0.72, 360 * (j - 1/2) / n)", for: {j: 1..n}}
        - {line: [[0, 0], "polar(0.48, 180 / n)"], style: arrow}
    ask: Spinning a number {% if s == 0 %}greater{% else %}less{% endif %} than {{ k }}
    ask.es: Obtener un número {% if s == 0 %}mayor{% else %}menor{% endif %} que {{ k }}
    check: (n - k if s == 0 else k - 1) / n
    solution: |
      The numbers {{ wanted | list }} work. That is {{ good }} of the {{ n }} sections, so the probability is ${{ answer }}$.
    solution.es: |
      Sirven los números {{ wanted | list }}. Son {{ good }} de las {{ n }} secciones, así que la probabilidad es
      ${{ answer }}$.
    mistakes:
      - answer: (good + 1) / n
        feedback: The number {{ k }} itself does not count.
        feedback.es: El propio {{ k }} no cuenta.
  medium:
    params: {a: 2..9, b: 2..9, c: 2..9, s: 0..3}
    let: {n: a + b + c, good: "[a, b + c, c, a + b][s]"}
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}A bag has {{ a }} red, {{ b }} blue and {{ c }} green marbles.
      What is the probability of picking a red one?
      {% elif s == 1 %}A box has {{ a }} black, {{ b }} blue and {{ c }} red pens.
      What is the probability of picking one that is not black?
      {% elif s == 2 %}A bowl has {{ a }} apples, {{ b }} pears and {{ c }} plums. What is the probability of picking a plum?
      {% else %}A drawer has {{ a }} white, {{ b }} gray and {{ c }} black socks.
      What is the probability of picking a white or a gray one?{% endif %}
    ask.es: |
      {% if s == 0 %}Una bolsa tiene {{ a }} canicas rojas, {{ b }} azules y {{ c }} verdes.
      ¿Cuál es la probabilidad de sacar una roja?
      {% elif s == 1 %}Hay {{ a }} lápices negros, {{ b }} azules y {{ c }} rojos.
      ¿Cuál es la probabilidad de sacar uno que no sea negro?
      {% elif s == 2 %}Hay {{ a }} manzanas, {{ b }} peras y {{ c }} ciruelas. ¿Cuál es la probabilidad de sacar una ciruela?
      {% else %}Hay {{ a }} calcetines blancos, {{ b }} grises y {{ c }} negros.
      ¿Cuál es la probabilidad de sacar uno blanco o gris?{% endif %}
    check: 1 - [b + c, a, a + b, c][s] / (a + b + c)
    solution: |
      There are ${{ a }} + {{ b }} + {{ c }} = {{ n }}$ outcomes, and {{ good }} of them work.
      The probability is ${{ answer }}$.
    solution.es: |
      Hay ${{ a }} + {{ b }} + {{ c }} = {{ n }}$ resultados, y {{ good }} son favorables. La probabilidad es ${{ answer }}$.
  hard:
    params: {n: [12, 15, 16, 18, 20, 24, 25, 30], s: 0..2, k: "[[3], 3..5, [3, 5]][s]"}
    let: {wanted: "[x for x in 1..n if [is_prime(x), x % k != 0, x % k == 0 or x % 2 == 0][s]]", good: len(wanted)}
    cases: {prime: s == 0, complement: s == 1, either: s == 2}
    ask: |
      Cards are numbered 1 to {{ n }}. What is the probability of picking {% if s == 0 %}a prime number{% elif s == 1 %}a number
      that is not a multiple of {{ k }}{% else %}a number that is even or a multiple of {{ k }}{% endif %}?
    ask.es: |
      Hay tarjetas numeradas del 1 al {{ n }}. ¿Cuál es la probabilidad de sacar {% if s == 0 %}un número
      primo{% elif s == 1 %}un número que no sea múltiplo de {{ k }}{% else %}un número par o múltiplo de {{ k }}{% endif %}?
    check: "[len(primes(n)), n - n // k, n // 2 + n // k - n // (2 * k)][s] / n"
    solution: The numbers that work are {{ wanted | list }}. That is {{ good }} of {{ n }}, so the probability is ${{ answer }}$.
    solution.es: |
      Los números que sirven son {{ wanted | list }}. Son {{ good }} de {{ n }}, así que la probabilidad es ${{ answer }}$.
    mistakes:
      - answer: "[good + 1, n // k, n // 2 + n // k][s] / n"
        feedback: |
          {% if s == 0 %}The number 1 is not prime.{% elif s == 1 %}Count the numbers that are not multiples.{% else %}Count a
          number only once, even if it fits both.{% endif %}
        feedback.es: |
          {% if s == 0 %}El 1 no es primo.{% elif s == 1 %}Cuenta los números que no son múltiplos.{% else %}Cuenta cada número
          una sola vez, aunque cumpla ambas condiciones.{% endif %}
