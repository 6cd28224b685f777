id: combining-like-terms
title: Combining like terms
title.es: Combinar términos semejantes
skills: [combining-like-terms]

instruction: Simplify by combining like terms.
instruction.es: Simplifica combinando los términos semejantes.
params: {a: 2..12, b: [-9..-1, 1..9]}
let: {m: a + b}
require: m > 0
form: simplified
hint: Like terms have the same letter and exponent. Add or subtract their coefficients.
hint.es: Los términos semejantes tienen la misma letra y el mismo exponente. Suma o resta sus coeficientes.

tiers:
  easy:
    ask: ${{ a }}x + {{ b }}x$
    answer: expand(m * x)
    check: simplify(a * x + b * x)
    solution: |
      Both terms have $x$, so combine their coefficients:
      ${{ a }} {% if b > 0 %}+{% else %}-{% endif %} {{ b | abs }} = {{ m }}$. The result is ${{ answer }}$.
    solution.es: |
      Ambos términos tienen $x$, así que combina sus coeficientes:
      ${{ a }} {% if b > 0 %}+{% else %}-{% endif %} {{ b | abs }} = {{ m }}$. El resultado es ${{ answer }}$.
    mistakes:
      - answer: expand(m * x^2)
        feedback: Adding or subtracting like terms does not change the exponent.
        feedback.es: Sumar o restar términos semejantes no cambia el exponente.
      - answer: expand((a - b) * x)
        feedback: Look again at the sign between the terms.
        feedback.es: Mira de nuevo el signo entre los términos.
  medium:
    params: {c: 2..12, d: [-9..-1, 1..9]}
    require: c + d > 0
    ask: ${{ a }}x + {{ c }} + {{ b }}x + {{ d }}$
    answer: expand(m * x + c + d)
    check: simplify(a * x + c + b * x + d)
    solution: "Group the like terms: $({{ a }}x + {{ b }}x) + ({{ c }} + {{ d }}) = {{ answer }}$."
    solution.es: "Agrupa los términos semejantes: $({{ a }}x + {{ b }}x) + ({{ c }} + {{ d }}) = {{ answer }}$."
    mistakes:
      - answer: expand((m + c + d) * x)
        feedback: A number alone and a term with $x$ are not like terms.
        feedback.es: Un número solo y un término con $x$ no son semejantes.
      - answer: expand((a + abs(b)) * x + c + abs(d))
        feedback: Each term keeps the sign in front of it.
        feedback.es: Cada término conserva el signo que tiene delante.
  hard:
    params: {c: 2..9, d: [-8..-2, 2..6], k: 1..9, s: 0..1}
    let: {other: formula(y) if s == 0 else formula(x^2)}
    require: c + d > 0 and min(b, d) < 0
    ask: ${{ c }}{{ other }} + {{ a }}x + {{ k }} + {{ d }}{{ other }} + {{ b }}x$
    answer: expand(m * x + (c + d) * other + k)
    check: simplify(c * other + a * x + k + d * other + b * x)
    solution: "Group the like terms: $({{ c }}{{ other }} + {{ d }}{{ other }}) + ({{ a }}x + {{ b }}x) + {{ k }} = {{ answer }}$."
    solution.es: |
      Agrupa los términos semejantes:
      $({{ c }}{{ other }} + {{ d }}{{ other }}) + ({{ a }}x + {{ b }}x) + {{ k }} = {{ answer }}$.
    mistakes:
      - answer: expand((a + abs(b)) * x + (c + abs(d)) * other + k)
        feedback: Each term keeps the sign in front of it.
        feedback.es: Cada término conserva el signo que tiene delante.
      - answer: expand((m + c + d) * x * other + k)
        feedback: Terms with $x$ and terms with ${{ other }}$ are not alike. Keep them apart.
        feedback.es: Los términos con $x$ y con ${{ other }}$ no son semejantes. Déjalos separados.
