id: ratio-word-problems
title: Ratio word problems
title.es: Problemas de razones
skills: [ratio-word-problems]
drill: 12

instruction: Solve. A tape diagram may help.
instruction.es: Resuelve. Un diagrama de cinta puede ayudarte.
params: {p: 2..5, q: 2..9, k: 3..12, s: 0..3, who: names}
let: {a: p * k, b: q * k, total: a + b, gap: b - a}
require: gcd(p, q) == 1
hint: Draw a row of equal boxes for each number of the ratio. What is one box worth?
hint.es: Dibuja una fila de casillas iguales para cada número de la razón. ¿Cuánto vale una casilla?
mistakes:
  - answer: k
    feedback: That is the value of one part. How many parts does the question ask for?
    feedback.es: Ese es el valor de una parte. ¿Cuántas partes pide la pregunta?

tiers:
  easy:
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}A punch uses {{ p }} cups of juice for every {{ q }} cups of water.
      How many cups of water go with {{ a }} cups of juice?
      {% elif s == 1 %}{{ who }} strings {{ p }} red beads for every {{ q }} white beads.
      How many white beads go with {{ a }} red beads?
      {% elif s == 2 %}A florist uses {{ p }} roses for every {{ q }} daisies. How many daisies go with {{ a }} roses?
      {% else %}A shop sells {{ p }} pies for every {{ q }} muffins. It sold {{ a }} pies.
      How many muffins did it sell?{% endif %}
    ask.es: |
      {% if s == 0 %}Un ponche lleva {{ p }} tazas de jugo por cada {{ q }} de agua.
      ¿Cuántas tazas de agua van con {{ a }} de jugo?
      {% elif s == 1 %}{{ who }} usa {{ p }} cuentas rojas por cada {{ q }} blancas.
      ¿Cuántas cuentas blancas van con {{ a }} rojas?
      {% elif s == 2 %}Una florista usa {{ p }} rosas por cada {{ q }} margaritas. ¿Cuántas margaritas van con {{ a }} rosas?
      {% else %}Una tienda vende {{ p }} pasteles por cada {{ q }} panes. Vendió {{ a }} pasteles.
      ¿Cuántos panes vendió?{% endif %}
    answer: b
    check: first(x for x in 1..120 if p * x == q * a)
    solution: One part is ${{ a }} \div {{ p }} = {{ k }}$. So {{ q }} parts are ${{ q }} \times {{ k }} = {{ b }}$.
    solution.es: Una parte vale ${{ a }} \div {{ p }} = {{ k }}$. Así, {{ q }} partes valen ${{ q }} \times {{ k }} = {{ b }}$.
    mistakes:
      - answer: a + q - p
        feedback: A ratio grows by multiplying, not by adding the same amount.
        feedback.es: Una razón crece al multiplicar, no al sumar la misma cantidad.
  medium:
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}The ratio of adults to children at a show is {{ p }}:{{ q }}. There are {{ total }} people.
      How many are children?
      {% elif s == 1 %}{{ who }} and a friend share {{ total }} stickers in the ratio {{ p }}:{{ q }}, in that order.
      How many stickers does the friend get?
      {% elif s == 2 %}A box of {{ total }} pens has black and blue pens in the ratio {{ p }}:{{ q }}. How many pens are blue?
      {% else %}An orchard has {{ total }} trees, with {{ p }} plum trees for every {{ q }} apple trees.
      How many are apple trees?{% endif %}
    ask.es: |
      {% if s == 0 %}La razón de adultos a niños en una función es {{ p }}:{{ q }}. Hay {{ total }} personas.
      ¿Cuántos niños hay?
      {% elif s == 1 %}{{ who }} y un amigo se reparten {{ total }} estampas en la razón {{ p }}:{{ q }}, en ese orden.
      ¿Cuántas recibe el amigo?
      {% elif s == 2 %}Una caja tiene lápices negros y azules en la razón {{ p }}:{{ q }}. Son {{ total }} en total.
      ¿Cuántos son azules?
      {% else %}Un huerto de {{ total }} árboles tiene {{ p }} ciruelos por cada {{ q }} manzanos.
      ¿Cuántos manzanos hay?{% endif %}
    answer: b
    check: first(x for x in 1..120 if p * x == q * (total - x))
    solution: |
      There are ${{ p }} + {{ q }} = {{ p + q }}$ parts, each worth ${{ total }} \div {{ p + q }} = {{ k }}$.
      So {{ q }} parts are ${{ q }} \times {{ k }} = {{ b }}$.
    solution.es: |
      Hay ${{ p }} + {{ q }} = {{ p + q }}$ partes, y cada una vale ${{ total }} \div {{ p + q }} = {{ k }}$.
      Así, {{ q }} partes valen ${{ q }} \times {{ k }} = {{ b }}$.
    mistakes:
      - answer: a
        feedback: That is the other share. Check the order of the ratio.
        feedback.es: Esa es la otra parte. Revisa el orden de la razón.
  hard:
    require: q > p + 1
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}The ratio of ducks to geese on a lake is {{ p }}:{{ q }}. There are {{ gap }} more geese than ducks.
      How many of these birds are there in all?
      {% elif s == 1 %}{{ who }} has dimes and pennies in the ratio {{ p }}:{{ q }}, with {{ gap }} more pennies than dimes.
      How many coins is that in all?
      {% elif s == 2 %}A shelf has comics and novels in the ratio {{ p }}:{{ q }}. It has {{ gap }} fewer comics than novels.
      How many books is that in all?
      {% else %}The ratio of no votes to yes votes was {{ p }}:{{ q }}. Yes won by {{ gap }} votes.
      How many votes were there in all?{% endif %}
    ask.es: |
      {% if s == 0 %}La razón de patos a gansos en un lago es {{ p }}:{{ q }}. Hay {{ gap }} gansos más que patos.
      ¿Cuántas de estas aves hay en total?
      {% elif s == 1 %}{{ who }} tiene monedas grandes y pequeñas en la razón {{ p }}:{{ q }}, con {{ gap }} pequeñas más que
      grandes. ¿Cuántas tiene en total?
      {% elif s == 2 %}En un estante hay cómics y novelas en la razón {{ p }}:{{ q }}. Hay {{ gap }} cómics menos que novelas.
      ¿Cuántos libros son en total?
      {% else %}La razón de votos en contra a votos a favor fue {{ p }}:{{ q }}. El sí ganó por {{ gap }} votos.
      ¿Cuántos votos hubo en total?{% endif %}
    answer: total
    check: first(2 * x + gap for x in 1..60 if q * x == p * (x + gap))
    solution: |
      The difference is ${{ q }} - {{ p }} = {{ q - p }}$ parts, so one part is ${{ gap }} \div {{ q - p }} = {{ k }}$.
      All {{ p + q }} parts make ${{ p + q }} \times {{ k }} = {{ total }}$.
    solution.es: |
      La diferencia es de ${{ q }} - {{ p }} = {{ q - p }}$ partes, así que una parte vale
      ${{ gap }} \div {{ q - p }} = {{ k }}$. Las {{ p + q }} partes suman ${{ p + q }} \times {{ k }} = {{ total }}$.
    mistakes:
      - answer: b
        feedback: That is only the larger group. Add the smaller group too.
        feedback.es: Ese es solo el grupo mayor. Suma también el grupo menor.
