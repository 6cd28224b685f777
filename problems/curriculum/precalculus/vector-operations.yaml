id: vector-operations
title: Vector components and operations
title.es: Componentes y operaciones con vectores
skills: [vector-operations]

params: {a: [-8..-1, 1..8], b: [-8..-1, 1..8], c: [-8..-1, 1..8], d: [-8..-1, 1..8]}
let: {u: "vector([a, b])", v: "vector([c, d])"}

tiers:
  easy:
    instruction: Write each vector in component form.
    instruction.es: Escribe cada vector en forma de componentes.
    params: {k: 0..2}
    let: {X: "[a + c, a - c, c - a][k]", Y: "[b + d, b - d, d - b][k]"}
    require: a * d != b * c
    cases: {sum: k == 0, difference: k == 1, points: k == 2}
    ask: |
      {% if k == 2 %}$\overrightarrow{PQ}$, for $P({{ a }}, {{ b }})$ and
      $Q({{ c }}, {{ d }})${% else %}$\langle {{ a }}, {{ b }}\rangle {% if k == 0 %}+{% else %}-{% endif %} \langle {{ c }}, {{ d }}\rangle${% endif %}
    ask.es: |
      {% if k == 2 %}$\overrightarrow{PQ}$, con $P({{ a }}, {{ b }})$ y
      $Q({{ c }}, {{ d }})${% else %}$\langle {{ a }}, {{ b }}\rangle {% if k == 0 %}+{% else %}-{% endif %} \langle {{ c }}, {{ d }}\rangle${% endif %}
    answer: vector([X, Y])
    check: "[u + v, u - v, v - u][k]"
    hint: Work with the first components, and then with the second ones.
    hint.es: Opera con las primeras componentes y luego con las segundas.
    solution: |
      {% if k == 0 %}Add matching components:
      $\langle {{ a }} + {{ c }}, {{ b }} + {{ d }}\rangle = {{ answer }}$.{% elif k == 1 %}Subtract matching components:
      $\langle {{ a }} - {{ c }}, {{ b }} - {{ d }}\rangle = {{ answer }}$.{% else %}Subtract the start from the end:
      $\langle {{ c }} - {{ a }}, {{ d }} - {{ b }}\rangle = {{ answer }}$.{% endif %}
    solution.es: |
      {% if k == 0 %}Suma las componentes correspondientes:
      $\langle {{ a }} + {{ c }}, {{ b }} + {{ d }}\rangle = {{ answer }}$.{% elif k == 1 %}Resta las componentes
      correspondientes: $\langle {{ a }} - {{ c }}, {{ b }} - {{ d }}\rangle = {{ answer }}$.{% else %}Resta el punto inicial
      del final: $\langle {{ c }} - {{ a }}, {{ d }} - {{ b }}\rangle = {{ answer }}$.{% endif %}
    mistakes:
      - answer: "[u - v, v - u, u - v][k]"
        feedback: |
          {% if k == 0 %}Add the components, keeping their signs.{% else %}That vector points the opposite way. Check the
          order of the subtraction.{% endif %}
        feedback.es: |
          {% if k == 0 %}Suma las componentes, con sus signos.{% else %}Ese vector apunta en sentido contrario. Revisa el
          orden de la resta.{% endif %}
      - answer: "[vector([a + b, c + d]), vector([a - c, b + d]), u + v][k]"
        feedback: "{% if k == 0 %}Add first to first, and second to second.{% else %}Subtract in both components.{% endif %}"
        feedback.es: |
          {% if k == 0 %}Suma primera con primera y segunda con segunda.{% else %}Resta en las dos componentes.{% endif %}
  medium:
    instruction: Write each vector in component form.
    instruction.es: Escribe cada vector en forma de componentes.
    params: {m: [-3, -2, 2..5], n: [-4..-2, 2..4]}
    let: {U: m * u, W: n * v}
    require: m != n and a * d != b * c
    ask: ${{ m }}\mathbf{u} + {{ n }}\mathbf{v}$, for $\mathbf{u} = \langle {{ a }}, {{ b }}\rangle$ and $\mathbf{v} = {{ v }}$
    ask.es: ${{ m }}\mathbf{u} + {{ n }}\mathbf{v}$, con $\mathbf{u} = \langle {{ a }}, {{ b }}\rangle$ y $\mathbf{v} = {{ v }}$
    answer: U + W
    check: matrix([[a, c], [b, d]]) * vector([m, n])
    hint: Multiply both components of each vector by its scalar first.
    hint.es: Primero multiplica las dos componentes de cada vector por su escalar.
    solution: |
      ${{ m }}\mathbf{u} = \langle {{ m * a }}, {{ m * b }}\rangle$ and ${{ n }}\mathbf{v} = {{ W }}$. Their sum is
      ${{ answer }}$.
    solution.es: |
      ${{ m }}\mathbf{u} = \langle {{ m * a }}, {{ m * b }}\rangle$ y ${{ n }}\mathbf{v} = {{ W }}$. Su suma es
      ${{ answer }}$.
    mistakes:
      - answer: U - W
        feedback: Watch the sign of the second scalar.
        feedback.es: Fíjate en el signo del segundo escalar.
      - answer: vector([m * a + n * c, b + d])
        feedback: A scalar multiplies both components.
        feedback.es: Un escalar multiplica las dos componentes.
  hard:
    instruction: Find the exact magnitude, and the direction angle from $0^\circ$ to $360^\circ$ to the nearest degree.
    instruction.es: Halla la magnitud exacta y el ángulo de dirección, de $0^\circ$ a $360^\circ$, al grado más cercano.
    params: {c: [1], d: [1]}
    let: {acute: degrees(atan(abs(b / a))), turn: "(acute if b > 0 else 360 - acute) if a > 0 else 180 - sign(b) * acute"}
    require: min(a, b) < 0 and round(acute - 0.06) == round(acute + 0.06)
    statement: $\mathbf{v} = {{ u }}$
    parts:
      magnitude:
        ask: Magnitude
        ask.es: Magnitud
        answer: sqrt(a^2 + b^2)
        check: norm(u)
        hint: The components are the legs of a right triangle.
        hint.es: Las componentes son los catetos de un triángulo rectángulo.
        solution: The magnitude is $\sqrt{ {{ a }}^2 + {{ b }}^2} = {{ answer }}$.
        solution.es: La magnitud es $\sqrt{ {{ a }}^2 + {{ b }}^2} = {{ answer }}$.
        mistakes:
          - answer: a^2 + b^2
            feedback: Take the square root of that sum.
            feedback.es: Saca la raíz cuadrada de esa suma.
          - answer: abs(a) + abs(b)
            feedback: Add the squares of the components, and take the root.
            feedback.es: Suma los cuadrados de las componentes y saca la raíz.
      direction:
        ask: Direction
        ask.es: Dirección
        answer: turn
        places: 0
        unit: °
        check: degrees(arg(a + b * i)) + (360 if b < 0 else 0)
        hint: Sketch the vector. Measure counterclockwise from the positive $x$-axis.
        hint.es: Dibuja el vector. Mide en sentido antihorario desde el eje $x$ positivo.
        solution: |
          The reference angle is
          $\tan^{-1}\left({{ calc(expr="abs(b / a)") }}\right) \approx {{ acute | places(n=0) }}^\circ$. The vector is in
          quadrant {% if a > 0 %}IV{% elif b > 0 %}II{% else %}III{% endif %}, so its direction is about
          ${{ turn | places(n=0) }}^\circ$.
        solution.es: |
          El ángulo de referencia es
          $\tan^{-1}\left({{ calc(expr="abs(b / a)") }}\right) \approx {{ acute | places(n=0) }}^\circ$. El vector está en el
          cuadrante {% if a > 0 %}IV{% elif b > 0 %}II{% else %}III{% endif %}, así que su dirección es de unos
          ${{ turn | places(n=0) }}^\circ$.
        mistakes:
          - answer: acute
            feedback: That is the reference angle. Use the vector's quadrant.
            feedback.es: Ese es el ángulo de referencia. Usa el cuadrante del vector.
          - answer: -acute
            feedback: The inverse tangent does not know the quadrant. Sketch the vector.
            feedback.es: La tangente inversa no distingue el cuadrante. Dibuja el vector.
