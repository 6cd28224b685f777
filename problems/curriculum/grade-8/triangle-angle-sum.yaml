id: triangle-angle-sum
title: Interior and exterior angles of triangles
title.es: Ángulos interiores y exteriores de un triángulo
skills: [triangle-angle-sum]
drill: 12

instruction: Find $x$.
instruction.es: Halla $x$.
params: {p: 35..80, q: 35..75}
let:
  r: 180 - p - q
  outer: 180 - q
  A: "[0, 0]"
  B: "[6, 0]"
  C: polar(6 * round(sin(radians(q)) / sin(radians(r)), 3), p)
  D: "[reach, 0]"
require: 55 <= r <= 105 and r != 90
ask: $x = ___$

tiers:
  easy:
    let: {reach: 6}
    figure:
      alt: A triangle with angles of {{ p }}°, {{ q }}° and x°.
      alt.es: Un triángulo con ángulos de {{ p }}°, {{ q }}° y x°.
      draw:
        - {polygon: [A, B, C]}
        - {angle: [B, A, C], label: "${{ p }}^\\circ$"}
        - {angle: [A, B, C], label: "${{ q }}^\\circ$"}
        - {angle: [A, C, B], label: "$x^\\circ$"}
    require: r != p and r != q
    answer: r
    unit: °
    check: first(x for x in 1..179 if p + q + x == 180)
    hint: What do the three angles of a triangle add up to?
    hint.es: ¿Cuánto suman los tres ángulos de un triángulo?
    solution: The three angles add up to 180°. So $x = 180 - {{ p }} - {{ q }} = {{ r }}$.
    solution.es: Los tres ángulos suman 180°. Así, $x = 180 - {{ p }} - {{ q }} = {{ r }}$.
    mistakes:
      - answer: p + q
        feedback: That is the sum of the known angles. Subtract it from 180.
        feedback.es: Esa es la suma de los ángulos conocidos. Réstala de 180.
      - answer: 180 + r
        feedback: The angles of a triangle add up to 180°, and not 360°.
        feedback.es: Los ángulos de un triángulo suman 180°, no 360°.
  medium:
    params: {outside: [true, false]}
    let: {reach: 8}
    require: C[1] > 3
    cases: {exterior: outside, interior: not outside}
    figure:
      alt: >-
        A triangle with one side extended. The exterior angle is {% if outside %}x{% else %}{{ outer }}{% endif %}°, and the
        two far angles are {{ p }}° and {% if outside %}{{ r }}{% else %}x{% endif %}°.
      alt.es: >-
        Un triángulo con un lado prolongado. El ángulo exterior mide {% if outside %}x{% else %}{{ outer }}{% endif %}° y
        los dos no adyacentes, {{ p }}° y {% if outside %}{{ r }}{% else %}x{% endif %}°.
      width: 4.7cm
      draw:
        - {polygon: [A, B, C]}
        - {line: [B, D]}
        - {angle: [B, A, C], label: "${{ p }}^\\circ$"}
        - {angle: [A, C, B], label: "${% if outside %}{{ r }}{% else %}x{% endif %}^\\circ$"}
        - {angle: [D, B, C], label: "${% if outside %}x{% else %}{{ outer }}{% endif %}^\\circ$"}
    answer: outer if outside else r
    unit: °
    check: p + r if outside else outer - p
    hint: How does an exterior angle compare with the two interior angles that it does not touch?
    hint.es: ¿Qué relación hay entre un ángulo exterior y los dos interiores no adyacentes?
    solution: >-
      An exterior angle equals the sum of the two far interior angles. So $x = {% if outside %}{{ p }} +
      {{ r }}{% else %}{{ outer }} - {{ p }}{% endif %} = {{ answer }}$.
    solution.es: >-
      Un ángulo exterior es igual a la suma de los dos interiores no adyacentes. Así, $x = {% if outside %}{{ p }} +
      {{ r }}{% else %}{{ outer }} - {{ p }}{% endif %} = {{ answer }}$.
    mistakes:
      - answer: q
        feedback: That is the interior angle beside the exterior one.
        feedback.es: Ese es el ángulo interior adyacente al exterior.
      - answer: 180 - p if outside else outer + p
        feedback: The exterior angle is the sum of the two far angles.
        feedback.es: El ángulo exterior es la suma de los dos no adyacentes.
  hard:
    params: {p: 48..75, q: 45..65, root: 10..25, a: 2..5}
    let: {reach: 9.8, b: p - a * root, c: round(outer / root), d: outer - c * root}
    require: 0 < abs(b) <= 25 and d != 0 and a < c < 10 and C[1] > 3.6
    figure:
      alt: >-
        A triangle with an exterior angle of $({{ c }}x + {{ d }})^\circ$. The two far angles are $({{ a }}x +
        {{ b }})^\circ$ and {{ r }}°.
      alt.es: >-
        Un triángulo con un ángulo exterior de $({{ c }}x + {{ d }})^\circ$. Los dos no adyacentes miden $({{ a }}x +
        {{ b }})^\circ$ y {{ r }}°.
      width: 4.7cm
      draw:
        - {polygon: [A, B, C]}
        - {line: [B, D]}
        - {angle: [B, A, C]}
        - {text: "$({{ a }}x + {{ b }})^\\circ$", at: [2.8, 0.5]}
        - {angle: [A, C, B], label: "${{ r }}^\\circ$"}
        - {angle: [D, B, C]}
        - {text: "$({{ c }}x + {{ d }})^\\circ$", at: [8.45, 0.6]}
    answer: root
    check: first(x for x in 1..90 if a * x + b + r + 180 - (c * x + d) == 180)
    hint: Write an equation that links the exterior angle with the two far interior angles.
    hint.es: Escribe una ecuación que relacione el ángulo exterior con los dos interiores no adyacentes.
    solution: >-
      The exterior angle is the sum of the far angles: ${{ c }}x + {{ d }} = {{ a }}x + {{ b }} + {{ r }}$. Collect terms:
      ${{ c - a }}x = {{ b + r - d }}$. So $x$ is {{ root }}.
    solution.es: >-
      El ángulo exterior es la suma de los no adyacentes: ${{ c }}x + {{ d }} = {{ a }}x + {{ b }} + {{ r }}$. Reúne los
      términos: ${{ c - a }}x = {{ b + r - d }}$. Así, $x$ vale {{ root }}.
    mistakes:
      - answer: (180 - b - d - r) / (a + c)
        feedback: One marked angle is outside the triangle, so the three do not add up to 180°.
        feedback.es: Un ángulo marcado es exterior, así que los tres no suman 180°.
      - when: given in [p, outer]
        feedback: That is an angle. The question asks for $x$.
        feedback.es: Eso es un ángulo. Se pide $x$.
