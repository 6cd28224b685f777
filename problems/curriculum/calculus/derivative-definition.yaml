id: derivative-definition
title: The definition of the derivative
title.es: La definición de derivada
skills: [derivative-definition]
drill: 15

instruction: Use the limit definition of the derivative. Show the difference quotient in your work.
instruction.es: Usa la definición de derivada como límite. Muestra el cociente incremental en tu procedimiento.
hint: Simplify $\frac{f(x + h) - f(x)}{h}$ until $h$ cancels, and then let $h \to 0$.
hint.es: Simplifica $\frac{f(x + h) - f(x)}{h}$ hasta cancelar $h$, y luego haz $h \to 0$.
ask: $f(x) = {{ f }}$. Find $f'(x)$.
ask.es: $f(x) = {{ f }}$. Halla $f'(x)$.
check: diff(f, x)
solution: For $h \ne 0$, $\frac{f(x + h) - f(x)}{h} = {{ quotient }}$. As $h \to 0$, this approaches ${{ answer }}$.
solution.es: Para $h \ne 0$, $\frac{f(x + h) - f(x)}{h} = {{ quotient }}$. Cuando $h \to 0$, esto tiende a ${{ answer }}$.

tiers:
  easy:
    params: {a: 1..4, c: [-6..-1, 1..6], p: [-3..-1, 1..4]}
    let: {f: formula(a*x^2 + c), m: 2 * a * p}
    ask: $f(x) = {{ f }}$. Find $f'({{ p }})$.
    ask.es: $f(x) = {{ f }}$. Halla $f'({{ p }})$.
    answer: m
    check: limit((subs(f, x, p + h) - subs(f, x, p)) / h, h, 0)
    solution: |
      $\frac{f({{ p }} + h) - f({{ p }})}{h} = \frac{ {{ tidy(expr="m*h + a*h^2") }} }{h} = {{ tidy(expr="m + a*h") }}$.
      As $h \to 0$, this approaches ${{ m }}$.
    solution.es: |
      $\frac{f({{ p }} + h) - f({{ p }})}{h} = \frac{ {{ tidy(expr="m*h + a*h^2") }} }{h} = {{ tidy(expr="m + a*h") }}$.
      Cuando $h \to 0$, esto tiende a ${{ m }}$.
    mistakes:
      - answer: a * p^2 + c
        feedback: That is $f({{ p }})$, not the rate of change there.
        feedback.es: Ese es $f({{ p }})$, no la razón de cambio allí.
      - answer: 0
        feedback: Cancel $h$ before you let it go to 0, and keep the middle term of the square.
        feedback.es: Cancela $h$ antes de hacerla tender a 0, y no olvides el término central del cuadrado.
  medium:
    params: {a: [-4..-1, 1..5], b: [-7..-1, 1..7], c: -6..6}
    let: {f: formula(a*x^2 + b*x + c), quotient: expand(2*a*x + a*h + b)}
    answer: expand(2*a*x + b)
    mistakes:
      - answer: expand(a*x + b)
        feedback: The middle term of $(x + h)^2$ is $2xh$.
        feedback.es: El término central de $(x + h)^2$ es $2xh$.
      - answer: expand(2*a*x)
        feedback: Replace $x$ with $x + h$ in the linear term too.
        feedback.es: Sustituye $x$ por $x + h$ también en el término lineal.
  hard:
    params: {a: 1..6, b: [-6..-1, 1..6], shape: 0..1}
    let:
      u: formula(x + b) if shape == 0 else formula(a*x + b)
      next: expand(subs(u, x, x + h))
      f: formula(a / u) if shape == 0 else formula(sqrt(u))
      quotient: formula(-a / (u * next)) if shape == 0 else formula(a / (sqrt(next) + sqrt(u)))
      slope: formula(-a / u^2) if shape == 0 else formula(numerator(a/2) / (denominator(a/2) * sqrt(u)))
    answer: slope
    solution: |
      {% if shape == 0 %}Use a common denominator{% else %}Multiply by the conjugate{% endif %} and cancel $h$:
      $\frac{f(x + h) - f(x)}{h} = {{ quotient }}$. As $h \to 0$, this approaches ${{ answer }}$.
    solution.es: |
      {% if shape == 0 %}Usa un denominador común{% else %}Multiplica por el conjugado{% endif %} y cancela $h$:
      $\frac{f(x + h) - f(x)}{h} = {{ quotient }}$. Cuando $h \to 0$, esto tiende a ${{ answer }}$.
    mistakes:
      - answer: formula(-slope)
        feedback: Subtract in the order $f(x + h) - f(x)$.
        feedback.es: Resta en el orden $f(x + h) - f(x)$.
      - answer: formula(-a / u) if shape == 0 else formula(a / sqrt(u))
        feedback: Both parts of the denominator remain when $h \to 0$.
        feedback.es: Las dos partes del denominador permanecen cuando $h \to 0$.
