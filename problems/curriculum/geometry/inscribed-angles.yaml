id: inscribed-angles
title: Central and inscribed angles
title.es: Ángulos centrales e inscritos
skills: [inscribed-angles]
drill: 12

instruction: Find $x$. A dot marks the center of a circle.
instruction.es: Halla $x$. El punto marca el centro de la circunferencia.
let: {O: "[0, 0]", span: 2 * t}

tiers:
  easy:
    params: {t: 32..62, lean: [-12, 15], k: 0..2}
    let: {A: "polar(1, -t)", B: "polar(1, t)", V: "polar(1, 180 + lean)"}
    require: t != 45
    cases: {from_arc: k == 0, to_arc: k == 1, central: k == 2}
    figure:
      alt: |
        An inscribed angle of {% if k == 1 %}{{ t }}{% else %}x{% endif %} degrees. Its {% if k == 2 %}central
        angle{% else %}arc{% endif %} is {% if k == 1 %}x{% else %}{{ span }}{% endif %} degrees.
      alt.es: |
        Un ángulo inscrito de {% if k == 1 %}{{ t }}{% else %}x{% endif %} grados. Su {% if k == 2 %}ángulo
        central{% else %}arco{% endif %} mide {% if k == 1 %}x{% else %}{{ span }}{% endif %} grados.
      width: 3.2cm
      draw:
        - {circle: O, radius: 1}
        - {line: [A, V, B]}
        - {angle: [A, V, B], label: '${% if k == 1 %}{{ t }}{% else %}x{% endif %}^\circ$'}
        - {arc: O, radius: 1, from: -t, to: t, style: thick, when: k < 2}
        - {text: '${% if k == 1 %}x{% else %}{{ span }}{% endif %}^\circ$', at: [1.33, 0], when: k < 2}
        - {line: [A, O, B], when: k == 2}
        - {angle: [A, O, B], label: '${{ span }}^\circ$', when: k == 2}
        - {point: O, when: k == 2}
    answer: span if k == 1 else t
    check: round(degrees(acos(dot(A, B)))) if k == 1 else round(degrees(atan(slope(V, B)) - atan(slope(V, A))))
    hint: An inscribed angle is half of its arc, and half of the central angle on that arc.
    hint.es: Un ángulo inscrito mide la mitad de su arco y la mitad del ángulo central de ese arco.
    solution: |
      An inscribed angle is half of its {% if k == 2 %}central angle{% else %}arc{% endif %}, so
      $x = {% if k == 1 %}2({{ t }}){% else %}{{ span }} \div 2{% endif %} = {{ answer }}$.
    solution.es: |
      Un ángulo inscrito mide la mitad de su {% if k == 2 %}ángulo central{% else %}arco{% endif %}, así que
      $x = {% if k == 1 %}2({{ t }}){% else %}{{ span }} \div 2{% endif %} = {{ answer }}$.
    mistakes:
      - answer: t if k == 1 else span
        feedback: Only an angle at the center equals its arc.
        feedback.es: Solo un ángulo con vértice en el centro es igual a su arco.
      - answer: t / 2 if k == 1 else 2 * span
        feedback: The inscribed angle is the smaller of the two.
        feedback.es: El ángulo inscrito es el menor de los dos.
  medium:
    params: {t: [30..43, 47..58], arc: [true, false]}
    let: {A: "[-1, 0]", B: "[1, 0]", V: "polar(1, span)", other: 180 - span}
    figure:
      alt: |
        A triangle stands on a diameter. The angle at one end is x degrees. {% if arc %}The arc from that end to the third
        corner is {{ other }}{% else %}The angle at the other end is {{ 90 - t }}{% endif %} degrees.
      alt.es: |
        Un triángulo se apoya en un diámetro. El ángulo en un extremo mide x grados. {% if arc %}El arco de ese extremo al
        tercer vértice mide {{ other }}{% else %}El ángulo del otro extremo mide {{ 90 - t }}{% endif %} grados.
      width: 3cm
      draw:
        - {circle: O, radius: 1}
        - {polygon: [A, B, V]}
        - {point: O}
        - {angle: [B, A, V], label: '$x^\circ$'}
        - {angle: [A, B, V], label: '${{ 90 - t }}^\circ$', when: not arc}
        - {arc: O, radius: 1, from: span, to: 180, style: thick, when: arc}
        - {text: '${{ other }}^\circ$', at: "polar(1.28, 90 + t)", when: arc}
    answer: t
    check: round(degrees(atan(slope(A, V))))
    hint: A diameter cuts off an arc of $180^\circ$.
    hint.es: Un diámetro determina un arco de $180^\circ$.
    solution: |
      {% if arc %}The rest of the semicircle is $180^\circ - {{ other }}^\circ = {{ span }}^\circ$. The angle is half of that
      arc, so $x = {{ t }}$.{% else %}An angle inscribed in a semicircle is $90^\circ$. So
      $x = 90 - {{ 90 - t }} = {{ t }}$.{% endif %}
    solution.es: |
      {% if arc %}El resto de la semicircunferencia mide $180^\circ - {{ other }}^\circ = {{ span }}^\circ$. El ángulo es la
      mitad de ese arco, así que $x = {{ t }}$.{% else %}Un ángulo inscrito en una semicircunferencia mide $90^\circ$. Así,
      $x = 90 - {{ 90 - t }} = {{ t }}$.{% endif %}
    mistakes:
      - answer: 90 - t
        feedback: That is the angle at the other end of the diameter.
        feedback.es: Ese es el ángulo del otro extremo del diámetro.
      - answer: span if arc else 90 + t
        feedback: |
          {% if arc %}That is the arc. The angle is half of it.{% else %}The triangle also has a right angle. Subtract that
          too.{% endif %}
        feedback.es: |
          {% if arc %}Ese es el arco. El ángulo es la mitad.{% else %}El triángulo también tiene un ángulo recto. Réstalo
          también.{% endif %}
  hard:
    params: {t: [66..85, 95..114], n: 8..20, a: 3..8, c: 2..7}
    let: {b: t - a * n, d: 180 - t - c * n}
    require: a != c and b * d != 0 and b + d != 0 and max(abs(b), abs(d)) <= 45
    ask: |
      $m\angle A = ({{ a }}x + {{ b }})^\circ$

      $m\angle C = ({{ c }}x + {{ d }})^\circ$
    figure:
      alt: Quadrilateral ABCD is inscribed in a circle.
      alt.es: El cuadrilátero ABCD está inscrito en una circunferencia.
      width: 2.7cm
      draw:
        - {circle: O, radius: 1}
        - {polygon: "[polar(1, 40 + s) for s in [170, -t, -10, t]]", labels: [A, B, C, D]}
    answer: n
    check: first(x for x in 0..30 if 2 * (a * x + b) + 2 * (c * x + d) == 360)
    hint: The arcs of two opposite angles make up the whole circle.
    hint.es: Los arcos de dos ángulos opuestos forman la circunferencia completa.
    solution: |
      Opposite angles of an inscribed quadrilateral add up to $180^\circ$. So ${{ a + c }}x + {{ b + d }} = 180$, and
      $x = {{ n }}$.
    solution.es: |
      Los ángulos opuestos de un cuadrilátero inscrito suman $180^\circ$. Así, ${{ a + c }}x + {{ b + d }} = 180$ y
      $x = {{ n }}$.
    mistakes:
      - answer: (d - b) / (a - c)
        feedback: The opposite angles are supplementary, and not equal.
        feedback.es: Los ángulos opuestos son suplementarios, y no iguales.
      - answer: (360 - b - d) / (a + c)
        feedback: The arcs add up to $360^\circ$, so the angles add up to half of that.
        feedback.es: Los arcos suman $360^\circ$, así que los ángulos suman la mitad.
