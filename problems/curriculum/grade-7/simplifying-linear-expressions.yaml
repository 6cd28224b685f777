id: simplifying-linear-expressions
title: Expanding and simplifying expressions
title.es: Desarrollar y simplificar expresiones
skills: [simplifying-linear-expressions]

instruction: Expand and simplify.
instruction.es: Desarrolla y simplifica.
params: {b: [-9..-1, 1..9], d: [-9..-1, 1..9]}
let: {p: k * a, q: k * b, r: m * c, t: m * d}
require: p + r != 0 and q + t != 0
answer: expand((p + r) * x + q + t)
check: expand(k * (a * x + b) + m * (c * x + d))
form: simplified
hint: Multiply out the parentheses, watching the signs. Then combine like terms.
hint.es: Quita los paréntesis multiplicando, con cuidado con los signos. Luego combina los términos semejantes.
solution: "Without parentheses, it is ${{ p }}x + {{ q }} + {{ r }}x + {{ t }}$. Combine like terms: ${{ answer }}$."
solution.es: "Sin paréntesis, queda ${{ p }}x + {{ q }} + {{ r }}x + {{ t }}$. Combina los términos semejantes: ${{ answer }}$."

tiers:
  easy:
    params: {k: 2..6, a: [1], c: [-7..-2, 2..9], d: [0], m: [1]}
    ask: ${{ k }}(x + {{ b }}) + {{ c }}x$
    solution: "Distribute the {{ k }}: ${{ p }}x + {{ q }} + {{ c }}x$. Combine like terms: ${{ answer }}$."
    solution.es: "Distribuye el {{ k }}: ${{ p }}x + {{ q }} + {{ c }}x$. Combina los términos semejantes: ${{ answer }}$."
    mistakes:
      - answer: expand((p + r) * x + b)
        feedback: Multiply both terms in the parentheses by {{ k }}.
        feedback.es: Multiplica por {{ k }} ambos términos del paréntesis.
      - answer: expand((p + r + q) * x)
        feedback: A number alone and a term with $x$ are not like terms.
        feedback.es: Un número solo y un término con $x$ no son semejantes.
  medium:
    params: {k: [1], a: [-8..-2, 2..9], c: [-8..-1, 1..9], m: [-1]}
    ask: $({{ a }}x + {{ b }}) - ({{ c }}x + {{ d }})$
    mistakes:
      - answer: expand((p + r) * x + q - t)
        feedback: The minus sign changes the sign of both terms in the parentheses.
        feedback.es: El signo menos cambia el signo de ambos términos del paréntesis.
      - answer: expand((p - r) * x + q - t)
        feedback: That is the sum. Subtract the second expression.
        feedback.es: Esa es la suma. Resta la segunda expresión.
  hard:
    params: {k: [-4..-2, 2..5, 1/2], a: 1..6, c: 1..4, m: -5..-2}
    require: is_integer(p) and is_integer(q)
    ask: ${{ k }}({{ a }}x + {{ b }}) + {{ m }}({{ c }}x + {{ d }})$
    mistakes:
      - answer: expand((p + r) * x + q - t)
        feedback: Multiply both terms of the second parentheses by ${{ m }}$, with its sign.
        feedback.es: Multiplica ambos términos del segundo paréntesis por ${{ m }}$, con su signo.
      - answer: expand((p + r) * x + b + d)
        feedback: The number outside multiplies every term inside.
        feedback.es: El número de afuera multiplica todos los términos de adentro.
