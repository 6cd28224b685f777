id: integer-order-of-operations
title: Order of operations with integers
title.es: Orden de las operaciones con enteros
skills: [integer-order-of-operations]

instruction: Evaluate.
instruction.es: Calcula.
params: {a: [-9..-2, 2..9], b: 2..9, c: [-9..-2, 2..9]}
hint: Parentheses come first, then powers, then multiplying and dividing, and last adding and subtracting.
hint.es: Primero van los paréntesis, luego las potencias, luego multiplicar y dividir, y al final sumar y restar.

tiers:
  easy:
    params: {g: [1, -1]}
    let: {k: g * b}
    require: min(a, c) < 0
    ask: ${{ a }} {% if g > 0 %}+{% else %}-{% endif %} {{ b }} \times {{ c }}$
    answer: a + k * c
    check: a + g * sum(repeat(c, b))
    solution: |
      Multiply first: ${{ b }} \times {{ c }} = {{ b * c }}$. Then
      ${{ a }} {% if g > 0 %}+{% else %}-{% endif %} {% if c < 0 %}({{ b * c }}){% else %}{{ b * c }}{% endif %} = {{ answer }}$.
    solution.es: |
      Multiplica primero: ${{ b }} \times {{ c }} = {{ b * c }}$. Luego,
      ${{ a }} {% if g > 0 %}+{% else %}-{% endif %} {% if c < 0 %}({{ b * c }}){% else %}{{ b * c }}{% endif %} = {{ answer }}$.
    mistakes:
      - answer: (a + k) * c
        feedback: Multiply before you add or subtract.
        feedback.es: Multiplica antes de sumar o restar.
      - answer: a - k * c
        feedback: Check the sign of the product, and the sign in front of it.
        feedback.es: Revisa el signo del producto y el signo que tiene delante.
  medium:
    params: {d: 2..6, q: [-8..-2, 2..8]}
    let: {top: d * q, inner: c - b}
    require: inner < -1 and abs(a * inner) <= 72
    ask: ${{ a }}({{ c }} - {{ b }}) + {% if top < 0 %}({{ top }}){% else %}{{ top }}{% endif %} \div (-{{ d }})$
    answer: a * inner - q
    check: a * c - a * b + top / (-d)
    solution: |
      The parentheses give ${{ c }} - {{ b }} = {{ inner }}$. Multiply and divide: ${{ a }}({{ inner }}) = {{ a * inner }}$ and
      ${{ top }} \div (-{{ d }}) = {{ -q }}$. Their sum is ${{ answer }}$.
    solution.es: |
      El paréntesis da ${{ c }} - {{ b }} = {{ inner }}$. Multiplica y divide: ${{ a }}({{ inner }}) = {{ a * inner }}$ y
      ${{ top }} \div (-{{ d }}) = {{ -q }}$. Su suma es ${{ answer }}$.
    mistakes:
      - answer: (a * inner + top) / (-d)
        feedback: Divide before you add.
        feedback.es: Divide antes de sumar.
      - answer: a * inner + q
        feedback: Check the sign of the quotient.
        feedback.es: Revisa el signo del cociente.
  hard:
    params: {a: -7..-2, b: 2..6, d: [-6..-2, 2..4], e: 1..9}
    let: {inner: c - e, top: a^2 - b * inner}
    require: inner < -1 and top % d == 0
    ask: $\dfrac{ {{ a }}^2 - {{ b }}({{ c }} - {{ e }})}{ {{ d }} }$
    answer: top / d
    check: (a * a - b * c + b * e) / d
    solution: |
      First, ${{ c }} - {{ e }} = {{ inner }}$ and ${{ a }}^2 = {{ a * a }}$.
      The numerator is ${{ a * a }} - {{ b }}({{ inner }}) = {{ top }}$. Then ${{ top }} \div {{ d }} = {{ answer }}$.
    solution.es: |
      Primero, ${{ c }} - {{ e }} = {{ inner }}$ y ${{ a }}^2 = {{ a * a }}$.
      El numerador es ${{ a * a }} - {{ b }}({{ inner }}) = {{ top }}$. Luego, ${{ top }} \div {{ d }} = {{ answer }}$.
    mistakes:
      - answer: (-a^2 - b * inner) / d
        feedback: The square of a negative number is positive.
        feedback.es: El cuadrado de un número negativo es positivo.
      - answer: (a^2 + b * inner) / d
        feedback: Subtracting a negative product adds to the total.
        feedback.es: Restar un producto negativo equivale a sumar.
