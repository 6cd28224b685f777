id: asymptotes-and-holes
title: Asymptotes and holes
title.es: Asíntotas y huecos
skills: [asymptotes-and-holes]
drill: 12

instruction: Give each asymptote as an equation, and each hole as a point.
instruction.es: Da cada asíntota como una ecuación, y cada hueco como un punto.
params: {p: [-6..-1, 1..6]}
statement: $f(x) = \dfrac{ {{ top }} }{ {{ bottom }} }$
parts:
  vertical:
    ask: |
      Vertical:
    ask.es: |
      Vertical:
    key: x = {{ p }}
    hint: Factor and cancel first. Then see where the denominator is zero.
    hint.es: Primero factoriza y cancela. Luego mira dónde se anula el denominador.
    check: first(t for t in solve(bottom == 0, x) if subs(top, x, t) != 0)
    solution: At $x = {{ p }}$ the denominator is zero and the numerator is not, so $x = {{ p }}$ is a vertical asymptote.
    solution.es: En $x = {{ p }}$ se anula el denominador, pero no el numerador, así que $x = {{ p }}$ es una asíntota vertical.
    mistakes:
      - key: x = {{ calc(expr="-p") }}
        feedback: |
          Check the sign: the denominator must be zero there.
        feedback.es: |
          Revisa el signo: ahí debe anularse el denominador.

tiers:
  easy:
    params: {a: [-4..6, 0, 0], b: [-9..-1, 1..9], c: 1..3}
    let:
      level: a != 0
      top: formula(a * x + b)
      bottom: expand(c * (x - p))
      k: a / c if level else 0
    require: a * p + b != 0
    parts:
      horizontal:
        ask: |
          Horizontal:
        ask.es: |
          Horizontal:
        key: y = {{ k }}
        check: limit(top / bottom, x, inf)
        hint: Compare the degrees of the numerator and the denominator.
        hint.es: Compara los grados del numerador y del denominador.
        solution: |
          {% if level %}The degrees are equal, so divide the leading coefficients{% else %}The denominator has the higher
          degree{% endif %}: $y = {{ k }}$.
        solution.es: |
          {% if level %}Los grados son iguales, así que divide los coeficientes principales{% else %}El denominador tiene
          mayor grado{% endif %}: $y = {{ k }}$.
        mistakes:
          - key: y = {{ calc(expr="0 if level else b/c") }}
            feedback: The asymptote is $y = 0$ exactly when the denominator has the higher degree.
            feedback.es: La asíntota es $y = 0$ solo cuando el denominador tiene mayor grado.
          - key: y = {{ calc(expr="subs(top/bottom, x, 0)") }}
            feedback: That is the $y$-intercept. Look at very large $x$ instead.
            feedback.es: Esa es la intersección con el eje $y$. Mira los valores muy grandes de $x$.
  medium:
    params: {q: [-5..-1, 1..5], r: -6..6}
    let:
      top: expand((x - q) * (x - r))
      bottom: expand((x - q) * (x - p))
      rest: formula((x - r) / (x - p))
      height: (q - r) / (q - p)
    require: len(set([p, q, r])) == 3 and denominator(height) <= 4
    parts:
      hole:
        ask: |
          Hole:
        ask.es: |
          Hueco:
        answer: "[q, height]"
        check: "[q, limit(top / bottom, x, q)]"
        hint: A factor that cancels leaves a hole. Use the simplified formula for its height.
        hint.es: Un factor que se cancela deja un hueco. Usa la fórmula simplificada para hallar su altura.
        solution: |
          The factor $x - {{ q }}$ cancels, leaving ${{ rest }}$. At $x = {{ q }}$ that is ${{ height }}$, so the hole is
          $({{ q }}, {{ height }})$.
        solution.es: |
          El factor $x - {{ q }}$ se cancela y queda ${{ rest }}$. En $x = {{ q }}$ vale ${{ height }}$, así que el hueco es
          $({{ q }}, {{ height }})$.
        mistakes:
          - answer: "[q, 0]"
            feedback: Put $x = {{ q }}$ into the simplified formula to find the height.
            feedback.es: Sustituye $x = {{ q }}$ en la fórmula simplificada para hallar la altura.
          - answer: "[r, 0]"
            feedback: That is the $x$-intercept. Use the factor that cancels.
            feedback.es: Esa es la intersección con el eje $x$. Usa el factor que se cancela.
  hard:
    params: {p: [-4..-1, 1..4], m: [1, 1, 2, 3, -1], b: [-5..-1, 1..5], r: [-6..-1, 1..6]}
    let: {bottom: formula(x - p), q: formula(m * x + b), top: expand(q * bottom + r)}
    parts:
      slant:
        ask: |
          Slant:
        ask.es: |
          Oblicua:
        answer: formula(y == q)
        check: formula(y == divide(top, bottom, x)[0])
        hint: Divide the numerator by the denominator.
        hint.es: Divide el numerador entre el denominador.
        solution: |
          Division gives the quotient ${{ q }}$ and the remainder ${{ r }}$. The remainder's share shrinks to 0, so the
          asymptote is $y = {{ q }}$.
        solution.es: |
          La división da cociente ${{ q }}$ y residuo ${{ r }}$. El aporte del residuo tiende a 0, así que la asíntota es
          $y = {{ q }}$.
        mistakes:
          - answer: formula(y == m * x)
            feedback: The leading terms give only the slope. Finish the division.
            feedback.es: Los términos principales solo dan la pendiente. Termina la división.
          - answer: formula(y == m * x + b - 2 * m * p)
            feedback: Check the signs when you subtract in the division.
            feedback.es: Revisa los signos al restar en la división.
