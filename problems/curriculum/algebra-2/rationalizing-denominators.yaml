id: rationalizing-denominators
title: Rationalizing denominators
title.es: Racionalizar denominadores
skills: [rationalizing-denominators]

instruction: Rationalize the denominator, and simplify.
instruction.es: Racionaliza el denominador y simplifica.
form: simplified-radical
hint: Multiply the numerator and the denominator by a number that clears the root below.
hint.es: Multiplica el numerador y el denominador por un número que elimine la raíz de abajo.

tiers:
  easy:
    params: {a: 1..12, n: [2, 3, 5, 6, 7, 10, 11]}
    ask: $\dfrac{ {{ a }} }{\sqrt{ {{ n }} }}$
    answer: a * sqrt(n) / n
    check: sqrt(a^2 / n)
    solution: |
      Multiply above and below by $\sqrt{ {{ n }} }$. The numerator becomes ${{ calc(expr="a*sqrt(n)") }}$ and the
      denominator {{ n }}, which gives ${{ answer }}$.
    solution.es: |
      Multiplica arriba y abajo por $\sqrt{ {{ n }} }$. El numerador queda ${{ calc(expr="a*sqrt(n)") }}$ y el denominador
      {{ n }}, lo que da ${{ answer }}$.
    mistakes:
      - answer: a / n
        feedback: Multiply the numerator by $\sqrt{ {{ n }} }$ too.
        feedback.es: Multiplica también el numerador por $\sqrt{ {{ n }} }$.
      - answer: a * sqrt(n)
        feedback: The denominator becomes {{ n }}. It does not disappear.
        feedback.es: El denominador queda {{ n }}. No desaparece.
  medium:
    params: {a: 1..6, m: [2, 3, 5, 7], n: [2, 3, 5, 6], k: 2..4}
    let: {N: k^2 * n}
    require: gcd(m, n) == 1 and N <= 80
    ask: $\dfrac{ {{ a }}\sqrt{ {{ m }} }}{\sqrt{ {{ N }} }}$
    answer: a * sqrt(m * n) / (k * n)
    check: sqrt(a^2 * m / N)
    solution: |
      First, $\sqrt{ {{ N }} } = {{ k }}\sqrt{ {{ n }} }$. Multiply above and below by $\sqrt{ {{ n }} }$: the numerator
      becomes ${{ calc(expr="a*sqrt(m*n)") }}$ and the denominator {{ calc(expr="k*n") }}. That gives ${{ answer }}$.
    solution.es: |
      Primero, $\sqrt{ {{ N }} } = {{ k }}\sqrt{ {{ n }} }$. Multiplica arriba y abajo por $\sqrt{ {{ n }} }$: el numerador
      queda ${{ calc(expr="a*sqrt(m*n)") }}$ y el denominador {{ calc(expr="k*n") }}. Eso da ${{ answer }}$.
    mistakes:
      - answer: a * sqrt(m) / (k * n)
        feedback: Multiply the numerator by the same root as the denominator.
        feedback.es: Multiplica el numerador por la misma raíz que el denominador.
      - answer: a * sqrt(m * n) / N
        feedback: The square root of {{ calc(expr="k^2") }} is {{ k }}, so only {{ k }} comes out of the radical.
        feedback.es: La raíz cuadrada de {{ calc(expr="k^2") }} es {{ k }}, así que solo sale {{ k }} del radical.
  hard:
    params: {a: 1..10, b: 2..5, n: [2, 3, 5, 6, 7], s: [1, -1]}
    let: {D: b^2 - n, bar: b - s * sqrt(n)}
    ask: $\dfrac{ {{ a }} }{ {{ b }} + {{ s }}\sqrt{ {{ n }} }}$
    answer: a * bar / D
    check: a / (b + s * sqrt(n))
    solution: |
      Multiply above and below by the conjugate, ${{ b }} - {{ s }}\sqrt{ {{ n }} }$. The denominator becomes
      ${{ calc(expr="b^2") }} - {{ n }} = {{ D }}$ and the numerator ${{ calc(expr="a*bar") }}$. That gives ${{ answer }}$.
    solution.es: |
      Multiplica arriba y abajo por el conjugado, ${{ b }} - {{ s }}\sqrt{ {{ n }} }$. El denominador queda
      ${{ calc(expr="b^2") }} - {{ n }} = {{ D }}$ y el numerador ${{ calc(expr="a*bar") }}$. Eso da ${{ answer }}$.
    mistakes:
      - answer: a * bar / (b^2 + n)
        feedback: Conjugates multiply to a difference of squares, not a sum.
        feedback.es: El producto de conjugados es una diferencia de cuadrados, no una suma.
      - answer: a * (b + s * sqrt(n)) / D
        feedback: Multiply the numerator by the conjugate, with its changed sign.
        feedback.es: Multiplica el numerador por el conjugado, con el signo cambiado.
