id: linear-approximation
title: Linear approximation
title.es: Aproximación lineal
skills: [linear-approximation]

instruction: Estimate with the tangent line at the given point. Give an exact decimal or fraction.
instruction.es: Estima con la recta tangente en el punto dado. Da un decimal exacto o una fracción.
let: {near: p + step}
answer: height + m * step
hint: Use $L(x) = f(a) + f'(a)(x - a)$.
hint.es: Usa $L(x) = f(a) + f'(a)(x - a)$.
solution: >-
  At $x = {{ p }}$ the function is ${{ height }}$ and its slope is ${{ m }}$. The change in $x$ is ${{ step }}$. The estimate
  is ${{ show(expr="height + m * step") }} = {{ answer }}$.
solution.es: >-
  En $x = {{ p }}$ la función vale ${{ height }}$ y su pendiente es ${{ m }}$. El cambio en $x$ es ${{ step }}$. La estimación
  es ${{ show(expr="height + m * step") }} = {{ answer }}$.
mistakes:
  - answer: height + m * near
    feedback: Multiply the slope by the change in $x$, not by $x$ itself.
    feedback.es: Multiplica la pendiente por el cambio en $x$, no por $x$.
  - answer: m * step
    feedback: That is the change. Add it to the starting value.
    feedback.es: Ese es el cambio. Súmalo al valor inicial.
  - answer: height - m * step
    feedback: Check the sign of the change.
    feedback.es: Revisa el signo del cambio.

tiers:
  easy:
    params: {p: 1..6, height: [-5..-1, 1..9], m: [-5..-2, 2..6], step: [-0.2, -0.1, 0.1, 0.2, 0.3]}
    ask: $f({{ near }})$, if $f({{ p }}) = {{ height }}$ and $f'({{ p }}) = {{ m }}$
    ask.es: $f({{ near }})$, si $f({{ p }}) = {{ height }}$ y $f'({{ p }}) = {{ m }}$
    check: subs(expand(m * (x - p) + height), x, near)
  medium:
    params: {p: 1..3, n: 2..3, b: [-5..-1, 1..5], step: [-0.1, -0.02, 0.01, 0.03, 0.1]}
    let: {f: expand(x^n + b * x), height: p^n + b * p, m: n * p^(n - 1) + b}
    require: [m != 0, height != 0]
    check: subs(f, x, p) + step * subs(diff(f, x), x, p)
    ask: $f({{ near }})$ for $f(x) = {{ f }}$, from $x = {{ p }}$
    ask.es: $f({{ near }})$ si $f(x) = {{ f }}$, desde $x = {{ p }}$
  hard:
    params: {n: 2..3, height: "2..10 if n == 2 else 1..3", change: [-0.02, -0.01, 0.01, 0.02, 0.03]}
    let: {p: height^n, f: "formula(sqrt(x)) if n == 2 else formula(root(x, 3))", m: height / (n * p), step: change * n * height^(n - 1)}
    ask: $\sqrt{% if n == 3 %}[3]{% endif %}{ {{ near }} }$, from $x = {{ p }}$
    ask.es: $\sqrt{% if n == 3 %}[3]{% endif %}{ {{ near }} }$, desde $x = {{ p }}$
    answer: height + change
    check: height + step * subs(diff(f, x), x, p)
