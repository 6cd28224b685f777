id: multi-step-word-problems
title: Multi-step word problems
title.es: Problemas de varios pasos
skills: [multi-step-word-problems]
drill: 12

instruction: Solve each problem.
instruction.es: Resuelve cada problema.
params: {story: 0..3}
cases: {first: story == 0, second: story == 1, third: story == 2, fourth: story == 3}
unit: "{{ thing }}"
hint: Plan first. What must you find before you can answer the question?
hint.es: Haz un plan. ¿Qué debes hallar antes de responder la pregunta?

tiers:
  easy:
    params: {a: 3..8, b: 12..36, c: 11..35, who: "names if story == 1 else ['']"}
    let: {step: a * b, adds: story > 1, thing: "['markers', 'dollars', 'seats', 'miles'][story]"}
    require: step > c + 9 and b != c
    ask: |
      {% if story == 0 %}A teacher opens {{ a }} boxes of {{ b }} markers and hands out {{ c }} markers. How many are left?
      {% elif story == 1 %}{{ who }} earns \${{ b }} a week for {{ a }} weeks, and spends \${{ c }} of it. How much is left?
      {% elif story == 2 %}A theater has {{ a }} rows of {{ b }} seats, and {{ c }} more seats in a balcony. How many seats
      does it have?
      {% else %}A van goes {{ b }} miles a day for {{ a }} days. The next day it goes {{ c }} miles. How far does it go in
      all?{% endif %}
    ask.es: |
      {% if story == 0 %}Una maestra abre {{ a }} cajas de {{ b }} marcadores y reparte {{ c }} marcadores. ¿Cuántos quedan?
      {% elif story == 1 %}{{ who }} gana \${{ b }} por semana durante {{ a }} semanas y gasta \${{ c }}. ¿Cuánto le queda?
      {% elif story == 2 %}Un teatro tiene {{ a }} filas de {{ b }} asientos y {{ c }} asientos más en un balcón. ¿Cuántos
      asientos tiene?
      {% else %}Un camión recorre {{ b }} millas diarias durante {{ a }} días. Al día siguiente recorre {{ c }}. ¿Cuánto
      recorre en total?{% endif %}
    answer: step + c if adds else step - c
    check: sum(repeat(b, a) + [c if adds else -c])
    solution: |
      Multiply first: ${{ a }} \times {{ b }} = {{ step }}$. Then {% if adds %}add:
      ${{ step }} + {{ c }} = {{ answer }}${% else %}subtract: ${{ step }} - {{ c }} = {{ answer }}${% endif %}.
    solution.es: |
      Primero multiplica: ${{ a }} \times {{ b }} = {{ step }}$. Luego {% if adds %}suma:
      ${{ step }} + {{ c }} = {{ answer }}${% else %}resta: ${{ step }} - {{ c }} = {{ answer }}${% endif %}.
    mistakes:
      - answer: step
        feedback: That is the first step. Now use the {{ c }}.
        feedback.es: Ese es el primer paso. Ahora usa el {{ c }}.
      - answer: a * (b + c if adds else b - c)
        feedback: The {{ c }} counts only once. Multiply before you use it.
        feedback.es: El {{ c }} cuenta una sola vez. Multiplica antes de usarlo.
  medium:
    params: {a: 3..6, b: 14..25, c: 2..8, d: 6..12, who: "names if story == 1 else ['']"}
    let:
      x: a * b
      y: c * d
      both: x + y
      start: 50 * (both // 50 + 1) + 50 * (a % 2)
      thing: "['dollars', 'pages', 'apples', 'dollars'][story]"
    require: a != c and start - both > 1
    ask: |
      {% if story == 0 %}A club has \${{ start }}. It buys {{ a }} shirts at \${{ b }} each and {{ c }} caps at \${{ d }}
      each. How much is left?
      {% elif story == 1 %}A book has {{ start }} pages. {{ who }} reads {{ b }} pages a day for {{ a }} days, and then
      {{ d }} a day for {{ c }} days. How many are left?
      {% elif story == 2 %}A farm has {{ start }} apples. It sells {{ a }} boxes of {{ b }} and {{ c }} bags of {{ d }}. How
      many apples are left?
      {% else %}A class needs \${{ start }}. It sells {{ a }} cakes at \${{ b }} each and {{ c }} pies at \${{ d }} each. How
      much more does it need?{% endif %}
    ask.es: |
      {% if story == 0 %}Un club tiene \${{ start }}. Compra {{ a }} camisas a \${{ b }} cada una y {{ c }} gorras a
      \${{ d }} cada una. ¿Cuánto le queda?
      {% elif story == 1 %}Un libro tiene {{ start }} páginas. {{ who }} lee {{ b }} diarias por {{ a }} días y luego {{ d }}
      diarias por {{ c }} días. ¿Cuántas le faltan?
      {% elif story == 2 %}Una granja tiene {{ start }} manzanas. Vende {{ a }} cajas de {{ b }} y {{ c }} bolsas de {{ d }}.
      ¿Cuántas manzanas quedan?
      {% else %}Una clase necesita \${{ start }}. Vende {{ a }} pasteles a \${{ b }} cada uno y {{ c }} tartas a \${{ d }}
      cada una. ¿Cuánto le falta?{% endif %}
    answer: start - both
    check: start - sum(repeat(b, a)) - sum(repeat(d, c))
    solution: |
      Multiply: ${{ a }} \times {{ b }} = {{ x }}$ and ${{ c }} \times {{ d }} = {{ y }}$. Add:
      ${{ x }} + {{ y }} = {{ both }}$. Subtract: ${{ start }} - {{ both }} = {{ answer }}$.
    solution.es: |
      Multiplica: ${{ a }} \times {{ b }} = {{ x }}$ y ${{ c }} \times {{ d }} = {{ y }}$. Suma:
      ${{ x }} + {{ y }} = {{ both }}$. Resta: ${{ start }} - {{ both }} = {{ answer }}$.
    mistakes:
      - answer: both
        feedback: That is the two parts together. Subtract it from {{ start }}.
        feedback.es: Esas son las dos partes juntas. Réstalas de {{ start }}.
      - answer: start - b - d
        feedback: Each amount is repeated. Multiply before you subtract.
        feedback.es: Cada cantidad se repite. Multiplica antes de restar.
  hard:
    params: {a: 4..9, b: [12, 15, 18, 20, 24, 25], d: 4..9, q: "a * b // d - 4..a * b // d - 1", who: "names if story == 2 else ['']"}
    let: {step: a * b, rest: d * q, c: step - rest, thing: "['bags', 'dollars', 'plants', 'groups'][story]"}
    require: a != d and q > 5 and c != d
    ask: |
      {% if story == 0 %}A baker makes {{ a }} trays of {{ b }} cookies. She keeps {{ c }} cookies and packs the rest in bags
      of {{ d }}. How many bags does she fill?
      {% elif story == 1 %}A team of {{ d }} friends washes {{ a }} cars for \${{ b }} per car. They spend \${{ c }} and share
      the rest equally. How much does each get?
      {% elif story == 2 %}{{ who }} buys {{ a }} trays of {{ b }} plants, gives away {{ c }} plants, and sets the rest in
      {{ d }} equal rows. How many are in each row?
      {% else %}A school has {{ a }} classes of {{ b }} students. Today {{ c }} are absent, and the rest form groups of
      {{ d }}. How many groups are there?{% endif %}
    ask.es: |
      {% if story == 0 %}Una panadera hornea {{ a }} bandejas de {{ b }} galletas. Guarda {{ c }} galletas y pone el resto en
      bolsas de {{ d }}. ¿Cuántas bolsas llena?
      {% elif story == 1 %}Un grupo de {{ d }} amigos lava {{ a }} autos a \${{ b }} por auto. Gastan \${{ c }} y se reparten
      el resto por igual. ¿Cuánto recibe cada uno?
      {% elif story == 2 %}{{ who }} compra {{ a }} bandejas de {{ b }} plantas, regala {{ c }} plantas y siembra el resto en
      {{ d }} filas iguales. ¿Cuántas hay por fila?
      {% else %}Una escuela tiene {{ a }} clases de {{ b }} estudiantes. Hoy faltan {{ c }} y los demás forman grupos de
      {{ d }}. ¿Cuántos grupos hay?{% endif %}
    answer: q
    check: (a * b - c) / d
    solution: |
      Multiply: ${{ a }} \times {{ b }} = {{ step }}$. Subtract: ${{ step }} - {{ c }} = {{ rest }}$. Divide:
      ${{ rest }} \div {{ d }} = {{ q }}$.
    solution.es: |
      Multiplica: ${{ a }} \times {{ b }} = {{ step }}$. Resta: ${{ step }} - {{ c }} = {{ rest }}$. Divide:
      ${{ rest }} \div {{ d }} = {{ q }}$.
    mistakes:
      - answer: rest
        feedback: That is the rest. Now divide it by {{ d }}.
        feedback.es: Eso es lo que queda. Ahora divídelo entre {{ d }}.
      - answer: step // d
        feedback: Take away {{ c }} before you divide.
        feedback.es: Quita {{ c }} antes de dividir.

words.es: {markers: marcadores, seats: asientos, pages: páginas, apples: manzanas, bags: bolsas, plants: plantas, groups: grupos}
