id: volume-fractional-edges
title: Volume with fractional edge lengths
title.es: Volumen con aristas fraccionarias
skills: [volume-fractional-edges]
drill: 12

instruction: Each solid is a rectangular prism.
instruction.es: Cada sólido es un prisma rectangular.
params: {u: [cm, m, in]}
let: {volume: a * b * c, cubed: "u + '³'"}
figure:
  alt: A box that is {{ a }} by {{ b }} by {{ c }} {{ u }}.
  alt.es: Una caja de {{ a }} por {{ b }} por {{ c }} {{ u }}.
  width: 2.4cm
  draw:
    - {cuboid: [a, b, c], labels: ["${{ a | mixed }}$ {{ u }}", "${{ b | mixed }}$ {{ u }}", "${{ c | mixed }}$ {{ u }}"]}
ask: Find the volume.
ask.es: Halla el volumen.
key: "{{ volume | mixed }}"
unit: "{{ cubed }}"
check: (12 * a) * (12 * b) * (12 * c) / 12^3
hint: Volume is length times width times height. Write mixed numbers as fractions first.
hint.es: El volumen es largo por ancho por alto. Primero escribe los números mixtos como fracciones.
solution: |
  Write the edges as fractions and multiply: $V = {{ a }} \times {{ b }} \times {{ c }} = {{ volume | mixed }}$.
solution.es: |
  Escribe las aristas como fracciones y multiplica: $V = {{ a }} \times {{ b }} \times {{ c }} = {{ volume | mixed }}$.

tiers:
  easy:
    params: {a: 3..8, b: 2..4, c: [3/2, 5/2, 7/2, 9/2]}
    require: is_integer(volume)
    mistakes:
      - answer: a * b * floor(c) + 1/2
        feedback: Multiply by the whole mixed number, including its fraction.
        feedback.es: Multiplica por todo el número mixto, incluida su fracción.
      - answer: a + b + c
        feedback: Multiply the edges. Do not add them.
        feedback.es: Multiplica las aristas. No las sumes.
  medium:
    params: {a: [5/2, 7/2, 9/2, 10/3, 8/3, 15/4], b: [3/2, 4/3, 5/4, 5/3, 9/4], c: 2..4}
    require: denominator(volume) <= 4
    mistakes:
      - answer: (floor(a) * floor(b) + (a - floor(a)) * (b - floor(b))) * c
        feedback: Do not multiply wholes and fractions separately. Change to fractions first.
        feedback.es: No multipliques enteros y fracciones por separado. Convierte primero a fracciones.
      - answer: a * b
        feedback: That is the area of the base. Multiply by the height too.
        feedback.es: Esa es el área de la base. Multiplica también por la altura.
  hard:
    params: {d: 2..4, p: d + 2..9, q: d..6, r: d + 1..7}
    let: {a: p / d, b: q / d, c: r / d}
    require: p > q and not is_integer(a)
    ask: How many cubes with edges of $\frac{1}{ {{ d }} }$ {{ u }} fill it?
    ask.es: ¿Cuántos cubos de $\frac{1}{ {{ d }} }$ {{ u }} de arista lo llenan?
    key: "{{ p * q * r }}"
    unit: cubes
    check: volume / (1 / d)^3
    hint: How many small cubes fit along each edge?
    hint.es: ¿Cuántos cubos pequeños caben a lo largo de cada arista?
    solution: |
      Divide each edge by $\frac{1}{ {{ d }} }$: the cubes fit {{ p }} long, {{ q }} wide and {{ r }} high.
      That makes ${{ p }} \times {{ q }} \times {{ r }} = {{ answer }}$.
    solution.es: |
      Divide cada arista entre $\frac{1}{ {{ d }} }$: caben {{ p }} cubos a lo largo, {{ q }} a lo ancho y {{ r }} a lo alto.
      En total, ${{ p }} \times {{ q }} \times {{ r }} = {{ answer }}$.
    mistakes:
      - answer: volume
        feedback: That is the volume. Count the small cubes.
        feedback.es: Ese es el volumen. Cuenta los cubos pequeños.
      - answer: volume * d
        feedback: One unit cube holds ${{ d }} \times {{ d }} \times {{ d }}$ small cubes, not {{ d }}.
        feedback.es: En un cubo unitario caben ${{ d }} \times {{ d }} \times {{ d }}$ cubos pequeños, no {{ d }}.

words.es: {cubes: cubos, in: pulg, in³: [pulg³, pulgadas cúbicas]}
