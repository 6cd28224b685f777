id: special-parallelograms
title: Rectangles, rhombuses and squares
title.es: Rectángulos, rombos y cuadrados
skills: [special-parallelograms]
drill: 9

instruction: $ABCD$ is the shape named, and its diagonals meet at $E$.
instruction.es: $ABCD$ es la figura que se indica, y sus diagonales se cortan en $E$.
let: {A: "[-C[0], -C[1]]", B: "[-D[0], -D[1]]"}
figure:
  alt: Quadrilateral ABCD, with its diagonals meeting at E.
  alt.es: El cuadrilátero ABCD, con sus diagonales, que se cortan en E.
  draw:
    - {polygon: [A, B, C, D], labels: [A, B, C, D]}
    - {line: L, for: {L: "[[A, C], [B, D]]"}}
    - {point: [0, 0], label: E}

tiers:
  easy:
    params: {half: 3..20, t: [25, 32, 45], up: [true, false]}
    let: {C: "polar(half, t)", D: "polar(half, 180 - t)", whole: 2 * half}
    ask: |
      {% if t == 45 %}Square{% else %}Rectangle{% endif %}: {% if up %}$AE = {{ half }}$. Find
      $BD$.{% else %}$AC = {{ whole }}$. Find $BE$.{% endif %}
    ask.es: |
      {% if t == 45 %}Cuadrado{% else %}Rectángulo{% endif %}: {% if up %}$AE = {{ half }}$. Halla
      $BD$.{% else %}$AC = {{ whole }}$. Halla $BE$.{% endif %}
    answer: whole if up else half
    check: round(distance(B, D) if up else distance(B, [0, 0]))
    hint: The diagonals of a rectangle or a square are equal, and they bisect each other.
    hint.es: Las diagonales de un rectángulo o de un cuadrado son iguales y se cortan en su punto medio.
    solution: The diagonals are equal and bisect each other. So $AC = BD = {{ whole }}$, and $AE = BE = {{ half }}$.
    solution.es: Las diagonales son iguales y se cortan en su punto medio. Así, $AC = BD = {{ whole }}$ y $AE = BE = {{ half }}$.
    mistakes:
      - answer: half if up else whole
        feedback: One of these segments is a whole diagonal, and the other is half of one.
        feedback.es: Uno de estos segmentos es una diagonal completa y el otro es media diagonal.
      - answer: half / 2 if up else 2 * whole
        feedback: A segment that ends at $E$ is half of a diagonal.
        feedback.es: Un segmento que termina en $E$ es la mitad de una diagonal.
  medium:
    params: {t: 22..38, k: 0..3}
    let:
      C: polar(5, t) if k == 3 else [polar(5, t)[0], 0]
      D: polar(5, 180 - t) if k == 3 else [0, polar(5, t)[1]]
      corner: "[[A, B, [0, 0]], [D, A, B], [A, B, C], [B, [0, 0], C]][k]"
      rays: "[vector(corner[j]) - vector(corner[1]) for j in [0, 2]]"
    ask: |
      {% if k == 3 %}Rectangle{% else %}Rhombus{% endif %}: $m\angle BAE = {{ t }}^\circ$. Find
      $m\angle {% if k == 0 %}ABE{% elif k == 1 %}DAB{% elif k == 2 %}ABC{% else %}BEC{% endif %}$.
    ask.es: |
      {% if k == 3 %}Rectángulo{% else %}Rombo{% endif %}: $m\angle BAE = {{ t }}^\circ$. Halla
      $m\angle {% if k == 0 %}ABE{% elif k == 1 %}DAB{% elif k == 2 %}ABC{% else %}BEC{% endif %}$.
    answer: "[90 - t, 2 * t, 180 - 2 * t, 2 * t][k]"
    unit: °
    check: round(degrees(acos(dot(rays[0], rays[1]) / norm(rays[0]) / norm(rays[1]))))
    hint: |
      {% if k == 3 %}The diagonals of a rectangle make four isosceles triangles.{% else %}The diagonals of a rhombus are
      perpendicular, and bisect its angles.{% endif %}
    hint.es: |
      {% if k == 3 %}Las diagonales de un rectángulo forman cuatro triángulos isósceles.{% else %}Las diagonales de un rombo
      son perpendiculares y bisecan sus ángulos.{% endif %}
    solution: |
      {% if k == 0 %}The diagonals are perpendicular, so
      $m\angle ABE = 90^\circ - {{ t }}^\circ = {{ answer }}^\circ$.{% elif k == 3 %}$AE = BE$, so
      $m\angle ABE = {{ t }}^\circ$. The exterior angle $BEC$ is
      ${{ t }}^\circ + {{ t }}^\circ = {{ answer }}^\circ$.{% else %}A diagonal bisects the angle, so
      $m\angle DAB = 2({{ t }}^\circ) = {{ 2 * t }}^\circ$.{% if k == 2 %} The next angle is its supplement,
      ${{ answer }}^\circ$.{% endif %}{% endif %}
    solution.es: |
      {% if k == 0 %}Las diagonales son perpendiculares, así que
      $m\angle ABE = 90^\circ - {{ t }}^\circ = {{ answer }}^\circ$.{% elif k == 3 %}$AE = BE$, así que
      $m\angle ABE = {{ t }}^\circ$. El ángulo exterior $BEC$ mide
      ${{ t }}^\circ + {{ t }}^\circ = {{ answer }}^\circ$.{% else %}La diagonal biseca el ángulo, así que
      $m\angle DAB = 2({{ t }}^\circ) = {{ 2 * t }}^\circ$.{% if k == 2 %} El ángulo consecutivo es su suplemento,
      ${{ answer }}^\circ$.{% endif %}{% endif %}
    mistakes:
      - answer: "[t, t, 90 - t, 180 - 2 * t][k]"
        feedback: |
          {% if k == 0 %}The halves of the two diagonals are not equal, so these angles differ.{% elif k == 3 %}That is
          $\angle AEB$. Find its supplement.{% else %}That is only half of the angle.{% endif %}
        feedback.es: |
          {% if k == 0 %}Las mitades de las dos diagonales no son iguales, así que estos ángulos son
          distintos.{% elif k == 3 %}Ese es $\angle AEB$. Halla su suplemento.{% else %}Esa es solo la mitad del
          ángulo.{% endif %}
      - answer: 90
        feedback: |
          {% if k == 3 %}The diagonals of this rectangle are not perpendicular.{% else %}The right angles of this rhombus are
          at $E$.{% endif %}
        feedback.es: |
          {% if k == 3 %}Las diagonales de este rectángulo no son perpendiculares.{% else %}Los ángulos rectos de este rombo
          están en $E$.{% endif %}
  hard:
    params:
      sides: [[4, 3, 5], [8, 6, 10], [12, 9, 15], [16, 12, 20], [20, 15, 25], [12, 5, 13], [24, 10, 26], [15, 8, 17], [30, 16, 34]]
      k: 0..2
    cases: {side: k == 0, perimeter: k == 1, diagonal: k == 2}
    let: {p: "sides[0]", q: "sides[1]", s: "sides[2]", C: "[p, 0]", D: "[0, q]"}
    ask: |
      Rhombus: $AC = {{ 2 * p }}$ and {% if k == 2 %}$AB = {{ s }}$. Find $BD${% else %}$BD = {{ 2 * q }}$. Find
      {% if k == 0 %}$AB${% else %}the perimeter{% endif %}{% endif %}.
    ask.es: |
      Rombo: $AC = {{ 2 * p }}$ y {% if k == 2 %}$AB = {{ s }}$. Halla $BD${% else %}$BD = {{ 2 * q }}$. Halla
      {% if k == 0 %}$AB${% else %}el perímetro{% endif %}{% endif %}.
    answer: "[s, 4 * s, 2 * q][k]"
    check: "[distance(A, B), 4 * distance(B, C), 2 * sqrt(s^2 - p^2)][k]"
    hint: The diagonals cut a rhombus into four right triangles.
    hint.es: Las diagonales dividen el rombo en cuatro triángulos rectángulos.
    solution: |
      The diagonals bisect each other at right angles, so $AE = {{ p }}$. {% if k == 2 %}Then
      $BE = \sqrt{ {{ s }}^2 - {{ p }}^2} = {{ q }}$, and $BD = {{ answer }}$.{% else %}With $BE = {{ q }}$,
      $AB = \sqrt{ {{ p }}^2 + {{ q }}^2} = {{ s }}$.{% if k == 1 %} The perimeter is
      $4({{ s }}) = {{ answer }}$.{% endif %}{% endif %}
    solution.es: |
      Las diagonales son perpendiculares y se bisecan, así que $AE = {{ p }}$. {% if k == 2 %}Entonces
      $BE = \sqrt{ {{ s }}^2 - {{ p }}^2} = {{ q }}$ y $BD = {{ answer }}$.{% else %}Con $BE = {{ q }}$,
      $AB = \sqrt{ {{ p }}^2 + {{ q }}^2} = {{ s }}$.{% if k == 1 %} El perímetro es
      $4({{ s }}) = {{ answer }}$.{% endif %}{% endif %}
    mistakes:
      - answer: "[2 * s, 8 * s, q][k]"
        feedback: The legs of each right triangle are halves of the diagonals.
        feedback.es: Los catetos de cada triángulo rectángulo son las mitades de las diagonales.
      - answer: "[p + q, s, 2 * p][k]"
        feedback: |
          {% if k == 0 %}Add the squares of the legs, and then take the root.{% elif k == 1 %}That is one side. There are
          four.{% else %}The diagonals of a rhombus need not be equal.{% endif %}
        feedback.es: |
          {% if k == 0 %}Suma los cuadrados de los catetos y luego saca la raíz.{% elif k == 1 %}Ese es un lado. Hay
          cuatro.{% else %}Las diagonales de un rombo no tienen por qué ser iguales.{% endif %}
