id: geometric-series
title: Geometric series
title.es: Series geométricas
skills: [geometric-series]

instruction: Find the exact sum of each geometric series.
instruction.es: Halla la suma exacta de cada serie geométrica.
hint: With first term $a$ and ratio $r$, the sum of $n$ terms is $\dfrac{a(1 - r^n)}{1 - r}$.
hint.es: Con primer término $a$ y razón $r$, la suma de $n$ términos es $\dfrac{a(1 - r^n)}{1 - r}$.

tiers:
  easy:
    params: {a: 1..9, r: 2..4, n: 5..8}
    require: a * r^n <= 15000
    ask: ${{ a }} + {{ a * r }} + {{ a * r * r }} + \cdots$, with {{ n }} terms
    ask.es: ${{ a }} + {{ a * r }} + {{ a * r * r }} + \cdots$, con {{ n }} términos
    answer: a * (r^n - 1) / (r - 1)
    check: sum([a * r^z for z in 0..n - 1])
    solution: The ratio is {{ r }}. The sum is $\dfrac{ {{ a }}(1 - {{ r }}^{ {{ n }} })}{1 - {{ r }} } = {{ answer }}$.
    solution.es: La razón es {{ r }}. La suma es $\dfrac{ {{ a }}(1 - {{ r }}^{ {{ n }} })}{1 - {{ r }} } = {{ answer }}$.
    mistakes:
      - answer: a * r^(n - 1)
        feedback: That is the last term, and not the sum.
        feedback.es: Ese es el último término, y no la suma.
      - answer: a * (r^(n - 1) - 1) / (r - 1)
        feedback: In the sum formula, the exponent is the number of terms.
        feedback.es: En la fórmula de la suma, el exponente es el número de términos.
  medium:
    params: {j: 2..7, r: [2, 3, -2, -3, 1/2, -1/2], n: 5..8}
    let: {a: j * denominator(r)^(n - 1)}
    require: abs(a * r^n) <= 15000 and a <= 500
    ask: $\displaystyle\sum_{k=1}^{ {{ n }} } {{ a }}\left({{ r }}\right)^{k-1}$
    answer: a * (1 - r^n) / (1 - r)
    check: sum([a * r^(k - 1) for k in 1..n])
    solution: |
      There are {{ n }} terms, the first is {{ a }}, and the ratio is ${{ r }}$. The sum is
      $\dfrac{ {{ a }}\left(1 - {{ r }}^{ {{ n }} }\right)}{1 - {{ r }} } = {{ answer }}$.
    solution.es: |
      Hay {{ n }} términos, el primero es {{ a }} y la razón es ${{ r }}$. La suma es
      $\dfrac{ {{ a }}\left(1 - {{ r }}^{ {{ n }} }\right)}{1 - {{ r }} } = {{ answer }}$.
    mistakes:
      - answer: a * (1 - r^(n - 1)) / (1 - r)
        feedback: In the sum formula, the exponent is the number of terms.
        feedback.es: En la fórmula de la suma, el exponente es el número de términos.
      - answer: a * (1 - r^n) / (1 + r)
        feedback: The denominator is $1 - r$. Check its signs.
        feedback.es: El denominador es $1 - r$. Revisa sus signos.
  hard:
    params: {j: 1..6, r: [1/2, 1/3, 2/3, 1/4, 3/4, 2/5, -1/2, -1/3, -2/3, -1/4, -3/4]}
    let: {a: j * denominator(r)^2, b: a * r, c: b * r}
    ask: ${{ a }} {% if b > 0 %}+ {{ b }} + {{ c }} +{% else %}- {{ -b }} + {{ c }} -{% endif %} \cdots$ (infinite)
    ask.es: ${{ a }} {% if b > 0 %}+ {{ b }} + {{ c }} +{% else %}- {{ -b }} + {{ c }} -{% endif %} \cdots$ (infinita)
    answer: a / (1 - r)
    check: a^2 / (a - b)
    hint: If $|r| < 1$, an infinite geometric series has the sum $\dfrac{a}{1 - r}$.
    hint.es: Si $|r| < 1$, una serie geométrica infinita tiene suma $\dfrac{a}{1 - r}$.
    solution: |
      The ratio is ${{ b }} \div {{ a }} = {{ r }}$, which is between $-1$ and $1$. The sum is
      $\dfrac{ {{ a }} }{1 - {{ r }} } = {{ answer }}$.
    solution.es: |
      La razón es ${{ b }} \div {{ a }} = {{ r }}$, que está entre $-1$ y $1$. La suma es
      $\dfrac{ {{ a }} }{1 - {{ r }} } = {{ answer }}$.
    mistakes:
      - answer: a / (1 + r)
        feedback: The denominator is $1 - r$. Check its signs.
        feedback.es: El denominador es $1 - r$. Revisa sus signos.
      - answer: a + b + c
        feedback: The series goes on after the three terms shown.
        feedback.es: La serie continúa después de los tres términos que se ven.
