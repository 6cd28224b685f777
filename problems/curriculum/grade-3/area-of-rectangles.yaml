id: area-of-rectangles
title: Area of rectangles
title.es: Área de rectángulos
skills: [area-of-rectangles]
drill: 12

instruction: Find the area of each rectangle. If the area is given, find the missing side.
instruction.es: Halla el área de cada rectángulo. Si se da el área, halla el lado que falta.
let: {area: a * b}
answer: area
check: sum(repeat(a, b))
hint: How many unit squares are in one row, and how many rows are there?
hint.es: ¿Cuántos cuadrados unitarios hay en una fila y cuántas filas hay?
solution: It takes {{ b }} rows of {{ a }} unit squares to cover it. The area is ${{ b }} \times {{ a }} = {{ area }}$.
solution.es: Se cubre con {{ b }} filas de {{ a }} cuadrados unitarios. El área es ${{ b }} \times {{ a }} = {{ area }}$.
mistakes:
  - answer: 2 * (a + b)
    feedback: That is the distance around. The area counts the squares inside.
    feedback.es: Esa es la medida del contorno. El área cuenta los cuadrados de adentro.
  - answer: a + b
    feedback: Multiply the side lengths. Do not add them.
    feedback.es: Multiplica los lados, no los sumes.

tiers:
  easy:
    params: {a: 2..8, b: 2..4}
    figure:
      alt: A rectangle with {{ b }} rows of {{ a }} unit squares.
      alt.es: Un rectángulo con {{ b }} filas de {{ a }} cuadrados unitarios.
      draw: [{grid: [a, b]}]
    unit: square units
  medium:
    params: {a: 4..10, b: 3..9, u: [cm, m, in, ft]}
    let: {measure: "'square ' + u"}
    figure:
      alt: A rectangle {{ a }} {{ u }} by {{ b }} {{ u }}.
      alt.es: Un rectángulo de {{ a }} {{ u }} por {{ b }} {{ u }}.
      draw: [{polygon: [[0, 0], [a, 0], [a, b], [0, b]], sides: ["{{ a }} {{ u }}", "{{ b }} {{ u }}", "", ""]}]
    unit: "{{ measure }}"
  hard:
    params: {a: 6..10, b: 3..a - 1, u: [cm, m, in, ft]}
    figure:
      alt: A rectangle {{ a }} {{ u }} long, with an area of {{ area }} square {{ u }}.
      alt.es: Un rectángulo de {{ a }} {{ u }} de largo y área {{ area }}.
      draw:
        - {polygon: [[0, 0], [a, 0], [a, b], [0, b]], sides: ["{{ a }} {{ u }}", "?", "", ""]}
    let: {measure: "'square ' + u"}
    ask: "Area: {{ area }} {{ measure }}"
    ask.es: "Área: {{ area }} {{ measure }}"
    answer: b
    unit: "{{ u }}"
    check: area / a
    hint: The two side lengths multiply to make the area.
    hint.es: Al multiplicar los dos lados se obtiene el área.
    solution: 'Length times width is the area, so ${{ a }} \times ? = {{ area }}$. Divide: ${{ area }} \div {{ a }} = {{ b }}$.'
    solution.es: |
      Largo por ancho es el área, así que ${{ a }} \times ? = {{ area }}$. Divide: ${{ area }} \div {{ a }} = {{ b }}$.
    mistakes:
      - answer: area - a
        feedback: The area is a product, so divide to find a side.
        feedback.es: El área es un producto, así que divide para hallar un lado.
      - answer: area * a
        feedback: You know the area already. What times {{ a }} makes it?
        feedback.es: Ya conoces el área. ¿Qué número por {{ a }} la da?

words.es:
  {in: [pulg, pulgadas], ft: [pies, pie], square cm: [cm², centímetros cuadrados], square m: [m², metros cuadrados],
   square in: [pulg², pulgadas cuadradas], square ft: [pies², pies cuadrados]}
