id: separable-equations
title: Separable differential equations
title.es: Ecuaciones diferenciales separables
skills: [separable-equations]

instruction: Solve each initial value problem. Write $y$ as a function of $x$.
instruction.es: Resuelve cada problema de valor inicial. Escribe $y$ como función de $x$.
let: {slope: "diff(Y, x)"}
ask: $\dfrac{dy}{dx} = \displaystyle {{ rhs }},\ y(0) = {{ start }}$
answer: Y
check: Y if equivalent(slope, subs(rhs, y, Y)) and subs(Y, x, 0) == start else 0
hint: Put the $y$ terms on one side and the $x$ terms on the other. Integrate, and find the constant.
hint.es: Deja los términos en $y$ de un lado y los términos en $x$ del otro. Integra y halla la constante.

tiers:
  easy:
    params: {a: [-4..-1, 1..5], n: 1..3, start: 2..9}
    let: {G: formula(a*x^n), g: "diff(G, x)", rhs: formula(g * y), Y: formula(start * e^G)}
    solution: |
      Separate and integrate: $\ln|y| = {{ G }} + C$, so $y = Ae^{{ G }}$. The initial value gives $A = {{ start }}$: $y = {{ Y }}$.
    solution.es: |
      Separa e integra: $\ln|y| = {{ G }} + C$, así que $y = Ae^{{ G }}$. El valor inicial da $A = {{ start }}$: $y = {{ Y }}$.
    mistakes:
      - answer: formula(e^G + start - 1)
        feedback: After you exponentiate, the constant is a factor, not a term.
        feedback.es: Al aplicar la exponencial, la constante queda como factor, no como sumando.
      - answer: formula(e^G)
        feedback: Use the initial value to find the constant.
        feedback.es: Usa el valor inicial para hallar la constante.
  medium:
    params: {a: 1..5, n: [2, 4], start: [-5..-1, 1..6]}
    let:
      G: formula(a*x^n)
      g: expand(a*n*x^(n - 1)/2)
      rhs: formula(g / y)
      square: start^2
      s: sign(start)
      Y: formula(s * sqrt(G + square))
    solution: |
      From $y\,dy = {{ g }}\,dx$, $y^2 = {{ G }} + C$. The initial value gives $C = {{ square }}$, and decides the sign
      of the root: $y = {{ Y }}$.
    solution.es: |
      De $y\,dy = {{ g }}\,dx$, $y^2 = {{ G }} + C$. El valor inicial da $C = {{ square }}$, y decide el signo de la
      raíz: $y = {{ Y }}$.
    mistakes:
      - answer: formula(-Y)
        feedback: Choose the root that has $y(0) = {{ start }}$.
        feedback.es: Elige la raíz que cumple $y(0) = {{ start }}$.
      - answer: formula(s * sqrt(G) + start)
        feedback: Add the constant when you integrate, before you take the root.
        feedback.es: Suma la constante al integrar, antes de sacar la raíz.
  hard:
    params: {shape: 0..1, a: [-3..-1, 1..3], n: 1..2, b: [-4..-1, 1..6], c: [-4..-2, 2..5]}
    let:
      G: formula(a*x^n)
      g: diff(G, x)
      start: b + c if shape == 0 else 1 / c
      w: formula(y - b) if shape == 0 else formula(y^2)
      rhs: formula(g * w)
      Y: formula(b + c * e^G) if shape == 0 else formula(1 / (c - G))
    solution: |
      {% if shape == 0 %}Separate and integrate: $\ln\left|{{ w }}\right| = {{ G }} + C$, so ${{ w }} = Ae^{{ G }}$. The
      initial value gives $A = {{ c }}$: $y = {{ Y }}$.
      {% else %}Separate and integrate: $-\frac{1}{y} = {{ G }} + C$. The initial value gives $C = {{ calc(expr="-c") }}$:
      $y = {{ Y }}$.{% endif %}
    solution.es: |
      {% if shape == 0 %}Separa e integra: $\ln\left|{{ w }}\right| = {{ G }} + C$, así que ${{ w }} = Ae^{{ G }}$. El
      valor inicial da $A = {{ c }}$: $y = {{ Y }}$.
      {% else %}Separa e integra: $-\frac{1}{y} = {{ G }} + C$. El valor inicial da $C = {{ calc(expr="-c") }}$: $y =
      {{ Y }}$.{% endif %}
    mistakes:
      - answer: formula(b + start * e^G) if shape == 0 else formula(1 / (start - G))
        feedback: The constant is not $y(0)$ itself. Substitute, and solve for it.
        feedback.es: La constante no es $y(0)$. Sustituye y despéjala.
      - answer: formula(start + subs(w, y, start) * G)
        feedback: $y$ is not a constant. Separate the variables before you integrate.
        feedback.es: $y$ no es constante. Separa las variables antes de integrar.
