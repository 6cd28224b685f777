id: multiply-divide-word-problems
title: Multiplication and division word problems
title.es: Problemas de multiplicación y división
skills: [multiply-divide-word-problems]
drill: 12

instruction: Solve each problem.
instruction.es: Resuelve cada problema.
params: {story: 1..4}
cases: {first: story == 1, second: story == 2, third: story == 3, fourth: story == 4}
unit: "{{ noun }}"
hint: Look for equal groups. Do you need the total, the number of groups, or the size of a group?
hint.es: Busca grupos iguales. ¿Necesitas el total, el número de grupos o el tamaño de un grupo?

tiers:
  easy:
    params: {a: 12..48, b: 105..245}
    let: {noun: "['seats', 'apples', 'pages', 'miles'][story - 1]"}
    ask: |
      {% if story == 1 %}A stadium has {{ a }} sections with {{ b }} seats in each. How many seats does it
      have?{% elif story == 2 %}A farm fills {{ a }} crates with {{ b }} apples each. How many apples is
      that?{% elif story == 3 %}A shop prints {{ a }} copies of a book with {{ b }} pages. How many pages does it
      print?{% else %}A truck travels {{ b }} miles each day for {{ a }} days. How far does it travel?{% endif %}
    ask.es: |
      {% if story == 1 %}Un estadio tiene {{ a }} secciones de {{ b }} asientos cada una. ¿Cuántos asientos
      tiene?{% elif story == 2 %}Una granja llena {{ a }} cajones con {{ b }} manzanas cada uno. ¿Cuántas manzanas
      son?{% elif story == 3 %}Una imprenta hace {{ a }} copias de un libro de {{ b }} páginas. ¿Cuántas páginas
      imprime?{% else %}Un camión recorre {{ b }} millas al día durante {{ a }} días. ¿Qué distancia recorre?{% endif %}
    answer: a * b
    check: sum(repeat(b, a))
    solution: 'There are {{ a }} equal groups of {{ b }}, so multiply: ${{ a }} \times {{ b }} = {{ answer }}$.'
    solution.es: 'Hay {{ a }} grupos iguales de {{ b }}, así que multiplica: ${{ a }} \times {{ b }} = {{ answer }}$.'
    mistakes:
      - answer: a + b
        feedback: There are {{ a }} groups of {{ b }}. Multiply to find the total.
        feedback.es: Hay {{ a }} grupos de {{ b }}. Multiplica para hallar el total.
      - answer: b * sum(digits(a))
        feedback: The first digit of {{ a }} stands for tens.
        feedback.es: La primera cifra de {{ a }} vale decenas.
  medium:
    params: {a: 12..48, q: 14..42, r: 2..a - 1}
    let: {n: a * q + r, noun: "['buses', 'bags', 'pages', 'beads'][story - 1]"}
    ask: |
      {% if story == 1 %}{{ n }} people go on a trip. Each bus holds {{ a }} people. How many buses are
      needed?{% elif story == 2 %}A baker puts {{ n }} rolls into bags of {{ a }}. How many full bags are
      there?{% elif story == 3 %}An album holds {{ a }} stamps on each page. How many pages are needed for {{ n }}
      stamps?{% else %}A club has {{ n }} beads and makes as many necklaces of {{ a }} beads as it can. How many beads are
      left?{% endif %}
    ask.es: |
      {% if story == 1 %}Van de excursión {{ n }} personas. En cada autobús caben {{ a }}. ¿Cuántos autobuses se
      necesitan?{% elif story == 2 %}Un panadero pone {{ n }} panes en bolsas de {{ a }}. ¿Cuántas bolsas llena por
      completo?{% elif story == 3 %}En cada página de un álbum caben {{ a }} sellos. ¿Cuántas páginas se necesitan para
      {{ n }} sellos?{% else %}Un club tiene {{ n }} cuentas y hace todos los collares de {{ a }} cuentas que puede. ¿Cuántas
      cuentas sobran?{% endif %}
    answer: "[q + 1, q, q + 1, r][story - 1]"
    check: "[ceil(n / a), floor(n / a), ceil(n / a), n % a][story - 1]"
    solution: |
      ${{ n }} \div {{ a }}$ is {{ q }} with {{ r }} left over. {% if story == 1 %}Those people need one more
      bus{% elif story == 2 %}Those rolls do not fill a bag{% elif story == 3 %}Those stamps need one more page{% else %}The
      question asks for what is left{% endif %}, so the answer is {{ answer }}.
    solution.es: |
      ${{ n }} \div {{ a }}$ da {{ q }} y sobran {{ r }}. {% if story == 1 %}Esas personas necesitan otro
      autobús{% elif story == 2 %}Esos panes no llenan una bolsa{% elif story == 3 %}Esos sellos necesitan otra
      página{% else %}Se pregunta por lo que sobra{% endif %}, así que la respuesta es {{ answer }}.
    mistakes:
      - answer: q + 1 if story == 2 else q
        feedback: Think about what the remainder means in this story.
        feedback.es: Piensa qué significa el residuo en este problema.
      - answer: n * a
        feedback: The total is being split into groups, so divide.
        feedback.es: El total se reparte en grupos, así que divide.
  hard:
    params: {u: 4..9, v: 3..8, g: [3, 4, 5, 6], h: 2..7}
    let:
      boxes: u * h
      each: v * g
      groups: u * g
      total: boxes * each
      noun: "['pencils', 'plants', 'rows', 'weeks'][story - 1]"
    require: ["min(boxes, each, groups) > 11", "len(unique([boxes, each, groups, v * h])) == 4"]
    ask: |
      {% if story == 1 %}A school buys {{ boxes }} boxes of {{ each }} pencils. It shares them equally among {{ groups }}
      classes. How many does each class get?{% elif story == 2 %}A gardener has {{ boxes }} trays of {{ each }} plants and
      sets them in {{ groups }} equal rows. How many plants are in each row?{% elif story == 3 %}A hall has {{ boxes }} rows
      of {{ each }} chairs. They are moved into rows of {{ groups }}. How many rows are there now?{% else %}A shelter has
      {{ boxes }} bags of {{ each }} pounds of dog food. It uses {{ groups }} pounds a week. How many weeks will the food
      last?{% endif %}
    ask.es: |
      {% if story == 1 %}Una escuela compra {{ boxes }} cajas de {{ each }} lápices y los reparte por igual entre {{ groups }}
      grupos. ¿Cuántos recibe cada grupo?{% elif story == 2 %}Un jardinero tiene {{ boxes }} bandejas de {{ each }} plantas y
      las siembra en {{ groups }} filas iguales. ¿Cuántas plantas hay por fila?{% elif story == 3 %}Un salón tiene {{ boxes }}
      filas de {{ each }} sillas. Se acomodan en filas de {{ groups }}. ¿Cuántas filas hay ahora?{% else %}Un refugio tiene
      {{ boxes }} sacos de {{ each }} libras de alimento. Usa {{ groups }} libras por semana. ¿Cuántas semanas
      durará?{% endif %}
    answer: v * h
    check: boxes * each / groups
    solution: |
      First find the total: ${{ boxes }} \times {{ each }} = {{ total }}$. Then divide:
      ${{ total }} \div {{ groups }} = {{ answer }}$.
    solution.es: |
      Primero halla el total: ${{ boxes }} \times {{ each }} = {{ total }}$. Luego divide:
      ${{ total }} \div {{ groups }} = {{ answer }}$.
    mistakes:
      - answer: total
        feedback: That is the total. It still has to be divided by {{ groups }}.
        feedback.es: Ese es el total. Falta dividirlo entre {{ groups }}.
      - answer: total - groups
        feedback: The total is split into equal groups, so divide.
        feedback.es: El total se reparte en grupos iguales, así que divide.

words.es:
  seats: asientos
  apples: manzanas
  pages: páginas
  buses: autobuses
  bags: bolsas
  beads: cuentas
  pencils: lápices
  plants: plantas
  rows: filas
