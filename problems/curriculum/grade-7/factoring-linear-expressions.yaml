id: factoring-linear-expressions
title: Factoring linear expressions
title.es: Factorizar expresiones lineales
skills: [factoring-linear-expressions]

instruction: Factor out the greatest common factor.
instruction.es: Saca el máximo factor común.
let: {p: k * a, q: k * b}
require: gcd(a, abs(b)) == 1
ask: ${{ p }}x + {{ q }}$
key: "{{ k }}({{ a }}x + {{ b }})"
check: expand(p * x + q)
form: factored
hint: Find the greatest number that divides every term. Check your answer by multiplying out.
hint.es: Halla el mayor número que divide todos los términos. Comprueba tu respuesta multiplicando.
solution: "The greatest common factor is {{ k }}. Divide each term by it: ${{ p }}x + {{ q }} = {{ k }}({{ a }}x + {{ b }})$."
solution.es: "El máximo factor común es {{ k }}. Divide cada término entre él: ${{ p }}x + {{ q }} = {{ k }}({{ a }}x + {{ b }})$."
mistakes:
  - answer: expand(k * (a * x + q))
    feedback: Divide every term by the common factor, not only the first.
    feedback.es: Divide todos los términos entre el factor común, no solo el primero.
  - answer: expand(p * x - q)
    feedback: Multiply your answer out, and check the sign of the last term.
    feedback.es: Multiplica para comprobar tu respuesta y revisa el signo del último término.

tiers:
  easy:
    params: {k: 2..9, a: [1], b: 2..10}
  medium:
    params: {k: [2..10, 12], a: 2..7, b: [-9..-1, 1..5]}
  hard:
    params: {k: [3, 4, 6, 7, 8, 9, 12, 15], a: 1..6, c: [-5..-1, 1..5], b: [-7..-1, 1..7]}
    let: {r: k * c}
    require: min(b, c) < 0
    ask: ${{ p }}x + {{ r }}y + {{ q }}$
    key: "{{ k }}({{ a }}x + {{ c }}y + {{ b }})"
    check: expand(p * x + r * y + q)
    solution: |
      The greatest common factor of all three terms is {{ k }}. Divide each by it: ${{ k }}({{ a }}x + {{ c }}y + {{ b }})$.
    solution.es: |
      El máximo factor común de los tres términos es {{ k }}. Divide cada uno entre él:
      ${{ k }}({{ a }}x + {{ c }}y + {{ b }})$.
    mistakes:
      - answer: expand(p * x + r * y + k * q)
        feedback: Divide the last term by the common factor too.
        feedback.es: Divide también el último término entre el factor común.
      - answer: expand(p * x + r * y)
        feedback: Three terms leave three terms in the parentheses.
        feedback.es: Tres términos dejan tres términos en el paréntesis.
