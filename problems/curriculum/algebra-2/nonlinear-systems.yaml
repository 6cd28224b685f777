id: nonlinear-systems
title: Linear-quadratic systems
title.es: Sistemas lineales-cuadráticos
skills: [nonlinear-systems]

instruction: Solve each system. Write every solution as a point $(x, y)$.
instruction.es: Resuelve cada sistema. Escribe cada solución como un punto $(x, y)$.
let: {straight: expand(m * x + n), u: m * r + n, v: m * s + n, g: expand((x - r) * (x - s)), f: expand(g + straight)}
ask: $\begin{cases} y = {{ f }} \\ y = {{ straight }} \end{cases}$
answer: set([[r, u], [s, v]])
check: set([[t, m * t + n] for t in solve(f == straight, x)])
hint: Substitute the linear equation into the other, and solve the quadratic.
hint.es: Sustituye la ecuación lineal en la otra y resuelve la cuadrática.
solution: |
  Substitute for $y$ and simplify: ${{ g }} = 0$. So $x = {{ r }}$ or $x = {{ s }}$. The line gives the points
  $({{ r }}, {{ u }})$ and $({{ s }}, {{ v }})$.
solution.es: |
  Sustituye $y$ y simplifica: ${{ g }} = 0$. Así, $x = {{ r }}$ o $x = {{ s }}$. La recta da los puntos $({{ r }}, {{ u }})$
  y $({{ s }}, {{ v }})$.
mistakes:
  - answer: set([[r, u]])
    feedback: There is a second intersection point.
    feedback.es: Hay un segundo punto de intersección.
  - answer: set([[s, v]])
    feedback: There is a second intersection point.
    feedback.es: Hay un segundo punto de intersección.
  - answer: set([[-r, n - m * r], [-s, n - m * s]])
    feedback: |
      Check the signs: a factor $x - a$ gives $x = a$.
    feedback.es: |
      Revisa los signos: un factor $x - a$ da $x = a$.

tiers:
  easy:
    params: {r: -4..-1, s: 1..5, k: -5..5}
    let: {m: r + s, n: k - r * s}
  medium:
    params: {r: -5..3, s: r + 1..5, m: [-3..-1, 1..4], n: -6..6}
    require: r + s != m
  hard:
    params:
      pair: [[1, 2], [1, 3], [2, 3], [1, 4], [3, 4], [2, 4], [1, 5], [2, 5], [3, 5]]
      r: "[pair[0], -pair[0], -pair[1]]"
      flip: [1, -1]
      m: [1, -1]
    let: {R: "pair[0]^2 + pair[1]^2", n: flip * sqrt(R - r^2) - m * r, s: -m * n - r}
    ask: $\begin{cases} x^2 + y^2 = {{ R }} \\ y = {{ straight }} \end{cases}$
    check: set([[t, m * t + n] for t in -6..6 if t^2 + (m * t + n)^2 == R])
