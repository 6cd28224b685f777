id: estimating-products-quotients
title: Estimating products and quotients
title.es: Estimar productos y cocientes
skills: [estimating-products-quotients]

ask: ${{ a }} \times {{ b }}$
answer: A * B
hint: After rounding, use a basic fact and then count the zeros.
hint.es: Después de redondear, usa una multiplicación básica y cuenta los ceros.

tiers:
  easy:
    instruction: Round the greater factor to the nearest hundred. Then multiply to estimate.
    instruction.es: Redondea el factor mayor a la centena más cercana. Luego multiplica para estimar.
    params: {a: 151..940, b: 2..9}
    let: {A: 100 * round(a / 100), B: b}
    require: a % 100 != 0
    check: sum(repeat((a + 50) // 100, b)) * 100
    solution: >-
      {{ a }} rounds to {{ A }}. The estimate is ${{ A }} \times {{ b }} = {{ answer | grouped }}$.
    solution.es: >-
      {{ a }} se redondea a {{ A }}. La estimación es ${{ A }} \times {{ b }} = {{ answer | grouped }}$.
    mistakes:
      - answer: a * b
        feedback: That is the exact product. Round {{ a }} first.
        feedback.es: Ese es el producto exacto. Redondea primero {{ a }}.
      - answer: A * b / 10
        feedback: You are multiplying hundreds. Count the zeros again.
        feedback.es: Estás multiplicando centenas. Vuelve a contar los ceros.
  medium:
    instruction: Round both factors to the nearest ten. Then multiply to estimate.
    instruction.es: Redondea ambos factores a la decena más cercana. Luego multiplica para estimar.
    params: {a: 16..94, b: 16..94}
    let: {A: 10 * round(a / 10), B: 10 * round(b / 10)}
    require: [a % 10 != 0, b % 10 != 0]
    check: ((a + 5) // 10) * ((b + 5) // 10) * 100
    solution: >-
      {{ a }} rounds to {{ A }}, and {{ b }} rounds to {{ B }}. The estimate is ${{ A }} \times {{ B }} = {{ answer | grouped
      }}$.
    solution.es: >-
      {{ a }} se redondea a {{ A }} y {{ b }} se redondea a {{ B }}. La estimación es ${{ A }} \times {{ B }} = {{ answer |
      grouped }}$.
    mistakes:
      - answer: a * b
        feedback: That is the exact product. Round both factors first.
        feedback.es: Ese es el producto exacto. Redondea primero ambos factores.
      - answer: A * B / 10
        feedback: Tens times tens make hundreds. Count the zeros again.
        feedback.es: Decenas por decenas dan centenas. Vuelve a contar los ceros.
  hard:
    instruction: Use compatible numbers. Give the closest estimate that has only one digit other than 0.
    instruction.es: Usa números compatibles. Da la estimación más cercana que tenga una sola cifra distinta de 0.
    params: {b: 3..9, q: 3..9, place: [10, 100], off: "[k for k in -(b * place // 4)..(b * place // 4) if k % 10 != 0]"}
    let: {A: b * q * place, a: A + off, fact: b * q}
    ask: ${{ a | grouped }} \div {{ b }}$
    answer: q * place
    check: significant(a / b, 1)
    hint: Look at the first two digits. Which multiple of {{ b }} is closest?
    hint.es: Fíjate en las dos primeras cifras. ¿Qué múltiplo de {{ b }} está más cerca?
    solution: >-
      {{ a | grouped }} is close to {{ A | grouped }}, and ${{ fact }} \div {{ b }} = {{ q }}$. The estimate is ${{ A |
      grouped }} \div {{ b }} = {{ answer }}$.
    solution.es: >-
      {{ a | grouped }} está cerca de {{ A | grouped }}, y ${{ fact }} \div {{ b }} = {{ q }}$. La estimación es ${{ A |
      grouped }} \div {{ b }} = {{ answer }}$.
    mistakes:
      - when: given in [q * place / 10, q * place * 10]
        feedback: Multiply your estimate by {{ b }} to check its zeros.
        feedback.es: Multiplica tu estimación por {{ b }} para revisar los ceros.
      - when: abs(given - q * place) == place
        feedback: A different multiple of {{ b }} is closer.
        feedback.es: Hay otro múltiplo de {{ b }} más cercano.
