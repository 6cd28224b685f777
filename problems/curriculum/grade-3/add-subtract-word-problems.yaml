id: add-subtract-word-problems
title: Addition and subtraction word problems
title.es: Problemas de suma y resta
skills: [add-subtract-word-problems]
drill: 12

instruction: Solve each problem.
instruction.es: Resuelve cada problema.
params: {story: 0..3}
cases: {first: story == 0, second: story == 1, third: story == 2, fourth: story == 3}
unit: "{{ thing }}"
hint: Draw a bar for the whole and its parts. Is the missing number the whole or a part?
hint.es: Dibuja una barra con el total y sus partes. ¿Falta el total o una parte?

tiers:
  easy:
    params: {a: 150..480, b: 21..99, who: "names if story in [0, 3] else ['']"}
    let: {adds: story % 2 == 0, thing: "['stamps', 'tickets', 'students', 'pages'][story]"}
    ask: |
      {% if story == 0 %}{{ who }} has {{ a }} stamps and gets {{ b }} more. How many stamps does {{ who.they }} have now?
      {% elif story == 1 %}A theater has {{ a }} tickets for a play. It sells {{ b }}. How many tickets are left?
      {% elif story == 2 %}At a school, {{ a }} students ride the bus and {{ b }} walk. How many students is that in all?
      {% else %}A book has {{ a }} pages. {{ who }} has read {{ b }} of them. How many pages are left to read?{% endif %}
    ask.es: |
      {% if story == 0 %}{{ who }} tiene {{ a }} estampillas y recibe {{ b }} más. ¿Cuántas tiene ahora?
      {% elif story == 1 %}Un teatro tiene {{ a }} boletos para una obra. Vende {{ b }}. ¿Cuántos boletos quedan?
      {% elif story == 2 %}A una escuela, {{ a }} estudiantes llegan en autobús y {{ b }} a pie. ¿Cuántos son en total?
      {% else %}Un libro tiene {{ a }} páginas. {{ who }} ha leído {{ b }}. ¿Cuántas le faltan por leer?{% endif %}
    answer: a + b if adds else a - b
    check: len(1..a) + len(1..b) if adds else len(b + 1..a)
    solution: |
      {% if adds %}Two parts are put together, so add: ${{ a }} + {{ b }} = {{ answer }}$.
      {% else %}A part is taken from the whole, so subtract: ${{ a }} - {{ b }} = {{ answer }}$.{% endif %}
    solution.es: |
      {% if adds %}Se juntan dos partes, así que suma: ${{ a }} + {{ b }} = {{ answer }}$.
      {% else %}Se quita una parte del total, así que resta: ${{ a }} - {{ b }} = {{ answer }}$.{% endif %}
    mistakes:
      - answer: a + b
        feedback: Some are taken away, so fewer are left. Subtract.
        feedback.es: Se quita una parte, así que quedan menos. Resta.
      - answer: a - b
        feedback: The two amounts are put together. Add.
        feedback.es: Las dos cantidades se juntan. Suma.
      - answer: a + b - 10 if adds else a - b + 10
        feedback: Check your regrouping in the tens.
        feedback.es: Revisa cómo reagrupaste las decenas.
  medium:
    params: {a: 320..680, b: 115..295, who: "names if story == 0 else ['']"}
    let: {adds: story == 2, thing: "['points', 'cans', 'visitors', 'apples'][story]"}
    require: a != 2 * b
    ask: |
      {% if story == 0 %}{{ who }} scored {{ a }} points in one game and {{ b }} in another. How many more points did
      {{ who.they }} score in the first game?
      {% elif story == 1 %}A class wants to collect {{ a }} cans. It has {{ b }}. How many more cans does it need?
      {% elif story == 2 %}A zoo had {{ a }} visitors on Friday. On Saturday it had {{ b }} more than on Friday. How many
      came on Saturday?
      {% else %}A farmer picks {{ a }} red apples and {{ b }} fewer green apples than red ones. How many green apples is
      that?{% endif %}
    ask.es: |
      {% if story == 0 %}{{ who }} hizo {{ a }} puntos en un juego y {{ b }} en otro. ¿Cuántos puntos más hizo en el primero?
      {% elif story == 1 %}Una clase quiere juntar {{ a }} latas. Ya tiene {{ b }}. ¿Cuántas latas le faltan?
      {% elif story == 2 %}Un zoológico tuvo {{ a }} visitantes el viernes. El sábado tuvo {{ b }} más que el viernes.
      ¿Cuántos tuvo el sábado?
      {% else %}Un granjero recoge {{ a }} manzanas rojas. De las verdes recoge {{ b }} menos. ¿Cuántas manzanas verdes
      recoge?{% endif %}
    answer: a + b if adds else a - b
    check: len(1 - b..a) if adds else len(b + 1..a)
    solution: |
      {% if adds %}The missing amount is {{ b }} more than {{ a }}, so add: ${{ a }} + {{ b }} = {{ answer }}$.
      {% else %}{{ a }} is made of {{ b }} and the missing amount, so subtract:
      ${{ a }} - {{ b }} = {{ answer }}$.{% endif %}
    solution.es: |
      {% if adds %}La cantidad que falta es {{ b }} más que {{ a }}, así que suma: ${{ a }} + {{ b }} = {{ answer }}$.
      {% else %}{{ a }} se forma con {{ b }} y la cantidad que falta, así que resta:
      ${{ a }} - {{ b }} = {{ answer }}$.{% endif %}
    mistakes:
      - answer: a + b
        feedback: The answer must be less than {{ a }}. Subtract to compare.
        feedback.es: La respuesta debe ser menor que {{ a }}. Resta para comparar.
      - answer: a - b
        feedback: More people came on Saturday than on Friday, so add.
        feedback.es: El sábado llegó más gente que el viernes, así que suma.
      - answer: b
        feedback: That number is given in the story. Use it with {{ a }} to find the missing amount.
        feedback.es: Ese número es un dato. Úsalo con {{ a }} para hallar la cantidad que falta.
  hard:
    params: {a: 320..680, b: 115..295, who: "names if story == 1 else ['']"}
    let: {adds: story % 2 == 0, thing: "['muffins', 'beads', 'books', 'miles'][story]"}
    require: a != 2 * b
    ask: |
      {% if story == 0 %}A bakery sold {{ b }} muffins and has {{ a }} left. How many muffins did it have at first?
      {% elif story == 1 %}{{ who }} had some beads and bought {{ b }} more. Now {{ who.they }} has {{ a }}. How many did
      {{ who.they }} have at first?
      {% elif story == 2 %}A library has {{ a }} picture books. That is {{ b }} fewer than its chapter books. How many
      chapter books does it have?
      {% else %}A truck went {{ a }} miles today. That is {{ b }} miles more than yesterday. How far did it go
      yesterday?{% endif %}
    ask.es: |
      {% if story == 0 %}Una panadería vendió {{ b }} panecillos y le quedan {{ a }}. ¿Cuántos tenía al principio?
      {% elif story == 1 %}{{ who }} tenía algunas cuentas y compró {{ b }} más. Ahora tiene {{ a }}. ¿Cuántas tenía al
      principio?
      {% elif story == 2 %}Una biblioteca tiene {{ a }} libros de cuentos. Son {{ b }} menos que los de ciencias. ¿Cuántos
      libros de ciencias tiene?
      {% else %}Un camión recorrió hoy {{ a }} millas. Son {{ b }} millas más que ayer. ¿Cuántas recorrió ayer?{% endif %}
    answer: a + b if adds else a - b
    check: first(n for n in range((a + b if adds else a - b) % 10, 999, 10) if (n - b if adds else n + b) == a)
    solution: |
      {% if adds %}The missing number minus {{ b }} is {{ a }}. Add to undo that: ${{ a }} + {{ b }} = {{ answer }}$.
      {% else %}The missing number plus {{ b }} is {{ a }}. Subtract to undo that:
      ${{ a }} - {{ b }} = {{ answer }}$.{% endif %}
    solution.es: |
      {% if adds %}El número que falta menos {{ b }} es {{ a }}. Suma para hallarlo: ${{ a }} + {{ b }} = {{ answer }}$.
      {% else %}El número que falta más {{ b }} es {{ a }}. Resta para hallarlo:
      ${{ a }} - {{ b }} = {{ answer }}$.{% endif %}
    mistakes:
      - answer: a + b
        feedback: Try your answer in the story. The missing amount must be less than {{ a }}.
        feedback.es: Prueba tu respuesta en la historia. La cantidad que falta debe ser menor que {{ a }}.
      - answer: a - b
        feedback: Try your answer in the story. The missing amount must be more than {{ a }}.
        feedback.es: Prueba tu respuesta en la historia. La cantidad que falta debe ser mayor que {{ a }}.
      - answer: a + b - 10 if adds else a - b + 10
        feedback: Check your regrouping in the tens.
        feedback.es: Revisa cómo reagrupaste las decenas.

words.es:
  {stamps: estampillas, tickets: boletos, pages: páginas, points: puntos, cans: latas, visitors: visitantes,
   apples: manzanas, muffins: panecillos, beads: cuentas, books: libros}
