id: types-of-lines-angles
title: Types of lines and angles
title.es: Tipos de rectas y ángulos
skills: [types-of-lines-angles]
drill: 18

tiers:
  easy:
    instruction: Write line, ray or segment.
    instruction.es: Escribe recta, semirrecta o segmento.
    params: {ends: 0..2, turn: [0, 10, 20, 160, 170, 180, 190, 200, 340, 350], pair: 0..2}
    let: {kinds: "['line', 'ray', 'segment']", letters: "[['A', 'B'], ['P', 'Q'], ['M', 'N']][pair]", arrows: 2 - ends}
    cases: {lines: ends == 0, rays: ends == 1, segments: ends == 2}
    figure:
      alt: A straight path through two points, with {{ arrows | count(of="arrowhead") }}.
      alt.es: "Un trazo recto por dos puntos. Puntas de flecha: {{ arrows }}."
      draw:
        - {line: ["polar(-1, turn)", "polar(1, turn)"]}
        - {line: ["polar(1, turn)", "polar(1.7, turn)"], style: arrow, when: ends < 2}
        - {line: ["polar(-1, turn)", "polar(-1.7, turn)"], style: arrow, when: ends == 0}
        - {point: "polar(-1, turn)", label: "{{ letters[0] }}", side: above}
        - {point: "polar(1, turn)", label: "{{ letters[1] }}", side: above}
    answer: kinds[ends]
    aliases: {segment: [line segment, a segment, a line segment], line: [straight line, a line], ray: [a ray]}
    check: "'segment' if arrows == 0 else 'ray' if arrows == 1 else 'line'"
    hint: An arrowhead means that the figure goes on forever that way.
    hint.es: Una punta de flecha indica que la figura sigue sin fin en ese sentido.
    solution: |
      {% if ends == 0 %}It goes on forever both ways, so it is a line.
      {% elif ends == 1 %}It has one endpoint and goes on forever one way, so it is a ray.
      {% else %}It has two endpoints, so it is a segment.{% endif %}
    solution.es: |
      {% if ends == 0 %}Sigue sin fin en los dos sentidos, así que es una recta.
      {% elif ends == 1 %}Tiene un extremo y sigue sin fin en un sentido, así que es una semirrecta.
      {% else %}Tiene dos extremos, así que es un segmento.{% endif %}
    mistakes:
      - answer: "'line'"
        feedback: A line has an arrowhead at both ends.
        feedback.es: Una recta tiene puntas de flecha en los dos lados.
      - answer: "'ray'"
        feedback: A ray has exactly one arrowhead.
        feedback.es: Una semirrecta tiene una sola punta de flecha.
      - answer: "'segment'"
        feedback: A segment stops at both ends, so it has no arrowheads.
        feedback.es: Un segmento termina en los dos lados, así que no tiene flechas.
  medium:
    instruction: "Name each angle: acute, right, obtuse or straight."
    instruction.es: "Clasifica cada ángulo: agudo, recto, obtuso o llano."
    params: {size: [25, 35, 45, 55, 65, 90, 115, 125, 140, 155, 180], turn: [0, 10, 20, 30, 170, 180, 200, 340]}
    let:
      kind: "'acute' if size < 90 else 'right' if size == 90 else 'obtuse' if size < 180 else 'straight'"
      P: polar(1, turn)
      Q: polar(1, turn + size)
    cases: {acute: size < 90, right: size == 90, obtuse: 90 < size < 180, straight: size == 180}
    figure:
      alt: An angle of {{ size }} degrees.
      alt.es: Un ángulo de {{ size }} grados.
      draw:
        - {line: [[0, 0], R], style: arrow, for: {R: "[P, Q]"}}
        - {angle: [P, [0, 0], Q], when: size == 90}
        - {arc: [0, 0], radius: 0.25, from: turn, to: turn + size, when: size != 90}
        - {point: [0, 0]}
    answer: kind
    aliases: {acute: [acute angle], right: [right angle], obtuse: [obtuse angle], straight: [straight angle]}
    check: "'straight' if dot(P, Q) < -0.99 else 'obtuse' if dot(P, Q) < -0.01 else 'right' if dot(P, Q) < 0.01 else 'acute'"
    hint: Compare the opening with the corner of a sheet of paper.
    hint.es: Compara la abertura con la esquina de una hoja de papel.
    solution: |
      {% if size < 90 %}It opens less than a square corner{% elif size == 90 %}It makes a square
      corner{% elif size < 180 %}It opens more than a square corner but less than a straight line{% else %}Its rays make a
      straight line{% endif %}, so the angle is {{ kind }}.
    solution.es: |
      {% if size < 90 %}Se abre menos que una esquina cuadrada{% elif size == 90 %}Forma una esquina
      cuadrada{% elif size < 180 %}Se abre más que una esquina cuadrada y menos que una recta{% else %}Sus lados forman una
      recta{% endif %}, así que el ángulo es {{ kind }}.
    mistakes:
      - answer: "'acute'"
        feedback: An acute angle is smaller than a square corner.
        feedback.es: Un ángulo agudo es menor que una esquina cuadrada.
      - answer: "'obtuse'"
        feedback: An obtuse angle is between a square corner and a straight line.
        feedback.es: Un ángulo obtuso está entre una esquina cuadrada y una recta.
      - answer: "'right'"
        feedback: A right angle is exactly a square corner.
        feedback.es: Un ángulo recto es exactamente una esquina cuadrada.
  hard:
    instruction: Are the lines parallel, perpendicular or neither?
    instruction.es: ¿Son las rectas paralelas, perpendiculares o ninguna de las dos?
    params: {between: [0, 14, 18, 50, 90, 130], turn: [0, 10, 20, 30, 45, 135, 150, 160, 170]}
    let:
      gap: polar(0.42 if between < 20 else 0, turn + 90)
      along(s, way, t): "[s * gap[0] + polar(t, way)[0], s * gap[1] + polar(t, way)[1]]"
      one: "[along(-1, turn, -1.3), along(-1, turn, 1.3)]"
      two: "[along(1, turn + between, -1.3), along(1, turn + between, 1.3)]"
    cases: {parallel: between == 0, perpendicular: between == 90, neither: between % 90 != 0}
    figure:
      alt: Two lines whose directions differ by {{ between }} degrees.
      alt.es: Dos rectas cuyas direcciones difieren en {{ between }} grados.
      draw:
        - {line: ["midpoint(L[0], L[1])", R], style: arrow, for: {L: "[one, two]", R: L}}
        - {angle: ["one[1]", [0, 0], "two[1]"], when: between == 90}
    answer: "'parallel' if between == 0 else 'perpendicular' if between == 90 else 'neither'"
    aliases: {parallel: [parallel lines], perpendicular: [perpendicular lines], neither: [intersecting, intersecting lines]}
    check: |
      'perpendicular' if abs(dot(polar(1, turn), polar(1, turn + between))) < 0.01 else
      'parallel' if abs(distance(one[0], two[0]) - 0.84) < 0.01 else 'neither'
    hint: Lines go on forever. Would these ever meet? If so, would they make a square corner?
    hint.es: Las rectas siguen sin fin. ¿Se cruzarían? Si es así, ¿formarían una esquina cuadrada?
    solution: |
      {% if between == 0 %}The lines stay the same distance apart and never meet. They are parallel.
      {% elif between == 90 %}The lines meet at a right angle. They are perpendicular.
      {% else %}The lines meet{% if between < 20 %} if you extend them{% endif %}, but not at a right angle. They are
      neither.{% endif %}
    solution.es: |
      {% if between == 0 %}Las rectas están siempre a la misma distancia y nunca se cruzan. Son paralelas.
      {% elif between == 90 %}Las rectas se cruzan en ángulo recto. Son perpendiculares.
      {% else %}Las rectas se cruzan{% if between < 20 %} si las prolongas{% endif %}, pero no en ángulo recto. No son ni
      paralelas ni perpendiculares.{% endif %}
    mistakes:
      - answer: "'parallel'"
        feedback: Parallel lines never meet, however far you extend them.
        feedback.es: Las rectas paralelas nunca se cruzan, por mucho que las prolongues.
      - answer: "'perpendicular'"
        feedback: Perpendicular lines meet at a square corner.
        feedback.es: Las rectas perpendiculares se cruzan en una esquina cuadrada.
      - answer: "'neither'"
        feedback: Look again for a square corner, or for a gap that never changes.
        feedback.es: Busca otra vez una esquina cuadrada o una separación que no cambie.

words.es:
  {line: [recta, una recta, línea, línea recta], ray: [semirrecta, una semirrecta, rayo],
   segment: [segmento, un segmento, segmento de recta],
   acute: [agudo, ángulo agudo], right: [recto, ángulo recto], obtuse: [obtuso, ángulo obtuso], straight: [llano, ángulo llano],
   parallel: [paralelas, paralela, rectas paralelas, son paralelas],
   perpendicular: [perpendiculares, perpendicular, rectas perpendiculares, son perpendiculares],
   neither: [ninguna, ninguna de las dos, secantes, rectas secantes]}
