id: hyperbolas
title: Equations of hyperbolas
title.es: Ecuaciones de hipérbolas
skills: [hyperbolas]
drill: 10

params: {wide: [true, false]}
let:
  over(t, n): t if n == 1 else t / n
  curve(flat, u, v): formula(over((x - h)^2, u) - over((y - k)^2, v) == 1) if flat else formula(over((y - k)^2, u) - over((x - h)^2, v) == 1)
  shown: curve(wide, a^2, B)
  pair(flat, t): "[[h - t, k], [h + t, k]] if flat else [[h, k - t], [h, k + t]]"
  c: sqrt(a^2 + B)
  F: pair(wide, c)
  E: pair(wide, a)

tiers:
  easy:
    instruction: Find the two vertices, and the slope of the rising asymptote.
    instruction.es: Halla los dos vértices y la pendiente de la asíntota creciente.
    params: {a: 1..7, b: 1..7}
    let: {B: b^2, h: 0, k: 0, m: b / a if wide else a / b}
    require: a != b
    statement: $\displaystyle {{ shown }}$
    parts:
      vertices:
        ask: |
          Vertices:
        ask.es: |
          Vértices:
        answer: set(E)
        check: set([t, 0] if wide else [0, t] for t in -7..7 if t^2 / a^2 == 1)
        hint: The vertices are on the axis of the variable in the positive term.
        hint.es: Los vértices están en el eje de la variable del término positivo.
        solution: |
          The positive term has $a^2 = {{ calc(expr="a^2") }}$, so $a = {{ a }}$. The vertices are
          {% if wide %}$(\pm {{ a }}, 0)${% else %}$(0, \pm {{ a }})${% endif %}.
        solution.es: |
          El término positivo tiene $a^2 = {{ calc(expr="a^2") }}$, así que $a = {{ a }}$. Los vértices son
          {% if wide %}$(\pm {{ a }}, 0)${% else %}$(0, \pm {{ a }})${% endif %}.
        mistakes:
          - answer: set(pair(not wide, b))
            feedback: Use the positive term, whichever denominator is larger.
            feedback.es: Usa el término positivo, sin importar qué denominador sea mayor.
          - answer: set(pair(wide, a^2))
            feedback: Take the square root of the denominator.
            feedback.es: Saca la raíz cuadrada del denominador.
      rise:
        ask: |
          Slope:
        ask.es: |
          Pendiente:
        answer: m
        check: max(solve(1 / a^2 == t^2 / B if wide else t^2 / a^2 == 1 / B, t))
        hint: Replace the 1 on the right with 0, and solve for $y$.
        hint.es: Cambia el 1 de la derecha por 0 y despeja $y$.
        solution: |
          With 0 in place of the 1 on the right, $y^2 = {{ calc(expr="m^2") }}x^2$. So the asymptotes are $y = \pm {{ m }}x$,
          and the rising one has slope ${{ m }}$.
        solution.es: |
          Con 0 en lugar del 1 de la derecha, $y^2 = {{ calc(expr="m^2") }}x^2$. Las asíntotas son $y = \pm {{ m }}x$, y la
          creciente tiene pendiente ${{ m }}$.
        mistakes:
          - answer: 1 / m
            feedback: The rise comes from the $y$-term, and the run from the $x$-term.
            feedback.es: El cambio vertical sale del término con $y$, y el horizontal, del término con $x$.
          - answer: m^2
            feedback: Take the square roots of the denominators.
            feedback.es: Saca las raíces cuadradas de los denominadores.
  medium:
    instruction: Find the two foci of the hyperbola.
    instruction.es: Halla los dos focos de la hipérbola.
    params: {a: 2..6, gap: 1..3, h: -5..5, k: -5..5}
    let: {B: (a + gap)^2 - a^2}
    ask: ${{ shown }}$
    answer: set(F)
    check: set(pair(wide, distance([0, 0], [a, sqrt(B)])))
    hint: The foci are $c$ from the center, where $c^2 = a^2 + b^2$.
    hint.es: Los focos están a $c$ del centro, con $c^2 = a^2 + b^2$.
    solution: |
      The center is $({{ h }}, {{ k }})$, and $c^2 = {{ calc(expr="a^2") }} + {{ B }} = {{ calc(expr="c^2") }}$, so
      $c = {{ c }}$. The transverse axis is {% if wide %}horizontal{% else %}vertical{% endif %}, so the foci are
      $({{ F[0][0] }}, {{ F[0][1] }})$ and $({{ F[1][0] }}, {{ F[1][1] }})$.
    solution.es: |
      El centro es $({{ h }}, {{ k }})$ y $c^2 = {{ calc(expr="a^2") }} + {{ B }} = {{ calc(expr="c^2") }}$, así que
      $c = {{ c }}$. El eje transversal es {% if wide %}horizontal{% else %}vertical{% endif %}, así que los focos son
      $({{ F[0][0] }}, {{ F[0][1] }})$ y $({{ F[1][0] }}, {{ F[1][1] }})$.
    mistakes:
      - answer: set(E)
        feedback: Those are the vertices. The foci are $c$ from the center.
        feedback.es: Esos son los vértices. Los focos están a $c$ del centro.
      - answer: set(pair(not wide, c))
        feedback: The foci lie in the direction of the variable in the positive term.
        feedback.es: Los focos están en la dirección de la variable del término positivo.
  hard:
    instruction: Write the equation of the hyperbola in standard form.
    instruction.es: Escribe la ecuación de la hipérbola en forma estándar.
    params: {a: 2..4, gap: 1..2, h: -2..2, k: -2..2}
    let: {B: (a + gap)^2 - a^2}
    require: c + abs(h if wide else k) <= 6 and (h != 0 or k != 0)
    figure:
      alt: A hyperbola with vertices $({{ E[0][0] }}, {{ E[0][1] }})$ and $({{ E[1][0] }}, {{ E[1][1] }})$.
      alt.es: Una hipérbola con vértices $({{ E[0][0] }}, {{ E[0][1] }})$ y $({{ E[1][0] }}, {{ E[1][1] }})$.
      draw:
        - {axes: [[-7, 7], [-7, 7]], style: ruled}
        - {graph: shown, style: thick}
        - {point: P, for: {P: E + F}}
    ask: Foci $({{ F[0][0] }}, {{ F[0][1] }})$, $({{ F[1][0] }}, {{ F[1][1] }})$
    ask.es: Focos $({{ F[0][0] }}, {{ F[0][1] }})$, $({{ F[1][0] }}, {{ F[1][1] }})$
    answer: shown
    check: formula((x - F[1][0])^2 + (y - F[1][1])^2 == (a - c / a * (x - h if wide else y - k))^2)
    form: standard
    hint: The center is halfway between the vertices. Find $a$ and $c$, and then $b^2 = c^2 - a^2$.
    hint.es: El centro está a mitad de camino entre los vértices. Halla $a$ y $c$, y luego $b^2 = c^2 - a^2$.
    solution: |
      The center is $({{ h }}, {{ k }})$, with $a = {{ a }}$ and $c = {{ c }}$. So
      $b^2 = {{ calc(expr="c^2") }} - {{ calc(expr="a^2") }} = {{ B }}$. The transverse axis is
      {% if wide %}horizontal{% else %}vertical{% endif %}: ${{ shown }}$.
    solution.es: |
      El centro es $({{ h }}, {{ k }})$, con $a = {{ a }}$ y $c = {{ c }}$. Así,
      $b^2 = {{ calc(expr="c^2") }} - {{ calc(expr="a^2") }} = {{ B }}$. El eje transversal es
      {% if wide %}horizontal{% else %}vertical{% endif %}: ${{ shown }}$.
    mistakes:
      - answer: curve(wide, a^2, c^2)
        feedback: The second denominator is $b^2 = c^2 - a^2$, not $c^2$.
        feedback.es: El segundo denominador es $b^2 = c^2 - a^2$, no $c^2$.
      - answer: curve(not wide, a^2, B)
        feedback: The positive term goes with the direction of the vertices.
        feedback.es: El término positivo corresponde a la dirección de los vértices.
