id: triangle-similarity
title: Triangle similarity criteria
title.es: Criterios de semejanza de triángulos
skills: [triangle-similarity]
drill: 9

instruction: Which criterion proves the triangles similar? Write AA, SSS or SAS, or write none if they are not similar.
instruction.es: |
  ¿Qué criterio prueba que los triángulos son semejantes? Escribe AA, LLL o LAL, o escribe ninguno si no son semejantes.
params:
  kind: [AA, SSS, SAS]
  off: -1..1
  u: "[6] if kind == 'AA' else 5..9"
  v: "[5] if kind == 'AA' else 4..u - 1"
  w: (4..u) if kind == 'SSS' else [u]
  t: "[60] if kind == 'SSS' else 48..72"
  s: (42..60) if kind == 'AA' else [45]
let:
  alike: off == 0
  a: u * m
  b: v * m
  c: w * m
  p: u * n
  q: v * n + off
  r: w * n
  s2: s + 8 * off
  third: 180 - t - s
  third2: 180 - t - s2
  by_sides(a, b, c): "[(a^2 + b^2 - c^2) / (2 * a), sqrt(b^2 - ((a^2 + b^2 - c^2) / (2 * a))^2)]"
  by_angles(a, s): intersection([0, 0], polar(1, t), [a, 0], [a - polar(1, s)[0], polar(1, s)[1]])
  top(a, b, c, s): by_angles(a, s) if kind == 'AA' else by_sides(a, b, c) if kind == 'SSS' else polar(b, t)
  U: "[[0, 0], [a, 0], top(a, b, c, s)]"
  W: "[[a + 0.4 * p + (p - P[0] if turned else P[0]), P[1]] for P in [[0, 0], [p, 0], top(p, q, r, s2)]]"
  shown: third2 if turned else s2
  name: kind if alike else 'none'
require: 3 * (v + w) >= 4 * u and v != w and (kind != 'AA' or len(unique([t, s, third, s2, third2])) == (3 if alike else 5))
cases: {angles: name == 'AA', sides: name == 'SSS', mixed: name == 'SAS', unlike: not alike}
figure:
  alt: |
    Two triangles. {% if kind == "AA" %}One has angles of {{ t }} and {{ s }} degrees, and the other {{ t }} and {{ shown }}.{% elif kind == "SSS" %}One
    has sides {{ a }}, {{ b }} and {{ c }}, and the other {{ p }}, {{ q }} and {{ r }}.{% else %}Each has an angle of {{ t }}
    degrees, between sides {{ a }} and {{ b }} in one, and {{ p }} and {{ q }} in the other.{% endif %}
  alt.es: |
    Dos triángulos. {% if kind == "AA" %}Uno tiene ángulos de {{ t }} y {{ s }} grados, y el otro de {{ t }} y {{ shown }}.{% elif kind == "SSS" %}Uno
    tiene lados {{ a }}, {{ b }} y {{ c }}, y el otro {{ p }}, {{ q }} y {{ r }}.{% else %}Cada uno tiene un ángulo de
    {{ t }} grados, entre los lados {{ a }} y {{ b }} en uno, y {{ p }} y {{ q }} en el otro.{% endif %}
  width: 6.6cm
  draw:
    - {polygon: T, for: {T: "[U, W]"}, when: kind == 'AA'}
    - {polygon: U, sides: ["{{ a }}", '{% if kind == "SSS" %}{{ c }}{% endif %}', "{{ b }}"], when: kind != 'AA'}
    - {polygon: W, sides: ["{{ p }}", '{% if kind == "SSS" %}{{ r }}{% endif %}', "{{ q }}"], when: kind != 'AA'}
    - {angle: ["T[1]", "T[0]", "T[2]"], label: '${{ t }}^\circ$', for: {T: "[U, W]"}, when: kind != 'SSS'}
    - {angle: ["U[0]", "U[1]", "U[2]"], label: '${{ s }}^\circ$', when: kind == 'AA'}
    - {angle: ["W[0]", "W[2 if turned else 1]", "W[1 if turned else 2]"], label: '${{ shown }}^\circ$', when: kind == 'AA'}
answer: name
check: kind if (set([t, s, third]) == set([t, s2, third2]) if kind == 'AA'
  else min(a, b) * max(p, q) == max(a, b) * min(p, q) and (kind == 'SAS' or a * r == c * p)) else 'none'
aliases: {AA: [AAA, AA~, AA similarity], SSS: [SSS~, SSS similarity], SAS: [SAS~, SAS similarity], none: [not similar, "no"]}
hint: With angles, find the third angle. With sides, compare the ratios of matching sides.
hint.es: Con ángulos, halla el tercer ángulo. Con lados, compara las razones de los lados correspondientes.
solution: |
  {% if kind == "AA" %}The angles are ${{ t }}^\circ$, ${{ s }}^\circ$ and ${{ third }}^\circ$ in one triangle, and
  ${{ t }}^\circ$, ${{ s2 }}^\circ$ and ${{ third2 }}^\circ$ in the other.{% else %}Matching sides have the ratios
  $\frac{ {{ p }} }{ {{ a }} }${% if kind == "SSS" %}, $\frac{ {{ r }} }{ {{ c }} }${% endif %} and
  $\frac{ {{ q }} }{ {{ b }} }$.{% endif %} {% if alike %}These agree{% if kind == "SAS" %}, and so do the angles between the
  sides{% endif %}. The triangles are similar by {{ kind }}.{% else %}These do not all agree, so the triangles are not
  similar.{% endif %}
solution.es: |
  {% if kind == "AA" %}Los ángulos son ${{ t }}^\circ$, ${{ s }}^\circ$ y ${{ third }}^\circ$ en un triángulo, y
  ${{ t }}^\circ$, ${{ s2 }}^\circ$ y ${{ third2 }}^\circ$ en el otro.{% else %}Las razones de los lados correspondientes son
  $\frac{ {{ p }} }{ {{ a }} }${% if kind == "SSS" %}, $\frac{ {{ r }} }{ {{ c }} }${% endif %} y
  $\frac{ {{ q }} }{ {{ b }} }$.{% endif %} {% if alike %}Coinciden{% if kind == "SAS" %}, al igual que los ángulos entre los
  lados{% endif %}. Los triángulos son semejantes por {{ kind }}.{% else %}No coinciden del todo, así que los triángulos no
  son semejantes.{% endif %}
mistakes:
  - answer: kind
    feedback: Having the right kind of measures is not enough. Check that the angles or the ratios really agree.
    feedback.es: No basta con tener ese tipo de medidas. Comprueba que los ángulos o las razones de verdad coincidan.
  - answer: "'none'"
    feedback: Similar triangles may differ in size. Compare all the angles, or the ratios of the sides.
    feedback.es: Los triángulos semejantes pueden tener distinto tamaño. Compara todos los ángulos o las razones de los lados.

tiers:
  easy:
    let: {m: 1 if kind != 'AA' else 4, n: 2 if kind != 'AA' else 5, turned: false}
  medium:
    params: {m: "[4] if kind == 'AA' else 2..4"}
    let: {n: m + 1, turned: true}
  hard:
    instruction: The triangles are similar. Write the vertices of the second in matching order.
    instruction.es: Los triángulos son semejantes. Escribe los vértices del segundo en el orden correspondiente.
    params: {kind: [SSS], off: [0], m: 1..3, order: permutations(0..2), second: [[P, Q, R], [D, E, F], [X, Y, Z]]}
    let:
      n: m + 1
      turned: false
      V: "[second[j] for j in order]"
      name: V[0] + V[1] + V[2]
      facing: "[[r, q, p][index(order, j)] for j in 0..2]"
      X: second[0]
      Y: second[1]
      Z: second[2]
    require: w != u and order != [0, 1, 2]
    cases:
    figure:
    ask: |
      $AB = {{ a }}$, $BC = {{ c }}$, $AC = {{ b }}$

      ${{ X }}{{ Y }} = {{ facing[2] }}$, ${{ Y }}{{ Z }} = {{ facing[0] }}$, ${{ X }}{{ Z }} = {{ facing[1] }}$

      $\triangle ABC \sim \triangle ______$
    check: second[index(facing, c * n / m)] + second[index(facing, b * n / m)] + second[index(facing, a * n / m)]
    aliases: ["△{{ name }}", "Δ{{ name }}", "triangle {{ name }}", "triángulo {{ name }}"]
    hint: Match the shortest side with the shortest, and the longest with the longest.
    hint.es: Relaciona el lado menor con el menor y el mayor con el mayor.
    solution: |
      The scale factor is ${{ calc(expr="n / m") }}$, so $AB$ matches ${{ V[0] }}{{ V[1] }} = {{ p }}$ and $BC$ matches
      ${{ V[1] }}{{ V[2] }} = {{ r }}$. The shared vertex $B$ matches ${{ V[1] }}$, so
      $\triangle ABC \sim \triangle {{ name }}$.
    solution.es: |
      El factor de escala es ${{ calc(expr="n / m") }}$, así que $AB$ corresponde a ${{ V[0] }}{{ V[1] }} = {{ p }}$ y $BC$ a
      ${{ V[1] }}{{ V[2] }} = {{ r }}$. El vértice común $B$ corresponde a ${{ V[1] }}$, así que
      $\triangle ABC \sim \triangle {{ name }}$.
    mistakes:
      - answer: X + Y + Z
        feedback: The order must show which vertices match. It need not be alphabetical.
        feedback.es: El orden debe mostrar qué vértices se corresponden. No tiene que ser alfabético.
      - when: any(given == L[0] + L[1] + L[2] for L in permutations(V))
        feedback: $A$ is opposite $BC$, so its partner is opposite the side that matches $BC$.
        feedback.es: $A$ se opone a $BC$, así que su pareja se opone al lado que corresponde a $BC$.

words.es: {AA: AA, SSS: LLL, SAS: LAL, none: [ninguno, ninguna, no son semejantes]}
