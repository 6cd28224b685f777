id: quotient-rule
title: The quotient rule
title.es: La regla del cociente
skills: [quotient-rule]

instruction: Use the quotient rule to find $f'(x)$.
instruction.es: Usa la regla del cociente para hallar $f'(x)$.
let: {f: formula(u / v), du: "diff(u, x)", dv: "diff(v, x)", top: expand(du * v - u * dv)}
ask: $f(x) = \displaystyle {{ f }}$
answer: formula(top / v^2)
check: diff(f, x)
hint: $\left(\frac{u}{v}\right)' = \frac{u'v - uv'}{v^2}$
solution: |
  With $u = {{ u }}$ and $v = {{ v }}$, the derivatives are $u' = {{ du }}$ and $v' = {{ dv }}$. Then $u'v - uv' = {{ top }}$.
  Divide by $v^2$: $f'(x) = {{ answer }}$.
solution.es: |
  Con $u = {{ u }}$ y $v = {{ v }}$, las derivadas son $u' = {{ du }}$ y $v' = {{ dv }}$. Entonces $u'v - uv' = {{ top }}$.
  Divide entre $v^2$: $f'(x) = {{ answer }}$.
mistakes:
  - answer: formula(-top / v^2)
    feedback: |
      The order matters: the top is $u'v - uv'$.
    feedback.es: |
      El orden importa: el numerador es $u'v - uv'$.
  - answer: formula(du / dv)
    feedback: The derivative of a quotient is not the quotient of the derivatives.
    feedback.es: La derivada de un cociente no es el cociente de las derivadas.
  - answer: formula(top / v)
    feedback: Square the denominator.
    feedback.es: Eleva el denominador al cuadrado.

tiers:
  easy:
    params: {a: 1..5, b: -6..6, c: 1..3, d: [-7..-1, 1..7]}
    let: {u: formula(a*x + b), v: formula(c*x + d)}
    require: a * d != b * c and gcd(c, d) == 1
  medium:
    params: {a: 1..4, b: [-6..-1, 1..6], d: [-7..-1, 1..7], powers: [[2, 1], [1, 2], [2, 2], [3, 1]]}
    let: {n: "powers[0]", m: "powers[1]", u: formula(a*x^n + b), v: formula(x^m + d)}
    require: degree(common_factor(u, v), x) == 0
  hard:
    params: {a: 1..4, d: [-5..-1, 1..5], k: 0..2, m: 1..2}
    cases: {sine: k == 0, cosine: k == 1, exponential: k == 2}
    let:
      u: "[formula(a*sin(x)), formula(a*cos(x)), formula(a*e^x)][k]"
      v: formula(x^m + d)
      top: factor(du * v - u * dv) if k == 2 else formula(du * v - dv * u)
