id: one-step-equations
title: One-step equations
title.es: Ecuaciones de un paso
skills: [one-step-equations]

instruction: Solve for $x$.
instruction.es: Halla el valor de $x$.
let: {c: "[root + a, root - a, root * a, root / a][s]"}
require: c > 0
ask: |
  {% if s == 0 %}$x + {{ a }} = {{ c }}${% elif s == 1 %}$x - {{ a }} = {{ c }}${% elif s == 2 %}${{ a }}x = {{ c }}${% else %}$\dfrac{x}{ {{ a }} } = {{ c }}${% endif %}
answer: root
check: "[c - a, c + a, c / a, c * a][s]"
hint: What is done to $x$? Do the inverse operation to both sides.
hint.es: ¿Qué operación se le hace a $x$? Haz la operación inversa en ambos lados.
solution: |
  {% if s == 0 %}Subtract ${{ a }}$ from both sides: $x = {{ c }} - {{ a }}{% elif s == 1 %}Add ${{ a }}$ to both sides: $x =
  {{ c }} + {{ a }}{% elif s == 2 %}Divide both sides by ${{ a }}$:
  $x = {{ c }} \div {{ a }}{% else %}Multiply both sides by ${{ a }}$: $x = {{ c }} \cdot {{ a }}{% endif %} = {{ answer }}$.
solution.es: |
  {% if s == 0 %}Resta ${{ a }}$ en ambos lados: $x = {{ c }} - {{ a }}{% elif s == 1 %}Suma ${{ a }}$ en ambos lados: $x =
  {{ c }} + {{ a }}{% elif s == 2 %}Divide ambos lados entre ${{ a }}$:
  $x = {{ c }} \div {{ a }}{% else %}Multiplica ambos lados por ${{ a }}$: $x =
  {{ c }} \cdot {{ a }}{% endif %} = {{ answer }}$.
mistakes:
  - answer: "[c + a, c - a, c * a, c / a][s]"
    feedback: That repeats the operation. Undo it with the inverse operation.
    feedback.es: Eso repite la operación. Deshazla con la operación inversa.
  - answer: "[c, c, c - a, c + a][s]"
    feedback: "Put your answer in place of $x$: the sides are not equal. Do the same inverse operation to both sides."
    feedback.es: "Sustituye $x$ por tu respuesta: los lados no son iguales. Haz la misma operación inversa en ambos lados."

tiers:
  easy:
    params: {s: 0..1, a: 2..19, root: 2..30}
    cases: {sum: s == 0, difference: s == 1}
  medium:
    params: {s: 2..3, a: 2..12, k: 2..12}
    cases: {product: s == 2, quotient: s == 3}
    let: {root: k if s == 2 else k * a}
  hard:
    params:
      s: 0..2
      a: "[1/2, 2/3, 3/4, 2/5, 3/5, 5/6, 3/8] if s == 2 else [0.1 * t for t in range(11, 99, 2)]"
      k: 2..9 if s == 2 else 21..149
    cases: {sum: s == 0, difference: s == 1, product: s == 2}
    let: {root: k * denominator(a) if s == 2 else k * 0.1}
