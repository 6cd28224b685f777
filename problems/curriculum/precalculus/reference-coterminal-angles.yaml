id: reference-coterminal-angles
title: Reference and coterminal angles
title.es: Ángulos de referencia y coterminales
skills: [reference-coterminal-angles]

tiers:
  easy:
    params: {d: "[k for k in range(95, 355, 5) if k % 90 != 0]"}
    let: {near: 180 if d < 270 else 360}
    instruction: Find the reference angle.
    instruction.es: Halla el ángulo de referencia.
    ask: ${{ d }}^\circ$
    answer: abs(d - near)
    check: min(d % 180, -d % 180)
    unit: °
    hint: Sketch the angle. How far is its terminal side from the $x$-axis?
    hint.es: Dibuja el ángulo. ¿Qué ángulo forma su lado terminal con el eje $x$?
    solution: |
      The nearest part of the $x$-axis is at ${{ near }}^\circ$. The difference is
      ${{ calc(expr="max(d, near)") }}^\circ - {{ calc(expr="min(d, near)") }}^\circ = {{ answer }}^\circ$.
    solution.es: |
      La parte más cercana del eje $x$ está en ${{ near }}^\circ$. La diferencia es
      ${{ calc(expr="max(d, near)") }}^\circ - {{ calc(expr="min(d, near)") }}^\circ = {{ answer }}^\circ$.
    mistakes:
      - answer: 90 - abs(d - near)
        feedback: Measure to the $x$-axis, not the $y$-axis.
        feedback.es: Mide hasta el eje $x$, no hasta el eje $y$.
      - answer: -abs(d - near)
        feedback: A reference angle is always positive.
        feedback.es: Un ángulo de referencia siempre es positivo.
  medium:
    params: {c: "range(10, 350, 5)", turns: [-2, -1, 1, 2]}
    let: {d: c + 360 * turns}
    instruction: Find the coterminal angle between $0^\circ$ and $360^\circ$.
    instruction.es: Halla el ángulo coterminal entre $0^\circ$ y $360^\circ$.
    ask: ${% if d < 0 %}-{% endif %}{{ calc(expr="abs(d)") }}^\circ$
    answer: c
    check: d % 360
    unit: °
    hint: A whole turn in either direction ends on the same terminal side.
    hint.es: Una vuelta completa, en cualquier sentido, termina en el mismo lado terminal.
    solution: |
      Add or subtract whole turns of $360^\circ$: ${{ d }} {% if turns > 0 %}-{% else %}+{% endif %} {{ calc(expr="360 * abs(turns)") }} =
      {{ c }}$. The angle is ${{ c }}^\circ$.
    solution.es: |
      Suma o resta vueltas completas de $360^\circ$: ${{ d }} {% if turns > 0 %}-{% else %}+{% endif %} {{ calc(expr="360 * abs(turns)") }} =
      {{ c }}$. El ángulo es ${{ c }}^\circ$.
    mistakes:
      - answer: 360 - c
        feedback: |
          Keep the direction: negative angles turn clockwise.
        feedback.es: |
          Conserva el sentido: los ángulos negativos giran en sentido horario.
      - answer: (c + 180) % 360
        feedback: Add or subtract $360^\circ$ at a time, not $180^\circ$.
        feedback.es: Suma o resta $360^\circ$ cada vez, no $180^\circ$.
  hard:
    params: {m: [3, 4, 5, 6, 9], n: m // 2 + 1..2 * m - 1, turns: [-2, -1, 1]}
    let: {c: n * pi / m, t: c + 2 * pi * turns, near: pi if c < 3 * pi / 2 else 2 * pi}
    require: gcd(n, m) == 1
    instruction: Find the coterminal angle in $[0, 2\pi)$ and the reference angle, in radians.
    instruction.es: Halla el ángulo coterminal en $[0, 2\pi)$ y el ángulo de referencia, en radianes.
    space: 2mm
    statement: $${{ t }}$$
    parts:
      coterminal:
        ask: |-
          Coterminal: ___
        ask.es: |-
          Coterminal: ___
        answer: c
        check: t - 2 * pi * floor(t / (2 * pi))
        hint: A whole turn is $2\pi$.
        hint.es: Una vuelta completa mide $2\pi$.
        solution: |
          Add or subtract whole turns: ${{ t }} {% if turns > 0 %}-{% else %}+{% endif %} {{ calc(expr="2 * pi * abs(turns)") }} =
          {{ c }}$.
        solution.es: |
          Suma o resta vueltas completas: ${{ t }} {% if turns > 0 %}-{% else %}+{% endif %} {{ calc(expr="2 * pi * abs(turns)") }} =
          {{ c }}$.
        mistakes:
          - answer: 2 * pi - c
            feedback: Negative angles turn clockwise, and positive ones counterclockwise.
            feedback.es: Los ángulos negativos giran en sentido horario, y los positivos al revés.
          - answer: c + pi if c < pi else c - pi
            feedback: A whole turn is $2\pi$, not $\pi$.
            feedback.es: Una vuelta completa mide $2\pi$, no $\pi$.
      reference:
        ask: |-
          Reference: ___
        ask.es: |-
          De referencia: ___
        answer: abs(c - near)
        check: min(n % m, -n % m) * pi / m
        solution: |
          The nearest part of the $x$-axis is at ${{ near }}$: ${{ calc(expr="max(c, near)") }} - {{ calc(expr="min(c, near)") }} =
          {{ answer }}$.
        solution.es: |
          La parte más cercana del eje $x$ está en ${{ near }}$: ${{ calc(expr="max(c, near)") }} - {{ calc(expr="min(c, near)") }} =
          {{ answer }}$.
        mistakes:
          - answer: pi / 2 - abs(c - near)
            feedback: Measure to the $x$-axis, not the $y$-axis.
            feedback.es: Mide hasta el eje $x$, no hasta el eje $y$.
