id: polynomials-from-zeros
title: Writing polynomials from their zeros
title.es: Escribir polinomios a partir de sus ceros
skills: [polynomials-from-zeros]

instruction: |
  Write the polynomial in $x$ of least degree that has these zeros, rational coefficients and a leading coefficient of 1.
  Multiply it out.
instruction.es: |
  Escribe el polinomio en $x$ de menor grado con estos ceros, coeficientes racionales y coeficiente principal 1.
  Desarróllalo.
let: {build(xs): expand(product(formula(x) - t for t in xs))}
answer: f
form: expanded
hint: Each zero $r$ gives a factor $x - r$.
hint.es: Cada cero $r$ da un factor $x - r$.
mistakes:
  - answer: expand((-1)^degree(f, x) * subs(f, x, -x))
    feedback: |
      Check the signs: a zero $r$ gives the factor $x - r$.
    feedback.es: |
      Revisa los signos: un cero $r$ da el factor $x - r$.

tiers:
  easy:
    params: {p: [-7..-1, 1..6], q: p + 1..8}
    let: {f: expand(x^2 - (p + q) * x + p * q)}
    require: q != 0
    ask: ${{ p }}$ and ${{ q }}$
    ask.es: ${{ p }}$ y ${{ q }}$
    check: build([p, q])
    solution: The factors are $x - {{ p }}$ and $x - {{ q }}$. Their product is ${{ f }}$.
    solution.es: Los factores son $x - {{ p }}$ y $x - {{ q }}$. Su producto es ${{ f }}$.
    mistakes:
      - answer: expand(x^2 + p * q)
        feedback: |
          Multiply every term by every term: there are two $x$-terms to combine.
        feedback.es: |
          Multiplica todos los términos entre sí: hay dos términos con $x$ que combinar.
  medium:
    params: {R: {pick: 3, from: [-4..-1, 1..5]}, double: [false, false, true]}
    let: {p: "R[0]", q: "p if double else R[1]", r: "R[2]", two: expand((x - p) * (x - q)), f: expand(two * (x - r))}
    ask: |
      {% if double %}${{ p }}$ (multiplicity 2){% else %}${{ p }}$, ${{ q }}${% endif %} and ${{ r }}$
    ask.es: |
      {% if double %}${{ p }}$ (multiplicidad 2){% else %}${{ p }}$, ${{ q }}${% endif %} y ${{ r }}$
    check: expand(x^3 - (p + q + r) * x^2 + (p * q + p * r + q * r) * x - p * q * r)
    solution: |
      Multiply two factors: $(x - {{ p }})(x - {{ q }}) = {{ two }}$. Multiply that by $x - {{ r }}$: ${{ f }}$.
    solution.es: |
      Multiplica dos factores: $(x - {{ p }})(x - {{ q }}) = {{ two }}$. Multiplica el resultado por $x - {{ r }}$:
      ${{ f }}$.
    mistakes:
      - answer: build([p, r])
        feedback: There must be three factors, counting any repeated one.
        feedback.es: Debe haber tres factores, contando los repetidos.
  hard:
    params: {r: [-4..-1, 1..4], h: -3..3, n: [-1, -4, -9, 2, 3, 5]}
    let: {w: sqrt(n) if n > 0 else sqrt(-n) * i, z: h + w, bar: h - w, two: expand((x - h)^2 - n), f: expand(two * (x - r))}
    ask: ${{ r }}$ and ${{ z }}$
    ask.es: ${{ r }}$ y ${{ z }}$
    check: expand(x^3 - (r + z + bar) * x^2 + (r * z + r * bar + z * bar) * x - r * z * bar)
    hint: With rational coefficients, the conjugate of a zero is a zero too.
    hint.es: Con coeficientes racionales, el conjugado de un cero también es un cero.
    solution: |
      The conjugate ${{ bar }}$ is a zero too. The pair gives the factor ${{ two }}$. Multiply it by $x - {{ r }}$:
      ${{ f }}$.
    solution.es: |
      El conjugado ${{ bar }}$ también es un cero. El par da el factor ${{ two }}$. Multiplícalo por $x - {{ r }}$:
      ${{ f }}$.
    mistakes:
      - answer: expand(((x - h)^2 + n) * (x - r))
        feedback: |
          Check the sign when you multiply the conjugate factors: $({{ w }})^2 = {{ n }}$.
        feedback.es: |
          Revisa el signo al multiplicar los factores conjugados: $({{ w }})^2 = {{ n }}$.
