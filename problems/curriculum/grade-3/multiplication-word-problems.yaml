id: multiplication-word-problems
title: Multiplication word problems
title.es: Problemas de multiplicación
skills: [multiplication-word-problems]
drill: 12

instruction: Solve each problem.
instruction.es: Resuelve cada problema.
params: {story: 0..3}
cases: {first: story == 0, second: story == 1, third: story == 2, fourth: story == 3}
answer: a * b
unit: "{{ thing }}"
check: sum(repeat(b, a))
hint: How many equal groups are there, and how many are in each?
hint.es: ¿Cuántos grupos iguales hay y cuántos hay en cada uno?
solution: 'There are {{ a }} equal groups of {{ b }}. Multiply: ${{ a }} \times {{ b }} = {{ answer }}$.'
solution.es: 'Hay {{ a }} grupos iguales de {{ b }}. Multiplica: ${{ a }} \times {{ b }} = {{ answer }}$.'
mistakes:
  - answer: a + b
    feedback: The story has equal groups, so multiply.
    feedback.es: La historia tiene grupos iguales, así que multiplica.
  - answer: a * b - b
    feedback: One group of {{ b }} is missing.
    feedback.es: Falta un grupo de {{ b }}.

tiers:
  easy:
    params: {a: 2..5, b: 3..6, who: "names if story in [0, 2] else ['']"}
    let: {thing: "['oranges', 'fish', 'flowers', 'crayons'][story]"}
    ask: |
      {% if story == 0 %}{{ who }} has {{ a }} bags with {{ b }} oranges in each. How many oranges is that?
      {% elif story == 1 %}A pet store has {{ a }} tanks. Each tank has {{ b }} fish. How many fish are there?
      {% elif story == 2 %}{{ who }} puts {{ b }} flowers in each of {{ a }} vases. How many flowers does {{ who.they }} use?
      {% else %}Each box holds {{ b }} crayons. How many crayons are in {{ a }} boxes?{% endif %}
    ask.es: |
      {% if story == 0 %}{{ who }} tiene {{ a }} bolsas con {{ b }} naranjas en cada una. ¿Cuántas naranjas son?
      {% elif story == 1 %}Una tienda tiene {{ a }} peceras. En cada una hay {{ b }} peces. ¿Cuántos peces hay?
      {% elif story == 2 %}{{ who }} pone {{ b }} flores en cada uno de sus {{ a }} floreros. ¿Cuántas flores usa?
      {% else %}Cada caja tiene {{ b }} crayones. ¿Cuántos crayones hay en {{ a }} cajas?{% endif %}
  medium:
    params: {a: 4..9, b: 6..9, who: "names if story in [2, 3] else ['']"}
    let: {thing: "['chairs', 'dollars', 'pages', 'inches'][story]"}
    ask: |
      {% if story == 0 %}A hall has {{ a }} rows of chairs with {{ b }} chairs in each row. How many chairs are there?
      {% elif story == 1 %}A museum ticket costs \${{ b }}. What do {{ a }} tickets cost?
      {% elif story == 2 %}{{ who }} reads {{ b }} pages a day. How many pages does {{ who.they }} read in {{ a }} days?
      {% else %}{{ who }} needs {{ a }} pieces of ribbon, each {{ b }} inches long. How much ribbon is that?{% endif %}
    ask.es: |
      {% if story == 0 %}Un salón tiene {{ a }} filas con {{ b }} sillas en cada una. ¿Cuántas sillas hay?
      {% elif story == 1 %}Una entrada al museo cuesta \${{ b }}. ¿Cuánto cuestan {{ a }} entradas?
      {% elif story == 2 %}{{ who }} lee {{ b }} páginas por día. ¿Cuántas páginas lee en {{ a }} días?
      {% else %}{{ who }} necesita {{ a }} trozos de cinta de {{ b }} pulgadas cada uno. ¿Cuánta cinta es?{% endif %}
  hard:
    params: {c: 2..3, d: 2..4, b: 4..9, who: "names if story in [2, 3] else ['']"}
    let: {a: c * d, thing: "['markers', 'people', 'laps', 'seeds'][story]"}
    require: 4 < a <= 9
    ask: |
      {% if story == 0 %}A teacher buys {{ c }} boxes. Each box has {{ d }} packs of {{ b }} markers. How many markers is
      that?
      {% elif story == 1 %}A ride has {{ c }} trains with {{ d }} cars each. Each car holds {{ b }} people. How many people
      can ride at once?
      {% elif story == 2 %}{{ who }} swims {{ b }} laps a day, {{ d }} days a week. How many laps does {{ who.they }} swim in
      {{ c }} weeks?
      {% else %}{{ who }} has {{ c }} trays with {{ d }} pots on each, and plants {{ b }} seeds in every pot. How many seeds
      is that?{% endif %}
    ask.es: |
      {% if story == 0 %}Una maestra compra {{ c }} cajas. Cada caja trae {{ d }} paquetes de {{ b }} marcadores. ¿Cuántos
      marcadores son?
      {% elif story == 1 %}Un juego tiene {{ c }} trenes de {{ d }} vagones. En cada vagón caben {{ b }} personas. ¿Cuántas
      caben en total?
      {% elif story == 2 %}{{ who }} nada {{ b }} vueltas por día, {{ d }} días a la semana. ¿Cuántas vueltas nada en {{ c }}
      semanas?
      {% else %}{{ who }} tiene {{ c }} bandejas con {{ d }} macetas cada una y siembra {{ b }} semillas por maceta. ¿Cuántas
      semillas son?{% endif %}
    solution: |
      First count the groups: ${{ c }} \times {{ d }} = {{ a }}$. Each has {{ b }} {{ thing }}, so there are
      ${{ a }} \times {{ b }} = {{ answer }}$.
    solution.es: |
      Primero cuenta los grupos: ${{ c }} \times {{ d }} = {{ a }}$. Cada uno tiene {{ b }} {{ thing }}, así que hay
      ${{ a }} \times {{ b }} = {{ answer }}$.
    mistakes:
      - answer: d * b
        feedback: That is only one step. Multiply it by {{ c }}.
        feedback.es: Ese es solo un paso. Multiplícalo por {{ c }}.
      - answer: b + c + d
        feedback: The story has equal groups, so multiply.
        feedback.es: La historia tiene grupos iguales, así que multiplica.

words.es:
  {oranges: naranjas, fish: peces, flowers: flores, crayons: crayones, chairs: sillas, pages: páginas,
   markers: marcadores, laps: vueltas, seeds: semillas}
