id: power-rule
title: The power rule
title.es: La regla de la potencia
skills: [power-rule]

instruction: Find $f'(x)$.
instruction.es: Halla $f'(x)$.
params: {a: [-6..-1, 1..8], b: [-9..-1, 1..9]}
ask: $f(x) = {{ f }}$
answer: expand(a*n*x^(n - 1) + b*m*x^(m - 1))
check: diff(f, x)
hint: Write each term as a power of $x$. Multiply by the exponent, and lower it by 1.
hint.es: Escribe cada término como potencia de $x$. Multiplica por el exponente y réstale 1.
solution: |
  The exponents are ${{ n }}$ and ${{ m }}$. Multiply each term by its exponent, and lower the exponent by 1. The new
  coefficients are ${{ calc(expr="a * n") }}$ and ${{ calc(expr="b * m") }}$: $f'(x) = {{ answer }}$.
solution.es: |
  Los exponentes son ${{ n }}$ y ${{ m }}$. Multiplica cada término por su exponente y réstale 1 al exponente. Los
  nuevos coeficientes son ${{ calc(expr="a * n") }}$ y ${{ calc(expr="b * m") }}$: $f'(x) = {{ answer }}$.
mistakes:
  - answer: expand(a*n*x^n + b*m*x^m)
    feedback: Lower each exponent by 1 as well.
    feedback.es: También debes restar 1 a cada exponente.
  - answer: expand(a*x^(n - 1) + b*x^(m - 1))
    feedback: Multiply each term by its old exponent.
    feedback.es: Multiplica cada término por su exponente original.

tiers:
  easy:
    params: {n: 2..6, m: 1..n - 1, c: -9..9}
    let: {f: formula(a*x^n + b*x^m + c)}
    mistakes:
      - answer: expand(a*n*x^(n - 1) + b*m*x^(m - 1) + c)
        feedback: The derivative of a constant is 0.
        feedback.es: La derivada de una constante es 0.
  medium:
    params: {n: 1..4, k: 1..5}
    let: {m: -k, size: abs(b), f: formula(a*x^n + size/x^k) if b > 0 else formula(a*x^n - size/x^k)}
    mistakes:
      - answer: expand(a*n*x^(n - 1) + b*m*x^(m + 1))
        feedback: One less than ${{ m }}$ is ${{ calc(expr="m - 1") }}$.
        feedback.es: Uno menos que ${{ m }}$ es ${{ calc(expr="m - 1") }}$.
  hard:
    params: {n: [3/2, 5/2, 4/3, 5/3], shape: 0..2}
    let:
      m: "[1/2, 1/3, -1/2][shape]"
      size: abs(b)
      g: "[formula(size*sqrt(x)), formula(size*root(x, 3)), formula(size/sqrt(x))][shape]"
      f: formula(a*x^n + g) if b > 0 else formula(a*x^n - g)
      A: a * n
      B: b * m
      N: n - 1
      M: m - 1
    answer: formula(A*x^N + B*x^M)
