id: matrix-add-scale
title: Adding, subtracting and scaling matrices
title.es: Sumar, restar y multiplicar matrices por escalares
skills: [matrix-add-scale]
drill: 15

instruction: Find the resulting matrix.
instruction.es: Halla la matriz resultante.
params: {U: {pick: 6, from: -6..9}, V: {pick: 6, from: -6..9}}
let:
  grid(xs): "[slice(xs, 0, w), slice(xs, w, 2 * w)]"
  A: matrix(grid(U))
  B: matrix(grid(V))
  mix(j, k): matrix(grid([j * u + k * v for u, v in zip(U, V)]))
space: 8mm
hint: Work entry by entry. A scalar multiplies every entry.
hint.es: Trabaja entrada por entrada. Un escalar multiplica todas las entradas.

tiers:
  easy:
    params: {s: [1, -1], w: [2, 2, 3]}
    ask: ${{ A }} {% if s > 0 %}+{% else %}-{% endif %} {{ B }}$
    answer: mix(1, s)
    check: A + s * B
    solution: |
      {% if s > 0 %}Add{% else %}Subtract{% endif %} the entries in matching places. The first is
      ${{ U[0] }} + {{ calc(expr="s*V[0]") }} = {{ calc(expr="U[0] + s*V[0]") }}$, and the result is ${{ answer }}$.
    solution.es: |
      {% if s > 0 %}Suma{% else %}Resta{% endif %} las entradas que están en el mismo lugar. La primera es
      ${{ U[0] }} + {{ calc(expr="s*V[0]") }} = {{ calc(expr="U[0] + s*V[0]") }}$, y el resultado es ${{ answer }}$.
    mistakes:
      - answer: mix(1, -s)
        feedback: Check the sign between the matrices.
        feedback.es: Revisa el signo entre las matrices.
      - answer: mix(-1, 1)
        feedback: |
          Keep the order: start from the entries of the first matrix.
        feedback.es: |
          Respeta el orden: parte de las entradas de la primera matriz.
  medium:
    params: {a: 2..4, b: [-4..-1, 2, 3]}
    let: {w: 2}
    ask: ${{ a }} {{ A }} {% if b > 0 %}+{% else %}-{% endif %} {% if b != -1 %}{{ calc(expr="abs(b)") }}{% endif %} {{ B }}$
    answer: mix(a, b)
    check: a * A + b * B
    solution: |
      Multiply by ${{ a }}$ and by ${{ b }}$, and then add: ${{ calc(expr="a*A") }} + {{ calc(expr="b*B") }} = {{ answer }}$.
    solution.es: |
      Multiplica por ${{ a }}$ y por ${{ b }}$, y luego suma:
      ${{ calc(expr="a*A") }} + {{ calc(expr="b*B") }} = {{ answer }}$.
    mistakes:
      - answer: mix(a, -b)
        feedback: Check the sign before the second matrix.
        feedback.es: Revisa el signo delante de la segunda matriz.
      - answer: mix(a, a * b)
        feedback: Each scalar multiplies only the matrix next to it.
        feedback.es: Cada escalar multiplica solo la matriz que tiene al lado.
  hard:
    instruction: Solve for the matrix $X$.
    instruction.es: Halla la matriz $X$.
    params: {a: [2, 3, -2], s: [1, -1]}
    let: {w: 2, C: "mix(a, s)"}
    ask: ${{ a }}X {% if s > 0 %}+{% else %}-{% endif %} {{ B }} = {{ C }}$
    answer: A
    check: (1 / a) * (C - s * B)
    hint: Solve as you would with numbers, entry by entry.
    hint.es: Resuelve como lo harías con números, entrada por entrada.
    solution: |
      {% if s > 0 %}Subtract{% else %}Add{% endif %} the known matrix on both sides: ${{ a }}X = {{ calc(expr="a*A") }}$.
      Divide each entry by ${{ a }}$: $X = {{ A }}$.
    solution.es: |
      {% if s > 0 %}Resta{% else %}Suma{% endif %} la matriz conocida en ambos lados: ${{ a }}X = {{ calc(expr="a*A") }}$.
      Divide cada entrada entre ${{ a }}$: $X = {{ A }}$.
    mistakes:
      - answer: a * A
        feedback: That is ${{ a }}X$. Divide every entry by ${{ a }}$.
        feedback.es: Eso es ${{ a }}X$. Divide cada entrada entre ${{ a }}$.
      - answer: mix(1, 2 * s / a)
        feedback: Use the opposite operation to move a matrix to the other side.
        feedback.es: Usa la operación opuesta para pasar una matriz al otro lado.
