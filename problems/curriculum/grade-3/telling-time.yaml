id: telling-time
title: Telling time
title.es: Leer la hora
skills: [telling-time]
drill: 12

instruction: Write the time that the clock shows, with hours and minutes.
instruction.es: Escribe la hora que marca el reloj, con horas y minutos.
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
    params: {m: [0, 15, 30, 45]}
  medium:
    params: {m: [5, 10, 20, 25, 35, 40, 50, 55]}
  hard:
    params: {m: 6..58}
    require: extra > 0
