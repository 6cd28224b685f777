id: special-products
title: Special products of binomials
title.es: Productos notables
skills: [special-products]

instruction: Use a pattern to multiply. Write each answer without parentheses.
instruction.es: Usa un producto notable para multiplicar. Escribe cada respuesta sin paréntesis.
form: expanded
params: {kind: [1, 2], s: [1, -1]}
cases: {first: kind == 1, second: kind == 2}
let: {both: expand(u + s * v), other: expand(u - s * v), uu: expand(u^2), vv: expand(v^2), twice: expand(2 * u * v)}
ask: |
  {% if kind == 1 %}$({{ both }})^2${% else %}$({{ both }})({{ other }})${% endif %}
answer: expand(uu + s * twice + vv if kind == 1 else uu - vv)
check: formula(both * (both if kind == 1 else other))
hint: The patterns are $(a \pm b)^2 = a^2 \pm 2ab + b^2$ and $(a + b)(a - b) = a^2 - b^2$.
hint.es: Los productos notables son $(a \pm b)^2 = a^2 \pm 2ab + b^2$ y $(a + b)(a - b) = a^2 - b^2$.
solution: |
  Here $a = {{ u }}$ and $b = {{ v }}$, so $a^2 = {{ uu }}$ and $b^2 = {{ vv }}$. {% if kind == 1 %}The middle term comes
  from $2ab = {{ twice }}${% else %}The middle terms cancel{% endif %}, and the product is ${{ answer }}$.
solution.es: |
  Aquí $a = {{ u }}$ y $b = {{ v }}$, así que $a^2 = {{ uu }}$ y $b^2 = {{ vv }}$. {% if kind == 1 %}El término del medio
  sale de $2ab = {{ twice }}${% else %}Los términos del medio se cancelan{% endif %}, y el producto es ${{ answer }}$.
mistakes:
  - answer: expand(uu + vv)
    feedback: |
      {% if kind == 1 %}A squared binomial also has a middle term, $2ab$.{% else %}The last terms have opposite signs, so
      their product is negative.{% endif %}
    feedback.es: |
      {% if kind == 1 %}El cuadrado de un binomio tiene también un término del medio, $2ab$.{% else %}Los últimos términos
      tienen signos opuestos, así que su producto es negativo.{% endif %}
  - answer: expand(uu + s * u * v + vv if kind == 1 else uu - twice - vv)
    feedback: Write out the two middle products, and add them.
    feedback.es: Escribe los dos productos del medio y súmalos.

tiers:
  easy:
    params: {v: 1..12}
    let: {u: formula(x)}
  medium:
    params: {a: 2..7, v: 1..9}
    let: {u: formula(a * x)}
    require: gcd(a, v) == 1
  hard:
    params: {a: 2..7, b: 2..7, m: 1..3}
    let: {u: expand(a * x^m), v: formula(b * y)}
    require: gcd(a, b) == 1
