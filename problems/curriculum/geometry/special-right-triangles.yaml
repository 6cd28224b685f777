id: special-right-triangles
title: Special right triangles
title.es: Triángulos rectángulos notables
skills: [special-right-triangles]
drill: 12

instruction: Find $x$. Give exact answers in simplest radical form, with no root in a denominator.
instruction.es: Halla $x$. Da respuestas exactas, con radicales simplificados y denominadores racionalizados.
params: {flip: [-1, 1], upper: [true, false]}
let:
  # The sides are the bottom leg, the upright leg and the hypotenuse; g is given and w is wanted.
  ratios: "[1, 1, sqrt(2)] if t == 45 else [sqrt(3), 1, 2]"
  slips: "[1, 1, 2] if t == 45 else [2, 1, sqrt(3)]"
  g: pair[0]
  w: pair[1]
  short: known / ratios[g]
  A: "[0, 0]"
  C: "[flip * ratios[0], 0]"
  B: "[flip * ratios[0], 1]"
  shown: 90 - t if upper else t
figure:
  alt: |
    A right triangle with an angle of {{ shown }} degrees. {% if g == 2 %}The hypotenuse{% elif t == 45 %}A
    leg{% elif g == 1 %}The short leg{% else %}The long leg{% endif %} is {{ known }}, and {% if w == 2 %}the
    hypotenuse{% elif t == 45 %}a leg{% elif w == 1 %}the short leg{% else %}the long leg{% endif %} is x.
  alt.es: |
    Un triángulo rectángulo con un ángulo de {{ shown }} grados. {% if g == 2 %}La hipotenusa{% elif t == 45 %}Un
    cateto{% elif g == 1 %}El cateto menor{% else %}El cateto mayor{% endif %} mide {{ known }} y {% if w == 2 %}la
    hipotenusa{% elif t == 45 %}un cateto{% elif w == 1 %}el cateto menor{% else %}el cateto mayor{% endif %} mide x.
  draw:
    - polygon: [A, C, B]
      sides:
        - '{% if g == 0 %}${{ known }}${% elif w == 0 %}$x${% endif %}'
        - '{% if g == 1 %}${{ known }}${% elif w == 1 %}$x${% endif %}'
        - '{% if g == 2 %}${{ known }}${% elif w == 2 %}$x${% endif %}'
    - {angle: [A, C, B]}
    - {angle: [C, B if upper else A, A if upper else B], label: '${{ shown }}^\circ$'}
answer: short * ratios[w]
check: known * [cos(radians(t)), sin(radians(t)), 1][w] / [cos(radians(t)), sin(radians(t)), 1][g]
form: simplified-radical
hint: Recall the ratio of the three sides, and find the {% if t == 30 %}short {% endif %}leg first.
hint.es: Recuerda la razón de los tres lados y halla primero el cateto{% if t == 30 %} menor{% endif %}.
solution: |
  {% if t == 45 %}The sides are $s$, $s$ and $s\sqrt{2}$.{% else %}The sides opposite $30^\circ$, $60^\circ$ and $90^\circ$
  are $s$, $s\sqrt{3}$ and $2s$.{% endif %} Here
  {% if g == 2 %}${% if t == 45 %}s\sqrt{2}{% else %}2s{% endif %} = {{ known }}$, so
  {% elif g == 0 and t == 30 %}$s\sqrt{3} = {{ known }}$, so {% endif %}$s = {{ short }}$. Then $x = {{ answer }}$.
solution.es: |
  {% if t == 45 %}Los lados son $s$, $s$ y $s\sqrt{2}$.{% else %}Los lados opuestos a $30^\circ$, $60^\circ$ y $90^\circ$ son
  $s$, $s\sqrt{3}$ y $2s$.{% endif %} Aquí {% if g == 2 %}${% if t == 45 %}s\sqrt{2}{% else %}2s{% endif %} = {{ known }}$,
  así que {% elif g == 0 and t == 30 %}$s\sqrt{3} = {{ known }}$, así que {% endif %}$s = {{ short }}$. Entonces
  $x = {{ answer }}$.
mistakes:
  - answer: known * ratios[g] / ratios[w]
    feedback: Check which side is longer. Multiply to get a longer side, and divide to get a shorter one.
    feedback.es: Revisa qué lado es mayor. Multiplica para obtener un lado mayor y divide para obtener uno menor.
  - answer: known * slips[w] / slips[g]
    feedback: |
      The sides are in the ratio ${% if t == 45 %}1 : 1 : \sqrt{2}{% else %}1 : \sqrt{3} : 2{% endif %}$, with the hypotenuse
      last.
    feedback.es: |
      Los lados están en la razón ${% if t == 45 %}1 : 1 : \sqrt{2}{% else %}1 : \sqrt{3} : 2{% endif %}$, con la hipotenusa
      al final.

tiers:
  easy:
    params: {t: [45], n: 2..15, pair: [[0, 2], [1, 2], [2, 0], [2, 1]]}
    let: {known: "n * ratios[g]"}
  medium:
    params: {t: [30], n: 2..12, pair: [[1, 0], [1, 2], [2, 1], [2, 0], [0, 1], [0, 2]]}
    let: {known: "n * ratios[g]"}
  hard:
    params: {t: [30, 45], n: 2..9, inner: [true, false], j: "[0] if inner and t == 30 else [0, 1]"}
    let:
      pair: "([[j, 2], [2, j]] if t == 45 else [[1, 0], [0, j + 1]])[0 if inner else 1]"
      known: n * sqrt(6) if inner else n * (2 if t == 45 else 3)
    cases: {half_square: t == 45, multiply: t == 30 and inner, divide: t == 30 and not inner}
