id: graphing-logarithmic-functions
title: Graphing logarithmic functions
title.es: Graficar funciones logarítmicas
skills: [graphing-logarithmic-functions]
drill: 6

instruction: Graph each function. Give its vertical asymptote and its domain.
instruction.es: Grafica cada función. Da su asíntota vertical y su dominio.
params: {b: 2..4}
let:
  inside: expand(x - h) if s > 0 else formula(h - x) if h != 0 else formula(-x)
  points: "[[h + s, k], [h + s * b, k + a]]"
figure:
  alt: A grid from −6 to 6 on both axes.
  alt.es: Una cuadrícula de −6 a 6 en ambos ejes.
  draw:
    - {axes: [[-6, 6], [-6, 6]], style: ruled}
    - {graph: x == h, style: dashed, solved: true}
    - {graph: a * ln(inside) / ln(b) + k, solved: true}
    - {point: P, for: {P: points}, solved: true}
parts:
  graph:
    ask: >-
      $y = {% if a == -1 %}-{% elif a != 1 %}{{ a }}{% endif %}\log_{{ b }}({{ inside }}){% if k != 0 %} + {{ k }}{% endif %}$
    rubric: A curve through ${{ points[0] }}$ and ${{ points[1] }}$ that nears $x = {{ h }}$.
    rubric.es: Una curva por ${{ points[0] }}$ y ${{ points[1] }}$ que se acerca a $x = {{ h }}$.
    hint: Choose values of $x$ that put 1 and the base inside the logarithm.
    hint.es: Elige valores de $x$ que den 1 y la base dentro del logaritmo.
    solution: >-
      Since $\log_{{ b }} 1 = 0$ and $\log_{{ b }} {{ b }} = 1$, plot ${{ points[0] }}$ and ${{ points[1] }}$. Draw a curve
      through them that nears the asymptote.
    solution.es: >-
      Como $\log_{{ b }} 1 = 0$ y $\log_{{ b }} {{ b }} = 1$, marca ${{ points[0] }}$ y ${{ points[1] }}$. Traza por ellos una
      curva que se acerque a la asíntota.
  asymptote:
    ask: >-
      Asymptote: $x = ___$
    ask.es: >-
      Asíntota: $x = ___$
    answer: h
    check: first(t for t in -6..6 if subs(inside, x, t) == 0)
    solution: The asymptote is where ${{ inside }} = 0$, at $x = {{ h }}$.
    solution.es: La asíntota está donde ${{ inside }} = 0$, en $x = {{ h }}$.
    mistakes:
      - answer: -h
        feedback: Check the sign. Which $x$ makes ${{ inside }}$ zero?
        feedback.es: Revisa el signo. ¿Qué valor de $x$ anula ${{ inside }}$?
      - answer: k
        feedback: A shift up or down does not move a vertical asymptote.
        feedback.es: Un desplazamiento vertical no mueve una asíntota vertical.
  domain:
    ask: >-
      Domain:
    ask.es: >-
      Dominio:
    key: x {% if s > 0 %}>{% else %}<{% endif %} {{ h }}
    check: solve(inside > 0, x)
    solution: The logarithm needs ${{ inside }} > 0$, so $x {% if s > 0 %}>{% else %}<{% endif %} {{ h }}$.
    solution.es: El logaritmo exige ${{ inside }} > 0$, así que $x {% if s > 0 %}>{% else %}<{% endif %} {{ h }}$.
    mistakes:
      - answer: solve(inside >= 0, x)
        feedback: Leave out the endpoint, since 0 has no logarithm.
        feedback.es: No incluyas el extremo, porque 0 no tiene logaritmo.
      - answer: solve(inside < 0, x)
        feedback: The expression inside the logarithm must be positive.
        feedback.es: La expresión dentro del logaritmo debe ser positiva.

tiers:
  easy:
    params: {h: -5..2}
    let: {a: 1, s: 1, k: 0}
  medium:
    params: {h: [-5..-1, 1, 2], k: [-3..-1, 1..3]}
    let: {a: 1, s: 1}
  hard:
    params: {s: [-1, 1], a: "[-2, -1] if s > 0 else [-1, 1, 2]", h: "[-4, -3, -2, -1, 1] if s > 0 else 1..4", k: -3..3}
