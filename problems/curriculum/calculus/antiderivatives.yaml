id: antiderivatives
title: Antiderivatives and indefinite integrals
title.es: Antiderivadas e integrales indefinidas
skills: [antiderivatives]

instruction: Find the indefinite integral.
instruction.es: Halla la integral indefinida.
params: {a: [-4..-1, 1..5], b: [-6..-1, 1..6]}
ask: $\displaystyle\int \left({{ f }}\right)\,dx$
answer: formula(F + C)
check: antiderivative(f, x)
hint: Work term by term. Check by differentiating your answer.
hint.es: Trabaja término a término. Comprueba derivando tu respuesta.

tiers:
  easy:
    params: {n: 2..5, c: [-9..-1, 1..9]}
    let: {f: expand(a*(n + 1)*x^n + 2*b*x + c), F: expand(a*x^(n + 1) + b*x^2 + c*x)}
    solution: |
      Raise each exponent by 1, and divide by the new exponent. Add the constant: ${{ answer }}$.
    solution.es: |
      Suma 1 a cada exponente y divide entre el nuevo exponente. Agrega la constante: ${{ answer }}$.
    mistakes:
      - answer: formula(diff(f, x) + C)
        feedback: You differentiated. Go the other way.
        feedback.es: Derivaste. Haz la operación inversa.
      - answer: formula(x * f + C)
        feedback: Divide each term by its new exponent.
        feedback.es: Divide cada término entre su nuevo exponente.
  medium:
    params: {j: 0..3, k: 0..3}
    cases: {reciprocal: j == 0, square: j == 1, root: j == 2, inverse_root: j == 3}
    let:
      powers: |
        [[formula(1/x), formula(ln(abs(x)))], [formula(1/x^2), formula(-1/x)],
         [formula(sqrt(x)), formula(2*x^(3/2)/3)], [formula(1/sqrt(x)), formula(2*sqrt(x))]]
      others: |
        [[formula(sin(x)), formula(-cos(x))], [formula(cos(x)), formula(sin(x))],
         [formula(e^x), formula(e^x)], [formula(sec(x)^2), formula(tan(x))]]
      u: expand(a * powers[j][0])
      U: expand(a * powers[j][1])
      v: expand(b * others[k][0])
      V: expand(b * others[k][1])
      f: formula(u + v)
      F: formula(U + V)
    solution: An antiderivative of ${{ u }}$ is ${{ U }}$, and one of ${{ v }}$ is ${{ V }}$. The integral is ${{ answer }}$.
    solution.es: Una antiderivada de ${{ u }}$ es ${{ U }}$, y una de ${{ v }}$ es ${{ V }}$. La integral es ${{ answer }}$.
    mistakes:
      - answer: formula(U - V + C)
        feedback: Differentiate your answer to check the sign of the term from ${{ v }}$.
        feedback.es: Deriva tu respuesta para revisar el signo del término que viene de ${{ v }}$.
      - answer: formula(diff(u, x) + V + C)
        feedback: You differentiated ${{ u }}$. Go the other way.
        feedback.es: Derivaste ${{ u }}$. Haz la operación inversa.
  hard:
    params: {n: 2..3, p: [-1, 1, 2], c: [-9..-1, 1..9]}
    let: {f: expand(a*(n + 1)*x^n + 2*b*x), F: expand(a*x^(n + 1) + b*x^2), start: "subs(F, x, p)", value: start + c}
    instruction: Find $f(x)$.
    instruction.es: Halla $f(x)$.
    ask: $f'(x) = {{ f }},\ f({{ p }}) = {{ value }}$
    answer: formula(F + c)
    check: formula(integrate(f, x) - subs(integrate(f, x), x, p) + value)
    solution: |
      Integrate: $f(x) = {{ F }} + C$. At $x = {{ p }}$, ${{ start }} + C = {{ value }}$, so $C = {{ c }}$ and $f(x) = {{ answer }}$.
    solution.es: |
      Integra: $f(x) = {{ F }} + C$. En $x = {{ p }}$, ${{ start }} + C = {{ value }}$, así que $C = {{ c }}$ y $f(x) = {{ answer }}$.
    mistakes:
      - answer: formula(F + value)
        feedback: The constant is not $f({{ p }})$. Substitute $x = {{ p }}$, and solve for it.
        feedback.es: La constante no es $f({{ p }})$. Sustituye $x = {{ p }}$ y despéjala.
      - answer: F
        feedback: Use the given value to find the constant.
        feedback.es: Usa el valor dado para hallar la constante.
