id: variables-on-both-sides
title: Equations with variables on both sides
title.es: Ecuaciones con variables en ambos lados
skills: [variables-on-both-sides]

instruction: Solve for $x$.
instruction.es: Halla el valor de $x$.
let: {m: a - c, d: m * root + b, rest: d - b}
require: abs(m) > 1 and d != 0
ask: ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$
answer: root
check: first(x for x in -20..20 if a * x + b == c * x + d)
hint: Collect the $x$ terms on one side and the numbers on the other.
hint.es: Reúne los términos con $x$ en un lado y los números en el otro.
solution: >-
  {% if c > 0 %}Subtract ${{ c }}x$ from{% else %}Add ${{ -c }}x$ to{% endif %} both sides: ${{ m }}x + {{ b }} = {{ d }}$.
  Then ${{ m }}x = {{ rest }}$, so $x = {{ root }}$.
solution.es: >-
  {% if c > 0 %}Resta ${{ c }}x${% else %}Suma ${{ -c }}x${% endif %} en ambos lados: ${{ m }}x + {{ b }} = {{ d }}$.
  Entonces ${{ m }}x = {{ rest }}$, así que $x = {{ root }}$.
mistakes:
  - answer: rest / (a + c) if a + c != 0 else -root
    feedback: To remove ${{ c }}x$ from the right side, do the opposite to both sides.
    feedback.es: Para quitar ${{ c }}x$ del lado derecho, haz la operación opuesta en ambos lados.
  - answer: (d + b) / m
    feedback: To remove ${{ b }}$ from the left side, do the opposite to both sides.
    feedback.es: Para quitar ${{ b }}$ del lado izquierdo, haz la operación opuesta en ambos lados.

tiers:
  easy:
    params: {a: 3..9, c: 1..6, b: 1..12, root: 1..8}
    require: a > c
  medium:
    params: {a: [-8..-2, 2..9], c: [-7..-1, 2..9], b: [-15..-1, 1..15], root: [-9..-1, 2..9]}
    require: min(a, c) < 0 and abs(d) < 60
  hard:
    params: {p: [-4..-2, 2..5], q: 2..3, r: [-6..-1, 1..6], c: [-5..-2, 2..6], root: [-8..-1, 1..8]}
    let: {a: p * q, b: p * r, t: d / c}
    require: is_integer(t) and abs(t) <= 15
    ask: ${{ p }}({{ q }}x + {{ r }}) = {{ c }}(x + {{ t }})$
    check: first(x for x in -20..20 if p * (q * x + r) == c * (x + t))
    solution: >-
      Distribute: ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$. Collect the $x$ terms on the left and the numbers on the right:
      ${{ m }}x = {{ rest }}$. So $x = {{ root }}$.
    solution.es: >-
      Distribuye: ${{ a }}x + {{ b }} = {{ c }}x + {{ d }}$. Reúne los términos con $x$ a la izquierda y los números a la
      derecha: ${{ m }}x = {{ rest }}$. Así, $x = {{ root }}$.
    mistakes:
      - answer: (t - r) / m
        feedback: Multiply both terms in each pair of parentheses.
        feedback.es: Multiplica los dos términos de cada paréntesis.
