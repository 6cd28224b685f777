id: exponential-equations
title: Exponential equations
title.es: Ecuaciones exponenciales
skills: [exponential-equations]

instruction: Solve. Give the exact answer.
instruction.es: Resuelve. Da la respuesta exacta.
hint: Write both sides as powers of one base, and set the exponents equal.
hint.es: Escribe ambos lados como potencias de una misma base e iguala los exponentes.

tiers:
  easy:
    params: {b: [2, 3, 4, 5, 10], n: 2..6, a: [1, 1, 2, 3], r: -3..7}
    let: {c: n - a * r, N: b^n, power: expand(a * x + c)}
    require: N <= 1000 and 0 < abs(c) <= 9
    ask: ${{ b }}^{ {{ power }} } = {{ N }}$
    answer: r
    check: first(x for x in -5..9 if b^(a * x + c) == N)
    solution: Since ${{ N }} = {{ b }}^{ {{ n }} }$, the exponents give ${{ power }} = {{ n }}$. So $x = {{ r }}$.
    solution.es: Como ${{ N }} = {{ b }}^{ {{ n }} }$, los exponentes dan ${{ power }} = {{ n }}$. Así, $x = {{ r }}$.
    mistakes:
      - answer: n
        feedback: That is the whole exponent, ${{ power }}$. Now solve for $x$.
        feedback.es: Ese es todo el exponente, ${{ power }}$. Ahora despeja $x$.
      - answer: (N / b - c) / a
        feedback: Write {{ N }} as a power of {{ b }}. Dividing by {{ b }} does not undo the exponent.
        feedback.es: Escribe {{ N }} como potencia de {{ b }}. Dividir entre {{ b }} no deshace el exponente.
  medium:
    params: {b: [2, 3, 5], p: 2..4, q: [-2, -1, 1, 2, 3, 5], c: [-4..-1, 1..4], d: -3..3}
    let: {u: formula(x + c), v: expand(x + d), B: b^p, C: b^q}
    require: p != q and c != d and max(B, C) <= 125
    ask: ${{ B }}^{ {{ u }} } = {{ C }}^{ {{ v }} }$
    answer: (q * d - p * c) / (p - q)
    check: sum(solve(log(B, b) * u == log(C, b) * v, x))
    solution: |
      Write both sides as powers of {{ b }}, and set the exponents equal:
      ${{ calc(expr="expand(p*u)") }} = {{ calc(expr="expand(q*v)") }}$. So $x = {{ answer }}$.
    solution.es: |
      Escribe ambos lados como potencias de {{ b }} e iguala los exponentes:
      ${{ calc(expr="expand(p*u)") }} = {{ calc(expr="expand(q*v)") }}$. Así, $x = {{ answer }}$.
    mistakes:
      - answer: (d - c) / (p - q)
        feedback: Multiply the whole exponent, both of its terms, when you change the base.
        feedback.es: Al cambiar la base, multiplica el exponente completo, con sus dos términos.
      - answer: (q * d - p * c) / (q - p)
        feedback: Check the signs when you collect the $x$-terms.
        feedback.es: Revisa los signos al agrupar los términos con $x$.
  hard:
    instruction: Solve with logarithms. Round to two decimal places.
    instruction.es: Resuelve con logaritmos. Redondea a dos decimales.
    params: {b: "[2, 3, 5, 7, e, e]", a: 2..6, k: 2..4, N: [6, 11, 12, 13, 15, 17, 20, 22, 30], c: [-9..-1, 1..9]}
    let: {d: a * N + c}
    ask: ${{ a }} \cdot {{ b }}^{ {{ k }}x} + {{ c }} = {{ d }}$
    answer: ln(N) / (k * ln(b))
    check: log((d - c) / a, b^k)
    places: 2
    hint: Get the power alone. Then take a logarithm of both sides.
    hint.es: Despeja la potencia. Luego toma el logaritmo de ambos lados.
    solution: |
      Get the power alone: ${{ b }}^{ {{ k }}x} = {{ N }}$. Take logarithms: ${{ k }}x \ln {{ b }} = \ln {{ N }}$. So
      $x \approx {{ answer | places(n=2) }}$.
    solution.es: |
      Despeja la potencia: ${{ b }}^{ {{ k }}x} = {{ N }}$. Toma logaritmos: ${{ k }}x \ln {{ b }} = \ln {{ N }}$. Así,
      $x \approx {{ answer | places(n=2) }}$.
    mistakes:
      - answer: ln(N) / ln(b)
        feedback: That is the value of ${{ k }}x$. Divide by {{ k }}.
        feedback.es: Ese es el valor de ${{ k }}x$. Divide entre {{ k }}.
      - answer: ln(a * N) / (k * ln(a * b))
        feedback: The exponent applies only to ${{ b }}$. Divide by {{ a }} first.
        feedback.es: El exponente solo afecta a ${{ b }}$. Primero divide entre {{ a }}.
