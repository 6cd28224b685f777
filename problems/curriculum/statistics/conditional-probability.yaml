id: conditional-probability
title: Conditional probability
title.es: Probabilidad condicional
skills: [conditional-probability]
drill: 10

instruction: Give each probability as a fraction or an exact decimal.
instruction.es: Da cada probabilidad como fracción o decimal exacto.
hint: Keep only the outcomes in which the given event happens. What share of those do you want?
hint.es: Quédate solo con los resultados en que ocurre el evento dado. ¿Qué parte de ellos buscas?

tiers:
  easy:
    params: {b: [0.2, 0.3, 0.4, 0.5, 0.6, 0.8], p: [0.1, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.9]}
    let: {both: b * p}
    require: b != p
    ask: |
      $P(A \cap B) = {{ both }}$ and $P(B) = {{ b }}$.\
      Find $P(A \mid B)$.
    ask.es: |
      $P(A \cap B) = {{ both }}$ y $P(B) = {{ b }}$.\
      Halla $P(A \mid B)$.
    answer: p
    check: both / b
    solution: >-
      Divide the probability of both by that of the given event. So $P(A \mid B) = \frac{ {{ both }} }{ {{ b }} } =
      {{ p }}$.
    solution.es: >-
      Divide la probabilidad de ambos entre la del evento dado. Así, $P(A \mid B) = \frac{ {{ both }} }{ {{ b }} } =
      {{ p }}$.
    mistakes:
      - answer: both * b
        feedback: Divide by $P(B)$. Do not multiply.
        feedback.es: Divide entre $P(B)$. No multipliques.
      - answer: b / both
        feedback: The given event goes in the denominator.
        feedback.es: El evento dado va en el denominador.
  medium:
    params: {counts: {pick: 4, from: 4..30}, j: 0..1, k: 0..1, by_row: [true, false]}
    cases: {row: by_row, column: not by_row}
    let:
      cells: "[slice(counts, 0, 2), slice(counts, 2)]"
      rows: "[[['A', 'B'][v]] + cells[v] for v in 0..1]"
      group: "['A', 'B'][j]"
      cell: cells[j][k]
      row: sum(cells[j])
      col: cells[0][k] + cells[1][k]
      base: row if by_row else col
      way: "['walks', 'rides the bus'][k]"
    statement: '{{ rows | table(head=["Class", "Walk", "Bus"]) }}'
    statement.es: '{{ rows | table(head=["Clase", "A pie", "Autobús"]) }}'
    ask: >-
      A random student {% if by_row %}is in class {{ group }}{% else %}{{ way }}{% endif %}. Find the probability that the
      student {% if by_row %}{{ way }}{% else %}is in class {{ group }}{% endif %}.
    ask.es: >-
      Un estudiante elegido al azar {% if by_row %}es de la clase {{ group }}{% else %}{{ way }}{% endif %}. Halla la
      probabilidad de que {% if by_row %}{% if k == 0 %}vaya a pie{% else %}vaya en autobús{% endif %}{% else %}sea de la
      clase {{ group }}{% endif %}.
    answer: cell / base
    check: 1 - (cells[j][1 - k] / row if by_row else cells[1 - j][k] / col)
    solution: >-
      The condition leaves the {{ base }} students in one {% if by_row %}row{% else %}column{% endif %}. Of those,
      {{ cell }} fit, so the probability is ${{ answer }}$.
    solution.es: >-
      La condición deja a los {{ base }} estudiantes de una {% if by_row %}fila{% else %}columna{% endif %}. De ellos,
      {{ cell }} cumplen lo pedido, así que la probabilidad es ${{ answer }}$.
    mistakes:
      - answer: cell / sum(counts)
        feedback: Divide by the group that is given, and not by everyone.
        feedback.es: Divide entre el grupo dado, no entre todos.
      - answer: cell / (col if by_row else row)
        feedback: The condition is reversed. What do you already know about the student?
        feedback.es: Invertiste la condición. ¿Qué sabes ya del estudiante?
  hard:
    params: {a: [10, 20, 30, 40], rates: [[6, 2], [5, 1], [8, 3], [4, 5], [9, 2], [3, 1]], k: 0..2}
    let:
      p: rates[0] * (1 if k == 0 else 10)
      q: rates[1] * (1 if k == 0 else 10)
      share: a * 0.01
      rest: 1 - share
      dp: p * 0.01
      dq: q * 0.01
      top: share * dp
      other: rest * dq
      all_ways: top + other
    ask: >-
      {% if k == 0 %}Machine A makes {{ a }}% of all parts, and B the rest. Of A's parts {{ p }}% are faulty, and of B's
      {{ q }}%. Given a faulty part, find the probability that A made it.{% elif k == 1 %}It rains on {{ a }}% of days. A
      bus is late on {{ p }}% of rainy days and {{ q }}% of other days. Given that it is late, find the probability of
      rain.{% else %}Of all emails, {{ a }}% are ads. There is a link in {{ p }}% of ads and {{ q }}% of other emails. Given
      a link, find the probability of an ad.{% endif %}
    ask.es: >-
      {% if k == 0 %}La máquina A hace el {{ a }}% de las piezas, y B, el resto. Falla el {{ p }}% de las de A y el {{ q }}%
      de las de B. Si una pieza falla, halla la probabilidad de que sea de A.{% elif k == 1 %}Llueve el {{ a }}% de los
      días. Un autobús se atrasa el {{ p }}% de los días de lluvia y el {{ q }}% de los demás. Si se atrasa, halla la
      probabilidad de lluvia.{% else %}El {{ a }}% de los correos son anuncios. Hay un enlace en el {{ p }}% de los anuncios
      y en el {{ q }}% de los demás. Si hay enlace, halla la probabilidad de que sea un anuncio.{% endif %}
    answer: a * p / (a * p + (100 - a) * q)
    check: 1 / (1 + (rest / share) * (dq / dp))
    solution: >-
      On a tree, two branches lead to the given event: ${{ share }} \cdot {{ dp }} = {{ top }}$ and ${{ rest }} \cdot
      {{ dq }} = {{ other }}$. The first is the one wanted, so the probability is $\frac{ {{ top }} }{ {{ all_ways }} } =
      {{ answer }}$.
    solution.es: >-
      En un árbol, dos ramas llevan al evento dado: ${{ share }} \cdot {{ dp }} = {{ top }}$ y ${{ rest }} \cdot {{ dq }} =
      {{ other }}$. Se busca la primera, así que la probabilidad es $\frac{ {{ top }} }{ {{ all_ways }} } = {{ answer }}$.
    mistakes:
      - answer: dp
        feedback: That is the conditional probability in the other direction.
        feedback.es: Esa es la probabilidad condicional en el otro sentido.
      - answer: top
        feedback: That is the probability of both. Divide by the probability of the given event.
        feedback.es: Esa es la probabilidad de ambos. Divide entre la del evento dado.

words.es: {walks: va a pie, rides the bus: va en autobús}
