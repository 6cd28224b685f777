id: graphing-quadratics
title: Graphing quadratic functions
title.es: Graficar funciones cuadráticas
skills: [graphing-quadratics]
drill: 9

instruction: Graph each parabola, and give its vertex.
instruction.es: Grafica cada parábola y da su vértice.
params: {h: -3..3}
let: {run: denominator(a), next: k + a * run^2, b: -2 * a * h, c: a * h^2 + k}
require: k * sign(a) <= 2 and [h, k] != [0, 0]
figure:
  alt: A grid from −6 to 6 on both axes.
  alt.es: Una cuadrícula de −6 a 6 en ambos ejes.
  draw:
    - {axes: [[-6, 6], [-6, 6]], style: ruled}
    - {graph: a * (x - h)^2 + k, style: arrow, solved: true}
    - {point: P, for: {P: "[[h, k], [h - run, next], [h + run, next]]"}, solved: true}
parts:
  graph:
    ask: $y = {{ f }}$
    rubric: |
      A parabola with vertex $({{ h }}, {{ k }})$, through $({{ h - run }}, {{ next }})$ and $({{ h + run }}, {{ next }})$.
    rubric.es: Una parábola con vértice $({{ h }}, {{ k }})$, por $({{ h - run }}, {{ next }})$ y $({{ h + run }}, {{ next }})$.
    hint: Plot the vertex first, and then matching points on both sides of it.
    hint.es: Marca primero el vértice y luego puntos simétricos a ambos lados.
    solution: |
      The vertex is $({{ h }}, {{ k }})$, and the parabola opens {% if next > k %}up{% else %}down{% endif %}. Plot
      $({{ h - run }}, {{ next }})$ and $({{ h + run }}, {{ next }})$, and draw a smooth curve.
    solution.es: |
      El vértice es $({{ h }}, {{ k }})$ y la parábola abre hacia {% if next > k %}arriba{% else %}abajo{% endif %}. Marca
      $({{ h - run }}, {{ next }})$ y $({{ h + run }}, {{ next }})$, y traza una curva suave.
  vertex:
    ask: |
      Vertex: ________
    ask.es: |
      Vértice: ________
    key: ({{ h }}, {{ k }})
    type: list
    check: first([z, subs(f, x, z)] for z in -6..6 if subs(f, x, z - 1) == subs(f, x, z + 1))
    mistakes:
      - answer: "[-h, k]"
        feedback: The $x$-coordinate has the wrong sign.
        feedback.es: La coordenada $x$ tiene el signo equivocado.
      - answer: "[0, c]"
        feedback: That is the $y$-intercept. The vertex is where the parabola turns.
        feedback.es: Esa es la intersección con el eje $y$. El vértice es donde gira la parábola.

tiers:
  easy:
    params: {a: [1, -1], k: -5..5}
    let: {f: "complete_square(a * (x - h)^2 + k, x)"}
    parts:
      vertex:
        solution: The square is 0 at $x = {{ h }}$, and there $y = {{ k }}$.
        solution.es: El cuadrado vale 0 en $x = {{ h }}$, y allí $y = {{ k }}$.
  medium:
    params: {a: [1, -1, 2, -2], k: -5..5}
    let: {f: expand(a * (x - h)^2 + k)}
    require: h != 0
    parts:
      vertex:
        solution: The axis is $x = -\dfrac{ {{ b }} }{2({{ a }})} = {{ h }}$, and there $y = {{ k }}$.
        solution.es: El eje es $x = -\dfrac{ {{ b }} }{2({{ a }})} = {{ h }}$, y allí $y = {{ k }}$.
  hard:
    params: {t: [[1, 1], [1, 2], [-1, 1], [-1, 2], [2, 1], [-2, 1], [3, 1], [-3, 1], [1/2, 2], [-1/2, 2]]}
    let: {a: "t[0]", k: "-a * t[1]^2", p: "h - t[1]", q: "h + t[1]", f: formula(a * (x - p) * (x - q))}
    require: p * q != 0
    parts:
      graph:
        ask: $y = {% if a == -1 %}-{% elif a != 1 %}{{ a }}{% endif %}(x + {{ -p }})(x + {{ -q }})$
      vertex:
        solution: |
          The $x$-intercepts are ${{ p }}$ and ${{ q }}$. The vertex is halfway between them, at $x = {{ h }}$, where
          $y = {{ k }}$.
        solution.es: |
          La parábola corta el eje $x$ en ${{ p }}$ y ${{ q }}$. El vértice está a mitad de camino, en $x = {{ h }}$, donde
          $y = {{ k }}$.
