id: systems-by-substitution
title: Solving systems by substitution
title.es: Resolver sistemas por sustitución
skills: [systems-by-substitution]

instruction: Solve by substitution. Write $(x, y)$, *no solution* or *infinitely many*.
instruction.es: Resuelve por sustitución. Escribe $(x, y)$, *sin solución* o *infinitas*.
key: ({{ p }}, {{ q }})
type: list
hint: Get one variable alone in one equation, and put that expression into the other equation.
hint.es: Despeja una variable en una ecuación y sustituye esa expresión en la otra.
mistakes:
  - answer: "[q, p]"
    feedback: Write $x$ first and $y$ second.
    feedback.es: Escribe primero $x$ y luego $y$.
  - when: len(given) == 2 and (given[0] == p or given[1] == q)
    feedback: One value is right. Substitute it again to find the other, and watch the signs.
    feedback.es: Un valor es correcto. Sustitúyelo otra vez para hallar el otro y cuida los signos.

tiers:
  easy:
    params: {p: 1..8, m: 2..5, a: 1..6, b: 1..3}
    let: {q: m * p, c: a * p + b * q}
    require: q <= 24
    ask: $\begin{cases} y = {{ m }}x \\ {{ a }}x + {{ b }}y = {{ c }} \end{cases}$
    check: solve([y == m * x, a * x + b * y == c], [x, y])
    solution: |
      Replace $y$ with ${{ m }}x$: ${{ a }}x + {{ b * m }}x = {{ c }}$. So ${{ a + b * m }}x = {{ c }}$, and $x = {{ p }}$.
      Then $y = {{ m }}({{ p }}) = {{ q }}$.
    solution.es: |
      Sustituye $y$ por ${{ m }}x$: ${{ a }}x + {{ b * m }}x = {{ c }}$. Así, ${{ a + b * m }}x = {{ c }}$ y $x = {{ p }}$.
      Luego $y = {{ m }}({{ p }}) = {{ q }}$.
  medium:
    params: {p: [-6..-1, 1..6], q: [-7..-1, 1..7], m: [-3..-1, 1..4], a: 2..6, b: [-4..-2, 2..4]}
    let: {k: q - m * p, c: a * p + b * q}
    require: k != 0 and abs(k) <= 15 and abs(a + b * m) > 1
    ask: $\begin{cases} y = {{ m }}x + {{ k }} \\ {{ a }}x + {{ b }}y = {{ c }} \end{cases}$
    check: solve([y == m * x + k, a * x + b * y == c], [x, y])
    solution: |
      Substitute for $y$: ${{ a }}x + {{ b }}({{ m }}x + {{ k }}) = {{ c }}$. So ${{ a + b * m }}x = {{ c - b * k }}$, and
      $x = {{ p }}$. The first equation then gives $y = {{ q }}$.
    solution.es: |
      Sustituye $y$: ${{ a }}x + {{ b }}({{ m }}x + {{ k }}) = {{ c }}$. Así, ${{ a + b * m }}x = {{ c - b * k }}$ y
      $x = {{ p }}$. La primera ecuación da entonces $y = {{ q }}$.
  hard:
    params:
      kind: 0..2
      p: [-8..-1, 1..8]
      q: "[0] if kind == 2 else (-7..-1) + (1..7)"
      m: [-5..-2, 2..5]
      a: [-5..-2, 2..6]
      b: "(-7..-2) + (2..7) if kind == 0 else [a * m]"
    cases: {left: kind == 0 and p < 0, right: kind == 0 and p > 0, special: kind > 0}
    let: {k: p + m * q if kind == 0 else p, c: a * p + b * q if kind == 0 else a * p + q}
    require: k != 0 and (kind > 0 or abs(b - a * m) > 1) and abs(c) <= 50
    ask: $\begin{cases} {{ a }}x + {{ b }}y = {{ c }} \\ x + {{ m }}y = {{ k }} \end{cases}$
    key: "{% if kind == 0 %}({{ p }}, {{ q }}){% elif kind == 1 %}no solution{% else %}infinitely many{% endif %}"
    type:
    aliases:
      infinitely many: [infinite, infinite solutions, infinitely many solutions, ∞, infinitas soluciones, tiene infinitas soluciones]
    check: solve([x + m * y == k, a * x + b * y == c], [x, y]) if b != a * m else 'infinitely many' if c / a == k else set([])
    solution: |
      The second equation gives $x = {{ k }} + {{ -m }}y$. Substitute: ${{ a }}({{ k }} + {{ -m }}y) + {{ b }}y = {{ c }}$.
      So {% if kind == 0 %}${{ b - a * m }}y = {{ c - a * k }}$ and $y = {{ q }}$, and then $x = {{ p }}$.{% else %}$y$ cancels,
      and ${{ a * k }} = {{ c }}$. That is {% if kind == 1 %}never true, so there is no solution.{% else %}always true, so there
      are infinitely many solutions.{% endif %}{% endif %}
    solution.es: |
      La segunda ecuación da $x = {{ k }} + {{ -m }}y$. Sustituye: ${{ a }}({{ k }} + {{ -m }}y) + {{ b }}y = {{ c }}$. Así,
      {% if kind == 0 %}${{ b - a * m }}y = {{ c - a * k }}$, de donde $y = {{ q }}$, y luego $x = {{ p }}$.{% else %}$y$ se cancela
      y queda ${{ a * k }} = {{ c }}$. Eso {% if kind == 1 %}nunca es cierto, así que no hay solución.{% else %}siempre es cierto,
      así que hay infinitas soluciones.{% endif %}{% endif %}
    mistakes:
      - when: kind > 0
        feedback: Both variables cancel. A false statement then means no solution, and a true one means infinitely many.
        feedback.es: Se cancelan ambas variables. Si queda algo falso, no hay solución; si queda algo cierto, hay infinitas.

words.es: {infinitely many: infinitas}
