id: logarithmic-equations
title: Logarithmic equations
title.es: Ecuaciones logarítmicas
skills: [logarithmic-equations]

instruction: Solve exactly. Leave out any extraneous solution.
instruction.es: Resuelve de forma exacta. Descarta las soluciones extrañas.
hint: Get a single logarithm alone, and rewrite the equation in exponential form.
hint.es: Despeja un solo logaritmo y reescribe la ecuación en forma exponencial.

tiers:
  easy:
    params: {b: [2, 3, 4, 5, 6, 7], n: 2..5, c: [-9..-1, 1..9]}
    require: b^n <= 125
    ask: $\log_{ {{ b }} }(x + {{ c }}) = {{ n }}$
    answer: b^n - c
    check: first(x for x in 1 - c..140 if x + c == product(repeat(b, n)))
    solution: In exponential form, $x + {{ c }} = {{ b }}^{ {{ n }} } = {{ calc(expr="b^n") }}$. So $x = {{ answer }}$.
    solution.es: En forma exponencial, $x + {{ c }} = {{ b }}^{ {{ n }} } = {{ calc(expr="b^n") }}$. Así, $x = {{ answer }}$.
    mistakes:
      - answer: b * n - c
        feedback: Raise {{ b }} to the power {{ n }}. Do not multiply them.
        feedback.es: Eleva {{ b }} al exponente {{ n }}. No los multipliques.
      - answer: n^b - c
        feedback: The base is {{ b }}, and the exponent is {{ n }}.
        feedback.es: La base es {{ b }} y el exponente es {{ n }}.
  medium:
    params: {b: "[2, 3, 5, 10, e]", n: 1..4, k: 2..5, a: 1..4, c: [-7..-1, 1..7], d: [-6..-1, 1..6]}
    let:
      inside: formula(a * x + c)
      lg: formula(ln(inside)) if b == e else formula(log(inside)) if b == 10 else formula(log(inside, b))
      total: k * n + d
      r: (b^n - c) / a
    require: b^n <= 100 and (a == 1 if b == e else is_integer(r))
    ask: ${{ tidy(expr="k * lg + d") }} = {{ total }}$
    answer: r
    check: (exp((total - d) / k * ln(b)) - c) / a
    solution: |
      Get the logarithm alone: ${{ lg }} = {{ n }}$. In exponential form, ${{ inside }} = {{ calc(expr="b^n") }}$. So
      $x = {{ r }}$.
    solution.es: |
      Despeja el logaritmo: ${{ lg }} = {{ n }}$. En forma exponencial, ${{ inside }} = {{ calc(expr="b^n") }}$. Así,
      $x = {{ r }}$.
    mistakes:
      - answer: (b^(k * n) - c) / a
        feedback: Divide by {{ k }} before you change to exponential form.
        feedback.es: Divide entre {{ k }} antes de pasar a la forma exponencial.
      - answer: (n - c) / a
        feedback: The logarithm equals {{ n }}, so its input is a power of ${{ b }}$.
        feedback.es: El logaritmo vale {{ n }}, así que su argumento es una potencia de ${{ b }}$.
  hard:
    params:
      T: [[2, 2, 4], [2, 2, 8], [2, 4, 8], [2, 1, 8], [3, 3, 9], [3, 1, 9], [4, 2, 8], [6, 4, 9], [6, 3, 12], [6, 2, 3], [2, 1, 4]]
      c: -6..4
    let:
      b: T[0]
      n: log(T[1] * T[2], b)
      d: c + T[2] - T[1]
      r: T[1] - c
      s: -T[2] - c
      u: formula(x + c)
      v: formula(x + d)
      left: formula(log(u, b) + log(v, b))
    ask: ${{ left }} = {{ n }}$
    answer: set([r])
    check: set(x for x in 1 - c..20 if (x + c) * (x + d) == b^n)
    solution: |
      Combine the logarithms: ${{ calc(expr="factor(u * v)") }} = {{ calc(expr="b^n") }}$, so
      ${{ calc(expr="expand((x - r)*(x - s))") }} = 0$. Then $x = {{ r }}$ or $x = {{ s }}$. At ${{ s }}$ the logarithms are
      undefined, so $x = {{ r }}$.
    solution.es: |
      Combina los logaritmos: ${{ calc(expr="factor(u * v)") }} = {{ calc(expr="b^n") }}$, así que
      ${{ calc(expr="expand((x - r)*(x - s))") }} = 0$. Entonces $x = {{ r }}$ o $x = {{ s }}$. En ${{ s }}$ los logaritmos
      no están definidos, así que $x = {{ r }}$.
    mistakes:
      - answer: set([r, s])
        feedback: |
          Check both values: the input of each logarithm must be positive.
        feedback.es: |
          Comprueba ambos valores: el argumento de cada logaritmo debe ser positivo.
      - answer: set([(b^n - c - d) / 2])
        feedback: A sum of logarithms is the logarithm of a product, not of a sum.
        feedback.es: Una suma de logaritmos es el logaritmo de un producto, no de una suma.
