id: angle-addition-algebra
title: Angle addition and bisectors with algebra
title.es: Suma de ángulos y bisectrices con álgebra
skills: [angle-addition-algebra]
drill: 8

instruction: Use the angle relationships in each figure.
instruction.es: Usa las relaciones entre los ángulos de cada figura.
let: {total: p + q, O: "[0, 0]", rays: "[[total, 'A'], [q, 'D'], [0, 'C']]", crossing: false}
require: p >= 20 and q >= 20 and total <= 180
figure:
  alt: Ray BD lies between rays BA and BC.{% if crossing %} Ray BE is opposite ray BD.{% endif %}
  alt.es: El rayo BD está entre los rayos BA y BC.{% if crossing %} El rayo BE es opuesto al rayo BD.{% endif %}
  width: 3.2cm
  draw:
    - {line: [O, "polar(5, R[0])"], style: arrow, for: {R: rays}}
    - {point: "polar(3.1, R[0])", label: "{{ name }}", for: {R: rays, name: "[R[1]]"}}
    - {point: O, label: B}
hint: The two small angles add up to the whole angle.
hint.es: Los dos ángulos pequeños suman el ángulo completo.
unit: °

tiers:
  easy:
    params: {p: 30..89, q: 30..89, whole: [true, false]}
    require: p != q and total >= 115 and total <= 160
    ask: |
      $m\angle ABD = {{ p }}^\circ$ and {% if whole %}$m\angle DBC = {{ q }}^\circ$. Find
      $m\angle ABC$.{% else %}$m\angle ABC = {{ total }}^\circ$. Find $m\angle DBC$.{% endif %}
    ask.es: |
      $m\angle ABD = {{ p }}^\circ$ y {% if whole %}$m\angle DBC = {{ q }}^\circ$. Halla
      $m\angle ABC$.{% else %}$m\angle ABC = {{ total }}^\circ$. Halla $m\angle DBC$.{% endif %}
    answer: total if whole else q
    check: first(t for t in 90..180 if t - q == p) if whole else first(t for t in 1..90 if p + t == total)
    solution: |
      $m\angle ABD + m\angle DBC = m\angle ABC$, so
      {% if whole %}$m\angle ABC = {{ p }}^\circ + {{ q }}^\circ = {{ total }}^\circ${% else %}$m\angle DBC = {{ total }}^\circ - {{ p }}^\circ = {{ q }}^\circ${% endif %}.
    solution.es: |
      $m\angle ABD + m\angle DBC = m\angle ABC$, así que
      {% if whole %}$m\angle ABC = {{ p }}^\circ + {{ q }}^\circ = {{ total }}^\circ${% else %}$m\angle DBC = {{ total }}^\circ - {{ p }}^\circ = {{ q }}^\circ${% endif %}.
    mistakes:
      - answer: abs(p - q) if whole else total + p
        feedback: Add two parts to get the whole, and subtract a part from the whole to get the other part.
        feedback.es: Suma dos partes para obtener el total, y resta una parte del total para obtener la otra.
      - answer: 180 - total if whole else 180 - p
        feedback: These angles do not make a straight line, so they do not add up to $180^\circ$.
        feedback.es: Estos ángulos no forman una recta, así que no suman $180^\circ$.
  medium:
    params: {n: 10..17, a: 3..7, c: 3..7, b: [-12..-1, 1..15], halves: [true, false], other: "[1] if halves else -12..15"}
    let: {p: a * n + b, q: p if halves else c * n + other, d: q - c * n}
    require: a != c and d != 0 and b + d != 0 and abs(d) <= 40 and total >= 115 and total <= 160
    cases: {bisector: halves, sum: not halves}
    ask: |
      {% if halves %}$\overrightarrow{BD}$ bisects $\angle ABC${% else %}$m\angle ABC = {{ total }}^\circ${% endif %},
      $m\angle ABD = ({{ a }}x + {{ b }})^\circ$ and $m\angle DBC = ({{ c }}x + {{ d }})^\circ$. Find $x$.
    ask.es: |
      {% if halves %}$\overrightarrow{BD}$ biseca $\angle ABC${% else %}$m\angle ABC = {{ total }}^\circ${% endif %},
      $m\angle ABD = ({{ a }}x + {{ b }})^\circ$ y $m\angle DBC = ({{ c }}x + {{ d }})^\circ$. Halla $x$.
    answer: n
    unit:
    check: first(x for x in 0..30 if (a * x + b == c * x + d if halves else a * x + b + c * x + d == total))
    hint: Are the two small angles equal, or do you know their sum? Write that as an equation.
    hint.es: ¿Los dos ángulos pequeños son iguales, o conoces su suma? Escríbelo como una ecuación.
    solution: |
      {% if halves %}A bisector makes equal angles: ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}${% else %}The parts add up to
      the whole: $({{ a }}x + {{ b }}) + ({{ c }}x + {{ d }}) = {{ total }}${% endif %}. Solving gives $x = {{ n }}$.
    solution.es: |
      {% if halves %}La bisectriz forma ángulos iguales: ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}${% else %}Las partes suman
      el total: $({{ a }}x + {{ b }}) + ({{ c }}x + {{ d }}) = {{ total }}${% endif %}. Al resolver, $x = {{ n }}$.
    mistakes:
      - answer: (180 - b - d) / (a + c)
        feedback: These angles do not make a straight line, so they do not add up to $180^\circ$.
        feedback.es: Estos ángulos no forman una recta, así que no suman $180^\circ$.
      - answer: p
        feedback: That is the measure of $\angle ABD$. The question asks for $x$.
        feedback.es: Esa es la medida de $\angle ABD$. La pregunta pide $x$.
  hard:
    params: {n: 8..24, a: 2..8, c: 2..8, b: [-15..-1, 1..20], vertical: [true, false]}
    let:
      p: a * n + b
      q: 180 - p
      crossing: vertical
      d: (p if vertical else q) - c * n
      rays: "[[180, 'A'], [q, 'D'], [0, 'C']] + ([[180 + q, 'E']] if vertical else [])"
    require: a != c and d != 0 and b + d != 0 and abs(d) <= 50 and p >= 35 and p <= 145 and p != 90
    cases: {vertical: vertical, linear: not vertical}
    ask: |
      {% if vertical %}Two lines cross at $B${% else %}$B$ is on $\overleftrightarrow{AC}${% endif %}.
      $m\angle ABD = ({{ a }}x + {{ b }})^\circ$ and
      $m\angle {% if vertical %}CBE{% else %}DBC{% endif %} = ({{ c }}x + {{ d }})^\circ$. Find $m\angle ABD$.
    ask.es: |
      {% if vertical %}Dos rectas se cortan en $B${% else %}$B$ está en $\overleftrightarrow{AC}${% endif %}.
      $m\angle ABD = ({{ a }}x + {{ b }})^\circ$ y
      $m\angle {% if vertical %}CBE{% else %}DBC{% endif %} = ({{ c }}x + {{ d }})^\circ$. Halla $m\angle ABD$.
    answer: p
    check: first(a * x + b for x in 0..30 if c * x + d == (a * x + b if vertical else 180 - a * x - b))
    hint: Decide whether the angles are vertical angles or a linear pair, and find $x$ first.
    hint.es: Decide si los ángulos son opuestos por el vértice o forman un par lineal, y halla primero $x$.
    solution: |
      {% if vertical %}Vertical angles are equal: ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}${% else %}A linear pair adds up to
      $180^\circ$: $({{ a }}x + {{ b }}) + ({{ c }}x + {{ d }}) = 180${% endif %}. So $x = {{ n }}$, and the angle has
      ${{ a }}({{ n }}) + {{ b }} = {{ p }}$ degrees.
    solution.es: |
      {% if vertical %}Los ángulos opuestos por el vértice son iguales: ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}${% else %}Un
      par lineal suma $180^\circ$: $({{ a }}x + {{ b }}) + ({{ c }}x + {{ d }}) = 180${% endif %}. Así, $x = {{ n }}$, y el
      ángulo mide ${{ a }}({{ n }}) + {{ b }} = {{ p }}$ grados.
    mistakes:
      - answer: n
        feedback: That is $x$. Substitute it to find the angle.
        feedback.es: Ese es el valor de $x$. Sustitúyelo para hallar el ángulo.
      - answer: q
        feedback: That is the measure of $\angle DBC$.
        feedback.es: Esa es la medida de $\angle DBC$.
