id: graphing-absolute-value
title: Graphing absolute value functions
title.es: Graficar funciones de valor absoluto
skills: [graphing-absolute-value]
drill: 9

instruction: Graph each function, and give its vertex.
instruction.es: Grafica cada función y da su vértice.
params: {h: -3..3, k: -4..4}
let: {inner: expand(x - h), run: denominator(a), next: k + numerator(a)}
require: abs(next) <= 6 and [h, k] != [0, 0]
figure:
  alt: A grid from −6 to 6 on both axes.
  alt.es: Una cuadrícula de −6 a 6 en ambos ejes.
  draw:
    - {axes: [[-6, 6], [-6, 6]], style: ruled}
    - {graph: a * abs(x - h) + k, style: arrow, solved: true}
    - {point: [h, k], solved: true}
parts:
  graph:
    ask: $y = {% if a == -1 %}-{% elif a != 1 %}{{ a }}{% endif %}|{{ inner }}|{% if k != 0 %} + {{ k }}{% endif %}$
    rubric: A V with vertex $({{ h }}, {{ k }})$, through $({{ h - run }}, {{ next }})$ and $({{ h + run }}, {{ next }})$.
    rubric.es: Una V con vértice $({{ h }}, {{ k }})$, por $({{ h - run }}, {{ next }})$ y $({{ h + run }}, {{ next }})$.
    hint: Plot the vertex first, and then a point on each side of it.
    hint.es: Marca primero el vértice y luego un punto a cada lado.
    solution: |
      Plot the vertex $({{ h }}, {{ k }})$. The right branch has slope ${{ a }}$, so it passes through
      $({{ h + run }}, {{ next }})$. The left branch is its mirror image.
    solution.es: |
      Marca el vértice $({{ h }}, {{ k }})$. La rama derecha tiene pendiente ${{ a }}$, así que pasa por
      $({{ h + run }}, {{ next }})$. La rama izquierda es su reflejo.
  vertex:
    ask: |
      Vertex: ________
    ask.es: |
      Vértice: ________
    key: ({{ h }}, {{ k }})
    type: list
    check: "[argmin(-6..6, [abs(z - h) for z in -6..6]), sign(a) * min([sign(a) * (a * abs(z - h) + k) for z in -6..6])]"
    solution: The absolute value is 0 at $x = {{ h }}$, and there $y = {{ k }}$.
    solution.es: El valor absoluto es 0 en $x = {{ h }}$, y allí $y = {{ k }}$.
    mistakes:
      - answer: "[-h, k]"
        feedback: The vertex is where the inside of the absolute value is 0.
        feedback.es: El vértice está donde lo de adentro del valor absoluto vale 0.
      - answer: "[k, h]"
        feedback: The number inside moves the graph sideways, and the number outside moves it up or down.
        feedback.es: El número de adentro mueve la gráfica a los lados, y el de afuera, hacia arriba o abajo.

tiers:
  easy:
    let: {a: 1}
    require: k <= 2
  medium:
    params: {a: [-1, 2, 3]}
    require: h != 0 and k != 0 and k * sign(a) <= 2
  hard:
    params: {a: [-3, -2, 1/2, -1/2, 1/3, -2/3, 3/2, -3/2]}
    require: h != 0 and k != 0 and k * sign(a) <= 2
