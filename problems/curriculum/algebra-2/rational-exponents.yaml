id: rational-exponents
title: Rational exponents and nth roots
title.es: Exponentes racionales y raíces enésimas
skills: [rational-exponents]

instruction: Evaluate. Write each answer as a whole number or a fraction.
instruction.es: Calcula. Escribe cada respuesta como un número entero o una fracción.
hint: In an exponent, the denominator gives the root and the numerator gives the power.
hint.es: En un exponente, el denominador indica la raíz y el numerador indica la potencia.

tiers:
  easy:
    params: {n: 2..5, b: 2..12, radical: [false, false, true]}
    let: {base: b^n}
    require: (base <= 256 or n == 3 and b == 10) and (n > 2 or not radical)
    ask: |
      {% if radical %}$\sqrt[{{ n }}]{ {{ base }} }${% else %}${{ base }}^{1/{{ n }} }${% endif %}
    answer: b
    check: base^(1 / n)
    solution: |
      Look for the positive number that gives {{ base }} when raised to the power {{ n }}. Since
      ${{ b }}^{ {{ n }} } = {{ base }}$, it is {{ b }}.
    solution.es: |
      Busca el número positivo que, elevado a {{ n }}, da {{ base }}. Como ${{ b }}^{ {{ n }} } = {{ base }}$, es {{ b }}.
    mistakes:
      - answer: base / n
        feedback: A root is not a division. Which number, raised to the power {{ n }}, gives {{ base }}?
        feedback.es: Una raíz no es una división. ¿Qué número, elevado a {{ n }}, da {{ base }}?
      - answer: sqrt(base)
        feedback: That is the square root. Here the index is {{ n }}.
        feedback.es: Esa es la raíz cuadrada. Aquí el índice es {{ n }}.
  medium:
    params: {n: 2..5, b: [2, 3, 4, 5, 10], m: [-3..-1, 2..5], d: [1, 1, 3, 5]}
    let: {t: b / d, base: t^n}
    require: gcd(m, n) == 1 and gcd(b, d) == 1 and max(b, d)^n <= 1000 and max(b, d)^abs(m) <= 250
    ask: ${{ base }}^{ {{ m }}/{{ n }} }$
    answer: t^m
    check: root(base^m, n)
    solution: |
      Take the root first: ${{ base }}^{1/{{ n }} } = {{ t }}$. Then raise it to the power ${{ m }}$:
      ${{ t }}^{ {{ m }} } = {{ answer }}$.
    solution.es: |
      Primero saca la raíz: ${{ base }}^{1/{{ n }} } = {{ t }}$. Luego eleva al exponente ${{ m }}$:
      ${{ t }}^{ {{ m }} } = {{ answer }}$.
    mistakes:
      - answer: base * m / n
        feedback: The exponent is not a factor. Take a root, and then a power.
        feedback.es: El exponente no es un factor. Saca una raíz y luego eleva.
      - answer: -(t^abs(m))
        feedback: A negative exponent gives a reciprocal, not a negative number.
        feedback.es: Un exponente negativo da un recíproco, no un número negativo.
      - answer: t
        feedback: That is the root. Now raise it to the power ${{ m }}$.
        feedback.es: Esa es la raíz. Ahora elévala al exponente ${{ m }}$.
  hard:
    instruction: Find the exponent $n$ that makes the equation true for all $x > 0$.
    instruction.es: Halla el exponente $n$ que hace verdadera la ecuación para todo $x > 0$.
    params: {p: [1/2, 3/2, 5/2, 1/3, 2/3, 4/3, 5/3, 3/4, 7/4], n: 3..6, m: 2..5, s: [1, -1]}
    let: {u: numerator(p), v: denominator(p), q: m / n, total: p + s * q}
    require: gcd(m, n) == 1 and n != v and lcm(n, v) <= 15
    ask: |
      {% if s > 0 %}$x^{ {{ u }}/{{ v }} } \cdot \sqrt[{{ n }}]{x^{ {{ m }} }} = x^n${% else %}$\dfrac{x^{ {{ u }}/{{ v }} }}{\sqrt[{{ n }}]{x^{ {{ m }} }}} = x^n${% endif %}
    answer: total
    check: log((2^(n * v))^p * root(2^(n * v * m), n)^s, 2) / (n * v)
    solution: |
      The radical is $x^{ {{ m }}/{{ n }} }$. {% if s > 0 %}Add{% else %}Subtract{% endif %} the exponents:
      ${{ p }} {% if s > 0 %}+{% else %}-{% endif %} {{ q }} = {{ total }}$.
    solution.es: |
      El radical es $x^{ {{ m }}/{{ n }} }$. {% if s > 0 %}Suma{% else %}Resta{% endif %} los exponentes:
      ${{ p }} {% if s > 0 %}+{% else %}-{% endif %} {{ q }} = {{ total }}$.
    mistakes:
      - answer: p + s / q
        feedback: The index of the root is the denominator of the exponent.
        feedback.es: El índice de la raíz es el denominador del exponente.
      - answer: p * q^s
        feedback: To multiply powers, add the exponents. To divide them, subtract.
        feedback.es: Para multiplicar potencias, suma los exponentes. Para dividirlas, réstalos.
