id: fraction-product-word-problems
title: Multiplying fractions word problems
title.es: Problemas de multiplicación de fracciones
skills: [fraction-product-word-problems]
drill: 12

instruction: Solve each problem.
instruction.es: Resuelve cada problema.
params: {who: names, story: 1..4, x: [2/3, 3/4, 2/5, 3/5, 4/5, 5/6, 3/8, 5/8, 1/3, 1/4]}
let:
  value: x * y
  top: numerator(x) * numerator(y)
  bottom: denominator(x) * denominator(y)
  simpler: "gcd(top, bottom) > 1 or top > bottom"
cases: {first: story == 1, second: story == 2, third: story == 3, fourth: story == 4}
key: "{{ value | mixed }}"
check: y / denominator(x) * numerator(x)
hint: To find a fraction of an amount, or so many times an amount, multiply.
hint.es: Para hallar una fracción de una cantidad, o varias veces una cantidad, multiplica.
solution: 'Multiply: ${{ x }} \times {{ y }} = \frac{{ top }}{{ bottom }}{% if simpler %} = {{ value | mixed }}{% endif %}$.'
solution.es: 'Multiplica: ${{ x }} \times {{ y }} = \frac{{ top }}{{ bottom }}{% if simpler %} = {{ value | mixed }}{% endif %}$.'

tiers:
  easy:
    params: {k: 3..9}
    let: {y: k * denominator(x), noun: "['students', 'pages', 'trees', 'stamps'][story - 1]"}
    ask: |
      {% if story == 1 %}A band has {{ y }} students, and ${{ x }}$ of them play the flute. How many play the
      flute?{% elif story == 2 %}{{ who }} has read ${{ x }}$ of a book with {{ y }} pages. How many pages is
      that?{% elif story == 3 %}An orchard has {{ y }} trees, and ${{ x }}$ of them are pear trees. How many are pear
      trees?{% else %}{{ who }} has {{ y }} stamps and gives away ${{ x }}$ of them. How many are given away?{% endif %}
    ask.es: |
      {% if story == 1 %}En una banda hay {{ y }} estudiantes, y ${{ x }}$ del grupo toca la flauta. ¿Cuántos tocan la
      flauta?{% elif story == 2 %}{{ who }} ha leído ${{ x }}$ de un libro de {{ y }} páginas. ¿Cuántas páginas
      son?{% elif story == 3 %}Un huerto tiene {{ y }} árboles, y ${{ x }}$ de ellos son perales. ¿Cuántos perales
      hay?{% else %}{{ who }} tiene {{ y }} sellos y regala ${{ x }}$ de ellos. ¿Cuántos regala?{% endif %}
    unit: "{{ noun }}"
    aliases: ["{{ value }} {% if story == 3 %}pear {% endif %}{{ noun }}"]
    mistakes:
      - answer: y - value
        feedback: That is the other part of the group.
        feedback.es: Esa es la otra parte del grupo.
      - answer: y / x
        feedback: A fraction of {{ y }} is less than {{ y }}. Multiply by the fraction.
        feedback.es: Una fracción de {{ y }} es menor que {{ y }}. Multiplica por la fracción.
  medium:
    params: {y: [1/2, 1/3, 2/3, 3/4, 2/5, 4/5, 5/6]}
    require: x != y
    ask: |
      {% if story == 1 %}There is ${{ y }}$ of a pie left. {{ who }} eats ${{ x }}$ of what is left. What fraction of the
      whole pie is that?{% elif story == 2 %}Flowers fill ${{ y }}$ of a garden, and roses fill ${{ x }}$ of that space. What
      fraction of the garden is roses?{% elif story == 3 %}In a school, ${{ y }}$ of the students have a pet. Of those,
      ${{ x }}$ have a cat. What fraction of all the students have a cat?{% else %}{{ who }} saves ${{ y }}$ of a prize, and
      later spends ${{ x }}$ of the savings on a bike. What fraction of the prize pays for the bike?{% endif %}
    ask.es: |
      {% if story == 1 %}Hay ${{ y }}$ de un pastel. {{ who }} come ${{ x }}$ de esa cantidad. ¿Qué fracción del pastel
      entero come?{% elif story == 2 %}Las flores ocupan ${{ y }}$ de un jardín, y las rosas ocupan ${{ x }}$ de ese espacio.
      ¿Qué fracción del jardín tiene rosas?{% elif story == 3 %}En una escuela, ${{ y }}$ del alumnado tiene mascota. De ese
      grupo, ${{ x }}$ tiene gato. ¿Qué fracción del alumnado tiene gato?{% else %}{{ who }} ahorra ${{ y }}$ de un premio y
      luego gasta ${{ x }}$ de lo ahorrado en una bicicleta. ¿Qué fracción del premio gasta en ella?{% endif %}
    mistakes:
      - answer: abs(y - x)
        feedback: The second fraction is a part of the first, so multiply.
        feedback.es: La segunda fracción es una parte de la primera, así que multiplica.
      - answer: x + y
        feedback: A part of a part is smaller than either. Multiply.
        feedback.es: Una parte de una parte es menor que ambas. Multiplica.
  hard:
    params: {x: [3/2, 5/2, 4/3, 5/3, 5/4, 7/4, 9/4], y: [5/2, 7/2, 9/2, 7/3, 8/3, 10/3, 11/4, 15/4]}
    let: {measure: "['cups', 'square yards', 'miles', 'feet'][story - 1]"}
    require: [x != y, not is_integer(value)]
    ask: |
      {% if story == 1 %}One batch of rolls takes ${{ y | mixed }}$ cups of flour. How much flour do ${{ x | mixed }}$ batches
      take?{% elif story == 2 %}A rectangular rug is ${{ y | mixed }}$ yards by ${{ x | mixed }}$ yards. What is its
      area?{% elif story == 3 %}{{ who }} walks ${{ y | mixed }}$ miles each hour for ${{ x | mixed }}$ hours. How far is
      that?{% else %}A bush is ${{ y | mixed }}$ feet tall. A sunflower is ${{ x | mixed }}$ times as tall. How tall is the
      sunflower?{% endif %}
    ask.es: |
      {% if story == 1 %}Una tanda de pan lleva ${{ y | mixed }}$ tazas de harina. ¿Cuánta harina llevan ${{ x | mixed }}$
      tandas?{% elif story == 2 %}Una alfombra rectangular mide ${{ y | mixed }}$ yardas por ${{ x | mixed }}$ yardas. ¿Cuál
      es su área?{% elif story == 3 %}{{ who }} camina ${{ y | mixed }}$ millas por hora durante ${{ x | mixed }}$ horas.
      ¿Cuánto recorre?{% else %}Un arbusto mide ${{ y | mixed }}$ pies. Un girasol mide ${{ x | mixed }}$ veces esa altura.
      ¿Cuánto mide el girasol?{% endif %}
    unit: "{{ measure }}"
    mistakes:
      - answer: floor(x) * floor(y) + (x - floor(x)) * (y - floor(y))
        feedback: Multiplying wholes and fractions separately misses two products. Use improper fractions.
        feedback.es: Al multiplicar enteros y fracciones por separado faltan dos productos. Usa fracciones impropias.
      - answer: x + y
        feedback: That is the sum. This story needs a product.
        feedback.es: Esa es la suma. Este problema necesita un producto.

words.es: {pages: páginas, trees: [árboles, perales], stamps: [sellos, estampillas], square yards: yardas cuadradas}
