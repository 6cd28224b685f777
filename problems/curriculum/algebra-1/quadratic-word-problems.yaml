id: quadratic-word-problems
title: Quadratic word problems
title.es: Problemas con ecuaciones cuadráticas
skills: [quadratic-word-problems]
drill: 12

instruction: Write or use a quadratic equation to answer each question.
instruction.es: Escribe o usa una ecuación cuadrática para responder cada pregunta.
params: {story: 1..3}
cases: {first: story == 1, second: story == 2, third: story == 3}

tiers:
  easy:
    params: {w: 3..12, gap: 2..7}
    let: {area: w * (w + gap)}
    ask: |
      {% if story == 1 %}
      A rectangular garden is {{ gap }} m longer than it is wide. Its area is {{ area }} m². How many meters wide is it?
      {% elif story == 2 %}
      Two positive numbers differ by {{ gap }}, and their product is {{ area }}. What is the smaller number?
      {% else %}
      A hall has {{ area }} chairs in equal rows. The number of chairs in a row is {{ gap }} more than the number of rows.
      How many rows are there?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Un jardín rectangular mide {{ gap }} m más de largo que de ancho. Su área es {{ area }} m². ¿Cuántos metros mide de
      ancho?
      {% elif story == 2 %}
      Dos números positivos se diferencian en {{ gap }} y su producto es {{ area }}. ¿Cuál es el menor?
      {% else %}
      Un salón tiene {{ area }} sillas en filas iguales. El número de sillas por fila supera en {{ gap }} al número de filas.
      ¿Cuántas filas hay?
      {% endif %}
    answer: w
    unit: "{% if story == 1 %}m{% endif %}"
    check: max(solve(x * (x + gap) == area, x))
    hint: Call the smaller amount $x$, and write the product.
    hint.es: Llama $x$ a la cantidad menor y escribe el producto.
    solution: |
      The equation is $x(x + {{ gap }}) = {{ area }}$, or $x^2 + {{ gap }}x - {{ area }} = 0$. It factors as
      $(x - {{ w }})(x + {{ w + gap }}) = 0$. Only the positive solution fits: $x = {{ w }}$.
    solution.es: |
      La ecuación es $x(x + {{ gap }}) = {{ area }}$, o bien $x^2 + {{ gap }}x - {{ area }} = 0$. Se factoriza como
      $(x - {{ w }})(x + {{ w + gap }}) = 0$. Solo sirve la solución positiva: $x = {{ w }}$.
    mistakes:
      - answer: w + gap
        feedback: That is the larger of the two amounts.
        feedback.es: Esa es la mayor de las dos cantidades.
      - answer: -w - gap
        feedback: The amount cannot be negative. Use the other solution.
        feedback.es: La cantidad no puede ser negativa. Usa la otra solución.
  medium:
    params: {T: 2..8, back: [1/2, 1, 2, 3]}
    let: {g: 5 if story == 3 else 16, v: g * (T - back), c: g * T * back}
    require: T > back and is_integer(v) and c <= 260
    ask: |
      {% if story == 1 %}
      A ball is thrown up from a roof. Its height in feet after $t$ seconds is $h = -16t^2 + {{ v }}t + {{ c }}$. After how
      many seconds does it hit the ground?
      {% elif story == 2 %}
      A flare is fired from a cliff. Its height above the sea in feet after $t$ seconds is $h = -16t^2 + {{ v }}t + {{ c }}$.
      After how many seconds does it reach the sea?
      {% else %}
      A toy rocket leaves a tower. Its height in meters after $t$ seconds is $h = -5t^2 + {{ v }}t + {{ c }}$. After how many
      seconds does it land on the ground?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Se lanza una pelota desde un techo. Su altura en pies a los $t$ segundos es $h = -16t^2 + {{ v }}t + {{ c }}$. ¿Tras
      cuántos segundos llega al suelo?
      {% elif story == 2 %}
      Se lanza una bengala desde un acantilado. Su altura sobre el mar en pies a los $t$ segundos es
      $h = -16t^2 + {{ v }}t + {{ c }}$. ¿Tras cuántos segundos cae al mar?
      {% else %}
      Un cohete de juguete sale de una torre. Su altura en metros a los $t$ segundos es $h = -5t^2 + {{ v }}t + {{ c }}$. ¿Tras
      cuántos segundos llega al suelo?
      {% endif %}
    answer: T
    unit: seconds
    check: max(solve(-g * t^2 + v * t + c == 0, t))
    hint: What is the height at that moment?
    hint.es: ¿Cuál es la altura en ese momento?
    solution: |
      Set $h = 0$ and factor: $-{{ g }}(t - {{ T }})(t + {{ back }}) = 0$. The time cannot be negative, so $t = {{ T }}$.
    solution.es: |
      Haz $h = 0$ y factoriza: $-{{ g }}(t - {{ T }})(t + {{ back }}) = 0$. El tiempo no puede ser negativo, así que
      $t = {{ T }}$.
    mistakes:
      - answer: (T - back) / 2
        feedback: That is when it is highest. Find when the height is 0.
        feedback.es: Ese es el momento de mayor altura. Halla cuándo la altura es 0.
      - answer: back
        feedback: |
          Check the signs in your factors: that solution is negative.
        feedback.es: |
          Revisa los signos de tus factores: esa solución es negativa.
  hard:
    params: {i: "4..16 if story == 2 else 2..7", j: "[0] if story == 2 else 2..9"}
    let:
      a: "[16, 2, j][story - 1]"
      h: "[i / 2, i, 5 * i][story - 1]"
      b: 2 * a * h
      c: "[j, 0, -20 * j][story - 1]"
      top: a * h^2 + c
    ask: |
      {% if story == 1 %}
      A ball's height in feet after $t$ seconds is $h = -16t^2 + {{ b }}t + {{ j }}$. What is its greatest height, in feet?
      {% elif story == 2 %}
      A farmer uses {{ b }} m of fence for three sides of a rectangular pen. A long wall is the fourth side. What is the
      greatest possible area, in square meters?
      {% else %}
      At a price of $x$ dollars, a shop's weekly profit in dollars is $P = -{{ j }}x^2 + {{ b }}x - {{ 20 * j }}$. What is
      the greatest weekly profit?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      La altura de una pelota en pies a los $t$ segundos es $h = -16t^2 + {{ b }}t + {{ j }}$. ¿Cuál es su altura máxima, en
      pies?
      {% elif story == 2 %}
      Una granjera usa {{ b }} m de cerca para tres lados de un corral rectangular. Un muro largo es el cuarto lado. ¿Cuál es
      la mayor área posible, en metros cuadrados?
      {% else %}
      Con un precio de $x$ dólares, la ganancia semanal de una tienda en dólares es
      $P = -{{ j }}x^2 + {{ b }}x - {{ 20 * j }}$. ¿Cuál es la ganancia semanal máxima?
      {% endif %}
    answer: top
    unit: "{% if story == 1 %}ft{% elif story == 2 %}m²{% else %}${% endif %}"
    check: c + b^2 / (4 * a)
    hint: The greatest value of a quadratic function is at its vertex.
    hint.es: El mayor valor de una función cuadrática está en su vértice.
    solution: |
      {% if story == 2 %}With two sides of length $x$, the area is $x({{ b }} - 2x) = -2x^2 + {{ b }}x$. {% endif %}The
      vertex is at $-\dfrac{ {{ b }} }{2({{ -a }})} = {{ h }}$. Substituting gives the greatest value:
      ${{ -a }}({{ h }})^2 + {{ b }}({{ h }}){% if c != 0 %} + {{ c }}{% endif %} = {{ top }}$.
    solution.es: |
      {% if story == 2 %}Con dos lados de longitud $x$, el área es $x({{ b }} - 2x) = -2x^2 + {{ b }}x$. {% endif %}El
      vértice está en $-\dfrac{ {{ b }} }{2({{ -a }})} = {{ h }}$. Al sustituir se obtiene el valor máximo:
      ${{ -a }}({{ h }})^2 + {{ b }}({{ h }}){% if c != 0 %} + {{ c }}{% endif %} = {{ top }}$.
    mistakes:
      - answer: h
        feedback: That is where the maximum happens. Substitute it to find the maximum itself.
        feedback.es: Ahí es donde ocurre el máximo. Sustitúyelo para hallar el valor máximo.
      - answer: (b / 4)^2 if story == 2 else top - c
        feedback: |
          {% if story == 2 %}The fence makes only three sides, and a square is not best.{% else %}Include the constant
          term.{% endif %}
        feedback.es: |
          {% if story == 2 %}La cerca forma solo tres lados, y un cuadrado no es lo mejor.{% else %}Incluye el término
          constante.{% endif %}
