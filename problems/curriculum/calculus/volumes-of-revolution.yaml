id: volumes-of-revolution
title: Volumes of revolution
title.es: Volúmenes de revolución
skills: [volumes-of-revolution]
drill: 12

instruction: The region is revolved about the line named. Find the exact volume, in terms of $\pi$.
instruction.es: La región gira alrededor de la recta indicada. Halla el volumen exacto, en términos de $\pi$.
let: {slice: expand(R^2 - r^2), total: "integrate(slice, x, 0, q)"}
answer: pi * total
hint: Each slice is a disk or a washer. Measure its radii from the axis of revolution.
hint.es: Cada corte es un disco o una arandela. Mide sus radios desde el eje de giro.
solution: |
  For $0 \le x \le {{ q }}$, the outer radius is ${{ R }}$ and the inner radius is ${{ r }}$. So $V = \pi\int_0^{{ q }}
  \left({{ slice }}\right)\,dx = {{ answer }}$.
solution.es: |
  Para $0 \le x \le {{ q }}$, el radio exterior es ${{ R }}$ y el interior es ${{ r }}$. Entonces $V = \pi\int_0^{{ q }}
  \left({{ slice }}\right)\,dx = {{ answer }}$.
mistakes:
  - answer: total
    feedback: Each slice is round, so its area has a factor $\pi$.
    feedback.es: Cada corte es circular, así que su área lleva un factor $\pi$.

tiers:
  easy:
    params: {a: 1..3, n: [1/2, 1, 2], q: 1..4}
    let: {R: formula(a*sqrt(x)) if n == 1/2 else formula(a*x^n), r: 0, top: ceil(a * q^n) + 1}
    require: a * q^n <= 12
    figure:
      alt: The region under $y = {{ R }}$, from $x = 0$ to $x = {{ q }}$.
      alt.es: La región bajo $y = {{ R }}$, de $x = 0$ a $x = {{ q }}$.
      width: 3.2cm
      draw:
        - {axes: [[0, q + 1], [0, top]], step: [1, 2]}
        - {graph: R, from: 0, to: q, style: shaded}
    ask: Under $y = {{ R }}$ on $[0, {{ q }}]$, about the $x$-axis
    ask.es: Bajo $y = {{ R }}$ en $[0, {{ q }}]$, alrededor del eje $x$
    check: pi * a^2 * q^(2 * n + 1) / (2 * n + 1)
    solution: Each slice is a disk of radius ${{ R }}$. So $V = \pi\int_0^{{ q }} {{ slice }}\,dx = {{ answer }}$.
    solution.es: Cada corte es un disco de radio ${{ R }}$. Entonces $V = \pi\int_0^{{ q }} {{ slice }}\,dx = {{ answer }}$.
    mistakes:
      - answer: pi * integrate(R, x, 0, q)
        feedback: Square the radius.
        feedback.es: Eleva el radio al cuadrado.
  medium:
    params: {a: 1..4, q: 1..3, powers: [[1, 2], [1, 3], [0, 1], [0, 2], [2, 3]]}
    let: {m: "powers[0]", n: "powers[1]", k: a * q^(n - m), R: expand(k*x^m), r: expand(a*x^n)}
    require: a * q^n <= 18
    ask: Between $y = {{ R }}$ and $y = {{ r }}$ on $[0, {{ q }}]$, about the $x$-axis
    ask.es: Entre $y = {{ R }}$ y $y = {{ r }}$ en $[0, {{ q }}]$, alrededor del eje $x$
    check: pi * (a * q^n)^2 * q * (1 / (2 * m + 1) - 1 / (2 * n + 1))
    mistakes:
      - answer: pi * integrate((R - r)^2, x, 0, q)
        feedback: Square each radius, and then subtract.
        feedback.es: Eleva al cuadrado cada radio y luego resta.
  hard:
    params: {a: 1..3, q: 1..2, d: 1..4, s: [-1, 1]}
    let:
      f: expand(a*q*x)
      g: formula(a*x^2)
      k: -d if s < 0 else a * q^2 + d
      R: expand(f - k) if s < 0 else formula(k - g)
      r: expand(g - k) if s < 0 else formula(k - f)
    ask: Enclosed by $y = {{ f }}$ and $y = {{ g }}$, about $y = {{ k }}$
    ask.es: Encerrada por $y = {{ f }}$ y $y = {{ g }}$, alrededor de $y = {{ k }}$
    check: 2 * pi * abs(2 * a * q^2 / 5 - k) * a * q^3 / 6
    mistakes:
      - answer: pi * integrate(f^2 - g^2, x, 0, q)
        feedback: Measure the radii from $y = {{ k }}$, not from the $x$-axis.
        feedback.es: Mide los radios desde $y = {{ k }}$, no desde el eje $x$.
      - answer: pi * integrate((R - r)^2, x, 0, q)
        feedback: Square each radius, and then subtract.
        feedback.es: Eleva al cuadrado cada radio y luego resta.
