id: distributive-property
title: The distributive property
title.es: La propiedad distributiva
skills: [distributive-property]

instruction: Use the distributive property to write each expression without parentheses.
instruction.es: Usa la propiedad distributiva para escribir cada expresión sin paréntesis.
let: {p: k * a, q: k * b}
ask: ${{ k }}({{ a }}x + {{ b }})$
answer: expand(p * x + q)
check: expand(k * (a * x + b))
form: simplified
hint: Multiply every term inside the parentheses by the number outside.
hint.es: Multiplica cada término del paréntesis por el número de afuera.
solution: |
  Multiply each term by {{ k }}:
  ${{ k }} \cdot {{ a }}x {% if b > 0 %}+{% else %}-{% endif %} {{ k }} \cdot {{ b | abs }} = {{ answer }}$.
solution.es: |
  Multiplica cada término por {{ k }}:
  ${{ k }} \cdot {{ a }}x {% if b > 0 %}+{% else %}-{% endif %} {{ k }} \cdot {{ b | abs }} = {{ answer }}$.
mistakes:
  - answer: expand(p * x + b)
    feedback: Multiply every term by ${{ k }}$, not only the first.
    feedback.es: Multiplica todos los términos por ${{ k }}$, no solo el primero.

tiers:
  easy:
    params: {k: 2..9, a: [1], b: 2..10}
    mistakes:
      - answer: expand(p * x + k + b)
        feedback: Multiply {{ b }} by {{ k }}. Do not add them.
        feedback.es: Multiplica {{ b }} por {{ k }}. No los sumes.
  medium:
    params: {k: 2..9, a: 2..9, b: [-12..-2, 2..7]}
    mistakes:
      - answer: expand(p * x - q)
        feedback: The sign between the terms stays the same.
        feedback.es: El signo entre los términos no cambia.
  hard:
    params: {k: [1/2, 1/3, 2/3, 1/4, 3/4, 2/5], u: 1..5, v: [-4..-1, 1..4], w: [-6..-1, 1..6]}
    let: {a: u * denominator(k), b: w * denominator(k), c: v * denominator(k), r: k * c}
    ask: ${{ k }}({{ a }}x + {{ c }}y + {{ b }})$
    answer: expand(p * x + r * y + q)
    check: expand(k * (a * x + c * y + b))
    solution: |
      Multiply each term by ${{ k }}$:
      ${{ k }} \cdot {{ a }}x {% if c > 0 %}+{% else %}-{% endif %} {{ k }} \cdot {{ c | abs }}y {% if b > 0 %}+{% else %}-{% endif %} {{ k }} \cdot {{ b | abs }} = {{ answer }}$.
    solution.es: |
      Multiplica cada término por ${{ k }}$:
      ${{ k }} \cdot {{ a }}x {% if c > 0 %}+{% else %}-{% endif %} {{ k }} \cdot {{ c | abs }}y {% if b > 0 %}+{% else %}-{% endif %} {{ k }} \cdot {{ b | abs }} = {{ answer }}$.
    mistakes:
      - answer: expand(p * x + c * y + b)
        feedback: Multiply all three terms by ${{ k }}$.
        feedback.es: Multiplica los tres términos por ${{ k }}$.
      - answer: expand(p * x + r * y + b)
        feedback: Multiply the last term by ${{ k }}$ too.
        feedback.es: Multiplica también el último término por ${{ k }}$.
