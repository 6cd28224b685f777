id: trapezoids-and-kites
title: Trapezoids and kites
title.es: Trapecios y deltoides
skills: [trapezoids-and-kites]
drill: 12

instruction: Find $x$.
instruction.es: Halla $x$.

tiers:
  easy:
    ask: An isosceles trapezoid
    ask.es: Un trapecio isósceles
    params: {t: 52..78, j: 0..3, hop: 1..3}
    let:
      D: polar(5.5, t)
      T: "[[0, 0], [12, 0], [12 - D[0], D[1]], D]"
      k: (j + hop) % 4
      known: t if j < 2 else 180 - t
      same: j // 2 == k // 2
    cases: {same_base: same, upper: not same and k > 1, lower: not same and k < 2}
    figure:
      alt: |
        An isosceles trapezoid with an angle of {{ known }} degrees. The angle x is on the
        {% if same %}same{% else %}other{% endif %} base.
      alt.es: |
        Un trapecio isósceles con un ángulo de {{ known }} grados. El ángulo x está en la
        {% if same %}misma{% else %}otra{% endif %} base.
      width: 4cm
      draw:
        - {polygon: T, marks: [0, 1, 0, 1]}
        - {angle: ["T[(j + 3) % 4]", "T[j]", "T[(j + 1) % 4]"], label: '${{ known }}^\circ$'}
        - {angle: ["T[(k + 3) % 4]", "T[k]", "T[(k + 1) % 4]"], label: '$x^\circ$'}
    answer: known if same else 180 - known
    check: t if k < 2 else (360 - 2 * t) / 2
    hint: The two angles on one base are equal, and the bases are parallel.
    hint.es: Los dos ángulos de una misma base son iguales, y las bases son paralelas.
    solution: |
      {% if same %}The two angles on one base are equal, so $x = {{ known }}$.{% else %}The bases are parallel, so an upper
      and a lower angle are supplementary: $x = 180 - {{ known }} = {{ answer }}$.{% endif %}
    solution.es: |
      {% if same %}Los dos ángulos de una misma base son iguales, así que $x = {{ known }}$.{% else %}Las bases son
      paralelas, así que un ángulo superior y uno inferior son suplementarios:
      $x = 180 - {{ known }} = {{ answer }}$.{% endif %}
    mistakes:
      - answer: 180 - known if same else known
        feedback: Angles on the same base are equal. Angles on different bases add up to $180^\circ$.
        feedback.es: Los ángulos de una misma base son iguales. Los de bases distintas suman $180^\circ$.
      - answer: 360 - known
        feedback: All four angles together make $360^\circ$, and not just these two.
        feedback.es: Los cuatro ángulos juntos suman $360^\circ$, y no solo estos dos.
  medium:
    ask: A trapezoid with its midsegment
    ask.es: Un trapecio con su segmento medio
    params: {top: 6..24, gap: 2..9, k: 0..2}
    let: {mid: top + gap, low: mid + gap, h: 0.6 * low, A: "[0, 0]", B: "[low, 0]", C: "[gap / 2 + top, h]", D: "[gap / 2, h]"}
    require: 4 * gap >= top and 3 * gap <= 2 * top
    cases: {midsegment: k == 0, top: k == 1, bottom: k == 2}
    figure:
      alt: |
        A trapezoid with bases of {% if k == 1 %}x{% else %}{{ top }}{% endif %} and
        {% if k == 2 %}x{% else %}{{ low }}{% endif %}, and a midsegment of {% if k == 0 %}x{% else %}{{ mid }}{% endif %}.
      alt.es: |
        Un trapecio con bases de {% if k == 1 %}x{% else %}{{ top }}{% endif %} y
        {% if k == 2 %}x{% else %}{{ low }}{% endif %}, y un segmento medio de
        {% if k == 0 %}x{% else %}{{ mid }}{% endif %}.
      width: 3.6cm
      draw:
        - polygon: [A, B, "midpoint(B, C)", C, D, "midpoint(A, D)"]
          marks: [0, 2, 2, 0, 1, 1]
          sides: ['${% if k == 2 %}x{% else %}{{ low }}{% endif %}$', "", "", '${% if k == 1 %}x{% else %}{{ top }}{% endif %}$', "", ""]
        - {line: ["midpoint(A, D)", "midpoint(B, C)"], label: '${% if k == 0 %}x{% else %}{{ mid }}{% endif %}$', side: above}
    answer: "[mid, top, low][k]"
    check: "[distance(midpoint(A, D), midpoint(B, C)), 2 * mid - low, 2 * mid - top][k]"
    hint: The midsegment is the average of the two bases.
    hint.es: El segmento medio es el promedio de las dos bases.
    solution: |
      The midsegment is the average of the bases:
      ${% if k == 0 %}x{% else %}{{ mid }}{% endif %} = \frac{ {% if k == 1 %}x{% else %}{{ top }}{% endif %} + {% if k == 2 %}x{% else %}{{ low }}{% endif %} }{2}$.
      So $x = {{ answer }}$.
    solution.es: |
      El segmento medio es el promedio de las bases:
      ${% if k == 0 %}x{% else %}{{ mid }}{% endif %} = \frac{ {% if k == 1 %}x{% else %}{{ top }}{% endif %} + {% if k == 2 %}x{% else %}{{ low }}{% endif %} }{2}$.
      Así, $x = {{ answer }}$.
    mistakes:
      - answer: "[top + low, (mid + low) / 2, (mid + top) / 2][k]"
        feedback: The midsegment is half the sum of the two bases.
        feedback.es: El segmento medio es la mitad de la suma de las dos bases.
      - answer: "[low / 2, mid / 2, 2 * mid][k]"
        feedback: Halving just one side works in a triangle. A trapezoid has two bases to average.
        feedback.es: Tomar la mitad de un solo lado sirve en un triángulo. En un trapecio se promedian las dos bases.
  hard:
    ask: A kite
    ask.es: Un deltoide (cometa)
    params: {a: "range(84, 116, 2)", c: "range(44, 64, 2)", wing: [true, false]}
    let:
      b: (360 - a - c) / 2
      A: "[-round(1 / tan(radians(a / 2)), 3), 0]"
      C: "[round(1 / tan(radians(c / 2)), 3), 0]"
      B: "[0, -1]"
      D: "[0, 1]"
    require: a != 90 and b != 90 and a != b
    cases: {wing: wing, tip: not wing}
    figure:
      alt: |
        A kite. The angles between equal sides are {{ a }} and {% if wing %}{{ c }}{% else %}x{% endif %} degrees. Another
        angle is {% if wing %}x{% else %}{{ b }}{% endif %} degrees.
      alt.es: |
        Un deltoide. Los ángulos entre lados iguales miden {{ a }} y {% if wing %}{{ c }}{% else %}x{% endif %} grados. Otro
        ángulo mide {% if wing %}x{% else %}{{ b }}{% endif %} grados.
      width: 4cm
      draw:
        - {polygon: [A, B, C, D], marks: [1, 2, 2, 1]}
        - {angle: [B, A, D], label: '${{ a }}^\circ$'}
        - {angle: [B, C, D], label: '${% if wing %}{{ c }}{% else %}x{% endif %}^\circ$'}
        - {angle: [A, D, C], label: '${% if wing %}x{% else %}{{ b }}{% endif %}^\circ$'}
    answer: b if wing else c
    check: 180 - a / 2 - c / 2 if wing else 2 * (180 - b - a / 2)
    hint: The two angles between unequal sides are equal.
    hint.es: Los dos ángulos entre lados desiguales son iguales.
    solution: |
      The top and bottom angles are equal, and all four add up to $360^\circ$. So
      ${{ a }} + {% if wing %}{{ c }} + 2x{% else %}2({{ b }}) + x{% endif %} = 360$, and $x = {{ answer }}$.
    solution.es: |
      Los ángulos de arriba y de abajo son iguales, y los cuatro suman $360^\circ$. Así,
      ${{ a }} + {% if wing %}{{ c }} + 2x{% else %}2({{ b }}) + x{% endif %} = 360$ y $x = {{ answer }}$.
    mistakes:
      - answer: 360 - a - (c if wing else b)
        feedback: The unlabeled angle counts too. It equals the one opposite it.
        feedback.es: El ángulo sin medida también cuenta. Es igual a su opuesto.
      - answer: 180 - a if wing else a
        feedback: A kite is not a parallelogram. Only the top and bottom angles are equal.
        feedback.es: Un deltoide no es un paralelogramo. Solo son iguales los ángulos de arriba y de abajo.
