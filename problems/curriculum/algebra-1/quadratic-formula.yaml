id: quadratic-formula
title: The quadratic formula
title.es: La fórmula cuadrática
skills: [quadratic-formula]

instruction: Use the quadratic formula. Give exact answers, with radicals and fractions simplified.
instruction.es: Usa la fórmula cuadrática. Da respuestas exactas, con radicales y fracciones simplificados.
form: simplified-radical
let: {D: b^2 - 4 * a * c, w: sqrt(D)}
require: b != 0 and D > 0 and gcd([a, b, c]) == 1
ask: ${{ a }}x^2 + {{ b }}x + {{ c }} = 0$
answer: set([(-b - w) / (2 * a), (-b + w) / (2 * a)])
check: solve(a * x^2 + b * x + c == 0, x)
hint: Write the equation as $ax^2 + bx + c = 0$, and use $x = \dfrac{-b \pm \sqrt{b^2 - 4ac}}{2a}$.
hint.es: Escribe la ecuación como $ax^2 + bx + c = 0$ y usa $x = \dfrac{-b \pm \sqrt{b^2 - 4ac}}{2a}$.
solution: |
  With 0 on the right, $a = {{ a }}$, $b = {{ b }}$ and $c = {{ c }}$. Then
  $b^2 - 4ac = {{ b * b }} {% if c > 0 %}-{% else %}+{% endif %} {{ calc(expr="abs(4 * a * c)") }} = {{ D }}$, so
  $x = \dfrac{ {{ -b }} \pm \sqrt{ {{ D }} }}{ {{ 2 * a }} }$. The solutions are ${{ answer }}$.
solution.es: |
  Con 0 a la derecha, $a = {{ a }}$, $b = {{ b }}$ y $c = {{ c }}$. Entonces
  $b^2 - 4ac = {{ b * b }} {% if c > 0 %}-{% else %}+{% endif %} {{ calc(expr="abs(4 * a * c)") }} = {{ D }}$, así que
  $x = \dfrac{ {{ -b }} \pm \sqrt{ {{ D }} }}{ {{ 2 * a }} }$. Las soluciones son ${{ answer }}$.
mistakes:
  - answer: set([(b - w) / (2 * a), (b + w) / (2 * a)])
    feedback: The formula starts with $-b$, the opposite of $b$.
    feedback.es: La fórmula empieza con $-b$, el opuesto de $b$.
  - answer: set([(-b - w) / a, (-b + w) / a])
    feedback: Divide by $2a$.
    feedback.es: Divide entre $2a$.

tiers:
  easy:
    params: {m: 1..2, p: [-5..-1, 1..5], q: [-4..-1, 1..4]}
    let: {a: m, b: -p - m * q, c: p * q}
    require: m > 1 or p < q
    form: evaluated
  medium:
    params: {a: 1..3, b: [-9, -7, -5, -3, -1, 1, 3, 5, 7, 9], c: [-6..-1, 1..5]}
    require: not is_integer(w) and all(z[1] == 1 for z in factorize(D))
  hard:
    params: {a: 2..5, b: [-10, -8, -6, -4, -2, 2, 4, 6, 8, 10], c: [-7..-1, 1..5], kind: 1..2}
    cases: {first: kind == 1, second: kind == 2}
    require: not is_integer(w)
    ask: |
      {% if kind == 1 %}${{ a }}x^2 + {{ b }}x = {{ -c }}${% else %}${{ a }}x^2 + {{ c }} = {{ -b }}x${% endif %}
