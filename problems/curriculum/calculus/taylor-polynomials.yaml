id: taylor-polynomials
title: Taylor and Maclaurin polynomials
title.es: Polinomios de Taylor y de Maclaurin
skills: [taylor-polynomials]
drill: 14

instruction: Write the Taylor polynomial of degree 3, centered at the given $a$.
instruction.es: Escribe el polinomio de Taylor de grado 3 centrado en el valor dado de $a$.
let:
  poly(c): formula(c[0] + c[1]*w + c[2]*w^2 + c[3]*w^3)
  w: formula(x - p)
  cs: "[ds[k] / factorial(k) for k in 0..3]"
ask: $f(x) = {{ f }},\ a = {{ p }}$
answer: poly(cs)
check: poly([subs(f, x, p)] + [subs(diff(f, x, k), x, p) / factorial(k) for k in 1..3])
hint: The coefficient of $(x - a)^k$ is $\frac{f^{(k)}(a)}{k!}$.
hint.es: El coeficiente de $(x - a)^k$ es $\frac{f^{(k)}(a)}{k!}$.
solution: |
  At $x = {{ p }}$, the values of $f, f', f'', f'''$ are ${{ ds | join(sep=", ") }}$. Divide them by $0!, 1!, 2!, 3!$ to
  get the coefficients: ${{ answer }}$.
solution.es: |
  En $x = {{ p }}$, los valores de $f, f', f'', f'''$ son ${{ ds | join(sep=", ") }}$. Divídelos entre $0!, 1!, 2!, 3!$
  para obtener los coeficientes: ${{ answer }}$.
mistakes:
  - answer: poly(ds)
    feedback: Divide each derivative by the factorial of its order.
    feedback.es: Divide cada derivada entre el factorial de su orden.
  - answer: poly([ds[0], ds[1], ds[2] / 2, ds[3] / 3])
    feedback: $3!$ is 6, not 3.
    feedback.es: $3!$ es 6, no 3.

tiers:
  easy:
    params: {d0: [-5..-1, 1..6], d1: [-5..-1, 1..6], d2: [-8, -6, -4, 4, 6, 10], d3: [-18, -12, -6, 3, 12, 24]}
    let: {p: 0, ds: "[d0, d1, d2, d3]"}
    ask: $a = 0$, where $f(0) = {{ d0 }}$, $f'(0) = {{ d1 }}$, $f''(0) = {{ d2 }}$ and $f'''(0) = {{ d3 }}$
    ask.es: $a = 0$, donde $f(0) = {{ d0 }}$, $f'(0) = {{ d1 }}$, $f''(0) = {{ d2 }}$ y $f'''(0) = {{ d3 }}$
    check: d0 + integrate(d1 + integrate(d2 + integrate(d3, x), x), x)
  medium:
    params: {j: 0..3, b: [-3, -2, 2, 3, 4], c: 1..3}
    cases: {exponential: j == 0, sine: j == 1, logarithm: j == 2, geometric: j == 3}
    let:
      p: 0
      f: "[formula(c*e^(b*x)), formula(c*sin(b*x)), formula(c*ln(1 + b*x)), formula(c/(1 + b*x))][j]"
      ds: "[c * b^k * [[1, 1, 1, 1], [0, 1, 0, -1], [0, 1, -1, 2], [1, -1, 2, -6]][j][k] for k in 0..3]"
    require: j != 1 or b > 0
  hard:
    params: {j: 0..3, c: 1..4, p: "[[1, 2, 3], [-1, 1, 2], [1, 4], [-1, 1, 2]][j]"}
    cases: {logarithm: j == 0, reciprocal: j == 1, root: j == 2, square: j == 3}
    let:
      n: "[0, -1, 1/2, -2][j]"
      f: "[formula(c*ln(x)), formula(c/x), formula(c*sqrt(x)), formula(c/x^2)][j]"
      ds: "[c * ln(p), c / p, -c / p^2, 2 * c / p^3] if j == 0 else [c * product(n - m for m in 0..k - 1) * p^(n - k) for k in 0..3]"
    require: abs(ds[1]) != 1
