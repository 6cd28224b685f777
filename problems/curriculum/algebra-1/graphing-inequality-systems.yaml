id: graphing-inequality-systems
title: Graphing systems of inequalities
title.es: Graficar sistemas de desigualdades
skills: [graphing-inequality-systems]
drill: 9

instruction: Graph each system. Then give any one solution $(x, y)$ with integer coordinates.
instruction.es: Grafica cada sistema. Luego da una solución cualquiera $(x, y)$ con coordenadas enteras.
params: {k: 0..3, j: 0..3, p: -2..2, q: -2..2}
let:
  rel(u, v, t): formula([u < v, u <= v, u >= v, u > v][t])
  holds(d, t): "[d < 0, d <= 0, d >= 0, d > 0][t]"
  b: q - m * p
  c: q - n * p
  upper: formula(rel(y, expand(m * x + b), k))
  lower: formula(rel(y, expand(n * x + c), j))
  one: upper
  two: lower
  fits(P): "[holds(P[1] - m * P[0] - b, k), holds(P[1] - n * P[0] - c, j)]"
  example: first([p + u, q + v] for u in [0, 2, -2, 4, -4] for v in [2, -2, 0, 1, -1] if all(fits([p + u, q + v])) and v != m * u and v != n * u)
require: is_integer(b) and is_integer(c) and abs(b) <= 5 and abs(c) <= 5
figure:
  alt: A grid from −6 to 6 on both axes.
  alt.es: Una cuadrícula de −6 a 6 en ambos ejes.
  draw:
    - {axes: [[-6, 6], [-6, 6]], style: ruled}
    - {graph: [upper, lower], solved: true}
parts:
  graph:
    ask: $\begin{cases} {{ one }} \\ {{ two }} \end{cases}$
    rubric: |
      Lines that cross at $({{ p }}, {{ q }})$, shaded {% if k < 2 %}below{% else %}above{% endif %} the first
      ({% if k == 0 or k == 3 %}dashed{% else %}solid{% endif %}) and {% if j < 2 %}below{% else %}above{% endif %} the
      second ({% if j == 0 or j == 3 %}dashed{% else %}solid{% endif %}).
    rubric.es: |
      Rectas que se cortan en $({{ p }}, {{ q }})$; sombra {% if k < 2 %}bajo{% else %}sobre{% endif %} la primera
      ({% if k == 0 or k == 3 %}discontinua{% else %}continua{% endif %}) y {% if j < 2 %}bajo{% else %}sobre{% endif %} la
      segunda ({% if j == 0 or j == 3 %}discontinua{% else %}continua{% endif %}).
    hint: Graph each inequality on the same grid. The solutions are where the shadings overlap.
    hint.es: Grafica cada desigualdad en la misma cuadrícula. Las soluciones están donde se superponen las sombras.
    solution: |
      Shade {% if k < 2 %}below{% else %}above{% endif %} the boundary of ${{ upper }}$ and {% if j < 2 %}below{% else %}above{% endif %} that
      of ${{ lower }}$. Keep the overlap, whose corner is $({{ p }}, {{ q }})$.
    solution.es: |
      Sombrea por {% if k < 2 %}debajo{% else %}encima{% endif %} de la frontera de ${{ upper }}$ y por {% if j < 2 %}debajo{% else %}encima{% endif %} de
      la de ${{ lower }}$. Quédate con la parte común, cuyo vértice es $({{ p }}, {{ q }})$.
  point:
    ask: |
      Point: ________
    ask.es: |
      Punto: ________
    key: ({{ example[0] }}, {{ example[1] }})
    type: list
    accept: len(given) == 2 and given[1] in solve(subs(one, x, given[0]), y) and given[1] in solve(subs(two, x, given[0]), y)
    solution: Any point of the overlap makes both inequalities true, such as $({{ example[0] }}, {{ example[1] }})$.
    solution.es: Cualquier punto de la parte común cumple ambas desigualdades, como $({{ example[0] }}, {{ example[1] }})$.
    mistakes:
      - when: len(given) == 2 and any(fits(given))
        feedback: That point makes only one inequality true. A point on a dashed line does not count.
        feedback.es: Ese punto cumple una sola desigualdad. Un punto de una recta discontinua no cuenta.
      - when: len(given) == 2
        feedback: That point makes neither inequality true. Check which sides you shaded.
        feedback.es: Ese punto no cumple ninguna desigualdad. Revisa qué lados sombreaste.

tiers:
  easy:
    params: {m: [-2, -1, 1, 2]}
    let: {n: 0}
    require: q not in [-1, 0]
  medium:
    params: {m: [1, 2, 3, 1/2], n: [-1, -2, -1/2]}
  hard:
    params: {m: [1/2, 2, 3, 3/2, 1], n: [-1, -2, -1/2, -3/2]}
    let:
      A: numerator(m)
      B: -denominator(m)
      C: B * b
      D: -numerator(n)
      F: denominator(n)
      G: F * c
      one: formula(rel(expand(A * x + B * y), C, 3 - k))
      two: formula(rel(expand(D * x + F * y), G, j))
