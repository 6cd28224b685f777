id: pythagorean-word-problems
title: Pythagorean theorem word problems
title.es: Problemas con el teorema de Pitágoras
skills: [pythagorean-word-problems]
drill: 12

instruction: Sketch a right triangle, and solve. Round to the nearest tenth if the answer is not a whole number.
instruction.es: Dibuja un triángulo rectángulo y resuelve. Si la respuesta no es entera, redondea a la décima más cercana.
params: {story: 1..3}
cases: {one: story == 1, two: story == 2, three: story == 3}
let: {exact: sqrt(square)}
answer: exact
hint: Find the right angle. Is the missing length across from it, or beside it?
hint.es: Busca el ángulo recto. ¿La longitud que falta está frente a él o junto a él?
mistakes:
  - answer: square
    feedback: That is the square of the length. Take its square root.
    feedback.es: Ese es el cuadrado de la longitud. Saca su raíz cuadrada.

tiers:
  easy:
    params:
      legs: [[3, 4], [6, 8], [9, 12], [12, 16], [15, 20], [5, 12], [8, 15], [7, 24], [10, 24], [20, 21], [18, 24]]
    let: {a: "legs[0]", b: "legs[1]", square: a^2 + b^2}
    ask: >-
      {% if story == 1 %}A rectangular garden is {{ a }} m wide and {{ b }} m long. How long is a straight path between
      opposite corners?{% elif story == 2 %}A boat sails {{ a }} km north and then {{ b }} km east. How far is it from its
      start?{% else %}A wire runs from the top of a vertical pole {{ b }} m tall to level ground, {{ a }} m from its base.
      How long is the wire?{% endif %}
    ask.es: >-
      {% if story == 1 %}Un jardín rectangular mide {{ a }} m de ancho y {{ b }} m de largo. ¿Cuánto mide un camino recto
      entre esquinas opuestas?{% elif story == 2 %}Un barco navega {{ a }} km al norte y luego {{ b }} km al este. ¿A qué
      distancia está de donde salió?{% else %}Un cable va de la punta de un poste vertical de {{ b }} m al suelo plano, a
      {{ a }} m de su base. ¿Cuánto mide el cable?{% endif %}
    unit: "{% if story == 2 %}km{% else %}m{% endif %}"
    check: distance([a, 0], [0, b])
    solution: "The missing length is the hypotenuse: $c^2 = {{ a }}^2 + {{ b }}^2 = {{ square }}$. So $c = {{ exact }}$."
    solution.es: "La longitud que falta es la hipotenusa: $c^2 = {{ a }}^2 + {{ b }}^2 = {{ square }}$. Así, $c = {{ exact }}$."
    mistakes:
      - answer: a + b
        feedback: That goes along both legs. The straight way is shorter.
        feedback.es: Eso recorre los dos catetos. El camino recto es más corto.
  medium:
    params:
      c: "[12..24, range(30, 80, 5), range(24, 64, 4)][story - 1]"
      a: "[c // 4..c // 3, c // 2..3 * c // 4, [c // 2]][story - 1]"
    let: {square: c^2 - a^2}
    require: not is_integer(exact)
    ask: >-
      {% if story == 1 %}A ladder {{ c }} feet long leans on a wall, with its foot {{ a }} feet from the wall. How high up the
      wall does it reach?{% elif story == 2 %}A kite is on a taut string {{ c }} m long, tied to the ground. It is right
      above a spot {{ a }} m from the knot. How high is it?{% else %}A rectangular screen has a diagonal of {{ c }} inches and a
      height of {{ a }} inches. How wide is it?{% endif %}
    ask.es: >-
      {% if story == 1 %}Una escalera de {{ c }} pies se apoya en una pared, con su base a {{ a }} pies de ella. ¿A qué
      altura llega?{% elif story == 2 %}Una cometa tiene un hilo tenso de {{ c }} m atado al suelo. Está justo sobre un
      punto a {{ a }} m del nudo. ¿A qué altura está?{% else %}Una pantalla rectangular tiene {{ c }} pulgadas de diagonal y
      {{ a }} de alto. ¿Cuánto mide de ancho?{% endif %}
    unit: "{% if story == 1 %}feet{% elif story == 2 %}m{% else %}inches{% endif %}"
    places: 1
    check: sqrt((c - a) * (c + a))
    solution: >-
      The hypotenuse is {{ c }}, and the missing length is a leg: $b^2 = {{ c }}^2 - {{ a }}^2 = {{ square }}$. So $b
      \approx {{ exact | places(n=1) }}$.
    solution.es: >-
      La hipotenusa mide {{ c }} y falta un cateto: $b^2 = {{ c }}^2 - {{ a }}^2 = {{ square }}$. Así, $b \approx
      {{ exact | places(n=1) }}$.
    mistakes:
      - answer: round(sqrt(c^2 + a^2), 1)
        feedback: The longest side is {{ c }}, so subtract the squares.
        feedback.es: El lado mayor mide {{ c }}, así que resta los cuadrados.
  hard:
    params:
      a: "5..12 if story == 1 else 12..30"
      b: "4..a - 1 if story == 1 else 8..a - 1"
      h: "3..4 if story == 1 else 5..15"
    let: {flat: a^2 + b^2, square: flat + h^2}
    require: not is_integer(exact)
    ask: >-
      {% if story == 1 %}A room is {{ a }} m long, {{ b }} m wide and {{ h }} m high. How far is a floor corner from the
      opposite ceiling corner?{% elif story == 2 %}A box measures {{ a }} cm by {{ b }} cm by {{ h }} cm inside. How long is
      the longest thin rod that fits in it?{% else %}A drone flies {{ a }} m east, {{ b }} m north and then {{ h }} m
      straight up. How far is it from its start?{% endif %}
    ask.es: >-
      {% if story == 1 %}Una sala mide {{ a }} m de largo, {{ b }} m de ancho y {{ h }} m de alto. ¿Cuánto hay de una
      esquina del piso a la opuesta del techo?{% elif story == 2 %}Una caja mide por dentro {{ a }} cm por {{ b }} cm por
      {{ h }} cm. ¿Cuánto mide la varilla delgada más larga que cabe en ella?{% else %}Un dron vuela {{ a }} m al este,
      {{ b }} m al norte y luego {{ h }} m hacia arriba. ¿A qué distancia está de donde salió?{% endif %}
    unit: "{% if story == 2 %}cm{% else %}m{% endif %}"
    places: 1
    check: norm([a, b, h])
    hint: "Use two right triangles: one lying flat, and one standing on its hypotenuse."
    hint.es: "Usa dos triángulos rectángulos: uno horizontal y otro vertical, apoyado en la hipotenusa del primero."
    solution: >-
      The square of the flat diagonal is ${{ a }}^2 + {{ b }}^2 = {{ flat }}$. With the height, $d^2 = {{ flat }} +
      {{ h }}^2 = {{ square }}$. So $d \approx {{ exact | places(n=1) }}$.
    solution.es: >-
      El cuadrado de la diagonal horizontal es ${{ a }}^2 + {{ b }}^2 = {{ flat }}$. Con la altura, $d^2 = {{ flat }} +
      {{ h }}^2 = {{ square }}$. Así, $d \approx {{ exact | places(n=1) }}$.
    mistakes:
      - answer: round(sqrt(flat), 1)
        feedback: That is the flat diagonal. Now bring in the height.
        feedback.es: Esa es la diagonal horizontal. Ahora incluye la altura.
