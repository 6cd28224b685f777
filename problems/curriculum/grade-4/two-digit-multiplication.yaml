id: two-digit-multiplication
title: Two-digit by two-digit multiplication
title.es: Multiplicar dos números de dos cifras
skills: [two-digit-multiplication]
drill: 18

instruction: Multiply.
instruction.es: Multiplica.
let: {a: 10 * p + q, b: 10 * r + s, tens: 10 * r}
ask: '{{ [a, b] | column(sign="*") }}'
answer: a * b
check: 100 * p * r + 10 * (p * s + q * r) + q * s
hint: Multiply by the ones, then by the tens, and add the two results.
hint.es: Multiplica por las unidades, luego por las decenas, y suma los dos resultados.
solution: |
  The partial products are ${{ a }} \times {{ s }} = {{ a * s }}$ and ${{ a }} \times {{ tens }} = {{ a * tens }}$. Add them:
  ${{ a * s }} + {{ a * tens }} = {{ answer }}$.
solution.es: |
  Los productos parciales son ${{ a }} \times {{ s }} = {{ a * s }}$ y ${{ a }} \times {{ tens }} = {{ a * tens }}$. Súmalos:
  ${{ a * s }} + {{ a * tens }} = {{ answer }}$.
mistakes:
  - answer: a * (r + s)
    feedback: The {{ r }} in {{ b }} stands for {{ tens }}, so its partial product ends in 0.
    feedback.es: El {{ r }} de {{ b }} vale {{ tens }}, así que su producto parcial termina en 0.
  - answer: 100 * p * r + q * s
    feedback: Multiply the tens by the ones too. There are four products in all.
    feedback.es: Multiplica también las decenas por las unidades. Son cuatro productos en total.

tiers:
  easy:
    instruction: Fill in the area model, and add to find the product.
    instruction.es: Completa el modelo de área y suma para hallar el producto.
    params: {p: 1..3, q: 2..6, r: 1..2, s: 2..5}
    let:
      cells: "[[2, 2.2, 100 * p * r], [5, 2.2, q * tens], [2, 0.6, 10 * p * s], [5, 0.6, q * s]]"
    figure:
      alt: A box in four parts, with {{ 10 * p }} and {{ q }} along the top and {{ tens }} and {{ s }} down the side.
      alt.es: Una caja de cuatro partes, con {{ 10 * p }} y {{ q }} arriba, y {{ tens }} y {{ s }} al lado.
      width: 3.8cm
      draw:
        - {polygon: [[0, 0], [6, 0], [6, 3.2], [0, 3.2]]}
        - {line: [[4, 0], [4, 3.2]]}
        - {line: [[0, 1.2], [6, 1.2]]}
        - {text: "{{ c[2] }}", at: ["c[0]", "c[1]"], for: {c: "[[2, 3.65, 10 * p], [5, 3.65, q], [-0.6, 2.2, tens], [-0.6, 0.6, s]]"}}
        - {text: "{{ v }}", at: ["c[0]", "c[1]"], for: {c: cells, v: "[c[2]]"}, solved: true}
    ask: ${{ a }} \times {{ b }} = ___$
    hint: In each part, multiply the number above it by the number beside it.
    hint.es: En cada parte, multiplica el número de arriba por el del lado.
    solution: |
      Break the factors into ${{ 10 * p }} + {{ q }}$ and ${{ tens }} + {{ s }}$. Add the four products:
      ${{ 100 * p * r }} + {{ q * tens }} + {{ 10 * p * s }} + {{ q * s }} = {{ answer }}$.
    solution.es: |
      Separa los factores en ${{ 10 * p }} + {{ q }}$ y ${{ tens }} + {{ s }}$. Suma los cuatro productos:
      ${{ 100 * p * r }} + {{ q * tens }} + {{ 10 * p * s }} + {{ q * s }} = {{ answer }}$.
  medium:
    params: {p: 4..7, q: 1..5, r: 1..3, s: 2..4}
  hard:
    params: {p: 4..9, q: 4..9, r: 3..9, s: 5..9}
