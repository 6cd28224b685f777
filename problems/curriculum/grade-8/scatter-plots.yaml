id: scatter-plots
title: Scatter plots and trend lines
title.es: Diagramas de dispersión y rectas de tendencia
skills: [scatter-plots]
drill: 6

params: {noise: {pick: 9, from: [-4..4]}}
let: {points: "[[x, m * x + b + noise[x - 1] * spread] for x in 1..9]", last: 10 * m + b}
figure:
  alt: A scatter plot with a trend line through (0, {{ b }}) and (10, {{ last }}).
  alt.es: Un diagrama de dispersión con una recta de tendencia por (0, {{ b }}) y (10, {{ last }}).
  draw:
    - {axes: [[0, 10], [0, 50]], step: [1, 5], style: ruled}
    - {scatter: points}
    - {graph: m * x + b}

tiers:
  easy:
    params: {m: [-3, 0, 3]}
    cases: {negative: m < 0, none: m == 0, positive: m > 0}
    let: {b: 25 - 5 * m, spread: 5 if m == 0 else 1.5, r: "correlation(1..9, [p[1] for p in points])"}
    require: m != 0 or abs(r) < 0.12 and abs(correlation([(x - 5)^2 for x in 1..9], noise)) < 0.4
    figure:
      alt: >-
        A scatter plot whose heights, from left to right, are {% for p in points %}{{ p[1] }}{% if not loop.last %},
        {% endif %}{% endfor %}.
      alt.es: >-
        Un diagrama de dispersión cuyas alturas, de izquierda a derecha, son
        {% for p in points %}{{ p[1] }}{% if not loop.last %}, {% endif %}{% endfor %}.
      draw:
        - {axes: [[0, 10], [0, 50]], step: [2, 10]}
        - {scatter: points}
    ask: "Name the association: *positive*, *negative* or *none*."
    ask.es: "Escribe la asociación: *positiva*, *negativa* o *ninguna*."
    answer: "'positive' if m > 0 else 'negative' if m < 0 else 'none'"
    check: "'positive' if r > 0.5 else 'negative' if r < -0.5 else 'none'"
    aliases:
      positive: [positive association, positive correlation, asociación positiva, correlación positiva]
      negative: [negative association, negative correlation, asociación negativa, correlación negativa]
      none: [no association, no correlation, sin asociación, no hay asociación, ninguna asociación, nula]
    hint: Read the points from left to right. What do the heights tend to do?
    hint.es: Lee los puntos de izquierda a derecha. ¿Qué tienden a hacer las alturas?
    solution: >-
      As $x$ grows, $y$ {% if m > 0 %}tends to grow. The association is positive.{% elif m < 0 %}tends to fall. The
      association is negative.{% else %}neither rises nor falls overall. There is no association.{% endif %}
    solution.es: >-
      Cuando $x$ crece, $y$ {% if m > 0 %}tiende a crecer. La asociación es positiva.{% elif m < 0 %}tiende a bajar. La
      asociación es negativa.{% else %}no sube ni baja en general. No hay asociación.{% endif %}
    mistakes:
      - answer: "'none'"
        feedback: The points need not lie exactly on a line to show a trend.
        feedback.es: Los puntos no tienen que estar justo sobre una recta para mostrar una tendencia.
      - when: given != 'none'
        feedback: Positive means rising from left to right overall, and negative means falling.
        feedback.es: Positiva significa que en general sube de izquierda a derecha, y negativa, que baja.
  medium:
    params: {m: [-4, -3, -2, 2, 3, 4], b: "range(3, 8, 1) if m > 0 else 44..47", at: [2..8, 11]}
    let: {spread: 0.75}
    cases: {rising: m > 0, falling: m < 0}
    require: m * at + b > 0
    ask: The trend line is $y = {{ m }}x + {{ b }}$. Predict $y$ when $x = {{ at }}$.
    ask.es: La recta de tendencia es $y = {{ m }}x + {{ b }}$. Predice $y$ si $x = {{ at }}$.
    answer: m * at + b
    check: subs(m * x + b, x, at)
    hint: A prediction comes from the line, and not from a single point.
    hint.es: La predicción sale de la recta, no de un solo punto.
    solution: Put $x = {{ at }}$ into the equation. Then $y = {{ m }} \cdot {{ at }} + {{ b }} = {{ answer }}$.
    solution.es: Sustituye $x = {{ at }}$ en la ecuación. Entonces $y = {{ m }} \cdot {{ at }} + {{ b }} = {{ answer }}$.
    mistakes:
      - answer: m * at
        feedback: Add the $y$-intercept too.
        feedback.es: Suma también la intersección con el eje $y$.
      - answer: m + at + b
        feedback: Multiply the slope by {{ at }}. Do not add them.
        feedback.es: Multiplica la pendiente por {{ at }}. No los sumes.
  hard:
    params: {b: "range(5, 45, 5)", end: "range(5, 45, 5)"}
    let: {m: (end - b) * 0.1, spread: 1}
    require: abs(m) >= 2
    cases: {rising: m > 0, falling: m < 0}
    ask: The trend line passes through $(0, {{ b }})$ and $(10, {{ end }})$. Write its equation.
    ask.es: La recta de tendencia pasa por $(0, {{ b }})$ y $(10, {{ end }})$. Escribe su ecuación.
    key: y = {{ m }}x + {{ b }}
    check: formula(y - end == slope([0, b], [10, end]) * (x - 10))
    hint: Use the two points on the line to find its slope.
    hint.es: Usa los dos puntos de la recta para hallar su pendiente.
    solution: >-
      The slope is $\frac{ {{ end }} - {{ b }} }{10} = {{ m }}$, and the $y$-intercept is {{ b }}. So $y = {{ m }}x +
      {{ b }}$.
    solution.es: >-
      La pendiente es $\frac{ {{ end }} - {{ b }} }{10} = {{ m }}$ y la recta corta el eje $y$ en {{ b }}. Así, $y =
      {{ m }}x + {{ b }}$.
    mistakes:
      - answer: formula(y == m / 5 * x + b)
        feedback: Use the numbers on the axes. Each square is 5 units tall.
        feedback.es: Usa los números de los ejes. Cada cuadro mide 5 unidades de alto.
      - answer: formula(y == -m * x + b)
        feedback: Check the sign. Does the line rise or fall?
        feedback.es: Revisa el signo. ¿La recta sube o baja?

words.es: {positive: positiva, negative: negativa, none: ninguna}
