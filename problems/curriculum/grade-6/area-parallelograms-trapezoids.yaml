id: area-parallelograms-trapezoids
title: Area of parallelograms and trapezoids
title.es: Área de paralelogramos y trapecios
skills: [area-parallelograms-trapezoids]
drill: 12

instruction: Find the area, or the missing height $h$.
instruction.es: Halla el área, o la altura $h$ que falta.
params: {u: [cm, m, in, ft]}
let: {squared: "u + '²'"}
ask: Find the area.
ask.es: Halla el área.
answer: area
unit: "{{ squared }}"
hint: Use the height, which meets the base at a right angle. For a trapezoid, use the average of the two bases.
hint.es: Usa la altura, que forma un ángulo recto con la base. En un trapecio, usa el promedio de las dos bases.

tiers:
  easy:
    params: {side: [[3, 4, 5], [4, 3, 5], [6, 8, 10], [8, 6, 10], [5, 12, 13]], b: 6..18}
    let: {d: "side[0]", h: "side[1]", slant: "side[2]", area: b * h}
    require: b >= d + 3 and b > h and b != slant and b <= 2 * h + 2
    figure:
      alt: A parallelogram with a base of {{ b }} {{ u }}, a slanted side of {{ slant }} {{ u }} and a height of {{ h }} {{ u }}.
      alt.es: Un paralelogramo con base de {{ b }} {{ u }}, un lado inclinado de {{ slant }} {{ u }} y altura de {{ h }} {{ u }}.
      draw:
        - {polygon: [[0, 0], [b, 0], [b + d, h], [d, h]], sides: ["{{ b }} {{ u }}", "", "", "{{ slant }} {{ u }}"]}
        - {line: [[d, 0], [d, h]], style: dashed, label: "{{ h }} {{ u }}", side: right}
        - {angle: [[0, 0], [d, 0], [d, h]]}
    check: (b + d) * h - d * h
    solution: |
      Multiply the base by the height, not by the slanted side: $A = {{ b }} \times {{ h }} = {{ area }}$.
    solution.es: |
      Multiplica la base por la altura, no por el lado inclinado: $A = {{ b }} \times {{ h }} = {{ area }}$.
    mistakes:
      - answer: b * slant
        feedback: The slanted side is not the height. Use the dashed line.
        feedback.es: El lado inclinado no es la altura. Usa la línea punteada.
      - answer: area / 2
        feedback: Halving is for triangles. A parallelogram's area is base times height.
        feedback.es: La mitad es para triángulos. El área del paralelogramo es base por altura.
  medium:
    params: {a: 4..10, b: a + 2..a + 7, h: 4..9}
    let: {d: (b - a) / 3, area: (a + b) * h / 2}
    require: is_integer(area) and h < b and b <= 2 * h + 2
    figure:
      alt: A trapezoid with bases of {{ a }} {{ u }} and {{ b }} {{ u }}, and a height of {{ h }} {{ u }}.
      alt.es: Un trapecio con bases de {{ a }} {{ u }} y {{ b }} {{ u }}, y altura de {{ h }} {{ u }}.
      width: 3.3cm
      draw:
        - {polygon: [[0, 0], [b, 0], [a + d, h], [d, h]], sides: ["{{ b }} {{ u }}", "", "{{ a }} {{ u }}", ""]}
        - {line: [[d, 0], [d, h]], style: dashed, label: "{{ h }} {{ u }}", side: right}
        - {angle: [[b, 0], [d, 0], [d, h]]}
    check: a * h + (b - a) * h / 2
    solution: |
      The bases add up to ${{ a }} + {{ b }} = {{ a + b }}$. So
      $A = \frac{1}{2} \times {{ a + b }} \times {{ h }} = {{ area }}$.
    solution.es: |
      Las bases suman ${{ a }} + {{ b }} = {{ a + b }}$. Así, $A = \frac{1}{2} \times {{ a + b }} \times {{ h }} = {{ area }}$.
    mistakes:
      - answer: 2 * area
        feedback: Take half of the sum of the bases.
        feedback.es: Toma la mitad de la suma de las bases.
      - answer: b * h
        feedback: The two bases differ. Use their average.
        feedback.es: Las dos bases son distintas. Usa su promedio.
  hard:
    params: {a: 5..12, b: a + 2..a + 8, h: 5..11}
    let: {d: (b - a) / 2, area: (a + b) * h / 2, middle: (a + b) / 2}
    require: is_integer(middle) and h < b and b <= 2 * h + 2
    figure:
      alt: A trapezoid with bases of {{ a }} {{ u }} and {{ b }} {{ u }}, and a height marked h.
      alt.es: Un trapecio con bases de {{ a }} {{ u }} y {{ b }} {{ u }}, y una altura marcada h.
      width: 3.3cm
      draw:
        - {polygon: [[0, 0], [b, 0], [a + d, h], [d, h]], sides: ["{{ b }} {{ u }}", "", "{{ a }} {{ u }}", ""]}
        - {line: [[d, 0], [d, h]], style: dashed, label: h, side: right}
        - {angle: [[b, 0], [d, 0], [d, h]]}
    ask: The area is {{ area }} {{ squared }}. Find $h$.
    ask.es: El área es {{ area }} {{ squared }}. Halla $h$.
    answer: h
    unit: "{{ u }}"
    check: first(x for x in 1..20 if a * x + d * x == area)
    solution: |
      The average of the bases is $({{ a }} + {{ b }}) \div 2 = {{ middle }}$.
      So ${{ middle }} \times h = {{ area }}$, and $h = {{ h }}$.
    solution.es: |
      El promedio de las bases es $({{ a }} + {{ b }}) \div 2 = {{ middle }}$.
      Así, ${{ middle }} \times h = {{ area }}$, y $h = {{ h }}$.
    mistakes:
      - answer: h / 2
        feedback: Divide the area by the average of the bases, not by their sum.
        feedback.es: Divide el área entre el promedio de las bases, no entre su suma.
      - answer: area / b
        feedback: "Use both bases: divide by their average."
        feedback.es: "Usa ambas bases: divide entre su promedio."

words.es:
  in: [pulg, pulgadas]
  ft: pies
  in²: [pulg², pulgadas cuadradas]
  ft²: [pies², pies cuadrados]
