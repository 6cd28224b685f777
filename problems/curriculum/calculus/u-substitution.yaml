id: u-substitution
title: Integration by substitution
title.es: Integración por sustitución
skills: [u-substitution]

instruction: Integrate by substitution. Give exact answers.
instruction.es: Integra por sustitución. Da respuestas exactas.
let:
  dw: diff(w, x)
  G: "[expand(u^(n + 1)/(n + 1)), formula(sin(u)), formula(-cos(u)), formula(e^u), formula(ln(abs(u))), formula(2*u^(3/2)/3)][k]"
  g: "[formula(u^n), formula(cos(u)), formula(sin(u)), formula(e^u), formula(1/u), formula(sqrt(u))][k]"
  f: formula(front / w) if k == 4 else formula(front * subs(g, u, w))
  scale: simplify(front / dw)
  H: expand(scale * G) if k != 5 else formula(lead * u^(3/2))
  lead: 2 * scale / 3
  inside: expand(scale * g)
ask: $\displaystyle\int {{ f }}\,dx$
answer: formula(subs(H, u, w) + C)
check: antiderivative(f, x)
hint: Let $u$ be the inside function, and write $dx$ in terms of $du$.
hint.es: Llama $u$ a la función interior y escribe $dx$ en términos de $du$.
solution: |
  Let $u = {{ w }}$, so $du = {{ dw }}\,dx$. The integral becomes $\int {{ inside }}\,du = {{ H }} + C$. Substitute
  back: ${{ answer }}$.
solution.es: |
  Sea $u = {{ w }}$, así que $du = {{ dw }}\,dx$. La integral queda $\int {{ inside }}\,du = {{ H }} + C$. Vuelve a la
  variable $x$: ${{ answer }}$.

tiers:
  easy:
    params: {k: 0..3, a: 2..7, b: [-7..-1, 1..7], n: "(3..6) if k == 0 else [3]"}
    let: {w: formula(a*x + b), front: 1}
    mistakes:
      - answer: formula(subs(G, u, w) + C)
        feedback: $du = {{ a }}\,dx$, so divide by {{ a }}.
        feedback.es: $du = {{ a }}\,dx$, así que divide entre {{ a }}.
      - answer: formula(a * subs(G, u, w) + C)
        feedback: Divide by {{ a }}; do not multiply.
        feedback.es: Divide entre {{ a }}; no multipliques.
  medium:
    params: {k: 0..5, a: 1..6, m: 2..3, b: 1..7, n: "(3..5) if k == 0 else [3]"}
    let: {w: formula(x^m + b), front: formula(a*x^(m - 1))}
    cases: {power: k == 0, cosine: k == 1, sine: k == 2, exponential: k == 3, reciprocal: k == 4, root: k == 5}
    mistakes:
      - answer: formula(a * subs(G, u, w) + C)
        feedback: $du$ has a factor of {{ m }}, so divide by it.
        feedback.es: $du$ tiene un factor {{ m }}, así que divide entre él.
      - answer: formula(x^m * subs(H, u, w) + C)
        feedback: The power of $x$ in front is part of $du$. Do not integrate it separately.
        feedback.es: La potencia de $x$ del frente es parte de $du$. No la integres por separado.
  hard:
    params: {shape: 0..3, a: 1..6, n: 2..4, b: "[1, 2] if shape in [1, 2] else 1..3"}
    cases: {power: shape == 0, sine: shape == 1, logarithm: shape == 2, quotient: shape == 3}
    let:
      k: "[0, 0, 0, 4][shape]"
      w: "[formula(x^2 + b), formula(sin(x)), formula(ln(x)), formula(x^2 + b)][shape]"
      front: "[formula(a*x), formula(a*cos(x)), formula(a/x), formula(a*x)][shape]"
      f: formula(a*w^n/x) if shape == 2 else formula(front/w) if shape == 3 else formula(front*w^n)
      p: 1 if shape == 2 else 0
      q: "[1, pi / (4 * b - 2), e^b, n][shape]"
      low: subs(w, x, p)
      high: subs(w, x, q)
    ask: |-
      $\displaystyle\int_{{ p }}^{{ q }} {% if shape == 2 %}\frac{ {% if a > 1 %}{{ a }}{% endif %}(\ln x)^{{ n }}
      }{x}{% else %}{{ f }}{% endif %}\,dx$
    answer: scale * ln(high / low) if k == 4 else subs(H, u, high) - subs(H, u, low)
    check: integrate(f, x, p, q)
    solution: |
      Let $u = {{ w }}$, so $du = {{ dw }}\,dx$. Change the limits too: $\int_{{ low }}^{{ high }} {{ inside }}\,du =
      \left[{{ H }}\right]_{{ low }}^{{ high }} = {{ answer }}$.
    solution.es: |
      Sea $u = {{ w }}$, así que $du = {{ dw }}\,dx$. Cambia también los límites: $\int_{{ low }}^{{ high }} {{ inside }}\,du =
      \left[{{ H }}\right]_{{ low }}^{{ high }} = {{ answer }}$.
    mistakes:
      - answer: scale * ln(high) if k == 4 else subs(H, u, q) - subs(H, u, p)
        feedback: Change both limits to values of $u$.
        feedback.es: Cambia los dos límites a valores de $u$.
      - answer: 2 * scale * ln(high / low) if k == 4 else scale * (high^(n + 1) - low^(n + 1))
        feedback: Check the constant that you divide by.
        feedback.es: Revisa la constante entre la que divides.
