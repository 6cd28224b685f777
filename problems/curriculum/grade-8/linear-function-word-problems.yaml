id: linear-function-word-problems
title: Linear function word problems
title.es: Problemas de funciones lineales
skills: [linear-function-word-problems]
drill: 12

instruction: Each amount changes at a constant rate.
instruction.es: Cada cantidad cambia a una tasa constante.
params: {story: 1..3}
cases: {one: story == 1, two: story == 2, three: story == 3}
hint: Find the starting value, and the change for each unit of time.
hint.es: Halla el valor inicial y el cambio por cada unidad de tiempo.

tiers:
  easy:
    params: {m: 2..9, b: "range(10, 60, 5)", t: 3..12}
    ask: >-
      {% if story == 1 %}A plant is $y = {{ m }}x + {{ b }}$ cm tall after $x$ weeks. How many centimeters tall is it after
      {{ t }} weeks?{% elif story == 2 %}A club has $y = {{ m }}x + {{ b }}$ members after $x$ months. How many members does
      it have after {{ t }} months?{% else %}A barrel holds $y = {{ m }}x + {{ b }}$ liters after $x$ hours of rain. How
      many liters does it hold after {{ t }} hours?{% endif %}
    ask.es: >-
      {% if story == 1 %}Una planta mide $y = {{ m }}x + {{ b }}$ cm tras $x$ semanas. ¿Cuántos centímetros mide tras
      {{ t }} semanas?{% elif story == 2 %}Un club tiene $y = {{ m }}x + {{ b }}$ socios tras $x$ meses. ¿Cuántos socios
      tiene tras {{ t }} meses?{% else %}Un barril tiene $y = {{ m }}x + {{ b }}$ litros tras $x$ horas de lluvia. ¿Cuántos
      litros tiene tras {{ t }} horas?{% endif %}
    answer: m * t + b
    check: b + sum(repeat(m, t))
    solution: >-
      The starting value is {{ b }}, and the rate is {{ m }}. At $x = {{ t }}$, $y = {{ m }} \cdot {{ t }} + {{ b }} =
      {{ answer }}$.
    solution.es: >-
      El valor inicial es {{ b }} y la tasa es {{ m }}. En $x = {{ t }}$, $y = {{ m }} \cdot {{ t }} + {{ b }} =
      {{ answer }}$.
    mistakes:
      - answer: m * t
        feedback: That is the increase. Add the starting value.
        feedback.es: Ese es el aumento. Suma el valor inicial.
      - answer: (m + b) * t
        feedback: Only the rate is multiplied by $x$.
        feedback.es: Solo la tasa se multiplica por $x$.
  medium:
    params: {r: [4, 6, 8, 12, 15, 25], b: "range(120, 400, 20)"}
    let: {m: r if story == 2 else -r}
    ask: >-
      {% if story == 1 %}A tank holds {{ b }} liters and loses {{ r }} liters a minute. Write an equation for the liters $y$
      left after $x$ minutes.{% elif story == 2 %}A hall charges \${{ r }} an hour and a booking fee of \${{ b }}. Write an
      equation for the cost $y$, in dollars, of $x$ hours.{% else %}A balloon descends {{ r }} meters a minute from a height
      of {{ b }} meters. Write an equation for its height $y$ after $x$ minutes.{% endif %}
    ask.es: >-
      {% if story == 1 %}Un tanque tiene {{ b }} litros y pierde {{ r }} por minuto. Escribe una ecuación para los litros
      $y$ que quedan tras $x$ minutos.{% elif story == 2 %}Un salón cobra \${{ r }} por hora y \${{ b }} por la reserva.
      Escribe una ecuación para el costo $y$, en dólares, de $x$ horas.{% else %}Un globo baja {{ r }} metros por minuto
      desde {{ b }} metros de altura. Escribe una ecuación para su altura $y$ tras $x$ minutos.{% endif %}
    key: y = {{ m }}x + {{ b }}
    check: formula(y - b == (r if story == 2 else -r) * x)
    solution: >-
      At $x = 0$ the value is {{ b }}. It {% if m > 0 %}rises{% else %}falls{% endif %} by {{ r }} each time $x$ grows by 1,
      so the slope is ${{ m }}$. The equation is $y = {{ m }}x + {{ b }}$.
    solution.es: >-
      En $x = 0$ el valor es {{ b }}. {% if m > 0 %}Sube{% else %}Baja{% endif %} {{ r }} cada vez que $x$ crece 1, así que
      la pendiente es ${{ m }}$. La ecuación es $y = {{ m }}x + {{ b }}$.
    mistakes:
      - key: y = {{ -m }}x + {{ b }}
        feedback: An amount that grows has a positive rate, and one that shrinks has a negative rate.
        feedback.es: Una cantidad que crece tiene tasa positiva, y una que disminuye, negativa.
      - key: y = {{ b }}x + {{ m }}
        feedback: The rate multiplies $x$, and the starting value stands alone.
        feedback.es: La tasa multiplica a $x$, y el valor inicial va solo.
  hard:
    params:
      r: "2..4 if story == 1 else range(15, 45, 5)"
      b: "30..40 if story == 1 else range(20, 90, 5)"
      x1: 2..3
      run: 2..4
    let: {m: -r if story == 1 else r, x2: x1 + run, y1: b + m * x1, y2: b + m * x2}
    ask: >-
      {% if story == 1 %}A candle is {{ y1 }} cm tall after burning {{ x1 }} hours, and {{ y2 }} cm tall after {{ x2 }}
      hours. Write an equation for its height $y$ after $x$ hours.{% elif story == 2 %}A plumber charges \${{ y1 }} for a
      {{ x1 }}-hour job and \${{ y2 }} for a {{ x2 }}-hour job. Write an equation for the cost $y$ of $x$ hours.{% else %}A
      savings jar holds \${{ y1 }} after {{ x1 }} months and \${{ y2 }} after {{ x2 }} months. Write an equation for the
      dollars $y$ in it after $x$ months.{% endif %}
    ask.es: >-
      {% if story == 1 %}Una vela mide {{ y1 }} cm tras arder {{ x1 }} horas y {{ y2 }} cm tras {{ x2 }} horas. Escribe una
      ecuación para su altura $y$ tras $x$ horas.{% elif story == 2 %}Un plomero cobra \${{ y1 }} por {{ x1 }} horas y
      \${{ y2 }} por {{ x2 }} horas. Escribe una ecuación para el costo $y$ de $x$ horas.{% else %}Una alcancía tiene
      \${{ y1 }} tras {{ x1 }} meses y \${{ y2 }} tras {{ x2 }} meses. Escribe una ecuación para los dólares $y$ que tiene
      tras $x$ meses.{% endif %}
    key: y = {{ m }}x + {{ b }}
    check: formula(y - y2 == slope([x1, y1], [x2, y2]) * (x - x2))
    solution: >-
      The rate is $\frac{ {{ y2 }} - {{ y1 }} }{ {{ x2 }} - {{ x1 }} } = {{ m }}$. Going back to $x = 0$ gives ${{ y1 }}
      {% if m > 0 %}-{% else %}+{% endif %} {{ x1 }} \cdot {{ r }} = {{ b }}$. So $y = {{ m }}x + {{ b }}$.
    solution.es: >-
      La tasa es $\frac{ {{ y2 }} - {{ y1 }} }{ {{ x2 }} - {{ x1 }} } = {{ m }}$. Al retroceder hasta $x = 0$ queda
      ${{ y1 }} {% if m > 0 %}-{% else %}+{% endif %} {{ x1 }} \cdot {{ r }} = {{ b }}$. Así, $y = {{ m }}x + {{ b }}$.
    mistakes:
      - key: y = {{ m }}x + {{ y1 }}
        feedback: "{{ y1 }} is the value at $x = {{ x1 }}$. Work back to $x = 0$."
        feedback.es: "{{ y1 }} es el valor en $x = {{ x1 }}$. Retrocede hasta $x = 0$."
      - key: y = {{ m * run }}x + {{ b }}
        feedback: Divide the change in $y$ by the time that it took.
        feedback.es: Divide el cambio en $y$ entre el tiempo que tomó.
