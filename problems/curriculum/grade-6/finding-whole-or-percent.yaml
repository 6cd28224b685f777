id: finding-whole-or-percent
title: Finding the whole or the percent
title.es: Hallar el total o el porcentaje
skills: [finding-whole-or-percent]

instruction: Answer each question.
instruction.es: Responde cada pregunta.
params: {p: [5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 70, 75, 80, 90], n: "[k for k in range(20, 200, 5) if k * p % 100 == 0]"}
let: {rate: 0.01 * p, part: n * p // 100}
require: [n != 100, part > 1]
hint: The part over the whole equals the percent over 100. Which of them is missing?
hint.es: La parte sobre el total es igual al porcentaje sobre 100. ¿Qué dato falta?

tiers:
  easy:
    params:
      p: [10, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90]
      n: "[k for k in [4, 5, 8, 10, 12, 20, 25, 40, 50, 200] if k * p % 100 == 0]"
    ask: What percent of {{ n }} is {{ part }}?
    ask.es: ¿Qué porcentaje de {{ n }} es {{ part }}?
    answer: p
    check: 100 * part / n
    unit: "%"
    solution: 'Write the part over the whole: $\frac{{ part }}{{ n }} = \frac{{ p }}{100}$. That is ${{ p }}\%$.'
    solution.es: 'Escribe la parte sobre el total: $\frac{{ part }}{{ n }} = \frac{{ p }}{100}$. Eso es el ${{ p }}\%$.'
    mistakes:
      - answer: 100 * n / part
        feedback: Divide the part, {{ part }}, by the whole, {{ n }}.
        feedback.es: Divide la parte, {{ part }}, entre el total, {{ n }}.
      - answer: part * n / 100
        feedback: That is ${{ part }}\%$ of {{ n }}. Here the percent is the unknown.
        feedback.es: Ese es el ${{ part }}\%$ de {{ n }}. Aquí falta el porcentaje.
  medium:
    ask: '{{ part }} is ${{ p }}\%$ of what number?'
    ask.es: ¿De qué número es {{ part }} el ${{ p }}\%$?
    answer: n
    check: part / rate
    solution: The whole times {{ rate }} is {{ part }}. So the whole is ${{ part }} \div {{ rate }} = {{ n }}$.
    solution.es: El total por {{ rate }} es {{ part }}. Así, el total es ${{ part }} \div {{ rate }} = {{ n }}$.
    mistakes:
      - answer: part * rate
        feedback: That is ${{ p }}\%$ of {{ part }}. But {{ part }} is the part, not the whole.
        feedback.es: Ese es el ${{ p }}\%$ de {{ part }}. Pero {{ part }} es la parte, no el total.
      - answer: part / p
        feedback: That is $1\%$ of the whole. Multiply by 100.
        feedback.es: Ese es el $1\%$ del total. Multiplica por 100.
  hard:
    instruction: Solve each problem.
    instruction.es: Resuelve cada problema.
    params: {story: 1..4}
    let: {rest: n - part, noun: "['%', '%', 'pages', 'miles'][story - 1]"}
    require: rest > 1
    cases: {games: story == 1, seeds: story == 2, book: story == 3, trip: story == 4}
    ask: |
      {% if story == 1 %}A team won {{ part }} games and lost {{ rest }}, with no ties. What percent of its games did it
      win?{% elif story == 2 %}In a tray, {{ part }} seeds sprouted and {{ rest }} did not. What percent
      sprouted?{% elif story == 3 %}You have read ${{ 100 - p }}\%$ of a book, and {{ part }} pages are left. How many pages
      does it have?{% else %}A bus has gone ${{ 100 - p }}\%$ of its route, with {{ part }} miles to go. How long is the
      route?{% endif %}
    ask.es: |
      {% if story == 1 %}Un equipo ganó {{ part }} partidos y perdió {{ rest }}, sin empates. ¿Qué porcentaje
      ganó?{% elif story == 2 %}En una bandeja brotaron {{ part }} semillas y {{ rest }} no. ¿Qué porcentaje
      brotó?{% elif story == 3 %}Has leído el ${{ 100 - p }}\%$ de un libro y te faltan {{ part }} páginas. ¿Cuántas páginas
      tiene?{% else %}Un autobús lleva el ${{ 100 - p }}\%$ de su ruta y le faltan {{ part }} millas. ¿Cuánto mide la
      ruta?{% endif %}
    answer: p if story < 3 else n
    check: 100 * part / (part + rest) if story < 3 else part / rate
    unit: "{{ noun }}"
    solution: |
      {% if story < 3 %}The whole is ${{ part }} + {{ rest }} = {{ n }}$. Then
      $\frac{{ part }}{{ n }} = {{ rate }} = {{ p }}\%$.{% else %}What is left is $100\% - {{ 100 - p }}\% = {{ p }}\%$. So
      the whole is ${{ part }} \div {{ rate }} = {{ n }}$.{% endif %}
    solution.es: |
      {% if story < 3 %}El total es ${{ part }} + {{ rest }} = {{ n }}$. Luego,
      $\frac{{ part }}{{ n }} = {{ rate }} = {{ p }}\%$.{% else %}Lo que falta es el $100\% - {{ 100 - p }}\% = {{ p }}\%$.
      Así, el total es ${{ part }} \div {{ rate }} = {{ n }}$.{% endif %}
    mistakes:
      - answer: 100 * part / rest if story < 3 else part / (1 - rate)
        feedback: |
          {% if story < 3 %}Add the two groups to find the whole.{% else %}The {{ part }} goes with the percent that is
          left.{% endif %}
        feedback.es: |
          {% if story < 3 %}Suma los dos grupos para hallar el total.{% else %}El {{ part }} corresponde al porcentaje que
          falta.{% endif %}
      - answer: 100 - p if story < 3 else rest
        feedback: That is the other part. Read the question again.
        feedback.es: Esa es la otra parte. Lee otra vez la pregunta.

words.es: {pages: páginas}
