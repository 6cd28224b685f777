id: normal-probabilities
title: Normal distribution probabilities
title.es: Probabilidades de la distribución normal
skills: [normal-probabilities]
drill: 12

instruction: Use a normal table or a calculator. Give probabilities to four decimal places.
instruction.es: Usa una tabla normal o una calculadora. Da las probabilidades con cuatro decimales.
hint: Sketch the curve and shade the region. A table gives the area to the left of a $z$-score.
hint.es: Dibuja la curva y sombrea la región. La tabla da el área a la izquierda de una puntuación $z$.

tiers:
  easy:
    params: {steps: [-220..-20, 20..220], less: [true, false]}
    let: {z: steps * 0.01, left: "round(normal_cdf(z), 4)", p: left if less else 1 - left}
    figure:
      alt: The standard normal curve, shaded to the {% if less %}left{% else %}right{% endif %} of {{ z }}.
      alt.es: La curva normal estándar, sombreada a la {% if less %}izquierda{% else %}derecha{% endif %} de {{ z }}.
      width: 4cm
      draw:
        - {normal: [0, 1], to: z, when: less}
        - {normal: [0, 1], from: z, when: not less}
    ask: $P(Z {% if less %}<{% else %}>{% endif %} {{ z | places(n=2) }})$
    answer: p
    places: 4
    check: round(1 - normal_cdf(-z if less else z), 4)
    solution: >-
      The area to the left of ${{ z | places(n=2) }}$ is {{ left | places(n=4) }}. {% if less %}That is the
      probability.{% else %}The area to the right is $1 - {{ left | places(n=4) }} = {{ p | places(n=4) }}$.{% endif %}
    solution.es: >-
      El área a la izquierda de ${{ z | places(n=2) }}$ es {{ left | places(n=4) }}. {% if less %}Esa es la
      probabilidad.{% else %}El área a la derecha es $1 - {{ left | places(n=4) }} = {{ p | places(n=4) }}$.{% endif %}
    mistakes:
      - answer: 1 - p
        feedback: That is the area on the other side.
        feedback.es: Esa es el área del otro lado.
      - answer: abs(left - 0.5)
        feedback: That is only the area between 0 and $z$.
        feedback.es: Esa es solo el área entre 0 y $z$.
  medium:
    params:
      mu: range(50, 120, 5)
      sd: [4, 5, 10, 20]
      a: "-2 * sd..sd"
      b: "a + sd // 2..5 * sd // 2"
      thing: [Test scores, Commute times, Plant heights, Battery lives]
    let:
      low: mu + a
      high: mu + b
      z1: a / sd
      z2: b / sd
      p1: round(normal_cdf(z1), 4)
      p2: round(normal_cdf(z2), 4)
      p: p2 - p1
    require: a * b != 0 and p == round(normal_cdf(z2) - normal_cdf(z1), 4)
    ask: "{{ thing }} are normal, with mean {{ mu }} and standard deviation {{ sd }}. Find $P({{ low }} < X < {{ high }})$."
    ask.es: >-
      {{ thing }} son normales, con media {{ mu }} y desviación estándar {{ sd }}. Halla $P({{ low }} < X < {{ high }})$.
    answer: p
    places: 4
    check: round(normal_cdf(high, mu, sd) - normal_cdf(low, mu, sd), 4)
    solution: >-
      The $z$-scores are $\frac{ {{ low }} - {{ mu }} }{ {{ sd }} } = {{ z1 | places(n=2) }}$ and $\frac{ {{ high }} -
      {{ mu }} }{ {{ sd }} } = {{ z2 | places(n=2) }}$. Subtract the areas to their left: ${{ p2 | places(n=4) }} -
      {{ p1 | places(n=4) }} = {{ p | places(n=4) }}$.
    solution.es: >-
      Las puntuaciones $z$ son $\frac{ {{ low }} - {{ mu }} }{ {{ sd }} } = {{ z1 | places(n=2) }}$ y $\frac{ {{ high }} -
      {{ mu }} }{ {{ sd }} } = {{ z2 | places(n=2) }}$. Resta las áreas a su izquierda: ${{ p2 | places(n=4) }} -
      {{ p1 | places(n=4) }} = {{ p | places(n=4) }}$.
    mistakes:
      - answer: p2
        feedback: That includes everything below {{ low }} too. Subtract that area.
        feedback.es: Eso incluye también todo lo menor que {{ low }}. Resta esa área.
      - answer: 1 - p
        feedback: That is the area outside the interval.
        feedback.es: Esa es el área fuera del intervalo.
  hard:
    params:
      mu: range(60, 150, 5)
      sd: 6..15
      tail: [2, 4, 10, 15, 20, 25, 30, 40]
      top: [true, false]
      thing: [Test scores, Commute times, Plant heights, Battery lives]
    let: {left: 1 - tail * 0.01 if top else tail * 0.01, z: "round(normal_inv(left), 2)", cut: mu + z * sd}
    require: round(cut) == round(normal_inv(left, mu, sd)) and abs(cut - round(cut)) < 0.42
    ask: >-
      {{ thing }} are normal, with mean {{ mu }} and standard deviation {{ sd }}. What value cuts off the
      {% if top %}top{% else %}bottom{% endif %} {{ tail }}%? Round to a whole number.
    ask.es: >-
      {{ thing }} son normales, con media {{ mu }} y desviación estándar {{ sd }}. ¿Qué valor separa el {{ tail }}%
      {% if top %}superior{% else %}inferior{% endif %}? Redondea a un entero.
    answer: round(cut)
    places: 0
    check: first(x for x in floor(cut) - 2..floor(cut) + 3 if normal_cdf(x + 0.5, mu, sd) > left)
    solution: >-
      The area to the left is {{ left }}, so $z \approx {{ z }}$. Then $x \approx {{ mu }} + {{ z }} \cdot {{ sd }}$, which
      rounds to {{ answer }}.
    solution.es: >-
      El área a la izquierda es {{ left }}, así que $z \approx {{ z }}$. Entonces $x \approx {{ mu }} + {{ z }} \cdot
      {{ sd }}$, que se redondea a {{ answer }}.
    mistakes:
      - answer: 2 * mu - round(cut)
        feedback: That cuts off the other tail.
        feedback.es: Eso separa la otra cola.
      - answer: round(mu + left * sd)
        feedback: Turn the area into a $z$-score before you multiply.
        feedback.es: Convierte el área en una puntuación $z$ antes de multiplicar.

words.es:
  Test scores: Los puntajes de un examen
  Commute times: Los tiempos de viaje
  Plant heights: Las alturas de unas plantas
  Battery lives: Las duraciones de unas pilas
