id: absolute-value-opposites
title: Absolute value and opposites
title.es: Valor absoluto y opuestos
skills: [absolute-value-opposites]

instruction: Find each value.
instruction.es: Halla cada valor.
hint: Absolute value is distance from 0. Opposites are equally far from 0, on different sides.
hint.es: El valor absoluto es la distancia a 0. Los opuestos están a igual distancia de 0, en lados distintos.

tiers:
  easy:
    params: {a: [-30..-1, 2..12], s: 0..1}
    require: s == 1 or a < 0
    cases: {first: s == 0, second: s == 1}
    ask: |
      {% if s == 0 %}$\left|{{ a }}\right|${% else %}The opposite of ${{ a }}${% endif %}
    ask.es: |
      {% if s == 0 %}$\left|{{ a }}\right|${% else %}El opuesto de ${{ a }}${% endif %}
    answer: abs(a) if s == 0 else -a
    check: max(a, -a) if s == 0 else first(x for x in -30..30 if x + a == 0)
    solution: |
      The distance from ${{ a }}$ to 0 is {{ a | abs }}. {% if s == 0 %}That is its absolute value.{% else %}Just as far on the
      other side of 0 is ${{ answer }}$.{% endif %}
    solution.es: |
      La distancia de ${{ a }}$ a 0 es {{ a | abs }}. {% if s == 0 %}Ese es su valor absoluto.{% else %}A la misma distancia, al
      otro lado de 0, está ${{ answer }}$.{% endif %}
    mistakes:
      - answer: a
        feedback: "{% if s == 0 %}A distance is never negative.{% else %}The opposite is on the other side of 0.{% endif %}"
        feedback.es: "{% if s == 0 %}Una distancia nunca es negativa.{% else %}El opuesto está al otro lado de 0.{% endif %}"
      - answer: 1 / a
        feedback: That is the reciprocal. Keep the same distance from 0.
        feedback.es: Ese es el recíproco. Conserva la misma distancia a 0.
  medium:
    params: {a: [2..15, 0.5, 1.5, 2.4, 3.7, 6.25, 8.1, 1/2, 2/3, 3/4, 5/8], s: 0..2}
    cases: {first: s == 0, second: s == 1, third: s == 2}
    ask: |
      {% if s == 0 %}$-(-{{ a }})${% elif s == 1 %}$-\left|-{{ a }}\right|${% else %}$-\left|{{ a }}\right|${% endif %}
    answer: a if s == 0 else -a
    check: "[0 - (0 - a), -abs(-a), -abs(a)][s]"
    solution: |
      {% if s == 0 %}This is the opposite of $-{{ a }}$, which is ${{ a }}$.{% else %}The absolute value is ${{ a }}$.
      The sign outside takes its opposite, ${{ answer }}$.{% endif %}
    solution.es: |
      {% if s == 0 %}Este es el opuesto de $-{{ a }}$, que es ${{ a }}$.{% else %}El valor absoluto es ${{ a }}$.
      El signo de afuera da su opuesto, ${{ answer }}$.{% endif %}
    mistakes:
      - answer: -a
        feedback: The opposite of a negative number is positive.
        feedback.es: El opuesto de un número negativo es positivo.
      - answer: a
        feedback: Find the absolute value first. The minus sign outside the bars stays.
        feedback.es: Halla primero el valor absoluto. El signo menos fuera de las barras se conserva.
  hard:
    params: {a: 6..20, b: 2..a - 1, s: 0..2}
    cases: {first: s == 0, second: s == 1, third: s == 2}
    ask: |
      {% if s == 0 %}$\left|-{{ a }}\right| + \left|-{{ b }}\right|${% elif s == 1 %}$\left|-{{ a }}\right| - \left|-{{ b }}\right|${% else %}The
      distance from $-{{ a }}$ to ${{ b }}${% endif %}
    ask.es: |
      {% if s == 0 %}$\left|-{{ a }}\right| + \left|-{{ b }}\right|${% elif s == 1 %}$\left|-{{ a }}\right| - \left|-{{ b }}\right|${% else %}La
      distancia de $-{{ a }}$ a ${{ b }}${% endif %}
    answer: a - b if s == 1 else a + b
    check: "[abs(-a) + abs(-b), abs(-a) - abs(-b), len(-a..b) - 1][s]"
    solution: |
      {% if s == 2 %}The numbers are on different sides of 0, so add their distances from 0:{% else %}Find each absolute value
      first:{% endif %} ${{ a }} {% if s == 1 %}-{% else %}+{% endif %} {{ b }} = {{ answer }}$.
    solution.es: |
      {% if s == 2 %}Los números están en lados distintos de 0, así que suma sus distancias a 0:{% else %}Halla primero cada
      valor absoluto:{% endif %} ${{ a }} {% if s == 1 %}-{% else %}+{% endif %} {{ b }} = {{ answer }}$.
    mistakes:
      - answer: b - a if s == 1 else -a - b
        feedback: Absolute values and distances are never negative.
        feedback.es: Los valores absolutos y las distancias nunca son negativos.
      - answer: a + b if s == 1 else a - b
        feedback: Find each number's distance from 0 before you add or subtract.
        feedback.es: Halla la distancia de cada número a 0 antes de sumar o restar.
