id: parallelogram-properties
title: Properties of parallelograms
title.es: Propiedades de los paralelogramos
skills: [parallelogram-properties]
drill: 12

instruction: $ABCD$ is a parallelogram.
instruction.es: $ABCD$ es un paralelogramo.
let: {A: "[0, 0]", B: "[10, 0]", D: "polar(5.5, t)", C: "[10 + D[0], D[1]]", diagonals: false}
figure:
  alt: Parallelogram ABCD{% if diagonals %}, with its diagonals meeting at E{% endif %}.
  alt.es: El paralelogramo ABCD{% if diagonals %}, con sus diagonales, que se cortan en E{% endif %}.
  width: 3.6cm
  draw:
    - {polygon: [A, B, C, D], labels: [A, B, C, D]}
    - {line: L, for: {L: "[[A, C], [B, D]]"}, when: diagonals}
    - {point: "midpoint(A, C)", label: E, side: above, when: diagonals}

tiers:
  easy:
    params: {t: [48..80, 100..130], j: 0..3, hop: 1..3}
    let:
      V: "['A', 'B', 'C', 'D'][j]"
      W: "['A', 'B', 'C', 'D'][(j + hop) % 4]"
      known: t if j % 2 == 0 else 180 - t
    ask: $m\angle {{ V }} = {{ known }}^\circ$. Find $m\angle {{ W }}$.
    ask.es: $m\angle {{ V }} = {{ known }}^\circ$. Halla $m\angle {{ W }}$.
    answer: known if hop == 2 else 180 - known
    unit: °
    check: "[t, (360 - 2 * t) / 2][(j + hop) % 2]"
    hint: Are the two angles opposite each other, or next to each other?
    hint.es: ¿Los dos ángulos son opuestos o consecutivos?
    solution: |
      {% if hop == 2 %}Opposite angles of a parallelogram are equal, so
      $m\angle {{ W }} = {{ known }}^\circ$.{% else %}Consecutive angles add up to $180^\circ$, so
      $m\angle {{ W }} = 180^\circ - {{ known }}^\circ = {{ answer }}^\circ$.{% endif %}
    solution.es: |
      {% if hop == 2 %}Los ángulos opuestos de un paralelogramo son iguales, así que
      $m\angle {{ W }} = {{ known }}^\circ$.{% else %}Los ángulos consecutivos suman $180^\circ$, así que
      $m\angle {{ W }} = 180^\circ - {{ known }}^\circ = {{ answer }}^\circ$.{% endif %}
    mistakes:
      - answer: 180 - known if hop == 2 else known
        feedback: Opposite angles are equal, and consecutive angles add up to $180^\circ$.
        feedback.es: Los ángulos opuestos son iguales y los consecutivos suman $180^\circ$.
      - answer: 360 - known
        feedback: All four angles together make $360^\circ$, and not just these two.
        feedback.es: Los cuatro ángulos juntos suman $360^\circ$, y no solo estos dos.
  medium:
    params: {t: [60, 70, 110], n: 2..12, a: 2..6, b: [-9..-1, 1..9], c: 1..7, k: 0..3}
    let: {diagonals: k > 1, length: a * n + b, d: length - c * n}
    require: a != c and d != 0 and abs(d) <= 25 and length > 3
    ask: |
      ${% if k == 0 %}AB{% elif k == 1 %}AD{% elif k == 2 %}AE{% else %}BE{% endif %} = {{ a }}x + {{ b }}$ and
      ${% if k == 0 %}CD{% elif k == 1 %}BC{% elif k == 2 %}EC{% else %}ED{% endif %} = {{ c }}x + {{ d }}$. Find $x$.
    ask.es: |
      ${% if k == 0 %}AB{% elif k == 1 %}AD{% elif k == 2 %}AE{% else %}BE{% endif %} = {{ a }}x + {{ b }}$ y
      ${% if k == 0 %}CD{% elif k == 1 %}BC{% elif k == 2 %}EC{% else %}ED{% endif %} = {{ c }}x + {{ d }}$. Halla $x$.
    answer: n
    check: first(x for x in 0..20 if a * x + b == c * x + d)
    hint: Think about opposite sides, and about where the diagonals cross. Which segments are equal?
    hint.es: Piensa en los lados opuestos y en dónde se cortan las diagonales. ¿Qué segmentos son iguales?
    solution: |
      {% if diagonals %}The diagonals bisect each other{% else %}Opposite sides are equal{% endif %}, so
      ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$. Solving gives $x = {{ n }}$.
    solution.es: |
      {% if diagonals %}Las diagonales se cortan en su punto medio{% else %}Los lados opuestos son iguales{% endif %}, así
      que ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$. Al resolver, $x = {{ n }}$.
    mistakes:
      - answer: length
        feedback: That is the length. The question asks for $x$.
        feedback.es: Esa es la longitud. La pregunta pide $x$.
      - answer: (180 - b - d) / (a + c)
        feedback: These are lengths, and not angles. Set them equal.
        feedback.es: Son longitudes, y no ángulos. Iguálalas.
  hard:
    params: {t: [48..80, 100..130], n: 10..25, a: 2..7, c: 2..7, opposite: [true, false]}
    let: {b: t - a * n, d: (t if opposite else 180 - t) - c * n}
    require: a != c and b * d != 0 and max(abs(b), abs(d)) <= 45
    cases: {opposite: opposite, consecutive: not opposite}
    ask: |
      $m\angle A = ({{ a }}x + {{ b }})^\circ$,
      $m\angle {% if opposite %}C{% else %}B{% endif %} = ({{ c }}x + {{ d }})^\circ$. Find $m\angle D$.
    ask.es: |
      $m\angle A = ({{ a }}x + {{ b }})^\circ$,
      $m\angle {% if opposite %}C{% else %}B{% endif %} = ({{ c }}x + {{ d }})^\circ$. Halla $m\angle D$.
    answer: 180 - t
    unit: °
    check: first(180 - a * x - b for x in 0..30 if c * x + d == (a * x + b if opposite else 180 - a * x - b))
    hint: Opposite angles are equal, and consecutive angles are supplementary. Find $x$ first.
    hint.es: Los ángulos opuestos son iguales y los consecutivos son suplementarios. Primero halla $x$.
    solution: |
      {% if opposite %}Opposite angles are equal: ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}${% else %}Consecutive angles are
      supplementary: $({{ a }}x + {{ b }}) + ({{ c }}x + {{ d }}) = 180${% endif %}. So $x = {{ n }}$ and
      $m\angle A = {{ t }}^\circ$. Then $m\angle D = 180^\circ - {{ t }}^\circ = {{ answer }}^\circ$.
    solution.es: |
      {% if opposite %}Los ángulos opuestos son iguales: ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}${% else %}Los ángulos
      consecutivos son suplementarios: $({{ a }}x + {{ b }}) + ({{ c }}x + {{ d }}) = 180${% endif %}. Así, $x = {{ n }}$ y
      $m\angle A = {{ t }}^\circ$. Entonces $m\angle D = 180^\circ - {{ t }}^\circ = {{ answer }}^\circ$.
    mistakes:
      - answer: n
        feedback: That is $x$. Use it to find the angles.
        feedback.es: Ese es el valor de $x$. Úsalo para hallar los ángulos.
      - answer: t
        feedback: That is $m\angle A$. The angle at $D$ is its supplement.
        feedback.es: Eso es $m\angle A$. El ángulo en $D$ es su suplemento.
