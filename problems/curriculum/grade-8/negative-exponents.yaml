id: negative-exponents
title: Zero and negative exponents
title.es: Exponente cero y exponentes negativos
skills: [negative-exponents]

instruction: Evaluate. Write an integer or a fraction in lowest terms.
instruction.es: Calcula. Escribe un entero o una fracción irreducible.
form: lowest-terms
hint: Each time the exponent goes down by 1, the value is divided by the base.
hint.es: Cada vez que el exponente baja 1, el valor se divide entre la base.

tiers:
  easy:
    params: {b: 2..12, n: 0..5}
    let: {power: b^n, e: -n}
    require: power <= 150
    ask: ${{ b }}^{ {{ e }} }$
    answer: 1 / power
    check: b^e
    solution: >-
      {% if n == 0 %}Any nonzero number to the power 0 is 1. So ${{ b }}^0 = 1$.{% else %}A negative exponent means a
      reciprocal. So ${{ b }}^{ {{ e }} } = {% if n > 1 %}\frac{1}{ {{ b }}^{{ n }} } = {% endif %}{{ answer }}$.{% endif %}
    solution.es: >-
      {% if n == 0 %}Todo número distinto de cero elevado a 0 es 1. Así, ${{ b }}^0 = 1$.{% else %}Un exponente negativo
      indica un recíproco. Así, ${{ b }}^{ {{ e }} } = {% if n > 1 %}\frac{1}{ {{ b }}^{{ n }} } =
      {% endif %}{{ answer }}$.{% endif %}
    mistakes:
      - answer: -b * n
        feedback: The exponent does not multiply the base.
        feedback.es: El exponente no multiplica a la base.
      - answer: -power if n > 0 else b
        feedback: "Follow the pattern ${{ b }}^2$, ${{ b }}^1$, and so on: each step divides by {{ b }}."
        feedback.es: "Sigue el patrón ${{ b }}^2$, ${{ b }}^1$, etc.: cada paso divide entre {{ b }}."
  medium:
    params: {b: [-6..-2, 1/2, 1/3, 1/4, 1/5, 2/3, 3/4, 2/5, 3/5, 3/2, 4/3, 5/2, -1/2, -2/3, -3/4], n: 1..3}
    let: {flip: 1 / b}
    ask: ${{ b }}^{-{{ n }} }$
    answer: flip^n
    check: 1 / product(repeat(b, n))
    solution: >-
      The reciprocal of ${{ b }}$ is ${{ flip }}$. So ${{ b }}^{-{{ n }} } = {% if n > 1 %}{{ flip }}^{{ n }} =
      {% endif %}{{ answer }}$.
    solution.es: >-
      El recíproco de ${{ b }}$ es ${{ flip }}$. Así, ${{ b }}^{-{{ n }} } = {% if n > 1 %}{{ flip }}^{{ n }} =
      {% endif %}{{ answer }}$.
    mistakes:
      - answer: b^n
        feedback: A negative exponent calls for the reciprocal of the base.
        feedback.es: Un exponente negativo pide el recíproco de la base.
      - answer: -(flip^n)
        feedback: The minus in the exponent does not change the sign. Count the negative factors.
        feedback.es: El signo menos del exponente no cambia el signo. Cuenta los factores negativos.
  hard:
    params: {b: 2..6, p: [-7..-2, 2..7], n: -4..3, times: [true, false]}
    let: {q: n - p if times else p - n}
    require: abs(q) > 1 and min(p, q) < 0 and b^abs(n) <= 125 and n != 1
    cases: {product: times, quotient: not times}
    ask: >-
      {% if times %}${{ b }}^{ {{ p }} } \cdot
      {{ b }}^{ {{ q }} }${% else %}$\dfrac{ {{ b }}^{ {{ p }} }}{ {{ b }}^{ {{ q }} }}${% endif %}
    answer: b^n
    check: b^p * b^q if times else b^p / b^q
    solution: >-
      {% if times %}Add the exponents: ${{ p }} + {{ q }} = {{ n }}$.{% else %}Subtract the exponents: ${{ p }} - {{ q }} =
      {{ n }}$.{% endif %} Then ${{ b }}^{ {{ n }} } = {{ answer }}$.
    solution.es: >-
      {% if times %}Suma los exponentes: ${{ p }} + {{ q }} = {{ n }}$.{% else %}Resta los exponentes: ${{ p }} - {{ q }} =
      {{ n }}$.{% endif %} Luego, ${{ b }}^{ {{ n }} } = {{ answer }}$.
    mistakes:
      - answer: b^(-n) if n != 0 else 0
        feedback: The exponents combine to ${{ n }}$. What does that exponent mean?
        feedback.es: Al combinar los exponentes queda ${{ n }}$. ¿Qué significa ese exponente?
      - answer: -(b^abs(n))
        feedback: A power of a positive number is never negative.
        feedback.es: Una potencia de un número positivo nunca es negativa.
