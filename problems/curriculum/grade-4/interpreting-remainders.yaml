id: interpreting-remainders
title: Word problems with remainders
title.es: Problemas con residuo
skills: [interpreting-remainders]
drill: 12

instruction: Divide, and decide what the remainder means.
instruction.es: Divide y decide qué significa el residuo.
params: {story: 0..3}
cases: {first: story == 0, second: story == 1, third: story == 2, fourth: story == 3}
let: {n: q * d + r}
unit: "{{ thing }}"
hint: Is the question about the full groups, about what is left over, or about having enough for all?
hint.es: ¿La pregunta es sobre los grupos completos, sobre lo que sobra o sobre que alcance para todo?

tiers:
  easy:
    params: {d: 3..8, q: 3..9, r: 2..d - 1, who: "names if story in [0, 3] else ['']"}
    let: {left: story % 2 == 0, thing: "['pencils', 'teams', 'strawberries', 'books'][story]"}
    require: q != r
    ask: |
      {% if story == 0 %}{{ who }} shares {{ n }} pencils equally among {{ d }} friends, giving each as many as possible. How
      many are left over?
      {% elif story == 1 %}A coach has {{ n }} players. How many full teams of {{ d }} can be made?
      {% elif story == 2 %}A baker has {{ n }} strawberries and puts {{ d }} on each cake, for as many cakes as possible. How
      many are left over?
      {% else %}{{ who }} has \${{ n }}. Books cost \${{ d }} each. What is the greatest number of books {{ who.they }} can
      buy?{% endif %}
    ask.es: |
      {% if story == 0 %}{{ who }} reparte {{ n }} lápices por igual entre {{ d }} amigos y les da todos los que puede.
      ¿Cuántos sobran?
      {% elif story == 1 %}Una entrenadora tiene {{ n }} jugadores. ¿Cuántos equipos completos de {{ d }} puede formar?
      {% elif story == 2 %}Un panadero tiene {{ n }} fresas y decora todos los pasteles que puede con {{ d }} en cada uno.
      ¿Cuántas sobran?
      {% else %}{{ who }} tiene \${{ n }}. Cada libro cuesta \${{ d }}. ¿Cuántos libros puede comprar como máximo?{% endif %}
    answer: r if left else q
    check: n % d if left else n // d
    solution: |
      ${{ n }} \div {{ d }}$ is {{ q }} with a remainder of {{ r }}. {% if left %}What is left over is the remainder,
      {{ r }}.{% else %}The remainder is not enough for one more, so the answer is {{ q }}.{% endif %}
    solution.es: |
      ${{ n }} \div {{ d }}$ es {{ q }} con residuo {{ r }}. {% if left %}Lo que sobra es el residuo, {{ r }}.{% else %}El
      residuo no alcanza para uno más, así que la respuesta es {{ q }}.{% endif %}
    mistakes:
      - answer: q
        feedback: That is the quotient. The question asks what is left over.
        feedback.es: Ese es el cociente. La pregunta pide lo que sobra.
      - answer: r
        feedback: That is the remainder. The question asks for the full groups.
        feedback.es: Ese es el residuo. La pregunta pide los grupos completos.
      - answer: d - r if left else q + 1
        feedback: There is not enough for one more full group.
        feedback.es: No alcanza para otro grupo completo.
  medium:
    params: {d: 4..9, q: 11..24, r: 1..d - 1, who: "names if story in [1, 3] else ['']"}
    let: {up: story != 3, thing: "['vans', 'pages', 'packs', 'bows'][story]"}
    ask: |
      {% if story == 0 %}A van holds {{ d }} students. How many vans are needed to take {{ n }} students on a trip?
      {% elif story == 1 %}{{ who }} has {{ n }} photos. An album page holds {{ d }}. How many pages are needed for all the
      photos?
      {% elif story == 2 %}Buns come in packs of {{ d }}. A picnic needs {{ n }} buns. How many packs must be bought to have
      enough?
      {% else %}{{ who }} has {{ n }} inches of ribbon. A bow takes {{ d }} inches. How many whole bows can {{ who.they }}
      make?{% endif %}
    ask.es: |
      {% if story == 0 %}En una camioneta caben {{ d }} estudiantes. ¿Cuántas camionetas se necesitan para llevar a
      {{ n }} estudiantes?
      {% elif story == 1 %}{{ who }} tiene {{ n }} fotos. En una página caben {{ d }}. ¿Cuántas páginas necesita para todas
      las fotos?
      {% elif story == 2 %}Los panes vienen en paquetes de {{ d }}. Se necesitan {{ n }} panes. ¿Cuántos paquetes hay que
      comprar como mínimo?
      {% else %}{{ who }} tiene {{ n }} pulgadas de cinta. Un moño lleva {{ d }} pulgadas. ¿Cuántos moños completos puede
      hacer?{% endif %}
    answer: q + 1 if up else q
    check: ceil(n / d) if up else floor(n / d)
    solution: |
      ${{ n }} \div {{ d }}$ is {{ q }} with a remainder of {{ r }}. {% if up %}The remainder needs one more group, so the
      answer is {{ q + 1 }}.{% else %}The remainder is too short for a bow, so the answer is {{ q }}.{% endif %}
    solution.es: |
      ${{ n }} \div {{ d }}$ es {{ q }} con residuo {{ r }}. {% if up %}El residuo necesita un grupo más, así que la
      respuesta es {{ q + 1 }}.{% else %}El residuo no alcanza para un moño, así que la respuesta es {{ q }}.{% endif %}
    mistakes:
      - answer: q
        feedback: That is not quite enough. The remainder needs a group too.
        feedback.es: Eso no alcanza. El residuo también necesita un grupo.
      - answer: q + 1
        feedback: The ribbon that is left is too short for a bow.
        feedback.es: La cinta que sobra no alcanza para un moño.
      - answer: r
        feedback: That is the remainder. The question asks for the number of groups.
        feedback.es: Ese es el residuo. La pregunta pide el número de grupos.
  hard:
    params: {d: 6..9, q: 21..58, r: 2..d - 2, who: "names if story == 2 else ['']"}
    let: {thing: "['muffins', 'chairs', 'cards', 'people'][story]"}
    require: 2 * r != d
    ask: |
      {% if story == 0 %}A bakery packs {{ n }} muffins in boxes of {{ d }}. How many more muffins would fill the last box?
      {% elif story == 1 %}A school sets out {{ n }} chairs in rows of {{ d }}. How many more chairs would complete the last
      row?
      {% elif story == 2 %}{{ who }} puts {{ n }} cards in an album, {{ d }} to a page. How many more cards would fill the
      last page?
      {% else %}At a dinner, {{ n }} people fill tables of {{ d }}, one table at a time. How many more people could sit at
      the last table?{% endif %}
    ask.es: |
      {% if story == 0 %}Una panadería empaca {{ n }} panecillos en cajas de {{ d }}. ¿Cuántos faltan para llenar la última
      caja?
      {% elif story == 1 %}Una escuela coloca {{ n }} sillas en filas de {{ d }}. ¿Cuántas faltan para completar la última
      fila?
      {% elif story == 2 %}{{ who }} pone {{ n }} tarjetas en un álbum, {{ d }} por página. ¿Cuántas faltan para llenar la
      última página?
      {% else %}En una cena, {{ n }} personas van llenando mesas de {{ d }}, una por una. ¿Cuántas más caben en la última
      mesa?{% endif %}
    answer: d - r
    check: first(x for x in 1..d if (n + x) % d == 0)
    solution: |
      ${{ n }} \div {{ d }}$ is {{ q }} with a remainder of {{ r }}. The last group has {{ r }}, so it has room for
      ${{ d }} - {{ r }} = {{ answer }}$ more.
    solution.es: |
      ${{ n }} \div {{ d }}$ es {{ q }} con residuo {{ r }}. El último grupo tiene {{ r }}, así que le faltan
      ${{ d }} - {{ r }} = {{ answer }}$.
    mistakes:
      - answer: r
        feedback: That is how many the last group has. How many more would make {{ d }}?
        feedback.es: Eso es lo que tiene el último grupo. ¿Cuánto falta para {{ d }}?
      - when: given in [q, q + 1]
        feedback: That counts groups. The question is about the room in the last one.
        feedback.es: Eso cuenta grupos. La pregunta es sobre lo que le falta al último.

words.es:
  {pencils: lápices, teams: equipos, strawberries: fresas, books: libros, vans: camionetas, pages: páginas,
   packs: paquetes, bows: moños, muffins: panecillos, chairs: sillas, cards: tarjetas}
