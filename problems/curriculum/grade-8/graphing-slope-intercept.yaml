id: graphing-slope-intercept
title: Graphing lines in slope-intercept form
title.es: Graficar rectas en forma pendiente-intercepto
skills: [graphing-slope-intercept]
drill: 9

instruction: Graph each line, and complete the point on it.
instruction.es: Grafica cada recta y completa el punto que está en ella.
params: {b: [-4..-1, 1..4]}
let: {rise: numerator(m), run: denominator(m), next: b + rise}
require: abs(next) <= 6
figure:
  alt: A grid from −6 to 6 on both axes.
  alt.es: Una cuadrícula de −6 a 6 en ambos ejes.
  draw:
    - {axes: [[-6, 6], [-6, 6]], style: ruled}
    - {graph: m * x + b, style: arrow, solved: true}
    - {point: P, for: {P: [[0, b], [run, next]]}, solved: true}
parts:
  graph:
    ask: $y = {{ m }}x + {{ b }}$
    rubric: A straight line through $(0, {{ b }})$ and $({{ run }}, {{ next }})$.
    rubric.es: Una recta que pasa por $(0, {{ b }})$ y $({{ run }}, {{ next }})$.
    hint: Start where the line crosses the $y$-axis, and use the slope to find a second point.
    hint.es: Empieza donde la recta corta el eje $y$ y usa la pendiente para hallar otro punto.
    solution: |
      The $y$-intercept is {{ b }}, so plot $(0, {{ b }})$. The slope is {{ m }}, so go {{ run }} right and
      {{ rise | abs }} {% if rise > 0 %}up{% else %}down{% endif %} to $({{ run }}, {{ next }})$. Draw the line through both.
    solution.es: |
      La intersección con el eje $y$ es {{ b }}, así que marca $(0, {{ b }})$. La pendiente es {{ m }}: avanza {{ run }} a la
      derecha y {{ rise | abs }} hacia {% if rise > 0 %}arriba{% else %}abajo{% endif %} hasta $({{ run }}, {{ next }})$. Traza la recta por ambos.
  point:
    ask: $({{ run }}, ___)$
    answer: next
    check: subs(m * x + b, x, run)
    solution: At $x = {{ run }}$, $y = {{ show(expr="m * run + b") }} = {{ answer }}$.
    solution.es: En $x = {{ run }}$, $y = {{ show(expr="m * run + b") }} = {{ answer }}$.
    mistakes:
      - answer: b - rise
        feedback: From left to right, a line with a positive slope rises and one with a negative slope falls.
        feedback.es: De izquierda a derecha, una recta con pendiente positiva sube y una con pendiente negativa baja.
      - answer: rise
        feedback: Count from the $y$-intercept, {{ b }}, and not from 0.
        feedback.es: Cuenta desde la intersección con el eje $y$, {{ b }}, y no desde 0.

tiers:
  easy:
    params: {m: 1..4}
  medium:
    params: {m: [-5..-1]}
  hard:
    params: {m: [1/2, 1/3, 2/3, 3/4, 3/2, 2/5, -1/2, -1/3, -2/3, -3/4, -3/2, -4/3]}
