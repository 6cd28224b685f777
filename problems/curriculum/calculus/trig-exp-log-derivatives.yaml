id: trig-exp-log-derivatives
title: Derivatives of trig, exp and log functions
title.es: Derivadas trigonométricas, exponenciales y logarítmicas
skills: [trig-exp-log-derivatives]

instruction: Find $f'(x)$.
instruction.es: Halla $f'(x)$.
params: {a: [-7..-1, 1..9], b: [-9..-1, 1..9]}
let: {f: "formula(a*u[0] + b*v[0])", U: "u[0]", V: "v[0]", dU: "u[1]", dV: "v[1]"}
ask: $f(x) = {{ f }}$
answer: expand(a*dU + b*dV)
check: diff(f, x)
hint: Differentiate term by term. Constant factors stay as they are.
hint.es: Deriva término a término. Los factores constantes se conservan.
solution: The derivative of ${{ U }}$ is ${{ dU }}$, and that of ${{ V }}$ is ${{ dV }}$. So $f'(x) = {{ answer }}$.
solution.es: La derivada de ${{ U }}$ es ${{ dU }}$, y la de ${{ V }}$ es ${{ dV }}$. Entonces $f'(x) = {{ answer }}$.
mistakes:
  - answer: expand(a*u[2] + b*dV)
    feedback: The derivative of ${{ U }}$ is ${{ dU }}$.
    feedback.es: La derivada de ${{ U }}$ es ${{ dU }}$.
  - answer: expand(a*dU + b*v[2])
    feedback: The derivative of ${{ V }}$ is ${{ dV }}$.
    feedback.es: La derivada de ${{ V }}$ es ${{ dV }}$.

tiers:
  easy:
    params: {k: {pick: 2, from: 0..2}, n: "(2..4) if 2 in k else [2]"}
    let:
      # A function, its derivative, and a common wrong one.
      rows: |
        [[formula(sin(x)), formula(cos(x)), formula(-cos(x))], [formula(cos(x)), formula(-sin(x)), formula(sin(x))],
         [formula(x^n), expand(n*x^(n - 1)), expand(x^(n - 1))]]
      u: rows[k[0]]
      v: rows[k[1]]
  medium:
    params: {j: 0..1, k: 1..3}
    let:
      rows: |
        [[formula(e^x), formula(e^x), formula(x*e^(x - 1))], [formula(ln(x)), formula(1/x), formula(ln(x)/x)],
         [formula(sin(x)), formula(cos(x)), formula(-cos(x))], [formula(cos(x)), formula(-sin(x)), formula(sin(x))]]
      u: rows[j]
      v: rows[k]
    require: j != k
  hard:
    params: {j: 0..3, k: 0..1, base: [2, 3, 5, 7]}
    cases: {tangent: j == 0, cotangent: j == 1, secant: j == 2, cosecant: j == 3}
    let:
      rows: |
        [[formula(tan(x)), formula(sec(x)^2), formula(sec(x))], [formula(cot(x)), formula(-csc(x)^2), formula(csc(x)^2)],
         [formula(sec(x)), formula(sec(x)*tan(x)), formula(tan(x)^2)], [formula(csc(x)), formula(-csc(x)*cot(x)), formula(csc(x)*cot(x))]]
      u: rows[j]
      v: |
        [formula(base^x), formula(base^x*ln(base)), formula(x*base^(x - 1))] if k == 0
        else [formula(log(x, base)), formula(1/(x*ln(base))), formula(1/x)]
