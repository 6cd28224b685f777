id: multi-step-inequalities
title: Multi-step inequalities
title.es: Desigualdades de varios pasos
skills: [multi-step-inequalities]

instruction: Solve each inequality.
instruction.es: Resuelve cada desigualdad.
params: {k: 0..3, r: [-9..-1, 1..9]}
let:
  rel(u, v, j): formula([u < v, u <= v, u >= v, u > v][j])
  side: k if m > 0 else 3 - k
  step: formula(rel(m * x, m * r, k))
  result: formula(rel(x, r, side))
ask: ${{ question }}$
key: "{{ result }}"
check: solve(question, x)
hint: Solve it as you would an equation. Reverse the sign if you multiply or divide by a negative number.
hint.es: Resuélvela como una ecuación. Invierte el signo si multiplicas o divides por un número negativo.
solution: |
  Collect the $x$ terms on the left and the numbers on the right: ${{ step }}$. Divide by ${{ m }}${% if m < 0 %}, which is
  negative, so the sign reverses{% endif %}: ${{ result }}$.
solution.es: |
  Agrupa los términos con $x$ a la izquierda y los números a la derecha: ${{ step }}$. Divide entre ${{ m }}${% if m < 0 %},
  que es negativo, así que el signo se invierte{% endif %}: ${{ result }}$.
mistakes:
  - answer: solve(rel(x, r, 3 - side), x)
    feedback: The sign reverses only when you multiply or divide by a negative number, or swap the sides.
    feedback.es: El signo se invierte solo al multiplicar o dividir por un número negativo, o al intercambiar los lados.
  - answer: solve(rel(x, -r, side), x)
    feedback: Check the signs of the numbers as you move and divide them.
    feedback.es: Revisa los signos de los números al pasarlos y al dividir.

tiers:
  easy:
    params: {a: 2..6, c: 2..5, b: [-9..-1, 1..9]}
    let: {m: a + c, question: "formula(rel(a * x + b + c * x, m * r + b, k))"}
    require: r > 0
  medium:
    params: {a: [-7..-2, 2..9], c: [-6..-2, 2..8], b: [-12..-1, 1..12]}
    let: {m: a - c, d: m * r + b, question: "formula(rel(a * x + b, c * x + d, k))"}
    require: abs(m) > 1 and d != 0 and abs(d) <= 40
  hard:
    params: {a: [-6..-2], p: [-5..-1, 1..5], c: [-4..-2, 2..5], b: 1..9, w: 1..3}
    let: {m: a * w - c, d: m * r + a * p + b, inner: expand(w * x + p), question: "formula(rel(b + a * inner, c * x + d, k))"}
    require: abs(m) > 1 and d != 0 and abs(d) <= 50
