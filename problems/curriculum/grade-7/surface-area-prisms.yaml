id: surface-area-prisms
title: Surface area of prisms
title.es: Área total de prismas
skills: [surface-area-prisms]
drill: 9

instruction: Find the total surface area of each right prism.
instruction.es: Halla el área total de cada prisma recto.
params: {u: [cm, m, in, ft]}
let: {lateral: around * depth}
ask: "Surface area:"
ask.es: "Área total:"
answer: 2 * base + lateral
unit: "{{ u }}²"
hint: Add the two bases and all the rectangles around them.
hint.es: Suma las dos bases y todos los rectángulos que las rodean.
solution: |
  Each base has an area of {{ base }} and a perimeter of {{ around }}. The rectangles around it make
  ${{ around }} \times {{ depth }} = {{ lateral }}$. The total is $2 \times {{ base }} + {{ lateral }} = {{ answer }}$.
solution.es: |
  Cada base tiene área {{ base }} y perímetro {{ around }}. Los rectángulos laterales suman
  ${{ around }} \times {{ depth }} = {{ lateral }}$. El total es $2 \times {{ base }} + {{ lateral }} = {{ answer }}$.
mistakes:
  - answer: base * depth
    feedback: That is the volume. Add the areas of the faces.
    feedback.es: Ese es el volumen. Suma las áreas de las caras.
  - answer: base + lateral
    feedback: A prism has two bases.
    feedback.es: Un prisma tiene dos bases.

tiers:
  easy:
    params: {a: 4..10, b: 2..a - 1, depth: 3..9}
    let: {base: a * b, around: 2 * (a + b)}
    figure:
      alt: A box that is {{ a }} by {{ b }} by {{ depth }} {{ u }}.
      alt.es: Una caja de {{ a }} por {{ b }} por {{ depth }} {{ u }}.
      draw:
        - {cuboid: [a, b, depth], labels: ["{{ a }} {{ u }}", "{{ b }} {{ u }}", "{{ depth }} {{ u }}"]}
    check: (a + b + depth)^2 - a^2 - b^2 - depth^2
    mistakes:
      - answer: a * b + a * depth + b * depth
        feedback: Count the three hidden faces too.
        feedback.es: Cuenta también las tres caras ocultas.
  medium:
    params: {side: [[4, 3, 5], [3, 4, 5], [8, 6, 10], [6, 8, 10], [12, 5, 13], [12, 9, 15]], depth: 6..15}
    let: {a: "side[0]", b: "side[1]", c: "side[2]", base: a * b / 2, around: a + b + c}
    require: depth != c
    figure:
      alt: A prism {{ depth }} {{ u }} long. Its base is a right triangle with sides of {{ a }}, {{ b }} and {{ c }} {{ u }}.
      alt.es: |
        Un prisma de {{ depth }} {{ u }} de largo. Su base es un triángulo rectángulo con lados de {{ a }}, {{ b }} y
        {{ c }} {{ u }}.
      draw:
        - {prism: [[0, 0], [a, 0], [0, b]], depth: depth, labels: ["{{ a }} {{ u }}", "", "{{ b }} {{ u }}", "{{ depth }} {{ u }}"]}
        - {angle: [[a, 0], [0, 0], [0, b]]}
    ask: The longest side of each triangle is {{ c }} {{ u }}.
    ask.es: El lado mayor de cada triángulo mide {{ c }} {{ u }}.
    check: a * b + a * depth + b * depth + sqrt(a^2 + b^2) * depth
    mistakes:
      - answer: 4 * base + lateral
        feedback: A triangle's area is half of its base times its height.
        feedback.es: El área de un triángulo es la mitad de la base por la altura.
  hard:
    params: {side: [[3, 4, 5], [4, 3, 5], [6, 8, 10]], top: 4..9, depth: 6..12}
    let: {a: "top + side[0]", h: "side[1]", c: "side[2]", base: (a + top) * h / 2, around: a + c + top + h}
    require: top >= h - 1 and depth != c
    figure:
      alt: |
        A prism {{ depth }} {{ u }} long. Its base is a right trapezoid with parallel sides of {{ a }} and {{ top }} {{ u }}, a
        height of {{ h }} {{ u }} and a slanted side of {{ c }} {{ u }}.
      alt.es: |
        Un prisma de {{ depth }} {{ u }} de largo. Su base es un trapecio rectángulo con lados paralelos de {{ a }} y
        {{ top }} {{ u }}, altura de {{ h }} {{ u }} y lado inclinado de {{ c }} {{ u }}.
      draw:
        - {prism: [[0, 0], [a, 0], [top, h], [0, h]], depth: depth, labels: ["{{ a }} {{ u }}", "", "", "{{ h }} {{ u }}", "{{ depth }} {{ u }}"]}
        - {angle: [[a, 0], [0, 0], [0, h]]}
    ask: "Trapezoid: top {{ top }} {{ u }}, slanted side {{ c }} {{ u }}"
    ask.es: "Trapecio: base menor {{ top }} {{ u }}, lado oblicuo {{ c }} {{ u }}"
    check: 2 * top * h + (a - top) * h + depth * (a + top + h + distance([a, 0], [top, h]))
