id: simplifying-monomials
title: Multiplying and dividing monomials
title.es: Multiplicar y dividir monomios
skills: [simplifying-monomials]

instruction: Simplify. Use only positive exponents. No variable is zero.
instruction.es: Simplifica. Usa solo exponentes positivos. Ninguna variable es cero.
form: simplified
let:
  mono(c, i, j): simplify(c * x^i * y^j)
hint: Work with the numbers and with each variable separately. Multiplying adds exponents, and dividing subtracts them.
hint.es: Trabaja por separado los números y cada variable. Al multiplicar se suman los exponentes y al dividir se restan.

tiers:
  easy:
    params: {a: 2..9, b: [-5..-2, 2..7], m: 1..7, n: 2..7}
    let: {one: "mono(a, m, 0)", two: "mono(b, n, 0)"}
    ask: $({{ one }})({{ two }})$
    answer: mono(a * b, m + n, 0)
    check: formula(one * two)
    solution: |
      Multiply the numbers: ${{ a }} \cdot {{ b }} = {{ a * b }}$. Add the exponents: ${{ m }} + {{ n }} = {{ m + n }}$. The
      product is ${{ answer }}$.
    solution.es: |
      Multiplica los números: ${{ a }} \cdot {{ b }} = {{ a * b }}$. Suma los exponentes: ${{ m }} + {{ n }} = {{ m + n }}$.
      El producto es ${{ answer }}$.
    mistakes:
      - answer: mono(a * b, m * n, 0)
        feedback: Add the exponents when you multiply powers of the same base.
        feedback.es: Suma los exponentes al multiplicar potencias de la misma base.
      - answer: mono(a + b, m + n, 0)
        feedback: Multiply the coefficients. Only the exponents are added.
        feedback.es: Multiplica los coeficientes. Solo se suman los exponentes.
  medium:
    params: {c: [-6..-2, 2..8], b: 2..7, n: 1..5, i: 1..6, p: 1..7, q: 1..7}
    let: {one: "mono(b * c, n + i, p)", two: "mono(b, n, q)"}
    require: p != q
    ask: $\dfrac{ {{ one }} }{ {{ two }} }$
    answer: mono(c, i, p - q)
    check: formula(one / two)
    solution: |
      Divide the numbers: ${{ b * c }} \div {{ b }} = {{ c }}$. Subtract the exponents: ${{ n + i }} - {{ n }} = {{ i }}$ for
      $x$, and ${{ p }} - {{ q }} = {{ p - q }}$ for $y$. The quotient is ${{ answer }}$.
    solution.es: |
      Divide los números: ${{ b * c }} \div {{ b }} = {{ c }}$. Resta los exponentes: ${{ n + i }} - {{ n }} = {{ i }}$ para
      $x$, y ${{ p }} - {{ q }} = {{ p - q }}$ para $y$. El cociente es ${{ answer }}$.
    mistakes:
      - answer: mono(c, i, q - p)
        feedback: A variable stays on the side of the bar that had more of its factors.
        feedback.es: Una variable queda del lado de la fracción donde tenía más factores.
      - answer: mono(c, 2 * n + i, p + q)
        feedback: Subtract the exponents when you divide.
        feedback.es: Resta los exponentes al dividir.
  hard:
    params: {a: [-4..-2, 2..4], k: 2..3, m: 1..4, p: [-3..-1, 1..3], b: [2, 3, 4, 8, 9], n: [-3..-1, 2..7], q: 2..6}
    let: {c: a^k / b, i: k * m - n, j: k * p - q}
    require: i != 0 and j != 0 and is_integer(c)
    ask: |
      $\dfrac{({{ a }}x{% if m != 1 %}^{ {{ m }} }{% endif %}y{% if p != 1 %}^{ {{ p }} }{% endif %})^{ {{ k }} }}{ {{ b }}x^{ {{ n }} }y^{ {{ q }} }}$
    answer: mono(c, i, j)
    check: formula((a * x^m * y^p)^k / (b * x^n * y^q))
    solution: |
      Raise each factor on top to the power {{ k }}: ${{ calc(expr="a^k") }}x^{ {{ k * m }} }y^{ {{ k * p }} }$. Divide the
      numbers and subtract the exponents, which leaves ${{ i }}$ for $x$ and ${{ j }}$ for $y$. The result is ${{ answer }}$.
    solution.es: |
      Eleva cada factor del numerador al exponente {{ k }}: ${{ calc(expr="a^k") }}x^{ {{ k * m }} }y^{ {{ k * p }} }$.
      Divide los números y resta los exponentes; queda ${{ i }}$ para $x$ y ${{ j }}$ para $y$. El resultado es
      ${{ answer }}$.
    mistakes:
      - answer: mono(a / b, i, j)
        feedback: Raise the coefficient to the power too.
        feedback.es: Eleva también el coeficiente al exponente.
      - answer: mono(c, m + k - n, p + k - q)
        feedback: For a power of a power, multiply the exponents.
        feedback.es: En una potencia de una potencia, multiplica los exponentes.
