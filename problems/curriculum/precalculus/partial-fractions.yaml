id: partial-fractions
title: Partial fraction decomposition
title.es: Descomposición en fracciones parciales
skills: [partial-fractions]
drill: 14

instruction: Find the constants in each decomposition, in alphabetical order.
instruction.es: Halla las constantes de cada descomposición, en orden alfabético.
params: {a: [-4..-1, 1..5], b: [-5..-1, 1..5], p: [-5..-1, 1..5]}
let: {u: formula(x - p)}
key: A = {{ a }}, B = {{ b }}
hint: Multiply by the whole denominator. Then choose values of $x$ that make terms vanish, or match coefficients.
hint.es: Multiplica por todo el denominador. Luego elige valores de $x$ que anulen términos, o iguala coeficientes.

tiers:
  easy:
    params: {q: -5..5}
    let: {v: expand(x - q), top: expand(a * v + b * u), bottom: expand(u * v)}
    require: p != q and a + b >= 0
    ask: $\dfrac{ {{ top }} }{ {{ bottom }} } = \dfrac{A}{ {{ u }} } + \dfrac{B}{ {{ v }} }$
    check: "[limit(top / bottom * u, x, p), limit(top / bottom * v, x, q)]"
    solution: |
      Clear the fractions: ${{ top }} = {{ tidy(expr="A * v") }} + B({{ u }})$. At $x = {{ p }}$,
      ${{ calc(expr="a*(p - q)") }} = {{ calc(expr="formula((p - q)*A)") }}$, so $A = {{ a }}$. At $x = {{ q }}$,
      ${{ calc(expr="b*(q - p)") }} = {{ calc(expr="formula((q - p)*B)") }}$, so $B = {{ b }}$.
    solution.es: |
      Quita las fracciones: ${{ top }} = {{ tidy(expr="A * v") }} + B({{ u }})$. En $x = {{ p }}$,
      ${{ calc(expr="a*(p - q)") }} = {{ calc(expr="formula((p - q)*A)") }}$, así que $A = {{ a }}$. En $x = {{ q }}$,
      ${{ calc(expr="b*(q - p)") }} = {{ calc(expr="formula((q - p)*B)") }}$, así que $B = {{ b }}$.
    mistakes:
      - answer: "[b, a]"
        feedback: The constants are swapped. $A$ goes with ${{ u }}$.
        feedback.es: Las constantes están intercambiadas. $A$ va con ${{ u }}$.
      - answer: "[a * (p - q), b * (q - p)]"
        feedback: After substituting, divide by the value of the other factor.
        feedback.es: Después de sustituir, divide entre el valor del otro factor.
  medium:
    params: {a: [-3, -2, 1..6], b: [-9..-1, 1..9]}
    let: {top: expand(a * u + b), bottom: expand(u^2)}
    ask: $\dfrac{ {{ top }} }{ {{ bottom }} } = \dfrac{A}{ {{ u }} } + \dfrac{B}{({{ u }})^2}$
    check: divide(top, u, x)
    solution: |
      Clear the fractions: ${{ top }} = A({{ u }}) + B$. The $x$-terms give $A = {{ a }}$. At $x = {{ p }}$, $B = {{ b }}$.
    solution.es: |
      Quita las fracciones: ${{ top }} = A({{ u }}) + B$. Los términos con $x$ dan $A = {{ a }}$. En $x = {{ p }}$,
      $B = {{ b }}$.
    mistakes:
      - answer: "[a, b - a * p]"
        feedback: The term $A({{ u }})$ adds to the constant too.
        feedback.es: El término $A({{ u }})$ también aporta a la constante.
      - answer: "[b, a]"
        feedback: The constants are swapped. $B$ goes over the square.
        feedback.es: Las constantes están intercambiadas. $B$ va sobre el cuadrado.
  hard:
    params: {p: [-3..-1, 1..3], n: [1, 2, 3, 4], c: [-4..-1, 1..4]}
    let: {v: formula(x^2 + n), top: expand(a * v + (b * x + c) * u)}
    require: a + b > 0
    ask: $\dfrac{ {{ top }} }{({{ u }})({{ v }})} = \dfrac{A}{ {{ u }} } + \dfrac{Bx + C}{ {{ v }} }$
    key: A = {{ a }}, B = {{ b }}, C = {{ c }}
    check: "[subs(top / v, x, p)] + coefficients(cancel((top - subs(top / v, x, p) * v) / u), x)"
    solution: |
      Clear the fractions: ${{ top }} = A({{ v }}) + (Bx + C)({{ u }})$. At $x = {{ p }}$,
      ${{ calc(expr="a*(p^2 + n)") }} = {{ calc(expr="p^2 + n") }}A$, so $A = {{ a }}$. The $x^2$-terms give
      $A + B = {{ calc(expr="a + b") }}$, so $B = {{ b }}$. The constants give
      ${{ calc(expr="expand(-p*C + a*n)") }} = {{ calc(expr="a*n - p*c") }}$, so $C = {{ c }}$.
    solution.es: |
      Quita las fracciones: ${{ top }} = A({{ v }}) + (Bx + C)({{ u }})$. En $x = {{ p }}$,
      ${{ calc(expr="a*(p^2 + n)") }} = {{ calc(expr="p^2 + n") }}A$, así que $A = {{ a }}$. Los términos con $x^2$ dan
      $A + B = {{ calc(expr="a + b") }}$, así que $B = {{ b }}$. Las constantes dan
      ${{ calc(expr="expand(-p*C + a*n)") }} = {{ calc(expr="a*n - p*c") }}$, así que $C = {{ c }}$.
    mistakes:
      - answer: "[a, a + b, c]"
        feedback: Both $A$ and $B$ add to the $x^2$-term.
        feedback.es: Tanto $A$ como $B$ aportan al término con $x^2$.
      - answer: "[a, b, -c]"
        feedback: Check the sign of the constant in $C({{ u }})$.
        feedback.es: Revisa el signo de la constante en $C({{ u }})$.
