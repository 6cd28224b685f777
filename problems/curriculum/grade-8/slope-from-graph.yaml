id: slope-from-graph
title: Slope from a graph
title.es: Pendiente a partir de una gráfica
skills: [slope-from-graph]
drill: 9

instruction: Find the slope of each line. If it does not exist, write *undefined*.
instruction.es: Halla la pendiente de cada recta. Si no existe, escribe *indefinida*.
params: {x1: -3..2, y1: -4..4}
let: {x2: x1 + run, y2: y1 + rise, P: "[x1, y1]", Q: "[x2, y2]"}
require: x2 <= 4 and abs(y2) <= 4
figure:
  alt: A line on a grid, through the points ({{ x1 }}, {{ y1 }}) and ({{ x2 }}, {{ y2 }}).
  alt.es: Una recta en una cuadrícula, que pasa por ({{ x1 }}, {{ y1 }}) y ({{ x2 }}, {{ y2 }}).
  draw:
    - {axes: [[-5, 5], [-5, 5]], style: ruled}
    - {through: [P, Q], style: thick}
    - {point: R, for: {R: [P, Q]}}
    - {line: [P, [x2, y1], Q], style: dashed, solved: true, when: rise * run != 0}
ask: $m = ________$
answer: "'undefined' if run == 0 else rise / run"
check: "'undefined' if P[0] == Q[0] else slope(P, Q)"
aliases:
  undefined: [m = undefined, undefined slope, no slope, none, does not exist, not defined,
    m = indefinida, pendiente indefinida, no existe, no tiene pendiente]
hint: From the left point to the right one, count the squares up or down, and the squares across.
hint.es: Del punto izquierdo al derecho, cuenta los cuadros hacia arriba o abajo, y los cuadros hacia la derecha.
solution: >-
  From $({{ x1 }}, {{ y1 }})$ to $({{ x2 }}, {{ y2 }})$ the rise is ${{ rise }}$ and the run is {{ run }}.
  {% if run == 0 %}Nothing can be divided by 0, so the slope is undefined.{% else %}Divide the rise by the run:
  $m = {{ answer }}$.{% endif %}
solution.es: >-
  De $({{ x1 }}, {{ y1 }})$ a $({{ x2 }}, {{ y2 }})$, el cambio vertical es ${{ rise }}$ y el horizontal es {{ run }}.
  {% if run == 0 %}No se puede dividir entre 0, así que la pendiente es indefinida.{% else %}Divide el vertical entre el
  horizontal: $m = {{ answer }}$.{% endif %}
mistakes:
  - when: rise * run == 0
    feedback: A horizontal line has slope 0. The slope of a vertical line is undefined.
    feedback.es: Una recta horizontal tiene pendiente 0. La pendiente de una vertical es indefinida.
  - when: given == run / rise
    feedback: Slope is the vertical change divided by the horizontal change.
    feedback.es: La pendiente es el cambio vertical dividido entre el horizontal.
  - when: given == -rise / run
    feedback: From left to right, a rising line has a positive slope and a falling one has a negative slope.
    feedback.es: De izquierda a derecha, una recta que sube tiene pendiente positiva, y una que baja, negativa.

tiers:
  easy:
    params: {m: 1..4, run: 1..2}
    let: {rise: m * run}
  medium:
    params: {step: [[1, -1], [2, -2], [1, -2], [2, -4], [1, -3], [2, -6], [1, -4], [3, 0], [0, 3]]}
    let: {run: "step[0]", rise: "step[1]"}
    require: y1 != 0 and (run != 0 or x1 not in [-1, 0])
    cases: {falling: rise < 0 and rise >= -2 * run, steep: rise < -2 * run, level-or-upright: rise * run == 0}
  hard:
    params: {rise: [-5..-1, 1..5], run: 2..6}
    require: rise % run != 0
    cases: {rising: rise > 0, falling: rise < 0}

words.es: {undefined: [indefinida, indefinido, no definida]}
