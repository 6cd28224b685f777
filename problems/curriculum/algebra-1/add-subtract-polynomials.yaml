id: add-subtract-polynomials
title: Adding and subtracting polynomials
title.es: Sumar y restar polinomios
skills: [add-subtract-polynomials]

instruction: Add or subtract. Write each answer in standard form.
instruction.es: Suma o resta. Escribe cada respuesta en forma estándar.
form: standard
hint: Combine terms with the same power of $x$. Subtracting a polynomial changes the sign of every one of its terms.
hint.es: Combina los términos con la misma potencia de $x$. Restar un polinomio cambia el signo de todos sus términos.

tiers:
  easy:
    params: {a: 1..7, b: 1..9, c: [-9..-1, 1..9], d: 1..6, f: [-6..-1, 1..9], g: 1..9}
    ask: $({{ a }}x^2 + {{ b }}x + {{ c }}) + ({{ d }}x^2 + {{ f }}x + {{ g }})$
    answer: expand((a + d) * x^2 + (b + f) * x + c + g)
    check: formula(a * x^2 + b * x + c + (d * x^2 + f * x + g))
    solution: |
      Group the like terms: $({{ a }} + {{ d }})x^2 + ({{ b }} + {{ f }})x + ({{ c }} + {{ g }})$. The sum is ${{ answer }}$.
    solution.es: |
      Agrupa los términos semejantes: $({{ a }} + {{ d }})x^2 + ({{ b }} + {{ f }})x + ({{ c }} + {{ g }})$. La suma es
      ${{ answer }}$.
    mistakes:
      - answer: expand((a + d) * x^4 + (b + f) * x^2 + c + g)
        feedback: Exponents do not change when you add like terms.
        feedback.es: Los exponentes no cambian al sumar términos semejantes.
      - answer: expand((a + d) * x^2 + (b + abs(f)) * x + abs(c) + g)
        feedback: A minus sign belongs to the term after it.
        feedback.es: Un signo menos pertenece al término que le sigue.
  medium:
    params: {a: [-4..-1, 1..9], b: [-9..-1, 1..9], c: [-9..-1, 1..9], d: 1..7, f: [-9..-1, 1..9], g: [-9..-1, 1..9]}
    require: a != d
    ask: $({{ a }}x^2 + {{ b }}x + {{ c }}) - ({{ d }}x^2 + {{ f }}x + {{ g }})$
    answer: expand((a - d) * x^2 + (b - f) * x + c - g)
    check: formula(a * x^2 + b * x + c - (d * x^2 + f * x + g))
    solution: |
      Change each sign of the second polynomial: ${{ a }}x^2 + {{ b }}x + {{ c }} + {{ -d }}x^2 + {{ -f }}x + {{ -g }}$.
      Combine like terms: ${{ answer }}$.
    solution.es: |
      Cambia cada signo del segundo polinomio: ${{ a }}x^2 + {{ b }}x + {{ c }} + {{ -d }}x^2 + {{ -f }}x + {{ -g }}$.
      Combina los términos semejantes: ${{ answer }}$.
    mistakes:
      - answer: expand((a - d) * x^2 + (b + f) * x + c + g)
        feedback: Subtract every term of the second polynomial, and not only the first.
        feedback.es: Resta todos los términos del segundo polinomio, y no solo el primero.
      - answer: expand((a - d) * x^2 + (b - f) * x + c + g)
        feedback: Change the sign of the last term too.
        feedback.es: Cambia también el signo del último término.
  hard:
    params: {a: [-6..-1, 1..8], b: [-9..-1, 1..9], c: 1..9, d: 1..7, f: [-6..-1, 1..6], g: [-9..-1, 1..9], k: 2..4}
    require: a != k * f
    ask: $({{ c }} + {{ a }}x^3 + {{ b }}x) - {{ k }}({{ d }}x^2 + {{ f }}x^3 + {{ g }}x)$
    answer: expand((a - k * f) * x^3 - k * d * x^2 + (b - k * g) * x + c)
    check: formula(c + a * x^3 + b * x - k * (d * x^2 + f * x^3 + g * x))
    solution: |
      Distribute ${{ -k }}$ to get ${{ -k * d }}x^2 + {{ -k * f }}x^3 + {{ -k * g }}x$. Combine this with the first
      polynomial, from the highest power down: ${{ answer }}$.
    solution.es: |
      Distribuye ${{ -k }}$ para obtener ${{ -k * d }}x^2 + {{ -k * f }}x^3 + {{ -k * g }}x$. Combínalo con el primer
      polinomio, de mayor a menor potencia: ${{ answer }}$.
    mistakes:
      - answer: expand((a + k * f) * x^3 - k * d * x^2 + (b + k * g) * x + c)
        feedback: The minus sign applies to every term in the parentheses.
        feedback.es: El signo menos afecta a todos los términos del paréntesis.
      - answer: expand((a - f) * x^3 - k * d * x^2 + (b - g) * x + c)
        feedback: Multiply every term in the parentheses by {{ k }}.
        feedback.es: Multiplica por {{ k }} todos los términos del paréntesis.
