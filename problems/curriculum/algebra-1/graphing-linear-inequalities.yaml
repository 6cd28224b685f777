id: graphing-linear-inequalities
title: Graphing linear inequalities
title.es: Graficar desigualdades lineales
skills: [graphing-linear-inequalities]
drill: 9

instruction: Graph each inequality. Then say whether the point is a solution (yes or no).
instruction.es: Grafica cada desigualdad. Luego di si el punto es una solución (sí o no).
params: {b: [-3..-1, 1..3], k: 0..3, z: [-2, -1, 1, 2], off: [-3, -2, -1, 0, 1, 2, 3]}
let:
  rel(u, v, j): formula([u < v, u <= v, u >= v, u > v][j])
  p: z * denominator(m)
  edge: m * p + b
  q: edge + off
  solved: formula(rel(y, expand(m * x + b), k))
  shown: solved
cases: {solution: "[off < 0, off <= 0, off >= 0, off > 0][k]", outside: "[off >= 0, off > 0, off < 0, off <= 0][k]"}
require: abs(p) <= 6 and abs(q) <= 6 and abs(edge) <= 6
figure:
  alt: A grid from −6 to 6 on both axes.
  alt.es: Una cuadrícula de −6 a 6 en ambos ejes.
  draw:
    - {axes: [[-6, 6], [-6, 6]], style: ruled}
    - {graph: solved, solved: true}
parts:
  graph:
    ask: ${{ shown }}$
    rubric: |
      A {% if k == 0 or k == 3 %}dashed{% else %}solid{% endif %} line through $(0, {{ b }})$ and $({{ p }}, {{ edge }})$,
      shaded {% if k < 2 %}below{% else %}above{% endif %}.
    rubric.es: |
      Recta {% if k == 0 or k == 3 %}discontinua{% else %}continua{% endif %} por $(0, {{ b }})$ y $({{ p }}, {{ edge }})$,
      sombreada por {% if k < 2 %}debajo{% else %}encima{% endif %}.
    hint: Draw the boundary line, dashed or solid. Test a point to see which side to shade.
    hint.es: Traza la recta frontera, discontinua o continua. Prueba un punto para ver qué lado sombrear.
    solution: |
      With $y$ alone, ${{ solved }}$. The boundary passes through $(0, {{ b }})$ with slope ${{ m }}$, and is {% if k == 0 or k == 3 %}dashed{% else %}solid{% endif %}.
      Shade {% if k < 2 %}below{% else %}above{% endif %} it.
    solution.es: |
      Con $y$ despejada, ${{ solved }}$. La frontera pasa por $(0, {{ b }})$ con pendiente ${{ m }}$ y es {% if k == 0 or k == 3 %}discontinua{% else %}continua{% endif %}.
      Sombrea por {% if k < 2 %}debajo{% else %}encima{% endif %}.
  point:
    ask: |
      Point $({{ p }}, {{ q }})$: ____
    ask.es: |
      Punto $({{ p }}, {{ q }})$: ____
    answer: "[off < 0, off <= 0, off >= 0, off > 0][k]"
    check: q in solve(subs(shown, x, p), y)
    solution: |
      At $x = {{ p }}$ the boundary has $y = {{ edge }}$, so the point is {% if off == 0 %}on{% elif off > 0 %}above{% else %}below{% endif %} it.
      It is {% if not answer %}not {% endif %}a solution.
    solution.es: |
      En $x = {{ p }}$ la frontera tiene $y = {{ edge }}$, así que el punto está {% if off == 0 %}en{% elif off > 0 %}encima
      de{% else %}debajo de{% endif %} ella. {% if answer %}Es{% else %}No es{% endif %} una solución.
    mistakes:
      - answer: not (q in solve(subs(shown, x, p), y))
        feedback: Put the point into the inequality. A point on the boundary counts only if the line is solid.
        feedback.es: Sustituye el punto en la desigualdad. Un punto de la frontera cuenta solo si la recta es continua.

tiers:
  easy:
    params: {m: [-2, -1, 1, 2, 3]}
  medium:
    params: {m: [1/2, -1/2, 1/3, -1/3, 2/3, -2/3, 3/2, -3/2, 3/4, -3/4]}
  hard:
    params: {m: [1/2, -1/2, 1/3, 2/3, -2/3, 3/2, -3/2, 3/4, 2, 3]}
    let: {A: abs(numerator(m)), B: -A / m, C: B * b, shown: "formula(rel(expand(A * x + B * y), C, k if B > 0 else 3 - k))"}
