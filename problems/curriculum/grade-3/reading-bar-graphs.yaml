id: reading-bar-graphs
title: Reading bar graphs
title.es: Leer gráficas de barras
skills: [reading-bar-graphs]
drill: 6

instruction: Each graph shows the votes in a survey. Use it to answer the question.
instruction.es: Cada gráfica muestra los votos de una encuesta. Úsala para responder.
params: {topic: 0..3}
let:
  bars: |
    [['Cats', 'Dogs', 'Fish', 'Birds'], ['Red', 'Blue', 'Green', 'Pink'],
     ['Pears', 'Grapes', 'Kiwis', 'Limes'], ['Cars', 'Trains', 'Boats', 'Planes']][topic]
  title: "['Favorite pet', 'Favorite color', 'Favorite fruit', 'Favorite way to travel'][topic]"
  heights: "[scale * k for k in lines]"
  A: bars[order[0]]
  B: bars[order[1]]
  C: bars[order[2]]
  a: heights[order[0]]
  b: heights[order[1]]
  c: heights[order[2]]
figure:
  alt: A bar graph. The bars for {{ bars | list }} reach {{ heights | list }}.
  alt.es: Una gráfica de barras. Las barras de {{ bars | list }} llegan a {{ heights | list }}.
  draw:
    - {bars: heights, step: scale, labels: bars, sides: ["{{ title }}", Votes], sides.es: ["{{ title }}", Votos]}
unit: votes
hint: Follow the top of a bar across to the scale. How many votes is each step?
hint.es: Sigue el borde de arriba de la barra hasta la escala. ¿Cuántos votos vale cada salto?

tiers:
  easy:
    params: {order: {pick: 1, from: 0..3}, scale: [1, 2], lines: {pick: 4, from: 2..7}}
    ask: How many votes are there for {{ A | lower }}?
    ask.es: ¿Cuántos votos hay en la barra "{{ A }}"?
    answer: a
    check: sum(heights) - sum(heights[k] for k in 0..3 if k not in order)
    solution: Find the bar labeled "{{ A }}". Its top lines up with {{ a }} on the scale.
    solution.es: Busca la barra "{{ A }}". Llega hasta el {{ a }} de la escala.
    mistakes:
      - answer: a / scale
        feedback: Each step on the scale is {{ scale }} votes.
        feedback.es: Cada salto de la escala vale {{ scale }} votos.
      - when: given in heights
        feedback: That is another bar. Check the labels.
        feedback.es: Esa es otra barra. Revisa los nombres.
      - answer: sum(heights)
        feedback: That is all the votes. Read just one bar.
        feedback.es: Esos son todos los votos. Lee una sola barra.
  medium:
    params: {order: {pick: 2, from: 0..3}, scale: [2, 5, 10], lines: {pick: 4, from: 1..7}}
    require: a > b
    ask: How many more votes are there for {{ A | lower }} than for {{ B | lower }}?
    ask.es: ¿Cuántos votos más tiene "{{ A }}" que "{{ B }}"?
    answer: a - b
    check: scale * (lines[order[0]] - lines[order[1]])
    solution: |
      The bar for {{ A | lower }} shows {{ a }}, and the bar for {{ B | lower }} shows {{ b }}. Subtract:
      ${{ a }} - {{ b }} = {{ answer }}$.
    solution.es: |
      La barra "{{ A }}" marca {{ a }} y la barra "{{ B }}" marca {{ b }}. Resta: ${{ a }} - {{ b }} = {{ answer }}$.
    mistakes:
      - answer: (a - b) / scale
        feedback: Each step on the scale is {{ scale }} votes.
        feedback.es: Cada salto de la escala vale {{ scale }} votos.
      - answer: a + b
        feedback: To find how many more, subtract.
        feedback.es: Para saber cuántos más, resta.
  hard:
    params: {order: {pick: 3, from: 0..3}, scale: [4, 10, 20], lines: {pick: 4, from: [1, 3/2, 2, 5/2, 3, 7/2, 4, 9/2, 5, 6]}}
    require: a + b > c and (a + b) % scale != 0
    ask: How many more votes are there for {{ A | lower }} and {{ B | lower }} together than for {{ C | lower }}?
    ask.es: ¿Cuántos votos más tienen "{{ A }}" y "{{ B }}" en conjunto que "{{ C }}"?
    answer: a + b - c
    check: scale * (lines[order[0]] - lines[order[2]] + lines[order[1]])
    hint: A bar that ends halfway between two lines shows the number halfway between them.
    hint.es: Una barra que termina a la mitad entre dos líneas marca el número que está a la mitad.
    solution: |
      Add the bars for {{ A | lower }} and {{ B | lower }}: ${{ a }} + {{ b }} = {{ a + b }}$. Subtract the bar for
      {{ C | lower }}: ${{ a + b }} - {{ c }} = {{ answer }}$.
    solution.es: |
      Suma las barras "{{ A }}" y "{{ B }}": ${{ a }} + {{ b }} = {{ a + b }}$. Resta la barra "{{ C }}":
      ${{ a + b }} - {{ c }} = {{ answer }}$.
    mistakes:
      - answer: a + b
        feedback: That is the two bars together. Now compare with the third.
        feedback.es: Esas son las dos barras juntas. Ahora compara con la tercera.
      - answer: a + b + c
        feedback: To find how many more, subtract the third bar.
        feedback.es: Para saber cuántos más, resta la tercera barra.

words.es:
  {Cats: Gato, Dogs: Perro, Fish: Pez, Birds: Ave, Red: Rojo, Blue: Azul, Green: Verde, Pink: Rosa,
   Pears: Pera, Grapes: Uva, Kiwis: Kiwi, Limes: Lima, Cars: Auto, Trains: Tren, Boats: Barco, Planes: Avión,
   Favorite pet: Mascota favorita, Favorite color: Color favorito, Favorite fruit: Fruta favorita,
   Favorite way to travel: Transporte favorito, votes: [votos, voto]}
