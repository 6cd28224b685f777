id: slope-from-graph
title: Slope from a graph
title.es: Pendiente a partir de una gráfica
skills: [slope-from-graph]
drill: 9

instruction: Find the slope of each line.
instruction.es: Halla la pendiente de cada recta.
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
    - {line: [P, [x2, y1], Q], style: dashed, solved: true, when: rise != 0}
ask: $m = ___$
answer: rise / run
check: slope(P, Q)
hint: From the left point to the right one, count the squares up or down, and the squares across.
hint.es: Del punto izquierdo al derecho, cuenta los cuadros hacia arriba o abajo, y los cuadros hacia la derecha.
solution: >-
  From $({{ x1 }}, {{ y1 }})$ to $({{ x2 }}, {{ y2 }})$ the rise is ${{ rise }}$ and the run is {{ run }}. Divide the rise
  by the run: $m = {{ answer }}$.
solution.es: >-
  De $({{ x1 }}, {{ y1 }})$ a $({{ x2 }}, {{ y2 }})$, el cambio vertical es ${{ rise }}$ y el horizontal es {{ run }}.
  Divide el vertical entre el horizontal: $m = {{ answer }}$.
mistakes:
  - answer: run / rise if rise != 0 else y1
    feedback: Slope is the vertical change divided by the horizontal change.
    feedback.es: La pendiente es el cambio vertical dividido entre el horizontal.
  - answer: -rise / run
    feedback: From left to right, a rising line has a positive slope and a falling one has a negative slope.
    feedback.es: De izquierda a derecha, una recta que sube tiene pendiente positiva, y una que baja, negativa.

tiers:
  easy:
    params: {m: 1..4, run: 1..2}
    let: {rise: m * run}
  medium:
    params: {m: -4..0, run: "[3] if m == 0 else 1..2"}
    let: {rise: m * run}
    require: y1 != 0
  hard:
    params: {rise: [-5..-1, 1..5], run: 2..6}
    require: rise % run != 0
