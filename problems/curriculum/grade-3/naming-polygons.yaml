id: naming-polygons
title: Naming polygons
title.es: Nombrar polígonos
skills: [naming-polygons]
drill: 9

figure:
  alt: A closed figure with {{ n }} straight sides.
  alt.es: Una figura cerrada de {{ n }} lados rectos.
  draw: [{polygon: corners, style: shaded}]

tiers:
  easy:
    instruction: Count the sides or the vertices.
    instruction.es: Cuenta los lados o los vértices.
    params: {n: 3..8, turn: [0, 20, 45, 90], part: [sides, vertices]}
    let: {corners: "[polar(1, turn + 360 * k / n) for k in 0..n - 1]"}
    cases: {few: n < 5, some: 5 <= n < 7, many: n >= 7}
    ask: How many {{ part }}?
    ask.es: ¿Cuántos {{ part }} tiene?
    answer: n
    check: len(unique(corners))
    hint: Sides are straight, and vertices are corners. Mark the one where you start.
    hint.es: Los lados son rectos y los vértices son las esquinas. Marca dónde empiezas.
    solution: Go around the figure once, and count. It has {{ n }} sides and {{ n }} vertices.
    solution.es: Da una vuelta a la figura y cuenta. Tiene {{ n }} lados y {{ n }} vértices.
    mistakes:
      - answer: n + 1
        feedback: You may have counted the first one twice.
        feedback.es: Quizá contaste el primero dos veces.
      - answer: n - 1
        feedback: You missed one. Mark each as you count it.
        feedback.es: Te faltó uno. Marca cada uno al contarlo.
  medium:
    instruction: Write triangle, quadrilateral, pentagon, hexagon or octagon.
    instruction.es: Escribe triángulo, cuadrilátero, pentágono, hexágono u octágono.
    params: {n: [3, 4, 5, 6, 8], turn: [0, 20, 45, 70, 90], stretch: [0.8, 1.2, 1.5], dent: 0..1}
    let:
      regular(k): polar(0.3 if dent == 1 and k == 0 else 1, turn + 360 * k / n)
      corners: "[[stretch * regular(k)[0], regular(k)[1]] for k in 0..n - 1]"
      counts: [3, 4, 5, 6, 8]
      kinds: "['triangle', 'quadrilateral', 'pentagon', 'hexagon', 'octagon']"
    require: dent == 0 or n == 8
    cases: {three: n == 3, four: n == 4, five: n == 5, six: n == 6, eight: n == 8}
    answer: kinds[index(counts, n)]
    aliases: {triangle: [a triangle], quadrilateral: [a quadrilateral], pentagon: [a pentagon], hexagon: [a hexagon], octagon: [an octagon]}
    check: first(kind for kind, sides in zip(kinds, counts) if sides == len(unique(corners)))
    hint: A polygon is named by its number of sides, even if they are not equal.
    hint.es: Un polígono se nombra por su número de lados, aunque no sean iguales.
    solution: "Count the sides: there are {{ n }}. The name for a polygon with {{ n }} sides is {{ answer }}."
    solution.es: "Cuenta los lados: son {{ n }}. Un polígono de {{ n }} lados se llama {{ answer }}."
    mistakes:
      - answer: "'pentagon'"
        feedback: A pentagon has 5 sides. Count again.
        feedback.es: Un pentágono tiene 5 lados. Cuenta otra vez.
      - answer: "'hexagon'"
        feedback: A hexagon has 6 sides. Count again.
        feedback.es: Un hexágono tiene 6 lados. Cuenta otra vez.
      - answer: "'octagon'"
        feedback: An octagon has 8 sides. Count again.
        feedback.es: Un octágono tiene 8 lados. Cuenta otra vez.
  hard:
    instruction: "Write the most exact name: square, rectangle, rhombus or trapezoid."
    instruction.es: "Escribe el nombre más preciso: cuadrado, rectángulo, rombo o trapecio."
    params:
      kind: [square, rectangle, rhombus, trapezoid]
      a: [5, 10]
      b: "[2] if kind == 'trapezoid' else 2..4"
      turn: [0, 15, 165]
    let:
      long: a + b
      flat: |
        [[0, 0], [long, 0], [long, long], [0, long]] if kind == 'square' else
        [[0, 0], [long, 0], [long, a - 1], [0, a - 1]] if kind == 'rectangle' else
        [[0, 0], [long, 0], [1.6 * long, 0.8 * long], [0.6 * long, 0.8 * long]] if kind == 'rhombus' else
        [[0, 0], [a + 6, 0], [a + 3, 4], [3, 4]]
      way: polar(1, turn)
      corners: "[[x * way[0] - y * way[1], x * way[1] + y * way[0]] for x, y in flat]"
      lengths: "[distance(flat[k], flat[(k + 1) % 4]) for k in 0..3]"
      square: flat[3][0] == 0
      equal: len(unique(lengths)) == 1
    figure:
      alt: A quadrilateral with sides of {{ lengths | list }}, and {% if square %}four{% else %}no{% endif %} right angles.
      alt.es: |
        Un cuadrilátero con lados de {{ lengths | list }}, {% if square %}con cuatro{% else %}sin{% endif %} ángulos rectos.
      draw:
        - {polygon: corners, sides: lengths}
        - {angle: ["corners[(k + 3) % 4]", "corners[k]", "corners[(k + 1) % 4]"], for: {k: 0..3}, when: square}
    cases: {squares: kind == 'square', rectangles: kind == 'rectangle', rhombuses: kind == 'rhombus', others: kind == 'trapezoid'}
    answer: kind
    aliases: ["a {{ kind }}"]
    check: ('square' if equal else 'rectangle') if square else ('rhombus' if equal else 'trapezoid')
    hint: Are all four sides equal? Are there four right angles?
    hint.es: ¿Son iguales los cuatro lados? ¿Hay cuatro ángulos rectos?
    solution: |
      Its sides are {% if not equal %}not {% endif %}all equal, and it has {% if square %}four{% else %}no{% endif %} right
      angles.
      {% if kind == "trapezoid" %}Just one pair of sides is parallel. {% endif %}It is a {{ kind }}.
    solution.es: |
      Sus lados {% if not equal %}no {% endif %}son todos iguales y {% if square %}tiene cuatro{% else %}no tiene{% endif %}
      ángulos rectos.
      {% if kind == "trapezoid" %}Solo un par de lados es paralelo. {% endif %}Es un {{ kind }}.
    mistakes:
      - answer: "'square'"
        feedback: A square needs both four equal sides and four right angles.
        feedback.es: Un cuadrado necesita cuatro lados iguales y cuatro ángulos rectos.
      - answer: "'rectangle'"
        feedback: A rectangle has four right angles. If its sides are all equal too, it has a more exact name.
        feedback.es: Un rectángulo tiene cuatro ángulos rectos. Si además sus lados son iguales, tiene un nombre más preciso.
      - answer: "'rhombus'"
        feedback: A rhombus has four equal sides. If it has right angles too, it has a more exact name.
        feedback.es: Un rombo tiene cuatro lados iguales. Si además tiene ángulos rectos, tiene un nombre más preciso.

words.es:
  {sides: lados, vertices: vértices, triangle: [triángulo, un triángulo], quadrilateral: [cuadrilátero, un cuadrilátero],
   pentagon: [pentágono, un pentágono], hexagon: [hexágono, exágono, un hexágono], octagon: [octágono, octógono, un octágono],
   square: [cuadrado, un cuadrado], rectangle: [rectángulo, un rectángulo], rhombus: [rombo, un rombo],
   trapezoid: [trapecio, un trapecio]}
