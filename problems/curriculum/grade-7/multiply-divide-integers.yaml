id: multiply-divide-integers
title: Multiplying and dividing integers
title.es: Multiplicar y dividir enteros
skills: [multiply-divide-integers]

instruction: Multiply or divide.
instruction.es: Multiplica o divide.
params: {a: [-12..-2, 2..12], b: [-9..-2, 2..9]}
let: {p: a * b}
require: min(a, b) < 0
hint: Two numbers with the same sign give a positive result. Different signs give a negative one.
hint.es: Dos números con el mismo signo dan un resultado positivo. Con signos distintos, uno negativo.

tiers:
  easy:
    ask: ${{ a }} \times {{ b }}$
    answer: p
    check: sum(repeat(a, abs(b))) * sign(b)
    solution: |
      ${{ a | abs }} \times {{ b | abs }} = {{ p | abs }}$. {% if p > 0 %}The signs are the same, so the product is
      positive{% else %}The signs differ, so the product is negative{% endif %}: ${{ p }}$.
    solution.es: |
      ${{ a | abs }} \times {{ b | abs }} = {{ p | abs }}$. {% if p > 0 %}Los signos son iguales, así que el producto es
      positivo{% else %}Los signos son distintos, así que el producto es negativo{% endif %}: ${{ p }}$.
    mistakes:
      - answer: -p
        feedback: Same signs give a positive product, and different signs a negative one.
        feedback.es: Signos iguales dan un producto positivo, y signos distintos, uno negativo.
      - answer: a + b
        feedback: That is the sum. Multiply the numbers.
        feedback.es: Esa es la suma. Multiplica los números.
  medium:
    ask: ${{ p }} \div {{ b }}$
    answer: a
    check: first(x for x in -12..12 if x * b == p)
    solution: |
      ${{ p | abs }} \div {{ b | abs }} = {{ a | abs }}$. {% if a > 0 %}The signs are the same, so the quotient is
      positive{% else %}The signs differ, so the quotient is negative{% endif %}: ${{ a }}$.
    solution.es: |
      ${{ p | abs }} \div {{ b | abs }} = {{ a | abs }}$. {% if a > 0 %}Los signos son iguales, así que el cociente es
      positivo{% else %}Los signos son distintos, así que el cociente es negativo{% endif %}: ${{ a }}$.
    mistakes:
      - answer: -a
        feedback: Same signs give a positive quotient, and different signs a negative one.
        feedback.es: Signos iguales dan un cociente positivo, y signos distintos, uno negativo.
      - answer: p * b
        feedback: That is the product. Divide the numbers.
        feedback.es: Ese es el producto. Divide los números.
  hard:
    params: {c: [-6..-2, 2..4], s: 0..1}
    let: {result: p * c if s == 0 else p / c}
    require: is_integer(result) and abs(result) <= 200 and (s == 0 or abs(c) not in [abs(a), abs(b)])
    ask: |
      ${{ a }} \times {{ b }} {% if s == 0 %}\times{% else %}\div{% endif %} {% if c < 0 %}({{ c }}){% else %}{{ c }}{% endif %}$
    answer: result
    check: (-1)^len([x for x in [a, b, c] if x < 0]) * abs(a) * abs(b) * abs(c)^(1 - 2 * s)
    solution: |
      Work from left to right: ${{ a }} \times {{ b }} = {{ p }}$. Then
      ${{ p }} {% if s == 0 %}\times{% else %}\div{% endif %} {% if c < 0 %}({{ c }}){% else %}{{ c }}{% endif %} = {{ result }}$.
    solution.es: |
      Resuelve de izquierda a derecha: ${{ a }} \times {{ b }} = {{ p }}$.
      Luego, ${{ p }} {% if s == 0 %}\times{% else %}\div{% endif %} {% if c < 0 %}({{ c }}){% else %}{{ c }}{% endif %} = {{ result }}$.
    mistakes:
      - answer: -result
        feedback: Count the negative numbers. An even count gives a positive result, and an odd count a negative one.
        feedback.es: Cuenta los negativos. Una cantidad par da un resultado positivo, y una impar, uno negativo.
      - answer: p
        feedback: That is the first step. Use the third number too.
        feedback.es: Ese es el primer paso. Usa también el tercer número.
