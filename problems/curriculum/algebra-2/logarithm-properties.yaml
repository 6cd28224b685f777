id: logarithm-properties
title: Properties of logarithms
title.es: Propiedades de los logaritmos
skills: [logarithm-properties]

instruction: Expand each logarithm as far as possible. All variables are positive.
instruction.es: Desarrolla cada logaritmo todo lo posible. Todas las variables son positivas.
params: {b: "[2, 3, 5, 10, e]"}
let: {lg(t): "ln(t) if b == e else log(t) if b == 10 else log(t, b)"}
variables: {x: [2, 3, 7], y: [2, 5, 11]}
hint: Products go with sums, quotients with differences, and exponents with coefficients.
hint.es: Los productos van con sumas, los cocientes con restas, y los exponentes con coeficientes.

tiers:
  easy:
    params: {p: 1..6, q: 1..5, s: [1, -1]}
    let: {whole: lg(x^p * y^q if s > 0 else x^p / y^q), split: lg(x^p) + lg(y^q) if s > 0 else lg(x^p) - lg(y^q)}
    require: p + q > 2
    ask: ${{ whole }}$
    answer: p * lg(x) + s * q * lg(y)
    check: whole
    form: expanded
    solution: |
      The {% if s > 0 %}product{% else %}quotient{% endif %} rule gives ${{ split }}$. The power rule gives ${{ answer }}$.
    solution.es: |
      La regla del {% if s > 0 %}producto{% else %}cociente{% endif %} da ${{ split }}$. La regla de la potencia da
      ${{ answer }}$.
    mistakes:
      - answer: p * lg(x) - s * q * lg(y)
        feedback: A product gives a sum of logarithms, and a quotient gives a difference.
        feedback.es: Un producto da una suma de logaritmos, y un cociente da una resta.
      - answer: p * lg(x) * (q * lg(y))^s
        feedback: The logarithms are added or subtracted, not multiplied or divided.
        feedback.es: Los logaritmos se suman o se restan; no se multiplican ni se dividen.
  medium:
    params: {p: 2..6, q: 1..5, n: 2..3, s: [1, -1]}
    variables: {x: [2, 3, 7], y: [2, 5, 11], z: [3, 13]}
    let:
      rad: sqrt(y) if n == 2 else root(y, 3)
      whole: lg(x^p * rad / z^q if s > 0 else x^p / (z^q * rad))
      split: lg(x^p) + s * lg(rad) - lg(z^q)
    ask: ${{ whole }}$
    answer: p * lg(x) + s / n * lg(y) - q * lg(z)
    check: whole
    form: expanded
    solution: |
      The product and quotient rules give ${{ split }}$. The root is the power ${{ calc(expr="1/n") }}$, so this is
      ${{ answer }}$.
    solution.es: |
      Las reglas del producto y del cociente dan ${{ split }}$. La raíz es la potencia ${{ calc(expr="1/n") }}$, así que
      resulta ${{ answer }}$.
    mistakes:
      - answer: p * lg(x) + s * n * lg(y) - q * lg(z)
        feedback: A root is a fractional exponent.
        feedback.es: Una raíz es un exponente fraccionario.
      - answer: p * lg(x) + s / n * lg(y) + q * lg(z)
        feedback: Subtract the logarithm of every factor in the denominator.
        feedback.es: Resta el logaritmo de cada factor del denominador.
  hard:
    instruction: Write each as a single logarithm with no coefficient. All variables are positive.
    instruction.es: Escribe cada expresión como un solo logaritmo sin coeficiente. Todas las variables son positivas.
    params: {p: 2..5, q: 1..4, r: 1..4, s: [1, -1]}
    variables: {x: [2, 3, 7], y: [2, 5, 11], z: [3, 13]}
    let: {spread: p * lg(x) + s * q * lg(y) - r * lg(z), split: lg(x^p) + s * lg(y^q) - lg(z^r)}
    require: gcd([p, q, r]) == 1
    ask: ${{ spread }}$
    answer: lg(x^p * y^q / z^r if s > 0 else x^p / (y^q * z^r))
    check: spread
    form: simplified
    solution: |
      Turn the coefficients into exponents: ${{ split }}$. Added terms go in the numerator and subtracted terms in the
      denominator: ${{ answer }}$.
    solution.es: |
      Convierte los coeficientes en exponentes: ${{ split }}$. Lo que se suma va al numerador y lo que se resta, al
      denominador: ${{ answer }}$.
    mistakes:
      - answer: lg(x^p * y^(s * q) * z^r)
        feedback: Each subtracted logarithm puts a factor in the denominator.
        feedback.es: Cada logaritmo que se resta pone un factor en el denominador.
      - answer: lg(p * x * (q * y)^s / (r * z))
        feedback: A coefficient becomes an exponent, not a factor.
        feedback.es: Un coeficiente se convierte en exponente, no en factor.
