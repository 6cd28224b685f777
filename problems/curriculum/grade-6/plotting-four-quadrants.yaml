id: plotting-four-quadrants
title: Plotting points in all four quadrants
title.es: Ubicar puntos en los cuatro cuadrantes
skills: [plotting-four-quadrants]
drill: 9

instruction: Use the coordinate plane. Write coordinates as $(x, y)$.
instruction.es: Usa el plano cartesiano. Escribe las coordenadas como $(x, y)$.
params: {a: [-5..-1, 1..5], b: [-5..-1, 1..5]}
# An axis number would cover a point 1 away from it.
require: [abs(a) != abs(b), "min(a, b) < 0", "min(abs(a), abs(b)) > 1 or a * b % 2 == 1"]
hint: Start at the origin. The first number goes left or right, and the second goes up or down.
hint.es: Empieza en el origen. El primer número va a la izquierda o a la derecha, y el segundo, arriba o abajo.

tiers:
  easy:
    figure:
      alt: |
        A grid with point A, {{ a | abs }} to the {% if a > 0 %}right{% else %}left{% endif %} of the origin and {{ b | abs }}
        {% if b > 0 %}up{% else %}down{% endif %}.
      alt.es: |
        Una cuadrícula con el punto A, {{ a | abs }} a la {% if a > 0 %}derecha{% else %}izquierda{% endif %} del origen y
        {{ b | abs }} hacia {% if b > 0 %}arriba{% else %}abajo{% endif %}.
      draw:
        - {axes: [[-6, 6], [-6, 6]], style: ruled}
        - {point: [a, b], label: A}
    ask: $A = ________$
    answer: "[a, b]"
    aliases: ["A({{ a }}, {{ b }})"]
    check: intersection([a, 0], [a, 1], [0, b], [1, b])
    solution: |
      From the origin, go {{ a | abs }} {% if a > 0 %}right{% else %}left{% endif %} and {{ b | abs }}
      {% if b > 0 %}up{% else %}down{% endif %}. The point is $({{ a }}, {{ b }})$.
    solution.es: |
      Desde el origen, avanza {{ a | abs }} a la {% if a > 0 %}derecha{% else %}izquierda{% endif %} y {{ b | abs }} hacia
      {% if b > 0 %}arriba{% else %}abajo{% endif %}. El punto es $({{ a }}, {{ b }})$.
    mistakes:
      - answer: "[b, a]"
        feedback: Write the $x$-coordinate first.
        feedback.es: Escribe primero la coordenada $x$.
      - when: len(given) == 2 and abs(given[0]) == abs(a) and abs(given[1]) == abs(b)
        feedback: "Check the signs: left and down are negative."
        feedback.es: "Revisa los signos: a la izquierda y hacia abajo son negativos."
  medium:
    let:
      quadrant: "(1 if a > 0 else 2) if b > 0 else (4 if a > 0 else 3)"
      roman: "['I', 'II', 'III', 'IV']"
    figure:
      alt: A grid from −6 to 6 on both axes.
      alt.es: Una cuadrícula de −6 a 6 en ambos ejes.
      draw:
        - {axes: [[-6, 6], [-6, 6]], style: ruled}
        - {point: [a, b], label: P, solved: true}
    cases: {second: quadrant == 2, third: quadrant == 3, fourth: quadrant == 4}
    hint:
    parts:
      plot:
        ask: Plot $P({{ a }}, {{ b }})$.
        ask.es: Ubica $P({{ a }}, {{ b }})$.
        rubric: A point at $({{ a }}, {{ b }})$.
        rubric.es: Un punto en $({{ a }}, {{ b }})$.
        hint: Start at the origin. The first number goes left or right, and the second goes up or down.
        hint.es: Empieza en el origen. El primer número va a la izquierda o a la derecha, y el segundo, arriba o abajo.
        solution: |
          From the origin, go {{ a | abs }} {% if a > 0 %}right{% else %}left{% endif %} and {{ b | abs }}
          {% if b > 0 %}up{% else %}down{% endif %} to $P$.
        solution.es: |
          Desde el origen, avanza {{ a | abs }} a la {% if a > 0 %}derecha{% else %}izquierda{% endif %} y {{ b | abs }} hacia
          {% if b > 0 %}arriba{% else %}abajo{% endif %} hasta $P$.
      region:
        ask: "Quadrant: _____"
        ask.es: "Cuadrante: _____"
        answer: roman[quadrant - 1]
        check: roman[index([[1, 1], [-1, 1], [-1, -1], [1, -1]], [sign(a), sign(b)])]
        aliases:
          II: ["2", 2nd, second, segundo, quadrant II, quadrant 2, cuadrante II, cuadrante 2,
            Q2, QII, second quadrant, segundo cuadrante]
          III: ["3", 3rd, third, tercero, tercer, quadrant III, quadrant 3, cuadrante III, cuadrante 3,
            Q3, QIII, third quadrant, tercer cuadrante]
          IV: ["4", 4th, fourth, cuarto, quadrant IV, quadrant 4, cuadrante IV, cuadrante 4,
            Q4, QIV, fourth quadrant, cuarto cuadrante]
        solution: Counting counterclockwise from the upper right, $P$ is in quadrant {{ answer }}.
        solution.es: Contando en sentido antihorario desde arriba a la derecha, $P$ está en el cuadrante {{ answer }}.
        mistakes:
          - answer: "'IV' if quadrant == 2 else 'II'"
            feedback: The first coordinate goes left or right. Quadrant II is at the upper left.
            feedback.es: La primera coordenada va a la izquierda o a la derecha. El cuadrante II está arriba a la izquierda.
          - answer: "'IV' if quadrant == 3 else 'III'"
            feedback: Quadrant III is at the lower left, and IV is at the lower right.
            feedback.es: El cuadrante III está abajo a la izquierda, y el IV, abajo a la derecha.
  hard:
    instruction: Plot $P$ and its reflection $Q$ across the axis named. Write the coordinates of $Q$.
    instruction.es: Ubica $P$ y su reflejo $Q$ respecto al eje indicado. Escribe las coordenadas de $Q$.
    params: {s: 0..1}
    cases: {horizontal: s == 0, vertical: s == 1}
    let: {Q: "[a, -b] if s == 0 else [-a, b]"}
    figure:
      alt: A grid from −6 to 6 on both axes.
      alt.es: Una cuadrícula de −6 a 6 en ambos ejes.
      draw:
        - {axes: [[-6, 6], [-6, 6]], style: ruled}
        - {point: [a, b], label: P, solved: true}
        - {point: Q, label: Q, solved: true}
    hint:
    parts:
      plot:
        ask: $P({{ a }}, {{ b }})$, ${% if s == 0 %}x{% else %}y{% endif %}$-axis
        ask.es: $P({{ a }}, {{ b }})$, eje ${% if s == 0 %}x{% else %}y{% endif %}$
        rubric: $P$ at $({{ a }}, {{ b }})$ and $Q$ at $({{ Q[0] }}, {{ Q[1] }})$.
        rubric.es: $P$ en $({{ a }}, {{ b }})$ y $Q$ en $({{ Q[0] }}, {{ Q[1] }})$.
        hint: Start at the origin. The first number goes left or right, and the second goes up or down.
        hint.es: Empieza en el origen. El primer número va a la izquierda o a la derecha, y el segundo, arriba o abajo.
        solution: |
          From the origin, go {{ a | abs }} {% if a > 0 %}right{% else %}left{% endif %} and {{ b | abs }}
          {% if b > 0 %}up{% else %}down{% endif %} to $P$. Go straight across the axis to $Q$.
        solution.es: |
          Desde el origen, avanza {{ a | abs }} a la {% if a > 0 %}derecha{% else %}izquierda{% endif %} y {{ b | abs }} hacia
          {% if b > 0 %}arriba{% else %}abajo{% endif %} hasta $P$. Cruza el eje en ángulo recto hasta $Q$.
      image:
        ask: $Q = ________$
        answer: Q
        aliases: ["Q({{ Q[0] }}, {{ Q[1] }})"]
        check: "[2 * a * (1 - s) - a, 2 * b * s - b]"
        solution: |
          The reflection is just as far from the axis, on the other side. Only the
          ${% if s == 0 %}y{% else %}x{% endif %}$-coordinate changes sign, so $Q$ is $({{ Q[0] }}, {{ Q[1] }})$.
        solution.es: |
          El reflejo está a igual distancia del eje, al otro lado. Solo la coordenada ${% if s == 0 %}y{% else %}x{% endif %}$
          cambia de signo, así que $Q$ es $({{ Q[0] }}, {{ Q[1] }})$.
        mistakes:
          - answer: "[-Q[0], -Q[1]]"
            feedback: That is the reflection across the other axis.
            feedback.es: Ese es el reflejo respecto al otro eje.
          - answer: "[-a, -b]"
            feedback: Only one coordinate changes its sign.
            feedback.es: Solo una coordenada cambia de signo.
