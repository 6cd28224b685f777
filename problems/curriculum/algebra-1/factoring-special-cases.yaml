id: factoring-special-cases
title: Factoring special cases
title.es: Factorizar casos especiales
skills: [factoring-special-cases]

instruction: Factor completely.
instruction.es: Factoriza por completo.
form: factored
params: {kind: [1, 2], s: [1, -1]}
cases: {first: kind == 1, second: kind == 2}
let:
  core: expand((u + s * v)^2 if kind == 1 else u^2 - v^2)
  whole: expand(g * core)
  both: expand(u + s * v)
  plus: expand(u + v)
  minus: expand(u - v)
  twice: expand(2 * u * v)
require: kind == 1 or s == 1
ask: ${{ whole }}$
key: "{% if g != 1 %}{{ g }}{% endif %}{% if kind == 1 %}({{ both }})^2{% else %}({{ plus }})({{ minus }}){% endif %}"
check: whole
hint: After taking out any common factor, look for $a^2 - b^2$ or $a^2 \pm 2ab + b^2$.
hint.es: Tras sacar el factor común, si lo hay, busca $a^2 - b^2$ o $a^2 \pm 2ab + b^2$.
solution: |
  {% if g != 1 %}Take out ${{ g }}$, which leaves ${{ core }}$. {% endif %}With $a = {{ u }}$ and $b = {{ v }}$, this is {% if kind == 1 %}a
  perfect square, since $2ab = {{ twice }}${% else %}the difference of squares $a^2 - b^2${% endif %}. So the answer is
  ${{ answer }}$.
solution.es: |
  {% if g != 1 %}Saca ${{ g }}$; queda ${{ core }}$. {% endif %}Con $a = {{ u }}$ y $b = {{ v }}$, es {% if kind == 1 %}un
  cuadrado perfecto, porque $2ab = {{ twice }}${% else %}la diferencia de cuadrados $a^2 - b^2${% endif %}. La respuesta es
  ${{ answer }}$.
mistakes:
  - answer: formula(g * (plus * minus if kind == 1 else minus^2))
    feedback: A squared binomial has a middle term. A sum times a difference has none.
    feedback.es: El cuadrado de un binomio tiene término del medio. Una suma por una diferencia no lo tiene.
  - answer: formula(g * (u - s * v)^2 if kind == 1 else g * (u + v^2) * (u - v^2))
    feedback: |
      {% if kind == 1 %}The sign in the binomial is the sign of the middle term.{% else %}Take the square root of the last
      term.{% endif %}
    feedback.es: |
      {% if kind == 1 %}El signo del binomio es el signo del término del medio.{% else %}Saca la raíz cuadrada del último
      término.{% endif %}

tiers:
  easy:
    params: {v: 1..12}
    let: {u: formula(x), g: 1}
  medium:
    params: {a: 2..9, v: 1..10}
    let: {u: formula(a * x), g: 1}
    require: gcd(a, v) == 1
  hard:
    params: {a: 1..5, b: 1..7, g: 2..5, m: 0..1}
    let: {u: expand(a * x), v: expand(b * y^m)}
    require: gcd(a, b) == 1 and a * b > 1
