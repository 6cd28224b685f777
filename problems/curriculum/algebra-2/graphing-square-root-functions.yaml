id: graphing-square-root-functions
title: Graphing square root functions
title.es: Graficar funciones raíz cuadrada
skills: [graphing-square-root-functions]
drill: 6

instruction: Graph each function. Give its domain and range as inequalities or intervals.
instruction.es: Grafica cada función. Da su dominio y su rango como desigualdades o intervalos.
let:
  inside: expand(x - h) if s > 0 else formula(h - x) if h != 0 else formula(-x)
  f: formula(a * sqrt(inside) + k)
  points: "[[h + s * t^2, k + a * t] for t in 0..2]"
require: ["all(abs(P[0]) <= 6 and abs(P[1]) <= 6 for P in points)", h != 0 or k != 0]
figure:
  alt: A grid from −6 to 6 on both axes.
  alt.es: Una cuadrícula de −6 a 6 en ambos ejes.
  draw:
    - {axes: [[-6, 6], [-6, 6]], style: ruled}
    - {graph: f, solved: true}
    - {point: P, for: {P: points}, solved: true}
parts:
  graph:
    ask: $y = {{ tidy(expr="a * sqrt(inside) + k") }}$
    rubric: A curve from $({{ h }}, {{ k }})$ through ${{ points[1] }}$ and ${{ points[2] }}$.
    rubric.es: Una curva desde $({{ h }}, {{ k }})$ que pasa por ${{ points[1] }}$ y ${{ points[2] }}$.
    hint: Choose values of $x$ that put 0, 1 and 4 under the root.
    hint.es: Elige valores de $x$ que den 0, 1 y 4 dentro de la raíz.
    solution: >-
      The curve starts at $({{ h }}, {{ k }})$, where the root is 0. With 1 and 4 under the root, it passes through ${{
      points[1] }}$ and ${{ points[2] }}$.
    solution.es: >-
      La curva empieza en $({{ h }}, {{ k }})$, donde la raíz vale 0. Con 1 y 4 dentro de la raíz, pasa por ${{ points[1] }}$
      y ${{ points[2] }}$.
  domain:
    ask: >-
      Domain:
    ask.es: >-
      Dominio:
    key: x {% if s > 0 %}>={% else %}<={% endif %} {{ h }}
    check: solve(inside >= 0, x)
    solution: The root needs ${{ inside }} \ge 0$, so $x {% if s > 0 %}\ge{% else %}\le{% endif %} {{ h }}$.
    solution.es: La raíz exige ${{ inside }} \ge 0$, así que $x {% if s > 0 %}\ge{% else %}\le{% endif %} {{ h }}$.
    mistakes:
      - answer: solve(s * (x + h) >= 0, x)
        feedback: Check the sign. Which $x$ makes ${{ inside }}$ zero?
        feedback.es: Revisa el signo. ¿Qué valor de $x$ anula ${{ inside }}$?
      - answer: solve(inside > 0, x)
        feedback: Include the endpoint, since $\sqrt{0} = 0$.
        feedback.es: Incluye el extremo, porque $\sqrt{0} = 0$.
  range:
    ask: >-
      Range:
    ask.es: >-
      Rango:
    key: y {% if a > 0 %}>={% else %}<={% endif %} {{ k }}
    check: solve((y - subs(f, x, h)) * (subs(f, x, h + s) - subs(f, x, h)) >= 0, y)
    solution: The curve starts at height {{ k }} and goes {% if a > 0 %}up{% else %}down{% endif %} without end.
    solution.es: La curva empieza a la altura {{ k }} y {% if a > 0 %}sube{% else %}baja{% endif %} sin límite.
    mistakes:
      - answer: solve(a * (y - k) <= 0, y)
        feedback: The sign in front of the root decides whether the curve goes up or down.
        feedback.es: El signo delante de la raíz decide si la curva sube o baja.

tiers:
  easy:
    params: {h: -5..2, k: -4..3}
    let: {a: 1, s: 1}
  medium:
    params: {a: [-3, -2, -1, 2, 3], h: -5..2, k: -4..4}
    let: {s: 1}
  hard:
    params: {a: [-2, -1, 1, 2], h: 0..5, k: -4..4}
    let: {s: -1}
