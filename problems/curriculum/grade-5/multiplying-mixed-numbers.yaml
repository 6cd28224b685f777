id: multiplying-mixed-numbers
title: Multiplying mixed numbers
title.es: Multiplicar números mixtos
skills: [multiplying-mixed-numbers]

instruction: Multiply and simplify. Change improper fractions to mixed or whole numbers.
instruction.es: Multiplica y simplifica. Convierte las fracciones impropias en números mixtos o enteros.
params: {u: 1..4, b: [2, 3, 4, 5, 6, 8], a: "[x for x in 1..b - 1 if gcd(x, b) == 1]"}
let:
  x: u + a / b
  p: u * b + a
  q: numerator(y)
  r: denominator(y)
  value: p * q / (b * r)
  simpler: "gcd(p * q, b * r) > 1 or value > 1"
ask: ${{ x | mixed }} \times {{ y | mixed }}$
answer: value
check: u * y + a / b * y
form: mixed-number
hint: Write each mixed number as an improper fraction first.
hint.es: Primero escribe cada número mixto como fracción impropia.
solution: |
  Rename, and multiply:
  $\frac{{ p }}{{ b }} \times {{ y }} = \frac{{ p * q }}{{ b * r }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
solution.es: |
  Convierte y multiplica:
  $\frac{{ p }}{{ b }} \times {{ y }} = \frac{{ p * q }}{{ b * r }}{% if simpler %} = {{ value | mixed }}{% endif %}$.

tiers:
  easy:
    params: {u: 1..3, b: 2..5, y: 2..6}
    mistakes:
      - answer: u * y + a / b
        feedback: Multiply the fraction by {{ y }} too.
        feedback.es: Multiplica también la fracción por {{ y }}.
      - answer: u + a / b * y
        feedback: Multiply the whole number by {{ y }} too.
        feedback.es: Multiplica también el entero por {{ y }}.
  medium:
    params: {y: [1/2, 1/3, 2/3, 1/4, 3/4, 2/5, 3/5, 4/5, 5/6, 3/8]}
    require: denominator(value) <= 20
    mistakes:
      - answer: u + a / b * y
        feedback: The whole number is multiplied too. Make an improper fraction first.
        feedback.es: El entero también se multiplica. Primero forma una fracción impropia.
      - answer: (u + a) / b * y
        feedback: To rename, multiply the whole number by {{ b }} and add {{ a }}.
        feedback.es: Para convertir, multiplica el entero por {{ b }} y suma {{ a }}.
  hard:
    params: {v: 1..3, f: [1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5]}
    let: {y: v + f}
    require: [denominator(value) <= 12, p * q < 200]
    mistakes:
      - answer: u * v + a / b * f
        feedback: Multiplying wholes and fractions separately misses two products. Use improper fractions.
        feedback.es: Al multiplicar enteros y fracciones por separado faltan dos productos. Usa fracciones impropias.
      - answer: x + y
        feedback: That is the sum. The sign asks for the product.
        feedback.es: Esa es la suma. El signo pide el producto.
