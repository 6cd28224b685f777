id: determinants-and-inverses
title: Determinants and inverse matrices
title.es: Determinantes y matrices inversas
skills: [determinants-and-inverses]
drill: 15

instruction: Find the determinant or the inverse, as asked.
instruction.es: Halla el determinante o la inversa, según se pida.
let: {a: "U[0]", b: "U[1]", c: "U[2]", d: "U[3]", M: "matrix([[a, b], [c, d]])", D: a * d - b * c}

tiers:
  easy:
    params: {U: {pick: 4, from: [-5..-1, 1..9]}}
    ask: $\det {{ M }}$
    answer: D
    check: det(M)
    hint: Multiply along each diagonal, and subtract.
    hint.es: Multiplica a lo largo de cada diagonal y resta.
    solution: The determinant is $ad - bc = ({{ a }})({{ d }}) - ({{ b }})({{ c }}) = {{ D }}$.
    solution.es: El determinante es $ad - bc = ({{ a }})({{ d }}) - ({{ b }})({{ c }}) = {{ D }}$.
    mistakes:
      - answer: a * d + b * c
        feedback: Subtract the second product. Watch its sign.
        feedback.es: Resta el segundo producto. Cuida su signo.
      - answer: -D
        feedback: Start with the diagonal that runs down from the top left.
        feedback.es: Empieza por la diagonal que baja desde arriba a la izquierda.
  medium:
    params: {U: {pick: 4, from: [-4..-1, 1..6]}}
    let: {N: "matrix([[d, -b], [-c, a]])"}
    require: abs(D) in [1, 2, 3, 4, 5] and a + d != 0
    space: 1cm
    ask: The inverse of ${{ M }}$
    ask.es: La inversa de ${{ M }}$
    answer: (1 / D) * N
    check: inverse(M)
    hint: Swap the main diagonal, change the signs of the other two entries, and divide by the determinant.
    hint.es: Intercambia la diagonal principal, cambia el signo de las otras dos entradas y divide entre el determinante.
    solution: |
      The determinant is $({{ a }})({{ d }}) - ({{ b }})({{ c }}) = {{ D }}$. Swapping and changing signs gives ${{ N }}$.
      Divide each entry by ${{ D }}$: ${{ answer }}$.
    solution.es: |
      El determinante es $({{ a }})({{ d }}) - ({{ b }})({{ c }}) = {{ D }}$. Al intercambiar y cambiar signos queda
      ${{ N }}$. Divide cada entrada entre ${{ D }}$: ${{ answer }}$.
    mistakes:
      - answer: N
        feedback: Divide every entry by the determinant.
        feedback.es: Divide cada entrada entre el determinante.
      - answer: (1 / D) * matrix([[a, -b], [-c, d]])
        feedback: Swap the two entries on the main diagonal.
        feedback.es: Intercambia las dos entradas de la diagonal principal.
  hard:
    params: {U: {pick: 3, from: [-3..-1, 1..4]}, V: {pick: 3, from: -3..5}, W: {pick: 3, from: -3..5}}
    let:
      M: matrix([U, V, W])
      minor(j, k): V[j] * W[k] - V[k] * W[j]
      p: minor(1, 2)
      q: minor(0, 2)
      r: minor(0, 1)
    ask: $\det {{ M }}$
    answer: a * p - b * q + c * r
    check: det(M)
    hint: Expand along the first row, with the signs $+$, $-$, $+$.
    hint.es: Desarrolla por la primera fila, con los signos $+$, $-$, $+$.
    solution: |
      The minors of the first row are ${{ p }}$, ${{ q }}$ and ${{ r }}$. So the determinant is
      $({{ a }})({{ p }}) - ({{ b }})({{ q }}) + ({{ c }})({{ r }}) = {{ answer }}$.
    solution.es: |
      Los menores de la primera fila son ${{ p }}$, ${{ q }}$ y ${{ r }}$. Así, el determinante es
      $({{ a }})({{ p }}) - ({{ b }})({{ q }}) + ({{ c }})({{ r }}) = {{ answer }}$.
    mistakes:
      - answer: a * p + b * q + c * r
        feedback: The middle term of the expansion is subtracted.
        feedback.es: El término central del desarrollo se resta.
      - answer: p - q + r
        feedback: Multiply each minor by its entry in the first row.
        feedback.es: Multiplica cada menor por su entrada de la primera fila.
