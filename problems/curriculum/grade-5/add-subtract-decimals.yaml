id: add-subtract-decimals
title: Adding and subtracting decimals
title.es: Suma y resta de decimales
skills: [add-subtract-decimals]

instruction: Add or subtract.
instruction.es: Suma o resta.
params: {s: [1, -1]}
let: {x: a * 0.1^i, y: b * 0.1^j, value: x + s * y, top: 100 * x, bottom: 100 * y}
require: [a % 10 != 0, b % 10 != 0, value > 0]
cases: {add: s == 1, subtract: s == -1}
ask: ${{ x }} {% if s == 1 %}+{% else %}-{% endif %} {{ y }}$
answer: value
check: (top + s * bottom) / 100
hint: Line up the decimal points, and fill empty places with zeros.
hint.es: Alinea los puntos decimales y llena con ceros los lugares vacíos.
solution: |
  Line up the decimal points, and {% if s == 1 %}add{% else %}subtract{% endif %} each place from the right.

  {% if s == 1 %}{{ [x, y] | column(worked=true) }}{% else %}{{ [x, y] | column(sign="-", worked=true) }}{% endif %}
solution.es: |
  Alinea los puntos decimales y {% if s == 1 %}suma{% else %}resta{% endif %} cada lugar desde la derecha.

  {% if s == 1 %}{{ [x, y] | column(worked=true) }}{% else %}{{ [x, y] | column(sign="-", worked=true) }}{% endif %}
mistakes:
  - answer: x - s * y
    feedback: Look again at the sign.
    feedback.es: Mira otra vez el signo.

tiers:
  easy:
    params: {i: 1..2, a: 2 * 10^i..9 * 10^i, b: 10^i..6 * 10^i}
    let: {j: i}
    require: (a + s * b) % 10 != 0
    ask: '{% if s == 1 %}{{ [x, y] | column }}{% else %}{{ [x, y] | column(sign="-") }}{% endif %}'
    mistakes:
      - answer: a + s * b
        feedback: Bring the decimal point down into the answer.
        feedback.es: Baja el punto decimal a la respuesta.
  medium:
    params: {i: 1..2, a: 3 * 10^i..40 * 10^i, b: 10^(3 - i)..9 * 10^(3 - i)}
    let: {j: 3 - i}
    mistakes:
      - answer: (a + s * b) / 100
        feedback: Line up the decimal points, not the last digits.
        feedback.es: Alinea los puntos decimales, no las últimas cifras.
  hard:
    params: {w: [10, 12, 15, 20, 25, 30, 40, 50], a: 11..89, b: 101..899}
    let: {x: w - 0.1 * a, i: 1, j: 2, z: 0.1 * a}
    ask: ${{ w }} - {{ z }} {% if s == 1 %}+{% else %}-{% endif %} {{ y }}$
    solution: |
      Work from left to right, with zeros in the empty places. First
      ${{ w | places(n=1) }} - {{ z }} = {{ x | places(n=1) }}$. Then
      ${{ x | places(n=2) }} {% if s == 1 %}+{% else %}-{% endif %} {{ y }} = {{ value | places(n=2) }}$.
    solution.es: |
      Opera de izquierda a derecha, con ceros en los lugares vacíos. Primero,
      ${{ w | places(n=1) }} - {{ z }} = {{ x | places(n=1) }}$. Luego,
      ${{ x | places(n=2) }} {% if s == 1 %}+{% else %}-{% endif %} {{ y }} = {{ value | places(n=2) }}$.
    mistakes:
      - answer: w - floor(z) + (z - floor(z)) + s * y
        feedback: Write {{ w }} as {{ w | places(n=1) }}, and regroup to subtract the tenths.
        feedback.es: Escribe {{ w }} como {{ w | places(n=1) }} y reagrupa para restar los décimos.
