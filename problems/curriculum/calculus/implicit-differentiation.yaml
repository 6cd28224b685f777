id: implicit-differentiation
title: Implicit differentiation
title.es: Derivación implícita
skills: [implicit-differentiation]

instruction: Find $\frac{dy}{dx}$ in terms of $x$ and $y$. If a point is given, find its value there.
instruction.es: Halla $\frac{dy}{dx}$ en términos de $x$ y $y$. Si se da un punto, halla su valor en ese punto.
let: {Fx: "diff(F, x)", Fy: "diff(F, y)"}
hint: Differentiate both sides with respect to $x$. Each derivative of $y$ brings a factor $\frac{dy}{dx}$.
hint.es: Deriva ambos lados respecto de $x$. Cada derivada de $y$ lleva un factor $\frac{dy}{dx}$.

tiers:
  easy:
    params: {a: 1..5, b: [-5..-1, 1..5], n: 2..3, m: 2..3}
    let: {F: formula(a*x^n + b*y^m), c: a * 2^n + b, slope: simplify(-a*n*x^(n - 1) / (b*m*y^(m - 1)))}
    require: c != 0 and gcd(a, b) == 1
    ask: ${{ F }} = {{ c }}$
    answer: slope
    check: formula(-Fx / Fy)
    solution: |
      Differentiate both sides: ${{ Fx }} + {{ Fy }}\,\frac{dy}{dx} = 0$. So $\frac{dy}{dx} = {{ answer }}$.
    solution.es: |
      Deriva ambos lados: ${{ Fx }} + {{ Fy }}\,\frac{dy}{dx} = 0$. Entonces $\frac{dy}{dx} = {{ answer }}$.
    mistakes:
      - answer: formula(-slope)
        feedback: Check the sign when you move the $x$ term.
        feedback.es: Revisa el signo al pasar el término en $x$.
      - answer: formula(1 / slope)
        feedback: Divide by the factor that multiplies $\frac{dy}{dx}$.
        feedback.es: Divide entre el factor que multiplica a $\frac{dy}{dx}$.
  medium:
    params: {a: 1..3, b: [-5..-1, 1..5], m: 2..3, c: 1..12}
    let: {F: formula(a*x^2 + b*x*y + y^m), top: expand(-2*a*x - b*y), bottom: expand(b*x + m*y^(m - 1))}
    require: m == 3 or b^2 != 4 * a
    ask: ${{ F }} = {{ c }}$
    answer: formula(top / bottom)
    check: formula(-Fx / Fy)
    solution: |
      Differentiate, with the product rule for $xy$, and collect terms: ${{ Fx }} + ({{ Fy }})\frac{dy}{dx} = 0$. So
      $\frac{dy}{dx} = {{ answer }}$.
    solution.es: |
      Deriva, con la regla del producto para $xy$, y agrupa: ${{ Fx }} + ({{ Fy }})\frac{dy}{dx} = 0$. Entonces
      $\frac{dy}{dx} = {{ answer }}$.
    mistakes:
      - answer: formula(-top / bottom)
        feedback: Check the signs when you move terms.
        feedback.es: Revisa los signos al pasar los términos.
      - answer: formula(-2*a*x / bottom)
        feedback: By the product rule, the derivative of $xy$ is $y + x\frac{dy}{dx}$.
        feedback.es: Por la regla del producto, la derivada de $xy$ es $y + x\frac{dy}{dx}$.
  hard:
    params: {shape: 0..2, b: [-3..-1, 1..3], p: [-2, -1, 1, 2, 3], q: [-2, -1, 1, 2]}
    let:
      F: "[formula(x^2*y + b*y^3), formula(x^3 + b*x*y^2), formula(x^2*y + b*x*y^2)][shape]"
      c: subs(F, [x, y], [p, q])
      A: subs(Fx, [x, y], [p, q])
      B: subs(Fy, [x, y], [p, q])
    require: A != 0 and B != 0 and c != 0
    ask: ${{ F }} = {{ c }}$ at $({{ p }}, {{ q }})$
    ask.es: ${{ F }} = {{ c }}$ en $({{ p }}, {{ q }})$
    answer: -A / B
    check: -limit((subs(F, [x, y], [p + h, q]) - c) / (subs(F, [x, y], [p, q + h]) - c), h, 0)
    solution: |
      Differentiate and collect terms: ${{ Fx }} + ({{ Fy }})\frac{dy}{dx} = 0$. At the point, ${{ B }} \cdot \frac{dy}{dx} =
      {{ calc(expr="-A") }}$, so $\frac{dy}{dx} = {{ answer }}$.
    solution.es: |
      Deriva y agrupa: ${{ Fx }} + ({{ Fy }})\frac{dy}{dx} = 0$. En el punto, ${{ B }} \cdot \frac{dy}{dx} = {{ calc(expr="-A") }}$,
      así que $\frac{dy}{dx} = {{ answer }}$.
    mistakes:
      - answer: A / B
        feedback: Check the signs when you move terms.
        feedback.es: Revisa los signos al pasar los términos.
      - answer: -B / A
        feedback: Divide by the factor that multiplies $\frac{dy}{dx}$.
        feedback.es: Divide entre el factor que multiplica a $\frac{dy}{dx}$.
