id: improper-integrals
title: Improper integrals
title.es: Integrales impropias
skills: [improper-integrals]

instruction: Find the exact value. If there is none, write *diverges*.
instruction.es: Halla el valor exacto. Si no existe, escribe *diverge*.
let:
  finite: value != inf
  high: inf
  named(v): "'diverges' if v == inf else v"
ask: $\displaystyle\int_{{ low }}^{{ high }} {{ f }}\,dx$
answer: named(value)
aliases: {diverges: [divergent, it diverges, infinity, inf, ∞, DNE]}
check: named(limit(F - subs(F, x, low), x, inf)) if equivalent(diff(F, x), f) else -1
hint: Replace the troublesome limit of integration by a letter, integrate, and then take a limit.
hint.es: Cambia por una letra el límite de integración problemático, integra y luego toma el límite.
solution: >-
  An antiderivative is $F(x) = {{ F }}$. As $x \to \infty$, it {% if finite %}approaches 0, so the integral is $0 - F({{ low
  }}) = {{ answer }}$.{% else %}grows without bound, so the integral diverges.{% endif %}
solution.es: >-
  Una antiderivada es $F(x) = {{ F }}$. Cuando $x \to \infty$, {% if finite %}tiende a 0, así que la integral es $0 - F({{ low
  }}) = {{ answer }}$.{% else %}crece sin límite, así que la integral diverge.{% endif %}
mistakes:
  - answer: -value if finite else 'diverges'
    feedback: The function is positive, so its integral is too. Check the limit and the signs.
    feedback.es: La función es positiva, así que su integral también. Revisa el límite y los signos.
  - answer: >-
      'diverges' if finite else 'converges'
    feedback: An endless region may have a finite area or not. Take the limit of the antiderivative to see.
    feedback.es: Una región no acotada puede tener área finita o no. Compruébalo con el límite de la antiderivada.

tiers:
  easy:
    params: {a: 1..9, p: 1..4, low: 1..3}
    let:
      f: simplify(a / x^p)
      F: simplify(a * ln(x)) if p == 1 else simplify(a / ((1 - p) * x^(p - 1)))
      value: inf if p == 1 else a / ((p - 1) * low^(p - 1))
  medium:
    params: {shape: 0..3, a: 1..6, k: 2..5}
    let:
      low: 0
      ax: expand(a * x)
      f: "[simplify(a * e^(-k * x)), simplify(ax * e^(-k * x^2)), formula(ax / (x^2 + k)^2), formula(ax / (x^2 + k))][shape]"
      F: simplify(a / k * [-e^(-k * x), -e^(-k * x^2) / 2, -k / (2 * (x^2 + k)), k * ln(x^2 + k) / 2][shape])
      value: "[a / k, a / (2 * k), a / (2 * k), inf][shape]"
  hard:
    params: {shape: [0, 0, 1, 1, 2, 3], a: 1..5, low: 0..3, r: "1..3 if shape == 0 else 1..2 if shape == 1 else [2]"}
    let:
      u: expand(x - low)
      high: low + [r^2, r^3, r^2, r][shape]
      f: "[formula(a / sqrt(u)), formula(a / root(u, 3)), formula(a / u), formula(a / u^2)][shape]"
      c: "[2 * a, 3 * a / 2, a, -a][shape]"
      F: "[formula(c * sqrt(u)), formula(c * u^(2/3)), simplify(c * ln(u)), formula(c / u)][shape]"
      value: "[2 * a * r, 3 * a * r^2 / 2, inf, inf][shape]"
    check: named(limit(subs(F, x, high) - F, x, low, 'right'))
    solution: >-
      The function is unbounded near $x = {{ low }}$. An antiderivative is $F(x) = {{ F }}$. As $x \to {{ low }}^+$, it {% if
      finite %}approaches 0, so the integral is $F({{ high }}) - 0 = {{ answer }}$.{% else %}approaches $-\infty$, so the
      integral diverges.{% endif %}
    solution.es: >-
      La función no está acotada cerca de $x = {{ low }}$. Una antiderivada es $F(x) = {{ F }}$. Cuando $x \to {{ low }}^+$,
      {% if finite %}tiende a 0, así que la integral es $F({{ high }}) - 0 = {{ answer }}$.{% else %}tiende a $-\infty$, así
      que la integral diverge.{% endif %}

words.es: {diverges: [diverge, divergente]}
