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
  below: formula(rel(x, lo, closed))
  above: formula(rel(x, hi, 3 - closed))
  between(p, q, z): interval(p, q, '[]' if z == 1 else '()')
  shape(p, q, t): between(p, q, closed) if t == 1 else difference(interval(-inf, inf, '()'), between(p, q, 1 - closed))
ask: ${{ question }}$
answer: shape(lo, hi, inside)
check: solve(question, x)
hint: Get the absolute value alone, and read it as a distance from 0. Is that distance small or large?
hint.es: Despeja el valor absoluto y léelo como una distancia al 0. ¿Esa distancia es pequeña o grande?
solution: |
  With the absolute value alone, ${{ alone }}$. {% if inside == 1 %}This means
  ${{ -c }} {% if closed == 1 %}\le{% else %}<{% endif %} {{ inner }} {% if closed == 1 %}\le{% else %}<{% endif %} {{ c }}$.{% else %}This
  means ${{ inner }} {% if closed == 1 %}\le{% else %}<{% endif %} {{ -c }}$ or
  ${{ inner }} {% if closed == 1 %}\ge{% else %}>{% endif %} {{ c }}$.{% endif %} So {% if inside == 1 %}${{ lo }} {% if closed == 1 %}\le{% else %}<{% endif %} x {% if closed == 1 %}\le{% else %}<{% endif %} {{ hi }}${% else %}${{ below }}$
  or ${{ above }}${% endif %}, which is ${{ answer }}$.
solution.es: |
  Con el valor absoluto despejado, ${{ alone }}$. {% if inside == 1 %}Esto significa
  ${{ -c }} {% if closed == 1 %}\le{% else %}<{% endif %} {{ inner }} {% if closed == 1 %}\le{% else %}<{% endif %} {{ c }}$.{% else %}Esto
  significa ${{ inner }} {% if closed == 1 %}\le{% else %}<{% endif %} {{ -c }}$ o
  ${{ inner }} {% if closed == 1 %}\ge{% else %}>{% endif %} {{ c }}$.{% endif %} Así, {% if inside == 1 %}${{ lo }} {% if closed == 1 %}\le{% else %}<{% endif %} x {% if closed == 1 %}\le{% else %}<{% endif %} {{ hi }}${% else %}${{ below }}$
  o ${{ above }}${% endif %}, es decir, ${{ answer }}$.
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
    let: {question: alone}
  hard:
    params: {a: 1..3, inside: [0, 1], m: [-4..-2, 2..4], d: [-9..-1, 1..9]}
    let: {question: "formula(rel(m * abs(inner) + d, m * c + d, k if m > 0 else 3 - k))"}
    require: abs(m * c + d) <= 50
