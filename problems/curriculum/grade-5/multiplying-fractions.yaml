id: multiplying-fractions
title: Multiplying fractions
title.es: Multiplicar fracciones
skills: [multiplying-fractions]

instruction: Multiply. Write each answer in simplest form.
instruction.es: Multiplica. Escribe cada respuesta en su mínima expresión.
params: {b: 2..9, a: "[x for x in 1..b - 1 if gcd(x, b) == 1]", d: 2..10, c: "[x for x in 1..d - 1 if gcd(x, d) == 1]"}
let: {top: a * c, bottom: b * d, common: "gcd(top, bottom)"}
ask: $\frac{{ a }}{{ b }} \times \frac{{ c }}{{ d }}$
answer: top / bottom
check: (a / b) / d * c
form: lowest-terms
hint: Multiply the numerators, and multiply the denominators. Look for common factors.
hint.es: Multiplica los numeradores y multiplica los denominadores. Busca factores comunes.
solution: |
  Multiply the numerators and the denominators:
  $\frac{ {{ a }} \times {{ c }} }{ {{ b }} \times {{ d }} } = \frac{{ top }}{{ bottom }}$.{% if common > 1 %} Divide both by
  {{ common }} to get ${{ answer }}$.{% endif %}
solution.es: |
  Multiplica los numeradores y los denominadores:
  $\frac{ {{ a }} \times {{ c }} }{ {{ b }} \times {{ d }} } = \frac{{ top }}{{ bottom }}$.{% if common > 1 %} Divide ambos
  entre {{ common }} para obtener ${{ answer }}$.{% endif %}
mistakes:
  - answer: a * d / (b * c)
    feedback: Multiply straight across, and not diagonally.
    feedback.es: Multiplica en línea, no en cruz.
  - answer: a / b + c / d
    feedback: That is the sum. The sign asks for the product.
    feedback.es: Esa es la suma. El signo pide el producto.

tiers:
  easy:
    params: {b: 2..5, d: 2..5}
    require: common == 1
    figure:
      alt: A square cut into {{ b }} columns and {{ d }} rows. The shading overlaps in {{ a }} by {{ c }} of the parts.
      alt.es: |
        Un cuadrado dividido en {{ b }} columnas y {{ d }} filas. El sombreado se cruza en {{ a }} por {{ c }} de las partes.
      width: 1.8cm
      draw:
        - {polygon: [[0, 0], [a / b, 0], [a / b, 1], [0, 1]], style: shaded}
        - {polygon: [[0, 0], [a / b, 0], [a / b, c / d], [0, c / d]], style: dark}
        - {line: [[k / b, 0], [k / b, 1]], for: {k: 0..b}}
        - {line: [[0, k / d], [1, k / d]], for: {k: 0..d}}
  medium:
    require: common > 1
  hard:
    params:
      b: [8, 9, 10, 12, 14, 15, 16, 20, 21, 25]
      a: "[x for x in 2..b - 1 if gcd(x, b) == 1]"
      d: "[x for x in 4..39 if gcd(x, a) > 1]"
    require: ["gcd(b, c) > 1", bottom / common <= 40]
