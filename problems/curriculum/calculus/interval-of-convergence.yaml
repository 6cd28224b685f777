id: interval-of-convergence
title: Radius and interval of convergence
title.es: Radio e intervalo de convergencia
skills: [interval-of-convergence]
drill: 14

instruction: |
  Find the interval of convergence: all $x$ for which the series converges.
instruction.es: |
  Halla el intervalo de convergencia: todos los $x$ para los que la serie converge.
params: {R: 2..6}
let: {w: formula(x - c), low: c - R, high: c + R}
ask: $\displaystyle\sum_{n=1}^\infty {{ term }}$
hint: Use the ratio test. For an interval, test each endpoint separately.
hint.es: Usa el criterio del cociente. Para un intervalo, prueba cada extremo por separado.

tiers:
  easy:
    params: {c: -4..4, shape: 0..3}
    let:
      term: "[formula(w^n/R^n), formula(R^n*w^n), formula(n*w^n/R^n), formula(R^n*w^n/n)][shape]"
      radius: R if shape % 2 == 0 else 1 / R
      ratio: formula(abs(w)/R) if shape % 2 == 0 else formula(R*abs(w))
    instruction: Find the radius of convergence.
    instruction.es: Halla el radio de convergencia.
    answer: radius
    check: first(r for r in [R, 1 / R] if 1/2 < subs(term, [x, n], [c + r, 21]) / subs(term, [x, n], [c + r, 20]) < 2)
    solution: |
      The ratio test gives the limit ${{ ratio }}$. It is less than 1 when ${{ tidy(expr="abs(w)") }} < {{ radius }}$,
      so the radius is ${{ radius }}$.
    solution.es: |
      El criterio del cociente da el límite ${{ ratio }}$. Es menor que 1 cuando ${{ tidy(expr="abs(w)") }} < {{ radius }}$,
      así que el radio es ${{ radius }}$.
    mistakes:
      - answer: 1 / radius
        feedback: Solve the inequality for ${{ tidy(expr="abs(w)") }}$.
        feedback.es: Despeja ${{ tidy(expr="abs(w)") }}$ en la desigualdad.
      - answer: 2 * radius
        feedback: That is the length of the interval. The radius is half of it.
        feedback.es: Esa es la longitud del intervalo. El radio es la mitad.
  medium:
    params: {c: [-5..-1, 1..5], shape: 0..2}
    let:
      term: "[formula(w^n/R^n), formula(n*w^n/R^n), formula(w^n/(n^2*R^n))][shape]"
      ends: "'[]' if shape == 2 else '()'"
    answer: interval(low, high, ends)
    check: interval(low, high, '[]' if limit(n * subs(term, [x], [high]), n, inf) == 0 else '()')
    solution: |
      The ratio test gives ${{ tidy(expr="abs(w)") }} < {{ R }}$, so the endpoints are ${{ low }}$ and ${{ high }}$.
      {% if shape == 2 %}At both, the terms have size $\frac{1}{n^2}$, so the series converges.
      {% else %}At both, the terms do not approach 0, so the series diverges.
      {% endif %}The interval is ${{ answer }}$.
    solution.es: |
      El criterio del cociente da ${{ tidy(expr="abs(w)") }} < {{ R }}$, así que los extremos son ${{ low }}$ y
      ${{ high }}$.
      {% if shape == 2 %}En ambos, los términos tienen valor absoluto $\frac{1}{n^2}$, y la serie converge.
      {% else %}En ambos, los términos no tienden a 0, y la serie diverge.
      {% endif %}El intervalo es ${{ answer }}$.
    mistakes:
      - answer: interval(low, high, '()' if shape == 2 else '[]')
        feedback: Put each endpoint into the series, and test it.
        feedback.es: Sustituye cada extremo en la serie y analízala.
      - answer: interval(-high, -low, ends)
        feedback: The center is where ${{ w }} = 0$.
        feedback.es: El centro está donde ${{ w }} = 0$.
  hard:
    params: {c: [-5..-1, 1..5], s: [-1, 1], shape: 0..2}
    let:
      slow: "[formula(n), formula(sqrt(n)), formula(n + 1)][shape]"
      term: formula(w^n/(slow*R^n)) if s > 0 else formula((-1)^n*w^n/(slow*R^n))
      ends: "'[)' if s > 0 else '(]'"
      inside: c - s * R
      outside: c + s * R
    answer: interval(low, high, ends)
    check: interval(low, high, '[)' if subs(term, [x, n], [low, 1]) < 0 else '(]')
    solution: |
      The ratio test gives ${{ tidy(expr="abs(w)") }} < {{ R }}$. At $x = {{ outside }}$ the series is $\sum \frac{1}{ {{ slow }} }$,
      which diverges. At $x = {{ inside }}$ it alternates, with terms that shrink to 0, and converges. The interval is
      ${{ answer }}$.
    solution.es: |
      El criterio del cociente da ${{ tidy(expr="abs(w)") }} < {{ R }}$. En $x = {{ outside }}$ la serie es $\sum \frac{1}{ {{ slow }}
      }$, que diverge. En $x = {{ inside }}$ es alternante, con términos que decrecen hacia 0, y converge. El intervalo
      es ${{ answer }}$.
    mistakes:
      - answer: interval(low, high, '()')
        feedback: Test each endpoint. At one of them the series alternates.
        feedback.es: Prueba cada extremo. En uno de ellos la serie es alternante.
      - answer: interval(low, high, '(]' if s > 0 else '[)')
        feedback: Check at which endpoint the signs alternate.
        feedback.es: Revisa en cuál extremo alternan los signos.
