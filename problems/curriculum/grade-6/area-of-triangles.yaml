id: area-of-triangles
title: Area of triangles
title.es: Área de triángulos
skills: [area-of-triangles]
drill: 12

instruction: Find the area, or the missing height $h$.
instruction.es: Halla el área, o la altura $h$ que falta.
params: {u: [cm, m, in, ft]}
let: {area: b * h / 2, squared: "u + '²'"}
require: 2 * h >= b and h <= b + 2
ask: Find the area.
ask.es: Halla el área.
answer: area
unit: "{{ squared }}"
check: abs(det([[b, 0], [top, h]])) / 2
hint: A triangle's area is half of its base times its height. The height meets the base at a right angle.
hint.es: El área de un triángulo es la mitad de la base por la altura. La altura forma un ángulo recto con la base.
solution: |
  The base is {{ b }} {{ u }} and the height is {{ h }} {{ u }}.
  $A = \frac{1}{2} \times {{ b }} \times {{ h }} = {{ area | decimal }}$.
solution.es: |
  La base mide {{ b }} {{ u }} y la altura, {{ h }} {{ u }}.
  $A = \frac{1}{2} \times {{ b }} \times {{ h }} = {{ area | decimal }}$.

tiers:
  easy:
    params: {b: 4..14, h: 3..12}
    let: {top: 0}
    require: is_integer(area)
    figure:
      alt: A right triangle with legs of {{ b }} {{ u }} and {{ h }} {{ u }}.
      alt.es: Un triángulo rectángulo con catetos de {{ b }} {{ u }} y {{ h }} {{ u }}.
      draw:
        - {polygon: [[0, 0], [b, 0], [0, h]], sides: ["{{ b }} {{ u }}", "", "{{ h }} {{ u }}"]}
        - {angle: [[b, 0], [0, 0], [0, h]]}
    mistakes:
      - answer: b * h
        feedback: That is the area of a rectangle. A triangle has half of it.
        feedback.es: Esa es el área de un rectángulo. El triángulo tiene la mitad.
      - answer: (b + h) / 2
        feedback: Multiply the base by the height. Do not add them.
        feedback.es: Multiplica la base por la altura. No las sumes.
  medium:
    params: {side: [[3, 4, 5], [6, 8, 10], [5, 12, 13], [9, 12, 15]], u: [cm, m], b: "side[1] + 2..2 * side[1]"}
    let: {h: "side[1]", top: "-side[0]", slant: "side[2]", area: 0.5 * b * h}
    require: b != slant and 2 * b >= 3 * h and (u == 'm' or slant == 13)
    figure:
      alt: |
        An obtuse triangle with a base of {{ b }} {{ u }}, a slanted side of {{ slant }} {{ u }} and a height of
        {{ h }} {{ u }}.
      alt.es: |
        Un triángulo obtusángulo con base de {{ b }} {{ u }}, un lado inclinado de {{ slant }} {{ u }} y altura de
        {{ h }} {{ u }}.
      width: 3.8cm
      draw:
        - {polygon: [[0, 0], [b, 0], [top, h]], style: shaded, sides: ["{{ b }} {{ u }}", "", ""]}
        - {line: [[0, 0], [top, 0]], style: dashed}
        - {line: [[top, 0], [top, h]], style: dashed, label: "{{ h }} {{ u }}", side: left}
        - {angle: [[0, 0], [top, 0], [top, h]]}
        - {line: [[0, 0], [top, h]], label: "{{ slant }} {{ u }}", side: right}
    mistakes:
      - answer: b * h
        feedback: Take half of the base times the height.
        feedback.es: Toma la mitad de la base por la altura.
      - answer: b * slant / 2
        feedback: The slanted side is not the height. Use the dashed line.
        feedback.es: El lado inclinado no es la altura. Usa la línea punteada.
  hard:
    params: {b: 5..16, h: 4..14, k: [3/10, 2/5, 3/5]}
    let: {top: k * b, area: 0.5 * b * h}
    figure:
      alt: A triangle with a base of {{ b }} {{ u }} and a height marked h.
      alt.es: Un triángulo con base de {{ b }} {{ u }} y una altura marcada h.
      draw:
        - {polygon: [[0, 0], [b, 0], [top, h]], sides: ["{{ b }} {{ u }}", "", ""]}
        - {line: [[top, 0], [top, h]], style: dashed, label: h, side: right}
        - {angle: [[b, 0], [top, 0], [top, h]]}
    ask: The area is {{ area | decimal }} {{ squared }}. Find $h$.
    ask.es: El área es {{ area | decimal }} {{ squared }}. Halla $h$.
    answer: h
    unit: "{{ u }}"
    check: first(x for x in 1..20 if b * x / 2 == area)
    solution: |
      The base times the height is twice the area: ${{ b }} \times h = {{ b * h }}$.
      So $h = {{ b * h }} \div {{ b }} = {{ h }}$.
    solution.es: |
      La base por la altura es el doble del área: ${{ b }} \times h = {{ b * h }}$.
      Así, $h = {{ b * h }} \div {{ b }} = {{ h }}$.
    mistakes:
      - answer: h / 2
        feedback: The area is only half of base times height. Double it before you divide.
        feedback.es: El área es solo la mitad de base por altura. Duplícala antes de dividir.
      - answer: b * h
        feedback: That is the base times the height. Divide it by the base.
        feedback.es: Eso es la base por la altura. Divídelo entre la base.

words.es:
  in: [pulg, pulgadas]
  ft: pies
  in²: [pulg², pulgadas cuadradas]
  ft²: [pies², pies cuadrados]
