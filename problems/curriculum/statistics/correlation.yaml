id: correlation
title: The correlation coefficient
title.es: El coeficiente de correlación
skills: [correlation]
drill: 9

tiers:
  easy:
    params: {noise: {pick: 11, from: -5..5}, s: [1, -1], strong: [true, false]}
    let:
      ys: "[10 + s * (x - 6) * (1.4 if strong else 0.6) + noise[x - 1] * (0.3 if strong else 1) for x in 1..11]"
      points: zip(1..11, ys)
      r: correlation(1..11, ys)
    cases: {close: strong, loose: not strong}
    require: strong or 0.4 < s * r < 0.6
    figure:
      alt: A scatter plot whose heights, from left to right, are {{ ys | list }}.
      alt.es: Un diagrama de dispersión cuyas alturas, de izquierda a derecha, son {{ ys | list }}.
      width: 4cm
      draw:
        - {axes: [[0, 12], [0, 20]], step: [4, 5]}
        - {scatter: points}
    ask: "Which is closest to $r$: $-1$, $-0.5$, $0.5$ or $1$?"
    ask.es: "¿Cuál se acerca más a $r$: $-1$, $-0.5$, $0.5$ o $1$?"
    answer: s * (1 if strong else 0.5)
    check: round(2 * r) / 2
    hint: The direction gives the sign. How closely the points follow a line gives the size.
    hint.es: La dirección da el signo. La cercanía de los puntos a una recta da el tamaño.
    solution: >-
      The points tend to {% if s > 0 %}rise, so $r$ is positive{% else %}fall, so $r$ is negative{% endif %}. They
      {% if strong %}lie close to{% else %}scatter widely around{% endif %} a line, so the best choice is ${{ answer }}$. In
      fact $r \approx {{ r | places(n=2) }}$.
    solution.es: >-
      Los puntos tienden a {% if s > 0 %}subir, así que $r$ es positivo{% else %}bajar, así que $r$ es negativo{% endif %}.
      Están {% if strong %}muy cerca{% else %}muy dispersos alrededor{% endif %} de una recta, así que la mejor opción es
      ${{ answer }}$. De hecho, $r \approx {{ r | places(n=2) }}$.
    mistakes:
      - when: given * s < 0
        feedback: The sign of $r$ follows the direction of the trend.
        feedback.es: El signo de $r$ sigue la dirección de la tendencia.
      - answer: s * (0.5 if strong else 1)
        feedback: The closer the points are to a line, the farther $r$ is from 0.
        feedback.es: Cuanto más cerca están los puntos de una recta, más lejos está $r$ de 0.
  medium:
    params: {percent: 30..96, m: [-4.5, -3.2, -2.4, -1.8, -0.6, 0.4, 1.5, 2.6, 3.8], b: 12..60}
    let: {square: percent * 0.01, rising: m > 0, r: sign(m) * sqrt(square)}
    ask: >-
      The least-squares line $\hat{y} = {{ b }} + {{ m }}x$ explains {{ percent }}% of the variation in $y$. Find $r$ to two
      decimal places.
    ask.es: >-
      La recta de mínimos cuadrados $\hat{y} = {{ b }} + {{ m }}x$ explica el {{ percent }}% de la variación de $y$. Halla
      $r$ con dos decimales.
    answer: r
    places: 2
    check: first(v for v in solve(100 * x^2 == percent, x) if v * m > 0)
    hint: The share of the variation that is explained is $r^2$.
    hint.es: La proporción de la variación que se explica es $r^2$.
    solution: >-
      Here $r^2 = {{ square }}$. The slope is {% if rising %}positive{% else %}negative{% endif %}, and $r$ has the same
      sign. So $r = {% if not rising %}-{% endif %}\sqrt{ {{ square }} } \approx {{ r | places(n=2) }}$.
    solution.es: >-
      Aquí $r^2 = {{ square }}$. La pendiente es {% if rising %}positiva{% else %}negativa{% endif %}, y $r$ tiene el mismo
      signo. Así, $r = {% if not rising %}-{% endif %}\sqrt{ {{ square }} } \approx {{ r | places(n=2) }}$.
    mistakes:
      - answer: -round(r, 2)
        feedback: $r$ has the same sign as the slope.
        feedback.es: $r$ tiene el mismo signo que la pendiente.
      - when: abs(given) == square
        feedback: That comes from $r^2$. Take the square root.
        feedback.es: Eso viene de $r^2$. Saca la raíz cuadrada.
  hard:
    params:
      cx: 4..6
      cy: 7..12
      dx: [[-2, -1, 0, 1, 2], [-3, -1, 0, 1, 3], [-3, -2, 0, 2, 3]]
      some: {pick: 4, from: -4..4}
    let:
      dy: some + [-sum(some)]
      xs: "[cx + d for d in dx]"
      ys: "[cy + d for d in dy]"
      rows: zip(xs, ys)
      sxy: dot(dx, dy)
      sxx: dot(dx, dx)
      syy: dot(dy, dy)
      r: sxy / sqrt(sxx * syy)
    require: abs(sum(some)) <= 6 and 0.4 < abs(r) < 0.99
    ask: >-
      Find $r$ to two decimal places.


      {{ rows | table(head=["$x$", "$y$"], across=true) }}
    ask.es: >-
      Halla $r$ con dos decimales.


      {{ rows | table(head=["$x$", "$y$"], across=true) }}
    answer: r
    places: 2
    check: correlation(xs, ys)
    hint: Work with each value's deviation from its mean, or use a calculator's regression.
    hint.es: Trabaja con la desviación de cada dato respecto a su media, o usa la regresión de la calculadora.
    solution: >-
      The means are {{ cx }} and {{ cy }}. The products of the deviations add up to ${{ sxy }}$, and their squares add up to
      {{ sxx }} and {{ syy }}. So $r = \frac{ {{ sxy }} }{\sqrt{ {{ sxx }} \cdot {{ syy }} }} \approx
      {{ r | places(n=2) }}$.
    solution.es: >-
      Las medias son {{ cx }} y {{ cy }}. Los productos de las desviaciones suman ${{ sxy }}$, y sus cuadrados suman
      {{ sxx }} y {{ syy }}. Así, $r = \frac{ {{ sxy }} }{\sqrt{ {{ sxx }} \cdot {{ syy }} }} \approx
      {{ r | places(n=2) }}$.
    mistakes:
      - answer: round(r^2, 2)
        feedback: That is $r^2$, and not $r$.
        feedback.es: Eso es $r^2$, no $r$.
      - answer: round(sxy / sxx, 2)
        feedback: That is the slope of the least-squares line.
        feedback.es: Esa es la pendiente de la recta de mínimos cuadrados.
