id: exponents-order-of-operations
title: Exponents and order of operations
title.es: Potencias y orden de las operaciones
skills: [exponents-order-of-operations]

instruction: Find the value of each expression.
instruction.es: Halla el valor de cada expresión.
answer: value
hint: An exponent counts equal factors. Do parentheses, then powers, then multiply and divide, and then add and subtract.
hint.es: |
  El exponente cuenta factores iguales. Resuelve paréntesis, luego potencias, luego productos y cocientes y, por último, sumas
  y restas.

tiers:
  easy:
    params: {k: [2, 2, 2, 3, 3, 4, 5], a: 2..15}
    let: {value: a^k, factors: "repeat(a, k)"}
    require: [value <= 256 or a == 10, value != 4]
    ask: ${{ a }}^{{ k }}$
    check: product(factors)
    solution: 'Use {{ a }} as a factor {{ k }} times: ${{ factors | join(sep=" × ") }} = {{ value | grouped }}$.'
    solution.es: 'Usa {{ a }} como factor {{ k }} veces: ${{ factors | join(sep=" × ") }} = {{ value | grouped }}$.'
    mistakes:
      - answer: a * k
        feedback: The exponent tells how many factors of {{ a }} to multiply.
        feedback.es: El exponente indica cuántos factores {{ a }} se multiplican.
      - answer: k^a
        feedback: The base, {{ a }}, is the factor. The small raised number counts the factors.
        feedback.es: La base, {{ a }}, es el factor. El número pequeño de arriba cuenta los factores.
  medium:
    params: {shape: 1..3, k: [2, 2, 3], a: 3..9 if k == 2 else 2..4, b: 2..9, c: 2..5}
    let: {p: a^k, n: p * c + b, value: "[b + c * p, b, p + b * c][shape - 1]"}
    require: c * p <= 150
    cases: {first: shape == 1, second: shape == 2, third: shape == 3}
    ask: |
      ${% if shape == 1 %}{{ b }} + {{ c }} \times {{ a }}^{{ k }}
      {% elif shape == 2 %}{{ n }} - {{ a }}^{{ k }} \times {{ c }}
      {% else %}{{ a }}^{{ k }} + {{ b }} \times {{ c }}{% endif %}$
    check: "[b + product([c] + repeat(a, k)), n - product([c] + repeat(a, k)), product(repeat(a, k)) + b * c][shape - 1]"
    solution: |
      The power comes first: ${{ a }}^{{ k }} = {{ p }}$. Multiply next, to get ${% if shape == 1 %}{{ b }} + {{ c * p }}
      {% elif shape == 2 %}{{ n }} - {{ c * p }} {% else %}{{ p }} + {{ b * c }}{% endif %} = {{ value }}$.
    solution.es: |
      Primero va la potencia: ${{ a }}^{{ k }} = {{ p }}$. Después multiplica y obtienes
      ${% if shape == 1 %}{{ b }} + {{ c * p }} {% elif shape == 2 %}{{ n }} - {{ c * p }}
      {% else %}{{ p }} + {{ b * c }}{% endif %} = {{ value }}$.
    mistakes:
      - answer: "[(b + c) * p, (n - p) * c, (p + b) * c][shape - 1]"
        feedback: Multiply before you add or subtract.
        feedback.es: Multiplica antes de sumar o restar.
      - answer: "[b + c * a * k, n - a * k * c, a * k + b * c][shape - 1]"
        feedback: ${{ a }}^{{ k }}$ is {{ p }}, not ${{ a }} \times {{ k }}$.
        feedback.es: ${{ a }}^{{ k }}$ es {{ p }}, no ${{ a }} \times {{ k }}$.
  hard:
    params: {shape: 1..3, a: 3..9, b: 2..6, c: 2..5, d: 2..9}
    let:
      s: a + b
      inner: "[s, a, a^2 - b^2][shape - 1]"
      power: "[s^2, a^2, 0][shape - 1]"
      value: "[s^2 / c - d, d + c * a^2 - b^2, c * (a^2 - b^2) + d][shape - 1]"
    require: [is_integer(value), value in 2..150, s <= 12, a > b]
    cases: {first: shape == 1, second: shape == 2, third: shape == 3}
    ask: |
      ${% if shape == 1 %}({{ a }} + {{ b }})^2 \div {{ c }} - {{ d }}
      {% elif shape == 2 %}{{ d }} + {{ c }}({{ a + c }} - {{ c }})^2 - {{ b }}^2
      {% else %}{{ d }} + {{ c }}({{ a }}^2 - {{ b }}^2){% endif %}$
    check: "[(a * a + 2 * a * b + b * b - c * d) / c, d + c * a * a - b * b, d + c * s * (a - b)][shape - 1]"
    solution: |
      The parentheses give {% if shape == 3 %}${{ a * a }} - {{ b * b }} = {{ inner }}${% else %}{{ inner }}, and
      ${{ inner }}^2 = {{ power }}${% endif %}. Then ${% if shape == 1 %}{{ power }} \div {{ c }} - {{ d }}
      = {{ power // c }} - {{ d }} {% elif shape == 2 %}{{ d }} + {{ c }} \times {{ power }} - {{ b * b }}
      = {{ d }} + {{ c * power }} - {{ b * b }} {% else %}{{ d }} + {{ c }} \times {{ inner }}
      = {{ d }} + {{ c * inner }}{% endif %} = {{ value }}$.
    solution.es: |
      El paréntesis da {% if shape == 3 %}${{ a * a }} - {{ b * b }} = {{ inner }}${% else %}{{ inner }}, y
      ${{ inner }}^2 = {{ power }}${% endif %}. Luego, ${% if shape == 1 %}{{ power }} \div {{ c }} - {{ d }}
      = {{ power // c }} - {{ d }} {% elif shape == 2 %}{{ d }} + {{ c }} \times {{ power }} - {{ b * b }}
      = {{ d }} + {{ c * power }} - {{ b * b }} {% else %}{{ d }} + {{ c }} \times {{ inner }}
      = {{ d }} + {{ c * inner }}{% endif %} = {{ value }}$.
    mistakes:
      - answer: "[(a^2 + b^2) / c - d, d + (c * a)^2 - b^2, d + c * (a - b)^2][shape - 1]"
        feedback: An exponent applies to just the number, or the whole parentheses, directly before it.
        feedback.es: El exponente afecta solo al número, o a todo el paréntesis, que tiene justo antes.
      - answer: "[2 * s / c - d, d + 2 * c * a - 2 * b, d + 2 * c * (a - b)][shape - 1]"
        feedback: To square a number, multiply it by itself, not by 2.
        feedback.es: Para elevar al cuadrado, multiplica el número por sí mismo, no por 2.
