id: evaluating-logarithms
title: Evaluating logarithms
title.es: Calcular logaritmos
skills: [evaluating-logarithms]

instruction: Find the exact value, without a calculator.
instruction.es: Halla el valor exacto, sin calculadora.
let: {N: b^n}
ask: |
  {% if b == 10 %}$\log {{ N }}${% else %}$\log_{ {{ b }} } {{ N }}${% endif %}
answer: n
check: log(N, b)
hint: A logarithm is an exponent. What power of the base gives the number?
hint.es: Un logaritmo es un exponente. ¿Qué potencia de la base da el número?
solution: In exponential form, ${{ b }}^{ {{ n }} } = {{ N }}$. So the logarithm is ${{ n }}$.
solution.es: En forma exponencial, ${{ b }}^{ {{ n }} } = {{ N }}$. Así, el logaritmo es ${{ n }}$.

tiers:
  easy:
    params: {b: 2..12, n: 0..6}
    require: (N <= 256 or b == 10 and n <= 4) and (n >= 2 or b in [5, 7])
    mistakes:
      - answer: N / b
        feedback: A logarithm is not a quotient. Find the exponent on {{ b }}.
        feedback.es: Un logaritmo no es un cociente. Halla el exponente de {{ b }}.
      - answer: n + 1
        feedback: Count the factors again, starting from ${{ b }}^0 = 1$.
        feedback.es: Cuenta otra vez los factores, a partir de ${{ b }}^0 = 1$.
  medium:
    params: {b: "[2, 3, 4, 5, 6, 7, 9, 10, e]", n: [-5..-1, 1/2, 1/3]}
    let: {natural: b == e, below: n < 0, half: n == 1/2, size: b^abs(n)}
    require: natural or b^abs(n) <= 1000 and not (n == 1/2 and b in [4, 9])
    ask: |
      {% if natural %}$\ln {% if below %}\dfrac{1}{ {{ size }} }{% elif half %}\sqrt{e}{% else %}\sqrt[3]{e}{% endif %}${% elif b == 10 %}$\log {{ N }}${% else %}$\log_{ {{ b }} } {{ N }}${% endif %}
    solution: Write the number as a power of the base, ${{ b }}$. Its exponent is ${{ n }}$, so that is the logarithm.
    solution.es: Escribe el número como potencia de la base, ${{ b }}$. Su exponente es ${{ n }}$, y ese es el logaritmo.
    mistakes:
      - answer: -n
        feedback: A reciprocal has a negative exponent, and a root has a positive one.
        feedback.es: Un recíproco tiene exponente negativo, y una raíz lo tiene positivo.
      - answer: 1 / abs(n)
        feedback: Reciprocals give negative exponents, and roots give fractions.
        feedback.es: Los recíprocos dan exponentes negativos, y las raíces dan fracciones.
  hard:
    params: {c: [2, 3, 5], p: [-3, -2, 2, 3, 4, 5], q: [-5..-1, 1..7]}
    let: {b: c^p, n: q / p, N: c^q}
    require: not is_integer(n) and c^max(abs(p), abs(q)) <= 243
    ask: $\log_{ {{ b }} } {{ N }}$
    solution: |
      Both are powers of {{ c }}: the base has exponent ${{ p }}$, and the number has exponent ${{ q }}$. If the logarithm is
      $y$, then ${{ p }}y = {{ q }}$, so $y = {{ n }}$.
    solution.es: |
      Ambos son potencias de {{ c }}: la base tiene exponente ${{ p }}$ y el número tiene exponente ${{ q }}$. Si el
      logaritmo es $y$, entonces ${{ p }}y = {{ q }}$, así que $y = {{ n }}$.
    mistakes:
      - answer: 1 / n
        feedback: The base and the number are swapped. Raise ${{ b }}$ to your answer to check.
        feedback.es: La base y el número están intercambiados. Eleva ${{ b }}$ a tu respuesta para comprobar.
      - answer: -n
        feedback: |
          Check the sign: a reciprocal has a negative exponent.
        feedback.es: |
          Revisa el signo: un recíproco tiene exponente negativo.
