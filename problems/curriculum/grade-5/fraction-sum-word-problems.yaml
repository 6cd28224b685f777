id: fraction-sum-word-problems
title: Add and subtract fractions word problems
title.es: Problemas de suma y resta de fracciones
skills: [fraction-sum-word-problems]
drill: 12

instruction: Solve each problem.
instruction.es: Resuelve cada problema.
params:
  who: names
  story: 1..4
  b: [2, 3, 4, 5, 6, 8]
  a: "[x for x in 1..b - 1 if gcd(x, b) == 1]"
  d: [3, 4, 6, 8, 10]
  c: "[x for x in 1..d - 1 if gcd(x, d) == 1]"
let:
  lcd: "lcm(b, d)"
  s: 1 if story < 3 else -1
  x: a / b
  y: c / d
  p: x * lcd
  q: y * lcd
  top: p + s * q
  value: top / lcd
  simpler: "gcd(top, lcd) > 1 or top > lcd"
require: [b != d, lcd <= 24, top > 0]
cases: {first: story == 1, second: story == 2, third: story == 3, fourth: story == 4}
key: "{{ value | mixed }}"
check: x + s * y
hint: Decide whether to add or subtract. Then use a common denominator.
hint.es: Decide si debes sumar o restar. Luego usa un denominador común.
solution: |
  {% if s == 1 %}Add{% else %}Subtract{% endif %}, with the denominator {{ lcd }}: ${{ x | mixed }} {% if s == 1 %}+
  {% else %}-{% endif %} {{ y | mixed }} = \frac{{ p }}{{ lcd }} {% if s == 1 %}+ {% else %}-{% endif %} \frac{{ q }}{{ lcd }}
  = \frac{{ top }}{{ lcd }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
solution.es: |
  {% if s == 1 %}Suma{% else %}Resta{% endif %} con el denominador {{ lcd }}: ${{ x | mixed }} {% if s == 1 %}+
  {% else %}-{% endif %} {{ y | mixed }} = \frac{{ p }}{{ lcd }} {% if s == 1 %}+ {% else %}-{% endif %} \frac{{ q }}{{ lcd }}
  = \frac{{ top }}{{ lcd }}{% if simpler %} = {{ value | mixed }}{% endif %}$.

tiers:
  easy:
    let: {measure: "['cups', 'miles', 'pounds', 'inches'][story - 1]"}
    require: lcd <= 12
    ask: |
      {% if story == 1 %}A recipe uses ${{ x }}$ cup of milk and ${{ y }}$ cup of water. How much liquid is
      that?{% elif story == 2 %}{{ who }} runs ${{ x }}$ mile and then walks ${{ y }}$ mile. How far is that in
      all?{% elif story == 3 %}{{ who }} has ${{ x }}$ pound of cheese and uses ${{ y }}$ pound. How much is left?{% else %}A
      beetle is ${{ x }}$ inch long and an ant is ${{ y }}$ inch long. How much longer is the beetle?{% endif %}
    ask.es: |
      {% if story == 1 %}Una receta lleva ${{ x }}$ {% if b > 2 %}de {% endif %}taza de leche y ${{ y }}$ de taza de agua.
      ¿Cuánto líquido lleva?{% elif story == 2 %}{{ who }} corre ${{ x }}$ {% if b > 2 %}de {% endif %}milla y luego camina
      ${{ y }}$ de milla. ¿Cuánto recorre en total?{% elif story == 3 %}{{ who }} tiene ${{ x }}$
      {% if b > 2 %}de {% endif %}libra de queso y usa ${{ y }}$ de libra. ¿Cuánto queda?{% else %}Un escarabajo mide
      ${{ x }}$ {% if b > 2 %}de {% endif %}pulgada y una hormiga, ${{ y }}$ de pulgada. ¿Cuánto más mide el
      escarabajo?{% endif %}
    unit: "{{ measure }}"
    mistakes:
      - answer: abs(x - s * y)
        feedback: Read again. Does the question ask for a total or a difference?
        feedback.es: Lee otra vez. ¿Se pide un total o una diferencia?
      - answer: abs((a + s * c) / (b + s * d))
        feedback: Do not add or subtract denominators. Use a common denominator.
        feedback.es: No sumes ni restes los denominadores. Usa un denominador común.
  medium:
    params: {u: 3..5, v: 1..2}
    let: {x: u + a / b, y: v + c / d, measure: "['hours', 'pounds', 'feet', 'gallons'][story - 1]"}
    ask: |
      {% if story == 1 %}{{ who }} rides a train for ${{ x | mixed }}$ hours and a bus for ${{ y | mixed }}$ hours. How long
      is the trip?{% elif story == 2 %}{{ who }} picks ${{ x | mixed }}$ pounds of plums and ${{ y | mixed }}$ pounds of figs.
      How much fruit is that?{% elif story == 3 %}A board is ${{ x | mixed }}$ feet long. {{ who }} saws off ${{ y | mixed }}$
      feet. How much is left?{% else %}A tank holds ${{ x | mixed }}$ gallons when full. It has ${{ y | mixed }}$ gallons in
      it. How much more will fill it?{% endif %}
    ask.es: |
      {% if story == 1 %}{{ who }} viaja ${{ x | mixed }}$ horas en tren y ${{ y | mixed }}$ horas en autobús. ¿Cuánto dura el
      viaje?{% elif story == 2 %}{{ who }} recoge ${{ x | mixed }}$ libras de ciruelas y ${{ y | mixed }}$ libras de higos.
      ¿Cuánto recoge en total?{% elif story == 3 %}Una tabla mide ${{ x | mixed }}$ pies. {{ who }} le corta ${{ y | mixed }}$ pies.
      ¿Cuánto queda?{% else %}En un tanque caben ${{ x | mixed }}$ galones. Ahora tiene ${{ y | mixed }}$ galones. ¿Cuánto
      falta para llenarlo?{% endif %}
    unit: "{{ measure }}"
    mistakes:
      - answer: x - s * y
        feedback: Read again. Does the question ask for a total or a difference?
        feedback.es: Lee otra vez. ¿Se pide un total o una diferencia?
      - answer: u + s * v + abs((a + s * c) / (b + s * d))
        feedback: Do not add or subtract denominators. Use a common denominator.
        feedback.es: No sumes ni restes los denominadores. Usa un denominador común.
  hard:
    let: {s: 1, rest: lcd - top, value: rest / lcd, simpler: "gcd(rest, lcd) > 1"}
    require: rest > 0
    ask: |
      {% if story == 1 %}Beans fill ${{ x }}$ of a garden and corn fills ${{ y }}$ of it. The rest is squash. What fraction is
      squash?{% elif story == 2 %}{{ who }} reads ${{ x }}$ of a book on Monday and ${{ y }}$ of it on Tuesday. What fraction
      is left to read?{% elif story == 3 %}In a school, ${{ x }}$ of the students walk and ${{ y }}$ ride bikes. The rest take
      the bus. What fraction take the bus?{% else %}{{ who }} paints ${{ x }}$ of a wall blue and ${{ y }}$ of it green. What
      fraction of the wall is not painted?{% endif %}
    ask.es: |
      {% if story == 1 %}Los frijoles ocupan ${{ x }}$ de un huerto y el maíz, ${{ y }}$. El resto es calabaza. ¿Qué fracción
      es calabaza?{% elif story == 2 %}{{ who }} lee ${{ x }}$ de un libro el lunes y ${{ y }}$ del libro el martes. ¿Qué
      fracción le falta leer?{% elif story == 3 %}En una escuela, ${{ x }}$ del alumnado llega a pie y ${{ y }}$, en
      bicicleta. El resto va en autobús. ¿Qué fracción va en autobús?{% else %}{{ who }} pinta ${{ x }}$ de una pared de azul
      y ${{ y }}$ de la pared de verde. ¿Qué fracción queda sin pintar?{% endif %}
    check: 1 - x - y
    solution: |
      The two parts make $\frac{{ p }}{{ lcd }} + \frac{{ q }}{{ lcd }} = \frac{{ top }}{{ lcd }}$. The rest is
      $\frac{{ lcd }}{{ lcd }} - \frac{{ top }}{{ lcd }} = \frac{{ rest }}{{ lcd }}{% if simpler %} = {{ value }}{% endif %}$.
    solution.es: |
      Las dos partes suman $\frac{{ p }}{{ lcd }} + \frac{{ q }}{{ lcd }} = \frac{{ top }}{{ lcd }}$. El resto es
      $\frac{{ lcd }}{{ lcd }} - \frac{{ top }}{{ lcd }} = \frac{{ rest }}{{ lcd }}{% if simpler %} = {{ value }}{% endif %}$.
    mistakes:
      - answer: x + y
        feedback: That is the two parts together. Subtract it from 1 whole.
        feedback.es: Esas son las dos partes juntas. Réstalas de 1 entero.
      - answer: 1 - (a + c) / (b + d)
        feedback: Do not add the denominators. Use a common denominator.
        feedback.es: No sumes los denominadores. Usa un denominador común.

words.es:
  cups: [tazas, taza, de taza]
  miles: [millas, milla, de milla]
  pounds: [libras, libra, de libra]
  inches: [pulgadas, pulgada, de pulgada, pulg]
