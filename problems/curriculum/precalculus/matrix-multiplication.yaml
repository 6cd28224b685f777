id: matrix-multiplication
title: Matrix multiplication
title.es: Producto de matrices
skills: [matrix-multiplication]
drill: 12

instruction: Find each product.
instruction.es: Halla cada producto.
let:
  grid(xs, r, c): "[slice(xs, c * j, c * j + c) for j in 0..r - 1]"
  P: grid(U, m, n)
  Q: grid(V, n, p)
  A: matrix(P)
  B: matrix(Q)
  down: transpose(Q)
  across: P[0]
  column: down[0]
space: 6mm
ask: ${{ A }} {{ B }}$
answer: matrix([[dot(r, c) for c in down] for r in P])
check: A * B
hint: |
  Each entry comes from a row of the first matrix and a column of the second: multiply in pairs, and add.
hint.es: |
  Cada entrada sale de una fila de la primera matriz y una columna de la segunda: multiplica por pares y suma.
solution: |
  The product is ${{ m }} \times {{ p }}$. Row 1 and column 1 give
  ${% for t in across %}({{ t }})({{ column[loop.index0] }}){% if not loop.last %} + {% endif %}{% endfor %} = {{ calc(expr="dot(across, column)") }}$.
  Do the same for each row and column: ${{ answer }}$.
solution.es: |
  El producto es de ${{ m }} \times {{ p }}$. La fila 1 y la columna 1 dan
  ${% for t in across %}({{ t }})({{ column[loop.index0] }}){% if not loop.last %} + {% endif %}{% endfor %} = {{ calc(expr="dot(across, column)") }}$.
  Haz lo mismo con cada fila y columna: ${{ answer }}$.
mistakes:
  - answer: matrix([[r[0] * c[0] for c in down] for r in P])
    feedback: Each entry is a sum of {{ n }} products, not just one.
    feedback.es: Cada entrada es una suma de {{ n }} productos, no uno solo.

tiers:
  easy:
    params: {U: {pick: 4, from: 0..6}, V: {pick: 2, from: 1..6}}
    let: {m: 2, n: 2, p: 1}
    mistakes:
      - answer: matrix(transpose(P)) * B
        feedback: Use the rows of the first matrix, not its columns.
        feedback.es: Usa las filas de la primera matriz, no sus columnas.
  medium:
    params: {U: {pick: 4, from: -4..5}, V: {pick: 4, from: -4..5}}
    let: {m: 2, n: 2, p: 2}
    mistakes:
      - answer: matrix(grid([u * v for u, v in zip(U, V)], 2, 2))
        feedback: Do not multiply matching entries. Pair each row with each column.
        feedback.es: No multipliques las entradas correspondientes. Combina cada fila con cada columna.
      - answer: B * A
        feedback: |
          The order matters: use rows of the first matrix and columns of the second.
        feedback.es: |
          El orden importa: usa filas de la primera matriz y columnas de la segunda.
  hard:
    params: {U: {pick: 6, from: -4..5}, V: {pick: 6, from: -4..5}, size: [[2, 3, 2], [2, 3, 2], [3, 2, 2], [2, 2, 3]]}
    let: {m: "size[0]", n: "size[1]", p: "size[2]"}
    mistakes:
      - answer: matrix([[dot(r, c) for r in P] for c in down])
        feedback: The rows and columns are swapped. Row 1 of the first matrix makes row 1 of the product.
        feedback.es: Las filas y columnas están intercambiadas. La fila 1 de la primera matriz da la fila 1 del producto.
