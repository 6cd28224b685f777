id: input-output-tables
title: Input-output tables and pattern rules
title.es: Tablas de entrada y salida, y reglas de patrones
skills: [input-output-tables]
drill: 12

instruction: Find the missing number.
instruction.es: Halla el número que falta.
let:
  rows: "[[x, rule(x)] for x in slice(xs, 0, 3)] + [[xs[3], '?']]"
  x: xs[3]
answer: rule(x)

tiers:
  easy:
    params: {kind: 0..2, k: 3..9, start: 1..6}
    let:
      base: start + (k if kind == 1 else 0)
      xs: "[base, base + 1, base + 2, base + 4]"
      rule(n): "[n + k, n - k, n * k][kind]"
    cases: {add: kind == 0, subtract: kind == 1, multiply: kind == 2}
    ask: |
      Rule: {% if kind == 0 %}add{% elif kind == 1 %}subtract{% else %}multiply by{% endif %} {{ k }}.

      {{ rows | table(head=["In", "Out"], across=true) }}
    ask.es: |
      Regla: {% if kind == 0 %}sumar{% elif kind == 1 %}restar{% else %}multiplicar por{% endif %} {{ k }}.

      {{ rows | table(head=["Entra", "Sale"], across=true) }}
    check: rows[2][1] + 2 * (rows[1][1] - rows[0][1])
    hint: Use the rule on the number above the question mark.
    hint.es: Aplica la regla al número que está sobre el signo de interrogación.
    solution: |
      The input is {{ x }}. Use the rule:
      ${{ x }} {% if kind == 0 %}+{% elif kind == 1 %}-{% else %}\times{% endif %} {{ k }} = {{ answer }}$.
    solution.es: |
      Entra el {{ x }}. Aplica la regla:
      ${{ x }} {% if kind == 0 %}+{% elif kind == 1 %}-{% else %}\times{% endif %} {{ k }} = {{ answer }}$.
    mistakes:
      - answer: rule(x - 1)
        feedback: The inputs skip a number. Use the rule on {{ x }}.
        feedback.es: Los números que entran dan un salto. Aplica la regla al {{ x }}.
      - answer: rule(rule(xs[2]))
        feedback: Use the rule on the input, not on the last output.
        feedback.es: Aplica la regla al número que entra, no al último que salió.
  medium:
    params: {kind: 0..2, k: 3..9, picks: {pick: 4, from: 2..11}}
    let:
      xs: "[n * k if kind == 2 else n for n in sorted(picks)]"
      rule(n): "[n + k + 8, n * k, n / k][kind]"
      by: k + 8 if kind == 0 else k
    cases: {add: kind == 0, multiply: kind == 1, divide: kind == 2}
    ask: |
      The rule has one step.

      {{ rows | table(head=["In", "Out"], across=true) }}
    ask.es: |
      La regla tiene un solo paso.

      {{ rows | table(head=["Entra", "Sale"], across=true) }}
    check: rows[0][1] + (x - xs[0]) * slope(rows[0], rows[1])
    hint: How does each input turn into its output? The rule must work for every pair.
    hint.es: ¿Cómo se convierte cada número que entra en el que sale? La regla debe servir para todos los pares.
    solution: |
      The rule that fits every pair is to {% if kind == 0 %}add{% elif kind == 1 %}multiply by{% else %}divide by{% endif %}
      {{ by }}. So ${{ x }} {% if kind == 0 %}+{% elif kind == 1 %}\times{% else %}\div{% endif %} {{ by }} = {{ answer }}$.
    solution.es: |
      La regla que sirve para todos los pares es {% if kind == 0 %}sumar{% elif kind == 1 %}multiplicar por{% else %}dividir
      entre{% endif %} {{ by }}. Así,
      ${{ x }} {% if kind == 0 %}+{% elif kind == 1 %}\times{% else %}\div{% endif %} {{ by }} = {{ answer }}$.
    mistakes:
      - answer: x + rule(xs[0]) - xs[0]
        feedback: That rule fits only the first pair. Test it on the others.
        feedback.es: Esa regla solo sirve para el primer par. Pruébala con los demás.
      - answer: 2 * rule(xs[2]) - rule(xs[1])
        feedback: Do not just continue the bottom row. Go from each input to its output.
        feedback.es: No sigas solo la fila de abajo. Ve de cada número que entra al que sale.
      - answer: by
        feedback: That is the number in the rule. Use it on {{ x }}.
        feedback.es: Ese es el número de la regla. Aplícalo al {{ x }}.
  hard:
    params: {k: 1..3, extra: 1..3, n: 6..12}
    let:
      xs: "[1, 2, 3, n]"
      rule(m): k * m + extra
      left(m): 5 * (m - 1) + (1 if m == 3 else 0)
      cells: |
        [[left(m) + c, r] for m in 1..3 for c in 0..m for r in 0..2 if r < (extra if c == 0 else k)]
      counts: "[rule(m) for m in 1..3]"
    figure:
      alt: Three steps of a pattern, with {{ counts | list }} squares.
      alt.es: Tres pasos de un patrón, con {{ counts | list }} cuadrados.
      width: 5.2cm
      draw:
        - {polygon: "[[c[0] + u, c[1] + v] for u, v in [[0, 0], [1, 0], [1, 1], [0, 1]]]", style: shaded, for: {c: cells}}
        - {text: "Step {{ m }}", text.es: "Paso {{ m }}", at: [left(m) + (m + 1) / 2, -0.9], for: {m: 1..3}}
    ask: The pattern keeps growing in the same way. How many squares are in step {{ n }}?
    ask.es: El patrón sigue creciendo igual. ¿Cuántos cuadrados tiene el paso {{ n }}?
    check: len([c for c in cells if c[0] < 5]) + sum(repeat(k, n - 1))
    hint: How many squares does each step add? Make a table.
    hint.es: ¿Cuántos cuadrados se agregan en cada paso? Haz una tabla.
    solution: |
      Step 1 has {{ counts[0] }} squares, and each step adds {{ k }}. Step {{ n }} is {{ n - 1 }} steps later:
      ${{ counts[0] }} + ({{ n - 1 }} \times {{ k }}) = {{ answer }}$.
    solution.es: |
      El paso 1 tiene {{ counts[0] }} cuadrados y cada paso agrega {{ k }}. El paso {{ n }} está {{ n - 1 }} pasos después:
      ${{ counts[0] }} + ({{ n - 1 }} \times {{ k }}) = {{ answer }}$.
    mistakes:
      - answer: k * n
        feedback: Count the column on the left too. It is in every step.
        feedback.es: Cuenta también la columna de la izquierda. Está en todos los pasos.
      - answer: rule(n + 1)
        feedback: From step 1 to step {{ n }}, the pattern grows only {{ n - 1 }} times.
        feedback.es: Del paso 1 al paso {{ n }}, el patrón crece solo {{ n - 1 }} veces.
      - answer: rule(4)
        feedback: That is step 4. Keep going to step {{ n }}.
        feedback.es: Ese es el paso 4. Sigue hasta el paso {{ n }}.
