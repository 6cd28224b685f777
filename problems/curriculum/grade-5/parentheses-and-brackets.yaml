id: parentheses-and-brackets
title: Order of operations with parentheses
title.es: Orden de las operaciones con paréntesis
skills: [parentheses-and-brackets]

instruction: Find the value of each expression.
instruction.es: Halla el valor de cada expresión.
params: {shape: 1..3, a: 2..9, b: 2..9, c: 2..9}
cases: {first: shape == 1, second: shape == 2, third: shape == 3}
answer: value
hint: Start with the innermost grouping symbols. Then multiply and divide before you add and subtract.
hint.es: Empieza por los signos de agrupación más internos. Luego multiplica y divide antes de sumar y restar.

tiers:
  easy:
    let: {top: b + c, n: a * c - b, value: "[a * top, c * a, a][shape - 1]"}
    require: n > 1
    ask: |
      ${% if shape == 1 %}{{ a }} \times ({{ b }} + {{ c }}) {% elif shape == 2 %}({{ a + b }} - {{ b }}) \times {{ c }}
      {% else %}({{ n }} + {{ b }}) \div {{ c }}{% endif %}$
    check: "[a * b + a * c, (a + b) * c - b * c, n / c + b / c][shape - 1]"
    solution: |
      The parentheses give {% if shape == 1 %}{{ top }}{% elif shape == 2 %}{{ a }}{% else %}{{ a * c }}{% endif %}. Then
      ${% if shape == 1 %}{{ a }} \times {{ top }} {% elif shape == 2 %}{{ a }} \times {{ c }}
      {% else %}{{ a * c }} \div {{ c }}{% endif %} = {{ value }}$.
    solution.es: |
      El paréntesis da {% if shape == 1 %}{{ top }}{% elif shape == 2 %}{{ a }}{% else %}{{ a * c }}{% endif %}. Luego,
      ${% if shape == 1 %}{{ a }} \times {{ top }} {% elif shape == 2 %}{{ a }} \times {{ c }}
      {% else %}{{ a * c }} \div {{ c }}{% endif %} = {{ value }}$.
    mistakes:
      - answer: "[a * b + c, a + b - b * c, n + b / c][shape - 1]"
        feedback: Work out the parentheses first.
        feedback.es: Resuelve primero el paréntesis.
      - answer: "[top, a, a * c][shape - 1]"
        feedback: That is the value of the parentheses. There is one more step.
        feedback.es: Ese es el valor del paréntesis. Falta un paso.
  medium:
    params: {d: 2..9}
    require: a * c > b
    let: {n: a * c + d, m: a * (b + c), value: "[d + a * c, a * d, d + a * c - a][shape - 1]"}
    ask: |
      ${% if shape == 1 %}{{ d }} + {{ a }} \times ({{ b + c }} - {{ b }})
      {% elif shape == 2 %}{{ m }} \div ({{ b }} + {{ c }}) \times {{ d }}
      {% else %}{{ n }} - ({{ a * c - b }} + {{ b }}) \div {{ c }}{% endif %}$
    check: "[d + a * (b + c) - a * b, m * d / (b + c), (n * c - a * c) / c][shape - 1]"
    solution: |
      The parentheses give {% if shape == 1 %}{{ c }}{% elif shape == 2 %}{{ b + c }}{% else %}{{ a * c }}{% endif %}. Next,
      ${% if shape == 1 %}{{ a }} \times {{ c }} = {{ a * c }} {% elif shape == 2 %}{{ m }} \div {{ b + c }} = {{ a }}
      {% else %}{{ a * c }} \div {{ c }} = {{ a }}{% endif %}$. Last, ${% if shape == 1 %}{{ d }} + {{ a * c }}
      {% elif shape == 2 %}{{ a }} \times {{ d }} {% else %}{{ n }} - {{ a }}{% endif %} = {{ value }}$.
    solution.es: |
      El paréntesis da {% if shape == 1 %}{{ c }}{% elif shape == 2 %}{{ b + c }}{% else %}{{ a * c }}{% endif %}. Después,
      ${% if shape == 1 %}{{ a }} \times {{ c }} = {{ a * c }} {% elif shape == 2 %}{{ m }} \div {{ b + c }} = {{ a }}
      {% else %}{{ a * c }} \div {{ c }} = {{ a }}{% endif %}$. Por último, ${% if shape == 1 %}{{ d }} + {{ a * c }}
      {% elif shape == 2 %}{{ a }} \times {{ d }} {% else %}{{ n }} - {{ a }}{% endif %} = {{ value }}$.
    mistakes:
      - answer: "[(d + a) * c, a / d, d / c][shape - 1]"
        feedback: Multiply and divide from left to right, before you add or subtract.
        feedback.es: Multiplica y divide de izquierda a derecha, antes de sumar o restar.
      - answer: "[d + a * (b + c) - b, m / b + c * d, n - a * c + b + b / c][shape - 1]"
        feedback: Work out the parentheses first.
        feedback.es: Resuelve primero el paréntesis.
  hard:
    params: {d: 2..6, e: 2..9}
    let: {inner: a + b, n: c * inner + e, m: d * (e + a), value: "[d * (inner * c - e), d * e, d][shape - 1]"}
    require: [inner * c > e, value < 200]
    ask: |
      ${% if shape == 1 %}{{ d }} \times [({{ a }} + {{ b }}) \times {{ c }} - {{ e }}]
      {% elif shape == 2 %}[{{ n }} - {{ c }} \times ({{ a }} + {{ b }})] \times {{ d }}
      {% else %}{{ m }} \div [{{ e }} + ({{ a * c }} \div {{ c }})]{% endif %}$
    check: "[d * (a * c + b * c) - d * e, n * d - c * a * d - c * b * d, m / (e + a * c / c)][shape - 1]"
    solution: |
      The parentheses give {% if shape == 3 %}{{ a }}{% else %}{{ inner }}{% endif %}. So the brackets are
      ${% if shape == 1 %}{{ inner }} \times {{ c }} - {{ e }} = {{ inner * c - e }}
      {% elif shape == 2 %}{{ n }} - {{ c }} \times {{ inner }} = {{ e }} {% else %}{{ e }} + {{ a }}
      = {{ e + a }}{% endif %}$. Last, ${% if shape == 1 %}{{ d }} \times {{ inner * c - e }}
      {% elif shape == 2 %}{{ e }} \times {{ d }} {% else %}{{ m }} \div {{ e + a }}{% endif %} = {{ value }}$.
    solution.es: |
      El paréntesis da {% if shape == 3 %}{{ a }}{% else %}{{ inner }}{% endif %}. Así, el corchete es
      ${% if shape == 1 %}{{ inner }} \times {{ c }} - {{ e }} = {{ inner * c - e }}
      {% elif shape == 2 %}{{ n }} - {{ c }} \times {{ inner }} = {{ e }} {% else %}{{ e }} + {{ a }}
      = {{ e + a }}{% endif %}$. Por último, ${% if shape == 1 %}{{ d }} \times {{ inner * c - e }}
      {% elif shape == 2 %}{{ e }} \times {{ d }} {% else %}{{ m }} \div {{ e + a }}{% endif %} = {{ value }}$.
    mistakes:
      - answer: "[d * inner * c - e, (n - c) * inner * d, m / e + a][shape - 1]"
        feedback: Finish the brackets first, and inside them multiply or divide before you add or subtract.
        feedback.es: Termina primero el corchete, y dentro de él multiplica o divide antes de sumar o restar.
      - answer: "[inner * c - e, e, e + a][shape - 1]"
        feedback: That is the value of the brackets. There is one more step.
        feedback.es: Ese es el valor del corchete. Falta un paso.
