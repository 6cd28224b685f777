id: predictions-from-samples
title: Predictions from random samples
title.es: Predicciones a partir de muestras aleatorias
skills: [predictions-from-samples]
drill: 12

instruction: Each sample is random. Use a proportion to calculate the estimate.
instruction.es: Cada muestra es aleatoria. Usa una proporción para calcular la estimación.
params: {s: 0..2}
hint: The fraction in the sample should be about the same as the fraction in the whole population.
hint.es: La fracción en la muestra debe ser casi igual a la fracción en toda la población.

tiers:
  easy:
    params: {n: [20, 25, 40, 50], k: 3..n // 2 - 1, times: [8, 10, 12, 20, 30]}
    let: {N: n * times}
    cases: {first: s == 0, second: s == 1, third: s == 2}
    ask: |
      {% if s == 0 %}In a sample of {{ n }} students, {{ k }} walk to school.
      Estimate how many of the school's {{ N }} students walk.
      {% elif s == 1 %}In a sample of {{ n }} apples, {{ k }} are bruised. Estimate how many of all {{ N }} apples are bruised.
      {% else %}In a sample of {{ n }} homes, {{ k }} have a dog. Estimate how many of the town's {{ N }} homes have
      one.{% endif %}
    ask.es: |
      {% if s == 0 %}En una muestra de {{ n }} alumnos, {{ k }} llegan a pie.
      Estima cuántos de los {{ N }} alumnos de la escuela llegan a pie.
      {% elif s == 1 %}En una muestra de {{ n }} manzanas, {{ k }} están golpeadas.
      Estima cuántas de las {{ N }} manzanas están golpeadas.
      {% else %}En una muestra de {{ n }} hogares, {{ k }} tienen perro. Estima cuántos de los {{ N }} hogares del pueblo tienen
      perro.{% endif %}
    answer: k * times
    check: k / n * N
    solution: |
      The population is ${{ N }} \div {{ n }} = {{ times }}$ times the sample.
      So the estimate is ${{ k }} \times {{ times }} = {{ answer }}$.
    solution.es: |
      La población es ${{ N }} \div {{ n }} = {{ times }}$ veces la muestra.
      Así, la estimación es ${{ k }} \times {{ times }} = {{ answer }}$.
    mistakes:
      - answer: times
        feedback: That is how many samples fit in the population. Multiply it by {{ k }}.
        feedback.es: Esas son las veces que cabe la muestra en la población. Multiplícalas por {{ k }}.
      - answer: N - k * times
        feedback: That estimates the rest of the population.
        feedback.es: Eso estima el resto de la población.
  medium:
    params: {n: [40, 60, 80], a: n // 3..n // 2, b: 5..n // 4, N: "range(300, 1500, 100)"}
    let: {c: n - a - b}
    require: is_integer(N * b / n) and N % n != 0
    cases: {first: s == 0, second: s == 1, third: s == 2}
    ask: |
      {% if s == 0 %}In a survey, {{ a }} students chose soccer, {{ b }} chose tennis and the other {{ c }} chose track.
      Estimate how many of all {{ N }} students would choose tennis.
      {% elif s == 1 %}A sample of beads has {{ a }} red, {{ c }} blue and {{ b }} gold ones.
      Estimate how many gold beads there are in all {{ N }}.
      {% else %}In a poll, {{ a }} people said yes, {{ c }} said no and {{ b }} were unsure.
      Estimate how many of all {{ N }} people are unsure.{% endif %}
    ask.es: |
      {% if s == 0 %}En una encuesta, {{ a }} alumnos eligieron fútbol; {{ b }}, tenis, y los otros {{ c }}, atletismo.
      Estima cuántos de los {{ N }} alumnos elegirían tenis.
      {% elif s == 1 %}Una muestra tiene {{ a }} cuentas rojas, {{ c }} azules y {{ b }} doradas.
      Estima cuántas cuentas doradas hay entre las {{ N }}.
      {% else %}En un sondeo, {{ a }} personas dijeron sí, {{ c }} dijeron no y {{ b }} estaban indecisas.
      Estima cuántas de las {{ N }} personas están indecisas.{% endif %}
    answer: N * b / n
    check: N - N * (a + c) / (a + b + c)
    solution: |
      The sample size is ${{ a }} + {{ b }} + {{ c }} = {{ n }}$. So the estimate is
      $\frac{ {{ b }} }{ {{ n }} } \times {{ N }} = {{ answer }}$.
    solution.es: |
      El tamaño de la muestra es ${{ a }} + {{ b }} + {{ c }} = {{ n }}$. Así, la estimación es
      $\frac{ {{ b }} }{ {{ n }} } \times {{ N }} = {{ answer }}$.
    mistakes:
      - answer: N * b / (a + c)
        feedback: The sample size includes all three groups.
        feedback.es: El tamaño de la muestra incluye los tres grupos.
      - answer: N * b / 100
        feedback: The sample has {{ n }} members, not 100.
        feedback.es: La muestra tiene {{ n }} elementos, no 100.
  hard:
    params: {tagged: [24, 30, 36, 40, 45, 60, 72], n: [25, 35, 40, 50, 60, 80], k: 3..12}
    require: tagged * n % k == 0 and tagged != n
    cases: {first: s == 0, second: s == 1, third: s == 2}
    ask: |
      {% if s == 0 %}Biologists tag {{ tagged }} fish in a pond. Later they catch {{ n }} fish, and {{ k }} have tags.
      Estimate the number of fish in the pond.
      {% elif s == 1 %}Rangers mark {{ tagged }} deer in a park. Later they spot {{ n }} deer, and {{ k }} have marks.
      Estimate the number of deer in the park.
      {% else %}A team bands {{ tagged }} birds on an island. Later it catches {{ n }} birds, and {{ k }} have bands.
      Estimate the number of birds there.{% endif %}
    ask.es: |
      {% if s == 0 %}Unos biólogos marcan {{ tagged }} peces en un estanque. Luego capturan {{ n }}, y {{ k }} tienen marca.
      Estima cuántos peces hay.
      {% elif s == 1 %}Se marcan {{ tagged }} venados en un parque. Luego se observan {{ n }}, y {{ k }} tienen marca.
      Estima cuántos venados hay.
      {% else %}Un equipo anilla {{ tagged }} aves en una isla. Luego captura {{ n }}, y {{ k }} tienen anillo.
      Estima cuántas aves hay.{% endif %}
    answer: tagged * n / k
    check: solve([x / n == tagged / k, y == 0], [x, y])[0]
    solution: |
      For a population of $x$, $\frac{ {{ k }} }{ {{ n }} } = \frac{ {{ tagged }} }{x}$.
      So ${{ k }}x = {{ tagged * n }}$ and $x = {{ answer }}$.
    solution.es: |
      Para una población de $x$, $\frac{ {{ k }} }{ {{ n }} } = \frac{ {{ tagged }} }{x}$.
      Así, ${{ k }}x = {{ tagged * n }}$ y $x = {{ answer }}$.
    mistakes:
      - answer: tagged * k / n
        feedback: The population must be larger than the marked group. Check your proportion.
        feedback.es: La población debe ser mayor que el grupo marcado. Revisa tu proporción.
      - answer: tagged + n - k
        feedback: That counts only the animals that were seen. Use a proportion.
        feedback.es: Eso cuenta solo los animales vistos. Usa una proporción.
