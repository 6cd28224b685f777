id: graphing-exponential-functions
title: Graphing exponential functions
title.es: Graficar funciones exponenciales
skills: [graphing-exponential-functions]
drill: 9

instruction: Graph each function, and complete the point on it.
instruction.es: Grafica cada función y completa el punto que está en ella.
let:
  at(z): a * b^(z - h) + k
  start: at(h)
  side: 1 if b > 1 else -1
  next: at(h + side)
  p: h + side * t
  q: at(p)
  up: max(b, 1 / b)
require: abs(next) <= 8 and abs(q) <= 8
figure:
  alt: A grid from −8 to 8 on both axes.
  alt.es: Una cuadrícula de −8 a 8 en ambos ejes.
  draw:
    - {axes: [[-8, 8], [-8, 8]], style: ruled}
    - {graph: a * b^(x - h) + k, style: arrow, solved: true}
    - {graph: y == k, style: dashed, solved: true, when: k != 0}
    - {point: P, for: {P: "[[h, start], [h + side, next]]"}, solved: true}
parts:
  graph:
    ask: |
      $y = {% if a == -1 %}-{% elif a != 1 %}{{ a }} \cdot {% endif %}{% if side > 0 %}{{ b }}{% else %}\left({{ b }}\right){% endif %}^{x{% if h != 0 %} + {{ -h }}{% endif %}}{% if k != 0 %} + {{ k }}{% endif %}$
    rubric: A curve through $({{ h }}, {{ start }})$ and $({{ h + side }}, {{ next }})$ with asymptote $y = {{ k }}$.
    rubric.es: Una curva por $({{ h }}, {{ start }})$ y $({{ h + side }}, {{ next }})$ con asíntota $y = {{ k }}$.
    hint: Make a table, starting where the exponent is 0. Which horizontal line does the curve approach?
    hint.es: Haz una tabla, empezando donde el exponente es 0. ¿A qué recta horizontal se acerca la curva?
    solution: |
      Plot $({{ h }}, {{ start }})$, where the exponent is 0, and $({{ h + side }}, {{ next }})$. To the {% if side > 0 %}left{% else %}right{% endif %},
      the curve approaches the asymptote $y = {{ k }}$.
    solution.es: |
      Marca $({{ h }}, {{ start }})$, donde el exponente es 0, y $({{ h + side }}, {{ next }})$. Hacia la {% if side > 0 %}izquierda{% else %}derecha{% endif %},
      la curva se acerca a la asíntota $y = {{ k }}$.
  point:
    ask: $({{ p }}, ___)$
    answer: q
    check: k + a * up^t
    solution: At $x = {{ p }}$, the power is ${{ b }}^{ {{ p - h }} } = {{ calc(expr="up^t") }}$, so $y = {{ q }}$.
    solution.es: En $x = {{ p }}$, la potencia es ${{ b }}^{ {{ p - h }} } = {{ calc(expr="up^t") }}$, así que $y = {{ q }}$.
    mistakes:
      - answer: a * b * (p - h) + k
        feedback: Raise the base to the exponent. Do not multiply them.
        feedback.es: Eleva la base al exponente. No los multipliques.
      - answer: (a * b)^(p - h) + k if a != 1 else b^(h - p) + k
        feedback: Work out the power first. A negative exponent gives a reciprocal.
        feedback.es: Calcula primero la potencia. Un exponente negativo da un recíproco.

tiers:
  easy:
    params: {a: 1..4, b: [2, 3, 4, 1/2, 1/3, 1/4], t: 0..3}
    let: {h: 0, k: 0}
  medium:
    params: {a: [1, 2, 3], b: [2, 3, 1/2, 1/3, 1/4], k: [-5..-1, 1..3], t: 0..2}
    let: {h: 0}
  hard:
    params: {a: [-1, -2, 1, 2], b: [2, 3, 1/2], k: [-4..-1, 1..4], h: [-3..-1, 1..3], t: 1..2}
