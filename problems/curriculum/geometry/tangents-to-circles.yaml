id: tangents-to-circles
title: Tangents to circles
title.es: Tangentes a la circunferencia
skills: [tangents-to-circles]
drill: 12

instruction: Find $x$. What looks like a tangent or a radius is one. Each label measures one piece.
instruction.es: Halla $x$. Los segmentos que parecen tangentes o radios lo son. Cada longitud en una figura es la de un tramo.
let: {O: "[0, 0]"}

tiers:
  easy:
    params: {t: 52..66, two: [true, false], outer: [true, false]}
    let:
      P: "[round(1 / cos(radians(t)), 4), 0]"
      T: polar(1, t)
      S: polar(1, -t) if two else O
      total: 180 if two else 90
      middle: 2 * t if two else t
      tip: total - middle
    figure:
      alt: |
        {% if two %}Two tangents from one point, with their radii{% else %}A triangle made by a radius, a tangent and a
        segment to the center{% endif %}. The angle at the center is {% if outer %}{{ middle }}{% else %}x{% endif %}
        degrees, and the one outside is {% if outer %}x{% else %}{{ tip }}{% endif %}.
      alt.es: |
        {% if two %}Dos tangentes desde un punto, con sus radios{% else %}Un triángulo formado por un radio, una tangente y
        un segmento al centro{% endif %}. El ángulo del centro mide {% if outer %}{{ middle }}{% else %}x{% endif %} grados y
        el exterior {% if outer %}x{% else %}{{ tip }}{% endif %}.
      width: 4cm
      draw:
        - {circle: O, radius: 1}
        - {line: [S, O, T, P, S]}
        - {point: O}
        - {angle: [T, O, S if two else P], label: '${% if outer %}{{ middle }}{% else %}x{% endif %}^\circ$'}
        - {angle: [T, P, S]}
        - {text: '${% if outer %}x{% else %}{{ tip }}{% endif %}^\circ$', at: ["P[0] + 0.25", 0]}
    answer: tip if outer else middle
    check: (360 - 90 - 90 if two else 180 - 90) - (middle if outer else tip)
    hint: A tangent is perpendicular to the radius at the point where it touches.
    hint.es: La tangente es perpendicular al radio en el punto de tangencia.
    solution: |
      A radius meets a tangent at $90^\circ$. That leaves ${{ total }}^\circ$ for the two marked angles, so
      $x = {{ total }} - {{ total - answer }} = {{ answer }}$.
    solution.es: |
      El radio y la tangente forman $90^\circ$. Quedan ${{ total }}^\circ$ para los dos ángulos marcados, así que
      $x = {{ total }} - {{ total - answer }} = {{ answer }}$.
    mistakes:
      - answer: (180 if two else 90) + (tip if outer else middle)
        feedback: Subtract the right {% if two %}angles{% else %}angle{% endif %} too.
        feedback.es: Resta también {% if two %}los ángulos rectos{% else %}el ángulo recto{% endif %}.
      - answer: (middle if outer else tip) / 2
        feedback: This is not an inscribed angle. Use the right angle between a radius and a tangent.
        feedback.es: No es un ángulo inscrito. Usa el ángulo recto entre el radio y la tangente.
  medium:
    params:
      sides: [[3, 4, 5], [6, 8, 10], [9, 12, 15], [12, 16, 20], [15, 20, 25], [5, 12, 13], [10, 24, 26], [8, 15, 17], [16, 30, 34]]
      k: 0..2
    let: {r: "sides[0]", t: "sides[1]", d: "sides[2]", out: d - r, P: "[d, 0]", E: "[r, 0]", T: "[r^2 / d, r * t / d]"}
    figure:
      alt: |
        A circle of radius {% if k == 2 %}x{% else %}{{ r }}{% endif %} with a tangent of
        {% if k == 0 %}x{% else %}{{ t }}{% endif %}. The segment from its end to the center has
        {% if k == 1 %}x{% else %}{{ out }}{% endif %} outside the circle.
      alt.es: |
        Una circunferencia de radio {% if k == 2 %}x{% else %}{{ r }}{% endif %} con una tangente de
        {% if k == 0 %}x{% else %}{{ t }}{% endif %}. El segmento de su extremo al centro tiene
        {% if k == 1 %}x{% else %}{{ out }}{% endif %} fuera de la circunferencia.
      width: 3.6cm
      draw:
        - {circle: O, radius: r}
        - {polygon: [O, E, P, T], sides: ["", '${% if k == 1 %}x{% else %}{{ out }}{% endif %}$', '${% if k == 0 %}x{% else %}{{ t }}{% endif %}$', '${% if k == 2 %}x{% else %}{{ r }}{% endif %}$']}
        - {point: O}
    answer: "[t, out, r][k]"
    check: "[sqrt(out * (out + 2 * r)), distance(O, P) - distance(O, T), (t^2 / out - out) / 2][k]"
    hint: The triangle has a right angle where the tangent touches. Its hypotenuse includes a radius.
    hint.es: El triángulo tiene un ángulo recto en el punto de tangencia. Su hipotenusa incluye un radio.
    solution: |
      The radius and the tangent are legs, and the hypotenuse is a radius plus the outside part. So
      ${% if k == 0 %}{{ r }}^2 + x^2 = {{ d }}^2{% elif k == 1 %}{{ r }}^2 + {{ t }}^2 = ({{ r }} + x)^2{% else %}x^2 + {{ t }}^2 = (x + {{ out }})^2{% endif %}$,
      and $x = {{ answer }}$.
    solution.es: |
      El radio y la tangente son catetos, y la hipotenusa es un radio más la parte exterior. Así,
      ${% if k == 0 %}{{ r }}^2 + x^2 = {{ d }}^2{% elif k == 1 %}{{ r }}^2 + {{ t }}^2 = ({{ r }} + x)^2{% else %}x^2 + {{ t }}^2 = (x + {{ out }})^2{% endif %}$
      y $x = {{ answer }}$.
    mistakes:
      - answer: d
        feedback: That is the whole hypotenuse, from the center to the outside point.
        feedback.es: Esa es toda la hipotenusa, del centro al punto exterior.
      - answer: "[t^2, t - r, sqrt(t^2 - out^2)][k]"
        feedback: |
          {% if k == 0 %}That is $x^2$. Take the square root.{% else %}The tangent is a leg. The hypotenuse goes to the
          center.{% endif %}
        feedback.es: |
          {% if k == 0 %}Eso es $x^2$. Saca la raíz cuadrada.{% else %}La tangente es un cateto. La hipotenusa llega al
          centro.{% endif %}
  hard:
    params: {p: 6..13, q: 6..13, s: 4..7}
    let:
      inner: sqrt(p * q * s / (p + q + s))
      along: ((p + q)^2 + (p + s)^2 - (q + s)^2) / (2 * (p + q))
      C: "[along, 2 * inner * (p + q + s) / (p + q)]"
      T: "[C[0] * p / (p + s), C[1] * p / (p + s)]"
      base: p + q
    require: len(unique([p, q, s])) == 3
    ask: |
      $AD = {{ p }}$, $DC = {{ s }}$

      $AB = {{ base }}$, $BC = x$
    figure:
      alt: A circle is inscribed in triangle ABC, and touches AC at D.
      alt.es: Una circunferencia está inscrita en el triángulo ABC y toca AC en D.
      width: 3.4cm
      draw:
        - {circle: [p, inner], radius: inner}
        - {polygon: [O, [base, 0], C, T], labels: [A, B, C, D]}
        - {point: T}
    answer: q + s
    check: distance(C, [base, 0])
    hint: Two tangent segments from the same point are equal.
    hint.es: Dos segmentos tangentes desde un mismo punto son iguales.
    solution: |
      Tangent segments from one point are equal, so $AB$ splits into {{ p }} and ${{ base }} - {{ p }} = {{ q }}$. Then $BC$
      is $x = {{ q }} + {{ s }} = {{ answer }}$.
    solution.es: |
      Los segmentos tangentes desde un punto son iguales, así que $AB$ se divide en {{ p }} y
      ${{ base }} - {{ p }} = {{ q }}$. Entonces $BC$ mide $x = {{ q }} + {{ s }} = {{ answer }}$.
    mistakes:
      - answer: p + s
        feedback: The two sides need not be equal. Only tangent segments from the same corner are.
        feedback.es: Los dos lados no tienen por qué ser iguales. Solo lo son las tangentes desde un mismo vértice.
      - answer: q
        feedback: That is only the lower part of the side.
        feedback.es: Esa es solo la parte inferior del lado.
