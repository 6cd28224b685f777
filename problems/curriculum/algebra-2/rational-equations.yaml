id: rational-equations
title: Rational equations
title.es: Ecuaciones racionales
skills: [rational-equations]

instruction: Solve. Leave out any extraneous solution.
instruction.es: Resuelve. Descarta las soluciones extrañas.
hint: Multiply both sides by the least common denominator. No solution may make a denominator zero.
hint.es: Multiplica ambos lados por el mínimo común denominador. Ninguna solución puede anular un denominador.

tiers:
  easy:
    params: {r: [-6..-1, 1..9], U: {pick: 2, from: 1..6}, k: [-2, -1, 1, 2, 3]}
    let: {a: "U[0]", b: "U[1]", p: k * a - r, q: k * b - r, u: formula(x + p), v: formula(x + q)}
    require: abs(p) < 10 and abs(q) < 10
    ask: $\dfrac{ {{ a }} }{ {{ u }} } = \dfrac{ {{ b }} }{ {{ v }} }$
    answer: r
    check: sum(solve(a / u == b / v, x))
    solution: |
      Cross multiply: ${{ calc(expr="expand(a*v)") }} = {{ calc(expr="expand(b*u)") }}$. So $x = {{ r }}$, which makes no
      denominator zero.
    solution.es: |
      Multiplica en cruz: ${{ calc(expr="expand(a*v)") }} = {{ calc(expr="expand(b*u)") }}$. Así, $x = {{ r }}$, que no anula
      ningún denominador.
    mistakes:
      - answer: (b * q - a * p) / (a - b)
        feedback: Multiply each numerator by the other denominator.
        feedback.es: Multiplica cada numerador por el otro denominador.
      - answer: (p - q) / (a - b)
        feedback: Distribute to both terms of each denominator.
        feedback.es: Distribuye a los dos términos de cada denominador.
  medium:
    params: {R: {pick: 2, from: [-6..-1, 1..7]}, p: -4..4}
    let: {r: "R[0]", s: "R[1]", u: formula(x + p), c: r + s + p, a: (r + p) * (s + p)}
    require: a != 0 and abs(a) <= 30
    ask: $x {% if a > 0 %}+{% else %}-{% endif %} \dfrac{ {{ calc(expr="abs(a)") }} }{ {{ u }} } = {{ c }}$
    answer: set(R)
    check: solve(x + a / u == c, x)
    solution: |
      Multiply by ${{ u }}$ and collect terms: ${{ calc(expr="expand((x - r)*(x - s))") }} = 0$. So $x = {{ r }}$ or
      $x = {{ s }}$. Neither makes the denominator zero.
    solution.es: |
      Multiplica por ${{ u }}$ y agrupa: ${{ calc(expr="expand((x - r)*(x - s))") }} = 0$. Así, $x = {{ r }}$ o
      $x = {{ s }}$. Ninguna anula el denominador.
    mistakes:
      - answer: set([-r, -s])
        feedback: |
          Check the signs: a factor $x - a$ gives $x = a$.
        feedback.es: |
          Revisa los signos: un factor $x - a$ da $x = a$.
      - when: len(given) == 1
        feedback: The quadratic has two solutions, and both check.
        feedback.es: La cuadrática tiene dos soluciones, y ambas cumplen.
  hard:
    params: {p: [-4..-1, 1..4], q: [-5..-1, 1..5], b: [-5..-1, 1..5]}
    let: {c: p * (p - q), r: q - b - p, u: formula(x - p), v: formula(x - q), both: expand(u * v)}
    require: p != q and r != p and r != q and c > 0
    ask: |
      $\dfrac{x}{ {{ u }} } {% if b > 0 %}+{% else %}-{% endif %} \dfrac{ {{ calc(expr="abs(b)") }} }{ {{ v }} } = \dfrac{ {{ c }} }{ {{ both }} }$
    answer: set([r])
    check: set(x for x in -15..15 if x != p and x != q and x / (x - p) + b / (x - q) == c / ((x - p) * (x - q)))
    solution: |
      Multiply by $({{ u }})({{ v }})$ and collect terms: ${{ calc(expr="expand((x - r)*u)") }} = 0$. So $x = {{ r }}$ or
      $x = {{ p }}$. But ${{ p }}$ makes a denominator zero, so $x = {{ r }}$.
    solution.es: |
      Multiplica por $({{ u }})({{ v }})$ y agrupa: ${{ calc(expr="expand((x - r)*u)") }} = 0$. Así, $x = {{ r }}$ o
      $x = {{ p }}$. Pero ${{ p }}$ anula un denominador, así que $x = {{ r }}$.
    mistakes:
      - answer: set([r, p])
        feedback: One of those values makes a denominator zero, so it is extraneous.
        feedback.es: Uno de esos valores anula un denominador, así que es una solución extraña.
      - answer: set([])
        feedback: Only one solution of the quadratic is extraneous. The other checks.
        feedback.es: Solo una solución de la cuadrática es extraña. La otra cumple.
