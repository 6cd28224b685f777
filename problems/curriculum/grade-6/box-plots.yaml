id: box-plots
title: Box plots and interquartile range
title.es: Diagramas de caja y rango intercuartílico
skills: [box-plots]
drill: 12

instruction: Use each box plot.
instruction.es: Usa cada diagrama de caja.
params: {ticks: {pick: 5, from: 0..10}, step: [1, 2, 5], start: [0, 10, 20]}
let:
  five: "[start + step * k for k in sorted(ticks)]"
  low: five[0]
  q1: five[1]
  mid: five[2]
  q3: five[3]
  high: five[4]
figure:
  alt: A box plot with marks at {{ five | list }}.
  alt.es: Un diagrama de caja con marcas en {{ five | list }}.
  draw:
    - {box_plot: five, from: start, to: start + 10 * step, step: step}
hint: |
  The box runs from the first quartile to the third, with a line at the median.
  The whiskers reach the least and greatest values.
hint.es: La caja va del primer cuartil al tercero, con una línea en la mediana. Los bigotes llegan a los valores mínimo y máximo.

tiers:
  easy:
    params: {s: 0..2}
    cases: {lower: s == 0, middle: s == 1, upper: s == 2}
    ask: Find the {% if s == 0 %}first quartile{% elif s == 1 %}median{% else %}third quartile{% endif %}.
    ask.es: Halla {% if s == 0 %}el primer cuartil{% elif s == 1 %}la mediana{% else %}el tercer cuartil{% endif %}.
    answer: five[s + 1]
    check: quartiles([low, q1, q1, mid, q3, q3, high])[s]
    solution: |
      It is at the {% if s == 0 %}left end of{% elif s == 1 %}line inside{% else %}right end of{% endif %} the
      box: {{ answer }}.
    solution.es: |
      Está en {% if s == 0 %}el extremo izquierdo{% elif s == 1 %}la línea interior{% else %}el extremo derecho{% endif %} de la
      caja: {{ answer }}.
    mistakes:
      - answer: "[low, (q1 + q3) / 2, high][s]"
        feedback: |
          {% if s == 1 %}The median is at the line, which need not be in the center of the box.{% else %}That is the end of a
          whisker. The quartiles are at the ends of the box.{% endif %}
        feedback.es: |
          {% if s == 1 %}La mediana está en la línea, que no siempre queda en el centro de la caja.{% else %}Ese es el final de
          un bigote. Los cuartiles están en los extremos de la caja.{% endif %}
      - answer: "[q3, q1, q1][s]"
        feedback: From left to right, the box shows the first quartile, the median and the third quartile.
        feedback.es: De izquierda a derecha, la caja muestra el primer cuartil, la mediana y el tercer cuartil.
  medium:
    params: {s: 0..1}
    cases: {middle: s == 0, whole: s == 1}
    ask: Find the {% if s == 0 %}interquartile range{% else %}range{% endif %}.
    ask.es: Halla el {% if s == 0 %}rango intercuartílico{% else %}rango{% endif %}.
    answer: q3 - q1 if s == 0 else high - low
    check: iqr([low, q1, q1, mid, q3, q3, high]) if s == 0 else step * (max(ticks) - min(ticks))
    solution: |
      {% if s == 0 %}Subtract the ends of the box:
      ${{ q3 }} - {{ q1 }}{% else %}Subtract the ends of the whiskers: ${{ high }} - {{ low }}{% endif %} = {{ answer }}$.
    solution.es: |
      {% if s == 0 %}Resta los extremos de la caja:
      ${{ q3 }} - {{ q1 }}{% else %}Resta los extremos de los bigotes: ${{ high }} - {{ low }}{% endif %} = {{ answer }}$.
    mistakes:
      - answer: high - low if s == 0 else q3 - q1
        feedback: The range runs from whisker to whisker. The interquartile range is the length of the box.
        feedback.es: El rango va de bigote a bigote. El rango intercuartílico es el largo de la caja.
      - answer: q3 if s == 0 else high
        feedback: That is only the upper end. Subtract the lower end.
        feedback.es: Ese es solo el extremo superior. Resta el inferior.
  hard:
    instruction: Draw a box plot of the data, and find the interquartile range.
    instruction.es: Dibuja un diagrama de caja de los datos y halla el rango intercuartílico.
    params: {ticks: {pick: 8, from: 0..10}, step: [2]}
    let:
      xs: "[start + 2 * k for k in ticks]"
      up: sorted(xs)
      five: "[up[0], (up[1] + up[2]) / 2, (up[3] + up[4]) / 2, (up[5] + up[6]) / 2, up[7]]"
    figure:
      alt: A number line from {{ start }} to {{ start + 20 }}.
      alt.es: Una recta numérica de {{ start }} a {{ start + 20 }}.
      draw:
        - {number_line: [start, start + 20], step: 2}
        - {text: "$\\,$", at: [start, 3.5]}
        - {polygon: [[q1, 1], [q3, 1], [q3, 3], [q1, 3]], solved: true}
        - {line: piece, for: {piece: [[[mid, 1], [mid, 3]], [[low, 2], [q1, 2]], [[q3, 2], [high, 2]]]}, solved: true}
    hint:
    parts:
      plot:
        ask: "{{ xs | join }}"
        rubric: A box from {{ q1 }} to {{ q3 }} with a line at {{ mid }}, and whiskers to {{ low }} and {{ high }}.
        rubric.es: Una caja de {{ q1 }} a {{ q3 }} con una línea en {{ mid }}, y bigotes hasta {{ low }} y {{ high }}.
        hint: Order the data and split them into two halves. The quartiles are the medians of the halves.
        hint.es: Ordena los datos y sepáralos en dos mitades. Los cuartiles son las medianas de las mitades.
        solution: |
          In order, the data are {{ up | join }}. The median is {{ mid }}, and the medians of the halves are {{ q1 }} and
          {{ q3 }}. The whiskers reach {{ low }} and {{ high }}.
        solution.es: |
          En orden, los datos son {{ up | join }}. La mediana es {{ mid }}, y las medianas de las mitades son {{ q1 }} y
          {{ q3 }}. Los bigotes llegan a {{ low }} y a {{ high }}.
      spread:
        ask: "Interquartile range: _____"
        ask.es: "Rango intercuartílico: _____"
        answer: q3 - q1
        check: iqr(xs)
        solution: "Subtract the quartiles: ${{ q3 }} - {{ q1 }} = {{ answer }}$."
        solution.es: "Resta los cuartiles: ${{ q3 }} - {{ q1 }} = {{ answer }}$."
        mistakes:
          - answer: high - low
            feedback: That is the range. Subtract the quartiles instead.
            feedback.es: Ese es el rango. Resta los cuartiles.
          - answer: mid
            feedback: That is the median. Find the median of each half, and subtract.
            feedback.es: Esa es la mediana. Halla la mediana de cada mitad y resta.
