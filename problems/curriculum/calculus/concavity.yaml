id: concavity
title: Concavity and inflection points
title.es: Concavidad y puntos de inflexión
skills: [concavity]

params: {b: [-8..-1, 1..8], c: -6..6}
let: {df: "diff(f, x)", d2: "diff(f, x, 2)"}
hint: Find $f''(x)$, and see where it changes sign.
hint.es: Halla $f''(x)$ y observa dónde cambia de signo.

tiers:
  easy:
    params: {a: [-1, 1, 2], p: [-2, -1, 1, 2, 3]}
    let: {f: expand(a*x^3 - 3*a*p*x^2 + b*x + c), height: "subs(f, x, p)"}
    instruction: Find the inflection point $(x, y)$.
    instruction.es: Halla el punto de inflexión $(x, y)$.
    ask: $f(x) = {{ f }}$
    answer: "[p, height]"
    check: "[first(k for k in -5..5 if subs(d2, x, k) == 0), (subs(f, x, p - 1) + subs(f, x, p + 1)) / 2]"
    solution: |
      $f'(x) = {{ df }}$ and $f''(x) = {{ d2 }}$, which changes sign at $x = {{ p }}$. There $f({{ p }}) = {{ height }}$,
      so the point is $({{ p }}, {{ height }})$.
    solution.es: |
      $f'(x) = {{ df }}$ y $f''(x) = {{ d2 }}$, que cambia de signo en $x = {{ p }}$. Allí $f({{ p }}) = {{ height }}$,
      así que el punto es $({{ p }}, {{ height }})$.
    mistakes:
      - answer: "[p, 0]"
        feedback: Use $f$, not $f''$, to find the height.
        feedback.es: Usa $f$, no $f''$, para hallar la altura.
      - answer: "[p, subs(df, x, p)]"
        feedback: Use $f$, not $f'$, to find the height.
        feedback.es: Usa $f$, no $f'$, para hallar la altura.
  medium:
    params: {a: [-2, -1, 1, 2], p: [-4..-1, 1..4], s: [-1, 1]}
    let: {f: expand(a*x^3 - 3*a*p*x^2 + b*x + c)}
    instruction: Give the largest open interval.
    instruction.es: Da el mayor intervalo abierto.
    ask: $f(x) = {{ f }}$. Where is $f$ concave {% if s > 0 %}up{% else %}down{% endif %}?
    ask.es: $f(x) = {{ f }}$. ¿Dónde es cóncava hacia {% if s > 0 %}arriba{% else %}abajo{% endif %}?
    answer: interval(p, inf, '()') if a * s > 0 else interval(-inf, p, '()')
    check: solve(s * d2 > 0, x)
    solution: |
      $f'(x) = {{ df }}$ and $f''(x) = {{ d2 }}$. Solving ${{ d2 }} {% if s > 0 %}>{% else %}<{% endif %} 0$ gives
      ${{ answer }}$.
    solution.es: |
      $f'(x) = {{ df }}$ y $f''(x) = {{ d2 }}$. Al resolver ${{ d2 }} {% if s > 0 %}>{% else %}<{% endif %} 0$ se
      obtiene ${{ answer }}$.
    mistakes:
      - answer: solve(s * d2 < 0, x)
        feedback: Concave up means $f'' > 0$, and concave down means $f'' < 0$.
        feedback.es: Es cóncava hacia arriba si $f'' > 0$, y hacia abajo si $f'' < 0$.
      - answer: solve(s * subs(d2, x, -x) < 0, x)
        feedback: Check the signs when you solve $f''(x) = 0$.
        feedback.es: Revisa los signos al resolver $f''(x) = 0$.
  hard:
    params: {c: [0], a: [-1, 1], p: -3..1, q: p + 1..3}
    let: {s: -a, f: expand(a*x^4 - 2*a*(p + q)*x^3 + 6*a*p*q*x^2 + b*x)}
    instruction: Give the largest open interval.
    instruction.es: Da el mayor intervalo abierto.
    ask: $f(x) = {{ f }}$. Where is $f$ concave {% if s > 0 %}up{% else %}down{% endif %}?
    ask.es: $f(x) = {{ f }}$. ¿Dónde es cóncava hacia {% if s > 0 %}arriba{% else %}abajo{% endif %}?
    answer: interval(p, q, '()')
    check: solve(s * d2 > 0, x)
    solution: |
      $f''(x) = {{ d2 }} = {{ calc(expr="factor(d2)") }}$. It is {% if s > 0 %}positive{% else %}negative{% endif %} only
      between its zeros, on ${{ answer }}$.
    solution.es: |
      $f''(x) = {{ d2 }} = {{ calc(expr="factor(d2)") }}$. Es {% if s > 0 %}positiva{% else %}negativa{% endif %} solo
      entre sus ceros, en ${{ answer }}$.
    mistakes:
      - answer: solve(s * d2 < 0, x)
        feedback: Concave up means $f'' > 0$, and concave down means $f'' < 0$.
        feedback.es: Es cóncava hacia arriba si $f'' > 0$, y hacia abajo si $f'' < 0$.
      - answer: interval(-q, -p, '()')
        feedback: Check the signs when you solve $f''(x) = 0$.
        feedback.es: Revisa los signos al resolver $f''(x) = 0$.
