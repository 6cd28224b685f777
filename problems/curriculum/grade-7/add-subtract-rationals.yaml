id: add-subtract-rationals
title: Adding and subtracting rational numbers
title.es: Sumar y restar números racionales
skills: [add-subtract-rationals]

instruction: Add or subtract. Where there are fractions, answer in simplest form, not with a decimal.
instruction.es: Suma o resta. Si hay fracciones, responde en la forma más simple y sin decimales.
params: {g: [1, -1], j: [1, -1], k: [1, -1]}
let:
  move: g * b
  result: a + move
  d: lcm(denominator(a), denominator(b))
  p: a * d
  q: move * d
require: min(a, b) < 0 and result != 0
ask: ${{ a }} {% if g > 0 %}+{% else %}-{% endif %} {% if k < 0 %}\left({{ b }}\right){% else %}{{ b }}{% endif %}$
answer: result
form: lowest-terms
check: (numerator(a) * denominator(b) + g * numerator(b) * denominator(a)) / (denominator(a) * denominator(b))
hint: To subtract, add the opposite. Fractions need a common denominator.
hint.es: Para restar, suma el opuesto. Las fracciones necesitan un denominador común.
solution: |
  Use the common denominator {{ d }}:
  $\frac{ {{ p }} }{ {{ d }} } + \frac{ {{ q }} }{ {{ d }} } = \frac{ {{ p + q }} }{ {{ d }} }$.
  The result is ${{ result | mixed }}$.
solution.es: |
  Usa el denominador común {{ d }}:
  $\frac{ {{ p }} }{ {{ d }} } + \frac{ {{ q }} }{ {{ d }} } = \frac{ {{ p + q }} }{ {{ d }} }$.
  El resultado es ${{ result | mixed }}$.
mistakes:
  - answer: a - move
    feedback: Adding a negative number moves left. Subtracting a negative number moves right.
    feedback.es: Sumar un negativo lleva a la izquierda. Restar un negativo lleva a la derecha.
  - answer: -result
    feedback: The size is right. Check the sign on a number line.
    feedback.es: El valor absoluto es correcto. Revisa el signo en una recta numérica.

tiers:
  easy:
    params: {m: 1..69, n: 1..59}
    let: {a: j * m * 0.1, b: k * n * 0.1}
    require: m % 10 != 0 and n % 10 != 0
    form: evaluated
    solution: |
      Start at ${{ a }}$ and move {{ b | abs }} to the {% if q < 0 %}left{% else %}right{% endif %} on a number line.
      You reach ${{ answer }}$.
    solution.es: |
      Empieza en ${{ a }}$ y avanza {{ b | abs }} a la {% if q < 0 %}izquierda{% else %}derecha{% endif %} en la recta.
      Llegas a ${{ answer }}$.
  medium:
    params: {pair: {pick: 2, from: [1/2, 1/3, 2/3, 1/4, 3/4, 2/5, 3/5, 1/6, 5/6, 3/8, 7/10, 5/12]}}
    let: {a: "j * pair[0]", b: "k * pair[1]"}
    require: d <= 24 and denominator(a) != denominator(b)
  hard:
    params: {pair: {pick: 2, from: [1/2, 1/3, 2/3, 1/4, 3/4, 2/5, 1/6, 5/6, 3/8]}, m: 1..4, n: 1..3}
    let: {a: "j * (m + pair[0])", b: "k * (n + pair[1])"}
    require: d <= 15 and denominator(a) != denominator(b)
    answer:
    key: "{{ result | mixed }}"
    ask: |
      ${{ a | mixed }} {% if g > 0 %}+{% else %}-{% endif %} {% if k < 0 %}\left({{ b | mixed }}\right){% else %}{{ b | mixed }}{% endif %}$
