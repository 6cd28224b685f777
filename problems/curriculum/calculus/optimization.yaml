id: optimization
title: Optimization word problems
title.es: Problemas de optimización
skills: [optimization]
drill: 6

instruction: Write a function of one variable, and use its derivative.
instruction.es: Escribe una función de una variable y usa su derivada.
let: {df: "diff(f, x)", value: "subs(f, x, best)"}
answer: value
hint: Use the condition in the problem to get rid of all but one variable.
hint.es: Usa la condición del problema para quedarte con una sola variable.

tiers:
  easy:
    params: {place: [garden, pen, playground], k: 2..12, story: 0..2}
    cases: {plain: story == 0, wall: story == 1, divider: story == 2}
    let:
      length: "[4, 10, 12][story] * (k + 3)"
      other: formula(length/2 - x) if story == 0 else formula(length - 2*x) if story == 1 else formula((length - 3*x)/2)
      f: formula(x * other)
      best: length / [4, 4, 6][story]
    require: is_integer(best)
    ask: |-
      A rectangular {{ place }} is made with {{ length }} m of fence.
      {% if story == 1 %}One side is a wall and needs no fence. {% elif story == 2 %}That includes one divider, parallel
      to a side. {% endif %}What is the greatest possible {% if story == 2 %}total {% endif %}area?
    ask.es: |-
      Se cerca {{ place }} rectangular con {{ length }} m de valla.
      {% if story == 1 %}Un lado es un muro y no lleva valla. {% elif story == 2 %}Eso incluye una división paralela a
      un lado. {% endif %}¿Cuál es la mayor área {% if story == 2 %}total {% endif %}posible?
    figure:
      alt: A rectangle{% if story == 1 %} against a wall{% elif story == 2 %} with one divider{% endif %}.
      alt.es: Un rectángulo{% if story == 1 %} junto a un muro{% elif story == 2 %} con una división{% endif %}.
      width: 2.8cm
      draw:
        - {polygon: [[-1, 3], [8, 3], [8, 3.5], [-1, 3.5]], style: dark, when: story == 1}
        - {polygon: [[0, 0], [7, 0], [7, 3], [0, 3]], sides: ["", "", "", x]}
        - {line: [[3, 0], [3, 3]], when: story == 2}
    check: max(subs(f, x, w) for w in 1..length // 2)
    unit: m²
    solution: |
      If one side is $x$, the other is ${{ other }}$, and $A = {{ f }}$. Then $A' = {{ calc(expr="expand(df)") }}$,
      which changes from positive to negative at $x = {{ best }}$. The area is ${{ value }}$.
    solution.es: |
      Si un lado mide $x$, el otro mide ${{ other }}$, y $A = {{ f }}$. Entonces $A' = {{ calc(expr="expand(df)") }}$,
      que pasa de positiva a negativa en $x = {{ best }}$. El área es ${{ value }}$.
    mistakes:
      - answer: best
        feedback: That is a side. The question asks for the area.
        feedback.es: Ese es un lado. La pregunta pide el área.
      - answer: (length / (2 if story == 0 else 2 + story))^2
        feedback: Count the lengths of fence carefully, and write the area before you choose a shape.
        feedback.es: Cuenta bien los tramos de valla y escribe el área antes de elegir una forma.
  medium:
    params:
      story: 0..1
      sheet: [[6, 6, 1], [12, 12, 2], [18, 18, 3], [24, 24, 4], [30, 30, 5], [5, 8, 1], [10, 16, 2], [9, 24, 2],
              [15, 24, 3], [14, 30, 3], [16, 21, 3], [36, 36, 6], [20, 32, 4], [18, 48, 4], [25, 40, 5]]
    let: {a: "sheet[0]", b: "sheet[1]", best: "sheet[2]", cut: a / 4, f: formula(x*(a - 2*x)*(b - 2*x))}
    ask: |-
      Equal squares are cut from the corners of a {% if story == 0 %}cardboard{% else %}tin{% endif %} sheet that
      measures {{ a }} cm by {{ b }} cm. The sides fold up to make an open box. What is its greatest possible volume?
    ask.es: |-
      Se cortan cuadrados iguales en las esquinas de una lámina de {% if story == 0 %}cartón{% else %}hojalata{% endif %} de
      {{ a }} cm por {{ b }} cm. Se doblan los lados para formar una caja sin tapa. ¿Cuál es su mayor volumen posible?
    figure:
      alt: A sheet with a square of side x cut from each corner.
      alt.es: Una lámina con un cuadrado de lado x recortado en cada esquina.
      width: 2.6cm
      draw:
        - {polygon: [[0, 0], [b, 0], [b, a], [0, a]], sides: ["{{ b }} cm", "{{ a }} cm", "", ""]}
        - {polygon: "[[cut, cut], [b - cut, cut], [b - cut, a - cut], [cut, a - cut]]", style: dashed}
        - polygon: "[[u, v], [u + cut, v], [u + cut, v + cut], [u, v + cut]]"
          style: shaded
          for: {u: "[0, b - cut]", v: "[0, a - cut]"}
        - {line: [[0, a], [cut, a]], label: x, side: above}
    check: max(subs(f, x, r) for r in solve(df == 0, x) if 2 * r < a)
    unit: cm³
    solution: |
      With squares of side $x$, $V = {{ f }}$ for $0 < x < {{ calc(expr="a / 2") }}$. Then $V' = {{ calc(expr="factor(df)") }}$,
      which changes from positive to negative at $x = {{ best }}$. The volume is ${{ value }}$.
    solution.es: |
      Con cuadrados de lado $x$, $V = {{ f }}$ para $0 < x < {{ calc(expr="a / 2") }}$. Entonces $V' = {{ calc(expr="factor(df)") }}$,
      que pasa de positiva a negativa en $x = {{ best }}$. El volumen es ${{ value }}$.
    mistakes:
      - answer: best
        feedback: That is the side of each square. The question asks for the volume.
        feedback.es: Ese es el lado de cada cuadrado. La pregunta pide el volumen.
      - answer: best * (a - best) * (b - best)
        feedback: Each side loses a square at both ends.
        feedback.es: Cada lado pierde un cuadrado en ambos extremos.
  hard:
    params: {story: 0..1, best: 2..6, side: 2..4, ratio: 2..4}
    cases: {open: story == 0, closed: story == 1}
    let:
      base: side * ratio
      V: best^3 * ratio / (2 - story)
      A: base * (1 + story)
      B: 4 * side * V
      f: formula(A*x^2 + B/x)
    require: is_integer(V)
    ask: |-
      A {% if story == 0 %}bin with no lid{% else %}closed crate{% endif %} has a square base and holds {{ V }} ft³. The {% if story == 0 %}base
      costs{% else %}base and the lid cost{% endif %} \${{ base }} per square foot, and the sides cost \${{ side }} per
      square foot. What is the least possible cost?
    ask.es: |-
      Un cajón {% if story == 0 %}sin{% else %}con{% endif %} tapa tiene base cuadrada y un volumen de {{ V }} pies³. La
      base {% if story == 0 %}cuesta{% else %}y la tapa cuestan{% endif %} \${{ base }} por pie cuadrado, y los lados,
      \${{ side }} por pie cuadrado. ¿Cuál es el menor costo posible?
    check: min(base * (1 + story) * w^2 + 4 * side * w * (V / w^2) for w in [n / 4 for n in 1..40])
    unit: $
    solution: |
      With a base of side $x$, the height is $\frac{ {{ V }} }{x^2}$, and the cost is $C = {{ f }}$. Then $C' = {{ df }}$,
      which changes from negative to positive at $x = {{ best }}$. The cost is \${{ value }}.
    solution.es: |
      Con una base de lado $x$, la altura es $\frac{ {{ V }} }{x^2}$, y el costo es $C = {{ f }}$. Entonces $C' = {{ df }}$,
      que pasa de negativa a positiva en $x = {{ best }}$. El costo es \${{ value }}.
    mistakes:
      - answer: best
        feedback: That is the side of the base. The question asks for the cost.
        feedback.es: Ese es el lado de la base. La pregunta pide el costo.
      - answer: A * best^2 + B / (4 * best)
        feedback: There are four sides to pay for.
        feedback.es: Hay que pagar cuatro lados.
words.es: {garden: un huerto, pen: un corral, playground: un patio}
