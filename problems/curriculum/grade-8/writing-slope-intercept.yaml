id: writing-slope-intercept
title: Writing equations in slope-intercept form
title.es: Escribir ecuaciones en forma pendiente-intercepto
skills: [writing-slope-intercept]
drill: 12

instruction: Write the equation of each line in the form $y = mx + b$.
instruction.es: Escribe la ecuación de cada recta en la forma $y = mx + b$.
key: y = {{ m }}x + {{ b }}
form: slope-intercept
hint: You need the slope $m$, and the value $b$ of $y$ where $x = 0$.
hint.es: Necesitas la pendiente $m$ y el valor $b$ de $y$ cuando $x = 0$.
mistakes:
  - key: y = {{ b }}x + {{ m }}
    feedback: The slope multiplies $x$, and the $y$-intercept stands alone.
    feedback.es: La pendiente multiplica a $x$, y la intersección con el eje $y$ va sola.
  - answer: formula(y == -m * x + b)
    feedback: Check the sign of the slope. Does $y$ rise or fall as $x$ grows?
    feedback.es: Revisa el signo de la pendiente. ¿Sube o baja $y$ cuando $x$ crece?

tiers:
  easy:
    params: {m: [-6..-2, 2..7, 1/2, 2/3, -3/4], b: [-9..-1, 1..9]}
    require: m != b
    ask: Slope ${{ m }}$, $y$-intercept ${{ b }}$
    ask.es: Pendiente ${{ m }}$, corta el eje $y$ en ${{ b }}$
    check: formula(y - b == m * (x - 0))
    solution: The slope is $m = {{ m }}$ and the $y$-intercept is $b = {{ b }}$. So $y = {{ m }}x + {{ b }}$.
    solution.es: La pendiente es $m = {{ m }}$ y la intersección con el eje $y$ es $b = {{ b }}$. Así, $y = {{ m }}x + {{ b }}$.
  medium:
    params: {m: [-3..-1, 1..3, 1/2, -1/2, 2/3, -2/3, 1/3, 3/2, -3/4], b: [-4..-1, 1..4]}
    let: {run: denominator(m), rise: numerator(m), next: b + rise}
    require: abs(next) <= 4
    figure:
      alt: A line on a grid, through (0, {{ b }}) and ({{ run }}, {{ next }}).
      alt.es: Una recta en una cuadrícula, que pasa por (0, {{ b }}) y ({{ run }}, {{ next }}).
      draw:
        - {axes: [[-5, 5], [-5, 5]], style: ruled}
        - {graph: m * x + b, style: arrow}
        - {point: P, for: {P: [[0, b], [run, next]]}}
    check: formula(y - next == slope([0, b], [run, next]) * (x - run))
    solution: >-
      The line crosses the $y$-axis at ${{ b }}$. From there to $({{ run }}, {{ next }})$ the rise is ${{ rise }}$ and the
      run is {{ run }}, so $m = {{ m }}$. The equation is $y = {{ m }}x + {{ b }}$.
    solution.es: >-
      La recta corta el eje $y$ en ${{ b }}$. De ahí a $({{ run }}, {{ next }})$, el cambio vertical es ${{ rise }}$ y el
      horizontal es {{ run }}, así que $m = {{ m }}$. La ecuación es $y = {{ m }}x + {{ b }}$.
  hard:
    params:
      m: [-4..-2, 2..5, 1/2, -1/2, 3/2]
      b: [-9..-1, 1..9]
      x1: [-6, -4, -2, 2, 4]
      run: [2, 4, 6]
      tabled: [true, false]
    let:
      x2: x1 + run
      y1: m * x1 + b
      y2: m * x2 + b
      part: m * x1
      rows: "[[v, m * v + b] for v in [x1, x2, x2 + run]]"
    require: x2 != 0 and x2 + run != 0
    cases: {table: tabled, points: not tabled}
    ask: >-
      {% if tabled %}{{ rows | table(head=["$x$", "$y$"], across=true) }}{% else %}Through $({{ x1 }}, {{ y1 }})$ and
      $({{ x2 }}, {{ y2 }})${% endif %}
    ask.es: >-
      {% if tabled %}{{ rows | table(head=["$x$", "$y$"], across=true) }}{% else %}Pasa por $({{ x1 }}, {{ y1 }})$ y
      $({{ x2 }}, {{ y2 }})${% endif %}
    check: formula(y - y2 == slope([x1, y1], [x2, y2]) * (x - x2))
    solution: >-
      The slope is $\frac{ {{ y2 }} - {{ y1 }} }{ {{ x2 }} - {{ x1 }} } = {{ m }}$. Put $({{ x1 }}, {{ y1 }})$ into $y = mx
      + b$: ${{ y1 }} = {{ part }} + b$, so $b = {{ b }}$. The equation is $y = {{ m }}x + {{ b }}$.
    solution.es: >-
      La pendiente es $\frac{ {{ y2 }} - {{ y1 }} }{ {{ x2 }} - {{ x1 }} } = {{ m }}$. Sustituye $({{ x1 }}, {{ y1 }})$ en
      $y = mx + b$: ${{ y1 }} = {{ part }} + b$, así que $b = {{ b }}$. La ecuación es $y = {{ m }}x + {{ b }}$.
    mistakes:
      - key: y = {{ m }}x + {{ y1 }}
        feedback: The $y$-intercept is the value of $y$ at $x = 0$, and not at the first point.
        feedback.es: La intersección con el eje $y$ es el valor de $y$ en $x = 0$, no en el primer punto.
