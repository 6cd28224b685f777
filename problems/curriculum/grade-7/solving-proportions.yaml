id: solving-proportions
title: Solving proportions
title.es: Resolver proporciones
skills: [solving-proportions]

instruction: Solve each proportion.
instruction.es: Resuelve cada proporción.
params: {p: 1..8, q: 2..9, s: 0..3}
let: {a: p * j, b: q * j, c: p * k, d: q * k, cross: b * c}
require: gcd(p, q) == 1
ask: |
  {% if s == 0 %}$\dfrac{ {{ a }} }{ {{ b }} } = \dfrac{ {{ c }} }{x}$
  {% elif s == 1 %}$\dfrac{ {{ b }} }{ {{ a }} } = \dfrac{x}{ {{ c }} }$
  {% elif s == 2 %}$\dfrac{x}{ {{ c }} } = \dfrac{ {{ b }} }{ {{ a }} }$
  {% else %}$\dfrac{ {{ c }} }{x} = \dfrac{ {{ a }} }{ {{ b }} }${% endif %}
answer: d
check: b * c / a
hint: In a proportion, the two cross products are equal.
hint.es: En una proporción, los dos productos cruzados son iguales.
solution: |
  The cross products are equal: ${{ a }}x = {{ b }} \times {{ c }} = {{ cross }}$. Divide by {{ a }}: $x = {{ d }}$.
solution.es: |
  Los productos cruzados son iguales: ${{ a }}x = {{ b }} \times {{ c }} = {{ cross }}$. Divide entre {{ a }}: $x = {{ d }}$.
mistakes:
  - answer: a * c / b
    feedback: "Multiply across the diagonals: one numerator with the other denominator."
    feedback.es: "Multiplica en cruz: un numerador con el otro denominador."
  - answer: b + c - a
    feedback: Equal ratios come from multiplying, not from adding the same amount.
    feedback.es: Las razones iguales se obtienen al multiplicar, no al sumar lo mismo.

tiers:
  easy:
    params: {j: [1], k: 2..8}
    require: p > 1
  medium:
    params: {j: 2..6, k: 2..7}
    require: k % j != 0 and j % k != 0
  hard:
    params: {j: 1..2, t: "range(3, 19, 2)", size: [0.5, 0.2]}
    let: {k: t * size}
    require: p > 1 and not is_integer(d)
