id: telling-time
title: Telling time
title.es: Leer la hora
skills: [telling-time]
drill: 12

instruction: Write each time with digits. If a clock has no hands, draw them.
instruction.es: Escribe cada hora con cifras. Si el reloj no tiene manecillas, dibújalas.
params: {h: 1..12}
let: {next: h % 12 + 1, fives: m // 5, extra: m % 5}
require: m == 0 or abs(30 * (h % 12) + m / 2 - 6 * m) > 10
figure:
  alt: A clock with the hour hand at or past {{ h }}, and the minute hand {{ m | count(of="mark") }} past the top.
  alt.es: Un reloj con el horario en el {{ h }} o después, y el minutero en la marca {{ m }} desde arriba.
  draw: [{clock: [h, m]}]
answer: time(h, m)
check: time(h, 0) + 5 * fives + extra
hint: The short hand shows the hour. The long hand shows the minutes, 5 for each number.
hint.es: "La manecilla corta marca la hora. La larga marca los minutos: 5 por cada número."
solution: |
  {% if m == 0 %}The short hand is on {{ h }} and the long hand is on 12, so no minutes have passed.
  {% else %}The short hand is between {{ h }} and {{ next }}, so the hour is {{ h }}. The long hand shows
  ${{ fives }} \times 5{% if extra > 0 %} + {{ extra }}{% endif %} = {{ m }}$ minutes.
  {% endif %}The time is {{ answer }}.
solution.es: |
  {% if m == 0 %}La manecilla corta está en el {{ h }} y la larga en el 12, así que es la hora en punto.
  {% else %}La manecilla corta está entre el {{ h }} y el {{ next }}, así que la hora es {{ h }}. La larga marca
  ${{ fives }} \times 5{% if extra > 0 %} + {{ extra }}{% endif %} = {{ m }}$ minutos.
  {% endif %}El reloj marca {{ answer }}.
mistakes:
  - answer: time(next, m)
    feedback: The short hand has not reached {{ next }} yet.
    feedback.es: La manecilla corta todavía no llega al {{ next }}.
  - answer: time(h, fives if m > 0 else 12)
    feedback: For the long hand, count by 5s from the top of the clock.
    feedback.es: Para la manecilla larga, cuenta de 5 en 5 desde arriba.
  - answer: time(fives if m > 0 else 12, 5 * (h % 12))
    feedback: You switched the hands. The short one shows the hour.
    feedback.es: Confundiste las manecillas. La corta marca la hora.

tiers:
  easy:
    params: {m: "range(0, 55, 5)"}
    cases: {quarters: m % 15 == 0, fives: m % 15 != 0}
  medium:
    params: {m: 6..58}
    require: extra > 0
  hard:
    params: {m: "range(5, 55, 5)"}
    let: {left: 60 - m, named: h if m <= 30 else next}
    cases: {quarter_past: "m in [15, 30]", quarter_to: m == 45, past: m < 30 and m != 15, to: m > 30 and m != 45}
    figure:
      alt: A clock with no hands.
      alt.es: Un reloj sin manecillas.
      draw: [{clock: []}, {clock: [h, m], solved: true}]
    ask: |
      {% if m == 15 %}Quarter past{% elif m == 30 %}Half past{% elif m == 45 %}Quarter to{% elif m < 30 %}{{ m }} minutes
      past{% else %}{{ left }} minutes to{% endif %} {{ named }}
    ask.es: |
      {% if m <= 30 %}{% if h == 1 %}La{% else %}Las{% endif %} {{ h }} y
      {% if m == 15 %}cuarto{% elif m == 30 %}media{% else %}{{ m }} minutos{% endif %}
      {% else %}{% if m == 45 %}Un cuarto{% else %}{{ left }} minutos{% endif %} para
      {% if next == 1 %}la{% else %}las{% endif %} {{ next }}{% endif %}
    hint: An hour has 60 minutes. Is this time before or after the hour that is named?
    hint.es: Una hora tiene 60 minutos. ¿Es antes o después de la hora que se nombra?
    solution: |
      {% if m <= 30 %}It is {{ m }} minutes after {{ h }}:00.{% else %}It is {{ left }} minutes before {{ next }}:00, so the hour
      is still {{ h }}, and the minutes are $60 - {{ left }} = {{ m }}$.{% endif %} The time is {{ answer }}.
    solution.es: |
      {% if m <= 30 %}Han pasado {{ m }} minutos de la hora en punto.{% else %}Faltan {{ left }} minutos, así que la hora todavía
      es {{ h }} y los minutos son $60 - {{ left }} = {{ m }}$.{% endif %} Se escribe {{ answer }}.
    mistakes:
      - answer: time(named, left if m > 30 else m)
        feedback: That is after {{ named }}:00. This time is before it.
        feedback.es: Eso es después de la hora que se nombra. Esta hora es antes.
      - answer: time(h, 25 if m == 15 else 50 if m == 30 else 35 if m == 45 else m)
        feedback: A quarter of an hour is 15 minutes, and half an hour is 30.
        feedback.es: Un cuarto de hora son 15 minutos y media hora son 30.
      - answer: time(next, m)
        feedback: It is not {{ next }}:00 yet, so the hour is still {{ h }}.
        feedback.es: Todavía no se completa la hora, así que sigue siendo {{ h }}.
