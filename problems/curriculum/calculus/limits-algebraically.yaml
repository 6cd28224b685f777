id: limits-algebraically
title: Evaluating limits algebraically
title.es: Cálculo algebraico de límites
skills: [limits-algebraically]

instruction: Find the limit.
instruction.es: Halla el límite.
ask: $\displaystyle\lim_{x \to {{ a }} } {{ f }}$
check: limit(f, x, a)
hint: Try substituting. If you get $\frac{0}{0}$, rewrite the expression until a factor cancels.
hint.es: Prueba sustituir. Si obtienes $\frac{0}{0}$, reescribe la expresión hasta cancelar un factor.

tiers:
  easy:
    params: {a: [-3..-1, 1..4], p: 1..3, q: [-5..-1, 1..5], c: [-6..-1, 1..6]}
    let: {f: formula(p*x^2 + q*x + c)}
    ask: $\displaystyle\lim_{x \to {{ a }} } \left({{ f }}\right)$
    answer: p * a^2 + q * a + c
    solution: |
      A polynomial is continuous, so substitute $x = {{ a }}$: ${{ calc(expr="p * a^2") }} + {{ calc(expr="q * a") }} + {{ c }} =
      {{ answer }}$.
    solution.es: |
      Un polinomio es continuo, así que sustituye $x = {{ a }}$: ${{ calc(expr="p * a^2") }} + {{ calc(expr="q * a") }} + {{ c }} =
      {{ answer }}$.
    mistakes:
      - answer: p * a^2 - q * a + c
        feedback: Check the sign of the middle term.
        feedback.es: Revisa el signo del término central.
      - answer: 2 * p * a + q * a + c
        feedback: $x^2$ is $x$ times itself, not $2x$.
        feedback.es: $x^2$ es $x$ por sí misma, no $2x$.
  medium:
    params: {a: [-5..-1, 1..5], b: [-6..-1, 1..6], shape: 0..1, c: "[9] if shape == 0 else -4..4"}
    let:
      rest: formula(x - b) if shape == 0 else formula((x - b) / (x - c))
      top: expand((x - a) * (x - b))
      bottom: formula(x - a) if shape == 0 else expand((x - a) * (x - c))
      f: formula(top / bottom)
    require: a != b and a != c and b != c
    answer: subs(rest, x, a)
    solution: |
      The top and the bottom both have the factor ${{ tidy(expr="x - a") }}$. Cancel it to get ${{ rest }}$. At $x = {{ a }}$
      this is ${{ answer }}$.
    solution.es: |
      El numerador y el denominador tienen el factor ${{ tidy(expr="x - a") }}$. Cancélalo para obtener ${{ rest }}$. En
      $x = {{ a }}$ esto vale ${{ answer }}$.
    mistakes:
      - answer: 0
        feedback: $\frac{0}{0}$ is not $0$. Factor and cancel first.
        feedback.es: $\frac{0}{0}$ no es $0$. Primero factoriza y cancela.
      - answer: (a + b) / (1 if shape == 0 else a - c)
        feedback: Check the signs in your factors.
        feedback.es: Revisa los signos de tus factores.
  hard:
    params: {a: -3..9, r: 1..6, shape: 0..2}
    cases: {root_above: shape == 0, root_below: shape == 1, fractions: shape == 2}
    let:
      b: r - a if shape == 2 else r^2 - a
      w: formula(sqrt(x + b))
      f: formula((w - r) / (x - a)) if shape == 0 else formula((x - a) / (w - r)) if shape == 1 else formula((1 / (x + b) - 1 / r) / (x - a))
      rest: formula(1 / (w + r)) if shape == 0 else formula(w + r) if shape == 1 else formula(-1 / (r * (x + b)))
    require: r > 1 or shape < 2
    answer: subs(rest, x, a)
    solution: |
      {% if shape == 2 %}Combine the fractions on top.
      {% else %}Multiply top and bottom by the conjugate, ${{ w }} + {{ r }}$.
      {% endif %}Cancel ${{ tidy(expr="x - a") }}$ to get ${{ rest }}$. At $x = {{ a }}$ this is ${{ answer }}$.
    solution.es: |
      {% if shape == 2 %}Combina las fracciones del numerador.
      {% else %}Multiplica arriba y abajo por el conjugado, ${{ w }} + {{ r }}$.
      {% endif %}Cancela ${{ tidy(expr="x - a") }}$ para obtener ${{ rest }}$. En $x = {{ a }}$ esto vale
      ${{ answer }}$.
    mistakes:
      - answer: 0
        feedback: $\frac{0}{0}$ is not $0$. Rewrite and cancel first.
        feedback.es: $\frac{0}{0}$ no es $0$. Primero reescribe y cancela.
      - answer: 1 / subs(rest, x, a)
        feedback: Check whether the factor that is left is on the top or the bottom.
        feedback.es: Revisa si el factor que queda está arriba o abajo.
