id: distance-rate-time
title: Distance, rate and time word problems
title.es: Problemas de distancia, velocidad y tiempo
skills: [distance-rate-time]
drill: 12

instruction: Solve. All speeds are constant.
instruction.es: Resuelve. Todas las velocidades son constantes.
hint: Distance is rate times time. Write each distance that way, and decide how the distances are related.
hint.es: La distancia es velocidad por tiempo. Escribe así cada distancia y decide cómo se relacionan.

tiers:
  easy:
    params: {story: 1..3, k: 8..14, t: [1.5, 2, 2.5, 3, 3.5, 4, 5, 6]}
    cases: {first: story == 1, second: story == 2, third: story == 3}
    let: {r: 5 * k if story == 1 else k if story == 2 else 40 * k, d: r * t}
    require: is_integer(d)
    ask: |
      {% if story == 1 %}
      A train covers {{ calc(expr="round(d)") }} miles at {{ r }} miles per hour. How many hours does the trip take?
      {% elif story == 2 %}
      A cyclist rides {{ calc(expr="round(d)") }} miles in {{ t }} hours. What is her speed in miles per hour?
      {% else %}
      A plane flies for {{ t }} hours at {{ r }} miles per hour. How many miles does it fly?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Un tren recorre {{ calc(expr="round(d)") }} millas a {{ r }} millas por hora. ¿Cuántas horas dura el viaje?
      {% elif story == 2 %}
      Una ciclista recorre {{ calc(expr="round(d)") }} millas en {{ t }} horas. ¿Cuál es su velocidad en millas por hora?
      {% else %}
      Un avión vuela {{ t }} horas a {{ r }} millas por hora. ¿Cuántas millas recorre?
      {% endif %}
    answer: "[t, r, round(d)][story - 1]"
    check: "[d / r, d / t, (r / 60) * (60 * t)][story - 1]"
    unit: "{% if story == 1 %}hours{% elif story == 2 %}mph{% else %}miles{% endif %}"
    solution: |
      Use $d = rt$: {% if story == 1 %}${{ calc(expr="round(d)") }} = {{ r }}t$, so
      $t = {{ t }}$.{% elif story == 2 %}${{ calc(expr="round(d)") }} = {{ t }}r$, so
      $r = {{ r }}$.{% else %}$d = {{ r }} \cdot {{ t }} = {{ answer }}$.{% endif %}
    solution.es: |
      Usa $d = rt$: {% if story == 1 %}${{ calc(expr="round(d)") }} = {{ r }}t$, así que
      $t = {{ t }}$.{% elif story == 2 %}${{ calc(expr="round(d)") }} = {{ t }}r$, así que
      $r = {{ r }}$.{% else %}$d = {{ r }} \cdot {{ t }} = {{ answer }}$.{% endif %}
    mistakes:
      - answer: "[d * r, d * t, r / t][story - 1]"
        feedback: Put the numbers into $d = rt$ to see whether to multiply or divide.
        feedback.es: Sustituye los números en $d = rt$ para ver si hay que multiplicar o dividir.
      - answer: "[r / d, t / d, r + t][story - 1]"
        feedback: Check that your answer makes rate times time equal the distance.
        feedback.es: Comprueba que con tu respuesta la velocidad por el tiempo sea igual a la distancia.
  medium:
    params: {story: 1..3, i: 8..14, j: 8..14, t: 2..6}
    cases: {first: story == 1, second: story == 2, third: story == 3}
    let: {k: "[5, 1, 2][story - 1]", a: k * i, b: k * j, d: (a + b) * t}
    require: i != j
    ask: |
      {% if story == 1 %}
      Two trains leave a station together in opposite directions, at {{ a }} and {{ b }} miles per hour. After how many hours
      are they {{ d }} miles apart?
      {% elif story == 2 %}
      Two cyclists start {{ d }} miles apart and ride toward each other at {{ a }} and {{ b }} miles per hour. After how many
      hours do they meet?
      {% else %}
      Two ferries leave ports {{ d }} miles apart at noon and head toward each other at {{ a }} and {{ b }} miles per hour.
      After how many hours do they pass?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Dos trenes salen a la vez de una estación en sentidos opuestos, a {{ a }} y {{ b }} millas por hora. ¿Tras cuántas
      horas están a {{ d }} millas uno del otro?
      {% elif story == 2 %}
      Dos ciclistas separados por {{ d }} millas van uno hacia el otro a {{ a }} y {{ b }} millas por hora. ¿Tras cuántas horas
      se encuentran?
      {% else %}
      Dos barcos salen a la vez de puertos separados por {{ d }} millas y van uno hacia el otro a {{ a }} y {{ b }} millas
      por hora. ¿Tras cuántas horas se cruzan?
      {% endif %}
    answer: t
    check: first(x for x in 1..20 if a * x + b * x == d)
    unit: hours
    solution: |
      In $t$ hours the two distances add up to {{ d }} miles: ${{ a }}t + {{ b }}t = {{ d }}$. So ${{ a + b }}t = {{ d }}$,
      and $t = {{ t }}$.
    solution.es: |
      En $t$ horas, las dos distancias suman {{ d }} millas: ${{ a }}t + {{ b }}t = {{ d }}$. Así, ${{ a + b }}t = {{ d }}$ y
      $t = {{ t }}$.
    mistakes:
      - answer: d / abs(a - b)
        feedback: They move in opposite directions, so add the speeds.
        feedback.es: Se mueven en sentidos opuestos, así que suma las velocidades.
      - answer: 2 * t
        feedback: Both are moving, so use the sum of the speeds and not their average.
        feedback.es: Ambos se mueven, así que usa la suma de las velocidades y no su promedio.
  hard:
    params: {story: 1..3, h: 1..3, t: 2..6, k: 1..20}
    cases: {first: story == 1, second: story == 2, third: story == 3}
    let: {a: k * t, b: k * (t + h)}
    require: a >= [30, 8, 30][story - 1] and b <= [75, 30, 70][story - 1]
    ask: |
      {% if story == 1 %}
      A truck leaves a depot at {{ a }} miles per hour. A car leaves {{ h | count(of="hour") }} later on the same road at
      {{ b }} miles per hour. How many hours does the car take to catch up?
      {% elif story == 2 %}
      A ferry leaves port at {{ a }} miles per hour. A patrol boat follows {{ h | count(of="hour") }} later at {{ b }} miles
      per hour. How many hours does the patrol boat take to catch up?
      {% else %}
      A bus goes to a lake at {{ b }} miles per hour and returns by the same road at {{ a }} miles per hour. The return takes
      {{ h | count(of="hour") }} longer. How many hours does the trip to the lake take?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Un camión sale a {{ a }} millas por hora. Un auto sale del mismo lugar {{ h | count(of="hora") }} después, por la misma
      ruta, a {{ b }} millas por hora. ¿Cuántas horas tarda el auto en alcanzarlo?
      {% elif story == 2 %}
      Un barco sale del puerto a {{ a }} millas por hora. Una lancha lo sigue {{ h | count(of="hora") }} después, a {{ b }}
      millas por hora. ¿Cuántas horas tarda la lancha en alcanzarlo?
      {% else %}
      Un autobús va a un lago a {{ b }} millas por hora y vuelve por la misma ruta a {{ a }} millas por hora. La vuelta dura
      {{ h | count(of="hora") }} más. ¿Cuántas horas dura la ida?
      {% endif %}
    answer: t
    check: a * h / (b - a)
    unit: hours
    solution: |
      Call the time at the faster speed $t$. The two distances are equal: ${{ b }}t = {{ a }}(t + {{ h }})$. So
      ${{ b - a }}t = {{ a * h }}$, and $t = {{ t }}$.
    solution.es: |
      Llama $t$ al tiempo a la velocidad mayor. Las dos distancias son iguales: ${{ b }}t = {{ a }}(t + {{ h }})$. Así,
      ${{ b - a }}t = {{ a * h }}$ y $t = {{ t }}$.
    mistakes:
      - answer: t + h
        feedback: That is the time at the slower speed.
        feedback.es: Ese es el tiempo a la velocidad menor.
      - answer: b * t
        feedback: That is the distance in miles. The question asks for a time.
        feedback.es: Esa es la distancia en millas. Se pide un tiempo.
