id: adding-unlike-fractions
title: Adding fractions with unlike denominators
title.es: Sumar fracciones con distinto denominador
skills: [adding-unlike-fractions]

instruction: Add. Write each answer in simplest form.
instruction.es: Suma. Escribe cada respuesta en su mínima expresión.
params:
  b: [2, 3, 4, 5, 6, 8, 9, 10, 12]
  a: "[x for x in 1..b - 1 if gcd(x, b) == 1]"
  d: [2..10, 12]
  c: "[x for x in 1..d - 1 if gcd(x, d) == 1]"
let:
  lcd: "lcm(b, d)"
  p: a * lcd // b
  q: c * lcd // d
  top: p + q
  value: top / lcd
  simpler: "gcd(top, lcd) > 1 or top > lcd"
ask: $\frac{{ a }}{{ b }} + \frac{{ c }}{{ d }}$
key: "{{ value | mixed }}"
check: a / b + c / d
form: lowest-terms
hint: Find a number that every denominator divides, and rename the fractions with it.
hint.es: Busca un múltiplo común de los denominadores y escribe las fracciones con él.
solution: |
  The least common denominator is {{ lcd }}. So the sum is $\frac{{ p }}{{ lcd }} + \frac{{ q }}{{ lcd }}
  = \frac{{ top }}{{ lcd }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
solution.es: |
  El mínimo común denominador es {{ lcd }}. Así, la suma es $\frac{{ p }}{{ lcd }} + \frac{{ q }}{{ lcd }}
  = \frac{{ top }}{{ lcd }}{% if simpler %} = {{ value | mixed }}{% endif %}$.

tiers:
  easy:
    params: {d: "[x for x in 2..16 if x != b and (x % b == 0 or b % x == 0)]"}
    require: value < 1
    mistakes:
      - answer: (a + c) / (b + d)
        feedback: Do not add the denominators. Rename the fractions so that their parts match.
        feedback.es: No sumes los denominadores. Escribe las fracciones con un denominador común.
      - answer: (a + c) / lcd
        feedback: When you multiply a denominator, multiply its numerator too.
        feedback.es: Cuando multiplicas un denominador, multiplica también su numerador.
  medium:
    require: ["lcd > max(b, d)", lcd <= 40]
    mistakes:
      - answer: (a + c) / (b + d)
        feedback: Do not add the denominators. Rename the fractions so that their parts match.
        feedback.es: No sumes los denominadores. Escribe las fracciones con un denominador común.
      - answer: (a + c) / lcd
        feedback: When you multiply a denominator, multiply its numerator too.
        feedback.es: Cuando multiplicas un denominador, multiplica también su numerador.
  hard:
    params: {d: [3, 4, 5, 6, 8, 10], f: [2, 3, 4, 6], e: "[1, f - 1]"}
    let: {lcd: "lcm([b, d, f])", r: e * lcd // f, top: p + q + r}
    require: ["len(unique([b, d, f])) == 3", lcd <= 36]
    ask: $\frac{{ a }}{{ b }} + \frac{{ c }}{{ d }} + \frac{{ e }}{{ f }}$
    check: a / b + c / d + e / f
    solution: |
      The least common denominator is {{ lcd }}. So the sum is
      $\frac{{ p }}{{ lcd }} + \frac{{ q }}{{ lcd }} + \frac{{ r }}{{ lcd }} = \frac{{ top }}{{ lcd }}{% if simpler %}
      = {{ value | mixed }}{% endif %}$.
    solution.es: |
      El mínimo común denominador es {{ lcd }}. Así, la suma es
      $\frac{{ p }}{{ lcd }} + \frac{{ q }}{{ lcd }} + \frac{{ r }}{{ lcd }} = \frac{{ top }}{{ lcd }}{% if simpler %}
      = {{ value | mixed }}{% endif %}$.
    mistakes:
      - answer: (a + c + e) / (b + d + f)
        feedback: Do not add the denominators. Rename all three fractions first.
        feedback.es: No sumes los denominadores. Primero escribe las tres fracciones con un denominador común.
      - answer: (a + c + e) / lcd
        feedback: When you multiply a denominator, multiply its numerator too.
        feedback.es: Cuando multiplicas un denominador, multiplica también su numerador.
