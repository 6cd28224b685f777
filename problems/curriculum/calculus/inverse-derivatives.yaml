id: inverse-derivatives
title: Derivatives of inverse functions
title.es: Derivadas de funciones inversas
skills: [inverse-derivatives]

instruction: Each $g$ is the inverse of the differentiable function $f$.
instruction.es: Cada $g$ es la inversa de la función derivable $f$.
hint: If $f(a) = b$, then $g'(b) = \frac{1}{f'(a)}$.
hint.es: Si $f(a) = b$, entonces $g'(b) = \frac{1}{f'(a)}$.

tiers:
  easy:
    params: {a: 1..4, b: a + 1..8, gap: 1..5, rates: {pick: 2, from: [2, 3, 4, 5, 6, 1/2, 2/3]}}
    let: {c: b + gap, m: "rates[0]", other: "rates[1]"}
    ask: |-
      $f({{ a }}) = {{ b }}$, $f({{ b }}) = {{ c }}$, $f'({{ a }}) = {{ m }}$ and $f'({{ b }}) = {{ other }}$. Find the
      value of $g'({{ b }})$.
    ask.es: |-
      $f({{ a }}) = {{ b }}$, $f({{ b }}) = {{ c }}$, $f'({{ a }}) = {{ m }}$ y $f'({{ b }}) = {{ other }}$. Halla el
      valor de $g'({{ b }})$.
    answer: 1 / m
    check: slope([b, a], [b + m, a + 1])
    solution: Since $f({{ a }}) = {{ b }}$, $g({{ b }}) = {{ a }}$. So $g'({{ b }}) = \frac{1}{f'({{ a }})} = {{ answer }}$.
    solution.es: |
      Como $f({{ a }}) = {{ b }}$, $g({{ b }}) = {{ a }}$. Entonces $g'({{ b }}) = \frac{1}{f'({{ a }})} = {{ answer }}$.
    mistakes:
      - answer: 1 / other
        feedback: Use $f'$ at $g({{ b }})$, not at {{ b }}.
        feedback.es: Usa $f'$ en $g({{ b }})$, no en {{ b }}.
      - answer: m
        feedback: Take the reciprocal of that slope.
        feedback.es: Toma el recíproco de esa pendiente.
  medium:
    params: {n: [3, 5], k: 1..5, c: [-6..-1, 1..6], a: "[-1, 1, 2] if n == 3 else [-1, 1]"}
    let: {f: formula(x^n + k*x + c), b: "subs(f, x, a)", df: "diff(f, x)", m: "subs(df, x, a)"}
    require: abs(a) != abs(b)
    ask: $f(x) = {{ f }}$. Find $g'({{ b }})$.
    ask.es: $f(x) = {{ f }}$. Halla $g'({{ b }})$.
    answer: 1 / m
    check: limit((x - a) / (f - b), x, a)
    solution: |
      Trying small integers shows that $f({{ a }}) = {{ b }}$. Since $f'(x) = {{ df }}$, $g'({{ b }}) = \frac{1}{f'({{ a }})} =
      {{ answer }}$.
    solution.es: |
      Al probar enteros pequeños se ve que $f({{ a }}) = {{ b }}$. Como $f'(x) = {{ df }}$, $g'({{ b }}) = \frac{1}{f'({{ a }})} =
      {{ answer }}$.
    mistakes:
      - answer: 1 / subs(df, x, b)
        feedback: Use $f'$ at $g({{ b }})$, not at ${{ b }}$.
        feedback.es: Usa $f'$ en $g({{ b }})$, no en ${{ b }}$.
      - answer: m
        feedback: Take the reciprocal of that slope.
        feedback.es: Toma el recíproco de esa pendiente.
  hard:
    params: {k: 0..2, a: 2..7, n: 1..3}
    cases: {arcsine: k == 0, arccosine: k == 1, arctangent: k == 2}
    let:
      w: formula(a*x^n)
      dw: diff(w, x)
      square: expand(w^2)
      f: "[formula(asin(w)), formula(acos(w)), formula(atan(w))][k]"
      rule: "[formula(1/sqrt(1 - u^2)), formula(-1/sqrt(1 - u^2)), formula(1/(1 + u^2))][k]"
      under: formula(1 + square) if k == 2 else formula(sqrt(1 - square))
      top: expand(-dw) if k == 1 else dw
    instruction: Find $f'(x)$.
    instruction.es: Halla $f'(x)$.
    ask: $f(x) = {{ f }}$
    answer: formula(top / under)
    check: diff(f, x)
    hint: Use the rule for the inverse trigonometric function, and then the chain rule.
    hint.es: Usa la regla de la función trigonométrica inversa y luego la regla de la cadena.
    solution: |
      With $u = {{ w }}$, the derivative of the outside is ${{ rule }}$. Multiply by $u' = {{ dw }}$: $f'(x) = {{ answer }}$.
    solution.es: |
      Con $u = {{ w }}$, la derivada de la función exterior es ${{ rule }}$. Multiplica por $u' = {{ dw }}$: $f'(x) = {{ answer }}$.
    mistakes:
      - answer: subs(rule, u, w)
        feedback: Multiply by the derivative of ${{ w }}$.
        feedback.es: Multiplica por la derivada de ${{ w }}$.
      - answer: formula(-top / under)
        feedback: Of these three functions, only arccosine has a minus sign in its rule.
        feedback.es: De estas tres funciones, solo el arcocoseno lleva signo menos en su regla.
