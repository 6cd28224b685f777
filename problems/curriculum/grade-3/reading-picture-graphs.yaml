id: reading-picture-graphs
title: Reading picture graphs
title.es: Leer pictogramas
skills: [reading-picture-graphs]
drill: 8

instruction: Use the picture graph and its key to answer the question.
instruction.es: Usa el pictograma y su clave para responder.
params: {people: {pick: 3, from: names}, thing: [marbles, stamps, rocks, stickers, cans], order: {pick: 3, from: 0..2}}
let:
  A: people[order[0]]
  B: people[order[1]]
  values: "[scale * k for k in marks]"
  a: values[order[0]]
  b: values[order[1]]
figure:
  alt: |
    A picture graph with rows for {{ people | list }}, of {{ marks | list }} circles. Each circle is {{ scale }} {{ thing }}.
  alt.es: |
    Un pictograma con filas para {{ people | list }}, de {{ marks | list }} círculos. Cada círculo vale {{ scale }}
    {{ thing }}.
  width: 6.6cm
  draw:
    - {polygon: [[-3.4, -r - 0.5], [6.7, -r - 0.5], [6.7, 0.5 - r], [-3.4, 0.5 - r]], for: {r: 0..2}}
    - {line: [[0.3, 0.5], [0.3, -2.5]]}
    - {text: "{{ name }}", at: [-1.55, -r], for: {r: 0..2, name: "[people[r]]"}}
    - {circle: [k, -r], radius: 0.35, style: dark, for: {r: 0..2, k: "1..floor(marks[r])"}}
    - {sector: ["ceil(marks[r])", -r], radius: 0.35, from: 90, to: 270, style: dark, for: {r: 0..2}, when: "marks[r] % 1 != 0"}
    - {circle: [-1.7, -3.2], radius: 0.35, style: dark}
    - {text: "= {{ scale }} {{ thing }}", text.es: "= {{ scale }} {{ thing }}", at: [-1.45, -3.2], side: right}
unit: "{{ thing }}"
hint: The key under the graph tells what one whole circle stands for.
hint.es: La clave bajo el pictograma dice cuánto vale un círculo completo.

tiers:
  easy:
    params: {scale: [2, 5, 10], marks: {pick: 3, from: 2..6}}
    let: {shown: "marks[order[0]]"}
    require: order[1] < order[2]
    ask: How many {{ thing }} does {{ A }} have?
    ask.es: ¿Cuántas {{ thing }} tiene {{ A }}?
    answer: a
    check: sum(repeat(scale, shown))
    solution: |
      The row for {{ A }} has {{ shown }} circles, and each stands for {{ scale }}. Multiply:
      ${{ shown }} \times {{ scale }} = {{ a }}$.
    solution.es: |
      La fila de {{ A }} tiene {{ shown }} círculos y cada uno vale {{ scale }}. Multiplica:
      ${{ shown }} \times {{ scale }} = {{ a }}$.
    mistakes:
      - answer: shown
        feedback: That is the number of circles. Each one stands for {{ scale }}.
        feedback.es: Ese es el número de círculos. Cada uno vale {{ scale }}.
      - when: given in values
        feedback: That is another row. Check the names.
        feedback.es: Esa es otra fila. Revisa los nombres.
  medium:
    params: {scale: [2..5, 10], marks: {pick: 3, from: 1..6}}
    require: a > b
    ask: How many more {{ thing }} does {{ A }} have than {{ B }}?
    ask.es: ¿Cuántas {{ thing }} más tiene {{ A }} que {{ B }}?
    answer: a - b
    check: scale * (marks[order[0]] - marks[order[1]])
    solution: |
      Each circle stands for {{ scale }}, so {{ A }} has {{ a }} and {{ B }} has {{ b }}. Subtract:
      ${{ a }} - {{ b }} = {{ answer }}$.
    solution.es: |
      Cada círculo vale {{ scale }}, así que {{ A }} tiene {{ a }}; {{ B }} tiene {{ b }}. Resta:
      ${{ a }} - {{ b }} = {{ answer }}$.
    mistakes:
      - answer: (a - b) / scale
        feedback: That is how many more circles. Each one stands for {{ scale }}.
        feedback.es: Esa es la diferencia de círculos. Cada uno vale {{ scale }}.
      - answer: a + b
        feedback: To find how many more, subtract.
        feedback.es: Para saber cuántos más, resta.
  hard:
    params: {scale: [2, 4, 6, 8, 10], marks: {pick: 3, from: [3/2, 2, 5/2, 3, 7/2, 4, 9/2, 5, 11/2, 6]}}
    let: {half: scale / 2, joint: B == person('Imani')}
    require: a % scale != 0
    ask: How many {{ thing }} do {{ A }} and {{ B }} have in all?
    ask.es: ¿Cuántas {{ thing }} tienen en total {{ A }} {% if joint %}e{% else %}y{% endif %} {{ B }}?
    answer: a + b
    check: sum(values) - scale * marks[order[2]]
    solution: |
      A whole circle is {{ scale }}, so a half circle is {{ half }}. {{ A }} has {{ a }} and {{ B }} has {{ b }}. Add:
      ${{ a }} + {{ b }} = {{ answer }}$.
    solution.es: |
      Un círculo vale {{ scale }}, así que medio círculo vale {{ half }}. {{ A }} tiene {{ a }}; {{ B }} tiene {{ b }}. Suma:
      ${{ a }} + {{ b }} = {{ answer }}$.
    mistakes:
      - answer: scale * (ceil(a / scale) + ceil(b / scale))
        feedback: A half circle stands for only half of {{ scale }}.
        feedback.es: Medio círculo vale solo la mitad de {{ scale }}.
      - answer: scale * (a // scale + b // scale)
        feedback: Half circles count too.
        feedback.es: Los medios círculos también cuentan.

words.es: {marbles: canicas, stamps: estampillas, rocks: piedras, stickers: calcomanías, cans: latas}
