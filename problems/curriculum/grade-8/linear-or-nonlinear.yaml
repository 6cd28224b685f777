id: linear-or-nonlinear
title: Linear and nonlinear functions
title.es: Funciones lineales y no lineales
skills: [linear-or-nonlinear]

instruction: Write *linear* or *nonlinear*.
instruction.es: Escribe *lineal* o *no lineal*.
params: {straight: [true, false]}
cases:
  rising: straight and m > 0
  falling: straight and m < 0
  rising-curve: not straight and m > 0
  falling-curve: not straight and m < 0
answer: "'linear' if straight else 'nonlinear'"
aliases: {linear: [it is linear, es lineal], nonlinear: [non-linear, non linear, not linear, no es lineal]}
hint: In a linear function, the change in $y$ divided by the change in $x$ is always the same.
hint.es: En una función lineal, el cambio en $y$ dividido entre el cambio en $x$ es siempre el mismo.
mistakes:
  - answer: "'linear'"
    feedback: The rate of change is not constant here, so the graph is not a straight line.
    feedback.es: Aquí la tasa de cambio no es constante, así que la gráfica no es una recta.
  - answer: "'nonlinear'"
    feedback: Find how much $y$ changes for each 1 that $x$ grows. It is always the same.
    feedback.es: Halla cuánto cambia $y$ cada vez que $x$ crece 1. Siempre es lo mismo.

tiers:
  easy:
    params: {kind: 1..3, a: 2..9, b: [-9..-1, 1..9]}
    let:
      f(x): "[a * x + b, x / a + b, b - a * x][kind - 1] if straight else [a * x^2 + b, a / x + b, b - a * x^3][kind - 1]"
      m: f(2) - f(1)
    ask: >-
      $y = {% if kind == 1 %}{{ a }}x{% if not straight %}^2{% endif %} + {{ b }}{% elif kind == 3 %}{{ b }} -
      {{ a }}x{% if not straight %}^3{% endif %}{% elif straight %}\dfrac{x}{ {{ a }} } +
      {{ b }}{% else %}\dfrac{ {{ a }} }{x} + {{ b }}{% endif %}$
    check: "'linear' if f(3) - f(2) == f(2) - f(1) else 'nonlinear'"
    hint: Can it be written as $y = mx + b$?
    hint.es: ¿Se puede escribir como $y = mx + b$?
    solution: >-
      {% if straight %}It has the form $y = mx + b$, with $m = {{ m }}$ and $b = {{ b }}$. It is linear.{% else %}Here $x$
      is {% if kind == 1 %}squared{% elif kind == 2 %}in a denominator{% else %}cubed{% endif %}, so it cannot be written as
      $y = mx + b$. It is nonlinear.{% endif %}
    solution.es: >-
      {% if straight %}Tiene la forma $y = mx + b$, con $m = {{ m }}$ y $b = {{ b }}$. Es lineal.{% else %}Aquí $x$ está
      {% if kind == 1 %}al cuadrado{% elif kind == 2 %}en un denominador{% else %}al cubo{% endif %}, así que no se puede
      escribir como $y = mx + b$. Es no lineal.{% endif %}
  medium:
    params: {start: -2..2, m: [-5..-2, 2..6], b: -5..12, bend: "[0] if straight else [-1, 1, 2]"}
    let:
      rows: "[[start + k, b + m * k + bend * k * (k - 1) / 2] for k in 0..3]"
      rates: "[m + bend * k for k in 0..2]"
    ask: '{{ rows | table(head=["$x$", "$y$"], across=true) }}'
    check: "'linear' if len(set([slope(rows[0], rows[k]) for k in 1..3])) == 1 else 'nonlinear'"
    solution: >-
      Each time $x$ grows by 1, the changes in $y$ are ${{ rates | join(sep=", ") }}$. They are {% if not straight %}not
      {% endif %}all equal, so the function is {{ answer }}.
    solution.es: >-
      Cada vez que $x$ crece 1, los cambios en $y$ son ${{ rates | join(sep=", ") }}$. {% if straight %}Son{% else %}No
      son{% endif %} todos iguales, así que la función es {{ answer }}.
  hard:
    params: {start: -3..2, gaps: {pick: 3, from: 1..4}, m: [-3, -2, 2, 3, 4], b: -5..12}
    let:
      xs: "[start + sum(slice(gaps, 0, k)) for k in 0..3]"
      rows: "[[xs[k], b + m * (xs[k] - start if straight else 2 * k)] for k in 0..3]"
      rates: "[slope(rows[k], rows[k + 1]) for k in 0..2]"
    ask: '{{ rows | table(head=["$x$", "$y$"], across=true) }}'
    check: "'linear' if len(set(rates)) == 1 else 'nonlinear'"
    solution: >-
      The steps in $x$ are uneven, so divide each change in $y$ by its change in $x$: ${{ rates | join(sep=", ") }}$. These
      rates are {% if not straight %}not {% endif %}all equal, so the function is {{ answer }}.
    solution.es: >-
      Los pasos en $x$ son desiguales, así que divide cada cambio en $y$ entre su cambio en $x$:
      ${{ rates | join(sep=", ") }}$. Las tasas {% if not straight %}no {% endif %}son todas iguales, así que la función es
      {{ answer }}.

words.es: {linear: lineal, nonlinear: no lineal}
