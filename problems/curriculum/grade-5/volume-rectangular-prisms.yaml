id: volume-rectangular-prisms
title: Volume of rectangular prisms
title.es: Volumen de prismas rectangulares
skills: [volume-rectangular-prisms]
drill: 9

instruction: Find the volume of each prism.
instruction.es: Halla el volumen de cada prisma.
params: {l: 3..12, w: 2..7, h: 3..9, u: [cm, m, in, ft]}
let: {base: l * w, volume: base * h, squared: "u + '²'", cubed: "u + '³'"}
answer: volume
check: sum(repeat(l * h, w))
hint: Find how many cubes cover the base. The volume is that many for each layer.
hint.es: Halla cuántos cubos cubren la base. El volumen tiene esa cantidad por cada capa.

tiers:
  easy:
    params: {l: 2..6, w: 2..4, h: 2..4}
    figure:
      alt: A prism of unit cubes, {{ l }} long, {{ w }} wide and {{ h }} high.
      alt.es: Un prisma de cubos unitarios, de {{ l }} de largo, {{ w }} de ancho y {{ h }} de alto.
      width: 2.8cm
      draw: [{cuboid: [l, w, h], style: ruled}]
    unit: cubic units
    aliases: ["{{ volume }} cubes", "{{ volume }} unit cubes", "{{ volume }} cubos"]
    solution: |
      Each layer has ${{ l }} \times {{ w }} = {{ base }}$ cubes. There are {{ h }} layers, so the volume is
      ${{ base }} \times {{ h }} = {{ volume }}$ cubic units.
    solution.es: |
      Cada capa tiene ${{ l }} \times {{ w }} = {{ base }}$ cubos. Hay {{ h }} capas, así que el volumen es
      ${{ base }} \times {{ h }} = {{ volume }}$ unidades cúbicas.
    mistakes:
      - answer: base + l * h + w * h
        feedback: That counts the squares you can see. Count cubes, with the hidden ones.
        feedback.es: Eso cuenta los cuadrados visibles. Cuenta los cubos, incluidos los ocultos.
      - answer: base
        feedback: That is one layer. Multiply by the number of layers.
        feedback.es: Esa es una capa. Multiplica por el número de capas.
  medium:
    figure:
      alt: A rectangular prism {{ l }} {{ u }} long, {{ w }} {{ u }} wide and {{ h }} {{ u }} high.
      alt.es: Un prisma rectangular de {{ l }} {{ u }} de largo, {{ w }} {{ u }} de ancho y {{ h }} {{ u }} de alto.
      draw: [{cuboid: [l, w, h], labels: ["{{ l }} {{ u }}", "{{ w }} {{ u }}", "{{ h }} {{ u }}"]}]
    unit: "{{ cubed }}"
    solution: 'Multiply length, width and height: ${{ l }} \times {{ w }} \times {{ h }} = {{ volume }}$ {{ cubed }}.'
    solution.es: 'Multiplica el largo, el ancho y la altura: ${{ l }} \times {{ w }} \times {{ h }} = {{ volume }}$ {{ cubed }}.'
    mistakes:
      - answer: l + w + h
        feedback: Multiply the three measures. Do not add them.
        feedback.es: Multiplica las tres medidas. No las sumes.
      - answer: base
        feedback: That is the area of the base. Multiply by the height.
        feedback.es: Esa es el área de la base. Multiplica por la altura.
  hard:
    instruction: Find the height $h$ of each prism.
    instruction.es: Halla la altura $h$ de cada prisma.
    statement: "Volume: {{ volume }} {{ cubed }}"
    statement.es: "Volumen: {{ volume }} {{ cubed }}"
    require: [h != l, h != w]
    figure:
      alt: A rectangular prism {{ l }} {{ u }} long and {{ w }} {{ u }} wide, with height h.
      alt.es: Un prisma rectangular de {{ l }} {{ u }} de largo y {{ w }} {{ u }} de ancho, con altura h.
      draw: [{cuboid: [l, w, h], labels: ["{{ l }} {{ u }}", "{{ w }} {{ u }}", h]}]
    answer: h
    check: volume / l / w
    unit: "{{ u }}"
    solution: |
      The base has area ${{ l }} \times {{ w }} = {{ base }}$ {{ squared }}. So the height is
      ${{ volume }} \div {{ base }} = {{ h }}$ {{ u }}.
    solution.es: |
      El área de la base es ${{ l }} \times {{ w }} = {{ base }}$ {{ squared }}. Así, la altura es
      ${{ volume }} \div {{ base }} = {{ h }}$ {{ u }}.
    mistakes:
      - answer: volume / l
        feedback: Divide by both the length and the width.
        feedback.es: Divide entre el largo y también entre el ancho.
      - answer: volume - base
        feedback: Volume is base area times height, so divide.
        feedback.es: El volumen es el área de la base por la altura, así que divide.

words.es: {in: pulg, ft: pies, in³: [pulg³, pulgadas cúbicas], ft³: [pies³, pies cúbicos], in²: pulg², ft²: pies²}
