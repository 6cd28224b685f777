id: scientific-notation-operations
title: Operations in scientific notation
title.es: Operaciones en notación científica
skills: [scientific-notation-operations]

instruction: Calculate. Write each answer in scientific notation.
instruction.es: Calcula. Escribe cada respuesta en notación científica.
let: {value: front * 10^n, shift: 1 if front >= 10 else -1 if front < 1 else 0, c: "front * [10, 1, 0.1][shift + 1]"}
answer: value
form: scientific
hint: Work with the first factors and the powers of 10 separately. The first factor must end up at least 1 and less than 10.
hint.es: >-
  Trabaja por separado con los primeros factores y las potencias de 10. El primer factor debe quedar entre 1 y 10, sin
  llegar a 10.

tiers:
  easy:
    params: {a: [2..8, 1.2, 1.5, 2.1, 2.5], b: 2..6, p: 2..9, q: 2..8}
    let: {front: a * b, n: p + q}
    ask: $({{ a }} \times 10^{{ p }})({{ b }} \times 10^{{ q }})$
    check: (a * 10^p) * (b * 10^q)
    solution: >-
      Multiply the first factors and add the exponents: ${{ front }} \times 10^{{ n }}$.{% if shift != 0 %} Then adjust the
      first factor: ${{ c }} \times 10^{ {{ n + shift }} }$.{% endif %}
    solution.es: >-
      Multiplica los primeros factores y suma los exponentes: ${{ front }} \times 10^{{ n }}$.{% if shift != 0 %} Luego
      ajusta el primer factor: ${{ c }} \times 10^{ {{ n + shift }} }$.{% endif %}
    mistakes:
      - answer: front * 10^(p * q)
        feedback: To multiply powers of 10, add the exponents.
        feedback.es: Para multiplicar potencias de 10, suma los exponentes.
      - when: given in [value / 10, value / 100, value * 10]
        feedback: Check the exponent. If you divide the first factor by 10, it goes up by 1.
        feedback.es: Revisa el exponente. Si divides el primer factor entre 10, sube 1.
  medium:
    params: {front: [0.2, 0.4, 0.5, 0.6, 0.8, 1.2, 1.5, 2, 2.5, 3, 4], b: 2..8, p: [-8..-2, 2..12], q: [-6..-2, 2..7]}
    let: {a: front * b, n: p - q}
    require: 1 <= a < 10 and abs(n) > 2
    ask: $\dfrac{ {{ a }} \times 10^{ {{ p }} }}{ {{ b }} \times 10^{ {{ q }} }}$
    check: (a * 10^p) / (b * 10^q)
    solution: >-
      Divide the first factors and subtract the exponents: ${{ front }} \times 10^{ {{ n }} }$.{% if shift != 0 %} Then
      adjust the first factor: ${{ c }} \times 10^{ {{ n + shift }} }$.{% endif %}
    solution.es: >-
      Divide los primeros factores y resta los exponentes: ${{ front }} \times 10^{ {{ n }} }$.{% if shift != 0 %} Luego
      ajusta el primer factor: ${{ c }} \times 10^{ {{ n + shift }} }$.{% endif %}
    mistakes:
      - answer: front * 10^(p + q)
        feedback: Subtract the exponents, and take care with their signs.
        feedback.es: Resta los exponentes, y cuida sus signos.
      - when: given in [value * 10, value * 100, value / 10]
        feedback: Check the exponent. If you multiply the first factor by 10, it goes down by 1.
        feedback.es: Revisa el exponente. Si multiplicas el primer factor por 10, baja 1.
  hard:
    params: {tenths: 12..95, b: 2..9, n: [-6..-2, 4..9], s: [1, -1]}
    let: {a: tenths * 0.1, small: b * 0.1, front: a + s * small}
    require: tenths % 10 != 0
    ask: ${{ a }} \times 10^{ {{ n }} } {% if s > 0 %}+{% else %}-{% endif %} {{ b }} \times 10^{ {{ n - 1 }} }$
    check: a * 10^n + s * b * 10^(n - 1)
    hint: Write both numbers with the same power of 10 first.
    hint.es: Primero escribe ambos números con la misma potencia de 10.
    solution: >-
      Match the powers: ${{ b }} \times 10^{ {{ n - 1 }} } = {{ small }} \times 10^{ {{ n }} }$. Then
      {% if s > 0 %}add{% else %}subtract{% endif %} the first factors: ${{ front }} \times
      10^{ {{ n }} }{% if shift != 0 %} = {{ c }} \times 10^{ {{ n + shift }} }{% endif %}$.
    solution.es: >-
      Iguala las potencias: ${{ b }} \times 10^{ {{ n - 1 }} } = {{ small }} \times 10^{ {{ n }} }$. Luego
      {% if s > 0 %}suma{% else %}resta{% endif %} los primeros factores: ${{ front }} \times
      10^{ {{ n }} }{% if shift != 0 %} = {{ c }} \times 10^{ {{ n + shift }} }{% endif %}$.
    mistakes:
      - answer: (a + s * b) * 10^n
        feedback: The powers of 10 must match before you combine the first factors.
        feedback.es: Las potencias de 10 deben ser iguales antes de combinar los primeros factores.
      - answer: (a + s * b) * 10^(2 * n - 1)
        feedback: Exponents are added only when you multiply.
        feedback.es: Los exponentes se suman solo al multiplicar.
