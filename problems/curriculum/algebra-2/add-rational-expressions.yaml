id: add-rational-expressions
title: Adding and subtracting rational expressions
title.es: Sumar y restar expresiones racionales
skills: [add-rational-expressions]

instruction: Write each as a single fraction in lowest terms.
instruction.es: Escribe cada expresión como una sola fracción simplificada.
params: {s: [1, -1], R: {pick: 2, from: [-6..-1, 1..6]}, a: 1..6, b: 1..6}
let: {p: "R[0]", q: "R[1]", top: expand(U + s * V)}
ask: $\dfrac{ {{ A }} }{ {{ B }} } {% if s > 0 %}+{% else %}-{% endif %} \dfrac{ {{ C }} }{ {{ D }} }$
answer: formula(top / lcd)
check: cancel(A / B + s * C / D)
form: simplified
hint: Write both fractions over the least common denominator, and combine the numerators.
hint.es: Escribe ambas fracciones con el mínimo común denominador y combina los numeradores.
solution: |
  Over the common denominator ${{ lcd }}$, the numerators are ${{ U }}$ and ${{ V }}$. Their
  {% if s > 0 %}sum{% else %}difference{% endif %} is ${{ top }}$, which gives ${{ answer }}$.
solution.es: |
  Con el denominador común ${{ lcd }}$, los numeradores son ${{ U }}$ y ${{ V }}$. Su
  {% if s > 0 %}suma{% else %}diferencia{% endif %} es ${{ top }}$, lo que da ${{ answer }}$.
mistakes:
  - answer: formula((U + s * (V - 2 * subs(V, x, 0))) / lcd)
    feedback: The sign between the fractions applies to every term of the second numerator.
    feedback.es: El signo entre las fracciones afecta a todos los términos del segundo numerador.
  - answer: formula((A + s * C) / (B + D))
    feedback: Do not add the denominators. Use a common one.
    feedback.es: No sumes los denominadores. Usa uno común.

tiers:
  easy:
    params: {c: [-7..-1, 1..7]}
    let: {A: formula(a * x + c), C: formula(b * x + q), B: formula(x + p), D: B, lcd: B, U: A, V: C}
    require: a + s * b > 0 and subs(top, x, -p) != 0 and a * p != c and b * p != q
  medium:
    let: {A: a, C: b, B: formula(x + p), D: formula(x + q), lcd: formula(B * D), U: expand(a * D), V: expand(b * B)}
  hard:
    params: {c: [-7..-1, 0..7]}
    let:
      A: expand(a * x + c)
      C: b
      D: formula(x + p)
      lcd: formula(D * (x + q))
      B: expand(lcd)
      U: A
      V: expand(b * (x + q))
    require: subs(top, x, -p) != 0 and a * q != c and a * p != c
