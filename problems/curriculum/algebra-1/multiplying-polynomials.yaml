id: multiplying-polynomials
title: Multiplying polynomials
title.es: Multiplicar polinomios
skills: [multiplying-polynomials]

instruction: Multiply, and combine any like terms.
instruction.es: Multiplica y combina los términos semejantes.
form: expanded
hint: Multiply each term of the first factor by each term of the second.
hint.es: Multiplica cada término del primer factor por cada término del segundo.

tiers:
  easy:
    params: {a: 2..7, m: 1..2, b: 1..6, c: [-9..-1, 1..9]}
    let: {term: expand(a * x^m)}
    ask: ${{ term }}({{ b }}x + {{ c }})$
    answer: expand(a * b * x^(m + 1) + a * c * x^m)
    check: formula(term * (b * x + c))
    solution: |
      Distribute: ${{ term }} \cdot {{ b }}x + {{ term }} \cdot {{ c }} = {{ answer }}$.
    solution.es: |
      Distribuye: ${{ term }} \cdot {{ b }}x + {{ term }} \cdot {{ c }} = {{ answer }}$.
    mistakes:
      - answer: expand(a * b * x^(m + 1) + c)
        feedback: Multiply the second term by ${{ term }}$ too.
        feedback.es: Multiplica también el segundo término por ${{ term }}$.
      - answer: expand(a * b * x^m + a * c * x^m)
        feedback: Multiplying by $x$ raises the exponent by 1.
        feedback.es: Multiplicar por $x$ aumenta el exponente en 1.
  medium:
    params: {a: [1, 1, 2, 3, 4], b: [-9..-1, 1..9], c: 1..3, d: [-7..-1, 1..7]}
    require: a * d + b * c != 0 and a * d != b * c
    ask: $({{ a }}x + {{ b }})({{ c }}x + {{ d }})$
    answer: expand(a * c * x^2 + (a * d + b * c) * x + b * d)
    check: formula((a * x + b) * (c * x + d))
    solution: |
      The four products are ${{ a * c }}x^2 + {{ a * d }}x + {{ b * c }}x + {{ b * d }}$. Combine the middle terms:
      ${{ answer }}$.
    solution.es: |
      Los cuatro productos son ${{ a * c }}x^2 + {{ a * d }}x + {{ b * c }}x + {{ b * d }}$. Combina los términos del medio:
      ${{ answer }}$.
    mistakes:
      - answer: expand(a * c * x^2 + b * d)
        feedback: There are four products. The outer and inner ones are missing.
        feedback.es: Hay cuatro productos. Faltan los dos productos cruzados.
      - answer: expand(a * c * x^2 + (a * d + b * c) * x - b * d)
        feedback: Check the sign of $({{ b }})({{ d }})$.
        feedback.es: Revisa el signo de $({{ b }})({{ d }})$.
  hard:
    params: {a: 1..4, b: [-5..-2, 2..5], c: 1..3, d: [-6..-1, 1..6], g: [-7..-1, 1..7]}
    ask: $({{ a }}x + {{ b }})({{ c }}x^2 + {{ d }}x + {{ g }})$
    answer: expand(a * c * x^3 + (a * d + b * c) * x^2 + (a * g + b * d) * x + b * g)
    check: formula((a * x + b) * (c * x^2 + d * x + g))
    solution: |
      Multiplying by ${{ a }}x$ gives ${{ a * c }}x^3 + {{ a * d }}x^2 + {{ a * g }}x$, and by ${{ b }}$ gives
      ${{ b * c }}x^2 + {{ b * d }}x + {{ b * g }}$. Add them: ${{ answer }}$.
    solution.es: |
      Al multiplicar por ${{ a }}x$ se obtiene ${{ a * c }}x^3 + {{ a * d }}x^2 + {{ a * g }}x$, y por ${{ b }}$,
      ${{ b * c }}x^2 + {{ b * d }}x + {{ b * g }}$. Súmalos: ${{ answer }}$.
    mistakes:
      - answer: expand(a * x * (c * x^2 + d * x + g) + b * g)
        feedback: Multiply all three terms by ${{ b }}$. There are six products in all.
        feedback.es: Multiplica los tres términos por ${{ b }}$. Hay seis productos en total.
      - answer: expand((a * x + b) * (c * x^2 + d * x + g) - 2 * b * d * x)
        feedback: Check the sign of $({{ b }})({{ d }}x)$.
        feedback.es: Revisa el signo de $({{ b }})({{ d }}x)$.
