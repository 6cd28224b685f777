id: ellipses
title: Equations of ellipses
title.es: Ecuaciones de elipses
skills: [ellipses]
drill: 10

instruction: Write the equation of the ellipse in standard form.
instruction.es: Escribe la ecuación de la elipse en forma estándar.
params: {wide: [true, false]}
let:
  U: a^2 if wide else B
  V: B if wide else a^2
  over(t, n): t if n == 1 else t / n
  curve(p, q, u, v): formula(over((x - p)^2, u) + over((y - q)^2, v) == 1)
  shown: curve(h, k, U, V)
  pair(t): "[[h - t, k], [h + t, k]] if wide else [[h, k - t], [h, k + t]]"
  c: sqrt(a^2 - B)
  F: pair(c)
  E: pair(a)

tiers:
  easy:
    params: {a: 3..5, b: 2..a - 1, h: -2..2, k: -2..2}
    let: {B: b^2, u: sqrt(U), v: sqrt(V)}
    require: h * k == 0 and abs(h) + u <= 6 and abs(k) + v <= 6
    figure:
      alt: |
        An ellipse that reaches from $x = {{ calc(expr="h - u") }}$ to $x = {{ calc(expr="h + u") }}$ and from
        $y = {{ calc(expr="k - v") }}$ to $y = {{ calc(expr="k + v") }}$.
      alt.es: |
        Una elipse que va de $x = {{ calc(expr="h - u") }}$ a $x = {{ calc(expr="h + u") }}$ y de
        $y = {{ calc(expr="k - v") }}$ a $y = {{ calc(expr="k + v") }}$.
      draw:
        - {axes: [[-7, 7], [-7, 7]], style: ruled}
        - {graph: shown, style: thick}
        - {point: P, for: {P: [[h - u, k], [h + u, k], [h, k - v], [h, k + v]]}}
    ask: Use the marked points.
    ask.es: Usa los puntos marcados.
    answer: shown
    check: formula(v^2 * (x - h)^2 + u^2 * (y - k)^2 == (u * v)^2)
    form: standard
    hint: Find the center, and the distances from it to the curve across and up.
    hint.es: Halla el centro y sus distancias horizontal y vertical a la curva.
    solution: |
      The center is $({{ h }}, {{ k }})$. The curve reaches {{ u }} units across and {{ v }} units up, so the denominators
      are {{ U }} and {{ V }}: ${{ shown }}$.
    solution.es: |
      El centro es $({{ h }}, {{ k }})$. La curva llega a {{ u }} unidades en horizontal y a {{ v }} en vertical, así que los
      denominadores son {{ U }} y {{ V }}: ${{ shown }}$.
    mistakes:
      - answer: curve(h, k, u, v)
        feedback: Square the distances to get the denominators.
        feedback.es: Eleva las distancias al cuadrado para obtener los denominadores.
      - answer: curve(h, k, V, U)
        feedback: The horizontal distance goes with $x$, and the vertical distance with $y$.
        feedback.es: La distancia horizontal va con $x$, y la vertical con $y$.
  medium:
    instruction: Find the two foci of the ellipse.
    instruction.es: Halla los dos focos de la elipse.
    params: {a: 3..8, d: 1..a - 1, h: -5..5, k: -5..5}
    let: {B: a^2 - d^2}
    ask: ${{ shown }}$
    answer: set(F)
    check: set(P for P in flatten([pair(t) for t in 1..a]) if distance(P, [h, k + sqrt(V)] if wide else [h + sqrt(U), k]) == a)
    hint: The foci are on the major axis, $c$ from the center, where $c^2 = a^2 - b^2$.
    hint.es: Los focos están en el eje mayor, a $c$ del centro, con $c^2 = a^2 - b^2$.
    solution: |
      The center is $({{ h }}, {{ k }})$, and $c^2 = {{ calc(expr="a^2") }} - {{ B }} = {{ calc(expr="c^2") }}$, so
      $c = {{ c }}$. The major axis is {% if wide %}horizontal{% else %}vertical{% endif %}, so the foci are
      $({{ F[0][0] }}, {{ F[0][1] }})$ and $({{ F[1][0] }}, {{ F[1][1] }})$.
    solution.es: |
      El centro es $({{ h }}, {{ k }})$ y $c^2 = {{ calc(expr="a^2") }} - {{ B }} = {{ calc(expr="c^2") }}$, así que
      $c = {{ c }}$. El eje mayor es {% if wide %}horizontal{% else %}vertical{% endif %}, así que los focos son
      $({{ F[0][0] }}, {{ F[0][1] }})$ y $({{ F[1][0] }}, {{ F[1][1] }})$.
    mistakes:
      - answer: set(E)
        feedback: Those are the vertices. The foci are $c$ from the center.
        feedback.es: Esos son los vértices. Los focos están a $c$ del centro.
      - answer: set([[h, k - c], [h, k + c]] if wide else [[h - c, k], [h + c, k]])
        feedback: The major axis goes with the larger denominator.
        feedback.es: El eje mayor corresponde al denominador más grande.
  hard:
    params: {a: 3..7, d: 1..a - 1, h: [-4..-1, 1..4], k: [-4..-1, 1..4]}
    let: {B: a^2 - d^2}
    ask: |
      Vertices $({{ E[0][0] }}, {{ E[0][1] }})$ and $({{ E[1][0] }}, {{ E[1][1] }})$; one focus at
      $({{ F[1][0] }}, {{ F[1][1] }})$
    ask.es: |
      Vértices $({{ E[0][0] }}, {{ E[0][1] }})$ y $({{ E[1][0] }}, {{ E[1][1] }})$; un foco en
      $({{ F[1][0] }}, {{ F[1][1] }})$
    answer: shown
    check: formula((x - F[1][0])^2 + (y - F[1][1])^2 == (a - c / a * (x - h if wide else y - k))^2)
    form: standard
    hint: The center is halfway between the vertices. Find $a$ and $c$, and then $b^2 = a^2 - c^2$.
    hint.es: El centro está a mitad de camino entre los vértices. Halla $a$ y $c$, y luego $b^2 = a^2 - c^2$.
    solution: |
      The center is $({{ h }}, {{ k }})$, with $a = {{ a }}$ and $c = {{ c }}$. So
      $b^2 = {{ calc(expr="a^2") }} - {{ calc(expr="c^2") }} = {{ B }}$. The major axis is
      {% if wide %}horizontal{% else %}vertical{% endif %}: ${{ shown }}$.
    solution.es: |
      El centro es $({{ h }}, {{ k }})$, con $a = {{ a }}$ y $c = {{ c }}$. Así,
      $b^2 = {{ calc(expr="a^2") }} - {{ calc(expr="c^2") }} = {{ B }}$. El eje mayor es
      {% if wide %}horizontal{% else %}vertical{% endif %}: ${{ shown }}$.
    mistakes:
      - answer: curve(h, k, V, U)
        feedback: The larger denominator goes with the direction of the vertices.
        feedback.es: El denominador mayor corresponde a la dirección de los vértices.
      - answer: curve(-h, -k, U, V)
        feedback: |
          Subtract the center's coordinates: $x - h$ and $y - k$.
        feedback.es: |
          Resta las coordenadas del centro: $x - h$ y $y - k$.
