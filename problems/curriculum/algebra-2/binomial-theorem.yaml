id: binomial-theorem
title: The binomial theorem
title.es: El teorema del binomio
skills: [binomial-theorem]

instruction: Expand, using the binomial theorem.
instruction.es: Desarrolla con el teorema del binomio.
hint: Each term of $(a + b)^n$ is $\binom{n}{k}a^{n-k}b^k$. The coefficients are a row of Pascal's triangle.
hint.es: Cada término de $(a + b)^n$ es $\binom{n}{k}a^{n-k}b^k$. Los coeficientes son una fila del triángulo de Pascal.
let:
  row: "[binomial(n, z) for z in 0..n]"
  build(cs, u, v): expand(sum([cs[z] * u^(n - z) * v^z * x^(n - z) for z in 0..n]))
  powers: "[b^z for z in 0..n]"
  leads: "[a^(n - z) for z in 0..n]"

tiers:
  easy:
    params: {b: [-5..-1, 1..6], n: 3..5}
    let: {a: 1}
    require: abs(b)^n <= 625
    ask: $(x + {{ b }})^{ {{ n }} } = ________________________$
    answer: build(row, 1, b)
    form: expanded
    check: formula((x + b)^n)
    solution: |
      Pascal's triangle gives ${{ row | join(sep=", ") }}$. Multiply these by the powers of ${{ b }}$, which are
      ${{ powers | join(sep=", ") }}$, while the power of $x$ falls: ${{ answer }}$.
    solution.es: |
      El triángulo de Pascal da ${{ row | join(sep=", ") }}$. Multiplícalos por las potencias de ${{ b }}$, que son
      ${{ powers | join(sep=", ") }}$, mientras baja la potencia de $x$: ${{ answer }}$.
    mistakes:
      - answer: expand(x^n + b^n)
        feedback: A power of a sum has middle terms too.
        feedback.es: La potencia de una suma también tiene términos intermedios.
      - answer: build(repeat(1, n + 1), 1, b)
        feedback: Multiply each term by its number from Pascal's triangle.
        feedback.es: Multiplica cada término por su número del triángulo de Pascal.
  medium:
    params: {a: 2..5, b: [-5..-1, 1..5], n: 3..4}
    require: gcd(a, b) == 1 and (a + abs(b))^n <= 1300
    ask: $({{ a }}x + {{ b }})^{ {{ n }} } = ________________________$
    answer: build(row, a, b)
    form: expanded
    check: formula((a * x + b)^n)
    solution: |
      Pascal's triangle gives ${{ row | join(sep=", ") }}$. Multiply these by the falling powers of {{ a }}
      (${{ leads | join(sep=", ") }}$) and the rising powers of ${{ b }}$ (${{ powers | join(sep=", ") }}$): ${{ answer }}$.
    solution.es: |
      El triángulo de Pascal da ${{ row | join(sep=", ") }}$. Multiplícalos por las potencias descendentes de {{ a }}
      (${{ leads | join(sep=", ") }}$) y las ascendentes de ${{ b }}$ (${{ powers | join(sep=", ") }}$): ${{ answer }}$.
    mistakes:
      - answer: expand(a * build(row, 1, b) - (a - 1) * b^n)
        feedback: Raise the {{ a }} to each power along with $x$.
        feedback.es: Eleva el {{ a }} a cada potencia junto con $x$.
      - answer: build(repeat(1, n + 1), a, b)
        feedback: Multiply each term by its number from Pascal's triangle.
        feedback.es: Multiplica cada término por su número del triángulo de Pascal.
  hard:
    params: {a: 1..3, b: [-3..-1, 2, 3], n: 6..9, m: 2..n - 2}
    let: {k: n - m, value: "row[k] * a^m * b^k"}
    require: gcd(a, b) == 1 and abs(value) <= 25000 and a * abs(b) > 1
    instruction: Find the coefficient of the given power in each expansion.
    instruction.es: Halla el coeficiente de la potencia indicada en cada desarrollo.
    ask: $x^{ {{ m }} }$ in $({{ a }}x + {{ b }})^{ {{ n }} }$
    ask.es: $x^{ {{ m }} }$ en $({{ a }}x + {{ b }})^{ {{ n }} }$
    answer: value
    check: coefficients(expand((a * x + b)^n), x)[k]
    solution: |
      The term is $\binom{ {{ n }} }{ {{ k }} }({{ a }}x)^{ {{ m }} }({{ b }})^{ {{ k }} }$. Its coefficient is
      ${{ row[k] }} \cdot {{ leads[k] }} \cdot {{ powers[k] }} = {{ answer }}$.
    solution.es: |
      El término es $\binom{ {{ n }} }{ {{ k }} }({{ a }}x)^{ {{ m }} }({{ b }})^{ {{ k }} }$. Su coeficiente es
      ${{ row[k] }} \cdot {{ leads[k] }} \cdot {{ powers[k] }} = {{ answer }}$.
    mistakes:
      - answer: row[k]
        feedback: Multiply by the powers of the numbers in the binomial too.
        feedback.es: Multiplica también por las potencias de los números del binomio.
      - answer: row[k] * a^k * b^m
        feedback: The term with $x$ has exponent {{ m }}, and the constant has exponent {{ k }}.
        feedback.es: El término con $x$ lleva exponente {{ m }}, y la constante, exponente {{ k }}.
