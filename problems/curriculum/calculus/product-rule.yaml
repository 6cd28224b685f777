id: product-rule
title: The product rule
title.es: La regla del producto
skills: [product-rule]

instruction: Use the product rule to find $f'(x)$.
instruction.es: Usa la regla del producto para hallar $f'(x)$.
let: {f: formula(u * v), du: "diff(u, x)", dv: "diff(v, x)"}
ask: $f(x) = {{ f }}$
answer: expand(du * v + u * dv)
check: diff(expand(f), x)
hint: $(uv)' = u'v + uv'$
solution: Take $u = {{ u }}$ and $v = {{ v }}$. Then $u' = {{ du }}$ and $v' = {{ dv }}$, so $u'v + uv' = {{ answer }}$.
solution.es: Toma $u = {{ u }}$ y $v = {{ v }}$. Entonces $u' = {{ du }}$ y $v' = {{ dv }}$, así que $u'v + uv' = {{ answer }}$.
mistakes:
  - answer: expand(du * dv)
    feedback: The derivative of a product is not the product of the derivatives.
    feedback.es: La derivada de un producto no es el producto de las derivadas.
  - answer: expand(du * v - u * dv)
    feedback: |
      The two terms are added: $u'v + uv'$.
    feedback.es: |
      Los dos términos se suman: $u'v + uv'$.

tiers:
  easy:
    params: {a: 1..5, b: [-7..-1, 1..7], c: 1..3, d: [-6..-1, 1..6], n: 2..3}
    let: {u: formula(a*x + b), v: formula(c*x^n + d)}
  medium:
    params: {a: [-4..-2, 1..6], n: 1..5, k: 0..3}
    cases: {sine: k == 0, cosine: k == 1, exponential: k == 2, logarithm: k == 3}
    let: {u: formula(a*x^n), v: "[formula(sin(x)), formula(cos(x)), formula(e^x), formula(ln(x))][k]"}
  hard:
    params: {a: 1..4, b: [-6..-1, 1..6], j: 0..2, k: 0..2}
    cases: {polynomial: j == 0, exponential: j == 1, root: j == 2}
    let:
      u: "[formula(a*x^2 + b*x), formula(a*e^x + b), formula(a*sqrt(x))][j]"
      v: "[formula(sin(x)), formula(cos(x)), formula(tan(x))][k]"
    answer: formula(du * v + u * dv)
