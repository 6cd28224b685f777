id: function-operations
title: Operations on functions
title.es: Operaciones con funciones
skills: [function-operations]

instruction: Combine the functions, and simplify. Multiply out any product.
instruction.es: Combina las funciones y simplifica. Desarrolla los productos.
params: {a: [-3..-1, 1..4], b: [-7..-1, 1..7], c: [-3, -2, 1..4], d: [-6..-1, 1..6]}
let: {g: formula(c * x + d)}

tiers:
  easy:
    params: {s: [1, -1], t: [-3..-1, 1..5]}
    let: {f: formula(a * x + b), u: a * t + b, v: c * t + d}
    require: v != 0 and u != 0 and a != c
    ask: |
      $f(x) = {{ f }}$, $g(x) = {{ g }}$.\
      Find $(f {% if s > 0 %}+{% else %}-{% endif %} g)({{ t }})$.
    ask.es: |
      $f(x) = {{ f }}$, $g(x) = {{ g }}$.\
      Halla $(f {% if s > 0 %}+{% else %}-{% endif %} g)({{ t }})$.
    answer: u + s * v
    check: subs(expand(f + s * g), x, t)
    hint: Evaluate each function, and then combine the results.
    hint.es: Evalúa cada función y luego combina los resultados.
    solution: |
      Here $f({{ t }}) = {{ u }}$ and $g({{ t }}) = {{ v }}$. Their {% if s > 0 %}sum{% else %}difference{% endif %} is
      ${{ answer }}$.
    solution.es: |
      Aquí $f({{ t }}) = {{ u }}$ y $g({{ t }}) = {{ v }}$. Su {% if s > 0 %}suma{% else %}diferencia{% endif %} es
      ${{ answer }}$.
    mistakes:
      - answer: u - s * v
        feedback: Check the operation, and the sign of $g({{ t }})$.
        feedback.es: Revisa la operación y el signo de $g({{ t }})$.
      - answer: (u + s * v) * t
        feedback: The ${{ t }}$ is the input, not a factor.
        feedback.es: El ${{ t }}$ es la entrada, no un factor.
  medium:
    params: {s: [1, -1, -1], m: [-5..-1, 1..5]}
    let: {f: formula(a * x^2 + m * x + b)}
    ask: |
      $f(x) = {{ f }}$, $g(x) = {{ g }}$.\
      Find $(f {% if s > 0 %}+{% else %}-{% endif %} g)(x)$.
    ask.es: |
      $f(x) = {{ f }}$, $g(x) = {{ g }}$.\
      Halla $(f {% if s > 0 %}+{% else %}-{% endif %} g)(x)$.
    answer: expand(a * x^2 + (m + s * c) * x + b + s * d)
    check: f + s * g
    form: expanded
    hint: Put each formula in parentheses, and then combine like terms.
    hint.es: Pon cada fórmula entre paréntesis y combina los términos semejantes.
    solution: |
      Write $({{ f }}) {% if s > 0 %}+{% else %}-{% endif %} ({{ g }})$. Combine like terms: ${{ answer }}$.
    solution.es: |
      Escribe $({{ f }}) {% if s > 0 %}+{% else %}-{% endif %} ({{ g }})$. Combina los términos semejantes: ${{ answer }}$.
    mistakes:
      - answer: expand(f + s * (c * x - d))
        feedback: The sign before $g(x)$ applies to both of its terms.
        feedback.es: El signo delante de $g(x)$ afecta a sus dos términos.
      - answer: expand(f - s * g)
        feedback: Check whether the question adds or subtracts.
        feedback.es: Revisa si se pide sumar o restar.
  hard:
    params: {a: 1..3, quotient: [true, false], m: "[0] if quotient else [-4, -3, -2, -1, 1, 2, 3, 4]"}
    let: {q: formula(a * x + b), f: expand(q * g) if quotient else formula(a * x^2 + m * x + b), gap: -d / c}
    require: a * d != b * c
    cases: {quotient: quotient, product: not quotient}
    ask: |
      $f(x) = {{ f }}$, $g(x) = {{ g }}$.\
      Find {% if quotient %}$(f/g)(x)$ for $x \ne {{ gap }}${% else %}$(f \cdot g)(x)${% endif %}.
    ask.es: |
      $f(x) = {{ f }}$, $g(x) = {{ g }}$.\
      Halla {% if quotient %}$(f/g)(x)$ para $x \ne {{ gap }}${% else %}$(f \cdot g)(x)${% endif %}.
    answer: q if quotient else expand(a * c * x^3 + (a * d + m * c) * x^2 + (m * d + b * c) * x + b * d)
    check: cancel(f / g) if quotient else f * g
    form: expanded
    hint: For a product, multiply every term by every term. For a quotient, factor first.
    hint.es: En un producto, multiplica todos los términos entre sí. En un cociente, factoriza primero.
    solution: |
      {% if quotient %}Factor: $f(x) = ({{ q }})({{ g }})$. Cancel ${{ g }}$, which leaves
      ${{ answer }}$.{% else %}Distribute:
      $({{ calc(expr="expand(f*c*x)") }}) + ({{ calc(expr="expand(f*d)") }}) = {{ answer }}$.{% endif %}
    solution.es: |
      {% if quotient %}Factoriza: $f(x) = ({{ q }})({{ g }})$. Cancela ${{ g }}$; queda ${{ answer }}$.{% else %}Distribuye:
      $({{ calc(expr="expand(f*c*x)") }}) + ({{ calc(expr="expand(f*d)") }}) = {{ answer }}$.{% endif %}
    mistakes:
      - answer: expand(subs(f, x, g))
        feedback: That is the composition $f(g(x))$, a different operation.
        feedback.es: Esa es la composición $f(g(x))$, otra operación.
      - answer: formula(a * x - b) if quotient else expand(f * c * x + d)
        feedback: |
          {% if quotient %}Multiply your answer by ${{ g }}$ to check its signs.{% else %}Each term of ${{ g }}$ multiplies
          every term of $f(x)$.{% endif %}
        feedback.es: |
          {% if quotient %}Multiplica tu respuesta por ${{ g }}$ para revisar los signos.{% else %}Cada término de ${{ g }}$
          multiplica a todos los términos de $f(x)$.{% endif %}
