id: graphing-sine-cosine
title: Graphing sine and cosine
title.es: Gráficas de seno y coseno
skills: [graphing-sine-cosine]
drill: 6

instruction: Graph each function for $0 \le x \le 2\pi$, and give its greatest value.
instruction.es: Grafica cada función para $0 \le x \le 2\pi$ y da su valor máximo.
params: {wave: [sin, cos]}
let:
  f: formula(a * sin(b * x - b * c) + d) if wave == 'sin' else formula(a * cos(b * x - b * c) + d)
  xs: "[k * pi / (2 * b) for k in 0..4]"
  points: "[[p, subs(f, x, p)] for p in xs if p <= 2 * pi]"
require: abs(a) + abs(d) <= 4
figure:
  alt: A grid from 0 to $2\pi$ across, and from −4 to 4 upward.
  alt.es: Una cuadrícula de 0 a $2\pi$ en horizontal y de −4 a 4 en vertical.
  draw:
    - {axes: [[0, 2*pi], [-4, 4]], step: [pi/2, 1], style: ruled}
    - {graph: f, solved: true}
    - {point: P, for: {P: points}, solved: true}
parts:
  graph:
    ask: $y = {{ f }}$
    rubric: |
      A smooth wave of period ${{ calc(expr="2 * pi / b") }}$ through
      {% for P in points %}$({{ P | first }}, {{ P | last }})${% if loop.last %}.{% else %}, {% endif %}{% endfor %}
    rubric.es: |
      Una onda suave de periodo ${{ calc(expr="2 * pi / b") }}$ que pasa por
      {% for P in points %}$({{ P | first }}, {{ P | last }})${% if loop.last %}.{% else %}, {% endif %}{% endfor %}
    hint: Draw the midline, and plot a point at every quarter of a period.
    hint.es: Traza la línea media y marca un punto en cada cuarto de periodo.
    solution: |
      The midline is $y = {{ d }}$, the amplitude is ${{ calc(expr="abs(a)") }}$ and the period is
      ${{ calc(expr="2 * pi / b") }}$.
      {% if c != 0 %}The phase shift is ${{ c }}$. {% endif %}Plot these points and join them smoothly:
      {% for P in points %}$({{ P | first }}, {{ P | last }})${% if loop.last %}.{% else %}, {% endif %}{% endfor %}
    solution.es: |
      La línea media es $y = {{ d }}$, la amplitud es ${{ calc(expr="abs(a)") }}$ y el periodo es
      ${{ calc(expr="2 * pi / b") }}$.
      {% if c != 0 %}El desfase es ${{ c }}$. {% endif %}Marca estos puntos y únelos con una curva suave:
      {% for P in points %}$({{ P | first }}, {{ P | last }})${% if loop.last %}.{% else %}, {% endif %}{% endfor %}
  top:
    ask: |-
      Greatest value: ___
    ask.es: |-
      Valor máximo: ___
    answer: d + abs(a)
    check: max(subs(f, x, k * pi / 4) for k in 0..8)
    solution: |
      Add the amplitude to the midline: ${{ d }} + {{ calc(expr="abs(a)") }} = {{ answer }}$.
    solution.es: |
      Suma la amplitud a la línea media: ${{ d }} + {{ calc(expr="abs(a)") }} = {{ answer }}$.
    mistakes:
      - answer: d - abs(a)
        feedback: That is the least value.
        feedback.es: Ese es el valor mínimo.
      - answer: 2 * abs(a)
        feedback: That is the distance from lowest to highest. Read the height of a peak.
        feedback.es: Esa es la distancia del mínimo al máximo. Lee la altura de un máximo.

tiers:
  easy:
    params: {a: [-4..-1, 1..4, 1.5, 2.5, 3.5]}
    let: {b: 1, c: 0, d: 0}
  medium:
    params: {a: [-3..-1, 1..3], b: [1, 2], d: [-2, -1, 1, 2]}
    let: {c: 0}
  hard:
    params: {a: [-3, -2, 2, 3], b: [1, 2], s: [-1, -1/2, 1/2, 1], d: -2..2}
    let: {c: s * pi / b}
