id: tangent-lines
title: Equations of tangent lines
title.es: Ecuaciones de rectas tangentes
skills: [tangent-lines]

instruction: Write an equation of the line named, at the given $x$.
instruction.es: Escribe una ecuación de la recta indicada, en el valor dado de $x$.
let: {df: "diff(f, x)", height: "subs(f, x, p)", rate: "subs(df, x, p)", m: rate, k: height - m * p}
require: rate != 0 and height != 0 and [m, k] != [1, 0]
ask: Tangent to $y = {{ f }}$ at $x = {{ p }}$
ask.es: Tangente a $y = {{ f }}$ en $x = {{ p }}$
answer: formula(y == m*x + k)
check: formula(y - height == limit((f - height) / (x - p), x, p) * (x - p))
hint: The function gives the point, and the derivative gives the tangent's slope.
hint.es: La función da el punto, y la derivada da la pendiente de la tangente.
solution: |
  The point is $({{ p }}, {{ height }})$. Since $y' = {{ df }}$, the slope is ${{ m }}$. The line is
  ${{ tidy(expr="y - height") }} = {{ tidy(expr="m * (x - p)") }}$, or ${{ answer }}$.
solution.es: |
  El punto es $({{ p }}, {{ height }})$. Como $y' = {{ df }}$, la pendiente es ${{ m }}$. La recta es
  ${{ tidy(expr="y - height") }} = {{ tidy(expr="m * (x - p)") }}$, o ${{ answer }}$.
mistakes:
  - answer: formula(y == m*x + height)
    feedback: ${{ height }}$ is the height at $x = {{ p }}$, not the $y$-intercept.
    feedback.es: ${{ height }}$ es la altura en $x = {{ p }}$, no la intersección con el eje $y$.
  - answer: formula(y == m*(x + p) + height)
    feedback: |
      Point-slope form subtracts: $y - y_1 = m(x - x_1)$.
    feedback.es: |
      En la forma punto-pendiente se resta: $y - y_1 = m(x - x_1)$.

tiers:
  easy:
    params: {a: [-1, 1, 2, 3], b: -4..4, c: -5..5, p: [-2, -1, 1, 2, 3]}
    let: {f: formula(a*x^2 + b*x + c)}
  medium:
    params: {shape: 0..3, a: [2, 4, 6, 8], c: [-4..-1, 1..5], j: "[0] if shape == 2 else [0, 1]"}
    let:
      f: "[formula(a*sqrt(x) + c), formula(a/x + c), formula(a*ln(x) + c*x), formula(x^3 - a*x + c)][shape]"
      p: "[[1, 4], [2, -1], [1, 1], [2, -1]][shape][j]"
  hard:
    params: {n: 2..3, b: [-5..-1, 1..4], c: -5..5, p: [-2, -1, 1, 2]}
    let: {f: formula(x^n + b*x + c), m: -1 / rate}
    require: abs(rate) < 10 and k != 0
    ask: Normal to $y = {{ f }}$ at $x = {{ p }}$
    ask.es: Normal a $y = {{ f }}$ en $x = {{ p }}$
    check: formula(x - p + limit((f - height) / (x - p), x, p) * (y - height) == 0)
    solution: |
      The point is $({{ p }}, {{ height }})$. Since $y' = {{ df }}$, the tangent's slope is ${{ rate }}$. The normal is
      perpendicular, with slope ${{ m }}$: ${{ answer }}$.
    solution.es: |
      El punto es $({{ p }}, {{ height }})$. Como $y' = {{ df }}$, la pendiente de la tangente es ${{ rate }}$. La
      normal es perpendicular, con pendiente ${{ m }}$: ${{ answer }}$.
    mistakes:
      - answer: formula(y == rate*(x - p) + height)
        feedback: That is the tangent. The normal is perpendicular to it.
        feedback.es: Esa es la tangente. La normal es perpendicular a ella.
