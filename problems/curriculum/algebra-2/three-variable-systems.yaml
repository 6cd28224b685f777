id: three-variable-systems
title: Systems of three equations
title.es: Sistemas de tres ecuaciones
skills: [three-variable-systems]
drill: 12

instruction: Solve each system. Write the solution as $(x, y, z)$.
instruction.es: Resuelve cada sistema. Escribe la solución como $(x, y, z)$.
params: {X: -4..5, Y: [-4..-1, 1..5], Z: [-4..-1, 1..5]}
let:
  side(r): expand(r[0] * formula(x) + r[1] * formula(y) + r[2] * formula(z))
  d: "[dot(r, [X, Y, Z]) for r in rows]"
  E1: side(rows[0])
  E2: side(rows[1])
  E3: side(rows[2])
  t: rows[1][0]
  w: rows[2][0]
  G2: expand(E2 - t * E1)
  G3: expand(E3 - w * E1)
  d2: d[1] - t * d[0]
  d3: d[2] - w * d[0]
require: det(rows) != 0
ask: $\begin{cases} {{ E1 }} = {{ d[0] }} \\ {{ E2 }} = {{ d[1] }} \\ {{ E3 }} = {{ d[2] }} \end{cases}$
answer: "[X, Y, Z]"
check: solve([E1 == d[0], E2 == d[1], E3 == d[2]], [x, y, z])
hint: Get down to one equation with one variable. Then substitute back.
hint.es: Llega a una ecuación con una sola variable. Luego sustituye hacia atrás.
solution: |
  Add ${{ calc(expr="-t") }}$ times the first equation to the second: ${{ G2 }} = {{ d2 }}$. {% if w != 0 %}Add
  ${{ calc(expr="-w") }}$ times the first to the third: ${{ G3 }} = {{ d3 }}$.{% else %}Pair it with
  ${{ E3 }} = {{ d3 }}$.{% endif %} These two give $y = {{ Y }}$ and $z = {{ Z }}$. Then the first equation gives
  $x = {{ X }}$.
solution.es: |
  Suma a la segunda ecuación la primera por ${{ calc(expr="-t") }}$: ${{ G2 }} = {{ d2 }}$. {% if w != 0 %}Suma a la tercera
  la primera por ${{ calc(expr="-w") }}$: ${{ G3 }} = {{ d3 }}$.{% else %}Úsala junto con ${{ E3 }} = {{ d3 }}$.{% endif %}
  De estas dos, $y = {{ Y }}$ y $z = {{ Z }}$. Luego la primera ecuación da $x = {{ X }}$.
mistakes:
  - answer: "[Z, Y, X]"
    feedback: Give the values in the order $x$, $y$, $z$.
    feedback.es: Da los valores en el orden $x$, $y$, $z$.
  - answer: "[2 * d[0] - X, Y, Z]"
    feedback: Check the signs when you substitute back to find $x$.
    feedback.es: Revisa los signos al sustituir para hallar $x$.

tiers:
  easy:
    params: {a: [-2, -1, 1, 2], b: [-2, -1, 1, 3], c: [-3, -2, -1, 1, 2, 3], n: 2..5}
    let: {rows: "[[1, a, b], [0, 1, c], [0, 0, n]]"}
    solution: |
      The last equation gives $z = {{ Z }}$. Then $y + {{ calc(expr="c * Z") }} = {{ d[1] }}$, so $y = {{ Y }}$. Put both in
      the first equation: $x = {{ X }}$.
    solution.es: |
      La última ecuación da $z = {{ Z }}$. Luego $y + {{ calc(expr="c * Z") }} = {{ d[1] }}$, así que $y = {{ Y }}$.
      Sustituye ambos en la primera ecuación: $x = {{ X }}$.
  medium:
    params: {a: [-1, 1], b: [-1, 1], p: [1, 2, -1], q: [-2, -1, 1, 2], r: [-1, 1, 3], m: [1, 2], n: [-3, -1, 1, 2]}
    let: {rows: "[[1, a, b], [p, q, r], [0, m, n]]"}
  hard:
    params:
      a: [-2, -1, 2, 3]
      b: [-3, -1, 1, 2]
      R: {pick: 3, from: [-3, -2, -1, 2, 3, 4]}
      Q: {pick: 3, from: [-4, -2, 1, 2, 3, 5]}
    let: {rows: "[[1, a, b], R, Q]"}
