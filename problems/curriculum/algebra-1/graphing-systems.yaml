id: graphing-systems
title: Graphing systems of equations
title.es: Resolver sistemas con gráficas
skills: [graphing-systems]
drill: 9

instruction: Graph both lines, and solve the system. Write $(x, y)$, *no solution* or *infinitely many*.
instruction.es: Grafica las dos rectas y resuelve el sistema. Escribe $(x, y)$, *sin solución* o *infinitas*.
params: {kind: [0]}
let: {b: q - m * p, c: q - n * p}
require: is_integer(b) and is_integer(c) and abs(b) <= 6 and abs(c) <= 6
figure:
  alt: A grid from −6 to 6 on both axes.
  alt.es: Una cuadrícula de −6 a 6 en ambos ejes.
  draw:
    - {axes: [[-6, 6], [-6, 6]], style: ruled}
    - {graph: m * x + b, style: arrow, solved: true}
    - {graph: n * x + c, style: arrow, solved: true}
    - {point: [p, q], solved: true, when: kind == 0}
parts:
  graph:
    ask: $\begin{cases} {{ one }} \\ {{ two }} \end{cases}$
    rubric: >-
      {% if kind == 2 %}One line, through $(0, {{ b }})$ with slope ${{ m }}$.{% else %}Lines through $(0, {{ b }})$ and
      $(0, {{ c }})$ {% if kind == 0 %}that cross at $({{ p }}, {{ q }})${% else %}with slope ${{ m }}${% endif %}.{% endif %}
    rubric.es: >-
      {% if kind == 2 %}Una sola recta, por $(0, {{ b }})$ con pendiente ${{ m }}$.{% else %}Rectas por $(0, {{ b }})$ y
      $(0, {{ c }})$ {% if kind == 0 %}que se cortan en $({{ p }}, {{ q }})${% else %}con pendiente ${{ m }}${% endif %}.{% endif %}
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
      Solution: _________
    ask.es: |
      Solución: _________
    key: ({{ p }}, {{ q }})
    type: list
    check: solve([one, two], [x, y])
    solution: >-
      {% if kind == 0 %}The lines cross at $({{ p }}, {{ q }})$, which makes both equations true.{% elif kind == 1 %}The lines are
      parallel, so there is no solution.{% else %}The lines are the same, so there are infinitely many solutions.{% endif %}
    solution.es: >-
      {% if kind == 0 %}Las rectas se cortan en $({{ p }}, {{ q }})$, que cumple ambas ecuaciones.{% elif kind == 1 %}Las rectas
      son paralelas, así que no hay solución.{% else %}Las rectas coinciden, así que hay infinitas soluciones.{% endif %}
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
      kind: 0..2
      m: [1/2, -1/2, 1/3, -1/3, 2/3, -2/3, 3/2, -3/2]
      n: "(-3..-1) + (1..3) if kind == 0 else [m]"
      p: "[z for z in -4..4 if z != 0 and is_integer(m * z)] if kind == 0 else [0]"
      q: -4..4
      apart: "[-4, -3, -2, 2, 3, 4] if kind == 1 else [0]"
    cases: {left: kind == 0 and p < 0, right: kind == 0 and p > 0, special: kind > 0}
    let:
      c: q - n * p + apart
      A: abs(numerator(m))
      B: -A / m
      C: B * b
      D: abs(n) if kind == 0 else 2 * A
      F: -D / n
      G: F * c
      one: formula(expand(A * x + B * y) == C)
      two: formula(expand(D * x + F * y) == G)
    require: abs(m - n) >= 2/3 if kind == 0 else b * c != 0
    parts:
      point:
        key: "{% if kind == 0 %}({{ p }}, {{ q }}){% elif kind == 1 %}no solution{% else %}infinitely many{% endif %}"
        type:
        aliases:
          infinitely many: [infinite, infinite solutions, infinitely many solutions, ∞, infinitas soluciones]
        check: solve([one, two], [x, y]) if A * F != B * D else 'infinitely many' if A * G == C * D else set([])
        mistakes:
          - when: kind > 0
            feedback: The slopes are equal. Are the lines parallel, or are they the same line?
            feedback.es: Las pendientes son iguales. ¿Las rectas son paralelas o son la misma?

words.es: {infinitely many: infinitas}
