id: writing-exponential-functions
title: Writing exponential functions
title.es: Escribir funciones exponenciales
skills: [writing-exponential-functions]

instruction: Write each function in the form $y = a \cdot b^x$.
instruction.es: Escribe cada función en la forma $y = a \cdot b^x$.
key: y = {{ a }} * {{ b }}^x
hint: In $y = a \cdot b^x$, $a$ is the value at $x = 0$, and $y$ is multiplied by $b$ each time $x$ grows by 1.
hint.es: En $y = a \cdot b^x$, $a$ es el valor en $x = 0$, y $y$ se multiplica por $b$ cada vez que $x$ aumenta en 1.

tiers:
  easy:
    params: {a: 2..9, b: 2..5}
    let: {rows: "[[z, a * b^z] for z in 0..3]"}
    require: a != b
    ask: |
      {{ rows | table(head=["$x$", "$y$"], across=true) }}
    check: formula(y == rows[0][1] * (rows[3][1] / rows[2][1])^x)
    solution: |
      At $x = 0$, $y = {{ a }}$, so $a = {{ a }}$. Each value is {{ b }} times the one before, so $b = {{ b }}$. The function
      is ${{ answer }}$.
    solution.es: |
      En $x = 0$, $y = {{ a }}$, así que $a = {{ a }}$. Cada valor es {{ b }} veces el anterior, así que $b = {{ b }}$. La
      función es ${{ answer }}$.
    mistakes:
      - answer: formula(y == b * a^x)
        feedback: The starting value goes in front, and the multiplier is the base.
        feedback.es: El valor inicial va adelante y el multiplicador es la base.
      - answer: formula(y == (a * b)^x)
        feedback: The exponent applies only to the base. Keep $a$ and $b$ apart.
        feedback.es: El exponente afecta solo a la base. No juntes $a$ con $b$.
  medium:
    params: {k: 1..6, b: [1/2, 1/3, 1/4, 2/3, 3/2]}
    let: {a: k * denominator(b)^4, rows: "[[z, a * b^z] for z in 1..4]", start: a * b}
    require: a <= 800
    ask: |
      {{ rows | table(head=["$x$", "$y$"], across=true) }}
    check: formula(y == rows[0][1] * (rows[3][1] / rows[2][1])^(x - 1))
    solution: |
      The ratio is $b = {{ rows[1][1] }} \div {{ start }} = {{ b }}$. Go back one step to $x = 0$:
      $a = {{ start }} \div {{ b }} = {{ a }}$. The function is ${{ answer }}$.
    solution.es: |
      La razón es $b = {{ rows[1][1] }} \div {{ start }} = {{ b }}$. Retrocede un paso hasta $x = 0$:
      $a = {{ start }} \div {{ b }} = {{ a }}$. La función es ${{ answer }}$.
    mistakes:
      - answer: formula(y == start * b^x)
        feedback: The table starts at $x = 1$. Go back to $x = 0$ to find $a$.
        feedback.es: La tabla empieza en $x = 1$. Retrocede hasta $x = 0$ para hallar $a$.
      - answer: formula(y == a * (1 / b)^x)
        feedback: Divide a value by the one before it to find $b$.
        feedback.es: Divide un valor entre el anterior para hallar $b$.
  hard:
    params: {k: 2..7, b: [2, 3, 4, 5, 1/2, 1/3], p: 1..2, gap: 2..3}
    let: {r: p + gap, a: k * denominator(b)^r, q: a * b^p, s: a * b^r}
    require: a <= 1000 and s <= 1000 and a != b
    ask: Through $({{ p }}, {{ q }})$ and $({{ r }}, {{ s }})$
    ask.es: Por $({{ p }}, {{ q }})$ y $({{ r }}, {{ s }})$
    check: formula(y == q * root(s / q, gap)^(x - p))
    solution: |
      Over {{ gap }} steps, $b^{ {{ gap }} } = {{ s }} \div {{ q }} = {{ calc(expr="s / q") }}$, so $b = {{ b }}$. Then
      $a = {{ q }} \div {{ calc(expr="b^p") }} = {{ a }}$. The function is ${{ answer }}$.
    solution.es: |
      En {{ gap }} pasos, $b^{ {{ gap }} } = {{ s }} \div {{ q }} = {{ calc(expr="s / q") }}$, así que $b = {{ b }}$. Luego
      $a = {{ q }} \div {{ calc(expr="b^p") }} = {{ a }}$. La función es ${{ answer }}$.
    mistakes:
      - answer: formula(y == q * b^x)
        feedback: The value {{ q }} belongs to $x = {{ p }}$. Go back to $x = 0$ to find $a$.
        feedback.es: El valor {{ q }} corresponde a $x = {{ p }}$. Retrocede hasta $x = 0$ para hallar $a$.
      - answer: formula(y == a * (s / q)^x)
        feedback: The points are {{ gap }} steps apart, so their ratio is $b^{ {{ gap }} }$.
        feedback.es: Los puntos están a {{ gap }} pasos, así que su razón es $b^{ {{ gap }} }$.
