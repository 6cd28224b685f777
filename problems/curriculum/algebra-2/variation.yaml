id: variation
title: Direct, inverse and joint variation
title.es: Variación directa, inversa y conjunta
skills: [variation]
drill: 14

instruction: Find the constant of variation, and use it to answer.
instruction.es: Halla la constante de variación y úsala para responder.
hint: Write an equation with a constant $k$, and use the first set of values to find $k$.
hint.es: Escribe una ecuación con una constante $k$ y usa los primeros valores para hallar $k$.

tiers:
  easy:
    params: {X: {pick: 2, from: [2, 3, 4, 5, 6, 8, 10]}, m: 2..6, direct: [true, false]}
    let: {a: "X[0]", c: "X[1]", k: "m if direct else m * lcm(a, c)", b: k * a if direct else k / a}
    require: k <= 120
    cases: {direct: direct, inverse: not direct}
    ask: |
      $y$ varies {% if direct %}directly{% else %}inversely{% endif %} with $x$, and $y = {{ b }}$ when $x = {{ a }}$. Find
      $y$ when $x = {{ c }}$.
    ask.es: |
      $y$ varía {% if direct %}directamente{% else %}inversamente{% endif %} con $x$. Si $y = {{ b }}$ cuando $x = {{ a }}$,
      halla $y$ cuando $x = {{ c }}$.
    answer: k * c if direct else k / c
    check: b * c / a if direct else b * a / c
    solution: |
      {% if direct %}In $y = kx$, $k = {{ b }} \div {{ a }} = {{ k }}$. So
      $y = {{ k }} \cdot {{ c }} = {{ answer }}$.{% else %}In $y = k/x$, $k = {{ b }} \cdot {{ a }} = {{ k }}$. So
      $y = {{ k }} \div {{ c }} = {{ answer }}$.{% endif %}
    solution.es: |
      {% if direct %}En $y = kx$, $k = {{ b }} \div {{ a }} = {{ k }}$. Así,
      $y = {{ k }} \cdot {{ c }} = {{ answer }}$.{% else %}En $y = k/x$, $k = {{ b }} \cdot {{ a }} = {{ k }}$. Así,
      $y = {{ k }} \div {{ c }} = {{ answer }}$.{% endif %}
    mistakes:
      - answer: b * a / c if direct else b * c / a
        feedback: Direct variation keeps $y/x$ constant. Inverse variation keeps $xy$ constant.
        feedback.es: En la variación directa, $y/x$ es constante. En la inversa, $xy$ es constante.
      - answer: k
        feedback: That is the constant. Now use it with $x = {{ c }}$.
        feedback.es: Esa es la constante. Ahora úsala con $x = {{ c }}$.
  medium:
    params: {X: {pick: 2, from: 2..6}, k: 2..6, joint: [true, false], u: "2..6 if joint else [X[0]]",
      v: "[t for t in 2..6 if t != u] if joint else [X[1]]"}
    let: {a: "X[0]", c: "X[1]", b: k * a * u}
    require: a * u != c * v
    cases: {joint: joint, square: not joint}
    ask: |
      {% if joint %}$y$ varies jointly with $x$ and $z$, and $y = {{ b }}$ when $x = {{ a }}$ and $z = {{ u }}$. Find $y$
      when $x = {{ c }}$ and $z = {{ v }}$.{% else %}$y$ varies directly with the square of $x$, and $y = {{ b }}$ when
      $x = {{ a }}$. Find $y$ when $x = {{ c }}$.{% endif %}
    ask.es: |
      {% if joint %}$y$ varía conjuntamente con $x$ y con $z$. Si $y = {{ b }}$ cuando $x = {{ a }}$ y $z = {{ u }}$, halla
      $y$ cuando $x = {{ c }}$ y $z = {{ v }}$.{% else %}$y$ varía directamente con el cuadrado de $x$. Si $y = {{ b }}$
      cuando $x = {{ a }}$, halla $y$ cuando $x = {{ c }}$.{% endif %}
    answer: k * c * v
    check: b * (c / a) * (v / u)
    solution: |
      In $y = {% if joint %}kxz{% else %}kx^2{% endif %}$, ${{ b }} = {{ calc(expr="a*u") }}k$, so $k = {{ k }}$. Then
      $y = {{ k }} \cdot {{ calc(expr="c*v") }} = {{ answer }}$.
    solution.es: |
      En $y = {% if joint %}kxz{% else %}kx^2{% endif %}$, ${{ b }} = {{ calc(expr="a*u") }}k$, así que $k = {{ k }}$. Luego,
      $y = {{ k }} \cdot {{ calc(expr="c*v") }} = {{ answer }}$.
    mistakes:
      - answer: b * c / a
        feedback: The equation is $y = {% if joint %}kxz{% else %}kx^2{% endif %}$, not $y = kx$.
        feedback.es: La ecuación es $y = {% if joint %}kxz{% else %}kx^2{% endif %}$, no $y = kx$.
      - answer: k
        feedback: That is the constant. Now use it with the new values.
        feedback.es: Esa es la constante. Ahora úsala con los nuevos valores.
  hard:
    params: {X: {pick: 2, from: [3, 4, 5, 6, 8, 9]}, Z: {pick: 2, from: 2..4}, m: 1..3, story: 1..3}
    cases: {first: story == 1, second: story == 2, third: story == 3}
    let:
      a: X[0]
      c: X[1]
      u: Z[0]
      v: Z[1]
      k: m * lcm(u, v)^2
      b: k * a / u^2
      what: "['lux', 'tons', 'ohms'][story - 1]"
    require: b <= 150 and k * c / v^2 <= 150 and a * v^2 != c * u^2
    ask: |
      {% if story == 1 %}The light on a wall varies directly with the number of lamps and inversely with the square of their
      distance. It is {{ b }} lux with {{ a }} lamps at {{ u }} m. Find it with {{ c }} lamps at {{ v }}
      m.{% elif story == 2 %}The load a platform can bear varies directly with its number of posts and inversely with the
      square of their height. It is {{ b }} tons with {{ a }} posts {{ u }} m tall. Find it with {{ c }} posts {{ v }} m
      tall.{% else %}A wire's resistance varies directly with its length and inversely with the square of its diameter. It is
      {{ b }} ohms for {{ a }} km of {{ u }} mm wire. Find it for {{ c }} km of {{ v }} mm wire.{% endif %}
    ask.es: |
      {% if story == 1 %}La luz en una pared varía directamente con el número de lámparas e inversamente con el cuadrado de
      su distancia. Es de {{ b }} lux con {{ a }} lámparas a {{ u }} m. Hállala con {{ c }} lámparas a {{ v }}
      m.{% elif story == 2 %}La carga que soporta una plataforma varía directamente con el número de postes e inversamente
      con el cuadrado de su altura. Es de {{ b }} toneladas con {{ a }} postes de {{ u }} m. Hállala con {{ c }} postes de
      {{ v }} m.{% else %}La resistencia de un cable varía directamente con su longitud e inversamente con el cuadrado de su
      diámetro. Es de {{ b }} ohmios para {{ a }} km de cable de {{ u }} mm. Hállala para {{ c }} km de cable de {{ v }}
      mm.{% endif %}
    unit: "{{ what }}"
    answer: k * c / v^2
    check: b * (c / a) * (u / v)^2
    solution: |
      In $y = kx/z^2$, ${{ b }} = k \cdot \frac{ {{ a }} }{ {{ calc(expr="u^2") }} }$, so $k = {{ k }}$. Then
      $y = {{ k }} \cdot \frac{ {{ c }} }{ {{ calc(expr="v^2") }} } = {{ answer }}$.
    solution.es: |
      En $y = kx/z^2$, ${{ b }} = k \cdot \frac{ {{ a }} }{ {{ calc(expr="u^2") }} }$, así que $k = {{ k }}$. Luego,
      $y = {{ k }} \cdot \frac{ {{ c }} }{ {{ calc(expr="v^2") }} } = {{ answer }}$.
    mistakes:
      - answer: b * c / a * u / v
        feedback: Square the quantity in the denominator.
        feedback.es: Eleva al cuadrado la cantidad del denominador.
      - answer: b * c / a * (v / u)^2
        feedback: A quantity that acts inversely goes in the denominator.
        feedback.es: La cantidad que actúa inversamente va en el denominador.
words.es: {ohms: ohmios, lux: lux, tons: toneladas}
