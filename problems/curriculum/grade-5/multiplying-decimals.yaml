id: multiplying-decimals
title: Multiplying decimals
title.es: Multiplicar decimales
skills: [multiplying-decimals]

instruction: Multiply.
instruction.es: Multiplica.
let: {x: a * 0.1^i, y: b * 0.1^j, k: i + j, value: x * y}
require: [a % 10 != 0, b % 10 != 0]
ask: ${{ x }} \times {{ y }}$
answer: value
check: a * b / 10^k
hint: Multiply as with whole numbers. Then count the decimal places in both factors.
hint.es: Multiplica como con números enteros. Luego cuenta los decimales de los dos factores.
solution: |
  Without the points, ${{ a }} \times {{ b }} = {{ a * b }}$. The factors have {{ k | count(of="decimal place") }} in all, so
  the product is {{ value | places(n=k) }}.
solution.es: |
  Sin los puntos, ${{ a }} \times {{ b }} = {{ a * b }}$. Los factores tienen {{ k }}
  {% if k == 1 %}decimal{% else %}decimales{% endif %} en total, así que el producto es {{ value | places(n=k) }}.
mistakes:
  - answer: value * 10
    feedback: Count the decimal places in both factors. The product has that many.
    feedback.es: Cuenta los decimales de los dos factores. El producto tiene esa cantidad.
  - answer: value / 10
    feedback: That is ten times too small. Keep any final zero until you have placed the point.
    feedback.es: Eso es diez veces menor. Conserva los ceros finales hasta colocar el punto.

tiers:
  easy:
    params: {i: 1..2, a: 2..49, b: 2..9}
    let: {j: 0}
  medium:
    params: {a: 2..69, b: 2..9}
    let: {i: 1, j: 1}
  hard:
    params: {a: [12..99, 105..325], b: 12..59}
    let: {i: 2, j: 1}
