id: riemann-sums
title: Riemann sums
title.es: Sumas de Riemann
skills: [riemann-sums]
drill: 12

instruction: Estimate the integral with the sum named. Do not round.
instruction.es: Estima la integral con la suma indicada. No redondees.
let:
  lefts: "[ys[k] * (xs[k + 1] - xs[k]) for k in 0..len(xs) - 2]"
  rights: "[ys[k + 1] * (xs[k + 1] - xs[k]) for k in 0..len(xs) - 2]"
hint: Find the width and the height of each strip, and add the areas.
hint.es: Halla el ancho y la altura de cada franja, y suma las áreas.

tiers:
  easy:
    params: {a: 1..2, c: 1..6, p: 0..1, n: 3..4, w: 1..2, side: [left, right]}
    let:
      f: formula(a*x^2 + c)
      q: p + n * w
      xs: range(p, q, w)
      ys: "[a * k^2 + c for k in xs]"
      used: slice(xs, 0, n) if side == 'left' else slice(xs, 1)
      heights: "[subs(f, x, k) for k in used]"
      scale: 0.5 * n / ys[n]
    figure:
      alt: "{{ n }} rectangles of equal width. The top {{ side }} corner of each is on the curve."
      alt.es: "{{ n }} rectángulos de igual ancho. Cada uno tiene su esquina superior {{ side }} en la curva."
      width: 4cm
      draw:
        - {polygon: "[[u, 0], [u + 1, 0], [u + 1, h], [u, h]]", style: shaded, for: {u: 0..n - 1, h: "[heights[u] * scale]"}}
        - {line: "[[u, (a * (p + w * u)^2 + c) * scale] for u in range(0, n, 1/4)]", style: thick}
        - {line: [[-0.3, 0], [n + 0.5, 0]], style: arrow}
        - {text: "{{ v }}", at: [u, -0.08 * n], for: {u: "[0, n]", v: "[xs[u]]"}}
    ask: $\int_{{ p }}^{{ q }} ({{ f }})\,dx$, with a {{ side }} sum and {{ n }} equal subintervals
    ask.es: $\int_{{ p }}^{{ q }} ({{ f }})\,dx$, con una suma por la {{ side }} y {{ n }} subintervalos iguales
    answer: sum(lefts if side == 'left' else rights)
    check: w * sum(heights)
    solution: |
      Each width is {{ w }}. Take the heights at $x = {{ used | join(sep=", ") }}$:
      ${{ w }}({{ heights | join(sep=" + ") }}) = {{ answer }}$.
    solution.es: |
      Cada ancho mide {{ w }}. Toma las alturas en $x = {{ used | join(sep=", ") }}$:
      ${{ w }}({{ heights | join(sep=" + ") }}) = {{ answer }}$.
    mistakes:
      - answer: sum(rights if side == 'left' else lefts)
        feedback: You used the other end of each subinterval.
        feedback.es: Usaste el otro extremo de cada subintervalo.
      - answer: w * sum(ys)
        feedback: Use only {{ n }} heights, one for each strip.
        feedback.es: Usa solo {{ n }} alturas, una por franja.
  medium:
    params: {a: 1..3, b: 1..5, p: 0..2, n: 2..4, w: 1..2}
    let:
      f: formula(a*x^2 + b*x)
      q: p + n * w
      xs: range(p, q, w)
      ys: "[subs(f, x, k) for k in xs]"
      used: "[p + w * (k - 0.5) for k in 1..n]"
      heights: "[a * k^2 + b * k for k in used]"
    ask: $\int_{{ p }}^{{ q }} ({{ f }})\,dx$, with a midpoint sum and {{ n }} equal subintervals
    ask.es: $\int_{{ p }}^{{ q }} ({{ f }})\,dx$, con una suma de punto medio y {{ n }} subintervalos iguales
    answer: w * sum(heights)
    check: integrate(f, x, p, q) - a * n * w^3 / 12
    solution: |
      Each width is {{ w }}. The midpoints are $x = {{ used | join(sep=", ") }}$:
      ${{ w }}({{ heights | join(sep=" + ") }}) = {{ answer }}$.
    solution.es: |
      Cada ancho mide {{ w }}. Los puntos medios son $x = {{ used | join(sep=", ") }}$:
      ${{ w }}({{ heights | join(sep=" + ") }}) = {{ answer }}$.
    mistakes:
      - answer: (sum(lefts) + sum(rights)) / 2
        feedback: Take the height at each midpoint, not the mean of the heights at the ends.
        feedback.es: Toma la altura en cada punto medio, no el promedio de las alturas de los extremos.
      - answer: integrate(f, x, p, q)
        feedback: That is the exact integral, not the estimate.
        feedback.es: Esa es la integral exacta, no la estimación.
  hard:
    params: {p: 0..2, gaps: {pick: 3, from: 1..5}, ys: {pick: 4, from: 2..16}}
    let:
      xs: "[p + sum(slice(gaps, 0, k)) for k in 0..3]"
      q: xs[3]
      rows: zip(xs, ys)
      areas: "[0.5 * (lefts[k] + rights[k]) for k in 0..2]"
    ask: |-
      $\int_{{ p }}^{{ q }} f(x)\,dx$, with three trapezoids

      {{ rows | table(head=["$x$", "$f(x)$"], across=true) }}
    ask.es: |-
      $\int_{{ p }}^{{ q }} f(x)\,dx$, con tres trapecios

      {{ rows | table(head=["$x$", "$f(x)$"], across=true) }}
    answer: sum(areas)
    check: sum(integrate(ys[k] + (ys[k + 1] - ys[k]) / gaps[k] * x, x, 0, gaps[k]) for k in 0..2)
    solution: |
      The widths are ${{ gaps | join(sep=", ") }}$. Multiply each by the mean of its two heights, and add:
      ${{ areas | join(sep=" + ") }} = {{ answer }}$.
    solution.es: |
      Los anchos son ${{ gaps | join(sep=", ") }}$. Multiplica cada uno por el promedio de sus dos alturas y suma:
      ${{ areas | join(sep=" + ") }} = {{ answer }}$.
    mistakes:
      - answer: 2 * sum(areas)
        feedback: A trapezoid's area uses half the sum of its two heights.
        feedback.es: El área de un trapecio usa la mitad de la suma de sus dos alturas.
      - answer: (q - p) / 6 * (2 * sum(ys) - ys[0] - ys[3])
        feedback: The widths are not equal. Find each one from the table.
        feedback.es: Los anchos no son iguales. Halla cada uno en la tabla.
words.es: {left: izquierda, right: derecha}
