id: systems-by-elimination
title: Solving systems by elimination
title.es: Resolver sistemas por eliminación
skills: [systems-by-elimination]
drill: 18

instruction: Solve by elimination. Write each solution as $(x, y)$.
instruction.es: Resuelve por eliminación. Escribe cada solución como $(x, y)$.
params: {p: [-6..-1, 1..7], q: [-6..-1, 1..7]}
let: {c: a * p + b * q, f: d * p + g * q, s: "lcm(abs(b), abs(g)) / abs(b)", t: -s * b / g}
require: s * a + t * d != 0
ask: $\begin{cases} {{ a }}x + {{ b }}y = {{ c }} \\ {{ d }}x + {{ g }}y = {{ f }} \end{cases}$
key: ({{ p }}, {{ q }})
type: list
check: solve([a * x + b * y == c, d * x + g * y == f], [x, y])
hint: Make the coefficients of one variable opposites, and then add the equations.
hint.es: Haz que los coeficientes de una variable sean opuestos y luego suma las ecuaciones.
solution: |
  {% if s > 1 %}Multiply the first equation by ${{ s }}$ and the second by ${{ t }}$. {% elif t != 1 %}Multiply the second
  equation by ${{ t }}$. {% endif %}Adding the equations removes $y$: ${{ s * a + t * d }}x = {{ s * c + t * f }}$. Put
  $x = {{ p }}$ into the first equation: ${{ b }}y = {{ b * q }}$. The solution is $({{ p }}, {{ q }})$.
solution.es: |
  {% if s > 1 %}Multiplica la primera ecuación por ${{ s }}$ y la segunda por ${{ t }}$. {% elif t != 1 %}Multiplica la
  segunda ecuación por ${{ t }}$. {% endif %}Al sumar las ecuaciones se elimina $y$:
  ${{ s * a + t * d }}x = {{ s * c + t * f }}$. Sustituye $x = {{ p }}$ en la primera ecuación: ${{ b }}y = {{ b * q }}$. La
  solución es $({{ p }}, {{ q }})$.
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
    params: {a: 2..7, b: [-5..-2, 2..5], d: [-5..-2, 2..7], g: [-5..-2, 2..7]}
    require: b % g != 0 and g % b != 0 and a % d != 0 and d % a != 0 and gcd(a, b) == 1 and gcd(d, g) == 1
