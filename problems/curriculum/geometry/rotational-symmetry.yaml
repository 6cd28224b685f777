id: rotational-symmetry
title: Rotational symmetry
title.es: Simetría rotacional
skills: [rotational-symmetry]
drill: 9

params:
  shape: [polygon, star, pinwheel, gear]
  n: [2..6, 8..10, 12]
let:
  step: 360 / n
  labeled: false
  outlines:
    - "[[1, 0]]"
    - "[[1, 0], [0.4, 1/2]]"
    - "[[1, 0], [0.45, 0], [0.6, 1/2]]"
    - "[[1, -1/5], [1, 1/5], [0.6, 1/4], [0.6, 3/4]]"
  arms: outlines[index(['polygon', 'star', 'pinwheel', 'gear'], shape)]
  corners: "[polar(a[0], 90 + step * (k + a[1])) for k in 0..n - 1 for a in arms]"
require: (n > 2 or shape == 'pinwheel') and (n < 9 or shape != 'polygon' or labeled) and (n > 3 or shape != 'star')
figure:
  alt: A {{ shape }} made of {{ n }} matching parts, evenly spaced around its center.
  alt.es: Una figura ({{ shape }}) de {{ n }} partes iguales, repartidas de modo uniforme alrededor de su centro.
  width: 2.5cm
  draw:
    - {polygon: corners, style: shaded}
    - {point: [0, 0]}
hint: Count how many times the figure looks the same during one full turn.
hint.es: Cuenta cuántas veces la figura se ve igual durante una vuelta completa.

tiers:
  easy:
    instruction: Give the order of rotational symmetry.
    instruction.es: Da el orden de simetría rotacional.
    answer: n
    aliases: ["order {{ n }}", "orden {{ n }}"]
    check: len(corners) / len(arms)
    solution: |
      The figure is made of {{ n }} matching parts, so it fits onto itself {{ n }} times in a full turn. The order is {{ n }}.
    solution.es: |
      La figura tiene {{ n }} partes iguales, así que coincide consigo misma {{ n }} veces en una vuelta. El orden es {{ n }}.
    mistakes:
      - answer: n - 1
        feedback: Count the full turn back to the start too.
        feedback.es: Cuenta también la vuelta completa hasta la posición inicial.
      - answer: 2 * n
        feedback: Count the matching parts, and not every corner or side.
        feedback.es: Cuenta las partes iguales, y no cada vértice o lado.
      - answer: step
        feedback: That is the angle of rotation. The order counts the turns.
        feedback.es: Ese es el ángulo de rotación. El orden cuenta los giros.
  medium:
    instruction: Find the smallest positive angle of rotation that carries the figure onto itself.
    instruction.es: Halla el menor ángulo de rotación positivo que lleva la figura sobre sí misma.
    answer: step
    unit: °
    check: first(t for t in 1..360 if t * n % 360 == 0)
    solution: |
      The figure fits onto itself {{ n }} times in a full turn, so the angle is $360^\circ \div {{ n }} = {{ step }}^\circ$.
    solution.es: |
      La figura coincide consigo misma {{ n }} veces en una vuelta, así que el ángulo es
      $360^\circ \div {{ n }} = {{ step }}^\circ$.
    mistakes:
      - answer: n
        feedback: That is the order. Divide a full turn by it.
        feedback.es: Ese es el orden. Divide una vuelta completa entre él.
      - answer: 180 / n
        feedback: A full turn is $360^\circ$.
        feedback.es: Una vuelta completa mide $360^\circ$.
  hard:
    instruction: Each polygon is regular. Find the smallest positive rotation about its center that does this.
    instruction.es: Cada polígono es regular. Halla la menor rotación positiva alrededor de su centro que logra lo siguiente.
    params: {shape: [polygon], n: [5, 6, 8, 9, 10], start: 0..n - 1, hops: 2..n - 1, clockwise: [true, false]}
    let:
      labeled: true
      letters: slice(['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'J', 'K'], 0, n)
      stop: (start + (-hops if clockwise else hops)) % n
      P: letters[start]
      Q: letters[stop]
    figure:
      alt: A regular polygon with corners {{ letters | list }}, in counterclockwise order.
      alt.es: Un polígono regular con vértices {{ letters | list }}, en sentido antihorario.
      width: 2.6cm
      draw:
        - {polygon: corners, labels: letters}
        - {point: [0, 0]}
    ask: ${{ P }}$ to ${{ Q }}$, {% if clockwise %}clockwise{% else %}counterclockwise{% endif %}
    ask.es: De ${{ P }}$ a ${{ Q }}$, sentido {% if clockwise %}horario{% else %}antihorario{% endif %}
    answer: hops * step
    unit: °
    check: ((start - stop if clockwise else stop - start) * 360 / n) % 360
    hint: Find the turn from one corner to the next, and count the steps.
    hint.es: Halla el giro de un vértice al siguiente y cuenta los pasos.
    solution: |
      One step is $360^\circ \div {{ n }} = {{ step }}^\circ$. From ${{ P }}$ to ${{ Q }}$ is {{ hops }} steps in that
      direction, so the angle is ${{ hops }} \cdot {{ step }}^\circ = {{ answer }}^\circ$.
    solution.es: |
      Un paso es $360^\circ \div {{ n }} = {{ step }}^\circ$. De ${{ P }}$ a ${{ Q }}$ hay {{ hops }} pasos en ese sentido,
      así que el ángulo es ${{ hops }} \cdot {{ step }}^\circ = {{ answer }}^\circ$.
    mistakes:
      - answer: 360 - hops * step
        feedback: That is the turn in the other direction.
        feedback.es: Ese es el giro en el otro sentido.
      - answer: step
        feedback: That moves each corner only to the next one.
        feedback.es: Eso solo lleva cada vértice al siguiente.

words.es: {polygon: polígono, star: estrella, pinwheel: molinete, gear: engranaje}
