id: linear-programming
title: Linear programming word problems
title.es: Problemas de programación lineal
skills: [linear-programming]
drill: 6

instruction: Graph the constraints on your own paper, and test the corners of the feasible region.
instruction.es: Grafica las restricciones en otra hoja y evalúa los vértices de la región factible.
let: {values: "[p * V[0] + q * V[1] for V in corners]", best: "corners[index(values, max(values))]"}
cases: {crossing: "best == [X, Y]", axis: "best != [X, Y]"}
answer: max(values)
unit: $
hint: The best value is at a corner of the feasible region. Find every corner, and test it.
hint.es: El mejor valor está en un vértice de la región factible. Halla todos los vértices y evalúalos.
mistakes:
  - answer: sorted(values)[-2]
    feedback: That is the value at a corner, but another corner does better.
    feedback.es: Ese es el valor en un vértice, pero hay otro vértice mejor.
  - answer: best[0] + best[1]
    feedback: That counts the items. Put the corner into the objective function.
    feedback.es: Eso cuenta los artículos. Sustituye el vértice en la función objetivo.

tiers:
  easy:
    instruction: Test the corners of the feasible region.
    instruction.es: Evalúa los vértices de la región factible.
    params:
      goods: [[mugs, bowls], [hats, scarves], [kites, puzzles], [candles, soaps]]
      X: 2..6
      Y: 2..6
      s: 1..3
      t: 1..3
      p: 2..9
      q: 2..9
    let: {corners: "[[0, 0], [X + s, 0], [X, Y], [0, Y + t]]"}
    require: p != q and s * t < X * Y
    figure:
      alt: |
        A shaded region with corners $(0, 0)$, $({{ calc(expr="X + s") }}, 0)$, $({{ X }}, {{ Y }})$ and
        $(0, {{ calc(expr="Y + t") }})$.
      alt.es: |
        Una región sombreada con vértices $(0, 0)$, $({{ calc(expr="X + s") }}, 0)$, $({{ X }}, {{ Y }})$ y
        $(0, {{ calc(expr="Y + t") }})$.
      draw:
        - {axes: [[0, 10], [0, 10]], style: ruled}
        - {polygon: corners, style: shaded}
        - {point: V, for: {V: corners}}
    ask: |
      The region shows how many {{ goods[0] }} ($x$) and {{ goods[1] }} ($y$) a club can make. Its profit in dollars is
      $P = {{ p }}x + {{ q }}y$. What is the greatest profit?
    ask.es: |
      La región muestra las cantidades de {{ goods[0] }} ($x$) y de {{ goods[1] }} ($y$) que puede hacer un club. Su ganancia
      en dólares es $P = {{ p }}x + {{ q }}y$. ¿Cuál es la ganancia máxima?
    check: max(p * x + q * y for x in 0..9 for y in 0..9 if t * x + X * y <= X * (Y + t) and Y * x + s * y <= Y * (X + s))
    solution: |
      At {% for V in corners %}$({{ V[0] }}, {{ V[1] }})$, {% endfor %}the profits are {{ values | list }}. The greatest is
      \${{ answer }}.
    solution.es: |
      En {% for V in corners %}$({{ V[0] }}, {{ V[1] }})$, {% endfor %}las ganancias son {{ values | list }}. La mayor es
      \${{ answer }}.
  medium:
    params:
      goods: [[stools, shelves], [lamps, clocks], [baskets, rugs], [bracelets, necklaces]]
      X: range(4, 24, 2)
      Y: range(6, 24, 6)
      a: 2..3
      gap: 1..2
      p: range(10, 40, 5)
      q: range(15, 60, 5)
    let: {b: a + gap, N: X + Y, T: a * X + b * Y, corners: "[[0, 0], [N, 0], [X, Y], [0, T / b]]"}
    require: is_integer(T / b) and p < q and p * b != q * a
    ask: |
      A shop makes {{ goods[0] }}, which take {{ a }} hours each and earn \${{ p }}, and {{ goods[1] }}, which take {{ b }}
      hours each and earn \${{ q }}. It has {{ T }} hours, and can make at most {{ N }} items. What is the most it can earn?
    ask.es: |
      Un taller hace {{ goods[0] }} ({{ a }} horas y \${{ p }} de ganancia por unidad) y {{ goods[1] }} ({{ b }} horas y
      \${{ q }} por unidad). Dispone de {{ T }} horas y puede hacer como máximo {{ N }} artículos. ¿Cuál es la ganancia
      máxima?
    check: max(p * x + q * min(N - x, (T - a * x) // b) for x in 0..N)
    solution: |
      Maximize ${{ p }}x + {{ q }}y$ with $x + y \le {{ N }}$, ${{ a }}x + {{ b }}y \le {{ T }}$ and $x, y \ge 0$. At the
      corners {% for V in corners %}$({{ V[0] }}, {{ V[1] }})$, {% endfor %}the values are {{ values | list }}. The greatest
      is \${{ answer }}.
    solution.es: |
      Maximiza ${{ p }}x + {{ q }}y$ con $x + y \le {{ N }}$, ${{ a }}x + {{ b }}y \le {{ T }}$ y $x, y \ge 0$. En los
      vértices {% for V in corners %}$({{ V[0] }}, {{ V[1] }})$, {% endfor %}los valores son {{ values | list }}. El mayor es
      \${{ answer }}.
  hard:
    params:
      goods: [[pens, pencils], [apples, pears], [roses, tulips], [nails, screws]]
      X: 2..8
      Y: 2..8
      R: [[2, 1, 1, 2], [3, 1, 1, 1], [2, 1, 1, 3], [3, 2, 1, 2], [3, 1, 1, 2], [2, 1, 2, 3]]
      k: [5, 10]
      p: 3..12
      q: 3..12
    let:
      a: k * R[0]
      b: k * R[1]
      c: k * R[2]
      d: k * R[3]
      M: a * X + b * Y
      N: c * X + d * Y
      corners: "[[0, M / b], [X, Y], [N / c, 0]]"
      best: corners[index(values, min(values))]
    require: p != q and is_integer(M / b) and is_integer(N / c)
    ask: |
      Box A costs \${{ p }} and holds {{ a }} {{ goods[0] }} and {{ c }} {{ goods[1] }}. Box B costs \${{ q }} and holds
      {{ b }} {{ goods[0] }} and {{ d }} {{ goods[1] }}. A store needs at least {{ M }} {{ goods[0] }} and {{ N }}
      {{ goods[1] }}. What is the least it can pay?
    ask.es: |
      La caja A cuesta \${{ p }} y trae {{ a }} {{ goods[0] }} y {{ c }} {{ goods[1] }}. La caja B cuesta \${{ q }} y trae
      {{ b }} {{ goods[0] }} y {{ d }} {{ goods[1] }}. Una tienda necesita al menos {{ M }} {{ goods[0] }} y {{ N }}
      {{ goods[1] }}. ¿Cuál es el costo mínimo?
    answer: min(values)
    check: min(p * x + q * max(0, ceil((M - a * x) / b), ceil((N - c * x) / d)) for x in 0..35)
    solution: |
      Minimize ${{ p }}x + {{ q }}y$ with ${{ a }}x + {{ b }}y \ge {{ M }}$, ${{ c }}x + {{ d }}y \ge {{ N }}$ and
      $x, y \ge 0$. At the corners {% for V in corners %}$({{ V[0] }}, {{ V[1] }})$, {% endfor %}the costs are
      {{ values | list }}. The least is \${{ answer }}.
    solution.es: |
      Minimiza ${{ p }}x + {{ q }}y$ con ${{ a }}x + {{ b }}y \ge {{ M }}$, ${{ c }}x + {{ d }}y \ge {{ N }}$ y $x, y \ge 0$.
      En los vértices {% for V in corners %}$({{ V[0] }}, {{ V[1] }})$, {% endfor %}los costos son {{ values | list }}. El
      menor es \${{ answer }}.
    mistakes:
      - answer: max(values)
        feedback: The store wants the least cost, not the greatest.
        feedback.es: La tienda busca el costo menor, no el mayor.
words.es: {mugs: tazas, bowls: tazones, hats: gorros, scarves: bufandas, kites: cometas, puzzles: rompecabezas, candles: velas,
  soaps: jabones, stools: bancos, shelves: estantes, lamps: lámparas, clocks: relojes, baskets: canastas, rugs: tapetes,
  bracelets: pulseras, necklaces: collares, pens: bolígrafos, pencils: lápices, apples: manzanas, pears: peras, roses: rosas,
  tulips: tulipanes, nails: clavos, screws: tornillos}
