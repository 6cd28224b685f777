id: angle-pairs
title: Complementary and supplementary angles
title.es: Ángulos complementarios y suplementarios
skills: [angle-pairs]
drill: 12

instruction: Find $x$. Lines that look straight are straight.
instruction.es: Halla $x$. Las líneas que parecen rectas lo son.
hint: Angles that form a right angle add up to 90°, and those on a straight line to 180°. Vertical angles are equal.
hint.es: Los ángulos que forman uno recto suman 90°, y los que forman una recta, 180°. Los opuestos por el vértice son iguales.
let: {O: "[0, 0]"}

tiers:
  easy:
    params: {whole: [90, 180], a: 28..whole - 28}
    require: abs(2 * a - whole) > 4 and a != 90
    cases: {complementary: whole == 90, supplementary: whole == 180}
    figure:
      alt: A {% if whole == 90 %}right{% else %}straight{% endif %} angle split into {{ a }} degrees and x.
      alt.es: Un ángulo {% if whole == 90 %}recto{% else %}llano{% endif %} dividido en {{ a }} grados y x.
      draw:
        - {line: [O, "polar(4, d)"], for: {d: "[0, a, whole]"}, style: arrow}
        - {angle: [[1, 0], O, "polar(1, a)"], label: "${{ a }}^\\circ$"}
        - {angle: ["polar(1, a)", O, "polar(1, whole)"], label: x}
    ask: "{% if whole == 90 %}The angles are complementary.{% else %}The angles are supplementary.{% endif %}"
    ask.es: "{% if whole == 90 %}Los ángulos son complementarios.{% else %}Los ángulos son suplementarios.{% endif %}"
    unit: °
    answer: whole - a
    check: first(x for x in 1..180 if x + a == whole)
    solution: The angles add up to {{ whole }}°, so $x = {{ whole }} - {{ a }} = {{ answer }}$.
    solution.es: Los ángulos suman {{ whole }}°, así que $x = {{ whole }} - {{ a }} = {{ answer }}$.
    mistakes:
      - answer: 270 - whole - a
        feedback: Complementary angles add up to 90°, and supplementary angles to 180°.
        feedback.es: Los complementarios suman 90°, y los suplementarios, 180°.
      - answer: a
        feedback: These two angles are not equal. Use their sum.
        feedback.es: Estos dos ángulos no son iguales. Usa su suma.
  medium:
    params: {a: 35..75, b: 35..75}
    let: {rest: 180 - a - b}
    require: rest >= 38 and rest not in [a, b, 90] and a != b
    figure:
      alt: |
        Three lines cross at a point. Two angles next to each other are {{ a }} and {{ b }} degrees.
        The third angle on their line is vertical to x.
      alt.es: |
        Tres rectas se cortan en un punto. Dos ángulos contiguos miden {{ a }} y {{ b }} grados.
        El tercero sobre su recta es opuesto por el vértice a x.
      width: 3.4cm
      draw:
        - {line: ["polar(4, d)", "polar(4, d + 180)"], for: {d: "[0, a, a + b]"}}
        - {angle: [[1, 0], O, "polar(1, a)"], label: "${{ a }}^\\circ$"}
        - {angle: ["polar(1, a)", O, "polar(1, a + b)"], label: "${{ b }}^\\circ$"}
        - {angle: ["polar(1, 180 + a + b)", O, [1, 0]], label: x}
    ask: Three lines cross.
    ask.es: Tres rectas se cortan.
    unit: °
    answer: rest
    check: (360 - 2 * a - 2 * b) / 2
    solution: The three marked angles form a straight line, so $x = 180 - {{ a }} - {{ b }} = {{ rest }}$.
    solution.es: Los tres ángulos marcados forman una recta, así que $x = 180 - {{ a }} - {{ b }} = {{ rest }}$.
    mistakes:
      - answer: 180 - a
        feedback: Three angles share the straight line. Subtract both known ones.
        feedback.es: Tres ángulos comparten la recta. Resta los dos conocidos.
      - answer: b
        feedback: Only angles directly opposite each other must be equal.
        feedback.es: Solo los ángulos opuestos por el vértice tienen que ser iguales.
  hard:
    params: {m: 2..6, root: 12..50, b: [-20..-3, 3..25], s: 0..1}
    let: {size: m * root + b, other: size if s == 0 else 180 - size}
    require: 100 <= size <= 145
    cases: {vertical: s == 0, linear: s == 1}
    figure:
      alt: |
        Two lines cross. An angle of {{ m }}x {% if b > 0 %}+{% else %}−{% endif %} {{ b | abs }} degrees is
        {% if s == 0 %}opposite{% else %}next to{% endif %} one of {{ other }} degrees.
      alt.es: |
        Dos rectas se cortan. Un ángulo de {{ m }}x {% if b > 0 %}+{% else %}−{% endif %} {{ b | abs }} grados está
        {% if s == 0 %}frente{% else %}junto{% endif %} a otro de {{ other }} grados.
      width: 4.2cm
      draw:
        - {line: ["polar(4, d)", "polar(4, d + 180)"], for: {d: "[90 - size / 2, 90 + size / 2]"}}
        - {angle: ["polar(1, 90 - size / 2)", O, "polar(1, 90 + size / 2)"], label: "$({{ m }}x + {{ b }})^\\circ$"}
        - {angle: ["polar(1, size / 2 - 90)", O, "polar(1, 180 * s - 90 - size / 2)"], label: "${{ other }}^\\circ$"}
    ask: Two lines cross.
    ask.es: Dos rectas se cortan.
    answer: root
    check: first(x for x in 1..60 if (m * x + b == other if s == 0 else m * x + b + other == 180))
    solution: |
      {% if s == 0 %}Vertical angles are equal: ${{ m }}x + {{ b }} = {{ other }}$.{% else %}The angles are supplementary:
      ${{ m }}x + {{ b }} + {{ other }} = 180$.{% endif %} So ${{ m }}x = {{ m * root }}$ and $x = {{ root }}$.
    solution.es: |
      {% if s == 0 %}Los ángulos opuestos por el vértice son iguales: ${{ m }}x + {{ b }} = {{ other }}$.{% else %}Los ángulos
      son suplementarios: ${{ m }}x + {{ b }} + {{ other }} = 180$.{% endif %} Así, ${{ m }}x = {{ m * root }}$ y
      $x = {{ root }}$.
    mistakes:
      - answer: (180 - size - b) / m
        feedback: Vertical angles are equal. Angles side by side on a line add up to 180°.
        feedback.es: Los opuestos por el vértice son iguales. Los contiguos sobre una recta suman 180°.
      - answer: size
        feedback: That is the size of the angle. Go on to solve for $x$.
        feedback.es: Esa es la medida del ángulo. Falta despejar $x$.
