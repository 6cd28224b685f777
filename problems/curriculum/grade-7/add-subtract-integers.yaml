id: add-subtract-integers
title: Adding and subtracting integers
title.es: Sumar y restar enteros
skills: [add-subtract-integers]

instruction: Add or subtract.
instruction.es: Suma o resta.
hint: To subtract a number, add its opposite. Adding a negative number moves left on a number line.
hint.es: Para restar un número, suma su opuesto. Sumar un negativo es moverse a la izquierda en la recta.

tiers:
  easy:
    params: {a: [-12..-1, 1..12], b: [-12..-1, 1..12]}
    require: min(a, b) < 0
    ask: ${{ a }} + {% if b < 0 %}({{ b }}){% else %}{{ b }}{% endif %}$
    answer: a + b
    check: first(x for x in -24..24 if x - b == a)
    solution: |
      Start at ${{ a }}$ and move {{ b | abs }} to the {% if b < 0 %}left{% else %}right{% endif %}. You reach ${{ answer }}$.
    solution.es: |
      Empieza en ${{ a }}$ y avanza {{ b | abs }} a la {% if b < 0 %}izquierda{% else %}derecha{% endif %}.
      Llegas a ${{ answer }}$.
    mistakes:
      - answer: -a - b
        feedback: Check the sign. The sum has the sign of the number farther from 0.
        feedback.es: Revisa el signo. La suma lleva el signo del número más alejado de 0.
      - answer: a - b
        feedback: Adding a positive number moves right, and adding a negative one moves left.
        feedback.es: Sumar un positivo lleva a la derecha, y sumar un negativo, a la izquierda.
  medium:
    params: {a: [-20..-1, 1..15], b: [-20..-1, 1..20]}
    require: min(a, b, a - b) < 0
    ask: ${{ a }} - {{ b }}$
    answer: a - b
    check: first(x for x in -40..40 if x + b == a)
    solution: "Add the opposite of ${{ b }}$: ${{ a }} + {% if b > 0 %}({{ -b }}){% else %}{{ -b }}{% endif %} = {{ answer }}$."
    solution.es: "Suma el opuesto de ${{ b }}$: ${{ a }} + {% if b > 0 %}({{ -b }}){% else %}{{ -b }}{% endif %} = {{ answer }}$."
    mistakes:
      - answer: a + b
        feedback: Subtracting ${{ b }}$ is the same as adding ${{ -b }}$.
        feedback.es: Restar ${{ b }}$ es lo mismo que sumar ${{ -b }}$.
      - answer: b - a
        feedback: Check the sign. Start at ${{ a }}$, the first number.
        feedback.es: Revisa el signo. Empieza en ${{ a }}$, el primer número.
  hard:
    params: {a: [-40..-5, 5..30], b: [-30..-3, 3..30], c: [-25..-2, 2..15]}
    require: min(b, c) < 0 and b != c
    ask: ${{ a }} - {{ b }} + {% if c < 0 %}({{ c }}){% else %}{{ c }}{% endif %}$
    answer: a - b + c
    check: sum([c, -b, a])
    solution: |
      Work from left to right: ${{ a }} - {{ b }} = {{ a - b }}$. Then
      ${{ a - b }} + {% if c < 0 %}({{ c }}){% else %}{{ c }}{% endif %} = {{ answer }}$.
    solution.es: |
      Resuelve de izquierda a derecha: ${{ a }} - {{ b }} = {{ a - b }}$. Luego,
      ${{ a - b }} + {% if c < 0 %}({{ c }}){% else %}{{ c }}{% endif %} = {{ answer }}$.
    mistakes:
      - answer: a + b + c
        feedback: Subtracting ${{ b }}$ is the same as adding ${{ -b }}$.
        feedback.es: Restar ${{ b }}$ es lo mismo que sumar ${{ -b }}$.
      - answer: a - b - c
        feedback: Work from left to right. The last number is added, with its own sign.
        feedback.es: Resuelve de izquierda a derecha. El último número se suma, con su propio signo.
