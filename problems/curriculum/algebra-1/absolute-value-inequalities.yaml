id: absolute-value-inequalities
title: Absolute value inequalities
title.es: Desigualdades con valor absoluto
skills: [absolute-value-inequalities]

instruction: Solve. Answer with inequalities or in interval notation.
instruction.es: Resuelve. Responde con desigualdades o en notación de intervalos.
params: {h: [-7..-1, 1..7], w: 1..8, closed: [0, 1]}
let:
  lo: h - w
  hi: h + w
  b: -a * h
  c: a * w
  rel(u, v, j): formula([u < v, u <= v, u >= v, u > v][j])
  inner: expand(a * x + b)
  k: closed if inside == 1 else 3 - closed
  alone: formula(rel(abs(inner), c, k))
  below: formula(rel(inner, -c, closed))
  above: formula(rel(inner, c, 3 - closed))
  span: shape(lo, hi, inside)
  between(p, q, z): interval(p, q, '[]' if z == 1 else '()')
  shape(p, q, t): between(p, q, closed) if t == 1 else difference(interval(-inf, inf, '()'), between(p, q, 1 - closed))
ask: ${{ question }}$
key: >-
  {% if inside == 1 %}{{ lo }} <{% if closed == 1 %}={% endif %} x <{% if closed == 1 %}={% endif %}
  {{ hi }}{% else %}x <{% if closed == 1 %}={% endif %} {{ lo }} or x >{% if closed == 1 %}={% endif %} {{ hi }}{% endif %}
check: solve(question, x)
hint: Get the absolute value alone, and read it as a distance from 0. Is that distance small or large?
hint.es: Despeja el valor absoluto y léelo como una distancia al 0. ¿Esa distancia es pequeña o grande?
solution: |
  With the absolute value alone, ${{ alone }}$. This means {% if inside == 1 %}${{ -c }} {% if closed == 1 %}\le{% else %}<{% endif %}
  {{ inner }} {% if closed == 1 %}\le{% else %}<{% endif %} {{ c }}${% else %}${{ below }}$ or ${{ above }}${% endif %}.
  So ${{ answer }}$, which is ${{ span }}$.
solution.es: |
  Con el valor absoluto despejado, ${{ alone }}$. Esto significa {% if inside == 1 %}${{ -c }} {% if closed == 1 %}\le{% else %}<{% endif %}
  {{ inner }} {% if closed == 1 %}\le{% else %}<{% endif %} {{ c }}${% else %}${{ below }}$ o ${{ above }}${% endif %}.
  Así, ${{ answer }}$, es decir, ${{ span }}$.
mistakes:
  - answer: shape(lo, hi, 1 - inside)
    feedback: With the absolute value alone, "less than" gives one interval and "greater than" gives two.
    feedback.es: Con el valor absoluto despejado, "menor que" da un intervalo y "mayor que" da dos.
  - answer: solve(rel(x, hi, k), x)
    feedback: There are two cases. The inside can also be negative.
    feedback.es: Hay dos casos. Lo de adentro también puede ser negativo.
  - answer: shape(-hi, -lo, inside)
    feedback: Use the opposite operation to remove the constant.
    feedback.es: Usa la operación opuesta para quitar la constante.

tiers:
  easy:
    let: {a: 1, inside: 1, question: alone}
  medium:
    params: {a: 2..4, inside: [0, 1]}
    cases: {between: inside == 1, outside: inside == 0}
    let: {question: alone}
  hard:
    params: {a: 1..3, inside: [0, 1], m: [-4..-2, 2..4], d: [-9..-1, 1..9]}
    let: {question: "formula(rel(m * abs(inner) + d, m * c + d, k if m > 0 else 3 - k))"}
    cases: {between: inside == 1, outside: inside == 0}
    require: abs(m * c + d) <= 50
