id: slope-from-points
title: Slope from two points or a table
title.es: Pendiente a partir de dos puntos o de una tabla
skills: [slope-from-points]

instruction: Find the slope of the line through the points. If it does not exist, write *undefined*.
instruction.es: Halla la pendiente de la recta que pasa por los puntos. Si no existe, escribe *indefinida*.
let: {x2: x1 + run, y2: y1 + rise}
ask: $({{ x1 }}, {{ y1 }})$ and $({{ x2 }}, {{ y2 }})$
ask.es: $({{ x1 }}, {{ y1 }})$ y $({{ x2 }}, {{ y2 }})$
answer: "'undefined' if run == 0 else rise / run"
check: "'undefined' if x1 == x2 else slope([x1, y1], [x2, y2])"
aliases:
  undefined: [m = undefined, undefined slope, no slope, none, does not exist, not defined,
    m = indefinida, pendiente indefinida, no existe, no tiene pendiente]
hint: Divide the change in $y$ by the change in $x$. Subtract in the same order both times.
hint.es: Divide el cambio en $y$ entre el cambio en $x$. Resta en el mismo orden las dos veces.
solution: >-
  The change in $y$ is ${{ y2 }} - {{ y1 }} = {{ rise }}$, and the change in $x$ is ${{ x2 }} - {{ x1 }} = {{ run }}$.
  {% if run == 0 %}Nothing can be divided by 0, so the slope of this vertical line is undefined.{% else %}Divide:
  $m = {{ answer }}$.{% endif %}
solution.es: >-
  El cambio en $y$ es ${{ y2 }} - {{ y1 }} = {{ rise }}$, y el cambio en $x$ es ${{ x2 }} - {{ x1 }} = {{ run }}$.
  {% if run == 0 %}No se puede dividir entre 0, así que la pendiente de esta recta vertical es indefinida.{% else %}Divide:
  $m = {{ answer }}$.{% endif %}
mistakes:
  - when: rise * run == 0
    feedback: A horizontal line has slope 0. The slope of a vertical line is undefined.
    feedback.es: Una recta horizontal tiene pendiente 0. La pendiente de una vertical es indefinida.
  - when: given == run / rise
    feedback: The change in $y$ goes on top.
    feedback.es: El cambio en $y$ va arriba.
  - when: given == -rise / run
    feedback: Subtract the coordinates in the same order on the top and the bottom.
    feedback.es: Resta las coordenadas en el mismo orden arriba y abajo.
  - when: given == rise
    feedback: That is the change in $y$. Divide it by the change in $x$.
    feedback.es: Ese es el cambio en $y$. Divídelo entre el cambio en $x$.

tiers:
  easy:
    params: {x1: 1..6, y1: 1..9, m: 1..6, run: 2..4}
    let: {rise: m * run}
  medium:
    params: {x1: [-8..-1, 1..8], y1: [-9..-1, 1..9], rise: -9..9, run: [-8..-2, 0, 2..8]}
    require: min(x1, y1) < 0 and abs(rise) != abs(run)
    cases:
      rising: rise > 0 and run > 0
      falling: rise < 0 and run > 0
      rising-backward: rise < 0 and run < 0
      falling-backward: rise > 0 and run < 0
      horizontal: rise == 0
      vertical: run == 0
  hard:
    params: {x1: [-6..-1, 1..3], y1: [-9..-1, 1..12], rise: [-8..-1, 1..8], run: 2..5, far: 2..4}
    let: {rows: "[[x1 + k * run, y1 + k * rise] for k in [0, 1, far + 1]]"}
    require: abs(rise) != run
    ask: '{{ rows | table(head=["$x$", "$y$"], across=true) }}'
    check: slope(rows[1], rows[2])

words.es: {undefined: [indefinida, indefinido, no definida]}
