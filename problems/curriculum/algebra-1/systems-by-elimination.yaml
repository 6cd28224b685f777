id: systems-by-elimination
title: Solving systems by elimination
title.es: Resolver sistemas por eliminación
skills: [systems-by-elimination]

instruction: Solve by elimination. Write $(x, y)$, *no solution* or *infinitely many*.
instruction.es: Resuelve por eliminación. Escribe $(x, y)$, *sin solución* o *infinitas*.
params: {kind: [0], p: [-6..-1, 1..7], q: [-6..-1, 1..7]}
let: {c: a * p + b * q, f: d * p + g * q, s: "lcm(abs(b), abs(g)) / abs(b)", t: -s * b / g}
require: kind > 0 or s * a + t * d != 0
ask: $\begin{cases} {{ a }}x + {{ b }}y = {{ c }} \\ {{ d }}x + {{ g }}y = {{ f }} \end{cases}$
key: ({{ p }}, {{ q }})
type: list
check: solve([a * x + b * y == c, d * x + g * y == f], [x, y])
hint: Make the coefficients of one variable opposites, and then add the equations.
hint.es: Haz que los coeficientes de una variable sean opuestos y luego suma las ecuaciones.
solution: |
  {% if s > 1 %}Multiply the first equation by ${{ s }}$ and the second by ${{ t }}$. {% elif t != 1 %}Multiply the second
  equation by ${{ t }}$. {% endif %}Adding the equations removes {% if kind == 0 %}$y$: ${{ s * a + t * d }}x = {{ s * c + t * f }}$.
  Put $x = {{ p }}$ into the first equation: ${{ b }}y = {{ b * q }}$. The solution is $({{ p }}, {{ q }})$.{% else %}both
  variables: $0 = {{ s * c + t * f }}$. That is {% if kind == 1 %}never true, so there is no solution.{% else %}always true, so
  there are infinitely many solutions.{% endif %}{% endif %}
solution.es: |
  {% if s > 1 %}Multiplica la primera ecuación por ${{ s }}$ y la segunda por ${{ t }}$. {% elif t != 1 %}Multiplica la
  segunda ecuación por ${{ t }}$. {% endif %}Al sumar las ecuaciones {% if kind == 0 %}se elimina $y$:
  ${{ s * a + t * d }}x = {{ s * c + t * f }}$. Sustituye $x = {{ p }}$ en la primera ecuación: ${{ b }}y = {{ b * q }}$. La
  solución es $({{ p }}, {{ q }})$.{% else %}se eliminan ambas variables: $0 = {{ s * c + t * f }}$. Eso {% if kind == 1 %}nunca
  es cierto, así que no hay solución.{% else %}siempre es cierto, así que hay infinitas soluciones.{% endif %}{% endif %}
mistakes:
  - answer: "[q, p]"
    feedback: Write $x$ first and $y$ second.
    feedback.es: Escribe primero $x$ y luego $y$.
  - when: len(given) == 2 and (given[0] == p or given[1] == q)
    feedback: One value is right. Substitute it again to find the other, and watch the signs.
    feedback.es: Un valor es correcto. Sustitúyelo otra vez para hallar el otro y cuida los signos.

tiers:
  easy:
    params: {p: 1..8, q: 1..8, a: 1..5, b: 1..4, d: 1..5}
    let: {g: -b}
    require: gcd(a, b) == 1 and gcd(d, b) == 1
  medium:
    params: {a: 2..7, g: [-2, -1, 1, 2, 3], k: [-3, -2, 2, 3], d: 1..5}
    let: {b: k * g}
    require: gcd(a, b) == 1 and gcd(d, g) == 1
  hard:
    params:
      kind: 0..2
      q: "[0] if kind == 2 else (-6..-1) + (1..7)"
      i: "2..7 if kind == 0 else 1..3"
      j: "(-5..-2) + (2..5) if kind == 0 else [-3, -2, -1, 1, 2, 3]"
      m: "(-5..-2) + (2..7) if kind == 0 else [2, 3]"
      n: "(-5..-2) + (2..7) if kind == 0 else [-3, -2, 2, 3, 5]"
    cases: {left: kind == 0 and p < 0, right: kind == 0 and p > 0, special: kind > 0}
    let:
      a: i if kind == 0 else m * i
      b: j if kind == 0 else m * j
      d: m if kind == 0 else n * i
      g: n if kind == 0 else n * j
      c: a * p + b * q if kind == 0 else m * p
      f: d * p + g * q if kind == 0 else n * (p + q)
    require:
      - b % g != 0 and g % b != 0 and a % d != 0 and d % a != 0
      - gcd(i, j) == 1 and gcd(m, n) == 1
    key: "{% if kind == 0 %}({{ p }}, {{ q }}){% elif kind == 1 %}no solution{% else %}infinitely many{% endif %}"
    type:
    aliases:
      infinitely many: [infinite, infinite solutions, infinitely many solutions, ∞, infinitas soluciones, tiene infinitas soluciones]
    check: >-
      solve([a * x + b * y == c, d * x + g * y == f], [x, y]) if a * g != b * d else 'infinitely many' if a * f == c * d else
      set([])
    mistakes:
      - when: kind > 0
        feedback: Both variables cancel. A false statement then means no solution, and a true one means infinitely many.
        feedback.es: Se cancelan ambas variables. Si queda algo falso, no hay solución; si queda algo cierto, hay infinitas.

words.es: {infinitely many: infinitas}
