id: related-rates
title: Related rates word problems
title.es: Problemas de razones de cambio relacionadas
skills: [related-rates]
drill: 6

instruction: Give exact answers, in terms of $\pi$ where needed.
instruction.es: Da respuestas exactas, en términos de $\pi$ si hace falta.
hint: Write an equation that links the quantities, and differentiate it with respect to time before you substitute.
hint.es: Escribe una ecuación que relacione las cantidades y derívala respecto del tiempo antes de sustituir.

tiers:
  easy:
    params: {story: 0..2, k: 2..6, r: 3..15}
    cases: {ripple: story == 0, stain: story == 1, square: story == 2}
    let: {c: 1 if story == 2 else pi, A: formula(c * x^2)}
    ask: |-
      {% if story == 0 %}The radius of a circular ripple{% elif story == 1 %}The radius of a circular ink stain
      {% else %}The side of a square on a screen{% endif %} grows at {{ k }} cm/s. How fast is the area growing when the
      {% if story == 2 %}side{% else %}radius{% endif %} is {{ r }} cm?
    ask.es: |-
      {% if story == 0 %}El radio de una onda circular{% elif story == 1 %}El radio de una mancha circular de tinta
      {% else %}El lado de un cuadrado en una pantalla{% endif %} crece a {{ k }} cm/s. ¿Con qué rapidez crece el área
      cuando el
      {% if story == 2 %}lado{% else %}radio{% endif %} mide {{ r }} cm?
    answer: 2 * c * r * k
    check: subs(diff(c * (r + k*t)^2, t), t, 0)
    unit: cm²/s
    solution: |
      If that length is $x$, then $A = {{ A }}$, so $\frac{dA}{dt} = {{ calc(expr="diff(A, x)") }}\,\frac{dx}{dt}$. With
      $x = {{ r }}$ and $\frac{dx}{dt} = {{ k }}$, this is ${{ answer }}$.
    solution.es: |
      Si esa longitud es $x$, entonces $A = {{ A }}$, así que $\frac{dA}{dt} = {{ calc(expr="diff(A, x)") }}\,\frac{dx}{dt}$.
      Con $x = {{ r }}$ y $\frac{dx}{dt} = {{ k }}$, esto da ${{ answer }}$.
    mistakes:
      - answer: 2 * c * r
        feedback: By the chain rule, multiply by the rate of {{ k }} cm/s.
        feedback.es: Por la regla de la cadena, multiplica por la razón de {{ k }} cm/s.
      - answer: c * r^2
        feedback: That is the area, not its rate of change.
        feedback.es: Esa es el área, no su razón de cambio.
  medium:
    params: {story: 0..1, legs: [[6, 8], [8, 6], [5, 12], [9, 12], [12, 9], [8, 15], [12, 16], [15, 20]], k: 2..5}
    cases: {ladder: story == 0, drone: story == 1}
    let:
      a: legs[0]
      b: legs[1]
      c: norm(legs)
      value: a * k / b if story == 0 else a * k / c
      wide: a if story == 0 else b
      tall: b if story == 0 else a
    ask: |-
      {% if story == 0 %}A ladder {{ c }} ft long leans on a wall. Its foot slides away from the wall at {{ k }} ft/s.
      At what speed is the top sliding down when the foot is {{ a }} ft from the wall?
      {% else %}A drone takes off {{ b }} ft from a camera on level ground, and rises straight up at {{ k }} ft/s. How
      fast is its distance from the camera growing when it is {{ a }} ft high?{% endif %}
    ask.es: |-
      {% if story == 0 %}Una escalera de {{ c }} pies se apoya en una pared. Su base se aleja de la pared a {{ k }}
      pies/s. ¿Con qué rapidez baja el extremo superior cuando la base está a {{ a }} pies de la pared?
      {% else %}Un dron despega a {{ b }} pies de una cámara, en suelo plano, y sube verticalmente a {{ k }} pies/s.
      ¿Con qué rapidez aumenta su distancia a la cámara cuando está a {{ a }} pies de altura?{% endif %}
    figure:
      alt: "{% if story == 0 %}A ladder, a wall and the ground{% else %}A camera, a drone and its takeoff point{% endif %} make a right triangle."
      alt.es: "{% if story == 0 %}La escalera, la pared y el suelo{% else %}La cámara, el dron y su punto de despegue{% endif %} forman un triángulo rectángulo."
      draw:
        - polygon: "[[0, 0], [wide, 0], [0, tall]]"
          sides: ['{% if story == 0 %}$x${% else %}{{ b }}{% endif %}', '{% if story == 0 %}{{ c }}{% else %}$z${% endif %}', y]
        - {angle: [[wide, 0], [0, 0], [0, tall]]}
        - {line: "[[wide, 0], [wide + c / 4, 0]] if story == 0 else [[0, tall], [0, tall + c / 4]]", style: arrow}
    answer: value
    check: abs(subs(diff(sqrt(c^2 - (a + k*t)^2) if story == 0 else sqrt(b^2 + (a + k*t)^2), t), t, 0))
    unit: ft/s
    solution: |
      {% if story == 0 %}From $x^2 + y^2 = {{ c }}^2$, $x\frac{dx}{dt} + y\frac{dy}{dt} = 0$. When $x = {{ a }}$, $y = {{ b }}$,
      so $\frac{dy}{dt} = {{ calc(expr="-value") }}$. The speed is ${{ value }}$.
      {% else %}From $z^2 = {{ b }}^2 + y^2$, $z\frac{dz}{dt} = y\frac{dy}{dt}$. When $y = {{ a }}$, $z = {{ c }}$, so
      $\frac{dz}{dt} = \frac{ {{ a }} \cdot {{ k }} }{ {{ c }} } = {{ value }}$.{% endif %}
    solution.es: |
      {% if story == 0 %}De $x^2 + y^2 = {{ c }}^2$, $x\frac{dx}{dt} + y\frac{dy}{dt} = 0$. Cuando $x = {{ a }}$, $y = {{ b }}$,
      así que $\frac{dy}{dt} = {{ calc(expr="-value") }}$. La rapidez es ${{ value }}$.
      {% else %}De $z^2 = {{ b }}^2 + y^2$, $z\frac{dz}{dt} = y\frac{dy}{dt}$. Cuando $y = {{ a }}$, $z = {{ c }}$, así
      que $\frac{dz}{dt} = \frac{ {{ a }} \cdot {{ k }} }{ {{ c }} } = {{ value }}$.{% endif %}
    mistakes:
      - answer: -value
        feedback: |
          The question asks for a positive rate: it already gives the direction.
        feedback.es: |
          Se pide una rapidez positiva: la pregunta ya indica el sentido.
      - answer: a * k / c if story == 0 else a * k / b
        feedback: Divide by the length that is changing, not the fixed one.
        feedback.es: Divide entre la longitud que cambia, no entre la fija.
  hard:
    params:
      story: 0..1
      n: "[2, 3] if story == 0 else [2]"
      R: (2..5) if story == 0 else [2]
      j: 1..R - 1
      r: "[2] if story == 0 else 2..6"
      q: [2, 3, 4, 6, 8, 12]
    cases: {tank: story == 0, balloon: story == 1}
    let:
      H: n * R
      at: n * j if story == 0 else r
      V: expand(pi * x^3 / (3 * n^2)) if story == 0 else expand(4 * pi * x^3 / 3)
      area: pi * j^2 if story == 0 else 4 * pi * r^2
    ask: |-
      {% if story == 0 %}A conical tank, point down, is {{ H }} ft deep and has a top radius of {{ R }} ft. Water flows
      in at {{ q }} ft³/min. How fast is the level rising when the water is {{ at }} ft deep?
      {% else %}A spherical weather balloon is filled at {{ q }} ft³/min. How fast is its radius growing when its
      diameter is {{ 2 * r }} ft?{% endif %}
    ask.es: |-
      {% if story == 0 %}Un tanque cónico, con la punta hacia abajo, tiene {{ H }} pies de profundidad y {{ R }} pies de
      radio. Entra agua a {{ q }} pies³/min. ¿Con qué rapidez sube el nivel cuando el agua tiene {{ at }} pies de
      profundidad?
      {% else %}Un globo meteorológico esférico se infla a {{ q }} pies³/min. ¿Con qué rapidez crece su radio cuando su
      diámetro mide {{ 2 * r }} pies?{% endif %}
    figure:
      alt: "{% if story == 0 %}A cone, point down, with water to a depth of x{% else %}A sphere of radius x{% endif %}."
      alt.es: "{% if story == 0 %}Un cono con la punta hacia abajo y agua hasta una profundidad x{% else %}Una esfera de radio x{% endif %}."
      width: 2.2cm
      draw:
        - {sphere: r, labels: [x], when: story == 1}
        - {polygon: [[0, 0], [j, at], [-j, at]], style: shaded, when: story == 0}
        - {line: [[-R, H], [0, 0], [R, H]], when: story == 0}
        - {polygon: "[[polar(R, d)[0], H + polar(R, d)[1] / 4] for d in range(0, 350, 10)]", when: story == 0}
        - {line: [[j, at], [R, at], [R, 0], [0, 0]], style: dashed, sides: ["", x, ""], when: story == 0}
    answer: q / area
    check: q / subs(diff(V, x), x, at)
    unit: ft/min
    solution: |
      {% if story == 0 %}At depth $x$ the radius is $\frac{x}{ {{ n }} }$, so{% else %}With radius $x$,{% endif %} $V = {{ V }}$.
      Then $\frac{dV}{dt} = {{ calc(expr="diff(V, x)") }}\,\frac{dx}{dt}$. At $x = {{ at }}$, ${{ q }} = {{ area }}\,\frac{dx}{dt}$,
      so $\frac{dx}{dt} = {{ answer }}$.
    solution.es: |
      {% if story == 0 %}A una profundidad $x$, el radio es $\frac{x}{ {{ n }} }$, así que{% else %}Con radio
      $x$,{% endif %} $V = {{ V }}$.
      Entonces $\frac{dV}{dt} = {{ calc(expr="diff(V, x)") }}\,\frac{dx}{dt}$. En $x = {{ at }}$, ${{ q }} = {{ area }}\,\frac{dx}{dt}$,
      así que $\frac{dx}{dt} = {{ answer }}$.
    mistakes:
      - answer: q / (pi * R^2) if story == 0 else q / (4 * area)
        feedback: Use the radius at that moment.
        feedback.es: Usa el radio en ese instante.
      - answer: 3 * q / area
        feedback: Differentiating the cube brings down a factor of 3.
        feedback.es: Al derivar el cubo aparece un factor 3.
words.es: {ft/s: pies/s, ft/min: pies/min}
