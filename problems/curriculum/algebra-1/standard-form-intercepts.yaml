id: standard-form-intercepts
title: Standard form and intercepts of lines
title.es: Forma estándar e intersecciones de una recta
skills: [standard-form-intercepts]

tiers:
  easy:
    instruction: Find where each line crosses the given axis, as a point $(x, y)$.
    instruction.es: Halla el punto $(x, y)$ donde cada recta corta el eje indicado.
    params: {a: 1..7, b: [-7..-2, 2..7], k: [-3..-1, 1..4], axis: [x, y]}
    let: {c: k * a * b, p: c / a, q: c / b}
    require: gcd(a, b) == 1 and abs(c) <= 60
    ask: ${{ a }}x + {{ b }}y = {{ c }}$; ${{ axis }}$-axis
    ask.es: ${{ a }}x + {{ b }}y = {{ c }}$; eje ${{ axis }}$
    key: "{% if axis == \"x\" %}({{ p }}, 0){% else %}(0, {{ q }}){% endif %}"
    type: list
    check: solve([a * x + b * y == c, (y if axis == 'x' else x) == 0], [x, y])
    hint: On one axis, the other coordinate is 0.
    hint.es: Sobre un eje, la otra coordenada es 0.
    solution: |
      {% if axis == "x" %}Set $y = 0$: ${{ a }}x = {{ c }}$. The point is $({{ p }}, 0)$.{% else %}Set $x = 0$:
      ${{ b }}y = {{ c }}$. The point is $(0, {{ q }})$.{% endif %}
    solution.es: |
      {% if axis == "x" %}Haz $y = 0$: ${{ a }}x = {{ c }}$. El punto es $({{ p }}, 0)$.{% else %}Haz $x = 0$:
      ${{ b }}y = {{ c }}$. El punto es $(0, {{ q }})$.{% endif %}
    mistakes:
      - answer: "[0, q] if axis == 'x' else [p, 0]"
        feedback: That point is on the other axis.
        feedback.es: Ese punto está en el otro eje.
      - answer: "[0, p] if axis == 'x' else [q, 0]"
        feedback: Write the $x$-coordinate first.
        feedback.es: Escribe primero la coordenada $x$.
  medium:
    instruction: Write each equation in slope-intercept form.
    instruction.es: Escribe cada ecuación en forma pendiente-intercepto.
    params: {a: 1..9, b: [-6..-2, 2..6], q: [-7..-1, 1..7]}
    let: {c: b * q, m: -a / b}
    require: gcd(a, b) == 1
    ask: ${{ a }}x + {{ b }}y = {{ c }}$
    key: y = {{ m }}x + {{ q }}
    form: slope-intercept
    check: formula(a * x + b * y == c)
    hint: Solve for $y$.
    hint.es: Despeja $y$.
    solution: |
      Subtract ${{ a }}x$ from both sides: ${{ b }}y = {{ -a }}x + {{ c }}$. Divide every term by ${{ b }}$: ${{ answer }}$.
    solution.es: |
      Resta ${{ a }}x$ en ambos lados: ${{ b }}y = {{ -a }}x + {{ c }}$. Divide cada término entre ${{ b }}$: ${{ answer }}$.
    mistakes:
      - answer: formula(y == -m * x + q)
        feedback: |
          Check the sign of the slope: subtract the $x$ term, and then divide by ${{ b }}$.
        feedback.es: |
          Revisa el signo de la pendiente: resta el término con $x$ y luego divide entre ${{ b }}$.
      - answer: formula(y == m * x + c)
        feedback: Divide the constant by ${{ b }}$ too.
        feedback.es: Divide también la constante entre ${{ b }}$.
  hard:
    instruction: Write each as $Ax + By = C$, with integers that have no common factor and $A > 0$.
    instruction.es: Escribe cada una como $Ax + By = C$, con enteros sin factor común y $A > 0$.
    params: {a: 1..7, b: [-6..-2, 2..6], c: [-15..-1, 1..15]}
    let: {m: -a / b, q: c / b, d: abs(b)}
    require: gcd(a, b) == 1
    ask: $y = {{ m }}x + {{ q }}$
    key: "{{ a }}x + {{ b }}y = {{ c }}"
    form: standard
    check: formula(y == m * x + q)
    hint: Clear the fractions, and then bring the $x$ and $y$ terms to one side.
    hint.es: Elimina las fracciones y luego lleva los términos con $x$ y $y$ a un mismo lado.
    solution: |
      Multiply every term by ${{ b }}$: ${{ b }}y = {{ -a }}x + {{ c }}$. Add ${{ a }}x$ to both sides: ${{ answer }}$.
    solution.es: |
      Multiplica cada término por ${{ b }}$: ${{ b }}y = {{ -a }}x + {{ c }}$. Suma ${{ a }}x$ en ambos lados:
      ${{ answer }}$.
    mistakes:
      - answer: formula(a * x - b * y == -c)
        feedback: A term changes sign when it moves to the other side.
        feedback.es: Un término cambia de signo al pasar al otro lado.
      - answer: formula(a * x + b * y == q * sign(b))
        feedback: Multiply the constant by {{ d }} too.
        feedback.es: Multiplica también la constante por {{ d }}.
