id: reading-line-graphs
title: Reading line graphs
title.es: Leer gráficas de líneas
skills: [reading-line-graphs]
drill: 6

instruction: Use each line graph to answer the question.
instruction.es: Usa cada gráfica de líneas para responder.
params: {topic: 0..3, lines: {pick: 6, from: 1..7}}
let:
  thing: "['tickets', 'books', 'muffins', 'plants'][topic]"
  title: "['Tickets sold', 'Books sold', 'Muffins sold', 'Plants sold'][topic]"
  ys: "[scale * k for k in lines]"
  points: "[[k + 1, ys[k]] for k in 0..5]"
  a: ys[p - 1]
  b: ys[q - 1]
figure:
  alt: A line graph. On days 1 to 6 it shows {{ ys | list }}.
  alt.es: Una gráfica de líneas. En los días 1 a 6 marca {{ ys | list }}.
  width: 4.6cm
  draw:
    - axes: [[0, 6], [0, 8 * scale]]
      step: [1, scale]
      style: ruled
      labels: [Day, "{{ title }}"]
      labels.es: [Día, "{{ title }}"]
    - {line: points, style: thick}
    - {point: P, for: {P: points}}
hint: Go up from the day to its dot, and then across to the scale.
hint.es: Sube desde el día hasta su punto y luego ve hacia la escala.

tiers:
  easy:
    params: {scale: [2, 5, 10], p: 1..6}
    let: {q: p % 6 + 1}
    ask: How many {{ thing }} were sold on day {{ p }}?
    ask.es: ¿Cuánt{% if topic == 3 %}a{% else %}o{% endif %}s {{ thing }} se vendieron el día {{ p }}?
    answer: a
    check: first(P[1] for P in points if P[0] == p)
    solution: Go up from day {{ p }} to the dot. It lines up with {{ a }} on the scale.
    solution.es: Sube desde el día {{ p }} hasta el punto. Está a la altura del {{ a }} en la escala.
    mistakes:
      - answer: a / scale
        feedback: Each step on the scale is {{ scale }}.
        feedback.es: Cada paso de la escala vale {{ scale }}.
      - when: given in ys
        feedback: That is the dot for another day.
        feedback.es: Ese es el punto de otro día.
  medium:
    params: {scale: [4, 5, 10, 20], p: 1..6, q: 1..6}
    require: a > b
    ask: How many more {{ thing }} were sold on day {{ p }} than on day {{ q }}?
    ask.es: ¿Cuánt{% if topic == 3 %}a{% else %}o{% endif %}s {{ thing }} más se vendieron el día {{ p }} que el día {{ q }}?
    answer: a - b
    check: scale * len(lines[q - 1] + 1..lines[p - 1])
    solution: >-
      Day {{ p }} shows {{ a }} and day {{ q }} shows {{ b }}. Subtract: ${{ a }} - {{ b }} = {{ answer }}$.
    solution.es: >-
      El día {{ p }} marca {{ a }} y el día {{ q }} marca {{ b }}. Resta: ${{ a }} - {{ b }} = {{ answer }}$.
    mistakes:
      - answer: (a - b) / scale
        feedback: Each step on the scale is {{ scale }}.
        feedback.es: Cada paso de la escala vale {{ scale }}.
      - answer: a + b
        feedback: To find how many more, subtract.
        feedback.es: Para hallar cuánto más, resta.
  hard:
    params: {scale: [5, 20, 25, 50], s: [-1, 1]}
    let:
      changes: "[s * (ys[k + 1] - ys[k]) for k in 0..4]"
      p: argmax(changes) + 1
      q: p + 1
      top: max(a, b)
      low: min(a, b)
    require: ["len([c for c in changes if c > 0]) > 1", "count(changes, max(changes)) == 1"]
    ask: How large was the greatest {% if s > 0 %}rise{% else %}drop{% endif %} in sales from one day to the next?
    ask.es: >-
      ¿De cuánto fue {% if s > 0 %}el mayor aumento{% else %}la mayor caída{% endif %} de las ventas de un día al siguiente?
    answer: top - low
    check: scale * max(s * (lines[k] - lines[k - 1]) for k in 1..5)
    hint: The steepest piece of the line shows the greatest change.
    hint.es: El tramo más inclinado muestra el mayor cambio.
    solution: >-
      The line {% if s > 0 %}rises{% else %}drops{% endif %} most steeply from day {{ p }} to day {{ q }}. Subtract: ${{ top
      }} - {{ low }} = {{ answer }}$.
    solution.es: >-
      La línea {% if s > 0 %}sube{% else %}baja{% endif %} más del día {{ p }} al día {{ q }}. Resta: ${{ top }} - {{ low }} =
      {{ answer }}$.
    mistakes:
      - answer: max(ys) - min(ys)
        feedback: Compare only days that are next to each other.
        feedback.es: Compara solo días consecutivos.
      - answer: top
        feedback: That is one day's sales. Subtract to find the change.
        feedback.es: Esas son las ventas de un día. Resta para hallar el cambio.
unit: "{{ thing }}"

words.es:
  {tickets: boletos, books: libros, muffins: pastelitos, plants: plantas, Tickets sold: Boletos vendidos,
   Books sold: Libros vendidos, Muffins sold: Pastelitos vendidos, Plants sold: Plantas vendidas}
