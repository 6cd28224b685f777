id: chain-rule
title: The chain rule
title.es: La regla de la cadena
skills: [chain-rule]

instruction: Find $f'(x)$.
instruction.es: Halla $f'(x)$.
let: {f: "subs(outer, u, inner)", douter: "diff(outer, u)", dinner: "diff(inner, x)", partial: "subs(douter, u, inner)"}
ask: $f(x) = {{ f }}$
answer: diff(f, x)
check: formula(partial * dinner)
hint: Differentiate the outside, leaving the inside alone. Then multiply by the derivative of the inside.
hint.es: Deriva la función exterior sin tocar la interior. Luego multiplica por la derivada de la interior.
solution: |
  With $u = {{ inner }}$, the function is ${{ outer }}$, whose derivative is ${{ douter }}$. Multiply by $u' = {{ dinner }}$:
  $f'(x) = {{ answer }}$.
solution.es: |
  Con $u = {{ inner }}$, la función es ${{ outer }}$, cuya derivada es ${{ douter }}$. Multiplica por $u' = {{ dinner }}$:
  $f'(x) = {{ answer }}$.
mistakes:
  - answer: partial
    feedback: Multiply by the derivative of the inside, ${{ inner }}$.
    feedback.es: Multiplica por la derivada de la función interior, ${{ inner }}$.
  - answer: formula(outer_slip * dinner)
    feedback: Check the derivative of the outside function, ${{ outer }}$.
    feedback.es: Revisa la derivada de la función exterior, ${{ outer }}$.

tiers:
  easy:
    params: {a: 2..7, b: [-9..-1, 1..9], n: 3..7}
    let: {outer: formula(u^n), inner: formula(a*x + b), outer_slip: formula(inner^(n - 1))}
  medium:
    params: {k: 0..4, a: 1..5, b: [-5..-1, 1..7], n: 2..3}
    cases: {sine: k == 0, cosine: k == 1, exponential: k == 2, logarithm: k == 3, root: k == 4}
    let:
      outer: "[formula(sin(u)), formula(cos(u)), formula(e^u), formula(ln(u)), formula(sqrt(u))][k]"
      inner: formula(a*x^n + b)
      outer_slip: "[formula(-cos(inner)), formula(sin(inner)), formula(e^(inner - 1)), formula(ln(inner)), formula(1/sqrt(inner))][k]"
  hard:
    params: {k: 0..2, j: 0..1, a: 2..6, n: "[2] if k == 1 else 2..5"}
    cases: {power: k == 0, exponential: k == 1, root: k == 2}
    let:
      wave: "[formula(sin(a*x)), formula(cos(a*x))][j]"
      outer: "[formula(u^n), formula(e^u), formula(sqrt(u))][k]"
      inner: formula(n + wave) if k == 2 else wave
      outer_slip: "[formula(inner^(n - 1)), formula(inner*e^(inner - 1)), formula(1/sqrt(inner))][k]"
    mistakes:
      - answer: formula(partial * dinner / a)
        feedback: There are three layers. Multiply by the derivative of ${{ a }} x$ too.
        feedback.es: Hay tres capas. Multiplica también por la derivada de ${{ a }} x$.
