id: division-word-problems
title: Division word problems
title.es: Problemas de división
skills: [division-word-problems]
drill: 12

instruction: Solve each problem.
instruction.es: Resuelve cada problema.
params: {story: 0..3}
cases: {first: story == 0, second: story == 1, third: story == 2, fourth: story == 3}
let: {total: a * b}
require: a != b
answer: b
unit: "{{ thing }}"
check: len(range(a, total, a))
hint: Find the total first. Are you looking for the number of groups, or for how many are in each?
hint.es: Primero busca el total. ¿Te piden el número de grupos o cuántos hay en cada uno?
mistakes:
  - answer: total - a
    feedback: The total is split into equal groups, so divide.
    feedback.es: El total se separa en grupos iguales, así que divide.
  - answer: total * a
    feedback: You know the total already. Divide it.
    feedback.es: Ya conoces el total. Divídelo.

tiers:
  easy:
    params: {a: 2..5, b: 2..9, who: "names if story in [1, 2] else ['']"}
    let: {thing: "['grapes', 'books', 'cards', 'carrots'][story]"}
    ask: |
      {% if story == 0 %}{{ a | words | capitalize }} friends share {{ total }} grapes equally. How many grapes does each
      friend get?
      {% elif story == 1 %}{{ who }} puts {{ total }} books on {{ a }} shelves, the same number on each. How many are on each
      shelf?
      {% elif story == 2 %}{{ who }} deals {{ total }} cards equally to {{ a }} players. How many cards does each player get?
      {% else %}A farmer shares {{ total }} carrots equally among {{ a }} horses. How many does each horse get?{% endif %}
    ask.es: |
      {% if story == 0 %}{{ a | words | capitalize }} amigos se reparten {{ total }} uvas por igual. ¿Cuántas uvas recibe
      cada uno?
      {% elif story == 1 %}{{ who }} reparte {{ total }} libros por igual en {{ a }} estantes. ¿Cuántos hay en cada estante?
      {% elif story == 2 %}{{ who }} reparte {{ total }} cartas por igual entre {{ a }} jugadores. ¿Cuántas recibe cada uno?
      {% else %}Un granjero reparte {{ total }} zanahorias por igual entre {{ a }} caballos. ¿Cuántas recibe cada
      uno?{% endif %}
    solution: |
      Share {{ total }} into {{ a }} equal groups: ${{ total }} \div {{ a }} = {{ b }}$. Each group has {{ b }} {{ thing }}.
    solution.es: |
      Reparte {{ total }} en {{ a }} grupos iguales: ${{ total }} \div {{ a }} = {{ b }}$. Cada grupo tiene {{ b }}
      {{ thing }}.
  medium:
    params: {a: 4..9, b: 3..9, who: "names if story in [1, 3] else ['']"}
    let: {thing: "['teams', 'pages', 'pieces', 'weeks'][story]"}
    ask: |
      {% if story == 0 %}A coach splits {{ total }} children into teams of {{ a }}. How many teams are there?
      {% elif story == 1 %}{{ who }} has {{ total }} photos and puts {{ a }} on each page. How many pages does {{ who.they }}
      fill?
      {% elif story == 2 %}A rope is {{ total }} feet long. It is cut into pieces {{ a }} feet long. How many pieces are
      there?
      {% else %}{{ who }} saves \${{ a }} each week. How many weeks does it take to save \${{ total }}?{% endif %}
    ask.es: |
      {% if story == 0 %}Una entrenadora separa a {{ total }} niños en equipos de {{ a }}. ¿Cuántos equipos hay?
      {% elif story == 1 %}{{ who }} tiene {{ total }} fotos y pone {{ a }} en cada página. ¿Cuántas páginas llena?
      {% elif story == 2 %}Una cuerda de {{ total }} pies se corta en trozos de {{ a }} pies. ¿Cuántos trozos salen?
      {% else %}{{ who }} ahorra \${{ a }} cada semana. ¿En cuántas semanas ahorra \${{ total }}?{% endif %}
    solution: |
      Find how many groups of {{ a }} are in {{ total }}: ${{ total }} \div {{ a }} = {{ b }}$. That is {{ b }} {{ thing }}.
    solution.es: |
      Halla cuántos grupos de {{ a }} hay en {{ total }}: ${{ total }} \div {{ a }} = {{ b }}$. Son {{ b }} {{ thing }}.
  hard:
    params: {a: 4..9, b: 4..9, x: 7..total - 7, who: "names if story in [1, 2] else ['']"}
    let: {y: total - x, thing: "['tables', 'plants', 'necklaces', 'cookies'][story]"}
    ask: |
      {% if story == 0 %}At a picnic, {{ x }} adults and {{ y }} children sit at tables of {{ a }}. How many tables do they
      fill?
      {% elif story == 1 %}{{ who }} sets {{ x }} tomato plants and {{ y }} pepper plants in {{ a }} equal rows. How many
      plants are in each row?
      {% elif story == 2 %}{{ who }} has {{ x }} red beads and {{ y }} blue beads. A necklace takes any {{ a }} beads. How
      many necklaces can {{ who.they }} make?
      {% else %}A baker packs {{ x }} oat cookies and {{ y }} lemon cookies in {{ a }} boxes, the same number in each. How
      many are in a box?{% endif %}
    ask.es: |
      {% if story == 0 %}En una fiesta, {{ x }} adultos y {{ y }} niños se sientan en mesas de {{ a }}. ¿Cuántas mesas
      llenan?
      {% elif story == 1 %}{{ who }} siembra {{ x }} plantas de tomate y {{ y }} de pepino en {{ a }} filas iguales. ¿Cuántas
      plantas hay en cada fila?
      {% elif story == 2 %}{{ who }} tiene {{ x }} cuentas rojas y {{ y }} azules. Un collar lleva {{ a }} cuentas de
      cualquier color. ¿Cuántos collares puede hacer?
      {% else %}Un panadero reparte {{ x }} galletas de avena y {{ y }} de limón por igual en {{ a }} cajas. ¿Cuántas hay en
      cada caja?{% endif %}
    check: (x + y) / a
    solution: 'First find the total: ${{ x }} + {{ y }} = {{ total }}$. Then divide: ${{ total }} \div {{ a }} = {{ b }}$.'
    solution.es: 'Primero halla el total: ${{ x }} + {{ y }} = {{ total }}$. Luego divide: ${{ total }} \div {{ a }} = {{ b }}$.'
    mistakes:
      - answer: total
        feedback: That is the total. Now divide it by {{ a }}.
        feedback.es: Ese es el total. Ahora divídelo entre {{ a }}.

words.es:
  {grapes: uvas, books: libros, cards: cartas, carrots: zanahorias, teams: equipos, pages: páginas, pieces: trozos,
   tables: mesas, plants: plantas, necklaces: collares, cookies: galletas}
