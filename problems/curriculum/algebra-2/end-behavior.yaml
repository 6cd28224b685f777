id: end-behavior
title: End behavior of polynomials
title.es: Comportamiento de polinomios en los extremos
skills: [end-behavior]

instruction: Describe the end behavior. Write $\infty$ or $-\infty$ in each box.
instruction.es: Describe el comportamiento en los extremos. Escribe $\infty$ o $-\infty$ en cada casilla.
let: {east: sign(lead), west: sign(lead) * (-1)^n, end(s): inf if s > 0 else -inf, term: formula(lead * x^n)}
cases: {rises: west < east, falls: west > east, cup: west + east == 2, cap: west + east == -2}
space: 3mm
statement: $f(x) = {{ f }}$
parts:
  left:
    ask: |
      $x \to -\infty$: $f(x) \to ___$
    answer: end(west)
    check: end(subs(f, x, -1000))
    hint: Far from 0, only the term of highest degree matters.
    hint.es: Lejos de 0, solo importa el término de mayor grado.
    solution: |
      The leading term is ${{ term }}$. For negative $x$, it is {% if west > 0 %}positive{% else %}negative{% endif %}, so
      $f(x) \to {{ answer }}$.
    solution.es: |
      El término principal es ${{ term }}$. Para $x$ negativa, es {% if west > 0 %}positivo{% else %}negativo{% endif %}, así
      que $f(x) \to {{ answer }}$.
    mistakes:
      - answer: end(-west)
        feedback: Find the sign of the leading term, ${{ term }}$, when $x$ is negative.
        feedback.es: Halla el signo del término principal, ${{ term }}$, cuando $x$ es negativa.
  right:
    ask: |
      $x \to \infty$: $f(x) \to ___$
    answer: end(east)
    check: end(subs(f, x, 1000))
    solution: The leading coefficient is ${{ lead }}$, so on the right $f(x) \to {{ answer }}$.
    solution.es: El coeficiente principal es ${{ lead }}$, así que a la derecha $f(x) \to {{ answer }}$.
    mistakes:
      - answer: end(-east)
        feedback: The right end follows the sign of the leading term, ${{ term }}$.
        feedback.es: El extremo derecho sigue el signo del término principal, ${{ term }}$.

tiers:
  easy:
    params: {lead: [-5..-1, 1..5], n: 2..5, b: [-6..-1, 1..6], c: [-9..-1, 1..9]}
    let: {f: formula(lead * x^n + b * x^(n - 1) + c)}
  medium:
    params: {lead: [-4..-1, 1..4], n: 4..7, b: [-9..-2, 2..9], c: [-9..-1, 1..9], j: 1..2}
    let: {f: formula(b * x^(n - j) + c + lead * x^n - x)}
  hard:
    params: {a: [-3, -2, -1, 2, 3], p: 1..5, q: 1..6, j: 1..3, k: 2..3}
    let: {f: formula(a * (p - x)^j * (x + q)^k), lead: a * (-1)^j, n: j + k}
