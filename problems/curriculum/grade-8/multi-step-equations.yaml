id: multi-step-equations
title: Multi-step equations
title.es: Ecuaciones de varios pasos
skills: [multi-step-equations]

instruction: Solve for $x$.
instruction.es: Halla el valor de $x$.
let: {total: m * root + k, rest: total - k}
require: abs(m) > 1 and k != 0
answer: root
hint: Clear any parentheses and combine like terms. Then undo what is done to $x$.
hint.es: Quita los paréntesis, si los hay, y combina términos semejantes. Luego despeja $x$.
solution: "Simplify the left side: ${{ m }}x + {{ k }} = {{ total }}$. Then ${{ m }}x = {{ rest }}$, so $x = {{ root }}$."
solution.es: >-
  Simplifica el lado izquierdo: ${{ m }}x + {{ k }} = {{ total }}$. Entonces ${{ m }}x = {{ rest }}$, así que $x =
  {{ root }}$.
mistakes:
  - answer: (total + k) / m
    feedback: To remove a number from the left side, do the opposite to both sides.
    feedback.es: Para quitar un número del lado izquierdo, haz la operación opuesta en ambos lados.

tiers:
  easy:
    params: {a: 2..9, b: [-5..-2, 2..6], k: [-12..-1, 1..12], root: 2..9}
    let: {m: a + b}
    require: m > 0
    ask: ${{ a }}x + {{ k }} + {{ b }}x = {{ total }}$
    check: first(x for x in -20..20 if a * x + k + b * x == total)
    mistakes:
      - answer: rest
        feedback: That is the value of ${{ m }}x$. Divide to finish.
        feedback.es: Ese es el valor de ${{ m }}x$. Divide para terminar.
  medium:
    params: {a: [-5..-2, 2..6], b: [-7..-1, 1..7], c: [-4..-2, 2..5], root: [-8..-1, 1..9]}
    let: {m: a + c, k: a * b}
    ask: ${{ a }}(x + {{ b }}) + {{ c }}x = {{ total }}$
    check: first(x for x in -20..20 if a * (x + b) + c * x == total)
    mistakes:
      - answer: (total - b) / m
        feedback: Multiply both terms in the parentheses by ${{ a }}$.
        feedback.es: Multiplica por ${{ a }}$ los dos términos del paréntesis.
  hard:
    params: {a: 2..5, p: 2..4, b: [-6..-1, 1..6], c: 2..6, d: [-6..-1, 1..6], root: [-7..-1, 1..7]}
    let: {m: a * p - c, k: a * b - c * d}
    ask: ${{ a }}({{ p }}x + {{ b }}) - {{ c }}(x + {{ d }}) = {{ total }}$
    check: first(x for x in -20..20 if a * (p * x + b) - c * (x + d) == total)
    mistakes:
      - answer: (total - a * b - c * d) / m
        feedback: Multiply both terms in the second parentheses by $-{{ c }}$, with its sign.
        feedback.es: Multiplica por $-{{ c }}$, con su signo, los dos términos del segundo paréntesis.
