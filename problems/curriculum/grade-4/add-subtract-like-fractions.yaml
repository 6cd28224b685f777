id: add-subtract-like-fractions
title: Adding and subtracting like fractions
title.es: Suma y resta de fracciones con igual denominador
skills: [add-subtract-like-fractions]

instruction: Add or subtract.
instruction.es: Suma o resta.
params: {d: [3, 4, 5, 6, 8, 10, 12], a: 1..d - 1, b: 1..d - 1}
let: {value: top / d, simpler: "gcd(top, d) > 1 or top > d"}
key: "{{ value | mixed }}"
hint: The parts keep their size, so only the numerator changes.
hint.es: Las partes conservan su tamaño, así que solo cambia el numerador.

tiers:
  easy:
    let: {top: a + b}
    require: [top < d, "gcd(top, d) == 1"]
    ask: $\frac{{ a }}{{ d }} + \frac{{ b }}{{ d }}$
    check: a / d + b / d
    solution: 'Add the numerators: ${{ a }} + {{ b }} = {{ top }}$. Keep the denominator, to get $\frac{{ top }}{{ d }}$.'
    solution.es: |
      Suma los numeradores: ${{ a }} + {{ b }} = {{ top }}$. Conserva el denominador y obtienes $\frac{{ top }}{{ d }}$.
    mistakes:
      - answer: top / (2 * d)
        feedback: Do not add the denominators. The parts stay the same size.
        feedback.es: No sumes los denominadores. Las partes siguen siendo del mismo tamaño.
      - answer: top
        feedback: That is the number of parts. Write it over the denominator.
        feedback.es: Ese es el número de partes. Escríbelo sobre el denominador.
  medium:
    params: {a: 2..d, b: 1..a - 1}
    let: {top: a - b}
    ask: ${% if a == d %}1{% else %}\frac{{ a }}{{ d }}{% endif %} - \frac{{ b }}{{ d }}$
    check: a / d - b / d
    solution: |
      {% if a == d %}Write 1 as $\frac{{ d }}{{ d }}$. {% endif %}Subtract the numerators and keep the denominator:
      $\frac{ {{ a }} - {{ b }} }{ {{ d }} } = \frac{{ top }}{{ d }}{% if simpler %} = {{ value }}{% endif %}$.
    solution.es: |
      {% if a == d %}Escribe 1 como $\frac{{ d }}{{ d }}$. {% endif %}Resta los numeradores y conserva el denominador:
      $\frac{ {{ a }} - {{ b }} }{ {{ d }} } = \frac{{ top }}{{ d }}{% if simpler %} = {{ value }}{% endif %}$.
    mistakes:
      - answer: top
        feedback: Do not subtract the denominators. The parts stay the same size.
        feedback.es: No restes los denominadores. Las partes siguen siendo del mismo tamaño.
      - answer: (a + b) / d
        feedback: That is the sum. The sign asks for the difference.
        feedback.es: Esa es la suma. El signo pide la diferencia.
  hard:
    params: {c: 1..d - 1, s: [1, -1]}
    let: {top: a + b + s * c}
    require: [a + b > d, top % d != 0, c != a, c != b]
    ask: $\frac{{ a }}{{ d }} + \frac{{ b }}{{ d }} {% if s == 1 %}+{% else %}-{% endif %} \frac{{ c }}{{ d }}$
    check: a / d + b / d + s * c / d
    solution: |
      Work with the numerators from left to right:
      ${{ a }} + {{ b }} {% if s == 1 %}+{% else %}-{% endif %} {{ c }} = {{ top }}$. Keep the denominator, to get
      $\frac{{ top }}{{ d }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
    solution.es: |
      Opera los numeradores de izquierda a derecha:
      ${{ a }} + {{ b }} {% if s == 1 %}+{% else %}-{% endif %} {{ c }} = {{ top }}$. Conserva el denominador y obtienes
      $\frac{{ top }}{{ d }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
    mistakes:
      - answer: (a + b - s * c) / d
        feedback: Look again at the sign before the last fraction.
        feedback.es: Mira otra vez el signo que va antes de la última fracción.
      - answer: top / (3 * d)
        feedback: Do not add the denominators. The parts stay the same size.
        feedback.es: No sumes los denominadores. Las partes siguen siendo del mismo tamaño.
