id: circle-segment-lengths
title: Segment lengths in circles
title.es: Longitudes de segmentos en la circunferencia
skills: [circle-segment-lengths]
drill: 12

instruction: Find $x$. Each label is the length of one piece. Segments that look tangent are tangent.
instruction.es: Halla $x$. Cada rótulo es la longitud de un tramo. Los segmentos que parecen tangentes lo son.
let:
  # Two lines leave P. One meets the circle at distances a and b from it, and the other at c and d.
  P: "[0, 0]"
  u: polar(1, tilt)
  O: "[(way * (a + c) + b + d) / (4 * u[0]), (way * (a - c) + b - d) / (4 * u[1])]"
  A: polar(way * a, tilt)
  B: polar(b, tilt)
  C: polar(way * c, -tilt)
  D: polar(d, -tilt)
  r: round(distance(O, B), 3)
  d: a * b / c
  way: 1

tiers:
  easy:
    params: {j: 2..5, k: j - 1..j + 2, m: 2..5, n: m - 1..m + 2}
    let: {a: j * m, b: k * n, c: j * n, way: -1, tilt: 42}
    require: len(unique([a, b, c, d])) == 4 and max(a, b, c, d) <= 2.5 * min(a, b, c, d)
    figure:
      alt: Two chords cross. One has parts of {{ a }} and {{ b }}, and the other has parts of {{ c }} and x.
      alt.es: Dos cuerdas se cortan. Una tiene tramos de {{ a }} y {{ b }}, y la otra de {{ c }} y x.
      width: 3.1cm
      draw:
        - {circle: O, radius: r}
        - {line: [A, B]}
        - {line: [C, D]}
        - {text: "{{ a }}", at: "polar(-0.6 * a, tilt + 15 * r / a)"}
        - {text: "{{ b }}", at: "polar(0.6 * b, tilt - 15 * r / b)"}
        - {text: "{{ c }}", at: "polar(-0.6 * c, -tilt - 15 * r / c)"}
        - {text: x, at: "polar(0.6 * d, -tilt + 15 * r / d)"}
    answer: d
    check: first(x for x in 1..60 if c * x == a * b)
    hint: Multiply the two parts of each chord. The products are equal.
    hint.es: Multiplica los dos tramos de cada cuerda. Los productos son iguales.
    solution: |
      The products of the parts are equal: ${{ c }}x = {{ a }} \cdot {{ b }} = {{ a * b }}$. So $x = {{ d }}$.
    solution.es: |
      Los productos de los tramos son iguales: ${{ c }}x = {{ a }} \cdot {{ b }} = {{ a * b }}$. Así, $x = {{ d }}$.
    mistakes:
      - answer: a + b - c
        feedback: The products of the parts are equal, and not their sums.
        feedback.es: Son iguales los productos de los tramos, y no sus sumas.
      - answer: b * c / a
        feedback: Multiply the two parts of the same chord.
        feedback.es: Multiplica los dos tramos de una misma cuerda.
  medium:
    params: {g: 1..6, pair: [[2, 3], [1, 2], [3, 4], [3, 5]], back: [true, false]}
    let: {a: "g * pair[0] * pair[1]", b: a, c: "g * pair[0]^2", tilt: 19, inside: d - c}
    require: c > 1 and d <= 75
    cases: {tangent: not back, secant: back}
    figure:
      alt: |
        A tangent of {% if back %}{{ a }}{% else %}x{% endif %} and a secant leave one point. The secant has {{ c }} outside
        the circle and {% if back %}x{% else %}{{ inside }}{% endif %} inside.
      alt.es: |
        Una tangente de {% if back %}{{ a }}{% else %}x{% endif %} y una secante salen de un punto. La secante tiene {{ c }}
        fuera de la circunferencia y {% if back %}x{% else %}{{ inside }}{% endif %} dentro.
      width: 3.6cm
      draw:
        - {circle: O, radius: r}
        - {line: [P, A], label: '${% if back %}{{ a }}{% else %}x{% endif %}$', side: above}
        - {line: [P, C], label: "{{ c }}", side: below}
        - {line: [C, D], label: '${% if back %}x{% else %}{{ inside }}{% endif %}$', side: above}
    answer: inside if back else a
    check: first(x for x in 1..80 if (a^2 == c * (c + x) if back else x^2 == c * (c + inside)))
    hint: The square of the tangent equals the outside part times the whole secant.
    hint.es: El cuadrado de la tangente es igual al tramo exterior por la secante completa.
    solution: |
      The tangent squared is the outside part times the whole: {% if back %}${{ a }}^2 = {{ c }}({{ c }} + x)$. So
      ${{ c }} + x = {{ d }}${% else %}$x^2 = {{ c }}({{ c }} + {{ inside }})$. So $x^2 = {{ a * a }}${% endif %}, and
      $x = {{ answer }}$.
    solution.es: |
      La tangente al cuadrado es el tramo exterior por el total: {% if back %}${{ a }}^2 = {{ c }}({{ c }} + x)$. Así,
      ${{ c }} + x = {{ d }}${% else %}$x^2 = {{ c }}({{ c }} + {{ inside }})$. Así, $x^2 = {{ a * a }}${% endif %} y
      $x = {{ answer }}$.
    mistakes:
      - answer: d if back else sqrt(c * inside)
        feedback: Multiply the outside part by the whole secant, and not by the inside part.
        feedback.es: Multiplica el tramo exterior por la secante completa, y no por el tramo interior.
      - answer: a - c if back else a^2
        feedback: The length of the tangent is squared in the rule.
        feedback.es: En la regla, la longitud de la tangente va al cuadrado.
  hard:
    params: {g: 2..7, h: "g + 1..min(g + 3, 2 * g - 1)", m: 1..3, n: 2 * m..3 * m + 1}
    let: {a: h * m, b: g * n, c: g * m, tilt: 15, chord: b - a, inside: d - c}
    require: chord >= 0.45 * a and inside <= 2.6 * c and c > 1 and d <= 45
    figure:
      alt: |
        Two secants leave one point. One has {{ a }} outside the circle and {{ chord }} inside. The other has {{ c }} outside
        and x inside.
      alt.es: |
        Dos secantes salen de un punto. Una tiene {{ a }} fuera de la circunferencia y {{ chord }} dentro. La otra tiene
        {{ c }} fuera y x dentro.
      width: 3.8cm
      draw:
        - {circle: O, radius: r}
        - {line: [P, A], label: "{{ a }}", side: above}
        - {line: [A, B], label: "{{ chord }}", side: below}
        - {line: [P, C], label: "{{ c }}", side: below}
        - {line: [C, D], label: x, side: below}
        - {point: Q, for: {Q: "[A, B, C, D]"}}
    answer: inside
    check: first(x for x in 1..60 if c * (c + x) == a * (a + chord))
    hint: For each secant, multiply the outside part by the whole length.
    hint.es: En cada secante, multiplica el tramo exterior por la longitud completa.
    solution: |
      Outside times whole is the same for both: ${{ a }}({{ a }} + {{ chord }}) = {{ c }}({{ c }} + x)$. So
      ${{ c }} + x = {{ d }}$, and $x = {{ answer }}$.
    solution.es: |
      El tramo exterior por el total da lo mismo en ambas: ${{ a }}({{ a }} + {{ chord }}) = {{ c }}({{ c }} + x)$. Así,
      ${{ c }} + x = {{ d }}$ y $x = {{ answer }}$.
    mistakes:
      - answer: a * chord / c
        feedback: Multiply each outside part by the whole secant, and not by the inside part.
        feedback.es: Multiplica cada tramo exterior por la secante completa, y no por el tramo interior.
      - answer: d
        feedback: That is the whole secant. Subtract the outside part.
        feedback.es: Esa es la secante completa. Resta el tramo exterior.
