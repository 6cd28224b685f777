id: classifying-triangles
title: Classifying triangles
title.es: Clasificar triángulos
skills: [classifying-triangles]
drill: 9

let:
  bysides(xs): "['equilateral', 'isosceles', 'scalene'][len(unique(xs)) - 1]"
  byangles(xs): "'obtuse' if max(xs) > 90 else 'right' if max(xs) == 90 else 'acute'"

tiers:
  easy:
    instruction: "Give the most exact name by sides: equilateral, isosceles or scalene."
    instruction.es: "Da el nombre más preciso según los lados: equilátero, isósceles o escaleno."
    params: {a: 4..15, db: [-3, -2, 0, 0, 2, 3], dc: [-3, -2, 0, 0, 2, 3], u: [cm, m]}
    let: {b: a + db, c: a + dc, x: (a^2 + c^2 - b^2) / (2 * a), kind: "bysides([a, b, c])"}
    require: "min(a, b, c) * 3 > max(a, b, c) * 2 - 2"
    cases: {three: kind == 'equilateral', two: kind == 'isosceles', none: kind == 'scalene'}
    figure:
      alt: A triangle with sides of {{ a }}, {{ b }} and {{ c }} {{ u }}.
      alt.es: Un triángulo con lados de {{ a }}, {{ b }} y {{ c }} {{ u }}.
      width: 3.4cm
      draw:
        - polygon: [[0, 0], [a, 0], [x, "round(sqrt(c^2 - x^2), 3)"]]
          sides: ["{{ a }} {{ u }}", "{{ b }} {{ u }}", "{{ c }} {{ u }}"]
    answer: kind
    aliases: ["{{ kind }} triangle"]
    check: "'equilateral' if a == b == c else 'isosceles' if a == b or b == c or a == c else 'scalene'"
    hint: Count how many sides have the same length.
    hint.es: Cuenta cuántos lados tienen la misma longitud.
    solution: |
      The sides are {{ a }}, {{ b }} and {{ c }}. {% if kind == "equilateral" %}All
      three{% else %}{% if kind == "isosceles" %}Exactly two{% else %}No two{% endif %}{% endif %} are equal, so the triangle
      is {{ kind }}.
    solution.es: |
      Los lados miden {{ a }}, {{ b }} y {{ c }}. {% if kind == "equilateral" %}Los tres son
      iguales{% else %}{% if kind == "isosceles" %}Exactamente dos son iguales{% else %}Todos son
      distintos{% endif %}{% endif %}, así que el triángulo es {{ kind }}.
    mistakes:
      - answer: "'equilateral'"
        feedback: An equilateral triangle has three equal sides.
        feedback.es: Un triángulo equilátero tiene tres lados iguales.
      - answer: "'isosceles'"
        feedback: Isosceles is the most exact name when just two sides are equal.
        feedback.es: Isósceles es el nombre más preciso cuando solo dos lados son iguales.
      - answer: "'scalene'"
        feedback: A scalene triangle has no equal sides.
        feedback.es: Un triángulo escaleno no tiene lados iguales.
  medium:
    instruction: "Name each triangle by its angles: acute, right or obtuse."
    instruction.es: "Nombra cada triángulo según sus ángulos: acutángulo, rectángulo u obtusángulo."
    params: {top: [68, 72, 75, 80, 84, 90, 90, 90, 98, 100, 105, 110], p: 35..62}
    let:
      q: 180 - top - p
      kind: "byangles([p, q, top])"
      A: "[0, 0]"
      B: "[round(sin(radians(top)), 4), 0]"
      C: "polar(round(sin(radians(q)), 4), p)"
    require: q in 33..top - 1
    cases: {acute: top < 90, right: top == 90, obtuse: top > 90}
    figure:
      alt: A triangle with angles of {{ p }}, {{ q }} and {{ top }} degrees.
      alt.es: Un triángulo con ángulos de {{ p }}, {{ q }} y {{ top }} grados.
      width: 4cm
      draw:
        - {polygon: [A, B, C]}
        - {angle: [B, A, C], label: "${{ p }}^\\circ$"}
        - {angle: [A, B, C], label: "${{ q }}^\\circ$"}
        - {angle: [A, C, B], label: "${{ top }}^\\circ$"}
    answer: kind
    aliases: ["{{ kind }} triangle"]
    check: "['acute', 'right', 'obtuse'][1 + sign(top - p - q)]"
    hint: Compare the largest angle with a right angle.
    hint.es: Compara el ángulo mayor con un ángulo recto.
    solution: |
      The largest angle is ${{ top }}^\circ$, which is {% if top < 90 %}less than{% else %}{% if top > 90 %}more
      than{% else %}exactly{% endif %}{% endif %} a right angle. So the triangle is {{ kind }}.
    solution.es: |
      El ángulo mayor mide ${{ top }}^\circ$, que es {% if top < 90 %}menos que{% else %}{% if top > 90 %}más
      que{% else %}justo{% endif %}{% endif %} un ángulo recto. Así, el triángulo es {{ kind }}.
    mistakes:
      - answer: "'acute'"
        feedback: In an acute triangle, all three angles are less than 90 degrees.
        feedback.es: En un triángulo acutángulo, los tres ángulos miden menos de 90 grados.
      - answer: "'right'"
        feedback: A right triangle has an angle of exactly 90 degrees.
        feedback.es: Un triángulo rectángulo tiene un ángulo de exactamente 90 grados.
      - answer: "'obtuse'"
        feedback: An obtuse triangle has an angle of more than 90 degrees.
        feedback.es: Un triángulo obtusángulo tiene un ángulo de más de 90 grados.
  hard:
    instruction: Name each triangle in two ways. Its largest angle is shown, and only sides with the same marks are equal.
    instruction.es: |
      Nombra cada triángulo de dos formas. Se muestra el ángulo mayor, y solo son iguales los lados con marcas iguales.
    params: {top: [70, 74, 76, 80, 84, 90, 90, 90, 96, 100, 104, 110], gap: [0, 0, 0, 0, -12, -8, 6, 10, 14]}
    let:
      p: 90 - top // 2 + gap
      sort: "bysides([p, q, top])"
      q: 180 - top - p
      kind: "byangles([p, q, top])"
      A: "[0, 0]"
      B: "[round(sin(radians(top)), 4), 0]"
      C: "polar(round(sin(radians(q)), 4), p)"
    require: min(p, q) >= 25
    cases: {acute: top < 90, right: top == 90, obtuse: top > 90}
    figure:
      alt: |
        A triangle with angles of {{ p }}, {{ q }} and {{ top }} degrees, and {% if gap == 0 %}two{% else %}no{% endif %}
        equal sides.
      alt.es: |
        Un triángulo con ángulos de {{ p }}, {{ q }} y {{ top }} grados, y {% if gap == 0 %}con dos{% else %}sin{% endif %}
        lados iguales.
      width: 4cm
      draw:
        - {polygon: [A, B, C], marks: [2, 1, 1], when: gap == 0}
        - {polygon: [A, B, C], marks: [3, 2, 1], when: gap != 0}
        - {angle: [A, C, B], label: "${{ top }}^\\circ$"}
    parts:
      sides:
        ask: By sides
        ask.es: Por sus lados
        answer: sort
        aliases: ["{{ sort }} triangle"]
        check: "'isosceles' if gap == 0 else 'scalene'"
        hint: Count the sides that have the same marks.
        hint.es: Cuenta los lados que tienen las mismas marcas.
        solution: |
          {% if gap == 0 %}Exactly two{% else %}No two{% endif %} sides have the same marks, so the triangle is {{ sort }}.
        solution.es: |
          {% if gap == 0 %}Exactamente dos lados tienen marcas iguales{% else %}Todos los lados tienen marcas
          distintas{% endif %}, así que el triángulo es {{ sort }}.
        mistakes:
          - answer: "'equilateral'"
            feedback: An equilateral triangle has the same marks on all three sides.
            feedback.es: Un triángulo equilátero tiene marcas iguales en los tres lados.
          - answer: "'scalene' if gap == 0 else 'isosceles'"
            feedback: Isosceles has two equal sides, and scalene has none.
            feedback.es: El isósceles tiene dos lados iguales y el escaleno, ninguno.
      angles:
        ask: By angles
        ask.es: Por sus ángulos
        answer: kind
        aliases: ["{{ kind }} triangle"]
        check: "['acute', 'right', 'obtuse'][1 + sign(top - p - q)]"
        hint: Compare the largest angle with a right angle.
        hint.es: Compara el ángulo mayor con un ángulo recto.
        solution: |
          The largest angle is ${{ top }}^\circ$, which is {% if top < 90 %}less than{% else %}{% if top > 90 %}more
          than{% else %}exactly{% endif %}{% endif %} a right angle. So the triangle is {{ kind }}.
        solution.es: |
          El ángulo mayor mide ${{ top }}^\circ$, que es {% if top < 90 %}menos que{% else %}{% if top > 90 %}más
          que{% else %}justo{% endif %}{% endif %} un ángulo recto. Así, el triángulo es {{ kind }}.
        mistakes:
          - answer: "'acute'"
            feedback: In an acute triangle, all three angles are less than 90 degrees.
            feedback.es: En un triángulo acutángulo, los tres ángulos miden menos de 90 grados.
          - answer: "'right'"
            feedback: A right triangle has an angle of exactly 90 degrees.
            feedback.es: Un triángulo rectángulo tiene un ángulo de exactamente 90 grados.
          - answer: "'obtuse'"
            feedback: An obtuse triangle has an angle of more than 90 degrees.
            feedback.es: Un triángulo obtusángulo tiene un ángulo de más de 90 grados.

words.es:
  equilateral: [equilátero, triángulo equilátero]
  isosceles: [isósceles, triángulo isósceles]
  scalene: [escaleno, triángulo escaleno]
  acute: [acutángulo, triángulo acutángulo, agudo]
  right: [rectángulo, triángulo rectángulo, recto]
  obtuse: [obtusángulo, triángulo obtusángulo, obtuso]
