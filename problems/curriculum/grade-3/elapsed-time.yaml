id: elapsed-time
title: Elapsed time
title.es: Tiempo transcurrido
skills: [elapsed-time]
drill: 12

instruction: Solve each problem. If the answer is a time, include am or pm.
instruction.es: Resuelve cada problema. Si respondes con una hora, escribe am o pm.
params: {who: names, h: [8..10, 13..18], activity: [reading, drawing, skating, dancing, swimming, painting, walking]}
let:
  at(t): time((t // 60 - 1) % 12 + 1, t % 60, 'am' if t < 720 else 'pm')
  begins: 60 * h + m
  start: at(begins)
  end: at(begins + length)
  hour: at(60 * h + 60)
  before: 60 - m
  after: length - before
hint: Sketch a time line. Stop at the hour if you pass it.
hint.es: Dibuja una línea de tiempo. Si pasas por una hora en punto, detente ahí.

tiers:
  easy:
    params: {m: "range(5, 55, 5)", length: "range(10, 45, 5)"}
    require: after != 0
    cases: {within: after < 0, across: after > 0}
    ask: "{{ who }} starts {{ activity }} at {{ start }} and stops at {{ end }}. How many minutes is that?"
    ask.es: |
      {{ who }} empieza a {{ activity }} a {% if h == 13 %}la{% else %}las{% endif %} {{ start }} y termina a
      {% if h == 13 and after < 0 %}la{% else %}las{% endif %} {{ end }}. ¿Cuántos minutos pasan?
    answer: length
    unit: minutes
    check: first(t for t in range(5, 60, 5) if start + t == end)
    solution: |
      {% if after < 0 %}Both times are in the same hour. Subtract the minutes: ${{ m + length }} - {{ m }} = {{ length }}$.
      {% else %}It is {{ before }} minutes to {{ hour }}, and then {{ after }} more. Add:
      ${{ before }} + {{ after }} = {{ length }}$.{% endif %}
    solution.es: |
      {% if after < 0 %}La hora es la misma en los dos casos. Resta los minutos: ${{ m + length }} - {{ m }} = {{ length }}$.
      {% else %}Pasan {{ before }} minutos hasta las {{ hour }} y luego {{ after }} más. Suma:
      ${{ before }} + {{ after }} = {{ length }}$.{% endif %}
    mistakes:
      - when: after > 0 and given in [length + 40, m - after]
        feedback: Count on to the next hour first, and then to the end time. An hour has 60 minutes.
        feedback.es: Cuenta primero hasta la hora en punto y luego hasta el final. Una hora tiene 60 minutos.
      - answer: (m + length) % 60
        feedback: That counts from the hour. Count from the start time.
        feedback.es: Eso se cuenta desde la hora en punto. Cuenta desde la hora de inicio.
      - answer: m + (m + length) % 60
        feedback: Do not add the minutes. Find their difference.
        feedback.es: No sumes los minutos. Halla su diferencia.
  medium:
    params: {m: "range(20, 55, 5)", length: "range(65 - m, 55, 5)"}
    require: length >= 15
    ask: |
      {{ who }} starts {{ activity }} at {{ start }} and keeps going for {{ length }} minutes. At what time does
      {{ who.they }} stop?
    ask.es: |
      {{ who }} empieza a {{ activity }} a {% if h == 13 %}la{% else %}las{% endif %} {{ start }} y sigue durante
      {{ length }} minutos. ¿A qué hora termina?
    answer: end
    check: start + length
    solution: |
      It is {{ before }} minutes from {{ start }} to {{ hour }}. That leaves ${{ length }} - {{ before }} = {{ after }}$
      minutes, so the end time is {{ end }}.
    solution.es: |
      De {{ start }} a {{ hour }} pasan {{ before }} minutos. Quedan ${{ length }} - {{ before }} = {{ after }}$ minutos, así
      que la hora final es {{ end }}.
    mistakes:
      - answer: at(begins + length - 60)
        feedback: When the minutes pass 60, the hour goes up by 1.
        feedback.es: Cuando los minutos pasan de 60, la hora aumenta en 1.
      - answer: at(begins - length)
        feedback: The end comes after the start, so count forward.
        feedback.es: El final es después del inicio, así que cuenta hacia adelante.
  hard:
    params: {m: 22..56, length: "range(25, 55, 5)"}
    require: after > 1 and m % 5 != 0
    ask: "{{ who }} stops {{ activity }} at {{ end }}, after {{ length }} minutes. At what time did {{ who.they }} start?"
    ask.es: "{{ who }} termina de {{ activity }} a las {{ end }}, después de {{ length }} minutos. ¿A qué hora empezó?"
    answer: start
    check: first(at(t) for t in 60 * h..60 * h + 59 if at(t) + length == end)
    solution: |
      Go back {{ after }} minutes to {{ hour }}. Then go back ${{ length }} - {{ after }} = {{ before }}$ more. The start
      time is {{ start }}.
    solution.es: |
      Retrocede {{ after }} minutos hasta las {{ hour }}. Luego retrocede ${{ length }} - {{ after }} = {{ before }}$ más. La
      hora de inicio es {{ start }}.
    mistakes:
      - answer: at(begins + 2 * length)
        feedback: The start comes before the end, so count backward.
        feedback.es: El inicio es antes del final, así que cuenta hacia atrás.
      - answer: at(begins + 60)
        feedback: When you count back past the hour, the hour goes down by 1.
        feedback.es: Al retroceder más allá de la hora en punto, la hora disminuye en 1.

words.es:
  {reading: leer, drawing: dibujar, skating: patinar, dancing: bailar, swimming: nadar, painting: pintar, walking: caminar}
