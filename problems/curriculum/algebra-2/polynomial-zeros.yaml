id: polynomial-zeros
title: Finding zeros of polynomials
title.es: Hallar los ceros de polinomios
skills: [polynomial-zeros]

instruction: Find all the real zeros.
instruction.es: Halla todos los ceros reales.
params: {q: [-5..-1, 1..5]}
ask: $f(x) = {{ f }}$
answer: set(zeros)
check: solve(f == 0, x)
mistakes:
  - answer: set([-t for t in zeros])
    feedback: |
      Check the signs: a factor $x - a$ gives the zero $a$.
    feedback.es: |
      Revisa los signos: un factor $x - a$ da el cero $a$.
  - answer: set(slice(zeros, 1))
    feedback: One zero is missing. Every factor with $x$ counts.
    feedback.es: Falta un cero. Cuenta cada factor que tenga $x$.

tiers:
  easy:
    params: {j: 1..3, lone: -5..5, r: [-5..-1, 1..5]}
    require: len(set(zeros)) == 3
    let: {f: formula((x - lone) * (x - q)^j * (x - r)), zeros: "[lone, q, r]"}
    hint: A product is zero when one of its factors is zero.
    hint.es: Un producto es cero cuando uno de sus factores es cero.
    solution: |
      Set each factor equal to zero: $x = {{ lone }}$, $x = {{ q }}$ or $x = {{ r }}$.{% if j > 1 %} The zero ${{ q }}$ has
      multiplicity {{ j }}.{% endif %}
    solution.es: |
      Iguala cada factor a cero: $x = {{ lone }}$, $x = {{ q }}$ o $x = {{ r }}$.{% if j > 1 %} El cero ${{ q }}$ tiene
      multiplicidad {{ j }}.{% endif %}
  medium:
    params: {group: [true, false], r: [-5..-1, 1..5]}
    let:
      zeros: "[r, q, -q] if group else [0, q, r]"
      one: formula(x - zeros[0])
      two: expand((x - zeros[1]) * (x - zeros[2]))
      f: expand(one * two)
    require: q > 0 and abs(r) != q if group else q < r
    hint: Look for a common factor, or factor by grouping.
    hint.es: Busca un factor común o factoriza por agrupación.
    solution: |
      Factor: $f(x) = {{ tidy(expr="one * two") }}$. The quadratic is ${{ calc(expr="factor(two)") }}$, so the zeros are
      ${{ zeros | join(sep=", ") }}$.
    solution.es: |
      Factoriza: $f(x) = {{ tidy(expr="one * two") }}$. La cuadrática es ${{ calc(expr="factor(two)") }}$, así que los ceros
      son ${{ zeros | join(sep=", ") }}$.
  hard:
    params: {p0: [-3..-1, 1..3], n: 2..3, m: [-2, -1, 1, 2, 3]}
    let: {zeros: "[p0, q, m / n]", two: expand((x - q) * (n * x - m)), f: expand((x - p0) * two)}
    require: gcd(m, n) == 1 and abs(p0) < abs(q)
    hint: Test factors of the constant over factors of the leading coefficient. Divide out the first zero you find.
    hint.es: |
      Prueba divisores del término constante entre divisores del coeficiente principal. Divide usando el primer cero que
      halles.
    solution: |
      Testing possible rational zeros gives $f({{ p0 }}) = 0$. Dividing by $x - {{ p0 }}$ leaves
      ${{ two }} = {{ calc(expr="factor(two)") }}$. The zeros are ${{ zeros | join(sep=", ") }}$.
    solution.es: |
      Al probar los posibles ceros racionales, $f({{ p0 }}) = 0$. Al dividir entre $x - {{ p0 }}$ queda
      ${{ two }} = {{ calc(expr="factor(two)") }}$. Los ceros son ${{ zeros | join(sep=", ") }}$.
