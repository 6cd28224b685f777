id: radical-equations
title: Radical equations
title.es: Ecuaciones con radicales
skills: [radical-equations]

instruction: Solve. Leave out any extraneous solution.
instruction.es: Resuelve. Descarta las soluciones extrañas.
hint: Get the radical alone, and undo it with a power. Check in the original equation.
hint.es: Despeja el radical y elimínalo con una potencia. Comprueba en la ecuación original.

tiers:
  easy:
    params: {b: [-9..-1, 1..9], t: 2..9}
    ask: $\sqrt{x + {{ b }} } = {{ t }}$
    answer: t^2 - b
    check: first(x for x in -b..100 if sqrt(x + b) == t)
    solution: |
      Square both sides: $x + {{ b }} = {{ calc(expr="t^2") }}$. So $x = {{ answer }}$, and it checks:
      $\sqrt{ {{ calc(expr="t^2") }} } = {{ t }}$.
    solution.es: |
      Eleva ambos lados al cuadrado: $x + {{ b }} = {{ calc(expr="t^2") }}$. Así, $x = {{ answer }}$, y se cumple:
      $\sqrt{ {{ calc(expr="t^2") }} } = {{ t }}$.
    mistakes:
      - answer: t - b
        feedback: Square the right side too.
        feedback.es: Eleva también el lado derecho al cuadrado.
      - answer: (t - b)^2
        feedback: The whole of $x + {{ b }}$ is under the root, so square first.
        feedback.es: Todo $x + {{ b }}$ está bajo la raíz, así que primero eleva al cuadrado.
  medium:
    params: {n: 2..3, a: 2..5, t: "2..6 if n == 2 else [-3, -2, -1, 2, 3]", r: -9..15, c: [-8..-1, 1..8], k: 1..3}
    let:
      b: t^n - a * r
      d: k * t + c
      inside: formula(a * x + b)
      left: formula(k * sqrt(inside) + c) if n == 2 else formula(k * root(inside, 3) + c)
    require: 0 < abs(b) <= 30
    ask: ${{ left }} = {{ d }}$
    answer: r
    check: first(x for x in -9..15 if a * x + b == ((d - c) / k)^n)
    solution: |
      Once isolated, the radical equals ${{ t }}$. {% if n == 2 %}Square{% else %}Cube{% endif %} both sides:
      ${{ inside }} = {{ calc(expr="t^n") }}$. So ${{ a }}x = {{ calc(expr="a*r") }}$ and $x = {{ r }}$.
    solution.es: |
      Al despejarlo, el radical vale ${{ t }}$. Eleva ambos lados al {% if n == 2 %}cuadrado{% else %}cubo{% endif %}:
      ${{ inside }} = {{ calc(expr="t^n") }}$. Así, ${{ a }}x = {{ calc(expr="a*r") }}$ y $x = {{ r }}$.
    mistakes:
      - answer: (t - b) / a
        feedback: Raise both sides to the power {{ n }}, not only the radical.
        feedback.es: Eleva ambos lados al exponente {{ n }}, no solo el radical.
      - answer: ((d^n - c) / k - b) / a
        feedback: Get the radical alone before you raise both sides to a power.
        feedback.es: Despeja el radical antes de elevar ambos lados.
  hard:
    params: {u: 2..6, v: [-4..-1, 1], c: [-5..-1, 0..4]}
    let: {a: u + v, b: a * c - u * v, r: u - c, s: v - c, inside: expand(a * x + b), right: expand(x + c)}
    require: a > 0 and u != v and b != 0
    ask: $\sqrt{ {{ inside }} } = {{ right }}$
    answer: set([r, s] if v > 0 else [r])
    check: set(x for x in -12..12 if a * x + b >= 0 and sqrt(a * x + b) == x + c)
    solution: |
      Square both sides and collect terms: ${{ calc(expr="expand((x - r)*(x - s))") }} = 0$, so $x = {{ r }}$ or
      $x = {{ s }}$. {% if v > 0 %}Both check in the original equation.{% else %}At $x = {{ s }}$ the right side is negative,
      so only $x = {{ r }}$ works.{% endif %}
    solution.es: |
      Eleva al cuadrado y agrupa: ${{ calc(expr="expand((x - r)*(x - s))") }} = 0$, así que $x = {{ r }}$ o $x = {{ s }}$.
      {% if v > 0 %}Ambas cumplen la ecuación original.{% else %}En $x = {{ s }}$ el lado derecho es negativo, así que solo
      sirve $x = {{ r }}$.{% endif %}
    mistakes:
      - answer: set([r, s])
        feedback: Check both values. A square root is never negative.
        feedback.es: Comprueba ambos valores. Una raíz cuadrada nunca es negativa.
      - answer: set([r])
        feedback: The other solution of the quadratic checks too.
        feedback.es: La otra solución de la cuadrática también cumple.
      - answer: set([s])
        feedback: Check each solution of the quadratic in the original equation.
        feedback.es: Comprueba cada solución de la cuadrática en la ecuación original.
