id: adding-angles
title: Adding and subtracting angles
title.es: Sumar y restar ángulos
skills: [adding-angles]
drill: 12

instruction: Find the unknown angle without a protractor.
instruction.es: Halla el ángulo desconocido sin usar el transportador.
let:
  ways: "[sum(slice(sizes, 0, k)) for k in 0..len(sizes)]"
  whole: sum(sizes)
  known: "[sizes[k] for k in 0..len(sizes) - 1 if k != gap]"
  spot(k): polar(0.72 if sizes[k] < 50 else 0.55, ways[k] + sizes[k] / 2)
figure:
  alt: Angles side by side at one vertex. The labeled parts, in degrees, are {{ known | list }}.
  alt.es: Ángulos contiguos con un mismo vértice. Las partes conocidas, en grados, son {{ known | list }}.
  width: 3.7cm
  draw:
    - {line: [[-1, 0], [1, 0]], when: whole == 180}
    - {line: [[0, 0], "polar(1, t)"], style: arrow, for: {t: ways}}
    - {arc: [0, 0], radius: 0.2 + 0.05 * (k % 2), from: "ways[k]", to: "ways[k + 1]", for: {k: 0..len(sizes) - 1}}
    - {text: "${{ v }}^\\circ$", at: spot(k), for: {k: 0..len(sizes) - 1, v: "[sizes[k]]"}, when: k != gap}
    - {text: "?", at: spot(gap), when: gap >= 0}
unit: °
hint: The parts of an angle add up to the whole angle.
hint.es: Las partes de un ángulo suman el ángulo total.

tiers:
  easy:
    params: {a: "range(35, 80, 5)", b: "range(35, 85, 5)"}
    let: {sizes: "[a, b]", gap: -1}
    require: whole >= 110
    ask: Find the whole angle.
    ask.es: Halla el ángulo total.
    answer: whole
    check: round(degrees(acos(polar(1, ways[2])[0])))
    solution: 'The two parts make the whole angle. Add: ${{ a }}^\circ + {{ b }}^\circ = {{ whole }}^\circ$.'
    solution.es: 'Las dos partes forman el ángulo total. Suma: ${{ a }}^\circ + {{ b }}^\circ = {{ whole }}^\circ$.'
    mistakes:
      - answer: abs(a - b)
        feedback: The whole is larger than each part, so add.
        feedback.es: El ángulo total es mayor que cada parte, así que suma.
      - answer: 180 - whole
        feedback: The whole angle is not a straight angle. Just add the parts.
        feedback.es: El ángulo total no es llano. Solo suma las partes.
  medium:
    params: {total: [90, 120, 125, 130, 135, 140, 150, 160], a: 22..total - 22, gap: 0..1}
    let: {b: total - a, sizes: "[b, a] if gap == 0 else [a, b]"}
    require: a != b and (total == 90 or min(a, b) > 31)
    cases: {right: total == 90, obtuse: total > 90}
    ask: '{% if total == 90 %}The whole is a right angle.{% else %}The whole angle is ${{ total }}^\circ$.{% endif %}'
    ask.es: '{% if total == 90 %}El ángulo total es recto.{% else %}El ángulo total mide ${{ total }}^\circ$.{% endif %}'
    answer: b
    check: first(x for x in 1..180 if x + a == total)
    solution: |
      The parts add up to ${{ total }}^\circ$. Subtract the known part: ${{ total }}^\circ - {{ a }}^\circ = {{ b }}^\circ$.
    solution.es: |
      Las partes suman ${{ total }}^\circ$. Resta la parte conocida: ${{ total }}^\circ - {{ a }}^\circ = {{ b }}^\circ$.
    mistakes:
      - answer: total + a
        feedback: A part is smaller than the whole, so subtract.
        feedback.es: Una parte es menor que el ángulo total, así que resta.
      - answer: 180 - a
        feedback: The whole angle here is ${{ total }}^\circ$, not a straight angle.
        feedback.es: Aquí el ángulo total mide ${{ total }}^\circ$, no es llano.
  hard:
    params: {a: 33..85, b: 33..85, gap: 0..2}
    let: {c: 180 - a - b, sizes: "[[c, a, b], [a, c, b], [a, b, c]][gap]"}
    require: c >= 30 and c not in [a, b]
    ask: The whole is a straight angle.
    ask.es: El ángulo total es llano.
    answer: c
    check: first(x for x in 1..180 if a + b + x == 180)
    solution: |
      A straight angle is $180^\circ$. The known parts make ${{ a }}^\circ + {{ b }}^\circ = {{ a + b }}^\circ$. Subtract:
      $180^\circ - {{ a + b }}^\circ = {{ c }}^\circ$.
    solution.es: |
      Un ángulo llano mide $180^\circ$. Las partes conocidas suman ${{ a }}^\circ + {{ b }}^\circ = {{ a + b }}^\circ$.
      Resta: $180^\circ - {{ a + b }}^\circ = {{ c }}^\circ$.
    mistakes:
      - answer: a + b
        feedback: That is the two known parts. Subtract it from the straight angle.
        feedback.es: Esas son las dos partes conocidas. Réstalas del ángulo llano.
      - when: given in [180 - a, 180 - b]
        feedback: Subtract both known parts.
        feedback.es: Resta las dos partes conocidas.
