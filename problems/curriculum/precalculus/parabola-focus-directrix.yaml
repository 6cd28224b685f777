id: parabola-focus-directrix
title: Focus and directrix of a parabola
title.es: Foco y directriz de una parábola
skills: [parabola-focus-directrix]

instruction: Find the focus of each parabola, and the equation of its directrix.
instruction.es: Halla el foco de cada parábola y la ecuación de su directriz.
params: {upright: [true, false]}
cases: {upright: upright, sideways: not upright}
let:
  move(t): "[h, k + t] if upright else [h + t, k]"
  F: move(p)
  level: k - p if upright else h - p
  edge(t): formula(y == t) if upright else formula(x == t)
  wall: edge(level)
  curve(t): formula((x - h)^2 == t * (y - k)) if upright else formula((y - k)^2 == t * (x - h))
  shown: curve(4 * p)
  sides: expand((x - h)^2 - 4 * p * (y - k) if upright else (y - k)^2 - 4 * p * (x - h))

tiers:
  easy:
    params: {p: [-6..-1, 1..6, 1/2, -1/2, 3/2, -3/2]}
    let: {h: 0, k: 0}
    statement: ${{ shown }}$
    parts: &both
      focus:
        ask: |
          Focus:
        ask.es: |
          Foco:
        answer: F
        check: "[h, k + 1 / (2 * diff(-subs(sides, y, 0) / diff(sides, y), x, 2))] if upright else [h + 1 / (2 * diff(-subs(sides, x, 0) / diff(sides, x), y, 2)), k]"
        hint: The coefficient on the side that is not squared is $4p$. The focus is $p$ from the vertex.
        hint.es: El coeficiente del lado que no está al cuadrado es $4p$. El foco está a $p$ del vértice.
        solution: |
          The vertex is $({{ h }}, {{ k }})$, and $4p = {{ calc(expr="4*p") }}$, so $p = {{ p }}$. Add $p$ to the vertex's
          {% if upright %}$y${% else %}$x${% endif %}-coordinate: the focus is $({{ F[0] }}, {{ F[1] }})$.
        solution.es: |
          El vértice es $({{ h }}, {{ k }})$ y $4p = {{ calc(expr="4*p") }}$, así que $p = {{ p }}$. Suma $p$ a la coordenada
          {% if upright %}$y${% else %}$x${% endif %} del vértice: el foco es $({{ F[0] }}, {{ F[1] }})$.
        mistakes:
          - answer: move(4 * p)
            feedback: The coefficient is $4p$. Divide it by 4.
            feedback.es: El coeficiente es $4p$. Divídelo entre 4.
          - answer: "[h + p, k] if upright else [h, k + p]"
            feedback: The parabola opens along the axis of the variable that is not squared.
            feedback.es: La parábola abre en la dirección de la variable que no está al cuadrado.
      directrix:
        ask: |
          Directrix:
        ask.es: |
          Directriz:
        answer: wall
        check: edge(2 * k - F[1] if upright else 2 * h - F[0])
        solution: |
          The directrix is as far from the vertex as the focus is, on the other side: ${{ wall }}$.
        solution.es: |
          La directriz está a la misma distancia del vértice que el foco, del otro lado: ${{ wall }}$.
        mistakes:
          - answer: edge(level + 2 * p)
            feedback: That line goes through the focus. The directrix is on the other side of the vertex.
            feedback.es: Esa recta pasa por el foco. La directriz está al otro lado del vértice.
          - answer: edge(level - 3 * p)
            feedback: The distance from the vertex is $|p|$, not $|4p|$.
            feedback.es: La distancia al vértice es $|p|$, no $|4p|$.
  medium:
    params: {p: [-4..-1, 1..4], h: [-5..-1, 1..5], k: [-5..-1, 1..5]}
    statement: ${{ shown }}$
    parts: *both
  hard:
    instruction: Write an equation of the parabola.
    instruction.es: Escribe una ecuación de la parábola.
    params: {p: [-3..-1, 1..3], h: -4..4, k: [-4..-1, 1..4]}
    ask: |
      Focus $({{ F[0] }}, {{ F[1] }})$\
      Directrix ${{ wall }}$
    ask.es: |
      Foco $({{ F[0] }}, {{ F[1] }})$\
      Directriz ${{ wall }}$
    answer: shown
    check: formula((x - F[0])^2 + (y - F[1])^2 == ((y - level)^2 if upright else (x - level)^2))
    hint: The vertex is halfway between the focus and the directrix.
    hint.es: El vértice está a mitad de camino entre el foco y la directriz.
    solution: |
      The vertex is halfway, at $({{ h }}, {{ k }})$. From there to the focus, $p = {{ p }}$, so
      $4p = {{ calc(expr="4*p") }}$. The axis is {% if upright %}vertical{% else %}horizontal{% endif %}: ${{ shown }}$.
    solution.es: |
      El vértice está en el medio, en $({{ h }}, {{ k }})$. De ahí al foco, $p = {{ p }}$, así que
      $4p = {{ calc(expr="4*p") }}$. El eje es {% if upright %}vertical{% else %}horizontal{% endif %}: ${{ shown }}$.
    mistakes:
      - answer: curve(8 * p)
        feedback: $p$ is only half the distance from the directrix to the focus.
        feedback.es: $p$ es solo la mitad de la distancia entre la directriz y el foco.
      - answer: curve(-4 * p)
        feedback: The parabola opens toward the focus. Check the sign of $p$.
        feedback.es: La parábola abre hacia el foco. Revisa el signo de $p$.
