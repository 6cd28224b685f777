id: triangle-proportionality
title: Triangle proportionality theorem
title.es: Teorema de Tales en el triángulo
skills: [triangle-proportionality]
drill: 12

instruction: Find $x$. Arrows mark parallel segments, and arcs mark equal angles.
instruction.es: Halla $x$. Las flechas indican segmentos paralelos y los arcos, ángulos iguales.
params: {m: 2..5, n: 1..5, u: 2..6, v: 2..7}
let:
  a: m * u
  b: n * u
  c: m * v
  d: n * v
  apex(w, l, r): "[(w^2 + l^2 - r^2) / (2 * w), sqrt(l^2 - ((w^2 + l^2 - r^2) / (2 * w))^2)]"
  part(P, Q, f): "[P[j] + f * (Q[j] - P[j]) for j in 0..1]"
  width: (m + n) * 1.1 * max(u, v)
  A: "[0, 0]"
  B: "[width, 0]"
  C: apex(width, a + b, c + d)
  D: part(C, A, m / (m + n))
  E: part(C, B, m / (m + n))
require: gcd(m, n) == 1 and max(m / n, n / m) <= 2 and u != v

tiers:
  easy:
    params: {m: 2..4, n: 1..3, upper: [true, false]}
    require: max(u / v, v / u) <= 1.5 and b != c and a != d
    figure:
      alt: |
        A line parallel to a triangle's base cuts one side into {{ a }} and {{ b }}, and the other into {% if upper %}x and
        {{ d }}{% else %}{{ c }} and x{% endif %}.
      alt.es: |
        Una paralela a la base de un triángulo divide un lado en {{ a }} y {{ b }}, y el otro en {% if upper %}x y
        {{ d }}{% else %}{{ c }} y x{% endif %}.
      width: 3.4cm
      draw:
        - {polygon: [A, B, E, C, D], sides: ["", '${% if upper %}{{ d }}{% else %}x{% endif %}$', '${% if upper %}x{% else %}{{ c }}{% endif %}$', "{{ a }}", "{{ b }}"]}
        - {line: [D, E]}
        - {line: ["L[0]", "part(L[0], L[1], 0.55)"], style: arrow, for: {L: "[[A, B], [D, E]]"}}
    answer: c if upper else d
    check: distance(C, E) if upper else distance(E, B)
    hint: A line parallel to one side divides the other two sides in the same ratio.
    hint.es: Una recta paralela a un lado divide los otros dos en la misma razón.
    solution: |
      The sides are divided in the same ratio:
      $\frac{ {{ a }} }{ {{ b }} } = {% if upper %}\frac{x}{ {{ d }} }{% else %}\frac{ {{ c }} }{x}{% endif %}$. So
      ${% if upper %}{{ b }}{% else %}{{ a }}{% endif %}x = {{ a * d }}$, and $x = {{ answer }}$.
    solution.es: |
      Los lados quedan divididos en la misma razón:
      $\frac{ {{ a }} }{ {{ b }} } = {% if upper %}\frac{x}{ {{ d }} }{% else %}\frac{ {{ c }} }{x}{% endif %}$. Así,
      ${% if upper %}{{ b }}{% else %}{{ a }}{% endif %}x = {{ a * d }}$ y $x = {{ answer }}$.
    mistakes:
      - answer: d + a - b if upper else c + b - a
        feedback: The parts have equal ratios, and not equal differences.
        feedback.es: Las partes tienen razones iguales, y no diferencias iguales.
      - answer: d * b / a if upper else c * a / b
        feedback: Write both ratios in the same order, upper part over lower part.
        feedback.es: "Escribe las dos razones en el mismo orden: parte superior sobre parte inferior."
  medium:
    params: {m: 2..4, n: 1..3, upper: [true, false]}
    let: {whole: c + d, width: whole, C: "polar(a + b, 62)"}
    require: v > u and v <= 2 * u and b != c
    figure:
      alt: |
        A segment of {% if upper %}x{% else %}{{ c }}{% endif %} is parallel to a triangle's base of
        {% if upper %}{{ whole }}{% else %}x{% endif %}. It cuts a side into {{ a }} above and {{ b }} below.
      alt.es: |
        Un segmento de {% if upper %}x{% else %}{{ c }}{% endif %} es paralelo a la base de
        {% if upper %}{{ whole }}{% else %}x{% endif %} de un triángulo. Divide un lado en {{ a }} arriba y {{ b }} abajo.
      width: 3.8cm
      draw:
        - {polygon: [A, B, C, D], sides: ['${% if upper %}{{ whole }}{% else %}x{% endif %}$', "", "{{ a }}", "{{ b }}"]}
        - {line: [D, E], label: '${% if upper %}x{% else %}{{ c }}{% endif %}$', side: above}
        - {line: ["L[0]", "part(L[0], L[1], 0.8)"], style: arrow, for: {L: "[[A, B], [D, E]]"}}
    answer: c if upper else whole
    check: distance(D, E) if upper else c + c * b / a
    hint: Compare the small triangle with the whole triangle.
    hint.es: Compara el triángulo pequeño con el triángulo completo.
    solution: |
      The small triangle is similar to the whole one, whose side is ${{ a }} + {{ b }} = {{ a + b }}$. So
      $\frac{ {{ a }} }{ {{ a + b }} } = {% if upper %}\frac{x}{ {{ whole }} }{% else %}\frac{ {{ c }} }{x}{% endif %}$, and
      $x = {{ answer }}$.
    solution.es: |
      El triángulo pequeño es semejante al completo, cuyo lado mide ${{ a }} + {{ b }} = {{ a + b }}$. Así,
      $\frac{ {{ a }} }{ {{ a + b }} } = {% if upper %}\frac{x}{ {{ whole }} }{% else %}\frac{ {{ c }} }{x}{% endif %}$ y
      $x = {{ answer }}$.
    mistakes:
      - answer: whole * a / b if upper else d
        feedback: Use the whole side, ${{ a }} + {{ b }}$, and not only its lower part.
        feedback.es: Usa el lado completo, ${{ a }} + {{ b }}$, y no solo su parte inferior.
      - answer: whole / 2 if upper else 2 * c
        feedback: The segment does not join midpoints, so it is not half of the base.
        feedback.es: El segmento no une puntos medios, así que no es la mitad de la base.
  hard:
    params: {m: 2..5, n: 2..5, u: 2..5, v: u + 1..2 * u, upper: [true, false]}
    let: {width: a + b, C: "apex(width, c, d)", F: "[a, 0]"}
    require: max(m / n, n / m) <= 1.5 and v / u >= 1.25 and v / u <= 1.75 and b != c and a != d
    figure:
      alt: |
        An angle bisector runs between sides of {{ c }} and {{ d }}. It cuts the base into {% if upper %}{{ a }} and
        x{% else %}x and {{ b }}{% endif %}.
      alt.es: |
        Una bisectriz pasa entre lados de {{ c }} y {{ d }}. Divide la base en {% if upper %}{{ a }} y x{% else %}x y
        {{ b }}{% endif %}.
      draw:
        - {polygon: [A, F, B, C], sides: ['${% if upper %}{{ a }}{% else %}x{% endif %}$', '${% if upper %}x{% else %}{{ b }}{% endif %}$', "{{ d }}", "{{ c }}"]}
        - {line: [C, F]}
        - {angle: [A, C, F], marks: 2}
        - {angle: [F, C, B], marks: 2}
    answer: b if upper else a
    check: width * distance(C, B if upper else A) / (c + d)
    hint: An angle bisector divides the opposite side in the ratio of the other two sides.
    hint.es: La bisectriz divide el lado opuesto en la razón de los otros dos lados.
    solution: |
      The parts of the base are in the ratio of the sides:
      ${% if upper %}\frac{ {{ a }} }{x}{% else %}\frac{x}{ {{ b }} }{% endif %} = \frac{ {{ c }} }{ {{ d }} }$. So
      ${% if upper %}{{ c }}{% else %}{{ d }}{% endif %}x = {{ a * d }}$, and $x = {{ answer }}$.
    solution.es: |
      Las partes de la base están en la razón de los lados:
      ${% if upper %}\frac{ {{ a }} }{x}{% else %}\frac{x}{ {{ b }} }{% endif %} = \frac{ {{ c }} }{ {{ d }} }$. Así,
      ${% if upper %}{{ c }}{% else %}{{ d }}{% endif %}x = {{ a * d }}$ y $x = {{ answer }}$.
    mistakes:
      - answer: a if upper else b
        feedback: The bisector halves the angle, but not the opposite side.
        feedback.es: La bisectriz divide por la mitad el ángulo, pero no el lado opuesto.
      - answer: a * c / d if upper else b * d / c
        feedback: Each part of the base goes with the side next to it.
        feedback.es: Cada parte de la base va con el lado contiguo.
