id: integration-by-parts
title: Integration by parts
title.es: Integración por partes
skills: [integration-by-parts]

instruction: Integrate by parts.
instruction.es: Integra por partes.
let:
  f: formula(u * dv)
  du: diff(u, x)
  v: integrate(dv, x)
  uv: expand(u * v)
  rest: expand(v * du)
  done: integrate(rest, x)
  F: expand(uv - done)
ask: $\displaystyle\int {{ f }}\,dx$
answer: formula(F + C)
check: antiderivative(f, x)
hint: $\int u\,dv = uv - \int v\,du$. Choose a $u$ that gets simpler when you differentiate it.
hint.es: $\int u\,dv = uv - \int v\,du$. Elige una $u$ que se simplifique al derivarla.
solution: |
  Take $u = {{ u }}$ and $dv = {{ dv }}\,dx$, so $du = {{ du }}\,dx$ and $v = {{ v }}$. The integral is ${{ uv }} - \int
  \left({{ rest }}\right)\,dx = {{ answer }}$.
solution.es: |
  Toma $u = {{ u }}$ y $dv = {{ dv }}\,dx$, así que $du = {{ du }}\,dx$ y $v = {{ v }}$. La integral es ${{ uv }} - \int
  \left({{ rest }}\right)\,dx = {{ answer }}$.
mistakes:
  - answer: formula(uv + done + C)
    feedback: |
      The second integral is subtracted: $uv - \int v\,du$.
    feedback.es: |
      La segunda integral se resta: $uv - \int v\,du$.
  - answer: formula(integrate(u, x) * v + C)
    feedback: The integral of a product is not the product of the integrals.
    feedback.es: La integral de un producto no es el producto de las integrales.

tiers:
  easy:
    params: {a: 1..9, k: 0..2}
    let: {u: formula(a*x), dv: "[formula(e^x), formula(sin(x)), formula(cos(x))][k]"}
  medium:
    params: {a: 1..5, b: 2..5, k: 0..3}
    cases: {exponential: k == 0, sine: k == 1, cosine: k == 2, logarithm: k == 3}
    let:
      u: formula(ln(x)) if k == 3 else formula(a*x)
      dv: "[formula(e^(b*x)), formula(sin(b*x)), formula(cos(b*x)), formula(a*x^(b - 1))][k]"
      f: formula(dv * u) if k == 3 else formula(u * dv)
  hard:
    params: {a: 1..4, b: 1..3, k: 0..3}
    let: {u: formula(a*x^2), dv: "[formula(e^(b*x)), formula(sin(b*x)), formula(cos(b*x)), formula(e^(-b*x))][k]"}
    solution: |
      Take $u = {{ u }}$ and $v = {{ v }}$ to get ${{ uv }} - \int \left({{ rest }}\right)\,dx$. By parts again, the new
      integral is ${{ done }}$. The result is ${{ answer }}$.
    solution.es: |
      Toma $u = {{ u }}$ y $v = {{ v }}$ para obtener ${{ uv }} - \int \left({{ rest }}\right)\,dx$. Otra vez por
      partes, la nueva integral es ${{ done }}$. El resultado es ${{ answer }}$.
