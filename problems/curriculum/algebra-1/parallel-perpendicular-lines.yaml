id: parallel-perpendicular-lines
title: Parallel and perpendicular lines
title.es: Rectas paralelas y perpendiculares
skills: [parallel-perpendicular-lines]

params: {m: [-4, -3, -2, 2, 3, 4, 5, 1/2, -1/2, 1/3, 2/3, -2/3, 3/4, -3/4, 3/2, -5/2], c: [-7..-1, 1..7], kind: 1..2}
cases: {first: kind == 1, second: kind == 2}
let: {n: m if kind == 1 else -1 / m, other: -1 / m if kind == 1 else m}
hint: Parallel lines have equal slopes. The slopes of perpendicular lines multiply to $-1$.
hint.es: Las rectas paralelas tienen la misma pendiente. Las pendientes de rectas perpendiculares tienen producto $-1$.

tiers:
  easy:
    instruction: Find the slope of each line.
    instruction.es: Halla la pendiente de cada recta.
    ask: |
      {% if kind == 1 %}Parallel{% else %}Perpendicular{% endif %} to $y = {{ m }}x + {{ c }}$
    ask.es: |
      {% if kind == 1 %}Paralela{% else %}Perpendicular{% endif %} a $y = {{ m }}x + {{ c }}$
    answer: n
    check: slope([0, c], [1, m + c]) if kind == 1 else slope([0, 0], [-m, 1])
    solution: |
      The given line has slope ${{ m }}$. {% if kind == 1 %}A parallel line has the same slope{% else %}A perpendicular line
      has the opposite reciprocal{% endif %}: ${{ n }}$.
    solution.es: |
      La recta dada tiene pendiente ${{ m }}$. {% if kind == 1 %}Una paralela tiene la misma pendiente{% else %}Una
      perpendicular tiene el recíproco opuesto{% endif %}: ${{ n }}$.
    mistakes:
      - answer: other
        feedback: That is the slope of a {% if kind == 1 %}perpendicular{% else %}parallel{% endif %} line.
        feedback.es: Esa es la pendiente de una recta {% if kind == 1 %}perpendicular{% else %}paralela{% endif %}.
      - answer: -n
        feedback: |
          Check the sign: only a perpendicular line has a slope of the opposite sign.
        feedback.es: |
          Revisa el signo: la pendiente cambia de signo solo en una recta perpendicular.
  medium:
    instruction: Write each line in slope-intercept form.
    instruction.es: Escribe cada recta en forma pendiente-intercepto.
    params: {k: [-3..-1, 1..3], b: [-7..-1, 1..7]}
    let: {p: k * denominator(n), q: n * p + b}
    require: b != c and abs(q) <= 12
    ask: |
      Through $({{ p }}, {{ q }})$,\
      {% if kind == 1 %}parallel{% else %}perpendicular{% endif %} to $y = {{ m }}x + {{ c }}$
    ask.es: |
      Por $({{ p }}, {{ q }})$,\
      {% if kind == 1 %}paralela{% else %}perpendicular{% endif %} a $y = {{ m }}x + {{ c }}$
    key: y = {{ n }}x + {{ b }}
    form: slope-intercept
    check: formula(y - q == m * (x - p)) if kind == 1 else formula(x - p + m * (y - q) == 0)
    solution: |
      The given slope is ${{ m }}$, so the new slope is ${{ n }}$. Put in the point: ${{ q }} = {{ n }}({{ p }}) + b$, so
      $b = {{ b }}$. The line is ${{ answer }}$.
    solution.es: |
      La pendiente dada es ${{ m }}$, así que la nueva es ${{ n }}$. Sustituye el punto: ${{ q }} = {{ n }}({{ p }}) + b$,
      así que $b = {{ b }}$. La recta es ${{ answer }}$.
    mistakes:
      - answer: formula(y - q == other * (x - p))
        feedback: That line is {% if kind == 1 %}perpendicular{% else %}parallel{% endif %} to the given one.
        feedback.es: Esa recta es {% if kind == 1 %}perpendicular{% else %}paralela{% endif %} a la dada.
      - answer: formula(y == n * x + q)
        feedback: The given point is not on the $y$-axis. Use it to find $b$.
        feedback.es: El punto dado no está en el eje $y$. Úsalo para hallar $b$.
  hard:
    instruction: Write each line in slope-intercept form.
    instruction.es: Escribe cada recta en forma pendiente-intercepto.
    params: {k: [-3..-1, 1..3], b: [-7..-1, 1..7]}
    let: {p: k * denominator(n), q: n * p + b, A: abs(numerator(m)), B: -A / m}
    require: B * b != c and abs(q) <= 12
    ask: |
      Through $({{ p }}, {{ q }})$,\
      {% if kind == 1 %}parallel{% else %}perpendicular{% endif %} to ${{ A }}x + {{ B }}y = {{ c }}$
    ask.es: |
      Por $({{ p }}, {{ q }})$,\
      {% if kind == 1 %}paralela{% else %}perpendicular{% endif %} a ${{ A }}x + {{ B }}y = {{ c }}$
    key: y = {{ n }}x + {{ b }}
    form: slope-intercept
    check: formula(A * x + B * y == A * p + B * q) if kind == 1 else formula(B * x - A * y == B * p - A * q)
    solution: |
      Solving for $y$ shows that the given slope is ${{ m }}$, so the new slope is ${{ n }}$. Put in the point:
      ${{ q }} = {{ n }}({{ p }}) + b$, so $b = {{ b }}$. The line is ${{ answer }}$.
    solution.es: |
      Al despejar $y$ se ve que la pendiente dada es ${{ m }}$, así que la nueva es ${{ n }}$. Sustituye el punto:
      ${{ q }} = {{ n }}({{ p }}) + b$, así que $b = {{ b }}$. La recta es ${{ answer }}$.
    mistakes:
      - answer: formula(y - q == other * (x - p))
        feedback: That line is {% if kind == 1 %}perpendicular{% else %}parallel{% endif %} to the given one.
        feedback.es: Esa recta es {% if kind == 1 %}perpendicular{% else %}paralela{% endif %} a la dada.
      - answer: formula(y - q == -n * (x - p))
        feedback: Check the sign of the slope. Solve the given equation for $y$ first.
        feedback.es: Revisa el signo de la pendiente. Despeja primero $y$ en la ecuación dada.
