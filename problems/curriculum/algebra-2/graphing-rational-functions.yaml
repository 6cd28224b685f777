id: graphing-rational-functions
title: Graphing rational functions
title.es: Graficar funciones racionales
skills: [graphing-rational-functions]
drill: 6

instruction: Graph each function with its asymptotes. Give the point where the asymptotes cross.
instruction.es: Grafica cada función con sus asíntotas. Da el punto donde se cruzan las asíntotas.
let: {g: formula(a / (x - h) + k), f: g}
figure:
  alt: A grid from −7 to 7 on both axes.
  alt.es: Una cuadrícula de −7 a 7 en ambos ejes.
  draw:
    - {axes: [[-7, 7], [-7, 7]], style: ruled}
    - {graph: g, style: thick, solved: true}
    - {through: [[h, 0], [h, 1]], style: dashed, solved: true}
    - {through: [[0, k], [1, k]], style: dashed, solved: true}
    - {point: P, for: {P: [[h + 1, k + a], [h - 1, k - a]]}, solved: true}
parts:
  graph:
    ask: $y = {{ f }}$
    rubric: |
      Asymptotes $x = {{ h }}$ and $y = {{ k }}$, and branches through $({{ calc(expr="h + 1") }}, {{ calc(expr="k + a") }})$
      and $({{ calc(expr="h - 1") }}, {{ calc(expr="k - a") }})$.
    rubric.es: |
      Asíntotas $x = {{ h }}$ y $y = {{ k }}$, y ramas que pasan por $({{ calc(expr="h + 1") }}, {{ calc(expr="k + a") }})$ y
      $({{ calc(expr="h - 1") }}, {{ calc(expr="k - a") }})$.
    hint: Draw the asymptotes first. Then plot points on each side of the vertical one.
    hint.es: Traza primero las asíntotas. Luego marca puntos a cada lado de la vertical.
    solution: |
      The function $y = {{ g }}$ has asymptotes $x = {{ h }}$ and $y = {{ k }}$. Plot
      $({{ calc(expr="h + 1") }}, {{ calc(expr="k + a") }})$ and $({{ calc(expr="h - 1") }}, {{ calc(expr="k - a") }})$, and
      draw a branch through each.
    solution.es: |
      La función $y = {{ g }}$ tiene asíntotas $x = {{ h }}$ y $y = {{ k }}$. Marca
      $({{ calc(expr="h + 1") }}, {{ calc(expr="k + a") }})$ y $({{ calc(expr="h - 1") }}, {{ calc(expr="k - a") }})$, y
      traza una rama por cada punto.
  center:
    ask: |
      Crossing point:
    ask.es: |
      Punto de cruce:
    answer: "[h, k]"
    check: "[sum(solve(cancel(1 / (f - k)) == 0, x)), limit(f, x, inf)]"
    solution: |
      The denominator is zero at $x = {{ h }}$, and far away $y$ approaches ${{ k }}$. The asymptotes cross at
      $({{ h }}, {{ k }})$.
    solution.es: |
      El denominador se anula en $x = {{ h }}$, y a lo lejos $y$ se acerca a ${{ k }}$. Las asíntotas se cruzan en
      $({{ h }}, {{ k }})$.
    mistakes:
      - answer: "[-h, k]"
        feedback: The vertical asymptote is where the denominator is zero.
        feedback.es: La asíntota vertical está donde se anula el denominador.
      - answer: "[k, h]"
        feedback: The vertical asymptote gives the first coordinate.
        feedback.es: La asíntota vertical da la primera coordenada.

tiers:
  easy:
    params: {a: 1..4, shift: [-3..-1, 1..3], sideways: [true, false]}
    let: {h: shift if sideways else 0, k: shift - h}
  medium:
    params: {a: [-4..-1, 1..2], h: [-3..-1, 1..3], k: [-3..-1, 1..3]}
  hard:
    params: {a: [-4..-1, 1..4], h: [-3..-1, 1..3], k: [-3..-1, 1..3]}
    let: {f: formula(expand(k * (x - h) + a) / (x - h))}
