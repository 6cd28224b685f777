id: rational-or-irrational
title: Rational and irrational numbers
title.es: Números racionales e irracionales
skills: [rational-or-irrational]

instruction: Write *rational* or *irrational*.
instruction.es: Escribe *racional* o *irracional*.
let: {square: a^2, others: "[2, 3, 5, 6, 7, 10, 13, 15, 18, 20, 24, 30, 40, 50]"}
answer: "'rational' if kind <= 3 else 'irrational'"
hint: Can the number be written as a fraction of two integers? Work out any root that you can first.
hint.es: ¿Se puede escribir como fracción de dos enteros? Primero calcula las raíces que puedas.
mistakes:
  - answer: "'irrational'"
    feedback: This number equals a fraction of two integers. Simplify it, or look at how its decimal ends or repeats.
    feedback.es: Este número es igual a una fracción de dos enteros. Simplifícalo o mira si su decimal termina o se repite.
  - answer: "'rational'"
    feedback: The decimal of this number never ends and never repeats, so no fraction of integers equals it.
    feedback.es: El decimal de este número no termina ni es periódico, así que no es igual a ninguna fracción de enteros.

tiers:
  easy:
    params: {kind: 1..5, a: "[2] if kind == 4 else 2..12", n: "[2] if kind in [1, 5] else others"}
    let: {d: n * 0.01 + a}
    require: kind != 2 or gcd(a, n) == 1
    cases: {square: kind == 1, fraction: kind == 2, decimal: kind == 3, root: kind == 4, pi: kind == 5}
    ask: >-
      {% if kind == 1 %}$\sqrt{ {{ square }} }${% elif kind == 2 %}$\dfrac{ {{ a }} }{ {{ n }} }${% elif kind == 3 %}${{ d | decimal }}${% elif kind == 4 %}$\sqrt{ {{ n }} }${% else %}${{ a }}\pi${% endif %}
    check: "'rational' if is_integer(100 * n * [sqrt(square), a / n, d, sqrt(n), a * pi][kind - 1]) else 'irrational'"
    solution: >-
      {% if kind == 1 %}$\sqrt{ {{ square }} } = {{ a }}$, an integer.{% elif kind == 2 %}It is a fraction of the integers
      {{ a }} and {{ n }}.{% elif kind == 3 %}The decimal ends: it is
      $\frac{ {{ 100 * a + n }} }{100}$.{% elif kind == 4 %}{{ n }} is not a perfect square.{% else %}$\pi$ is irrational,
      and multiplying by {{ a }} does not change that.{% endif %} So the number is {{ answer }}.
    solution.es: >-
      {% if kind == 1 %}$\sqrt{ {{ square }} } = {{ a }}$, un entero.{% elif kind == 2 %}Es una fracción de los enteros
      {{ a }} y {{ n }}.{% elif kind == 3 %}El decimal termina: es
      $\frac{ {{ 100 * a + n }} }{100}$.{% elif kind == 4 %}{{ n }} no es un cuadrado perfecto.{% else %}$\pi$ es
      irracional, y multiplicar por {{ a }} no lo cambia.{% endif %} Así que el número es {{ answer }}.
  medium:
    params:
      kind: 1..6
      a: "2..9 if kind in [2, 4] else [1]"
      b: "[2] if kind in [4, 6] else 2..6"
      n: "[2] if kind in [2, 3] else others"
    let: {cube: b^3}
    require: kind != 2 or gcd(a, b) == 1
    cases: {repeating: kind == 1, fraction: kind == 2, cube: kind == 3, sum: kind == 4, quotient: kind == 5, root: kind == 6}
    ask: >-
      {% if kind == 1 %}${{ b }}.\overline{ {{ n }} }${% elif kind == 2 %}$\sqrt{\dfrac{ {{ square }} }{ {{ b * b }} }}${% elif kind == 3 %}$\sqrt[3]{ {{ cube }} }${% elif kind == 4 %}${{ a }}
      + \sqrt{ {{ n }} }${% elif kind == 5 %}$\dfrac{\sqrt{ {{ n }} }}{ {{ b }} }${% else %}$\sqrt[3]{ {{ n }} }${% endif %}
    check: >-
      'rational' if is_integer(99 * b * [b + n / (9 if n < 10 else 99), sqrt(square / b^2), root(cube, 3), a + sqrt(n),
      sqrt(n) / b, root(n, 3)][kind - 1]) else 'irrational'
    solution: >-
      {% if kind == 1 %}Every repeating decimal equals a fraction of integers.{% elif kind == 2 %}The root is
      $\frac{ {{ a }} }{ {{ b }} }$.{% elif kind == 3 %}The root is the integer {{ b }}.{% elif kind == 6 %}{{ n }} is not a
      perfect cube.{% else %}{{ n }} is not a perfect square, and {% if kind == 4 %}adding {{ a }}{% else %}dividing by
      {{ b }}{% endif %} leaves its root irrational.{% endif %} So the number is {{ answer }}.
    solution.es: >-
      {% if kind == 1 %}Todo decimal periódico es igual a una fracción de enteros.{% elif kind == 2 %}La raíz es
      $\frac{ {{ a }} }{ {{ b }} }$.{% elif kind == 3 %}La raíz es el entero {{ b }}.{% elif kind == 6 %}{{ n }} no es un
      cubo perfecto.{% else %}{{ n }} no es un cuadrado perfecto, y su raíz sigue siendo irracional al
      {% if kind == 4 %}sumar {{ a }}{% else %}dividir entre {{ b }}{% endif %}.{% endif %} Así que el número es
      {{ answer }}.
  hard:
    instruction: "Name the smallest set that holds the number: *natural*, *integer*, *rational* or *irrational*."
    instruction.es: >-
      Escribe el conjunto más pequeño al que pertenece el número: *natural*, *entero*, *racional* o *irracional*.
    params:
      kind: 1..4
      a: "[1] if kind == 4 else 2..7"
      n: "[2, 3, 5, 7, 10] if kind == 4 else [2]"
      b: 2..5
      minus: "[kind == 2] if kind <= 2 else [true, false]"
    let: {under: "[(a * b)^2, (a * b)^2, square, n][kind - 1]", value: (-1 if minus else 1) * sqrt(under) / b}
    require: a * b <= 15 if kind <= 2 else gcd(a, b) == 1
    cases: {natural: kind == 1, integer: kind == 2, rational: kind == 3, irrational: kind == 4}
    ask: ${% if minus %}-{% endif %}\dfrac{\sqrt{ {{ under }} }}{ {{ b }} }$
    answer: "['natural', 'integer', 'rational', 'irrational'][kind - 1]"
    check: >-
      ('natural' if value > 0 else 'integer') if is_integer(value) else 'rational' if is_integer(value * b) else
      'irrational'
    aliases: {natural: [natural number, natural numbers, naturales], integer: [integers, enteros], rational: [rational number, rational numbers, racionales], irrational: [irrational number, irrational numbers, irracionales]}
    solution: >-
      {% if kind == 4 %}{{ n }} is not a perfect square, so the number is irrational.{% else %}The number simplifies to
      ${{ value }}$. {% if kind == 1 %}That is a counting number, so it is natural.{% elif kind == 2 %}That is an integer,
      but not a natural number.{% else %}That is rational, but not an integer.{% endif %}{% endif %}
    solution.es: >-
      {% if kind == 4 %}{{ n }} no es un cuadrado perfecto, así que el número es irracional.{% else %}Al simplificar queda
      ${{ value }}$. {% if kind == 1 %}Es un entero positivo, así que es natural.{% elif kind == 2 %}Es entero, pero no
      natural.{% else %}Es racional, pero no entero.{% endif %}{% endif %}
    mistakes:
      - when: kind == 4
        feedback: Is {{ n }} a perfect square? If not, no fraction of integers equals its root.
        feedback.es: ¿Es {{ n }} un cuadrado perfecto? Si no lo es, su raíz no es igual a ninguna fracción de enteros.
      - answer: "'rational' if kind < 3 else 'integer'"
        feedback: Simplify first, and see whether the division comes out even.
        feedback.es: Primero simplifica y mira si la división es exacta.
      - answer: "'integer' if kind == 1 else 'natural'"
        feedback: The natural numbers are 1, 2, 3 and so on. Simplify, and look at the sign.
        feedback.es: Los números naturales son 1, 2, 3, etc. Simplifica y mira el signo.

words.es: {rational: racional, irrational: irracional, natural: natural, integer: entero}
