id: limits-at-infinity
title: Limits at infinity and infinite limits
title.es: Límites al infinito y límites infinitos
skills: [limits-at-infinity]

instruction: Find the limit. It may be a number, $\infty$ or $-\infty$.
instruction.es: Halla el límite. Puede ser un número, $\infty$ o $-\infty$.
params: {a: [-6..-1, 1..8], b: [-7..-1, 1..7]}

tiers:
  easy:
    params: {c: 1..5, d: 1..9, n: 1..3}
    let: {m: n + (1 if d % 4 == 0 else 0), f: formula((a * x^n + b) / (c * x^m + d))}
    require: a * d != b * c
    ask: $\displaystyle\lim_{x \to \infty} {{ f }}$
    answer: a / c if m == n else 0
    check: limit(f, x, inf)
    hint: Compare the highest powers of $x$.
    hint.es: Compara las mayores potencias de $x$.
    solution: |
      For large $x$, the leading terms decide: $\frac{ {{ tidy(expr="a * x^n") }} }{ {{ tidy(expr="c * x^m") }} }$.
      {% if m == n %}The degrees are equal{% else %}The bottom has the greater degree{% endif %}, so the limit is
      ${{ answer }}$.
    solution.es: |
      Para $x$ grande, deciden los términos principales: $\frac{ {{ tidy(expr="a * x^n") }} }{ {{ tidy(expr="c * x^m") }} }$.
      {% if m == n %}Los grados son iguales{% else %}El denominador tiene mayor grado{% endif %}, así que el límite es
      ${{ answer }}$.
    mistakes:
      - answer: b / d
        feedback: The constants matter least when $x$ is large.
        feedback.es: Las constantes son lo que menos importa cuando $x$ es grande.
      - answer: 0 if m == n else a / c
        feedback: Compare the degrees of the top and the bottom.
        feedback.es: Compara los grados del numerador y del denominador.
  medium:
    params: {c: [-5..-1, 1..5], side: [left, right], n: 1..2}
    let: {f: formula((a * x + b) / (x - c)^n), top: a * c + b, under: "-1 if side == 'left' and n == 1 else 1"}
    require: top != 0
    cases:
      up_left: n == 1 and under < 0 and top < 0
      down_right: n == 1 and under > 0 and top < 0
      down_square: n == 2 and top < 0
      up_right: n == 1 and under > 0 and top > 0
      up_square: n == 2 and top > 0
      down_left: n == 1 and under < 0 and top > 0
    ask: |-
      $\displaystyle\lim_{x \to {% if c < 0 %}-{% endif %}{{ calc(expr="abs(c)") }}^{% if side == "left" %}-{% else %}+{% endif %} }
      {{ f }}$
    answer: inf if top * under > 0 else -inf
    check: limit(f, x, c, side)
    hint: Find the signs of the top and the bottom just to that side.
    hint.es: Halla los signos del numerador y del denominador justo a ese lado.
    solution: |
      The top approaches ${{ top }}$. The bottom approaches $0$ through {% if under > 0 %}positive{% else %}negative{% endif %} values.
      So the limit is ${{ answer }}$.
    solution.es: |
      El numerador tiende a ${{ top }}$. El denominador tiende a $0$ por valores {% if under > 0 %}positivos{% else %}negativos{% endif %}.
      El límite es ${{ answer }}$.
    mistakes:
      - answer: -inf if top * under > 0 else inf
        feedback: Check the signs of both the top and the bottom.
        feedback.es: Revisa los signos del numerador y del denominador.
      - answer: 0
        feedback: Dividing by a tiny number gives a huge result.
        feedback.es: Dividir entre un número diminuto da un resultado enorme.
  hard:
    params: {c: 1..5, d: 1..9, s: [-1, 1], flip: [0, 1]}
    let:
      square: c^2
      w: formula(sqrt(square * x^2 + d))
      f: formula((a * x + b) / w) if flip == 0 else formula(w / (a * x + b))
      value: s * (a / c if flip == 0 else c / a)
    ask: $\displaystyle\lim_{x \to {% if s < 0 %}-{% endif %}\infty} {{ f }}$
    answer: value
    check: limit(f, x, inf if s > 0 else -inf)
    hint: Remember that $\sqrt{x^2} = |x|$.
    hint.es: Recuerda que $\sqrt{x^2} = |x|$.
    solution: |
      The root behaves like ${{ tidy(expr="c * abs(x)") }}$, which here is ${{ calc(expr="expand(s * c * x)") }}$. The
      other part behaves like ${{ tidy(expr="a * x") }}$. Their ratio gives ${{ answer }}$.
    solution.es: |
      La raíz se comporta como ${{ tidy(expr="c * abs(x)") }}$, que aquí es ${{ calc(expr="expand(s * c * x)") }}$. La
      otra parte se comporta como ${{ tidy(expr="a * x") }}$. Su cociente da ${{ answer }}$.
    mistakes:
      - answer: -value
        feedback: $\sqrt{x^2}$ is $x$ for positive $x$, and $-x$ for negative $x$.
        feedback.es: $\sqrt{x^2}$ es $x$ si $x$ es positivo, y $-x$ si es negativo.
      - answer: value / c if flip == 0 else value * c
        feedback: Take the square root of the coefficient too.
        feedback.es: Saca también la raíz cuadrada del coeficiente.
