id: graphing-piecewise
title: Graphing piecewise functions
title.es: Graficar funciones a trozos
skills: [graphing-piecewise]
drill: 6

instruction: Graph each function, with open and closed endpoints. Then find the value.
instruction.es: Grafica cada función, con extremos abiertos y cerrados. Luego halla el valor.
params: {c: -2..2, u: -4..4, v: -4..4, closed: [true, false]}
let:
  p: expand(m * (x - c) + u)
  q: expand(n * (x - c) + v)
  full: u if closed else v
  hollow: v if closed else u
  before: formula(x <= c) if closed else formula(x < c)
  beyond: formula(x > c) if closed else formula(x >= c)
require: abs(u - v) >= 2
figure:
  alt: A grid from −6 to 6 on both axes.
  alt.es: Una cuadrícula de −6 a 6 en ambos ejes.
  draw:
    - {axes: [[-6, 6], [-6, 6]], style: ruled}
    - {graph: p, to: c, style: thick, solved: true}
    - {graph: q, from: c, style: thick, solved: true}
    - {point: [c, full], solved: true}
    - {point: [c, hollow], style: white, solved: true}
parts:
  graph:
    ask: $f(x) = \begin{cases} {{ p }}, & {{ before }} \\ {{ q }}, & {{ beyond }} \end{cases}$
    rubric: Both pieces, with a closed dot at $({{ c }}, {{ full }})$ and an open dot at $({{ c }}, {{ hollow }})$.
    rubric.es: Los dos trozos, con un punto cerrado en $({{ c }}, {{ full }})$ y uno abierto en $({{ c }}, {{ hollow }})$.
    hint: Draw each rule only over its own values of $x$. An endpoint is closed if its inequality allows equality.
    hint.es: Traza cada regla solo en sus valores de $x$. Un extremo es cerrado si su desigualdad admite la igualdad.
    solution: |
      Draw $y = {{ p }}$ to the left of $({{ c }}, {{ u }})$, and $y = {{ q }}$ to the right of $({{ c }}, {{ v }})$. Close
      the dot at $({{ c }}, {{ full }})$ and leave the other open.
    solution.es: |
      Traza $y = {{ p }}$ a la izquierda de $({{ c }}, {{ u }})$, y $y = {{ q }}$ a la derecha de $({{ c }}, {{ v }})$.
      Cierra el punto $({{ c }}, {{ full }})$ y deja el otro abierto.
  value:
    ask: $f({{ c }}) = ___$
    answer: full
    check: subs(p if closed else q, x, c)
    solution: |
      The condition $x {% if closed %}\le{% else %}\ge{% endif %} {{ c }}$ includes ${{ c }}$, so use that rule:
      $f({{ c }}) = {{ full }}$.
    solution.es: |
      La condición $x {% if closed %}\le{% else %}\ge{% endif %} {{ c }}$ incluye ${{ c }}$, así que usa esa regla:
      $f({{ c }}) = {{ full }}$.
    mistakes:
      - answer: hollow
        feedback: That is the open dot. Use the rule whose condition includes $x = {{ c }}$.
        feedback.es: Ese es el punto abierto. Usa la regla cuya condición incluye $x = {{ c }}$.
      - answer: u + v
        feedback: Only one rule applies to each $x$. Do not add the two.
        feedback.es: A cada $x$ le corresponde una sola regla. No sumes las dos.

tiers:
  easy:
    params: {m: [0, 1, -1], n: [0]}
  medium:
    params: {m: [-2, -1, 1, 2, 1/2], n: [-2, -1, 1, 2, -1/2]}
    require: m != n and is_integer(m * c) and is_integer(n * c)
  hard:
    params: {c: [-2, -1, 1, 2], a: [1, -1], n: [-2, -1, 1, 2]}
    let: {k: u - a * c^2, p: expand(a * x^2 + k)}
    require: abs(k) <= 5
