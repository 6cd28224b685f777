id: definite-integrals
title: Evaluating definite integrals
title.es: Cálculo de integrales definidas
skills: [definite-integrals]

instruction: Find the exact value.
instruction.es: Halla el valor exacto.
let: {upper: "subs(F, x, q)", lower: "subs(F, x, p)"}
ask: $\displaystyle\int_{{ p }}^{{ q }} {% if bare %}{{ f }}{% else %}\left({{ f }}\right){% endif %}\,dx$
answer: upper - lower
check: integrate(f, x, p, q)
hint: Find an antiderivative, and subtract its values at the two limits.
hint.es: Halla una antiderivada y resta sus valores en los dos límites.
solution: |
  An antiderivative is $F(x) = {{ F }}$. Then $F\left({{ q }}\right) - F\left({{ p }}\right) = {{ upper }} - {{ lower }} =
  {{ answer }}$.
solution.es: |
  Una antiderivada es $F(x) = {{ F }}$. Entonces $F\left({{ q }}\right) - F\left({{ p }}\right) = {{ upper }} - {{ lower }} =
  {{ answer }}$.

tiers:
  easy:
    params: {a: [-1, 1, 2], b: [-4..-1, 1..5], n: 2..3, p: -2..1, q: p + 1..3}
    let: {F: formula(a*x^n + b*x), f: "diff(F, x)", bare: false}
    mistakes: &limits
      - answer: lower - upper
        feedback: Subtract the value at the lower limit from the value at the upper limit.
        feedback.es: Al valor en el límite superior réstale el valor en el inferior.
      - answer: subs(f, x, q) - subs(f, x, p)
        feedback: Put the limits into an antiderivative, not into the integrand.
        feedback.es: Sustituye los límites en una antiderivada, no en el integrando.
  medium:
    params: {k: 0..5, a: 2..6, j: 0..2}
    cases: {sine: k == 0, cosine: k == 1, exponential: k == 2, reciprocal: k == 3, root: k == 4, square: k == 5}
    let:
      rows: |
        [[formula(a*sin(x)), formula(-a*cos(x)), 0, [pi/3, pi/2, pi][j]], [formula(a*cos(x)), formula(a*sin(x)), 0, [pi/6, pi/4, pi/2][j]],
         [formula(a*e^x), formula(a*e^x), 0, j + 1], [formula(a/x), formula(a*ln(x)), 1, [2, 5, e^2][j]],
         [formula(a*sqrt(x)), expand(2*a*x^(3/2)/3), 1, (j + 2)^2], [formula(a/x^2), formula(-a/x), 1, j + 2]]
      f: rows[k][0]
      F: rows[k][1]
      p: rows[k][2]
      q: rows[k][3]
      bare: true
    mistakes: *limits
  hard:
    params: {a: [-3, -1, 1, 2, 3], b: [-4, -2, 2, 4, 6], c: -5..5, p: -2..1, q: p + 2..4}
    let: {f: formula(a*x^2 + b*x + c), F: expand(a*x^3/3 + b*x^2/2 + c*x), total: upper - lower}
    ask: The average value of $f(x) = {{ f }}$ on $[{{ p }}, {{ q }}]$
    ask.es: El valor promedio de $f(x) = {{ f }}$ en $[{{ p }}, {{ q }}]$
    answer: total / (q - p)
    check: (subs(f, x, p) + 4 * subs(f, x, (p + q) / 2) + subs(f, x, q)) / 6
    hint: Divide the integral by the length of the interval.
    hint.es: Divide la integral entre la longitud del intervalo.
    solution: |
      With $F(x) = {{ F }}$, the integral is ${{ upper }} - {{ lower }} = {{ total }}$. Divide by the length,
      {{ calc(expr="q - p") }}: ${{ answer }}$.
    solution.es: |
      Con $F(x) = {{ F }}$, la integral es ${{ upper }} - {{ lower }} = {{ total }}$. Divide entre la longitud,
      {{ calc(expr="q - p") }}: ${{ answer }}$.
    mistakes:
      - answer: total
        feedback: Divide the integral by the length of the interval.
        feedback.es: Divide la integral entre la longitud del intervalo.
      - answer: (subs(f, x, p) + subs(f, x, q)) / 2
        feedback: That averages only the two ends. Use the integral.
        feedback.es: Eso promedia solo los dos extremos. Usa la integral.
