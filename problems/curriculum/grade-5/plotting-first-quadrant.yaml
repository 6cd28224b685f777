id: plotting-first-quadrant
title: Plotting points in the first quadrant
title.es: Ubicar puntos en el primer cuadrante
skills: [plotting-first-quadrant]
drill: 6

params: {x: 0..8, y: 0..8}
require: x != y

tiers:
  easy:
    instruction: Write the ordered pair for the point that is named.
    instruction.es: Escribe el par ordenado del punto indicado.
    params: {x: 1..7, y: 1..7, p: 1..7, q: 1..7, k: 0..1}
    let: {name: "['A', 'B'][k]", other: "['B', 'A'][k]"}
    require: abs(p - x) + abs(q - y) > 2
    figure:
      alt: |
        A grid from 0 to 8. Point {{ name }} is {{ x }} right and {{ y }} up from the origin, and point {{ other }} is {{ p }}
        right and {{ q }} up.
      alt.es: |
        Una cuadrícula de 0 a 8. El punto {{ name }} está {{ x }} a la derecha y {{ y }} arriba del origen, y el punto
        {{ other }}, {{ p }} a la derecha y {{ q }} arriba.
      width: 3.5cm
      draw:
        - {axes: [[0, 8], [0, 8]], step: 1, style: ruled}
        - {point: [x, y], label: "${{ name }}$"}
        - {point: [p, q], label: "${{ other }}$"}
    ask: ${{ name }}$ is at ________
    ask.es: ${{ name }}$ está en ________
    answer: "[x, y]"
    check: intersection([x, 0], [x, 1], [0, y], [1, y])
    aliases: ["{{ name }}({{ x }}, {{ y }})"]
    hint: Start at the origin. Go across first, and then up.
    hint.es: Empieza en el origen. Avanza primero a la derecha y luego hacia arriba.
    solution: From the origin, go {{ x }} right and {{ y }} up. The ordered pair is $({{ x }}, {{ y }})$.
    solution.es: Desde el origen, avanza {{ x }} a la derecha y {{ y }} hacia arriba. El par ordenado es $({{ x }}, {{ y }})$.
    mistakes:
      - answer: "[y, x]"
        feedback: The first number tells how far right, and the second how far up.
        feedback.es: El primer número indica cuánto avanzas a la derecha y el segundo, cuánto subes.
      - answer: "[p, q]"
        feedback: That is the other point.
        feedback.es: Ese es el otro punto.
  medium:
    instruction: Plot the points, and write the missing ordered pair.
    instruction.es: Ubica los puntos y escribe el par ordenado que falta.
    params: {p: "[k for k in 0..8 if abs(k - x) in 2..5]", q: "[k for k in 0..8 if abs(k - y) in 2..5]"}
    let: {across: abs(p - x), up: abs(q - y)}
    figure:
      alt: A grid from 0 to 8 on both axes.
      alt.es: Una cuadrícula de 0 a 8 en ambos ejes.
      width: 3.5cm
      draw:
        - {axes: [[0, 8], [0, 8]], step: 1, style: ruled}
        - {point: [x, y], label: A, solved: true}
        - {point: [p, q], label: B, solved: true}
    parts:
      plot:
        ask: |
          Plot $A({{ x }}, {{ y }})$. Go {{ across }} {% if p > x %}right{% else %}left{% endif %} and {{ up }}
          {% if q > y %}up{% else %}down{% endif %}, and plot $B$.
        ask.es: |
          Ubica $A({{ x }}, {{ y }})$. Ve {{ across }} a la {% if p > x %}derecha{% else %}izquierda{% endif %} y {{ up }}
          hacia {% if q > y %}arriba{% else %}abajo{% endif %}, y ubica $B$.
        rubric: $A$ is at $({{ x }}, {{ y }})$ and $B$ is at $({{ p }}, {{ q }})$.
        rubric.es: $A$ está en $({{ x }}, {{ y }})$ y $B$ está en $({{ p }}, {{ q }})$.
        hint: The first number tells how far right of the origin, and the second how far up.
        hint.es: El primer número indica cuánto avanzas a la derecha del origen y el segundo, cuánto subes.
        solution: From the origin, go {{ x }} right and {{ y }} up to $A$. Count from there to $B$.
        solution.es: Desde el origen, avanza {{ x }} a la derecha y {{ y }} hacia arriba hasta $A$. Cuenta desde allí hasta $B$.
      pair:
        ask: $B$ is at ________
        ask.es: $B$ está en ________
        answer: "[p, q]"
        aliases: ["B({{ p }}, {{ q }})"]
        check: "[x + sign(p - x) * across, y + sign(q - y) * up]"
        solution: |
          The first number is ${{ x }} {% if p > x %}+{% else %}-{% endif %} {{ across }} = {{ p }}$, and the second is
          ${{ y }} {% if q > y %}+{% else %}-{% endif %} {{ up }} = {{ q }}$.
        solution.es: |
          El primer número es ${{ x }} {% if p > x %}+{% else %}-{% endif %} {{ across }} = {{ p }}$ y el segundo es
          ${{ y }} {% if q > y %}+{% else %}-{% endif %} {{ up }} = {{ q }}$.
        mistakes:
          - answer: "[q, p]"
            feedback: Write the distance across first.
            feedback.es: Escribe primero la distancia horizontal.
          - answer: "[across, up]"
            feedback: That is the move from $A$. An ordered pair counts from the origin.
            feedback.es: Ese es el movimiento desde $A$. Un par ordenado se cuenta desde el origen.
  hard:
    instruction: Plot the points, and write the missing ordered pair.
    instruction.es: Ubica los puntos y escribe el par ordenado que falta.
    params: {x: 1..7, y: 1..7, p: "[k for k in 1..7 if abs(k - x) > 1]", q: "[k for k in 1..7 if abs(k - y) > 1]"}
    let: {A: "[x, y]", B: "[p, y]", C: "[p, q]", D: "[x, q]"}
    figure:
      alt: A grid from 0 to 8 on both axes.
      alt.es: Una cuadrícula de 0 a 8 en ambos ejes.
      width: 3.5cm
      draw:
        - {axes: [[0, 8], [0, 8]], step: 1, style: ruled}
        - {polygon: [A, B, C, D], labels: [A, B, C, D], style: thick, solved: true}
    parts:
      plot:
        ask: Plot $A({{ x }}, {{ y }})$, $B({{ p }}, {{ y }})$ and $C({{ p }}, {{ q }})$. Draw rectangle $ABCD$.
        ask.es: Ubica $A({{ x }}, {{ y }})$, $B({{ p }}, {{ y }})$ y $C({{ p }}, {{ q }})$. Traza el rectángulo $ABCD$.
        rubric: A rectangle through the three points and $({{ x }}, {{ q }})$.
        rubric.es: Un rectángulo que pasa por los tres puntos y por $({{ x }}, {{ q }})$.
        hint: Join $A$ to $B$ and $B$ to $C$. Where do the other two sides meet?
        hint.es: Une $A$ con $B$ y $B$ con $C$. ¿Dónde se cruzan los otros dos lados?
        solution: Side $AB$ is horizontal and side $BC$ is vertical. Draw the opposite sides along the grid lines.
        solution.es: El lado $AB$ es horizontal y el lado $BC$ es vertical. Traza los lados opuestos sobre la cuadrícula.
      pair:
        ask: $D$ is at ________
        ask.es: $D$ está en ________
        answer: D
        aliases: ["D({{ x }}, {{ q }})"]
        check: "[A[k] + C[k] - B[k] for k in 0..1]"
        solution: $D$ has the first number of $A$ and the second number of $C$, so it is $({{ x }}, {{ q }})$.
        solution.es: $D$ tiene el primer número de $A$ y el segundo número de $C$, así que es $({{ x }}, {{ q }})$.
        mistakes:
          - answer: "[q, x]"
            feedback: Write the distance across first.
            feedback.es: Escribe primero la distancia horizontal.
          - answer: B
            feedback: That is $B$. Find the corner opposite it.
            feedback.es: Ese es $B$. Busca el vértice opuesto.
