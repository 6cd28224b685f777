id: area-between-curves
title: Area between curves
title.es: Área entre curvas
skills: [area-between-curves]
drill: 9

instruction: Find the exact area.
instruction.es: Halla el área exacta encerrada.
let:
  gap: expand(f - g)
  F: integrate(gap, x)
  upper: subs(F, x, q)
  lower: subs(F, x, p)
  height(k): subs(gap, x, k)
answer: upper - lower
check: (q - p) * (height(p) + 4 * height((p + q) / 2) + height(q)) / 6
hint: Integrate the top curve minus the bottom curve. Without given limits, find where the curves meet.
hint.es: Integra la curva de arriba menos la de abajo. Si no se dan los límites, halla dónde se cortan.

tiers:
  easy:
    params: {a: [1, -1], c: 2..6, m: [-1, 1, 2], b: -1..1, p: -1..0, q: 1..2}
    let: {f: formula(x^2 + c) if a > 0 else formula(c - x^2), g: formula(m*x + b)}
    require: all(height(k / 2) > 0 for k in 2 * p..2 * q) and subs(f, x, q) <= 8 and min(m * p, m * q) + b >= -2
    figure:
      alt: The region under a parabola and above a line, from $x = {{ p }}$ to $x = {{ q }}$.
      alt.es: La región bajo una parábola y sobre una recta, de $x = {{ p }}$ a $x = {{ q }}$.
      width: 4.5cm
      draw:
        - {axes: [[-2, 3], [-2, 8]], step: [1, 2]}
        - {graph: [f, g], from: p, to: q, style: shaded}
        - {graph: f}
        - {graph: g}
    ask: Between $y = {{ f }}$ and $y = {{ g }}$, on $[{{ p }}, {{ q }}]$
    ask.es: Entre $y = {{ f }}$ y $y = {{ g }}$, en $[{{ p }}, {{ q }}]$
    solution: |
      The parabola is on top: $\int_{{ p }}^{{ q }} ({{ gap }})\,dx = \left[{{ F }}\right]_{{ p }}^{{ q }} = {{ answer }}$.
    solution.es: |
      La parábola está arriba: $\int_{{ p }}^{{ q }} ({{ gap }})\,dx = \left[{{ F }}\right]_{{ p }}^{{ q }} = {{ answer }}$.
    mistakes:
      - answer: lower - upper
        feedback: Subtract the bottom curve from the top one.
        feedback.es: A la curva de arriba réstale la de abajo.
      - answer: integrate(f, x, p, q)
        feedback: That is the area down to the $x$-axis. Subtract the line.
        feedback.es: Esa es el área hasta el eje $x$. Resta la recta.
  medium:
    params: {p: -3..1, q: p + 1..p + 5, c: -4..4, a: 1..2}
    let: {g: formula(x^2 + c), f: expand(g - a*(x - p)*(x - q))}
    ask: |
      Enclosed by $y = {{ g }}$

      and $y = {{ f }}$
    ask.es: |
      Entre $y = {{ g }}$

      y $y = {{ f }}$
    solution: |
      The curves meet at $x = {{ p }}$ and $x = {{ q }}$. Between them, the second is on top: $\int_{{ p }}^{{ q }} ({{ gap }})\,dx =
      \left[{{ F }}\right]_{{ p }}^{{ q }} = {{ answer }}$.
    solution.es: |
      Las curvas se cortan en $x = {{ p }}$ y $x = {{ q }}$. Entre ambos, la segunda está arriba: $\int_{{ p }}^{{ q }} ({{ gap }})\,dx =
      \left[{{ F }}\right]_{{ p }}^{{ q }} = {{ answer }}$.
    mistakes:
      - answer: lower - upper
        feedback: Subtract the bottom curve from the top one.
        feedback.es: A la curva de arriba réstale la de abajo.
      - answer: integrate(f, x, p, q)
        feedback: That uses only the top curve. Subtract the bottom one.
        feedback.es: Eso usa solo la curva de arriba. Resta la de abajo.
  hard:
    params: {p: -3..-1, q: 1..3, m: [-3..-1, 1..4]}
    let: {g: formula(m*x), f: expand(x*(x - p)*(x - q) + m*x), left: -lower, right: -upper}
    ask: |
      Both regions enclosed by

      $y = {{ f }}$ and $y = {{ g }}$
    ask.es: |
      Las dos regiones entre

      $y = {{ f }}$ y $y = {{ g }}$
    answer: left + right
    check: sum(abs(integrate(gap, x, k - 1, k)) for k in p + 1..q)
    solution: |
      The curves meet at $x = {{ p }}, 0, {{ q }}$, and swap places at 0. Integrating their difference, ${{ gap }}$,
      gives ${{ left }}$ on $[{{ p }}, 0]$ and ${{ upper }}$ on $[0, {{ q }}]$. The area is ${{ left }} + {{ right }} = {{ answer }}$.
    solution.es: |
      Las curvas se cortan en $x = {{ p }}, 0, {{ q }}$, y en 0 cambia cuál está arriba. Al integrar su diferencia,
      ${{ gap }}$, se obtiene ${{ left }}$ en $[{{ p }}, 0]$ y ${{ upper }}$ en $[0, {{ q }}]$. El área es ${{ left }} + {{ right }} =
      {{ answer }}$.
    mistakes:
      - answer: abs(upper - lower)
        feedback: The curves cross. Find each region's area separately, and add.
        feedback.es: Las curvas se cruzan. Halla por separado el área de cada región y suma.
      - answer: right
        feedback: There is a second region, to the left of $x = 0$.
        feedback.es: Hay otra región, a la izquierda de $x = 0$.
