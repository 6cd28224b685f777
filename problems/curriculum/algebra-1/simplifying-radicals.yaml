id: simplifying-radicals
title: Simplifying radicals
title.es: Simplificar radicales
skills: [simplifying-radicals]

instruction: Write in simplest radical form. Any variables are positive.
instruction.es: Simplifica cada radical. Si hay variables, son positivas.
form: simplified-radical
let: {n: k^2 * r}
hint: Look for the largest perfect square that is a factor.
hint.es: Busca el mayor cuadrado perfecto que sea factor.

tiers:
  easy:
    params: {k: 2..7, r: [2, 3, 5, 6, 7, 10, 11, 13, 14, 15]}
    require: n <= 150
    ask: $\sqrt{ {{ n }} }$
    answer: k * sqrt(r)
    check: sqrt(n)
    solution: |
      The largest square factor is {{ k * k }}:
      $\sqrt{ {{ n }} } = \sqrt{ {{ k * k }} } \cdot \sqrt{ {{ r }} } = {{ answer }}$.
    solution.es: |
      El mayor factor cuadrado es {{ k * k }}:
      $\sqrt{ {{ n }} } = \sqrt{ {{ k * k }} } \cdot \sqrt{ {{ r }} } = {{ answer }}$.
    mistakes:
      - answer: k^2 * sqrt(r)
        feedback: Take the square root of {{ k * k }} when it leaves the radical.
        feedback.es: Saca la raíz cuadrada de {{ k * k }} al extraerlo del radical.
      - answer: r * sqrt(k)
        feedback: The root of the perfect square goes outside, and the other factor stays inside.
        feedback.es: La raíz del cuadrado perfecto va afuera y el otro factor queda adentro.
  medium:
    params: {k: 2..10, r: [2, 3, 5, 6, 7, 10], c: [-5..-2, 2..7]}
    require: n >= 40 and n <= 400
    ask: ${{ c }}\sqrt{ {{ n }} }$
    answer: c * k * sqrt(r)
    check: sign(c) * sqrt(c^2 * n)
    solution: |
      The largest square factor is {{ k * k }}, so $\sqrt{ {{ n }} } = {{ k }}\sqrt{ {{ r }} }$. Then
      ${{ c }} \cdot {{ k }}\sqrt{ {{ r }} } = {{ answer }}$.
    solution.es: |
      El mayor factor cuadrado es {{ k * k }}, así que $\sqrt{ {{ n }} } = {{ k }}\sqrt{ {{ r }} }$. Luego
      ${{ c }} \cdot {{ k }}\sqrt{ {{ r }} } = {{ answer }}$.
    mistakes:
      - answer: (c + k) * sqrt(r)
        feedback: Multiply the numbers outside the radical. Do not add them.
        feedback.es: Multiplica los números que quedan fuera del radical. No los sumes.
      - answer: c * k^2 * sqrt(r)
        feedback: Take the square root of {{ k * k }} when it leaves the radical.
        feedback.es: Saca la raíz cuadrada de {{ k * k }} al extraerlo del radical.
  hard:
    params: {k: 2..7, r: [2, 3, 5, 6, 7], m: 2..7, p: 2..7}
    let: {i: m // 2, j: p // 2, outside: simplify(k * x^i * y^j), inside: simplify(r * x^(m % 2) * y^(p % 2))}
    require: n <= 200 and (m % 2 == 1 or p % 2 == 1)
    ask: $\sqrt{ {{ n }}x^{ {{ m }} }y^{ {{ p }} }}$
    variables: {x: 1..6, y: 1..6}
    answer: outside * sqrt(inside)
    check: sqrt(n * x^m * y^p)
    solution: |
      Split off the perfect squares: $\sqrt{ {{ k * k }}x^{ {{ 2 * i }} }y^{ {{ 2 * j }} }} \cdot \sqrt{ {{ inside }} }$.
      Take the root of {{ k * k }} and halve the even exponents: ${{ answer }}$.
    solution.es: |
      Separa los cuadrados perfectos: $\sqrt{ {{ k * k }}x^{ {{ 2 * i }} }y^{ {{ 2 * j }} }} \cdot \sqrt{ {{ inside }} }$.
      Saca la raíz de {{ k * k }} y divide entre 2 los exponentes pares: ${{ answer }}$.
    mistakes:
      - answer: k * x^(2 * i) * y^(2 * j) * sqrt(inside)
        feedback: Halve an exponent when its power leaves the radical.
        feedback.es: Divide el exponente entre 2 cuando la potencia sale del radical.
      - answer: outside * sqrt(r)
        feedback: An odd exponent leaves one factor under the radical.
        feedback.es: Un exponente impar deja un factor dentro del radical.
