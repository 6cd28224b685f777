id: triangle-congruence
title: Triangle congruence criteria
title.es: Criterios de congruencia de triángulos
skills: [triangle-congruence]
drill: 15

instruction: Which criterion proves the triangles congruent? Write SSS, SAS, ASA, AAS, HL or none. Do not measure.
instruction.es: |
  ¿Qué criterio prueba que los triángulos son congruentes? Escribe LLL, LAL, ALA, AAL, HC (hipotenusa-cateto) o ninguno. No
  midas.
let:
  # A pattern is a name, the known sides AB, BC and CA, and the known angles A, B and C.
  patterns:
    - "['SSS', [1, 1, 1], [0, 0, 0]]"
    - "['SAS', [1, 0, 1], [1, 0, 0]]"
    - "['ASA', [1, 0, 0], [1, 1, 0]]"
    - "['AAS', [1, 0, 0], [1, 0, 1]]"
    - "['HL', [1, 1, 0], [0, 0, 1]]"
    - "['none', [1, 1, 0], [1, 0, 0]]"
    - "['none', [0, 0, 0], [1, 1, 1]]"
  name: patterns[kind][0]
  S: "[patterns[kind][1][(j + shift) % 3] for j in 0..2]"
  N: "[patterns[kind][2][(j + shift) % 3] for j in 0..2]"
  top: "[lean, 3] if kind != 4 else [[1.8, 2.4], [5, 3], [0, 3]][shift]"
  U: "[[0, 0], [5, 0], top]"
  W: "[[11 - u[0], u[1]] if mirror else [11 - u[0], top[1] - u[1]] for u in U]"
  shared: false
  vertical: false
  ticks: "[0 if shared and j == 0 else S[j] * sum(slice(S, 1 if shared else 0, j + 1)) for j in 0..2]"
  arcs: "[0 if vertical and j == 0 else N[j] * sum(slice(N, 1 if vertical else 0, j + 1)) for j in 0..2]"
  known: "flatten([[('right angle' if kind == 4 else 'angle') if N[j] == 1 else 'unmarked', 'side' if S[j] == 1 else 'unmarked'] for j in 0..2])"
  sides: sum(S)
  angles: sum(N)
  between: any(S[j] + S[(j + 2) % 3] + N[j] == 3 or N[j] + N[(j + 1) % 3] + S[j] == 3 for j in 0..2)
  edge(j): vector(U[(j + 1) % 3]) - vector(U[j % 3])
  square: any(N[j] == 1 and dot(edge(j), edge(j + 2)) == 0 for j in 0..2)
figure:
  alt: |
    Two triangles{% if shared %} that share a side{% elif vertical %} with vertical angles{% endif %}. Going around each one,
    these parts match: {{ known | join }}.
  alt.es: |
    Dos triángulos{% if shared %} con un lado común{% elif vertical %} con ángulos opuestos por el vértice{% endif %}. Al
    recorrer cada uno, coinciden estas partes: {{ known | join }}.
  width: 4.2cm
  draw:
    - {polygon: T, marks: ticks, for: {T: "[U, W]"}}
    - {angle: ["T[(j + 1) % 3]", "T[j]", "T[(j + 2) % 3]"], marks: "arcs[j]", for: {T: "[U, W]", j: 0..2}, when: "arcs[j] > 0"}
answer: name
check: "'SSS' if sides == 3 else 'none' if sides == 0 else ('ASA' if between else 'AAS') if angles == 2 else 'SAS'
  if between else 'HL' if square else 'none'"
aliases: {AAS: [SAA], HL: [RHS, hypotenuse-leg, hypotenuse leg], none: [not enough information, not congruent, neither]}
hint: Go around one triangle, and list the matching parts in order. Shared sides and vertical angles count too.
hint.es: |
  Recorre un triángulo y anota en orden las partes congruentes. También cuentan los lados comunes y los ángulos opuestos por
  el vértice.
solution: |
  {% if shared %}The shared side is congruent to itself. {% elif vertical %}The vertical angles are congruent.
  {% endif %}{% if kind == 0 %}All three sides match, so use SSS.{% elif kind == 1 %}Two sides and the angle between them
  match, so use SAS.{% elif kind == 2 %}Two angles and the side between them match, so use ASA.{% elif kind == 3 %}Two angles
  and a side that is not between them match, so use AAS.{% elif kind == 4 %}These right triangles have matching hypotenuses
  and legs, so use HL.{% elif kind == 5 %}The angle is not between the two sides, so no criterion applies.{% else %}Only
  angles match, so the sizes could differ. No criterion applies.{% endif %}
solution.es: |
  {% if shared %}El lado común es congruente consigo mismo. {% elif vertical %}Los ángulos opuestos por el vértice son
  congruentes. {% endif %}{% if kind == 0 %}Coinciden los tres lados: LLL.{% elif kind == 1 %}Coinciden dos lados y el ángulo
  entre ellos: LAL.{% elif kind == 2 %}Coinciden dos ángulos y el lado entre ellos: ALA.{% elif kind == 3 %}Coinciden dos
  ángulos y un lado que no está entre ellos: AAL.{% elif kind == 4 %}Son triángulos rectángulos y coinciden la hipotenusa y
  un cateto: HC.{% elif kind == 5 %}El ángulo no está entre los dos lados, así que no se aplica ningún
  criterio.{% else %}Solo coinciden los ángulos, así que el tamaño podría variar. No se aplica ningún criterio.{% endif %}
mistakes:
  - answer: "'SAS'"
    feedback: That needs two sides and the angle between them.
    feedback.es: Ese criterio requiere dos lados y el ángulo entre ellos.
  - answer: "'ASA'"
    feedback: That needs two angles and the side between them.
    feedback.es: Ese criterio requiere dos ángulos y el lado entre ellos.
  - answer: "'AAS'"
    feedback: That needs two angles and a side that is not between them.
    feedback.es: Ese criterio requiere dos ángulos y un lado que no esté entre ellos.
  - answer: "'none'"
    feedback: Three pairs of parts match here, counting any shared side or vertical angles. Look at their order.
    feedback.es: |
      Aquí coinciden tres pares de partes, contando lados comunes y ángulos opuestos por el vértice. Fíjate en su orden.

tiers:
  easy:
    params: {kind: 0..3, shift: "[0] if kind == 0 else 0..2", lean: [1.5, 3.2], mirror: [true]}
    cases: {sss: kind == 0, sas: kind == 1, asa: kind == 2, aas: kind == 3}
  medium:
    params: {kind: 0..6, shift: "[0] if kind in [0, 6] else 0..2", lean: "[0] if kind == 4 else [1.5, 3.2]", mirror: [false]}
  hard:
    params:
      # The layout (a kite, a parallelogram or a bow tie), the pattern and its shift.
      setup: [[0, 0, 0], [0, 1, 0], [0, 1, 2], [0, 2, 0], [0, 3, 0], [0, 4, 0], [0, 5, 0], [1, 0, 0], [1, 1, 0], [1, 1, 2],
        [1, 2, 0], [1, 3, 0], [1, 4, 0], [2, 1, 0], [2, 2, 0], [2, 2, 1], [2, 3, 0], [2, 3, 2], [2, 5, 0], [2, 6, 0]]
      lean: "[0] if setup[1] == 4 else [1.8, 3.3]"
    cases: {kite: "setup[0] == 0", parallelogram: "setup[0] == 1", bow_tie: "setup[0] == 2"}
    let:
      kind: setup[1]
      shift: setup[2]
      mirror: setup[0] == 0
      shared: setup[0] < 2
      vertical: not shared
      top: "[0.5, 1.5] if kind == 4 else [lean, 1.6]"
      U: "[[0, 0], [5, 0], top] if shared else [[0, 0], [4, -1.6], [lean + 1.4, 1.9]]"
      W: "[[u[0] if mirror else 5 - u[0] if shared else -u[0], -u[1]] for u in U]"

words.es:
  {SSS: LLL, SAS: LAL, ASA: ALA, AAS: [AAL, LAA], HL: [HC, CH, hipotenusa-cateto], none: [ninguno, ninguna],
  side: lado, angle: ángulo, right angle: ángulo recto, unmarked: sin marca}
