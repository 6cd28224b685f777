id: repeating-decimals-to-fractions
title: Repeating decimals as fractions
title.es: Decimales periódicos como fracciones
skills: [repeating-decimals-to-fractions]

instruction: Write each decimal as a fraction in lowest terms.
instruction.es: Escribe cada decimal como fracción irreducible.
form: lowest-terms
hint: Call the number $x$. Multiply by a power of 10 so that the repeating parts line up, and subtract.
hint.es: Llama $x$ al número. Multiplica por una potencia de 10 para alinear las partes periódicas, y resta.

tiers:
  easy:
    params: {w: 0..3, d: 1..8}
    cases: {zero: w == 0, one: w == 1, more: w > 1}
    let: {top: 9 * w + d}
    ask: ${{ w }}.\overline{ {{ d }} }$
    answer: top / 9
    check: w + (d / 10) / (1 - 1/10)
    solution: >-
      If $x = {{ w }}.\overline{ {{ d }} }$, then $10x = {{ 10 * w + d }}.\overline{ {{ d }} }$. Subtract: $9x = {{ top }}$.
      So $x = {{ answer }}$.
    solution.es: >-
      Si $x = {{ w }}.\overline{ {{ d }} }$, entonces $10x = {{ 10 * w + d }}.\overline{ {{ d }} }$. Resta: $9x =
      {{ top }}$. Así, $x = {{ answer }}$.
    mistakes:
      - answer: w + d / 10
        feedback: That is {{ w }}.{{ d }}, which ends. Here the {{ d }} repeats forever.
        feedback.es: Eso es {{ w }}.{{ d }}, que termina. Aquí el {{ d }} se repite sin fin.
      - answer: (10 * w + d) / 9 if w > 0 else d / 99
        feedback: Subtract $x$ from $10x$, and subtract the values on the right too.
        feedback.es: Resta $x$ de $10x$, y resta también los valores de la derecha.
  medium:
    params: {a: 0..9, b: 0..9}
    let: {top: 10 * a + b}
    require: a != b and b != 0
    ask: $0.\overline{ {{ a }}{{ b }} }$
    answer: top / 99
    check: (top / 100) / (1 - 1/100)
    solution: >-
      If $x = 0.\overline{ {{ a }}{{ b }} }$, then $100x = {{ top }}.\overline{ {{ a }}{{ b }} }$. Subtract: $99x =
      {{ top }}$. So $x = {{ answer }}$.
    solution.es: >-
      Si $x = 0.\overline{ {{ a }}{{ b }} }$, entonces $100x = {{ top }}.\overline{ {{ a }}{{ b }} }$. Resta: $99x =
      {{ top }}$. Así, $x = {{ answer }}$.
    mistakes:
      - answer: top / 100
        feedback: That decimal ends after two places. Here the two digits repeat forever.
        feedback.es: Ese decimal termina tras dos cifras. Aquí las dos cifras se repiten sin fin.
      - answer: top / 9
        feedback: Two digits repeat, so multiply by 100 and not by 10.
        feedback.es: Se repiten dos cifras, así que multiplica por 100 y no por 10.
  hard:
    params: {a: 1..9, b: 1..8}
    let: {top: 9 * a + b}
    require: a != b
    ask: $0.{{ a }}\overline{ {{ b }} }$
    answer: top / 90
    check: a / 10 + (b / 100) / (1 - 1/10)
    solution: >-
      If $x = 0.{{ a }}\overline{ {{ b }} }$, then $100x = {{ a }}{{ b }}.\overline{ {{ b }} }$ and $10x =
      {{ a }}.\overline{ {{ b }} }$. Subtract: $90x = {{ top }}$. So $x = {{ answer }}$.
    solution.es: >-
      Si $x = 0.{{ a }}\overline{ {{ b }} }$, entonces $100x = {{ a }}{{ b }}.\overline{ {{ b }} }$ y $10x =
      {{ a }}.\overline{ {{ b }} }$. Resta: $90x = {{ top }}$. Así, $x = {{ answer }}$.
    mistakes:
      - answer: (10 * a + b) / 99
        feedback: Only the {{ b }} repeats. The {{ a }} is not under the bar.
        feedback.es: Solo se repite el {{ b }}. El {{ a }} no está bajo la barra.
      - answer: (10 * a + b) / 90
        feedback: When you subtract $10x$ on the left, subtract its value on the right too.
        feedback.es: Al restar $10x$ a la izquierda, resta también su valor a la derecha.
