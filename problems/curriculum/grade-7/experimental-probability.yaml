id: experimental-probability
title: Experimental probability
title.es: Probabilidad experimental
skills: [experimental-probability]
drill: 12

instruction: Use the results of each experiment. Write probabilities as fractions.
instruction.es: Usa los resultados de cada experimento. Escribe las probabilidades como fracciones.
params: {who: names}
hint: Divide the number of times the event happened by the number of trials.
hint.es: Divide el número de veces que ocurrió el suceso entre el número de intentos.

tiers:
  easy:
    params: {n: [20, 25, 30, 40, 50], k: n // 4..2 * n // 3, s: 0..3}
    require: 2 * k != n
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}A coin lands on heads in {{ k }} of {{ n }} tosses. Find the experimental probability of heads.
      {% elif s == 1 %}{{ who }} scores on {{ k }} of {{ n }} shots. Find the experimental probability of scoring.
      {% elif s == 2 %}A tack lands point up in {{ k }} of {{ n }} drops. Find the experimental probability of point up.
      {% else %}Of {{ n }} seeds planted, {{ k }} sprout. Find the experimental probability that a seed sprouts.{% endif %}
    ask.es: |
      {% if s == 0 %}Una moneda cae cara en {{ k }} de {{ n }} lanzamientos. Halla la probabilidad experimental de obtener cara.
      {% elif s == 1 %}{{ who }} anota en {{ k }} de {{ n }} tiros. Halla la probabilidad experimental de anotar.
      {% elif s == 2 %}Una tachuela cae punta arriba {{ k }} de {{ n }} veces.
      Halla la probabilidad experimental de que caiga así.
      {% else %}De {{ n }} semillas sembradas, brotan {{ k }}. Halla la probabilidad experimental de que una brote.{% endif %}
    answer: k / n
    check: mean(repeat(1, k) + repeat(0, n - k))
    solution: |
      It happened in {{ k }} of the {{ n }} trials, so the experimental probability is ${{ k }} \div {{ n }} = {{ answer }}$.
    solution.es: |
      Ocurrió en {{ k }} de los {{ n }} intentos, así que la probabilidad experimental es ${{ k }} \div {{ n }} = {{ answer }}$.
    mistakes:
      - answer: 1/2
        feedback: Use the results of the experiment, not what two equal chances would give.
        feedback.es: Usa los resultados del experimento, no lo que darían dos opciones igual de probables.
      - answer: k / (n - k)
        feedback: Divide by all {{ n }} trials.
        feedback.es: Divide entre los {{ n }} intentos.
  medium:
    params: {n: [30, 40, 50, 60], a: n // 6..n // 2 - 2, b: n // 6..n // 3, s: 0..2, negate: [0, 1]}
    let:
      counts: "[a, b, n - a - b]"
      k: n - counts[s] if negate == 1 else counts[s]
    cases: {event: negate == 0, complement: negate == 1}
    ask: |
      A spinner gave these results. Find the experimental probability of {% if negate == 0 %}getting{% else %}not
      getting{% endif %} {% if s == 0 %}A{% elif s == 1 %}B{% else %}C{% endif %}.

      | Letter | A | B | C |
      |---|---|---|---|
      | Times | {{ a }} | {{ b }} | {{ counts[2] }} |
    ask.es: |
      Una ruleta dio estos resultados. Halla la probabilidad experimental de {% if negate == 0 %}obtener{% else %}no
      obtener{% endif %} {% if s == 0 %}A{% elif s == 1 %}B{% else %}C{% endif %}.

      | Letra | A | B | C |
      |---|---|---|---|
      | Veces | {{ a }} | {{ b }} | {{ counts[2] }} |
    answer: k / n
    check: sum(counts[j] for j in 0..2 if (j != s) == (negate == 1)) / sum(counts)
    solution: |
      There were ${{ a }} + {{ b }} + {{ counts[2] }} = {{ n }}$ spins, and the event happened in {{ k }} of them.
      The probability is ${{ answer }}$.
    solution.es: |
      Hubo ${{ a }} + {{ b }} + {{ counts[2] }} = {{ n }}$ giros, y el suceso ocurrió en {{ k }}.
      La probabilidad es ${{ answer }}$.
    mistakes:
      - answer: (1 + negate) / 3
        feedback: Use the counts in the table, not the number of letters.
        feedback.es: Usa los conteos de la tabla, no el número de letras.
      - answer: 1 - k / n
        feedback: That is the probability of the opposite event.
        feedback.es: Esa es la probabilidad del suceso contrario.
  hard:
    params: {n: [30, 40, 60], k: n // 10..n // 3, more: [120, 180, 240, 300, 360, 600], s: 0..2, face: "1..6 if s == 0 else [1]"}
    let: {seen: more * k / n, fair: more / 6}
    require: is_integer(seen) and seen > fair
    cases: {first: s == 0, second: s == 1, third: s == 2}
    ask: |
      {% if s == 0 %}In {{ n }} rolls of a six-sided die, {{ face }} came up {{ k }} times.
      For {{ more }} rolls, how many more {{ face }}s does this predict than the theoretical probability does?
      {% elif s == 1 %}{{ who }} hit a target in {{ k }} of {{ n }} throws.
      At this rate, how many misses do you expect in {{ more }} throws?
      {% else %}A bus was late on {{ k }} of {{ n }} trips. At this rate, on how many of {{ more }} trips do you expect it to be
      late?{% endif %}
    ask.es: |
      {% if s == 0 %}En {{ n }} tiros de un dado de seis caras, el {{ face }} salió {{ k }} veces.
      Para {{ more }} tiros, ¿en cuánto supera la predicción experimental del {{ face }} a la teórica?
      {% elif s == 1 %}{{ who }} dio en el blanco en {{ k }} de {{ n }} tiros.
      A este ritmo, ¿cuántos fallos esperas en {{ more }} tiros?
      {% else %}Un autobús llegó tarde en {{ k }} de {{ n }} viajes. A este ritmo, ¿en cuántos de {{ more }} viajes esperas que
      llegue tarde?{% endif %}
    answer: "[seen - fair, more - seen, seen][s]"
    check: more * [k / n - 1/6, (n - k) / n, k / n][s]
    hint: To predict, multiply a probability by the number of trials.
    hint.es: Para predecir, multiplica una probabilidad por el número de intentos.
    solution: |
      The experiment predicts $\frac{ {{ k }} }{ {{ n }} } \times {{ more }} = {{ seen }}$.
      {% if s == 0 %}Theory predicts $\frac{1}{6} \times {{ more }} = {{ fair }}$.
      The difference is {{ answer }}.{% elif s == 1 %}Those are hits, so the misses are
      ${{ more }} - {{ seen }} = {{ answer }}$.{% else %}Those are the late trips.{% endif %}
    solution.es: |
      El experimento predice $\frac{ {{ k }} }{ {{ n }} } \times {{ more }} = {{ seen }}$.
      {% if s == 0 %}La teoría predice $\frac{1}{6} \times {{ more }} = {{ fair }}$.
      La diferencia es {{ answer }}.{% elif s == 1 %}Esos son aciertos, así que los fallos son
      ${{ more }} - {{ seen }} = {{ answer }}$.{% else %}Esos son los viajes con retraso.{% endif %}
    mistakes:
      - answer: "[seen, seen, more - seen][s]"
        feedback: |
          {% if s == 0 %}That is the experiment's prediction. Subtract the theoretical one.
          {% elif s == 1 %}Those are the hits. Find the misses.
          {% else %}Those are the trips that are on time.{% endif %}
        feedback.es: |
          {% if s == 0 %}Esa es la predicción experimental. Resta la teórica.{% elif s == 1 %}Esos son los aciertos.
          Halla los fallos.{% else %}Esos son los viajes puntuales.{% endif %}
      - answer: "[k - n / 6, n - k, k][s]"
        feedback: That is for {{ n }} trials. Scale it up to {{ more }}.
        feedback.es: Eso es para {{ n }} intentos. Calcúlalo para {{ more }}.
