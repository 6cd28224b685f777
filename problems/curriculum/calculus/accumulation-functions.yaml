id: accumulation-functions
title: Derivatives of accumulation functions
title.es: Derivadas de funciones de acumulación
skills: [accumulation-functions]

instruction: Find $F'(x)$.
instruction.es: Halla $F'(x)$.
params: {k: 0..4, c: 1..9, p: 1..5}
let:
  at(w): subs([formula(sqrt(u + c)), formula(cos(u + c)), formula((u + c)^4), formula(ln(u + c)), formula(1/(u + c))][k], u, expand(w^m))
  m: 2 if k in [2, 4] else 1
  g: at(formula(t))
  G: integrate(g, t)
  part(w): formula(diff(w, x) * at(w))
  gx: at(formula(x))
hint: Do not integrate. Put each variable limit into the integrand, and multiply by that limit's derivative.
hint.es: No integres. Sustituye cada límite variable en el integrando y multiplica por la derivada de ese límite.

tiers:
  easy:
    ask: $\displaystyle F(x) = \int_{{ p }}^x {{ g }}\,dt$
    answer: gx
    check: diff(subs(G, t, x), x)
    solution: |
      By the fundamental theorem of calculus, $F'(x)$ is the integrand at $t = x$: ${{ answer }}$.
    solution.es: |
      Por el teorema fundamental del cálculo, $F'(x)$ es el integrando en $t = x$: ${{ answer }}$.
    mistakes:
      - answer: diff(gx, x)
        feedback: The derivative undoes the integral. Do not differentiate the integrand.
        feedback.es: La derivada deshace la integral. No derives el integrando.
      - answer: formula(gx - at(p))
        feedback: The lower limit gives a constant, whose derivative is 0.
        feedback.es: El límite inferior da una constante, cuya derivada es 0.
  medium:
    params: {a: 1..3, n: 1..3}
    let: {w: formula(a*x^n), dw: "diff(w, x)", inner: at(w)}
    require: a * n > 1
    ask: $\displaystyle F(x) = \int_{{ p }}^{{ w }} {{ g }}\,dt$
    answer: part(w)
    check: diff(subs(G, t, w), x)
    solution: |
      At $t = {{ w }}$ the integrand is ${{ inner }}$. By the chain rule, multiply by ${{ dw }}$: $F'(x) = {{ answer }}$.
    solution.es: |
      En $t = {{ w }}$ el integrando es ${{ inner }}$. Por la regla de la cadena, multiplica por ${{ dw }}$: $F'(x) = {{ answer }}$.
    mistakes:
      - answer: at(w)
        feedback: Multiply by the derivative of the upper limit.
        feedback.es: Multiplica por la derivada del límite superior.
      - answer: formula(dw * gx)
        feedback: Replace $t$ with the whole upper limit, ${{ w }}$.
        feedback.es: Sustituye $t$ por todo el límite superior, ${{ w }}$.
  hard:
    params: {a: 1..3, n: 2..3}
    let: {w: formula(x^n), v: formula(a*x), upper: part(w), lower: part(v)}
    ask: $\displaystyle F(x) = \int_{{ v }}^{{ w }} {{ g }}\,dt$
    answer: formula(upper - lower)
    check: diff(subs(G, t, w) - subs(G, t, v), x)
    solution: |
      With the chain rule, the upper limit gives ${{ upper }}$, and the lower limit gives ${{ lower }}$. Subtract:
      $F'(x) = {{ answer }}$.
    solution.es: |
      Con la regla de la cadena, el límite superior da ${{ upper }}$, y el inferior da ${{ lower }}$. Resta: $F'(x) = {{ answer }}$.
    mistakes:
      - answer: formula(at(w) - at(v))
        feedback: Multiply each term by the derivative of its limit.
        feedback.es: Multiplica cada término por la derivada de su límite.
      - answer: upper
        feedback: The lower limit depends on $x$ too.
        feedback.es: El límite inferior también depende de $x$.
