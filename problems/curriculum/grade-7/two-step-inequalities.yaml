id: two-step-inequalities
title: One- and two-step inequalities
title.es: Desigualdades de uno y dos pasos
skills: [two-step-inequalities]

instruction: Solve each inequality.
instruction.es: Resuelve cada desigualdad.
params: {s: 0..3, root: [-9..-1, 1..9]}
let:
  c: a * root + b
  rest: a * root
  flips: a < 0
  scaled: a != 1
  t: s if a > 0 else xor(s, 1)
  ray(v, k): "[interval(v, inf, '()'), interval(-inf, v, '()'), interval(v, inf, '[)'), interval(-inf, v, '(]')][k]"
ask: ${{ tidy(expr="a*x + b") }} {% if s == 0 %}\gt{% elif s == 1 %}\lt{% elif s == 2 %}\ge{% else %}\le{% endif %} {{ c }}$
key: x {% if t == 0 %}\gt{% elif t == 1 %}\lt{% elif t == 2 %}\ge{% else %}\le{% endif %} {{ root }}
check: "[solve(a * x + b > c, x), solve(a * x + b < c, x), solve(a * x + b >= c, x), solve(a * x + b <= c, x)][s]"
hint: Solve it as you would an equation. Reverse the inequality if you multiply or divide by a negative number.
hint.es: Resuélvela como una ecuación. Invierte la desigualdad si multiplicas o divides por un número negativo.
solution: |
  {% if b != 0 %}{% if b > 0 %}Subtract {{ b }} from{% else %}Add {{ -b }} to{% endif %} both sides:
  ${{ a }}x {% if s == 0 %}\gt{% elif s == 1 %}\lt{% elif s == 2 %}\ge{% else %}\le{% endif %} {{ rest }}$.{% endif %}
  {% if scaled %}Divide both sides by ${{ a }}${% if flips %}, and reverse the inequality{% endif %}:
  $x {% if t == 0 %}\gt{% elif t == 1 %}\lt{% elif t == 2 %}\ge{% else %}\le{% endif %} {{ root }}$.{% endif %}
solution.es: |
  {% if b != 0 %}{% if b > 0 %}Resta {{ b }} en{% else %}Suma {{ -b }} en{% endif %} ambos lados:
  ${{ a }}x {% if s == 0 %}\gt{% elif s == 1 %}\lt{% elif s == 2 %}\ge{% else %}\le{% endif %} {{ rest }}$.{% endif %}
  {% if scaled %}Divide ambos lados entre ${{ a }}${% if flips %} e invierte la desigualdad{% endif %}:
  $x {% if t == 0 %}\gt{% elif t == 1 %}\lt{% elif t == 2 %}\ge{% else %}\le{% endif %} {{ root }}$.{% endif %}
mistakes:
  - answer: ray(root, xor(t, 1))
    feedback: Reverse the inequality when you multiply or divide by a negative number, and only then.
    feedback.es: Invierte la desigualdad al multiplicar o dividir por un número negativo, y solo entonces.
  - answer: ray((c + b) / a, t)
    feedback: To remove the ${{ b }}$, do the opposite to both sides.
    feedback.es: Para quitar el ${{ b }}$, haz la operación opuesta en ambos lados.
  - answer: ray(root, xor(t, 2))
    feedback: "Keep the kind of sign: does the inequality allow the sides to be equal?"
    feedback.es: "Conserva el tipo de signo: ¿la desigualdad permite que los lados sean iguales?"

tiers:
  easy:
    params: {k: 2..9, kind: 0..2}
    cases: {multiplied: kind == 0, added: kind == 1, subtracted: kind == 2}
    let: {a: k if kind == 0 else 1, b: "[0, k, -k][kind]"}
  medium:
    params: {a: 2..9, b: [-12..-1, 1..12]}
  hard:
    params: {a: [-8..-2, -1/2, -1/3, -2/3], b: [-12..-1, 1..12]}
    require: is_integer(rest)
