id: work-rate-word-problems
title: Work and rate word problems
title.es: Problemas de trabajo y velocidad
skills: [work-rate-word-problems]
drill: 12

instruction: Write a rational equation, and solve it. All rates are steady. Give exact answers.
instruction.es: Escribe una ecuación racional y resuélvela. Los ritmos son constantes. Da respuestas exactas.
params: {story: 1..3}
cases: {first: story == 1, second: story == 2, third: story == 3}
hint: In one hour, a worker who needs $t$ hours does $1/t$ of the job. Rates add.
hint.es: En una hora, quien necesita $t$ horas hace $1/t$ del trabajo. Los ritmos se suman.
unit: hours

tiers:
  easy:
    params: {a: [2, 3, 4, 5, 6, 8, 10, 12], b: [3, 4, 6, 8, 9, 12, 15, 20, 24]}
    let: {t: a * b / (a + b)}
    require: a < b <= 4 * a and denominator(t) in [1, 2, 4, 5]
    ask: |
      {% if story == 1 %}One pipe fills a tank in {{ a }} hours, and another fills it in {{ b }} hours.{% elif story == 2 %}A
      painter can paint a fence in {{ a }} hours, and a helper can do it in {{ b }} hours.{% else %}A new printer prints an
      order in {{ a }} hours, and an old one takes {{ b }} hours.{% endif %} How long do they take together?
    ask.es: |
      {% if story == 1 %}Un tubo llena un tanque en {{ a }} horas, y otro lo llena en {{ b }} horas.{% elif story == 2 %}Un
      pintor pinta una cerca en {{ a }} horas, y su ayudante lo hace en {{ b }} horas.{% else %}Una impresora nueva imprime
      un pedido en {{ a }} horas, y una vieja tarda {{ b }} horas.{% endif %} ¿Cuánto tardan trabajando a la vez?
    answer: t
    check: sum(solve(x / a + x / b == 1, x))
    solution: |
      Add the rates: $\frac{1}{ {{ a }} } + \frac{1}{ {{ b }} } = \frac{1}{t}$. So $\frac{1}{t} = {{ calc(expr="1/t") }}$,
      and $t = {{ t }}$ hours.
    solution.es: |
      Suma los ritmos: $\frac{1}{ {{ a }} } + \frac{1}{ {{ b }} } = \frac{1}{t}$. Así, $\frac{1}{t} = {{ calc(expr="1/t") }}$
      y $t = {{ t }}$ horas.
    mistakes:
      - answer: (a + b) / 2
        feedback: Together they are faster than either one alone. Add the rates.
        feedback.es: A la vez tardan menos que por separado. Suma los ritmos.
      - answer: 1 / t
        feedback: That is the part of the job done in one hour. Take its reciprocal.
        feedback.es: Esa es la parte del trabajo que se hace en una hora. Toma su recíproco.
  medium:
    params: {t: 2..10, gap: 1..9}
    let: {a: t + gap, b: a * t / gap}
    require: is_integer(b) and b != a and b <= 42
    ask: |
      {% if story == 1 %}Two pumps together empty a pool in {{ t }} hours. One alone takes {{ a }} hours. How long does the
      other take alone?{% elif story == 2 %}Two gardeners together mow a park in {{ t }} hours. One alone takes {{ a }}
      hours. How long does the other take alone?{% else %}A pipe fills an empty tank in {{ t }} hours. With the drain open,
      it takes {{ a }} hours. With the pipe off, how long does the drain take to empty the full tank?{% endif %}
    ask.es: |
      {% if story == 1 %}Dos bombas juntas vacían una piscina en {{ t }} horas. Una sola tarda {{ a }} horas. ¿Cuánto tarda
      la otra sola?{% elif story == 2 %}Dos jardineros juntos cortan el césped de un parque en {{ t }} horas. Uno solo tarda
      {{ a }} horas. ¿Cuánto tarda el otro solo?{% else %}Un tubo llena un tanque vacío en {{ t }} horas. Con el desagüe
      abierto, tarda {{ a }} horas. Con el tubo cerrado, ¿cuánto tarda el desagüe en vaciar el tanque lleno?{% endif %}
    answer: b
    check: first(x for x in 1..42 if 1 / a + 1 / x == 1 / t)
    solution: |
      The missing rate is the difference: $\frac{1}{x} = \frac{1}{ {{ t }} } - \frac{1}{ {{ a }} } = {{ calc(expr="1/b") }}$.
      So $x = {{ b }}$ hours.
    solution.es: |
      El ritmo que falta es la diferencia:
      $\frac{1}{x} = \frac{1}{ {{ t }} } - \frac{1}{ {{ a }} } = {{ calc(expr="1/b") }}$. Así, $x = {{ b }}$ horas.
    mistakes:
      - answer: gap
        feedback: Subtract the rates, not the times.
        feedback.es: Resta los ritmos, no los tiempos.
      - answer: a * t / (a + t)
        feedback: The two rates that you know must be subtracted, not added.
        feedback.es: Los dos ritmos conocidos se restan; no se suman.
  hard:
    params: {c: 1..5, v: 6..18, t: 2..4}
    let: {k: 10 if story == 3 else 1, C: k * c, V: k * (v + 10) if story == 3 else v, far: t * (V + C), near: t * (V - C)}
    require: v > 2 * c
    ask: |
      {% if story == 3 %}A plane flies {{ far }} km with the wind in the same time as {{ near }} km against it. The wind
      blows at {{ C }} km/h. Find the plane's speed in still air.{% else %}A
      {% if story == 1 %}boat{% else %}ferry{% endif %} goes {{ far }} km downstream in the same time as {{ near }} km
      upstream. The current is {{ C }} km/h. Find the {% if story == 1 %}boat{% else %}ferry{% endif %}'s speed in still
      water.{% endif %}
    ask.es: |
      {% if story == 3 %}Un avión vuela {{ far }} km a favor del viento en el mismo tiempo que {{ near }} km en contra. El
      viento sopla a {{ C }} km/h. Halla la velocidad del avión sin viento.{% else %}Un
      {% if story == 1 %}bote{% else %}ferri{% endif %} recorre {{ far }} km río abajo en el mismo tiempo que {{ near }} km
      río arriba. La corriente es de {{ C }} km/h. Halla la velocidad del
      {% if story == 1 %}bote{% else %}ferri{% endif %} en agua tranquila.{% endif %}
    unit: km/h
    answer: V
    check: sum(solve(far / (x + C) == near / (x - C), x))
    hint: Time is distance divided by speed. Set the two times equal.
    hint.es: El tiempo es la distancia entre la velocidad. Iguala los dos tiempos.
    solution: |
      The times are equal: $\frac{ {{ far }} }{x + {{ C }} } = \frac{ {{ near }} }{x - {{ C }} }$. Cross multiply and collect
      terms: ${{ calc(expr="far - near") }}x = {{ calc(expr="C*(far + near)") }}$. So $x = {{ V }}$ km/h.
    solution.es: |
      Los tiempos son iguales: $\frac{ {{ far }} }{x + {{ C }} } = \frac{ {{ near }} }{x - {{ C }} }$. Multiplica en cruz y
      agrupa: ${{ calc(expr="far - near") }}x = {{ calc(expr="C*(far + near)") }}$. Así, $x = {{ V }}$ km/h.
    mistakes:
      - answer: V + C
        feedback: That speed includes the extra {{ C }} km/h.
        feedback.es: Esa velocidad incluye los {{ C }} km/h adicionales.
      - answer: (far + near) / 2
        feedback: That is an average distance, not a speed.
        feedback.es: Esa es una distancia promedio, no una velocidad.
