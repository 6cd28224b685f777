id: graphing-inequalities-number-line
title: Graphing inequalities on a number line
title.es: Desigualdades en la recta numérica
skills: [graphing-inequalities-number-line]
drill: 12

params: {a: -8..8, s: 0..3}
cases: {above: s == 0, below: s == 1, at least: s == 2, at most: s == 3}
let:
  shift: (2 * a + s) % 5 - 2
  region: "[interval(a, inf, '()'), interval(-inf, a, '()'), interval(a, inf, '[)'), interval(-inf, a, '(]')]"
  lo: a + shift - 4
  hi: a + shift + 4
hint: A closed circle includes its number, and an open circle does not. Greater numbers are to the right.
hint.es: Un círculo relleno incluye su número, y uno vacío no. Los números mayores están a la derecha.

tiers:
  easy:
    instruction: Write the inequality in $x$ that each graph shows.
    instruction.es: Escribe la desigualdad en $x$ que muestra cada gráfica.
    figure:
      alt: |
        A number line with {% if s < 2 %}an open{% else %}a closed{% endif %} circle at {{ a }}, shaded to the
        {% if s % 2 == 0 %}right{% else %}left{% endif %}.
      alt.es: |
        Una recta numérica con un círculo {% if s < 2 %}vacío{% else %}relleno{% endif %} en {{ a }}, sombreada hacia la
        {% if s % 2 == 0 %}derecha{% else %}izquierda{% endif %}.
      draw:
        - {number_line: [lo, hi]}
        - {graph: "region[s]"}
    ask: "Inequality: __________"
    ask.es: "Desigualdad: __________"
    key: x {% if s == 0 %}\gt{% elif s == 1 %}\lt{% elif s == 2 %}\ge{% else %}\le{% endif %} {{ a }}
    check: region[s]
    solution: |
      The circle at {{ a }} is {% if s < 2 %}open, so that number is left out{% else %}closed, so that number is
      included{% endif %}. The shading covers the {% if s % 2 == 0 %}greater{% else %}lesser{% endif %} numbers:
      $x {% if s == 0 %}\gt{% elif s == 1 %}\lt{% elif s == 2 %}\ge{% else %}\le{% endif %} {{ a }}$.
    solution.es: |
      El círculo en {{ a }} está {% if s < 2 %}vacío, así que ese número no se incluye{% else %}relleno, así que ese número se
      incluye{% endif %}. Se sombrean los números {% if s % 2 == 0 %}mayores{% else %}menores{% endif %}:
      $x {% if s == 0 %}\gt{% elif s == 1 %}\lt{% elif s == 2 %}\ge{% else %}\le{% endif %} {{ a }}$.
    mistakes:
      - answer: region[xor(s, 1)]
        feedback: Shading to the right means greater, and to the left means less.
        feedback.es: Sombrear a la derecha indica mayor, y a la izquierda, menor.
      - answer: region[xor(s, 2)]
        feedback: An open circle goes with $<$ or $>$, and a closed one with $\le$ or $\ge$.
        feedback.es: Un círculo vacío va con $<$ o $>$, y uno relleno, con $\le$ o $\ge$.
  medium:
    instruction: Graph each inequality, and read its integer solutions from the graph.
    instruction.es: Grafica cada desigualdad y lee en la gráfica sus soluciones enteras.
    let: {fits: "[k for k in lo..hi if [k > a, k < a, k >= a, k <= a][s]]"}
    figure:
      alt: A number line from {{ lo }} to {{ hi }}.
      alt.es: Una recta numérica de {{ lo }} a {{ hi }}.
      draw:
        - {number_line: [lo, hi]}
        - {graph: "region[s]", solved: true}
    hint:
    parts:
      graph:
        ask: Graph $x {% if s == 0 %}\gt{% elif s == 1 %}\lt{% elif s == 2 %}\ge{% else %}\le{% endif %} {{ a }}$.
        ask.es: Grafica $x {% if s == 0 %}\gt{% elif s == 1 %}\lt{% elif s == 2 %}\ge{% else %}\le{% endif %} {{ a }}$.
        rubric: |
          {% if s < 2 %}Open{% else %}Closed{% endif %} circle at {{ a }}, shaded to the
          {% if s % 2 == 0 %}right{% else %}left{% endif %}.
        rubric.es: |
          Círculo {% if s < 2 %}vacío{% else %}relleno{% endif %} en {{ a }}, sombreado a la
          {% if s % 2 == 0 %}derecha{% else %}izquierda{% endif %}.
        hint: A closed circle includes its number, and an open circle does not. Greater numbers are to the right.
        hint.es: Un círculo relleno incluye su número, y uno vacío no. Los números mayores están a la derecha.
        solution: |
          The number {{ a }} is {% if s < 2 %}not a solution, so draw an open{% else %}a solution, so draw a closed{% endif %}
          circle on it. Shade the {% if s % 2 == 0 %}greater numbers, to the right{% else %}lesser numbers, to the left{% endif %}.
        solution.es: |
          El número {{ a }} {% if s < 2 %}no es solución: dibuja un círculo vacío{% else %}es solución: dibuja un círculo
          relleno{% endif %}. Sombrea los números {% if s % 2 == 0 %}mayores, a la derecha{% else %}menores, a la
          izquierda{% endif %}.
      integer:
        ask: "{% if s % 2 == 0 %}Least{% else %}Greatest{% endif %} integer solution: ___"
        ask.es: "{% if s % 2 == 0 %}Menor{% else %}Mayor{% endif %} solución entera: ___"
        answer: "[a + 1, a - 1, a, a][s]"
        check: min(fits) if s % 2 == 0 else max(fits)
        solution: |
          {% if s < 2 %}The circle is open, so take the next integer to the {% if s == 0 %}right{% else %}left{% endif %}:
          {% else %}The circle is closed, so its own number counts:{% endif %} ${{ answer }}$.
        solution.es: |
          {% if s < 2 %}El círculo está vacío, así que toma el entero siguiente a la
          {% if s == 0 %}derecha{% else %}izquierda{% endif %}:
          {% else %}El círculo está relleno, así que su propio número cuenta:{% endif %} ${{ answer }}$.
        mistakes:
          - answer: "[a, a, a + 1, a - 1][s]"
            feedback: With $\le$ or $\ge$, ${{ a }}$ itself is a solution. With $<$ or $>$, it is not.
            feedback.es: Con $\le$ o $\ge$, el propio ${{ a }}$ es solución. Con $<$ o $>$, no lo es.
          - answer: "[a - 1, a + 1, a - 1, a + 1][s]"
            feedback: That number is on the unshaded side. Greater numbers are to the right.
            feedback.es: Ese número está del lado sin sombrear. Los números mayores están a la derecha.
  hard:
    instruction: Write an inequality in $x$, and graph it.
    instruction.es: Escribe una desigualdad en $x$ y grafícala.
    params: {t: 0..1, a: -12..-1}
    cases: {cold: t == 0 and s < 2, cold or equal: t == 0 and s > 1, score: t == 1 and s < 2, score or equal: t == 1 and s > 1}
    figure:
      alt: A number line from {{ lo }} to {{ hi }}.
      alt.es: Una recta numérica de {{ lo }} a {{ hi }}.
      draw:
        - {number_line: [lo, hi]}
        - {graph: "region[s]", solved: true}
    statement: |
      {% if t == 0 %}A freezer's temperature $x$ is {% if s == 0 %}above{% elif s == 1 %}below{% elif s == 2 %}at
      least{% else %}at most{% endif %} ${{ a }}$ degrees.{% else %}A player's score $x$ is {% if s == 0 %}more
      than{% elif s == 1 %}less than{% elif s == 2 %}no less than{% else %}no more than{% endif %} ${{ a }}$.{% endif %}
    statement.es: |
      {% if t == 0 %}La temperatura $x$ de un congelador es {% if s == 0 %}superior a{% elif s == 1 %}inferior
      a{% elif s == 2 %}como mínimo{% else %}como máximo{% endif %} ${{ a }}$ grados.{% else %}El puntaje $x$ de un jugador
      {% if s == 0 %}es mayor que{% elif s == 1 %}es menor que{% elif s == 2 %}no es menor que{% else %}no es mayor
      que{% endif %} ${{ a }}$.{% endif %}
    hint:
    parts:
      inequality:
        ask: "Inequality: __________"
        ask.es: "Desigualdad: __________"
        hint: Could $x$ be ${{ a }}$ itself? Are its other values greater or less?
        hint.es: ¿Puede $x$ valer justo ${{ a }}$? ¿Sus otros valores son mayores o menores?
        key: x {% if s == 0 %}\gt{% elif s == 1 %}\lt{% elif s == 2 %}\ge{% else %}\le{% endif %} {{ a }}
        check: region[s]
        solution: |
          The words {% if s < 2 %}leave out{% else %}allow{% endif %} {{ a }} itself, so
          $x {% if s == 0 %}\gt{% elif s == 1 %}\lt{% elif s == 2 %}\ge{% else %}\le{% endif %} {{ a }}$.
        solution.es: |
          La frase {% if s < 2 %}excluye{% else %}incluye{% endif %} el {{ a }}, así que
          $x {% if s == 0 %}\gt{% elif s == 1 %}\lt{% elif s == 2 %}\ge{% else %}\le{% endif %} {{ a }}$.
        mistakes:
          - answer: region[xor(s, 1)]
            feedback: "Test a number: does it fit both the words and your inequality?"
            feedback.es: "Prueba un número: ¿cumple tanto la frase como tu desigualdad?"
          - answer: region[xor(s, 2)]
            feedback: Do the words allow {{ a }} itself? If so, use $\le$ or $\ge$. If not, use $<$ or $>$.
            feedback.es: ¿La frase permite el propio {{ a }}? Si es así, usa $\le$ o $\ge$. Si no, usa $<$ o $>$.
      graph:
        ask: Graph it.
        ask.es: Grafícala.
        rubric: |
          {% if s < 2 %}Open{% else %}Closed{% endif %} circle at {{ a }}, shaded to the
          {% if s % 2 == 0 %}right{% else %}left{% endif %}.
        rubric.es: |
          Círculo {% if s < 2 %}vacío{% else %}relleno{% endif %} en {{ a }}, sombreado a la
          {% if s % 2 == 0 %}derecha{% else %}izquierda{% endif %}.
        hint: A closed circle includes its number, and an open circle does not. Greater numbers are to the right.
        hint.es: Un círculo relleno incluye su número, y uno vacío no. Los números mayores están a la derecha.
        solution: |
          The number {{ a }} is {% if s < 2 %}not a solution, so draw an open{% else %}a solution, so draw a closed{% endif %}
          circle on it. Shade the {% if s % 2 == 0 %}greater numbers, to the right{% else %}lesser numbers, to the left{% endif %}.
        solution.es: |
          El número {{ a }} {% if s < 2 %}no es solución: dibuja un círculo vacío{% else %}es solución: dibuja un círculo
          relleno{% endif %}. Sombrea los números {% if s % 2 == 0 %}mayores, a la derecha{% else %}menores, a la
          izquierda{% endif %}.
