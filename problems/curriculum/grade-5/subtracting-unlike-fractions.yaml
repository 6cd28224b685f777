id: subtracting-unlike-fractions
title: Subtracting unlike fractions
title.es: Restar fracciones con distinto denominador
skills: [subtracting-unlike-fractions]

instruction: Subtract. Write each answer in simplest form.
instruction.es: Resta. Escribe cada respuesta en su mínima expresión.
params:
  b: [2, 3, 4, 5, 6, 8, 9, 10, 12]
  a: "[x for x in 1..b - 1 if gcd(x, b) == 1]"
  d: [2..10, 12]
  c: "[x for x in 1..d - 1 if gcd(x, d) == 1]"
let: {lcd: "lcm(b, d)", p: a * lcd // b, q: c * lcd // d, top: p - q, value: top / lcd, simpler: "gcd(top, lcd) > 1"}
require: [b != d, top > 0]
ask: $\frac{{ a }}{{ b }} - \frac{{ c }}{{ d }}$
answer: value
check: a / b - c / d
form: lowest-terms
hint: Rename the fractions with a common denominator first.
hint.es: Primero escribe las fracciones con un denominador común.
solution: |
  The least common denominator is {{ lcd }}. So the difference is
  $\frac{{ p }}{{ lcd }} - \frac{{ q }}{{ lcd }} = \frac{{ top }}{{ lcd }}{% if simpler %} = {{ value }}{% endif %}$.
solution.es: |
  El mínimo común denominador es {{ lcd }}. Así, la diferencia es
  $\frac{{ p }}{{ lcd }} - \frac{{ q }}{{ lcd }} = \frac{{ top }}{{ lcd }}{% if simpler %} = {{ value }}{% endif %}$.
mistakes:
  - answer: abs((a - c) / (b - d))
    feedback: Do not subtract the denominators. Rename the fractions so that their parts match.
    feedback.es: No restes los denominadores. Escribe las fracciones con un denominador común.
  - answer: abs(a - c) / lcd
    feedback: When you multiply a denominator, multiply its numerator too.
    feedback.es: Cuando multiplicas un denominador, multiplica también su numerador.

tiers:
  easy:
    params: {d: "[x for x in 2..16 if x != b and (x % b == 0 or b % x == 0)]"}
  medium:
    require: ["lcd > max(b, d)", lcd <= 40]
  hard:
    instruction: Subtract to find the missing fraction. Write it in simplest form.
    instruction.es: Resta para hallar la fracción que falta. Escríbela en su mínima expresión.
    params: {b: [4, 6, 8, 9, 10, 12, 15], d: [4, 6, 8, 9, 10, 12, 15], shape: 1..2}
    require: ["lcd > max(b, d)", lcd <= 60]
    ask: |
      ${% if shape == 1 %}\frac{{ c }}{{ d }} + ___ = \frac{{ a }}{{ b }} {% else %}\frac{{ a }}{{ b }} - ___
      = \frac{{ c }}{{ d }}{% endif %}$
    solution: |
      The missing fraction is $\frac{{ a }}{{ b }} - \frac{{ c }}{{ d }}$. With the denominator {{ lcd }}, that is
      $\frac{{ p }}{{ lcd }} - \frac{{ q }}{{ lcd }} = \frac{{ top }}{{ lcd }}{% if simpler %} = {{ value }}{% endif %}$.
    solution.es: |
      La fracción que falta es $\frac{{ a }}{{ b }} - \frac{{ c }}{{ d }}$. Con el denominador {{ lcd }}, es
      $\frac{{ p }}{{ lcd }} - \frac{{ q }}{{ lcd }} = \frac{{ top }}{{ lcd }}{% if simpler %} = {{ value }}{% endif %}$.
    mistakes:
      - answer: a / b + c / d
        feedback: The missing fraction is the difference of the other two.
        feedback.es: La fracción que falta es la diferencia de las otras dos.
