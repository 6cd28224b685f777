id: function-notation
title: Function notation
title.es: Notación de funciones
skills: [function-notation]

instruction: Use the function to find each answer.
instruction.es: Usa la función para hallar cada respuesta.

tiers:
  easy:
    params: {a: [-5..-2, 2..9], b: [-9..-1, 1..9], n: 2..9, f: [f, g, h]}
    ask: |
      ${{ f }}(x) = {{ a }}x + {{ b }}$\
      Find ${{ f }}({{ n }})$.
    ask.es: |
      ${{ f }}(x) = {{ a }}x + {{ b }}$\
      Halla ${{ f }}({{ n }})$.
    answer: a * n + b
    check: subs(a * x + b, x, n)
    hint: Replace $x$ with the number in parentheses.
    hint.es: Sustituye $x$ por el número entre paréntesis.
    solution: |
      Replace $x$ with {{ n }}: ${{ a }}({{ n }}) {% if b > 0 %}+{% else %}-{% endif %} {{ b | abs }} = {{ answer }}$.
    solution.es: |
      Sustituye $x$ por {{ n }}: ${{ a }}({{ n }}) {% if b > 0 %}+{% else %}-{% endif %} {{ b | abs }} = {{ answer }}$.
    mistakes:
      - answer: a + n + b
        feedback: The coefficient multiplies the input.
        feedback.es: El coeficiente multiplica el valor de entrada.
      - answer: (n - b) / a
        feedback: Here {{ n }} is the input, and not the output.
        feedback.es: Aquí {{ n }} es la entrada, y no la salida.
  medium:
    params: {a: [-2, -1, 1, 2, 3], b: [-6..-2, 2..6], c: [-9..-1, 1..9], n: -5..-2, f: [f, g, h]}
    ask: |
      ${{ f }}(x) = {{ a }}x^2 + {{ b }}x + {{ c }}$\
      Find ${{ f }}({{ n }})$.
    ask.es: |
      ${{ f }}(x) = {{ a }}x^2 + {{ b }}x + {{ c }}$\
      Halla ${{ f }}({{ n }})$.
    answer: a * n^2 + b * n + c
    check: (a * n + b) * n + c
    hint: Put the input in parentheses wherever $x$ appears.
    hint.es: Escribe la entrada entre paréntesis donde aparezca $x$.
    solution: |
      Replace $x$ with ${{ n }}$:
      ${% if a == -1 %}-{% elif a != 1 %}{{ a }}{% endif %}({{ n }})^2 + {{ b }}({{ n }}) + {{ c }} = {{ a * n * n }} + {{ b * n }} + {{ c }} = {{ answer }}$.
    solution.es: |
      Sustituye $x$ por ${{ n }}$:
      ${% if a == -1 %}-{% elif a != 1 %}{{ a }}{% endif %}({{ n }})^2 + {{ b }}({{ n }}) + {{ c }} = {{ a * n * n }} + {{ b * n }} + {{ c }} = {{ answer }}$.
    mistakes:
      - answer: -a * n^2 + b * n + c
        feedback: The square of a negative number is positive.
        feedback.es: El cuadrado de un número negativo es positivo.
      - answer: a * n^2 - b * n + c
        feedback: Check the sign of ${{ b }}({{ n }})$.
        feedback.es: Revisa el signo de ${{ b }}({{ n }})$.
  hard:
    params: {a: [-6..-2, 2..7], b: [-9..-1, 1..9], n: [-6..-2, 2..6], kind: 1..2}
    cases: {first: kind == 1, second: kind == 2}
    let: {out: a * n + b}
    ask: |
      $f(x) = {{ a }}x + {{ b }}$\
      {% if kind == 1 %}Solve $f(x) = {{ out }}$.{% else %}Simplify $f(x + {{ n }})$.{% endif %}
    ask.es: |
      $f(x) = {{ a }}x + {{ b }}$\
      {% if kind == 1 %}Resuelve $f(x) = {{ out }}$.{% else %}Simplifica $f(x + {{ n }})$.{% endif %}
    answer: n if kind == 1 else expand(a * x + out)
    check: (out - b) / a if kind == 1 else formula(a * (x + n) + b)
    form: simplified
    hint: The input goes in the parentheses, and $f(x)$ is the output. Which one are you given?
    hint.es: La entrada va entre paréntesis y $f(x)$ es la salida. ¿Cuál de las dos te dan?
    solution: |
      {% if kind == 1 %}The output is given: ${{ a }}x + {{ b }} = {{ out }}$. So ${{ a }}x = {{ a * n }}$, and
      $x = {{ n }}$.{% else %}Replace $x$ with the whole input: ${{ a }}(x + {{ n }}) + {{ b }} = {{ answer }}$.{% endif %}
    solution.es: |
      {% if kind == 1 %}Se conoce la salida: ${{ a }}x + {{ b }} = {{ out }}$. Así, ${{ a }}x = {{ a * n }}$ y
      $x = {{ n }}$.{% else %}Sustituye $x$ por toda la entrada: ${{ a }}(x + {{ n }}) + {{ b }} = {{ answer }}$.{% endif %}
    mistakes:
      - answer: a * out + b if kind == 1 else expand(a * x + b + n)
        feedback: |
          {% if kind == 1 %}The given number is the output, and not the input.{% else %}Multiply the whole input by
          ${{ a }}$.{% endif %}
        feedback.es: |
          {% if kind == 1 %}El número dado es la salida, y no la entrada.{% else %}Multiplica toda la entrada por
          ${{ a }}$.{% endif %}
      - answer: (out + b) / a if kind == 1 else expand(a * x + a * n)
        feedback: Check what you did with the constant ${{ b }}$.
        feedback.es: Revisa qué hiciste con la constante ${{ b }}$.
