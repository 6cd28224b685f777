id: slope-from-points
title: Slope from two points or a table
title.es: Pendiente a partir de dos puntos o de una tabla
skills: [slope-from-points]
drill: 18

instruction: Find the slope of the line through the points.
instruction.es: Halla la pendiente de la recta que pasa por los puntos.
let: {x2: x1 + run, y2: y1 + rise}
ask: $({{ x1 }}, {{ y1 }})$ and $({{ x2 }}, {{ y2 }})$
ask.es: $({{ x1 }}, {{ y1 }})$ y $({{ x2 }}, {{ y2 }})$
answer: rise / run
check: slope([x1, y1], [x2, y2])
hint: Divide the change in $y$ by the change in $x$. Subtract in the same order both times.
hint.es: Divide el cambio en $y$ entre el cambio en $x$. Resta en el mismo orden las dos veces.
solution: >-
  The change in $y$ is ${{ y2 }} - {{ y1 }} = {{ rise }}$, and the change in $x$ is ${{ x2 }} - {{ x1 }} = {{ run }}$.
  Divide: $m = {{ answer }}$.
solution.es: >-
  El cambio en $y$ es ${{ y2 }} - {{ y1 }} = {{ rise }}$, y el cambio en $x$ es ${{ x2 }} - {{ x1 }} = {{ run }}$. Divide:
  $m = {{ answer }}$.
mistakes:
  - answer: run / rise
    feedback: The change in $y$ goes on top.
    feedback.es: El cambio en $y$ va arriba.
  - answer: -rise / run
    feedback: Subtract the coordinates in the same order on the top and the bottom.
    feedback.es: Resta las coordenadas en el mismo orden arriba y abajo.
  - answer: rise
    feedback: That is the change in $y$. Divide it by the change in $x$.
    feedback.es: Ese es el cambio en $y$. Divídelo entre el cambio en $x$.

tiers:
  easy:
    params: {x1: 1..6, y1: 1..9, m: 1..6, run: 2..4}
    let: {rise: m * run}
  medium:
    params: {x1: [-8..-1, 1..8], y1: [-9..-1, 1..9], rise: [-9..-1, 1..9], run: [-8..-2, 2..8]}
    require: min(x1, y1) < 0 and abs(rise) != abs(run)
  hard:
    params: {x1: [-6..-1, 1..3], y1: [-9..-1, 1..12], rise: [-8..-1, 1..8], run: 2..5, far: 2..4}
    let: {rows: "[[x1 + k * run, y1 + k * rise] for k in [0, 1, far + 1]]"}
    require: abs(rise) != run
    ask: '{{ rows | table(head=["$x$", "$y$"], across=true) }}'
    check: slope(rows[1], rows[2])
