id: compound-inequalities
title: Compound inequalities
title.es: Desigualdades compuestas
skills: [compound-inequalities]

instruction: Solve. Answer with inequalities or in interval notation.
instruction.es: Resuelve. Responde con desigualdades o en notación de intervalos.
params: {lo: -8..4, gap: 2..9, i: [0, 1], j: [0, 1], b: [-9..-1, 1..9]}
let:
  hi: lo + gap
  ends: (['(', '['][i]) + ([')', ']'][j])
  rel(u, v, k): formula([u < v, u <= v, u >= v, u > v][k])
hint: Solve each inequality. "And", or a chain, needs both to be true. "Or" needs just one.
hint.es: Resuelve cada desigualdad. Con "y", o en una cadena, deben cumplirse ambas. Con "o" basta una.

tiers:
  easy:
    ask: |
      ${{ lo + b }} {% if i == 1 %}\le{% else %}<{% endif %} x + {{ b }} {% if j == 1 %}\le{% else %}<{% endif %} {{ hi + b }}$
    key: "{{ lo }} {% if i == 1 %}<={% else %}<{% endif %} x {% if j == 1 %}<={% else %}<{% endif %} {{ hi }}"
    check: intersection(solve(rel(lo + b, x + b, i), x), solve(rel(x + b, hi + b, j), x))
    solution: |
      {% if b > 0 %}Subtract {{ b }} from{% else %}Add {{ -b }} to{% endif %} all three parts:
      ${{ lo }} {% if i == 1 %}\le{% else %}<{% endif %} x {% if j == 1 %}\le{% else %}<{% endif %} {{ hi }}$.
    solution.es: |
      {% if b > 0 %}Resta {{ b }}{% else %}Suma {{ -b }}{% endif %} en las tres partes:
      ${{ lo }} {% if i == 1 %}\le{% else %}<{% endif %} x {% if j == 1 %}\le{% else %}<{% endif %} {{ hi }}$.
    mistakes:
      - answer: interval(lo + 2 * b, hi + 2 * b, ends)
        feedback: Use the opposite operation to remove the constant.
        feedback.es: Usa la operación opuesta para quitar la constante.
      - when: given == interval(lo + b, max(hi, lo + b + 1), ends)
        feedback: Do the same to all three parts, including the left.
        feedback.es: Haz lo mismo en las tres partes, también en la izquierda.
  medium:
    params: {a: 2..5, c: [-5..-2, 2..5], d: [-9..-1, 1..9]}
    let:
      one: formula(rel(a * x + b, a * lo + b, i))
      two: formula(rel(c * x + d, c * hi + d, 3 - j if c > 0 else j))
      step: formula(rel(c * x, c * hi, 3 - j if c > 0 else j))
      left: formula(rel(x, lo, i))
      right: formula(rel(x, hi, 3 - j))
    ask: |
      ${{ one }}$ or\
      ${{ two }}$
    ask.es: |
      ${{ one }}$ o\
      ${{ two }}$
    key: x <{% if i == 1 %}={% endif %} {{ lo }} or x >{% if j == 1 %}={% endif %} {{ hi }}
    check: union(solve(one, x), solve(two, x))
    solution: |
      The first gives ${{ a }}x {% if i == 1 %}\le{% else %}<{% endif %} {{ a * lo }}$, so ${{ left }}$. The second gives
      ${{ step }}$, so ${{ right }}$. Either will do: ${{ left }}$ or ${{ right }}$.
    solution.es: |
      La primera da ${{ a }}x {% if i == 1 %}\le{% else %}<{% endif %} {{ a * lo }}$, así que ${{ left }}$. La segunda da
      ${{ step }}$, así que ${{ right }}$. Basta una: ${{ left }}$ o ${{ right }}$.
    mistakes:
      - answer: solve(left, x)
        feedback: With "or", the solutions of both inequalities count.
        feedback.es: Con "o", cuentan las soluciones de ambas desigualdades.
      - answer: interval(lo, hi, ends)
        feedback: |
          Test a number between ${{ lo }}$ and ${{ hi }}$: it makes neither inequality true.
        feedback.es: |
          Prueba un número entre ${{ lo }}$ y ${{ hi }}$: no cumple ninguna de las desigualdades.
  hard:
    params: {a: 2..6}
    let: {p: b - a * hi, q: b - a * lo}
    ask: ${{ p }} {% if j == 1 %}\le{% else %}<{% endif %} {{ b }} - {{ a }}x {% if i == 1 %}\le{% else %}<{% endif %} {{ q }}$
    key: "{{ lo }} {% if i == 1 %}<={% else %}<{% endif %} x {% if j == 1 %}<={% else %}<{% endif %} {{ hi }}"
    check: intersection(solve(rel(p, b - a * x, j), x), solve(rel(b - a * x, q, i), x))
    solution: |
      {% if b > 0 %}Subtract {{ b }} from{% else %}Add {{ -b }} to{% endif %} all three parts:
      ${{ p - b }} {% if j == 1 %}\le{% else %}<{% endif %} {{ -a }}x {% if i == 1 %}\le{% else %}<{% endif %} {{ q - b }}$.
      Divide by ${{ -a }}$, reverse both signs, and write the smaller number first:
      ${{ lo }} {% if i == 1 %}\le{% else %}<{% endif %} x {% if j == 1 %}\le{% else %}<{% endif %} {{ hi }}$.
    solution.es: |
      {% if b > 0 %}Resta {{ b }}{% else %}Suma {{ -b }}{% endif %} en las tres partes:
      ${{ p - b }} {% if j == 1 %}\le{% else %}<{% endif %} {{ -a }}x {% if i == 1 %}\le{% else %}<{% endif %} {{ q - b }}$.
      Divide entre ${{ -a }}$, invierte ambos signos y escribe primero el número menor:
      ${{ lo }} {% if i == 1 %}\le{% else %}<{% endif %} x {% if j == 1 %}\le{% else %}<{% endif %} {{ hi }}$.
    mistakes:
      - answer: interval(-hi, -lo, (['(', '['][j]) + ([')', ']'][i]))
        feedback: The coefficient of $x$ is negative. Divide by ${{ -a }}$.
        feedback.es: El coeficiente de $x$ es negativo. Divide entre ${{ -a }}$.
      - answer: interval(lo, hi, (['(', '['][j]) + ([')', ']'][i]))
        feedback: Each sign stays with its own number when the order reverses.
        feedback.es: Cada signo se queda con su número cuando se invierte el orden.
