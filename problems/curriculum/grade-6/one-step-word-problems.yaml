id: one-step-word-problems
title: One-step equation word problems
title.es: Problemas con ecuaciones de un paso
skills: [one-step-word-problems]
drill: 14

instruction: Write an equation, and solve it.
instruction.es: Escribe una ecuación y resuélvela.
params: {who: names, s: 0..3}
answer: n
hint: Call the unknown $x$. Write what happens to it in the story, and then undo that.
hint.es: Llama $x$ a lo desconocido. Escribe lo que le pasa en la historia y luego deshazlo.

tiers:
  easy:
    params: {a: 6..29, n: a + 3..60}
    let: {c: n + a if s < 2 else n - a}
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}{{ who }} got {{ a }} new cards and now has {{ c }}. How many cards did {{ who.they }} have before?
      {% elif s == 1 %}A plant grew {{ a }} cm and is now {{ c }} cm tall. How many centimeters tall was it before?
      {% elif s == 2 %}After {{ a }} people got off a bus, {{ c }} were left. How many people were on it before?
      {% else %}{{ who }} gave away {{ a }} shells and has {{ c }} left. How many shells did {{ who.they }} have at
      first?{% endif %}
    ask.es: |
      {% if s == 0 %}{{ who }} recibió {{ a }} tarjetas y ahora tiene {{ c }}. ¿Cuántas tarjetas tenía antes?
      {% elif s == 1 %}Una planta creció {{ a }} cm y ahora mide {{ c }} cm. ¿Cuántos centímetros medía antes?
      {% elif s == 2 %}Bajaron {{ a }} personas de un autobús y quedaron {{ c }}. ¿Cuántas personas había antes?
      {% else %}{{ who }} regaló {{ a }} conchas y le quedan {{ c }}. ¿Cuántas conchas tenía al principio?{% endif %}
    check: first(x for x in 1..60 if (x + a if s < 2 else x - a) == c)
    solution: |
      The equation is {% if s < 2 %}$x + {{ a }} = {{ c }}$. Subtract {{ a }} from both sides{% else %}$x - {{ a }} = {{ c }}$.
      Add {{ a }} to both sides{% endif %}: $x = {{ n }}$.
    solution.es: |
      La ecuación es {% if s < 2 %}$x + {{ a }} = {{ c }}$. Resta {{ a }} en ambos lados{% else %}$x - {{ a }} = {{ c }}$.
      Suma {{ a }} en ambos lados{% endif %}: $x = {{ n }}$.
    mistakes:
      - answer: c + a if s < 2 else c - a
        feedback: To get back to the start, undo the change.
        feedback.es: Para volver al principio, deshaz el cambio.
      - answer: c
        feedback: That is the amount at the end. Find the amount at the start.
        feedback.es: Esa es la cantidad del final. Halla la del principio.
  medium:
    params: {a: 3..9, k: 4..15}
    let: {n: k if s < 2 else k * a, c: k * a if s < 2 else k}
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}A hall has {{ c }} chairs in {{ a }} equal rows. How many chairs are in each row?
      {% elif s == 1 %}{{ who }} swam {{ c }} laps, which is {{ a }} times as many as a friend.
      How many laps did the friend swim?
      {% elif s == 2 %}A bag of grapes is shared equally by {{ a }} children. Each gets {{ c }}.
      How many grapes were in the bag?
      {% else %}{{ who }} cuts a rope into {{ a }} pieces, each {{ c }} inches long.
      How many inches long was the rope?{% endif %}
    ask.es: |
      {% if s == 0 %}Un salón tiene {{ c }} sillas en {{ a }} filas iguales. ¿Cuántas sillas hay en cada fila?
      {% elif s == 1 %}{{ who }} nadó {{ c }} vueltas, {{ a }} veces las que nadó un amigo. ¿Cuántas vueltas nadó el amigo?
      {% elif s == 2 %}Se reparten unas uvas por igual entre {{ a }} niños. Cada uno recibe {{ c }}. ¿Cuántas uvas había?
      {% else %}{{ who }} corta una cuerda en {{ a }} trozos de {{ c }} pulgadas. ¿Cuántas pulgadas medía la cuerda?{% endif %}
    check: first(x for x in 1..140 if (x * a if s < 2 else x / a) == c)
    solution: |
      The equation is {% if s < 2 %}${{ a }}x = {{ c }}$. Divide both sides by{% else %}$x \div {{ a }} = {{ c }}$.
      Multiply both sides by{% endif %} {{ a }}: $x = {{ n }}$.
    solution.es: |
      La ecuación es {% if s < 2 %}${{ a }}x = {{ c }}$. Divide ambos lados entre{% else %}$x \div {{ a }} = {{ c }}$.
      Multiplica ambos lados por{% endif %} {{ a }}: $x = {{ n }}$.
    mistakes:
      - answer: c * a if s < 2 else c / a
        feedback: Use the inverse operation. Should the answer be more or less than {{ c }}?
        feedback.es: Usa la operación inversa. ¿La respuesta debe ser mayor o menor que {{ c }}?
      - answer: c - a if s < 2 else c + a
        feedback: Equal groups call for multiplying or dividing.
        feedback.es: Con grupos iguales hay que multiplicar o dividir.
  hard:
    params: {a: "[2/3, 3/4, 2/5, 3/5, 5/6, 3/8] if s < 2 else [1.25, 1.75, 2.25, 2.50, 3.50, 4.50]", k: 4..14}
    let: {n: k * denominator(a) if s < 2 else k, c: a * n}
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}{{ who }} has read {{ c }} pages, which is ${{ a }}$ of a book. How many pages does the book have?
      {% elif s == 1 %}A tank is ${{ a }}$ full when it holds {{ c }} liters. How many liters does it hold when full?
      {% elif s == 2 %}Bus rides cost {{ a | money }} each. {{ who }} spent {{ c | money }} on them. How many rides was that?
      {% else %}A club made {{ c | money }} by selling badges for {{ a | money }} each. How many badges did it sell?{% endif %}
    ask.es: |
      {% if s == 0 %}{{ who }} leyó {{ c }} páginas, que son ${{ a }}$ de un libro. ¿Cuántas páginas tiene el libro?
      {% elif s == 1 %}Con {{ c }} litros se llenan ${{ a }}$ de un tanque. ¿Cuántos litros caben en el tanque?
      {% elif s == 2 %}Cada viaje en autobús cuesta {{ a | money }}. {{ who }} gastó {{ c | money }}. ¿Cuántos viajes hizo?
      {% else %}Un club recaudó {{ c | money }} vendiendo insignias a {{ a | money }} cada una.
      ¿Cuántas insignias vendió?{% endif %}
    check: first(x for x in 1..120 if a * x == c)
    solution: "The equation is ${{ a }}x = {{ c }}$. Divide both sides by ${{ a }}$: $x = {{ n }}$."
    solution.es: "La ecuación es ${{ a }}x = {{ c }}$. Divide ambos lados entre ${{ a }}$: $x = {{ n }}$."
    mistakes:
      - answer: c * a
        feedback: The unknown is multiplied by ${{ a }}$, so divide to undo that.
        feedback.es: La incógnita se multiplica por ${{ a }}$, así que divide para deshacerlo.
      - answer: c - a
        feedback: Subtracting does not undo multiplying.
        feedback.es: Restar no deshace una multiplicación.
