id: lines-of-symmetry
title: Lines of symmetry
title.es: Ejes de simetría
skills: [lines-of-symmetry]
drill: 14

instruction: How many lines of symmetry does the figure have?
instruction.es: ¿Cuántos ejes de simetría tiene la figura?
let:
  regular(n): "[polar(3, 90 + 360 * k / n) for k in 0..n - 1]"
  star(n): "[polar(3.2 if k % 2 == 0 else 1.2, 90 + 180 * k / n) for k in 0..2 * n - 1]"
  spin(P): "[P[0] * polar(1, turn)[0] - P[1] * polar(1, turn)[1], P[0] * polar(1, turn)[1] + P[1] * polar(1, turn)[0]]"
  corners: "[spin(P) for P in outline]"
  mirror(P, t): "[dot(P, polar(1, 2 * t)), dot(P, polar(1, 2 * t - 90))]"
  near(P, Q): abs(P[0] - Q[0]) + abs(P[1] - Q[1]) < 0.01
  folds(t): all(any(near(M, Q) for Q in outline) for M in [mirror(P, t) for P in outline])
  lines: "[90 + 180 * k / count for k in 0..count - 1]"
figure:
  alt: A figure with {{ outline | length }} sides.
  alt.es: Una figura de {{ outline | length }} lados.
  draw:
    - {polygon: corners, style: shaded}
    - {line: ["polar(-3.7, t + turn)", "polar(3.7, t + turn)"], style: dashed, for: {t: lines}, solved: true}
answer: count
check: len([t for t in unique([0, 45, 90, 135] + [(90 + 180 * k / len(outline)) % 180 for k in 0..len(outline) - 1]) if folds(t)])
hint: Imagine folding the figure. Do the two halves match exactly?
hint.es: Imagina que doblas la figura. ¿Coinciden exactamente las dos mitades?
solution: |
  {% if count == 0 %}No fold makes the two halves match, so it has 0 lines of symmetry.
  {% else %}Try folds through the corners and through the middles of the sides. The halves match along
  {{ count | count(of="line") }}.{% endif %}
solution.es: |
  {% if count == 0 %}Ningún doblez hace coincidir las dos mitades, así que tiene 0 ejes de simetría.
  {% else %}Prueba dobleces por los vértices y por la mitad de los lados. Las mitades coinciden en {{ count }}
  {% if count == 1 %}eje{% else %}ejes{% endif %}.{% endif %}

tiers:
  easy:
    instruction: Is the dashed line a line of symmetry? Write yes or no.
    instruction.es: ¿Es la línea punteada un eje de simetría? Escribe sí o no.
    params: {shape: 0..5, way: [0, 90], turn: [0, 90, 180]}
    let:
      outline: |
        [[[-2.5, -2], [2.5, -2], [0, 2.5]],
         [[-3, -1.8], [3, -1.8], [1.4, 1.8], [-1.4, 1.8]],
         [[-2, -2.5], [2, -2.5], [2, 0.7], [0, 2.6], [-2, 0.7]],
         [[-1, -2.6], [1, -2.6], [1, 0.4], [2.3, 0.4], [0, 2.8], [-2.3, 0.4], [-1, 0.4]],
         [[0, -3], [2, 1.2], [0, 2.6], [-2, 1.2]],
         [[-0.9, -2.5], [0.9, -2.5], [0.9, 1], [2.6, 1], [2.6, 2.5], [-2.6, 2.5], [-2.6, 1], [-0.9, 1]]][shape]
      count: 1
    figure:
      alt: A figure with {{ outline | length }} sides, crossed by a dashed line.
      alt.es: Una figura de {{ outline | length }} lados, cruzada por una línea punteada.
      draw:
        - {polygon: corners, style: shaded}
        - {line: ["polar(-3.7, way + turn)", "polar(3.7, way + turn)"], style: dashed}
    cases:
      upright_fold: way == 90 and turn != 90
      level_fold: way == 90 and turn == 90
      upright_miss: way == 0 and turn == 90
      level_miss: way == 0 and turn != 90
    answer: way == 90
    check: folds(way)
    solution: |
      {% if way == 90 %}Yes. If you fold along the dashed line, the two parts match exactly.
      {% else %}No. If you fold along the dashed line, the two parts do not match.{% endif %}
    solution.es: |
      {% if way == 90 %}Sí. Si doblas por la línea punteada, las dos partes coinciden exactamente.
      {% else %}No. Si doblas por la línea punteada, las dos partes no coinciden.{% endif %}
    mistakes:
      - answer: way != 90
        feedback: Pick a corner. After the fold, does it land on another corner? Try each one.
        feedback.es: Elige un vértice. Al doblar, ¿cae sobre otro vértice? Prueba con cada uno.
  medium:
    params: {shape: 0..8, turn: [0, 90, 180, 270]}
    let:
      outline: |
        [[[-3, -1.6], [3, -1.6], [3, 1.6], [-3, 1.6]],
         [[0, -3], [1.7, 0], [0, 3], [-1.7, 0]],
         [[-3.2, -1.3], [1.6, -1.3], [3.2, 1.3], [-1.6, 1.3]],
         [[-2.3, -2.3], [2.3, -2.3], [2.3, 2.3], [-2.3, 2.3]],
         [[-1.6, -2.5], [1.6, -2.5], [0, 3]],
         [[-3, -1.5], [3, -1.5], [-3, 1.5]],
         [[-3, -1.6], [3, -1.6], [1.4, 1.6], [-1.4, 1.6]],
         [[0, -3], [1.8, 1.4], [0, 2.6], [-1.8, 1.4]],
         [[-3, -1.5], [3, -1.5], [0.8, 1.5], [-3, 1.5]]][shape]
      count: "[2, 2, 0, 4, 1, 0, 1, 1, 0][shape]"
    require: turn < (90 if shape == 3 else 180 if shape < 3 else 360)
    aliases: ["{% if count == 0 %}none{% else %}{{ count }}{% endif %}", "{% if count == 0 %}ninguno{% else %}{{ count }}{% endif %}"]
    cases: {none: count == 0, one: count == 1, more: count > 1}
    mistakes:
      - when: given > count
        feedback: Two halves of the same size are not enough. They must match when folded.
        feedback.es: No basta con dos mitades del mismo tamaño. Deben coincidir al doblar.
      - when: given < count
        feedback: There are more. Try folding across, up and down, and corner to corner.
        feedback.es: Hay más. Prueba dobleces horizontales, verticales y de vértice a vértice.
  hard:
    params: {count: [3, 4, 5, 6, 8], pointed: 0..1, turn: [0, 10, 20]}
    let: {outline: star(count) if pointed == 1 else regular(count)}
    require: count != (8 if pointed == 1 else 4)
    cases: {few: count < 5, five: count == 5, many: count > 5}
    mistakes:
      - answer: 2 * count
        feedback: Each line goes all the way across. Do not count both of its ends.
        feedback.es: Cada eje cruza toda la figura. No cuentes sus dos extremos.
      - when: given < count
        feedback: There are more. Try slanted folds, through corners and between them.
        feedback.es: Hay más. Prueba dobleces inclinados, por los vértices y entre ellos.
