id: mean-median-mode
title: Mean, median, mode and range
title.es: Media, mediana, moda y rango
skills: [mean-median-mode]

instruction: Answer the question about each set of data.
instruction.es: Responde la pregunta sobre cada conjunto de datos.
let: {up: sorted(xs), total: sum(xs)}

tiers:
  easy:
    params: {base: {pick: 4, from: 1..15}, order: {pick: 5, from: 0..4}, s: 0..2}
    let: {xs: "[base[k % 4] for k in order]"}
    require: xs[2] != up[2] and up[2] != base[0]
    cases: {median: s == 0, mode: s == 1, range: s == 2}
    ask: |
      Find the {% if s == 0 %}median{% elif s == 1 %}mode{% else %}range{% endif %}.

      {{ xs | join }}
    ask.es: |
      Halla {% if s == 0 %}la mediana{% elif s == 1 %}la moda{% else %}el rango{% endif %}.

      {{ xs | join }}
    answer: "[up[2], base[0], up[4] - up[0]][s]"
    check: "[median(xs), mode(xs), max(x - y for x in xs for y in xs)][s]"
    hint: Put the values in order first.
    hint.es: Primero ordena los valores.
    solution: |
      In order, the values are {{ up | join }}. {% if s == 0 %}The middle one is {{ answer }}{% elif s == 1 %}The most frequent
      is {{ answer }}{% else %}The greatest minus the least is ${{ up[4] }} - {{ up[0] }} = {{ answer }}${% endif %}.
    solution.es: |
      En orden, los valores son {{ up | join }}. {% if s == 0 %}El del centro es {{ answer }}{% elif s == 1 %}El más frecuente
      es {{ answer }}{% else %}El mayor menos el menor es ${{ up[4] }} - {{ up[0] }} = {{ answer }}${% endif %}.
    mistakes:
      - answer: "[xs[2], up[4], up[4]][s]"
        feedback: |
          {% if s == 0 %}Put the values in order before you take the middle one.
          {% elif s == 1 %}The mode is the most frequent value, not the greatest.
          {% else %}Subtract the least value from the greatest.{% endif %}
        feedback.es: |
          {% if s == 0 %}Ordena los valores antes de tomar el del centro.{% elif s == 1 %}La moda es el valor más frecuente, no
          el mayor.{% else %}Resta el valor menor del mayor.{% endif %}
      - answer: total / 5
        feedback: That is the mean, which is a different measure.
        feedback.es: Esa es la media, que es otra medida.
  medium:
    params: {base: {pick: 5, from: 4..30}, last: 1..4, s: 0..1}
    let: {xs: "base + [6 * last - sum(base) % 6 + 6]"}
    require: mean(xs) != median(xs)
    cases: {mean: s == 0, median: s == 1}
    ask: |
      Find the {% if s == 0 %}mean{% else %}median{% endif %}.

      {{ xs | join }}
    ask.es: |
      Halla la {% if s == 0 %}media{% else %}mediana{% endif %}.

      {{ xs | join }}
    answer: total / 6 if s == 0 else 0.5 * (up[2] + up[3])
    check: mean(xs) if s == 0 else median(xs)
    hint: The mean shares the total equally. The median is in the middle of the ordered values.
    hint.es: La media reparte el total por igual. La mediana está en el centro de los valores ordenados.
    solution: |
      {% if s == 0 %}The sum of the 6 values is {{ total }}. Divide: ${{ total }} \div 6 = {{ answer }}$.
      {% else %}In order, the values are {{ up | join }}. Average the two in the middle:
      $({{ up[2] }} + {{ up[3] }}) \div 2 = {{ answer }}$.{% endif %}
    solution.es: |
      {% if s == 0 %}La suma de los 6 valores es {{ total }}. Divide: ${{ total }} \div 6 = {{ answer }}$.
      {% else %}En orden, los valores son {{ up | join }}. Promedia los dos del centro:
      $({{ up[2] }} + {{ up[3] }}) \div 2 = {{ answer }}$.{% endif %}
    mistakes:
      - answer: median(xs) if s == 0 else mean(xs)
        feedback: That is the {% if s == 0 %}median{% else %}mean{% endif %}, which is a different measure.
        feedback.es: Esa es la {% if s == 0 %}mediana{% else %}media{% endif %}, que es otra medida.
      - answer: total if s == 0 else (xs[2] + xs[3]) / 2
        feedback: "{% if s == 0 %}Divide the sum by the number of values.{% else %}Put the values in order first.{% endif %}"
        feedback.es: "{% if s == 0 %}Divide la suma entre el número de valores.{% else %}Primero ordena los valores.{% endif %}"
  hard:
    params: {xs: {pick: 4, from: 8..40}, m: 15..32}
    let: {missing: 5 * m - total}
    require: 3 <= missing <= 50 and missing != m
    ask: The mean of {{ xs | join }} and $x$ is {{ m }}. Find $x$.
    ask.es: La media de {{ xs | join }} y $x$ es {{ m }}. Halla $x$.
    answer: missing
    check: first(x for x in 1..50 if mean(xs + [x]) == m)
    hint: What must all five values add up to?
    hint.es: ¿Cuánto deben sumar los cinco valores?
    solution: |
      The five values add up to $5 \times {{ m }} = {{ 5 * m }}$. The four known ones make {{ total }}, so
      $x = {{ 5 * m }} - {{ total }} = {{ missing }}$.
    solution.es: |
      Los cinco valores suman $5 \times {{ m }} = {{ 5 * m }}$. Los cuatro conocidos suman {{ total }}, así que
      $x = {{ 5 * m }} - {{ total }} = {{ missing }}$.
    mistakes:
      - answer: total / 4
        feedback: That is the mean of the four known values. Find the fifth value.
        feedback.es: Esa es la media de los cuatro valores conocidos. Halla el quinto.
      - answer: 5 * m
        feedback: That is the total. Subtract the known values.
        feedback.es: Ese es el total. Resta los valores conocidos.
