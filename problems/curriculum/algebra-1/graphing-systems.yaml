id: graphing-systems
title: Graphing systems of equations
title.es: Resolver sistemas con gráficas
skills: [graphing-systems]
drill: 9

instruction: Graph both lines, and give the solution of the system.
instruction.es: Grafica las dos rectas y da la solución del sistema.
let: {b: q - m * p, c: q - n * p}
require: m != n and is_integer(b) and is_integer(c) and abs(b) <= 6 and abs(c) <= 6
figure:
  alt: A grid from −6 to 6 on both axes.
  alt.es: Una cuadrícula de −6 a 6 en ambos ejes.
  draw:
    - {axes: [[-6, 6], [-6, 6]], style: ruled}
    - {graph: m * x + b, style: arrow, solved: true}
    - {graph: n * x + c, style: arrow, solved: true}
    - {point: [p, q], solved: true}
parts:
  graph:
    ask: $\begin{cases} {{ one }} \\ {{ two }} \end{cases}$
    rubric: Lines through $(0, {{ b }})$ and $(0, {{ c }})$ that cross at $({{ p }}, {{ q }})$.
    rubric.es: Rectas por $(0, {{ b }})$ y $(0, {{ c }})$ que se cortan en $({{ p }}, {{ q }})$.
    hint: Graph each line from its $y$-intercept and its slope.
    hint.es: Grafica cada recta con su pendiente y su intersección con el eje $y$.
    solution: |
      The first line passes through $(0, {{ b }})$ with slope ${{ m }}$. The second passes through $(0, {{ c }})$ with slope
      ${{ n }}$.
    solution.es: |
      La primera recta pasa por $(0, {{ b }})$ con pendiente ${{ m }}$. La segunda pasa por $(0, {{ c }})$ con pendiente
      ${{ n }}$.
  point:
    ask: |
      Solution: _______
    ask.es: |
      Solución: _______
    key: ({{ p }}, {{ q }})
    type: list
    check: solve([one, two], [x, y])
    solution: The lines cross at $({{ p }}, {{ q }})$, which makes both equations true.
    solution.es: Las rectas se cortan en $({{ p }}, {{ q }})$, que cumple ambas ecuaciones.
    mistakes:
      - answer: "[q, p]"
        feedback: Write the $x$-coordinate first.
        feedback.es: Escribe primero la coordenada $x$.
      - when: len(given) == 2 and (given[1] == m * given[0] + b or given[1] == n * given[0] + c)
        feedback: That point is on only one line. The solution is on both.
        feedback.es: Ese punto está en una sola recta. La solución está en las dos.

tiers:
  easy:
    params: {m: 1..3, n: -3..-1, p: [-3..-1, 1..3], q: -4..4}
    let: {one: formula(y == expand(m * x + b)), two: formula(y == expand(n * x + c))}
  medium:
    params:
      m: [1/2, -1/2, 1/3, -1/3, 2/3, -2/3, 3/2, -3/2, 1/4, -3/4]
      n: -2..2
      p: "[z for z in -4..4 if z != 0 and is_integer(m * z)]"
      q: -4..4
    let: {one: formula(y == expand(m * x + b)), two: formula(y == expand(n * x + c))}
    require: abs(m - n) >= 2/3
  hard:
    params:
      m: [1/2, -1/2, 1/3, -1/3, 2/3, -2/3, 3/2, -3/2]
      n: [-3..-1, 1..3]
      p: "[z for z in -4..4 if z != 0 and is_integer(m * z)]"
      q: -4..4
    let:
      A: abs(numerator(m))
      B: -A / m
      C: B * b
      D: abs(n)
      F: -sign(n)
      G: F * c
      one: formula(expand(A * x + B * y) == C)
      two: formula(expand(D * x + F * y) == G)
    require: abs(m - n) >= 2/3
