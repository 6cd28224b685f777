id: surface-area-nets
title: Surface area from nets
title.es: Área total a partir de desarrollos planos
skills: [surface-area-nets]
drill: 9

instruction: Use each net to find the surface area of the solid.
instruction.es: Usa cada desarrollo plano para hallar el área total del sólido.
params: {u: [cm, m, in, ft]}
let: {squared: "u + '²'"}
unit: "{{ squared }}"
hint: Find the area of each face in the net, and add them all.
hint.es: Halla el área de cada cara del desarrollo y súmalas todas.

tiers:
  easy:
    params: {a: [2..5, 7..12]}
    figure:
      alt: The net of a cube with edges of {{ a }} {{ u }}.
      alt.es: El desarrollo de un cubo con aristas de {{ a }} {{ u }}.
      width: 4.3cm
      draw:
        - {cuboid: [a, a, a], labels: ["{{ a }} {{ u }}", "", ""], style: net}
    ask: Cube
    ask.es: Cubo
    answer: 6 * a^2
    check: 4 * a * 3 * a - 6 * a * a
    solution: |
      Each face is a square with area ${{ a }} \times {{ a }} = {{ a * a }}$.
      The 6 faces make $6 \times {{ a * a }} = {{ answer }}$.
    solution.es: |
      Cada cara es un cuadrado de área ${{ a }} \times {{ a }} = {{ a * a }}$.
      Las 6 caras suman $6 \times {{ a * a }} = {{ answer }}$.
    mistakes:
      - answer: a^3
        feedback: That is the volume. Add the areas of the faces.
        feedback.es: Ese es el volumen. Suma las áreas de las caras.
      - answer: a^2
        feedback: That is one face. The net has 6.
        feedback.es: Esa es una cara. El desarrollo tiene 6.
  medium:
    params: {a: 5..10, b: 3..a - 1, c: 3..8}
    let: {half: a * b + a * c + b * c}
    require: c != a and c != b
    figure:
      alt: The net of a box that is {{ a }} by {{ b }} by {{ c }} {{ u }}.
      alt.es: El desarrollo de una caja de {{ a }} por {{ b }} por {{ c }} {{ u }}.
      width: 4.3cm
      draw:
        - {cuboid: [a, b, c], labels: ["{{ a }} {{ u }}", "{{ b }} {{ u }}", "{{ c }} {{ u }}"], style: net}
    ask: Rectangular prism
    ask.es: Prisma rectangular
    answer: 2 * half
    check: (a + b + c)^2 - a^2 - b^2 - c^2
    solution: |
      The faces come in pairs, with areas ${{ a }} \times {{ b }} = {{ a * b }}$, ${{ a }} \times {{ c }} = {{ a * c }}$ and
      ${{ b }} \times {{ c }} = {{ b * c }}$. The total is $2({{ a * b }} + {{ a * c }} + {{ b * c }}) = {{ answer }}$.
    solution.es: |
      Las caras van en pares, con áreas ${{ a }} \times {{ b }} = {{ a * b }}$, ${{ a }} \times {{ c }} = {{ a * c }}$ y
      ${{ b }} \times {{ c }} = {{ b * c }}$. El total es $2({{ a * b }} + {{ a * c }} + {{ b * c }}) = {{ answer }}$.
    mistakes:
      - answer: half
        feedback: That is three faces. Each has a matching face.
        feedback.es: Esas son tres caras. Cada una tiene otra igual.
      - answer: a * b * c
        feedback: That is the volume. Add the areas of the faces.
        feedback.es: Ese es el volumen. Suma las áreas de las caras.
  hard:
    params: {a: 3..12, t: a - 1..a + 3}
    require: t != a and t > 2
    figure:
      alt: A square with sides of {{ a }} {{ u }}, and on each side a triangle with a height of {{ t }} {{ u }}.
      alt.es: Un cuadrado de {{ a }} {{ u }} de lado y, sobre cada lado, un triángulo de {{ t }} {{ u }} de altura.
      width: 4.3cm
      draw:
        - {pyramid: [a, "sqrt(t^2 - a^2 / 4)"], labels: ["{{ a }} {{ u }}", "", "{{ t }} {{ u }}"], style: net}
    ask: Square pyramid
    ask.es: Pirámide de base cuadrada
    answer: a^2 + 2 * a * t
    check: (a + t)^2 - t^2
    solution: |
      The square has area ${{ a }} \times {{ a }} = {{ a * a }}$. The 4 triangles make
      $4 \times \frac{1}{2} \times {{ a }} \times {{ t }} = {{ 2 * a * t }}$. The total is {{ answer }}.
    solution.es: |
      El cuadrado tiene área ${{ a }} \times {{ a }} = {{ a * a }}$. Los 4 triángulos suman
      $4 \times \frac{1}{2} \times {{ a }} \times {{ t }} = {{ 2 * a * t }}$. El total es {{ answer }}.
    mistakes:
      - answer: a^2 + 4 * a * t
        feedback: A triangle's area is half of its base times its height.
        feedback.es: El área de un triángulo es la mitad de la base por la altura.
      - answer: 2 * a * t
        feedback: Add the square base too.
        feedback.es: Suma también la base cuadrada.

words.es:
  in: [pulg, pulgadas]
  ft: pies
  in²: [pulg², pulgadas cuadradas]
  ft²: [pies², pies cuadrados]
