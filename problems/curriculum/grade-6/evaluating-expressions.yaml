id: evaluating-expressions
title: Evaluating algebraic expressions
title.es: Evaluar expresiones algebraicas
skills: [evaluating-expressions]

instruction: Evaluate each expression.
instruction.es: Halla el valor de cada expresión.
hint: Put each number in place of its letter. Then follow the order of operations.
hint.es: Escribe cada número en lugar de su letra. Luego sigue el orden de las operaciones.

tiers:
  easy:
    params: {a: 2..9, b: 1..12, v: 2..9, g: [1, -1]}
    let: {c: g * b}
    require: a * v + c > 0
    ask: ${{ a }}x + {{ c }}$ for $x = {{ v }}$
    ask.es: ${{ a }}x + {{ c }}$ si $x = {{ v }}$
    answer: a * v + c
    check: subs(a * x + c, x, v)
    solution: |
      Put {{ v }} in place of $x$, and multiply first:
      ${{ a }}({{ v }}) {% if g > 0 %}+{% else %}-{% endif %} {{ b }} = {{ a * v }} {% if g > 0 %}+{% else %}-{% endif %} {{ b }} = {{ answer }}$.
    solution.es: |
      Escribe {{ v }} en lugar de $x$ y multiplica primero:
      ${{ a }}({{ v }}) {% if g > 0 %}+{% else %}-{% endif %} {{ b }} = {{ a * v }} {% if g > 0 %}+{% else %}-{% endif %} {{ b }} = {{ answer }}$.
    mistakes:
      - answer: 10 * a + v + c
        feedback: ${{ a }}x$ means {{ a }} times $x$. It is not a two-digit number.
        feedback.es: ${{ a }}x$ significa {{ a }} por $x$. No es un número de dos cifras.
      - answer: a + v + c
        feedback: ${{ a }}x$ means {{ a }} times $x$, not {{ a }} plus $x$.
        feedback.es: ${{ a }}x$ significa {{ a }} por $x$, no {{ a }} más $x$.
  medium:
    params: {a: 2..5, b: 2..9, v: 2..6, w: 2..9, g: [1, -1]}
    let: {c: g * b}
    require: a * v^2 + c * w > 0 and v != w
    ask: ${{ a }}x^2 + {{ c }}y$ for $x = {{ v }}$, $y = {{ w }}$
    ask.es: ${{ a }}x^2 + {{ c }}y$ si $x = {{ v }}$, $y = {{ w }}$
    answer: a * v^2 + c * w
    check: subs(a * x * x + c * y, [x, y], [v, w])
    solution: |
      Substitute, and find the power first: ${{ v }}^2 = {{ v * v }}$. Then
      ${{ a }}({{ v * v }}) {% if g > 0 %}+{% else %}-{% endif %} {{ b }}({{ w }}) = {{ a * v * v }} {% if g > 0 %}+{% else %}-{% endif %} {{ b * w }} = {{ answer }}$.
    solution.es: |
      Sustituye y calcula primero la potencia: ${{ v }}^2 = {{ v * v }}$. Luego,
      ${{ a }}({{ v * v }}) {% if g > 0 %}+{% else %}-{% endif %} {{ b }}({{ w }}) = {{ a * v * v }} {% if g > 0 %}+{% else %}-{% endif %} {{ b * w }} = {{ answer }}$.
    mistakes:
      - answer: (a * v)^2 + c * w
        feedback: Only $x$ is squared. Square it before you multiply by {{ a }}.
        feedback.es: Solo $x$ está al cuadrado. Elévalo antes de multiplicar por {{ a }}.
      - answer: a * v * 2 + c * w
        feedback: $x^2$ means $x$ times $x$, not $x$ times 2.
        feedback.es: $x^2$ significa $x$ por $x$, no $x$ por 2.
  hard:
    params: {v: [1/2, 1/3, 2/3, 3/4, 2/5, 0.5, 1.5, 2.5], k: 1..4, b: 2..5, c: 1..6, w: c + 2..12}
    let: {a: k * denominator(v), first: a * v}
    ask: ${{ a }}x + {{ b }}(y - {{ c }})$ for $x = {{ v }}$, $y = {{ w }}$
    ask.es: ${{ a }}x + {{ b }}(y - {{ c }})$ si $x = {{ v }}$, $y = {{ w }}$
    answer: first + b * (w - c)
    check: subs(a * x + b * y - b * c, [x, y], [v, w])
    solution: |
      Substitute, and work inside the parentheses first: ${{ w }} - {{ c }} = {{ w - c }}$.
      Then ${{ a }} \cdot {{ v }} + {{ b }} \cdot {{ w - c }} = {{ first }} + {{ b * (w - c) }} = {{ answer }}$.
    solution.es: |
      Sustituye y resuelve primero el paréntesis: ${{ w }} - {{ c }} = {{ w - c }}$.
      Luego, ${{ a }} \cdot {{ v }} + {{ b }} \cdot {{ w - c }} = {{ first }} + {{ b * (w - c) }} = {{ answer }}$.
    mistakes:
      - answer: first + b * w - c
        feedback: Subtract inside the parentheses before you multiply by {{ b }}.
        feedback.es: Resta dentro del paréntesis antes de multiplicar por {{ b }}.
      - answer: (first + b) * (w - c)
        feedback: Do both multiplications before you add.
        feedback.es: Haz las dos multiplicaciones antes de sumar.
