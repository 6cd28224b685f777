id: sinusoidal-word-problems
title: Sinusoidal word problems
title.es: Problemas con modelos sinusoidales
skills: [sinusoidal-word-problems]
drill: 10

instruction: Angles are in radians.
instruction.es: Los ángulos están en radianes.
hint: Find the midline, the amplitude and the period first.
hint.es: Primero halla la línea media, la amplitud y el periodo.

tiers:
  easy:
    params: {story: 0..2, a: 2..6, d: 8..15, p: [4, 6, 8, 12], k: [1/6, 1/4, 1/3, 1/2, 2/3]}
    cases: {harbor: story == 0, wheel: story == 1, buoy: story == 2}
    let: {time: k * p, cosine: cos(angle), f: formula(a * cos(2 * pi * t / p) + d), angle: 2 * pi * k,
      height: d + a * cosine}
    require: is_integer(time) and (story != 0 or p == 12)
    ask: |-
      {% if story == 0 %}The depth of a harbor in feet, $t$ hours after high tide, is
      {% elif story == 1 %}The height in feet of a mark on a mill wheel after $t$ seconds is
      {% else %}A buoy's height in feet above the seabed after $t$ seconds is
      {% endif %}$h(t) = {{ a }}\cos\left({{ calc(expr="2 * pi / p") }} t\right) + {{ d }}$. Find $h({{ time }})$.
    ask.es: |-
      {% if story == 0 %}La profundidad de un puerto en pies, $t$ horas después de la marea alta, es
      {% elif story == 1 %}La altura en pies de una marca en una rueda de molino a los $t$ segundos es
      {% else %}La altura en pies de una boya sobre el fondo del mar a los $t$ segundos es
      {% endif %}$h(t) = {{ a }}\cos\left({{ calc(expr="2 * pi / p") }} t\right) + {{ d }}$. Halla $h({{ time }})$.
    key: "{{ height | decimal }}"
    check: subs(f, t, time)
    unit: feet
    hint: Put the time in place of $t$, and use the unit circle.
    hint.es: Sustituye $t$ por el tiempo y usa el círculo unitario.
    solution: |
      At $t = {{ time }}$ the angle is ${{ angle }}$, and its cosine is ${{ calc(expr="cos(angle)") }}$. So $h =
      {{ show(expr="a * cosine + d") }} = {{ answer }}$.
    solution.es: |
      En $t = {{ time }}$ el ángulo es ${{ angle }}$, y su coseno es ${{ calc(expr="cos(angle)") }}$. Entonces $h =
      {{ show(expr="a * cosine + d") }} = {{ answer }}$.
    mistakes:
      - answer: a * cos(angle)
        feedback: Add the midline, {{ d }}.
        feedback.es: Suma la línea media, {{ d }}.
      - answer: d - a * cos(angle)
        feedback: Check the sign of the cosine.
        feedback.es: Revisa el signo del coseno.
  medium:
    params: {story: 0..2, a: 2..9, low: 2..8, p: "[12] if story == 0 else [4, 6, 8, 10]"}
    cases: {bay: story == 0, spring: story == 1, piston: story == 2}
    let: {d: low + a, high: low + 2 * a, half: p / 2}
    ask: |-
      {% if story == 0 %}At $t = 0$ hours a bay is at its deepest, {{ high }} feet. It is next at its shallowest,
      {{ low }} feet, at
      {% elif story == 1 %}At $t = 0$ seconds a weight on a spring is at its highest, {{ high }} cm. It is next at its
      lowest, {{ low }} cm, at
      {% else %}At $t = 0$ seconds a piston is at its highest, {{ high }} inches. It is next at its lowest, {{ low }}
      inches, at
      {% endif %}$t = {{ half }}$. Write a sinusoidal model $h(t)$.
    ask.es: |-
      {% if story == 0 %}En $t = 0$ horas, una bahía tiene su mayor profundidad, {{ high }} pies. Llega a la menor,
      {{ low }} pies, en
      {% elif story == 1 %}En $t = 0$ segundos, una pesa en un resorte está a su mayor altura, {{ high }} cm. Llega a la
      menor, {{ low }} cm, en
      {% else %}En $t = 0$ segundos, un pistón está a su mayor altura, {{ high }} pulgadas. Llega a la menor, {{ low }}
      pulgadas, en
      {% endif %}$t = {{ half }}$. Escribe un modelo sinusoidal $h(t)$.
    answer: formula(a * cos(pi * t / half) + d)
    check: formula(low + (high - low) * cos(pi * t / (2 * half))^2)
    solution: |
      The midline is $\frac{ {{ high }} + {{ low }} }{2} = {{ d }}$, and the amplitude is ${{ high }} - {{ d }} = {{ a }}$.
      The period is $2 \cdot {{ half }} = {{ calc(expr="2 * half") }}$. It starts at a peak, so use a cosine: $h(t) = {{ answer }}$.
    solution.es: |
      La línea media es $\frac{ {{ high }} + {{ low }} }{2} = {{ d }}$, y la amplitud es ${{ high }} - {{ d }} = {{ a }}$.
      El periodo es $2 \cdot {{ half }} = {{ calc(expr="2 * half") }}$. Empieza en un máximo, así que usa un coseno:
      $h(t) = {{ answer }}$.
    mistakes:
      - answer: formula(a * cos(2 * pi * t / half) + d)
        feedback: From highest to lowest is only half a period.
        feedback.es: Del máximo al mínimo hay solo medio periodo.
      - answer: formula(2 * a * cos(pi * t / half) + d)
        feedback: The amplitude is half the distance from lowest to highest.
        feedback.es: La amplitud es la mitad de la distancia del mínimo al máximo.
  hard:
    params: {who: names, r: "range(10, 40, 2)", low: 1..3, p: [6, 12, 18, 24], s: [-1/2, 1/2], second: [0, 1]}
    let: {d: low + r, h: d - r * s, angle: 2 * pi - acos(s) if second == 1 else acos(s)}
    ask: |-
      A Ferris wheel {{ 2 * r }} m across turns once every {{ p }} minutes. {{ who }} gets on at the bottom, {{ low }} m
      above the ground. After how many minutes is {{ who }} {{ h }} m above the ground for the {% if second == 1 %}second{% else %}first{% endif %} time?
    ask.es: |-
      Una rueda de la fortuna de {{ 2 * r }} m de diámetro da una vuelta cada {{ p }} minutos. {{ who }} sube en el
      punto más bajo, a {{ low }} m del suelo. ¿A los cuántos minutos está a {{ h }} m del suelo por {% if second == 1 %}segunda{% else %}primera{% endif %} vez?
    answer: angle * p / (2 * pi)
    check: "[k * p / 6 for k in 0..6 if low + r - r * cos(k * pi / 3) == h][second]"
    unit: minutes
    solution: |
      The height is ${{ d }} - {{ r }}\cos\left({{ calc(expr="2 * pi / p") }} t\right)$. It equals {{ h }} when the
      cosine is ${{ s }}$. The angle wanted is ${{ calc(expr="2 * pi / p") }} t = {{ angle }}$, so $t = {{ answer }}$.
    solution.es: |
      La altura es ${{ d }} - {{ r }}\cos\left({{ calc(expr="2 * pi / p") }} t\right)$. Vale {{ h }} cuando el coseno es
      ${{ s }}$. El ángulo buscado es ${{ calc(expr="2 * pi / p") }} t = {{ angle }}$, así que $t = {{ answer }}$.
    mistakes:
      - answer: p - angle * p / (2 * pi)
        feedback: The seat has that height twice in a turn. That is the other time.
        feedback.es: El asiento está a esa altura dos veces por vuelta. Esa es la otra vez.
      - answer: (2 * pi - acos(-s) if second == 1 else acos(-s)) * p / (2 * pi)
        feedback: The ride starts at the bottom, so the cosine is subtracted.
        feedback.es: El paseo empieza abajo, así que el coseno se resta.
