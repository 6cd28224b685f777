id: fraction-division-word-problems
title: Dividing fractions word problems
title.es: Problemas de división de fracciones
skills: [fraction-division-word-problems]
drill: 12

instruction: Solve each problem.
instruction.es: Resuelve cada problema.
params: {who: names, story: 1..4}
let:
  flipped: 1 / y
  top: numerator(x) * denominator(y)
  bottom: denominator(x) * numerator(y)
  value: top / bottom
  simpler: gcd(top, bottom) > 1 or top > bottom
cases: {first: story == 1, second: story == 2, third: story == 3, fourth: story == 4}
key: "{{ value | mixed }}"
check: x / y
unit: "{{ noun }}"
hint: Sketch a tape diagram. Are you finding how many parts fit, or the size of one whole part?
hint.es: Dibuja un diagrama de cinta. ¿Buscas cuántas partes caben o el tamaño de una parte entera?
solution: |
  Divide ${{ x | mixed }}$ by ${{ y | mixed }}$:
  ${{ x }} \times {{ flipped }} = \frac{{ top }}{{ bottom }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
solution.es: |
  Divide ${{ x | mixed }}$ entre ${{ y | mixed }}$:
  ${{ x }} \times {{ flipped }} = \frac{{ top }}{{ bottom }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
mistakes:
  - answer: x * y
    feedback: That is the product. This story needs division.
    feedback.es: Ese es el producto. Este problema necesita una división.
  - answer: y / x
    feedback: The order is reversed. Divide ${{ x | mixed }}$ by ${{ y | mixed }}$.
    feedback.es: El orden está invertido. Divide ${{ x | mixed }}$ entre ${{ y | mixed }}$.

tiers:
  easy:
    params: {y: [2/3, 3/4, 2/5, 3/5, 3/8, 1/3, 1/4], x: "[k for k in 2..12 if is_integer(k / y)]"}
    let: {noun: "['servings', 'bows', 'bottles', 'laps'][story - 1]"}
    ask: |
      {% if story == 1 %}A pot holds {{ x }} cups of rice. How many servings of ${{ y }}$ cup is
      that?{% elif story == 2 %}{{ who }} has {{ x }} yards of ribbon. Each bow takes ${{ y }}$ yard. How many bows can be
      made?{% elif story == 3 %}How many bottles of ${{ y }}$ liter can {{ who }} fill with {{ x }} liters of
      juice?{% else %}One lap of a track is ${{ y }}$ mile. How many laps make {{ x }} miles?{% endif %}
    ask.es: |
      {% if story == 1 %}Una olla tiene {{ x }} tazas de arroz. ¿Cuántas porciones de ${{ y }}$ de taza
      son?{% elif story == 2 %}{{ who }} tiene {{ x }} yardas de cinta. Cada lazo lleva ${{ y }}$ de yarda. ¿Cuántos lazos
      puede hacer?{% elif story == 3 %}¿Cuántas botellas de ${{ y }}$ de litro puede llenar {{ who }} con {{ x }} litros de
      jugo?{% else %}Una vuelta a una pista mide ${{ y }}$ de milla. ¿Cuántas vueltas son {{ x }} millas?{% endif %}
  medium:
    params: {x: [2/3, 3/4, 4/5, 5/6, 7/8, 9/10, 3/5, 5/8], y: [1/3, 1/4, 2/3, 3/4, 2/5, 3/8]}
    let: {noun: "['batches', 'miles', 'gallons', 'miles per hour'][story - 1]"}
    require: [x > y, not is_integer(value), denominator(value) < 11]
    ask: |
      {% if story == 1 %}A batch of muffins takes ${{ y }}$ cup of oats. How many batches, with any part of a batch, will
      ${{ x }}$ cup make?{% elif story == 2 %}A rectangular park has an area of ${{ x }}$ square mile. It is ${{ y }}$ mile
      wide. How long is it?{% elif story == 3 %}{{ who }} uses ${{ x }}$ gallon of paint on ${{ y }}$ of a fence. How much
      paint will the whole fence take?{% else %}{{ who }} walks ${{ x }}$ mile in ${{ y }}$ hour. What is that speed in miles
      per hour?{% endif %}
    ask.es: |
      {% if story == 1 %}Una tanda de panecillos lleva ${{ y }}$ de taza de avena. ¿Cuántas tandas, contando fracciones, salen
      con ${{ x }}$ de taza?{% elif story == 2 %}Un parque rectangular tiene un área de ${{ x }}$ de milla cuadrada y
      ${{ y }}$ de milla de ancho. ¿Cuál es su largo?{% elif story == 3 %}{{ who }} usa ${{ x }}$ de galón de pintura en
      ${{ y }}$ de una cerca. ¿Cuánta pintura lleva la cerca entera?{% else %}{{ who }} camina ${{ x }}$ de milla en ${{ y }}$
      de hora. ¿Cuál es su rapidez en millas por hora?{% endif %}
  hard:
    params: {y: [3/2, 5/4, 7/4, 5/2, 4/3, 5/3, 9/4], q: [5/2, 7/2, 9/2, 8/3, 10/3, 3, 4, 5, 6]}
    let: {x: y * q, noun: "['feet', 'hours', 'shelves', 'pounds'][story - 1]"}
    require: ["denominator(x) in [2, 3, 4, 6, 8]", story != 3 or is_integer(q)]
    ask: |
      {% if story == 1 %}A rectangular banner has an area of ${{ x | mixed }}$ square feet. It is ${{ y | mixed }}$ feet wide.
      How long is it?{% elif story == 2 %}{{ who }} paddles ${{ y | mixed }}$ miles each hour. How long will a trip of
      ${{ x | mixed }}$ miles take?{% elif story == 3 %}A board is ${{ x | mixed }}$ feet long. How many shelves of
      ${{ y | mixed }}$ feet can {{ who }} cut from it?{% else %}A puppy weighs ${{ x | mixed }}$ pounds, which is
      ${{ y | mixed }}$ times what a kitten weighs. What does the kitten weigh?{% endif %}
    ask.es: |
      {% if story == 1 %}Un cartel rectangular tiene un área de ${{ x | mixed }}$ pies cuadrados y ${{ y | mixed }}$ pies de
      ancho. ¿Cuánto mide de largo?{% elif story == 2 %}{{ who }} rema ${{ y | mixed }}$ millas por hora. ¿Cuánto tardará en
      recorrer ${{ x | mixed }}$ millas?{% elif story == 3 %}Una tabla mide ${{ x | mixed }}$ pies. ¿Cuántos estantes de
      ${{ y | mixed }}$ pies puede cortar {{ who }}?{% else %}Un cachorro pesa ${{ x | mixed }}$ libras, que es
      ${{ y | mixed }}$ veces el peso de un gatito. ¿Cuánto pesa el gatito?{% endif %}

words.es: {servings: porciones, bows: lazos, bottles: botellas, laps: vueltas, batches: tandas, shelves: estantes}
