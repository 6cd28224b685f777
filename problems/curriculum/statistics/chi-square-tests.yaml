id: chi-square-tests
title: Chi-square tests
title.es: Pruebas de chi cuadrado
skills: [chi-square-tests]
drill: 8

instruction: Each table shows counts from a random sample. Round to two decimal places where needed.
instruction.es: Cada tabla muestra los conteos de una muestra aleatoria. Redondea a dos decimales si hace falta.

tiers:
  easy:
    params: {counts: {pick: 6, from: 8..35}, j: 0..1, k: 0..2}
    let:
      cells: "[slice(counts, 0, 3), slice(counts, 3)]"
      rows: "[[['A', 'B'][v]] + cells[v] for v in 0..1]"
      town: "['A', 'B'][j]"
      way: "['bus', 'car', 'bike'][k]"
      row: sum(cells[j])
      col: cells[0][k] + cells[1][k]
      total: sum(counts)
      expected: row * col / total
    statement: '{{ rows | table(head=["Town", "Bus", "Car", "Bike"]) }}'
    statement.es: '{{ rows | table(head=["Ciudad", "Autobús", "Auto", "Bicicleta"]) }}'
    ask: In a test of independence, find the expected count for town {{ town }} and {{ way }}.
    ask.es: En una prueba de independencia, halla la frecuencia esperada para la ciudad {{ town }} y {{ way }}.
    answer: expected
    places: 2
    check: col - sum(cells[1 - j]) * (col / total)
    hint: If the variables are independent, each row splits as the whole sample does.
    hint.es: Si las variables son independientes, cada fila se reparte como la muestra entera.
    solution: >-
      The row total is {{ row }}, the column total is {{ col }}, and the grand total is {{ total }}. The expected count is
      $\frac{ {{ row }} \cdot {{ col }} }{ {{ total }} } \approx {{ expected | places(n=2) }}$.
    solution.es: >-
      La fila suma {{ row }}, la columna suma {{ col }} y el total es {{ total }}. La frecuencia esperada es
      $\frac{ {{ row }} \cdot {{ col }} }{ {{ total }} } \approx {{ expected | places(n=2) }}$.
    mistakes:
      - answer: cells[j][k]
        feedback: That is the observed count.
        feedback.es: Esa es la frecuencia observada.
      - answer: round(total / 6, 2)
        feedback: The cells need not be equal. Use the row and column totals.
        feedback.es: Las casillas no tienen que ser iguales. Usa los totales de fila y de columna.
  medium:
    params: {each: [15, 20, 25, 30, 40], some: {pick: 3, from: -8..8}, thing: [flavors, colors, designs, routes]}
    let:
      gaps: some + [-sum(some)]
      counts: "[each + g for g in gaps]"
      rows: zip(['A', 'B', 'C', 'D'], counts)
      squares: "[g^2 for g in gaps]"
      chi: sum(squares) / each
    require: abs(sum(some)) <= 9
    statement: '{{ rows | table(head=["Choice", "People"], across=true) }}'
    statement.es: '{{ rows | table(head=["Opción", "Personas"], across=true) }}'
    ask: Find $\chi^2$ for the claim that the four {{ thing }} are equally popular.
    ask.es: Halla $\chi^2$ para la afirmación de que {{ thing }} son igual de populares.
    answer: chi
    places: 2
    check: sum(c^2 for c in counts) / each - sum(counts)
    hint: Add $(O - E)^2 / E$ over all the categories.
    hint.es: Suma $(O - E)^2 / E$ en todas las categorías.
    solution: >-
      Each expected count is ${{ 4 * each }} \div 4 = {{ each }}$. So $\chi^2 =
      \frac{ {{ squares | join(sep=" + ") }} }{ {{ each }} } \approx {{ chi | places(n=2) }}$.
    solution.es: >-
      Cada frecuencia esperada es ${{ 4 * each }} \div 4 = {{ each }}$. Así, $\chi^2 =
      \frac{ {{ squares | join(sep=" + ") }} }{ {{ each }} } \approx {{ chi | places(n=2) }}$.
    mistakes:
      - answer: sum(squares)
        feedback: Divide each squared difference by the expected count.
        feedback.es: Divide cada diferencia al cuadrado entre la frecuencia esperada.
      - answer: round(sum((c - each)^2 / c for c in counts), 2)
        feedback: Divide by the expected counts, and not by the observed ones.
        feedback.es: Divide entre las frecuencias esperadas, no entre las observadas.
  hard:
    params: {sizes: {pick: 2, from: [40, 50, 60, 80]}, share: [0.3, 0.4, 0.5, 0.6], gap: [-8..-2, 2..8]}
    let:
      expected: "[sizes[0] * share, sizes[0] * (1 - share), sizes[1] * share, sizes[1] * (1 - share)]"
      seen: "[expected[v] + [gap, -gap, -gap, gap][v] for v in 0..3]"
      rows: "[['A'] + slice(seen, 0, 2), ['B'] + slice(seen, 2)]"
      square: gap^2
      chi: sum(square / v for v in expected)
    require: abs(chi - 3.841) > 0.2
    cases: {reject: chi > 3.841, keep: chi < 3.841}
    statement: '{{ rows | table(head=["Town", "For", "Against"]) }}'
    statement.es: '{{ rows | table(head=["Ciudad", "A favor", "En contra"]) }}'
    parts:
      statistic:
        ask: Test whether town and opinion are independent. Find $\chi^2$, with no continuity correction.
        ask.es: Prueba si la ciudad y la opinión son independientes. Halla $\chi^2$, sin corrección de continuidad.
        key: "{{ chi | places(n=2) }}"
        tolerance: 0.02
        check: >-
          round(sum(seen) * (seen[0] * seen[3] - seen[1] * seen[2])^2 / (product(sizes) * (seen[0] + seen[2]) * (seen[1] +
          seen[3])), 2)
        hint: Find the four expected counts, and add $(O - E)^2 / E$ over the cells.
        hint.es: Halla las cuatro frecuencias esperadas y suma $(O - E)^2 / E$ en todas las casillas.
        solution: >-
          The expected counts are {{ expected | list }}, and each observed count is {{ gap | abs }} away. So $\chi^2 =
          {% for v in expected %}\frac{ {{ square }} }{ {{ v }} }{% if not loop.last %} + {% endif %}{% endfor %} \approx
          {{ chi | places(n=2) }}$.
        solution.es: >-
          Las frecuencias esperadas son {{ expected | list }}, y cada observada difiere en {{ gap | abs }}. Así, $\chi^2 =
          {% for v in expected %}\frac{ {{ square }} }{ {{ v }} }{% if not loop.last %} + {% endif %}{% endfor %} \approx
          {{ chi | places(n=2) }}$.
        mistakes:
          - answer: round(square / expected[0], 2)
            feedback: Add the terms from all four cells.
            feedback.es: Suma los términos de las cuatro casillas.
          - answer: round(sum(square / v for v in seen), 2)
            feedback: Divide by the expected counts, and not by the observed ones.
            feedback.es: Divide entre las frecuencias esperadas, no entre las observadas.
      decision:
        ask: Reject $H_0$ at $\alpha = 0.05$, yes or no?
        ask.es: ¿Se rechaza $H_0$ con $\alpha = 0.05$, sí o no?
        answer: chi > 3.841
        aliases:
          yes: [reject, reject H0, reject the null, se rechaza, se rechaza H0, sí se rechaza, rechazar, rechazo H0]
          no: [fail to reject, fail to reject H0, do not reject, no se rechaza, no se rechaza H0, no rechazar, no rechazo H0]
        follow: statistic > 3.841
        check: chi2_cdf(chi, 1) > 0.95
        hint: The degrees of freedom are (rows − 1)(columns − 1).
        hint.es: Los grados de libertad son (filas − 1)(columnas − 1).
        solution: >-
          There is one degree of freedom, so the critical value is 3.841. The statistic is {% if answer %}greater, so
          reject{% else %}smaller, so do not reject{% endif %} independence.
        solution.es: >-
          Hay un grado de libertad, así que el valor crítico es 3.841. El estadístico es {% if answer %}mayor, así que
          se{% else %}menor, así que no se{% endif %} rechaza la independencia.
        mistakes:
          - answer: chi < 3.841
            feedback: Reject $H_0$ when $\chi^2$ is greater than the critical value.
            feedback.es: Se rechaza $H_0$ cuando $\chi^2$ es mayor que el valor crítico.

words.es:
  bus: el autobús
  car: el auto
  bike: la bicicleta
  flavors: los cuatro sabores
  colors: los cuatro colores
  designs: los cuatro diseños
  routes: las cuatro rutas
