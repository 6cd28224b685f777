id: circle-graphs
title: Circle graphs
title.es: Gráficas circulares
skills: [circle-graphs]
drill: 6

instruction: Each circle graph shows the votes in a survey. Use it to answer the question.
instruction.es: Cada gráfica circular muestra los votos de una encuesta. Úsala para responder.
params:
  topic: 0..2
  mix: [[15, 20, 25, 40], [15, 20, 30, 35], [15, 15, 25, 45], [20, 20, 25, 35], [15, 25, 30, 30], [15, 15, 20, 50]]
  order: {pick: 4, from: 0..3}
  j: 0..3
let:
  kinds: >-
    [['Cats', 'Dogs', 'Fish', 'Birds'], ['Red', 'Blue', 'Green', 'Pink'], ['Soccer', 'Tennis', 'Golf', 'Hockey']][topic]
  shares: "[mix[k] for k in order]"
  edge(k): 90 + 18 * sum(slice(shares, 0, k)) / 5
  middle(k): (edge(k) + edge(k + 1)) / 2
  name: kinds[j]
  p: shares[j]
  others: remove(shares, j)
  rest: sum(others)
  hidden: -1
  shown: "['?' if k == hidden else text(shares[k]) + '%' for k in 0..3]"
figure:
  alt: A circle graph. The parts for {{ kinds | list }} are marked {{ shown | list }}.
  alt.es: Una gráfica circular. Las partes de {{ kinds | list }} están marcadas con {{ shown | list }}.
  width: 4.8cm
  draw:
    - {sector: [0, 0], radius: 1, from: edge(k), to: edge(k + 1), for: {k: [0, 2]}, style: shaded}
    - {sector: [0, 0], radius: 1, from: edge(k), to: edge(k + 1), for: {k: [1, 3]}, style: white}
    - {text: "{{ kinds[k] }}", at: "[polar(0.62, middle(k))[0], polar(0.62, middle(k))[1] + 0.08]", for: {k: 0..3}}
    - {text: "{{ shown[k] }}", at: "[polar(0.62, middle(k))[0], polar(0.62, middle(k))[1] - 0.08]", for: {k: 0..3}}

tiers:
  easy:
    let: {hidden: j}
    ask: What percent of the votes are for "{{ name }}"?
    ask.es: ¿Qué porcentaje de los votos tiene "{{ name }}"?
    answer: p
    unit: "%"
    check: 100 - rest
    hint: The whole circle is 100%.
    hint.es: El círculo completo es el 100%.
    solution: >-
      The other parts add to ${{ others | join(sep=" + ") }} = {{ rest }}$ percent. That leaves $100 - {{ rest }} = {{ p }}$
      percent.
    solution.es: >-
      Las otras partes suman ${{ others | join(sep=" + ") }} = {{ rest }}$ por ciento. Queda $100 - {{ rest }} = {{ p }}$ por
      ciento.
    mistakes:
      - answer: rest
        feedback: That is the total of the other parts. Subtract it from 100.
        feedback.es: Ese es el total de las otras partes. Réstalo de 100.
      - answer: 360 - rest
        feedback: The parts are percents, not degrees. They add to 100.
        feedback.es: Las partes son porcentajes, no grados. Suman 100.
  medium:
    params: {total: [40, 60, 80, 120, 160, 200, 240, 300, 400]}
    ask: There are {{ total }} votes in all. How many are for "{{ name }}"?
    ask.es: Hay {{ total }} votos en total. ¿Cuántos tiene "{{ name }}"?
    answer: total * p / 100
    unit: votes
    check: total - sum(total * s / 100 for s in others)
    hint: Read the percent, and then find that percent of the total.
    hint.es: Lee el porcentaje y calcula ese porcentaje del total.
    solution: >-
      The part for "{{ name }}" is {{ p }}% of the circle. So it has $\frac{{ p }}{100} \times {{ total }} = {{ answer }}$
      votes.
    solution.es: >-
      La parte "{{ name }}" es el {{ p }}% del círculo. Tiene $\frac{{ p }}{100} \times {{ total }} = {{ answer }}$ votos.
    mistakes:
      - answer: p
        feedback: That is the percent, not the number of votes.
        feedback.es: Ese es el porcentaje, no el número de votos.
      - answer: total * rest / 100
        feedback: That is the number of all the other votes.
        feedback.es: Ese es el número de todos los demás votos.
  hard:
    params: {total: [40, 60, 80, 120, 160, 200, 240, 300, 400]}
    let: {part: total * p / 100, five: total / 20}
    ask: There are {{ part }} votes for "{{ name }}". How many votes are there in all?
    ask.es: >-
      "{{ name }}" tiene {{ part }} votos. ¿Cuántos votos hay en total?
    answer: total
    unit: votes
    check: part / (1 - rest / 100)
    hint: Find how many votes make 5%.
    hint.es: Halla cuántos votos son el 5%.
    solution: >-
      {{ p }}% is {{ part }} votes, so 5% is {{ five }} votes. Then 100% is $20 \times {{ five }} = {{ total }}$ votes.
    solution.es: >-
      El {{ p }}% son {{ part }} votos, así que el 5% son {{ five }} votos. El 100% son $20 \times {{ five }} = {{ total }}$
      votos.
    mistakes:
      - answer: part * p / 100
        feedback: The {{ part }} votes are the part, not the whole.
        feedback.es: Los {{ part }} votos son la parte, no el total.
      - answer: 4 * part
        feedback: The four parts are not the same size. Use the percent.
        feedback.es: Las cuatro partes no son iguales. Usa el porcentaje.

words.es:
  {Cats: Gato, Dogs: Perro, Fish: Pez, Birds: Ave, Red: Rojo, Blue: Azul, Green: Verde, Pink: Rosa,
   Soccer: Fútbol, Tennis: Tenis, Golf: Golf, Hockey: Hockey, votes: [votos, voto]}
