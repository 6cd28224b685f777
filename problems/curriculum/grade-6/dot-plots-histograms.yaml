id: dot-plots-histograms
title: Reading dot plots and histograms
title.es: Leer diagramas de puntos e histogramas
skills: [dot-plots-histograms]
drill: 6

instruction: Use each graph. In a histogram, an interval includes its left end but not its right end.
instruction.es: Usa cada gráfica. En un histograma, cada intervalo incluye su extremo izquierdo, pero no el derecho.
params: {a: {pick: 3, from: 1..5}, b: {pick: 3, from: 1..6}, t: 0..2}
let:
  counts: a + b
  total: sum(counts)
  topic: "['Books read', 'Goals scored', 'Hours of practice'][t]"

tiers:
  easy:
    params: {lo: 0..3, k: 1..4, s: 0..1}
    let:
      xs: "[lo + j for j in 0..5 for r in 1..counts[j]]"
      v: lo + k
      used: slice(counts, k + 1) if s == 0 else slice(counts, 0, k + 1)
    require: len(used) > 1
    figure:
      alt: A dot plot from {{ lo }} to {{ lo + 5 }}, with stacks of {{ counts | list }} dots.
      alt.es: Un diagrama de {{ lo }} a {{ lo + 5 }}, con columnas de {{ counts | list }} puntos.
      draw:
        - {dot_plot: xs, from: lo, to: lo + 5, step: 1, label: "{{ topic }}"}
    ask: How many values are {% if s == 0 %}greater than {{ v }}{% else %}{{ v }} or less{% endif %}?
    ask.es: ¿Cuántos valores son {% if s == 0 %}mayores que {{ v }}{% else %}menores o iguales que {{ v }}{% endif %}?
    answer: sum(used)
    check: len([x for x in xs if (x > v) == (s == 0)])
    hint: Each dot is one value. Decide which stacks count.
    hint.es: Cada punto es un valor. Decide qué columnas cuentan.
    solution: |
      {% if s == 0 %}Count the dots to the right of {{ v }}{% else %}Count the dots at {{ v }} and to its left{% endif %}:
      ${{ used | join(sep=" + ") }} = {{ answer }}$.
    solution.es: |
      {% if s == 0 %}Cuenta los puntos a la derecha de {{ v }}{% else %}Cuenta los puntos en {{ v }} y a su
      izquierda{% endif %}: ${{ used | join(sep=" + ") }} = {{ answer }}$.
    mistakes:
      - answer: sum(used) + counts[k] * (1 - 2 * s)
        feedback: The dots at {{ v }} {% if s == 0 %}do not count{% else %}count too{% endif %}.
        feedback.es: Los puntos en {{ v }} {% if s == 0 %}no cuentan{% else %}también cuentan{% endif %}.
      - answer: len(used)
        feedback: Count the dots, not the stacks.
        feedback.es: Cuenta los puntos, no las columnas.
  medium:
    params: {lo: [10, 20, 40], k: 1..4, s: 0..1}
    let:
      v: lo + 10 * k
      used: slice(counts, k) if s == 0 else slice(counts, 0, k)
      topic: "['Score', 'Minutes', 'Length (cm)'][t]"
    require: len(used) > 1
    figure:
      alt: A histogram with intervals of 10 from {{ lo }}, and bars of {{ counts | list }}.
      alt.es: Un histograma con intervalos de 10 desde {{ lo }} y barras de {{ counts | list }}.
      draw:
        - {histogram: counts, from: lo, step: 10, sides: ["{{ topic }}", Frequency], sides.es: ["{{ topic }}", Frecuencia]}
    ask: How many values are {% if s == 0 %}{{ v }} or more{% else %}less than {{ v }}{% endif %}?
    ask.es: ¿Cuántos valores son {% if s == 0 %}mayores o iguales que {{ v }}{% else %}menores que {{ v }}{% endif %}?
    answer: sum(used)
    check: len([j for j in 0..5 for r in 1..counts[j] if (lo + 10 * j + 5 > v) == (s == 0)])
    hint: The height of a bar is how many values are in its interval.
    hint.es: La altura de una barra es el número de valores de su intervalo.
    solution: |
      Add the heights of the bars to the {% if s == 0 %}right{% else %}left{% endif %} of {{ v }}:
      ${{ used | join(sep=" + ") }} = {{ answer }}$.
    solution.es: |
      Suma las alturas de las barras a la {% if s == 0 %}derecha{% else %}izquierda{% endif %} de {{ v }}:
      ${{ used | join(sep=" + ") }} = {{ answer }}$.
    mistakes:
      - answer: counts[k - s]
        feedback: That is just one bar. Add all the bars that count.
        feedback.es: Esa es solo una barra. Suma todas las que cuentan.
      - answer: total - sum(used)
        feedback: Those are the values on the other side of {{ v }}.
        feedback.es: Esos son los valores del otro lado de {{ v }}.
  hard:
    params: {lo: [10, 20, 40], k: 2..4}
    let:
      v: lo + 10 * k
      part: sum(slice(counts, 0, k))
      topic: "['Score', 'Minutes', 'Length (cm)'][t]"
    require: total in [20, 25]
    figure:
      alt: A histogram with intervals of 10 from {{ lo }}, and bars of {{ counts | list }}.
      alt.es: Un histograma con intervalos de 10 desde {{ lo }} y barras de {{ counts | list }}.
      draw:
        - {histogram: counts, from: lo, step: 10, sides: ["{{ topic }}", Frequency], sides.es: ["{{ topic }}", Frecuencia]}
    ask: What percent of the values are less than {{ v }}?
    ask.es: ¿Qué porcentaje de los valores es menor que {{ v }}?
    answer: 100 * part / total
    unit: "%"
    check: 100 - sum(100 * c / total for c in slice(counts, k))
    hint: Add the heights of all the bars to find the whole.
    hint.es: Suma las alturas de todas las barras para hallar el total.
    solution: |
      The bars hold {{ total }} values in all, and {{ part }} are less than {{ v }}.
      $\frac{ {{ part }} }{ {{ total }} } = {{ answer }}\%$.
    solution.es: |
      Las barras suman {{ total }} valores, y {{ part }} son menores que {{ v }}.
      $\frac{ {{ part }} }{ {{ total }} } = {{ answer }}\%$.
    mistakes:
      - answer: part
        feedback: That is how many values. Write it as a percent of all {{ total }}.
        feedback.es: Ese es el número de valores. Escríbelo como porcentaje de los {{ total }}.
      - answer: 100 - 100 * part / total
        feedback: Use the bars to the left of {{ v }}.
        feedback.es: Usa las barras a la izquierda de {{ v }}.

words.es: {Books read: Libros leídos, Goals scored: Goles anotados, Hours of practice: Horas de práctica, Score: Puntaje,
  Minutes: Minutos, Length (cm): Longitud (cm)}
