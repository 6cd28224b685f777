id: like-fraction-word-problems
title: Word problems with like fractions
title.es: Problemas con fracciones de igual denominador
skills: [like-fraction-word-problems]
drill: 12

instruction: Solve each problem.
instruction.es: Resuelve cada problema.
params: {story: 1..3, who: names, d: [4, 5, 6, 8, 10, 12], a: 1..d - 1}
let: {value: top / d, simpler: "gcd(top, d) > 1 or top > d", measure: "['miles', 'liters', 'pounds'][story - 1]"}
cases: {distance: story == 1, liquid: story == 2, weight: story == 3}
key: "{{ value | mixed }}"
unit: "{{ measure }}"
hint: Draw a bar for the story. Are amounts joined, taken away or repeated?
hint.es: Dibuja una barra para el problema. ¿Las cantidades se juntan, se quitan o se repiten?

tiers:
  easy:
    params: {b: 1..d - 1}
    let: {top: a + b}
    require: top < d
    ask: |
      {% if story == 1 %}{{ who }} walks $\frac{{ a }}{{ d }}$ mile to the park and then $\frac{{ b }}{{ d }}$ mile to the
      library. How far is that in all?{% elif story == 2 %}{{ who }} mixes $\frac{{ a }}{{ d }}$ liter of orange juice with
      $\frac{{ b }}{{ d }}$ liter of mango juice. How much juice is there?{% else %}{{ who }} buys $\frac{{ a }}{{ d }}$ pound
      of walnuts and $\frac{{ b }}{{ d }}$ pound of raisins. What do they weigh together?{% endif %}
    ask.es: |
      {% if story == 1 %}{{ who }} camina $\frac{{ a }}{{ d }}$ de milla al parque y luego $\frac{{ b }}{{ d }}$ de milla a la
      biblioteca. ¿Cuánto camina en total?{% elif story == 2 %}{{ who }} mezcla $\frac{{ a }}{{ d }}$ de litro de jugo de
      naranja con $\frac{{ b }}{{ d }}$ de litro de jugo de mango. ¿Cuánto jugo hay?{% else %}{{ who }} compra
      $\frac{{ a }}{{ d }}$ de libra de nueces y $\frac{{ b }}{{ d }}$ de libra de pasas. ¿Cuánto pesan en total?{% endif %}
    check: a / d + b / d
    solution: |
      The amounts are joined, so add.
      $\frac{{ a }}{{ d }} + \frac{{ b }}{{ d }} = \frac{{ top }}{{ d }}{% if simpler %} = {{ value }}{% endif %}$.
    solution.es: |
      Las cantidades se juntan, así que suma.
      $\frac{{ a }}{{ d }} + \frac{{ b }}{{ d }} = \frac{{ top }}{{ d }}{% if simpler %} = {{ value }}{% endif %}$.
    mistakes:
      - answer: top / (2 * d)
        feedback: Do not add the denominators. The parts keep their size.
        feedback.es: No sumes los denominadores. Las partes conservan su tamaño.
      - answer: abs(a - b) / d
        feedback: That is the difference. The question asks for the total.
        feedback.es: Esa es la diferencia. La pregunta pide el total.
  medium:
    params: {b: 1..d - 1, w: 1..4, who: "names if story < 3 else ['']"}
    let: {top: w * d + a - b}
    require: a < b
    ask: |
      {% if story == 1 %}A trail is ${{ w }} \frac{{ a }}{{ d }}$ miles long. {{ who }} has hiked $\frac{{ b }}{{ d }}$ mile
      of it. How far is left to go?{% elif story == 2 %}A jug holds ${{ w }} \frac{{ a }}{{ d }}$ liters of lemonade.
      {{ who }} pours out $\frac{{ b }}{{ d }}$ liter. How much is left?{% else %}A melon weighs ${{ w }} \frac{{ a }}{{ d }}$
      pounds and a mango weighs $\frac{{ b }}{{ d }}$ pound. How much heavier is the melon?{% endif %}
    ask.es: |
      {% if story == 1 %}Un sendero mide ${{ w }} \frac{{ a }}{{ d }}$ millas. {{ who }} ya recorrió $\frac{{ b }}{{ d }}$ de
      milla. ¿Cuánto le falta?{% elif story == 2 %}Una jarra tiene ${{ w }} \frac{{ a }}{{ d }}$ litros de limonada. {{ who }}
      sirve $\frac{{ b }}{{ d }}$ de litro. ¿Cuánto queda?{% else %}Un melón pesa ${{ w }} \frac{{ a }}{{ d }}$ libras y un
      mango pesa $\frac{{ b }}{{ d }}$ de libra. ¿Cuánto más pesa el melón?{% endif %}
    check: w + a / d - b / d
    solution: |
      Write ${{ w }} \frac{{ a }}{{ d }}$ as $\frac{{ w * d + a }}{{ d }}$, and subtract.
      $\frac{{ w * d + a }}{{ d }} - \frac{{ b }}{{ d }} = \frac{{ top }}{{ d }}{% if simpler %}
      = {{ value | mixed }}{% endif %}$.
    solution.es: |
      Escribe ${{ w }} \frac{{ a }}{{ d }}$ como $\frac{{ w * d + a }}{{ d }}$ y resta.
      $\frac{{ w * d + a }}{{ d }} - \frac{{ b }}{{ d }} = \frac{{ top }}{{ d }}{% if simpler %}
      = {{ value | mixed }}{% endif %}$.
    mistakes:
      - answer: w + (b - a) / d
        feedback: You cannot swap the fractions. Trade a whole for {{ d }} parts first.
        feedback.es: No puedes intercambiar las fracciones. Primero cambia un entero por {{ d }} partes.
      - answer: w + (a + b) / d
        feedback: That is the total. The question asks for a difference.
        feedback.es: Ese es el total. La pregunta pide una diferencia.
  hard:
    params: {n: 3..7, w: 2..7}
    let: {top: w * d - n * a, used: n * a / d}
    require: [top > 0, top % d != 0, used > 1, "gcd(a, d) == 1"]
    ask: |
      {% if story == 1 %}{{ who }} wants to run {{ w }} miles this week, and has run $\frac{{ a }}{{ d }}$ mile on each of
      {{ n }} days. How far is left to run?{% elif story == 2 %}{{ who }} has {{ w }} liters of water and gives
      $\frac{{ a }}{{ d }}$ liter to each of {{ n }} plants. How much water is left?{% else %}A bread recipe takes
      $\frac{{ a }}{{ d }}$ pound of flour. {{ who }} has {{ w }} pounds and makes the recipe {{ n }} times. How much flour is
      left?{% endif %}
    ask.es: |
      {% if story == 1 %}{{ who }} quiere correr {{ w }} millas esta semana y ha corrido $\frac{{ a }}{{ d }}$ de milla al día
      durante {{ n }} días. ¿Cuánto le falta?{% elif story == 2 %}{{ who }} tiene {{ w }} litros de agua y echa
      $\frac{{ a }}{{ d }}$ de litro a cada una de {{ n }} plantas. ¿Cuánta agua queda?{% else %}Una receta de pan lleva
      $\frac{{ a }}{{ d }}$ de libra de harina. {{ who }} tiene {{ w }} libras y prepara la receta {{ n }} veces. ¿Cuánta
      harina queda?{% endif %}
    check: w - sum(repeat(a / d, n))
    solution: |
      First multiply: ${{ n }} \times \frac{{ a }}{{ d }} = \frac{{ n * a }}{{ d }}$. Then subtract from {{ w }}:
      $\frac{{ w * d }}{{ d }} - \frac{{ n * a }}{{ d }} = \frac{{ top }}{{ d }}{% if simpler %}
      = {{ value | mixed }}{% endif %}$.
    solution.es: |
      Primero multiplica: ${{ n }} \times \frac{{ a }}{{ d }} = \frac{{ n * a }}{{ d }}$. Luego réstalo de {{ w }}:
      $\frac{{ w * d }}{{ d }} - \frac{{ n * a }}{{ d }} = \frac{{ top }}{{ d }}{% if simpler %}
      = {{ value | mixed }}{% endif %}$.
    mistakes:
      - answer: used
        feedback: That is the amount so far. Subtract it from {{ w }}.
        feedback.es: Esa es la cantidad hasta ahora. Réstala de {{ w }}.
      - answer: w - a / d
        feedback: The fraction is taken away {{ n }} times, not once.
        feedback.es: La fracción se quita {{ n }} veces, no una sola.

words.es: {miles: [millas, milla, de milla], liters: [litros, litro, de litro], pounds: [libras, libra, de libra]}
