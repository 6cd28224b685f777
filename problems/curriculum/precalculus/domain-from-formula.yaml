id: domain-from-formula
title: Finding the domain from a formula
title.es: Hallar el dominio a partir de una fórmula
skills: [domain-from-formula]

instruction: Find the domain. Write it in interval notation.
instruction.es: Halla el dominio. Escríbelo en notación de intervalos.
let: {reals: "interval(-inf, inf, '()')"}
ask: $f(x) = {% if over %}\dfrac{ {{ top }} }{ {{ bottom }} }{% else %}{{ f }}{% endif %}$
hint: A denominator cannot be zero, a square root needs an input of at least 0, and a logarithm needs a positive input.
hint.es: Un denominador no puede ser cero, una raíz cuadrada necesita un valor no negativo y un logaritmo, uno positivo.
mistakes:
  - answer: reals
    feedback: Some inputs make the formula undefined. Leave them out.
    feedback.es: Algunos valores dejan la fórmula sin definir. Exclúyelos.

tiers:
  easy:
    params: {p: [-9..-1, 1..9], over: [true, false], top: "1..5 if over else [1]"}
    let:
      bottom: formula(x - p)
      f: formula(sqrt(bottom))
      make(t): difference(reals, [t]) if over else interval(t, inf, '[)')
    answer: make(p)
    check: union(solve(bottom < 0, x), solve(bottom > 0, x)) if over else solve(bottom >= 0, x)
    solution: |
      {% if over %}The denominator is zero at $x = {{ p }}$, so leave that out{% else %}The root needs ${{ bottom }} \ge 0$,
      so $x \ge {{ p }}${% endif %}. The domain is ${{ answer }}$.
    solution.es: |
      {% if over %}El denominador se anula en $x = {{ p }}$, así que exclúyelo{% else %}La raíz necesita
      ${{ bottom }} \ge 0$, así que $x \ge {{ p }}${% endif %}. El dominio es ${{ answer }}$.
    mistakes:
      - answer: make(-p)
        feedback: |
          Check the sign: ${{ bottom }}$ is zero at $x = {{ p }}$.
        feedback.es: |
          Revisa el signo: ${{ bottom }}$ se anula en $x = {{ p }}$.
  medium:
    params: {kind: 1..3, a: "[1] if kind == 1 else [-3, -2, 2, 3, 4]", p: [-6..-1, 1..6], q: "1..7 if kind == 1 else [0]"}
    let:
      over: kind == 1
      top: formula(x)
      bottom: expand((x - p) * (x - q))
      inside: formula(a * x - a * p) if a > 0 else formula(-a * p + a * x)
      f: formula(sqrt(inside)) if kind == 2 else formula(ln(inside))
      ray(up, shut): interval(p, inf, '[)' if shut else '()') if up else interval(-inf, p, '(]' if shut else '()')
    require: p < q or not over
    cases: {fraction: kind == 1, root: kind == 2, logarithm: kind == 3}
    answer: difference(reals, [p, q]) if over else ray(a > 0, kind == 2)
    check: difference(reals, solve(bottom == 0, x)) if over else solve(inside >= 0 if kind == 2 else inside > 0, x)
    solution: |
      {% if over %}The denominator is $(x - {{ p }})(x - {{ q }})$, so leave out ${{ p }}$ and
      ${{ q }}${% elif kind == 2 %}The root needs ${{ inside }} \ge 0${% else %}The logarithm needs
      ${{ inside }} > 0${% endif %}. The domain is ${{ answer }}$.
    solution.es: |
      {% if over %}El denominador es $(x - {{ p }})(x - {{ q }})$, así que excluye ${{ p }}$ y
      ${{ q }}${% elif kind == 2 %}La raíz necesita ${{ inside }} \ge 0${% else %}El logaritmo necesita
      ${{ inside }} > 0${% endif %}. El dominio es ${{ answer }}$.
    mistakes:
      - answer: difference(reals, [p, q, 0]) if over else ray(a > 0, kind != 2)
        feedback: Zero is allowed in a numerator or a square root, but not in a logarithm.
        feedback.es: El cero se admite en un numerador o en una raíz cuadrada, pero no en un logaritmo.
      - answer: difference(reals, [-p, -q]) if over else ray(a < 0, kind == 2)
        feedback: Check the signs by trying a value from your answer in the formula.
        feedback.es: |
          Revisa los signos: prueba en la fórmula un valor de tu respuesta.
  hard:
    params: {over: [true, false], p: -6..3, q: p + 1..7}
    let: {top: formula(sqrt(x - p)), bottom: formula(x - q), inside: expand((x - p) * (x - q)), f: formula(sqrt(inside))}
    require: q != 0
    answer: difference(interval(p, inf, '[)'), [q]) if over else difference(reals, interval(p, q, '()'))
    check: intersection(solve(formula(x) - p >= 0, x), solve(bottom^2 > 0, x)) if over else solve(inside >= 0, x)
    solution: |
      {% if over %}The root needs $x \ge {{ p }}$, and the denominator needs $x \ne {{ q }}${% else %}The root needs
      ${{ calc(expr="factor(inside)") }} \ge 0$, which fails only between ${{ p }}$ and ${{ q }}${% endif %}. The domain is
      ${{ answer }}$.
    solution.es: |
      {% if over %}La raíz necesita $x \ge {{ p }}$ y el denominador, $x \ne {{ q }}${% else %}La raíz necesita
      ${{ calc(expr="factor(inside)") }} \ge 0$, lo que solo falla entre ${{ p }}$ y ${{ q }}${% endif %}. El dominio es
      ${{ answer }}$.
    mistakes:
      - answer: interval(p, inf, '[)') if over else interval(p, q)
        feedback: |
          Try a value from your answer: every root and denominator must be defined there.
        feedback.es: |
          Prueba valores de tu respuesta: cada raíz y cada cociente deben estar definidos.
      - answer: difference(reals, [q]) if over else interval(q, inf, '[)')
        feedback: Find every $x$ for which the input of the root is at least 0.
        feedback.es: Halla todos los $x$ para los que el radicando no es negativo.
