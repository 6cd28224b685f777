id: outliers
title: Outliers and the 1.5 IQR rule
title.es: Valores atípicos y la regla de 1.5 RIC
skills: [outliers]
drill: 12

instruction: Outliers lie beyond the fences, which are 1.5 times the IQR outside the quartiles.
instruction.es: >-
  Los valores atípicos quedan fuera de los límites, que están a 1.5 veces el rango intercuartílico (RIC) de los cuartiles.
let: {q3: q1 + box, reach: 1.5 * box, low: q1 - reach, high: q3 + reach}
hint: Start with the interquartile range, $Q_3 - Q_1$.
hint.es: Empieza por el rango intercuartílico, $Q_3 - Q_1$.

tiers:
  easy:
    params: {q1: 25..70, box: "range(4, 16, 2)", upper: [true, false]}
    ask: $Q_1 = {{ q1 }}$ and $Q_3 = {{ q3 }}$. Find the {% if upper %}upper{% else %}lower{% endif %} fence.
    ask.es: $Q_1 = {{ q1 }}$ y $Q_3 = {{ q3 }}$. Halla el límite {% if upper %}superior{% else %}inferior{% endif %}.
    answer: high if upper else low
    check: (q1 + q3) / 2 + (2 if upper else -2) * box
    solution: >-
      The IQR is ${{ q3 }} - {{ q1 }} = {{ box }}$, and $1.5 \cdot {{ box }} = {{ reach }}$. The fence is
      ${% if upper %}{{ q3 }} +{% else %}{{ q1 }} -{% endif %} {{ reach }} = {{ answer }}$.
    solution.es: >-
      El RIC es ${{ q3 }} - {{ q1 }} = {{ box }}$, y $1.5 \cdot {{ box }} = {{ reach }}$. El límite es
      ${% if upper %}{{ q3 }} +{% else %}{{ q1 }} -{% endif %} {{ reach }} = {{ answer }}$.
    mistakes:
      - answer: reach
        feedback: That is the distance from the quartile to the fence.
        feedback.es: Esa es la distancia del cuartil al límite.
      - answer: q3 + box if upper else q1 - box
        feedback: Multiply the IQR by 1.5 first.
        feedback.es: Primero multiplica el RIC por 1.5.
  medium:
    params:
      q1: range(20, 60, 5)
      box: [10, 15, 20]
      middle: "range(q1 + 5, q1 + box - 5, 5)"
      left: [5, 10]
      right: [5, 10, 15]
      upper: [true, false]
    let: {five: "[q1 - left, q1, middle, q3, q3 + right]"}
    figure:
      alt: A box plot with the five-number summary {{ five | list }}.
      alt.es: Un diagrama de caja con el resumen de cinco números {{ five | list }}.
      draw: [{box_plot: five, step: 5, from: q1 - left - 5, to: q3 + right + 5}]
    ask: Find the {% if upper %}upper{% else %}lower{% endif %} fence.
    ask.es: Halla el límite {% if upper %}superior{% else %}inferior{% endif %}.
    require: right < reach
    answer: high if upper else low
    check: (five[1] + five[3]) / 2 + (2 if upper else -2) * (five[3] - five[1])
    solution: >-
      The box runs from {{ q1 }} to {{ q3 }}, so the IQR is {{ box }}. The fence is ${% if upper %}{{ q3 }}
      +{% else %}{{ q1 }} -{% endif %} 1.5 \cdot {{ box }} = {{ answer }}$.
    solution.es: >-
      La caja va de {{ q1 }} a {{ q3 }}, así que el RIC es {{ box }}. El límite es ${% if upper %}{{ q3 }}
      +{% else %}{{ q1 }} -{% endif %} 1.5 \cdot {{ box }} = {{ answer }}$.
    mistakes:
      - answer: five[4] if upper else five[0]
        feedback: A whisker ends at a data value. Calculate the fence from the box.
        feedback.es: El bigote termina en un dato. Calcula el límite a partir de la caja.
      - answer: middle + reach if upper else middle - reach
        feedback: Measure from the quartile, and not from the median.
        feedback.es: Mide desde el cuartil, no desde la mediana.
  hard:
    params:
      q1: 30..60
      box: [6, 8, 10, 12]
      inner: {pick: 4, from: "0..box"}
      ends: {pick: 2, from: [-4, -3, -2, 3, 4, 6, 8]}
      near: 1..3
      order: [[5, 0, 8, 3, 6, 9, 1, 4, 7, 2], [2, 7, 9, 4, 1, 5, 8, 0, 3, 6], [7, 3, 1, 9, 5, 2, 0, 6, 8, 4]]
    let:
      line: sorted([low - ends[0], q1 - near, q1, q3, q3 + 4 - near, high + ends[1]] + [q1 + v for v in inner])
      data: "[line[k] for k in order]"
      out: "[v for v in line if v < low or v > high]"
    cases: {none: len(out) == 0, one: len(out) == 1, two: len(out) == 2}
    ask: 'List any outliers, or write *none*: {{ data | join(sep=", ") }}'
    ask.es: 'Escribe los valores atípicos, o *ninguno*: {{ data | join(sep=", ") }}'
    answer: set(out)
    check: set([v for v in data if max(quartiles(data)[0] - v, v - quartiles(data)[2]) > 1.5 * iqr(data)])
    solution: >-
      In order, the values are {{ line | join(sep=", ") }}. The medians of the halves are $Q_1 = {{ q1 }}$ and $Q_3 =
      {{ q3 }}$, so the IQR is {{ box }} and the fences are {{ low }} and {{ high }}. Outside them:
      {% if out %}{{ out | list }}{% else %}none{% endif %}.
    solution.es: >-
      En orden, los datos son {{ line | join(sep=", ") }}. Las medianas de las mitades son $Q_1 = {{ q1 }}$ y $Q_3 =
      {{ q3 }}$, así que el RIC es {{ box }} y los límites son {{ low }} y {{ high }}. Fuera de ellos:
      {% if out %}{{ out | list }}{% else %}ninguno{% endif %}.
    mistakes:
      - answer: set([line[0], line[9]])
        feedback: The least and the greatest values are outliers only if they are beyond the fences.
        feedback.es: El mínimo y el máximo son atípicos solo si quedan fuera de los límites.
      - when: len(given) < len(out)
        feedback: Test both ends of the ordered data against the fences.
        feedback.es: Compara ambos extremos de los datos ordenados con los límites.
