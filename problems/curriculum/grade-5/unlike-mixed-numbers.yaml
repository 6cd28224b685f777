id: unlike-mixed-numbers
title: Adding and subtracting mixed numbers
title.es: Sumar y restar números mixtos
skills: [unlike-mixed-numbers]

instruction: Add or subtract. Write each answer as a mixed number in simplest form.
instruction.es: Suma o resta. Escribe cada respuesta como número mixto simplificado.
params:
  b: [2, 3, 4, 5, 6, 8, 10, 12]
  a: "[x for x in 1..b - 1 if gcd(x, b) == 1]"
  d: [2, 3, 4, 5, 6, 8, 9]
  c: "[x for x in 1..d - 1 if gcd(x, d) == 1]"
  u: 3..9
  v: 1..u - 2
  s: [1, -1]
let:
  lcd: "lcm(b, d)"
  p: a * lcd // b
  q: c * lcd // d
  top: p + s * q
  value: u + s * v + top / lcd
  simpler: "gcd(top, lcd) > 1 or top > lcd"
require: [b != d, lcd <= 24]
ask: ${{ u }} \frac{{ a }}{{ b }} {% if s == 1 %}+{% else %}-{% endif %} {{ v }} \frac{{ c }}{{ d }}$
answer: value
check: (u * b + a) / b + s * (v * d + c) / d
form: mixed-number
hint: Give the fractions a common denominator. Then see whether you need to regroup a whole.
hint.es: Escribe las fracciones con un denominador común. Luego mira si debes reagrupar un entero.
solution: |
  Use the denominator {{ lcd }}: ${{ u }} \frac{{ p }}{{ lcd }} {% if s == 1 %}+
  {% else %}-{% endif %} {{ v }} \frac{{ q }}{{ lcd }} = {{ u + s * v }} \frac{{ top }}{{ lcd }}{% if simpler %}
  = {{ value | mixed }}{% endif %}$.
solution.es: |
  Usa el denominador {{ lcd }}: ${{ u }} \frac{{ p }}{{ lcd }} {% if s == 1 %}+
  {% else %}-{% endif %} {{ v }} \frac{{ q }}{{ lcd }} = {{ u + s * v }} \frac{{ top }}{{ lcd }}{% if simpler %}
  = {{ value | mixed }}{% endif %}$.
mistakes:
  - answer: u + s * v + (a + s * c) / lcd
    feedback: When you multiply a denominator, multiply its numerator too.
    feedback.es: Cuando multiplicas un denominador, multiplica también su numerador.

tiers:
  easy:
    require: [lcd <= 12, top in 1..lcd - 1]
    cases: {add: s == 1, subtract: s == -1}
    mistakes:
      - answer: u + s * v + (a + s * c) / (b + s * d)
        feedback: Do not add or subtract denominators. Use a common denominator.
        feedback.es: No sumes ni restes los denominadores. Usa un denominador común.
  medium:
    params: {s: [1], v: 1..6}
    require: top > lcd
    mistakes:
      - answer: value - 1
        feedback: The fractions make more than 1. Add that whole to the whole numbers.
        feedback.es: Las fracciones suman más de 1. Suma ese entero a los enteros.
  hard:
    params: {s: [-1]}
    require: top < 0
    solution: |
      With the denominator {{ lcd }}, this is ${{ u }} \frac{{ p }}{{ lcd }} - {{ v }} \frac{{ q }}{{ lcd }}$. Trade one whole
      for $\frac{{ lcd }}{{ lcd }}$: ${{ u - 1 }} \frac{{ p + lcd }}{{ lcd }} - {{ v }} \frac{{ q }}{{ lcd }}
      = {{ u - v - 1 }} \frac{{ top + lcd }}{{ lcd }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
    solution.es: |
      Con el denominador {{ lcd }}, queda ${{ u }} \frac{{ p }}{{ lcd }} - {{ v }} \frac{{ q }}{{ lcd }}$. Cambia un entero
      por $\frac{{ lcd }}{{ lcd }}$: ${{ u - 1 }} \frac{{ p + lcd }}{{ lcd }} - {{ v }} \frac{{ q }}{{ lcd }}
      = {{ u - v - 1 }} \frac{{ top + lcd }}{{ lcd }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
    mistakes:
      - answer: u - v - top / lcd
        feedback: You cannot swap the fractions. Trade one whole for {{ lcd }} parts first.
        feedback.es: No puedes intercambiar las fracciones. Primero cambia un entero por {{ lcd }} partes.
      - answer: value + 1
        feedback: After you trade a whole for parts, there is one whole fewer.
        feedback.es: Al cambiar un entero por partes, queda un entero menos.
