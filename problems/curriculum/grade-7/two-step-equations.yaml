id: two-step-equations
title: Two-step equations
title.es: Ecuaciones de dos pasos
skills: [two-step-equations]

instruction: Solve for $x$.
instruction.es: Halla el valor de $x$.
let: {c: a * root + b, rest: c - b}
ask: ${{ a }}x + {{ b }} = {{ c }}$
answer: root
check: first(x for x in -60..60 if a * x + b == c)
hint: Undo the adding or subtracting first, and then the multiplying.
hint.es: Deshaz primero la suma o la resta, y luego la multiplicación.
solution: |
  {% if b > 0 %}Subtract {{ b }} from{% else %}Add {{ -b }} to{% endif %} both sides: ${{ a }}x = {{ rest }}$.
  Divide both sides by {{ a }}: $x = {{ answer }}$.
solution.es: |
  {% if b > 0 %}Resta {{ b }}{% else %}Suma {{ -b }}{% endif %} en ambos lados: ${{ a }}x = {{ rest }}$.
  Divide ambos lados entre {{ a }}: $x = {{ answer }}$.
mistakes:
  - answer: (c + b) / a
    feedback: To remove the {{ b }}, do the opposite to both sides.
    feedback.es: Para quitar el {{ b }}, haz la operación opuesta en ambos lados.
  - answer: rest
    feedback: That is the value of ${{ a }}x$. One step is left to do.
    feedback.es: Ese es el valor de ${{ a }}x$. Falta un paso.

tiers:
  easy:
    params: {a: 2..9, b: 1..12, root: 2..10}
  medium:
    params: {a: [-9..-2, 2..9], b: [-15..-1, 1..15], root: [-9..-2, 2..9]}
    require: a < 0 or root < 0
  hard:
    params: {a: [2/3, 3/4, 2/5, 3/5, -1/2, -2/3, -3/4, -1/3, 3/2, -5/2], b: [-9..-1, 1..9], k: [-6..-1, 2..6]}
    let: {root: k * denominator(a)}
