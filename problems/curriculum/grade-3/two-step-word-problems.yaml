id: two-step-word-problems
title: Two-step word problems
title.es: Problemas de dos pasos
skills: [two-step-word-problems]
drill: 12

instruction: Solve each problem in two steps.
instruction.es: Resuelve cada problema en dos pasos.
params: {story: 0..3}
cases: {first: story == 0, second: story == 1, third: story == 2, fourth: story == 3}
unit: "{{ thing }}"
hint: What do you need to know before you can answer the question? Find that first.
hint.es: ¿Qué necesitas saber antes de responder la pregunta? Halla eso primero.
mistakes:
  - answer: step
    feedback: That is the first step. There is one more.
    feedback.es: Ese es el primer paso. Falta uno más.

tiers:
  easy:
    params: {a: 25..48, b: 6..19, c: 5..19, who: "names if story in [0, 1] else ['']"}
    let: {step: a + b if story < 2 else a - b, thing: "['marbles', 'dollars', 'people', 'birds'][story]"}
    require: b != c
    ask: |
      {% if story == 0 %}{{ who }} has {{ a }} marbles, wins {{ b }} more, and then gives away {{ c }}. How many does
      {{ who.they }} have now?
      {% elif story == 1 %}{{ who }} has \${{ a }}, earns \${{ b }}, and then spends \${{ c }}. How much does {{ who.they }}
      have now?
      {% elif story == 2 %}A bus carries {{ a }} people. At a stop, {{ b }} get off and {{ c }} get on. How many are on the
      bus now?
      {% else %}There are {{ a }} birds on a pond. Then {{ b }} fly away and {{ c }} land. How many are there now?{% endif %}
    ask.es: |
      {% if story == 0 %}{{ who }} tiene {{ a }} canicas, gana {{ b }} más y luego regala {{ c }}. ¿Cuántas tiene ahora?
      {% elif story == 1 %}{{ who }} tiene \${{ a }}, gana \${{ b }} y luego gasta \${{ c }}. ¿Cuánto tiene ahora?
      {% elif story == 2 %}Un autobús lleva {{ a }} personas. En una parada bajan {{ b }} y suben {{ c }}. ¿Cuántas lleva
      ahora?
      {% else %}Hay {{ a }} aves en un lago. Luego se van {{ b }} y llegan {{ c }}. ¿Cuántas hay ahora?{% endif %}
    answer: step - c if story < 2 else step + c
    check: a + (b - c) * (1 if story < 2 else -1)
    solution: |
      {% if story < 2 %}Add first: ${{ a }} + {{ b }} = {{ step }}$. Then subtract: ${{ step }} - {{ c }} = {{ answer }}$.
      {% else %}Subtract first: ${{ a }} - {{ b }} = {{ step }}$. Then add: ${{ step }} + {{ c }} = {{ answer }}$.{% endif %}
    solution.es: |
      {% if story < 2 %}Primero suma: ${{ a }} + {{ b }} = {{ step }}$. Luego resta: ${{ step }} - {{ c }} = {{ answer }}$.
      {% else %}Primero resta: ${{ a }} - {{ b }} = {{ step }}$. Luego suma:
      ${{ step }} + {{ c }} = {{ answer }}$.{% endif %}
    mistakes:
      - answer: a + b + c
        feedback: One of the changes makes the amount smaller. Subtract that one.
        feedback.es: Uno de los cambios hace menor la cantidad. Réstalo.
  medium:
    params: {a: 3..9, b: 4..9, c: 3..15, who: "names if story in [1, 3] else ['']"}
    let: {step: a * b, adds: story % 2 == 1, thing: "['juice boxes', 'dollars', 'rolls', 'stickers'][story]"}
    require: step > c + 3 and c != b
    ask: |
      {% if story == 0 %}A team has {{ a }} packs of {{ b }} juice boxes. The players drink {{ c }}. How many juice boxes are
      left?
      {% elif story == 1 %}{{ who }} buys {{ a }} books for \${{ b }} each and a puzzle for \${{ c }}. How much does
      {{ who.they }} spend?
      {% elif story == 2 %}A baker makes {{ a }} trays of {{ b }} rolls and sells {{ c }} of the rolls. How many are left?
      {% else %}{{ who }} has {{ c }} stickers and buys {{ a }} sheets of {{ b }} stickers. How many does {{ who.they }} have
      now?{% endif %}
    ask.es: |
      {% if story == 0 %}Un equipo tiene {{ a }} paquetes de {{ b }} jugos. Los jugadores se toman {{ c }} jugos. ¿Cuántos
      quedan?
      {% elif story == 1 %}{{ who }} compra {{ a }} libros de \${{ b }} cada uno y un rompecabezas de \${{ c }}. ¿Cuánto
      gasta?
      {% elif story == 2 %}Un panadero hornea {{ a }} bandejas de {{ b }} panes y vende {{ c }} panes. ¿Cuántos quedan?
      {% else %}{{ who }} tiene {{ c }} calcomanías y compra {{ a }} hojas de {{ b }} calcomanías. ¿Cuántas tiene
      ahora?{% endif %}
    answer: step + c if adds else step - c
    check: sum(repeat(b, a) + [c if adds else -c])
    solution: |
      Multiply first: ${{ a }} \times {{ b }} = {{ step }}$. Then {% if adds %}add:
      ${{ step }} + {{ c }} = {{ answer }}${% else %}subtract: ${{ step }} - {{ c }} = {{ answer }}${% endif %}.
    solution.es: |
      Primero multiplica: ${{ a }} \times {{ b }} = {{ step }}$. Luego {% if adds %}suma:
      ${{ step }} + {{ c }} = {{ answer }}${% else %}resta: ${{ step }} - {{ c }} = {{ answer }}${% endif %}.
    mistakes:
      - answer: step - c if adds else step + c
        feedback: Read the story again. Is {{ c }} added or taken away?
        feedback.es: Lee otra vez la historia. ¿El {{ c }} se suma o se quita?
      - answer: a + b + c
        feedback: There are {{ a }} groups of {{ b }}, so multiply those numbers.
        feedback.es: Hay {{ a }} grupos de {{ b }}, así que multiplica esos números.
  hard:
    params: {a: 3..9, b: 4..9, c: 4..19, who: "names if story in [0, 1, 2] else ['']"}
    let: {step: a * b, start: step + c, thing: "['shells', 'dollars', 'days', 'vans'][story]"}
    require: a != b and c != b and (story != 3 or a > 4)
    ask: |
      {% if story == 0 %}{{ who }} finds {{ start }} shells, keeps {{ c }}, and shares the rest equally among {{ a }}
      friends. How many does each friend get?
      {% elif story == 1 %}{{ who }} pays \${{ start }} for a kite and {{ a }} toy cars. The kite costs \${{ c }}, and the
      cars all cost the same. What does one car cost?
      {% elif story == 2 %}{{ who }} has read {{ c }} of the {{ start }} pages in a book. At {{ a }} pages a day, how many
      more days will it take to finish?
      {% else %}Of {{ start }} campers, {{ c }} ride a bus. The rest ride in vans, {{ a }} to a van. How many vans do they
      fill?{% endif %}
    ask.es: |
      {% if story == 0 %}{{ who }} junta {{ start }} caracoles, se queda con {{ c }} y reparte el resto por igual entre
      {{ a }} amigos. ¿Cuántos recibe cada uno?
      {% elif story == 1 %}{{ who }} paga \${{ start }} por una cometa de \${{ c }} y {{ a }} carritos del mismo precio.
      ¿Cuánto cuesta un carrito?
      {% elif story == 2 %}{{ who }} ha leído {{ c }} páginas de un libro de {{ start }}. Si lee {{ a }} por día, ¿cuántos
      días le faltan para terminarlo?
      {% else %}De {{ start }} campistas, {{ c }} van en autobús. Los demás van en camionetas, {{ a }} en cada una. ¿Cuántas
      camionetas llenan?{% endif %}
    answer: b
    check: first(n for n in 1..20 if n * a + c == start)
    solution: 'Subtract first: ${{ start }} - {{ c }} = {{ step }}$. Then divide: ${{ step }} \div {{ a }} = {{ b }}$.'
    solution.es: 'Primero resta: ${{ start }} - {{ c }} = {{ step }}$. Luego divide: ${{ step }} \div {{ a }} = {{ b }}$.'
    mistakes:
      - answer: start // a
        feedback: Take away {{ c }} before you divide.
        feedback.es: Quita {{ c }} antes de dividir.
      - answer: step - a
        feedback: The rest is split into equal groups, so divide by {{ a }}.
        feedback.es: El resto se separa en grupos iguales, así que divide entre {{ a }}.

words.es:
  {marbles: canicas, birds: aves, juice boxes: jugos, rolls: panes, stickers: calcomanías, shells: caracoles, vans: camionetas}
