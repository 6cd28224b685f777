id: signed-number-word-problems
title: Integer and rational number word problems
title.es: Problemas con enteros y racionales
skills: [signed-number-word-problems]
drill: 12

instruction: Solve. Use a negative number for an amount below zero.
instruction.es: Resuelve. Usa un número negativo para una cantidad bajo cero.
params: {who: names, s: 0..2}
let: {u: "['°F', 'feet', 'points'][s]"}
unit: "{{ u }}"
hint: Write each amount with its sign. A rise or a gain is positive, and a drop or a loss is negative.
hint.es: Escribe cada cantidad con su signo. Una subida o ganancia es positiva, y una bajada o pérdida, negativa.

tiers:
  easy:
    params: {a: -18..-2, size: 3..20, g: [1, -1]}
    let: {b: g * size}
    require: a + b != 0 and (s != 1 or a + b < 0)
    cases: {weather: s == 0, diver: s == 1, game: s == 2}
    ask: |
      {% if s == 0 %}The temperature was ${{ a }}$ °F. Then it {% if g > 0 %}rose{% else %}fell{% endif %} {{ size }} degrees.
      What is it now, in °F?{% elif s == 1 %}A diver at an elevation of ${{ a }}$ feet swims
      {% if g > 0 %}up{% else %}down{% endif %} {{ size }} feet. What is the new elevation, in feet?{% else %}{{ who }} has
      ${{ a }}$ points in a game, and then {% if g > 0 %}wins{% else %}loses{% endif %} {{ size }} points.
      What is {{ who.their }} score now?{% endif %}
    ask.es: |
      {% if s == 0 %}La temperatura era de ${{ a }}$ °F. Luego {% if g > 0 %}subió{% else %}bajó{% endif %} {{ size }} grados.
      ¿Cuál es ahora, en °F?{% elif s == 1 %}Un buzo a una elevación de ${{ a }}$ pies
      {% if g > 0 %}sube{% else %}baja{% endif %} {{ size }} pies. ¿Cuál es su nueva elevación, en pies?{% else %}{{ who }}
      tiene ${{ a }}$ puntos en un juego y luego {% if g > 0 %}gana{% else %}pierde{% endif %} {{ size }} puntos.
      ¿Cuál es ahora su puntaje?{% endif %}
    answer: a + b
    check: first(x for x in -40..40 if x - a == b)
    solution: Start at ${{ a }}$. The change is ${{ b }}$, so the result is ${{ a }} + {{ b }} = {{ answer }}$.
    solution.es: Empieza en ${{ a }}$. El cambio es ${{ b }}$, así que el resultado es ${{ a }} + {{ b }} = {{ answer }}$.
    mistakes:
      - answer: a - b
        feedback: That change goes the wrong way. Picture it on a number line.
        feedback.es: Ese cambio va en sentido contrario. Imagínalo en una recta numérica.
      - answer: -a - b
        feedback: Check the sign. Does the story end above or below zero?
        feedback.es: Revisa el signo. ¿La historia termina sobre cero o bajo cero?
  medium:
    params: {a: 4..25, r: 2..7, n: 3..8}
    require: a - r * n < 0
    cases: {first: s == 0, second: s == 1, third: s == 2}
    ask: |
      {% if s == 0 %}It is {{ a }} °F, and the temperature drops {{ r }} degrees each hour.
      What is it after {{ n }} hours, in °F?
      {% elif s == 1 %}A crane holds a camera {{ a }} feet above sea level, and lowers it {{ r }} feet per second.
      What is its elevation after {{ n }} seconds, in feet?
      {% else %}{{ who }} has {{ a }} points in a quiz, and then loses {{ r }} points on each of {{ n }} questions.
      What is {{ who.their }} score now?{% endif %}
    ask.es: |
      {% if s == 0 %}Hay {{ a }} °F y la temperatura baja {{ r }} grados cada hora. ¿Cuál es después de {{ n }} horas, en °F?
      {% elif s == 1 %}Una grúa sostiene una cámara a {{ a }} pies sobre el nivel del mar y la baja {{ r }} pies por segundo.
      ¿Cuál es su elevación tras {{ n }} segundos, en pies?
      {% else %}{{ who }} tiene {{ a }} puntos en un concurso y luego pierde {{ r }} puntos en cada una de {{ n }} preguntas.
      ¿Cuál es ahora su puntaje?{% endif %}
    answer: a - r * n
    check: sum([a] + repeat(-r, n))
    solution: |
      The total change is ${{ n }} \times (-{{ r }}) = {{ -r * n }}$. Add it to the start:
      ${{ a }} + ({{ -r * n }}) = {{ answer }}$.
    solution.es: |
      El cambio total es ${{ n }} \times (-{{ r }}) = {{ -r * n }}$. Súmalo al valor inicial:
      ${{ a }} + ({{ -r * n }}) = {{ answer }}$.
    mistakes:
      - answer: -r * n
        feedback: That is the change. Add it to the starting value.
        feedback.es: Ese es el cambio. Súmalo al valor inicial.
      - answer: r * n - a
        feedback: The result is below zero, so it needs a minus sign.
        feedback.es: El resultado está bajo cero, así que lleva signo menos.
  hard:
    params: {t: 3..25, k: 3..15, n: 3..6}
    let: {a: t * 0.5, rate: -k * 0.5, change: rate * n, end: a + change, u: "['°F', 'meters', '$'][s]"}
    require: end < 0 and not is_integer(rate)
    cases: {first: s == 0, second: s == 1, third: s == 2}
    ask: |
      {% if s == 0 %}In {{ n }} hours, the temperature went from ${{ a }}$ °F to ${{ end }}$ °F.
      What was the average change per hour, with its sign?
      {% elif s == 1 %}In {{ n }} minutes, a probe went from an elevation of ${{ a }}$ meters to ${{ end }}$ meters.
      What was the average change per minute, with its sign?
      {% else %}In {{ n }} days, a bank balance went from ${{ a | places(n=2) }}$ dollars to ${{ end | places(n=2) }}$ dollars.
      What was the average change per day, with its sign?{% endif %}
    ask.es: |
      {% if s == 0 %}En {{ n }} horas, la temperatura pasó de ${{ a }}$ °F a ${{ end }}$ °F.
      ¿Cuál fue el cambio promedio por hora, con su signo?
      {% elif s == 1 %}En {{ n }} minutos, una sonda pasó de una elevación de ${{ a }}$ metros a ${{ end }}$ metros.
      ¿Cuál fue el cambio promedio por minuto, con su signo?
      {% else %}En {{ n }} días, el saldo de una cuenta pasó de ${{ a | places(n=2) }}$ dólares a ${{ end | places(n=2) }}$
      dólares. ¿Cuál fue el cambio promedio por día, con su signo?{% endif %}
    answer: rate
    check: (end - a) / n
    solution: |
      The change is the end minus the start: ${{ end }} - {{ a }} = {{ change }}$.
      Divide: ${{ change }} \div {{ n }} = {{ rate }}$.
    solution.es: |
      El cambio es el valor final menos el inicial: ${{ end }} - {{ a }} = {{ change }}$.
      Divide: ${{ change }} \div {{ n }} = {{ rate }}$.
    mistakes:
      - answer: -rate
        feedback: The value went down, so the change is negative.
        feedback.es: El valor bajó, así que el cambio es negativo.
      - answer: change
        feedback: That is the total change. Divide it by {{ n }}.
        feedback.es: Ese es el cambio total. Divídelo entre {{ n }}.

words.es: {points: puntos}
