id: solving-systems-with-matrices
title: Solving systems with matrices and Cramer's rule
title.es: Resolver sistemas con matrices y la regla de Cramer
skills: [solving-systems-with-matrices]
drill: 12

let:
  D: det(M)
  rhs: "[dot(r, roots) for r in M]"
  swapped(j): "[replace(M[r], j, rhs[r]) for r in 0..len(M) - 1]"
  Ds: "[det(swapped(j)) for j in 0..len(M) - 1]"
  sides: "[expand(r[0] * x + r[1] * y + (r[2] if len(M) == 3 else 0) * z) for r in M]"
require: [D != 0, "len(unique(roots)) > 1"]
ask: >-
  $\begin{cases} {% for side in sides %}{{ side }} = {{ rhs[loop.index0] }}{% if not loop.last %} \\ {% endif %}{% endfor %}
  \end{cases}$
key: x = {{ roots[0] }}, y = {{ roots[1] }}
check: "[d / D for d in Ds]"
hint: To find a variable, replace its column by the constants. Divide that determinant by the original one.
hint.es: Para hallar una variable, cambia su columna por las constantes. Divide ese determinante entre el original.
mistakes:
  - answer: >-
      [-r for r in roots]
    feedback: Every sign is reversed. A $2 \times 2$ determinant is $ad - bc$.
    feedback.es: Todos los signos están cambiados. Un determinante de $2 \times 2$ es $ad - bc$.
  - answer: Ds
    feedback: Divide by the determinant of the coefficients.
    feedback.es: Divide entre el determinante de los coeficientes.

tiers:
  easy:
    instruction: Solve by Cramer's rule. Give $(x, y)$.
    instruction.es: Resuelve con la regla de Cramer. Da $(x, y)$.
    params: {a: 1..5, b: [-4..-1, 1..4], c: 1..5, d: [-4..-1, 1..4], roots: {pick: 2, from: -4..6}}
    let: {M: "[[a, b], [c, d]]"}
    require: ["gcd(a, b) == 1", "gcd(c, d) == 1"]
    solution: >-
      The coefficients have determinant $D = {{ show(expr="a * d - b * c") }} = {{ D }}$. Replacing each column by the
      constants gives $D_x = {{ Ds[0] }}$ and $D_y = {{ Ds[1] }}$. Divide each by $D$: $x = {{ roots[0] }}$ and $y = {{
      roots[1] }}$.
    solution.es: >-
      El determinante de los coeficientes es $D = {{ show(expr="a * d - b * c") }} = {{ D }}$. Al cambiar cada columna por las
      constantes, $D_x = {{ Ds[0] }}$ y $D_y = {{ Ds[1] }}$. Divide cada uno entre $D$: $x = {{ roots[0] }}$, $y = {{ roots[1]
      }}$.
  medium:
    instruction: Solve with an inverse matrix. Give $(x, y)$.
    instruction.es: Resuelve con la matriz inversa. Da $(x, y)$.
    params: {a: [-5..-2, 2..5], b: [-4..-1, 1..4], c: [-4..-1, 1..4], d: 1..5, roots: {pick: 2, from: -6..6}}
    let: {M: "[[a, b], [c, d]]", A: matrix(M), B: "matrix([[v] for v in rhs])", J: "matrix([[d, -b], [-c, a]])", factor: 1 / D}
    require: 2 <= abs(D) <= 10
    ask: ${{ A }} \begin{bmatrix} x \\ y \end{bmatrix} = {{ B }}$
    hint: If $AX = B$, then $X = A^{-1}B$.
    hint.es: Si $AX = B$, entonces $X = A^{-1}B$.
    solution: >-
      The determinant is {{ D }}, so the inverse is ${{ factor }} {{ J }}$. Multiply it by ${{ B }}$ to get $x = {{ roots[0]
      }}$ and $y = {{ roots[1] }}$.
    solution.es: >-
      El determinante es {{ D }}, así que la inversa es ${{ factor }} {{ J }}$. Multiplícala por ${{ B }}$ y obtienes $x = {{
      roots[0] }}$, $y = {{ roots[1] }}$.
  hard:
    instruction: Solve by Cramer's rule. Give $(x, y, z)$.
    instruction.es: Resuelve con la regla de Cramer. Da $(x, y, z)$.
    params:
      one: {pick: 3, from: [-2, -1, 1, 2, 3]}
      two: {pick: 3, from: [-3, -1, 0, 1, 2]}
      three: {pick: 3, from: [-2, -1, 0, 1, 3]}
      roots: {pick: 3, from: -3..4}
    let: {M: "[one, two, three]"}
    require: abs(D) <= 20
    key: x = {{ roots[0] }}, y = {{ roots[1] }}, z = {{ roots[2] }}
    solution: >-
      The coefficients have determinant $D = {{ D }}$. Replacing each column by the constants gives $D_x = {{ Ds[0] }}$, $D_y
      = {{ Ds[1] }}$ and $D_z = {{ Ds[2] }}$. Divide each by $D$: $x = {{ roots[0] }}$, $y = {{ roots[1] }}$ and $z = {{
      roots[2] }}$.
    solution.es: >-
      El determinante de los coeficientes es $D = {{ D }}$. Al cambiar cada columna por las constantes, $D_x = {{ Ds[0] }}$,
      $D_y = {{ Ds[1] }}$ y $D_z = {{ Ds[2] }}$. Divide cada uno entre $D$: $x = {{ roots[0] }}$, $y = {{ roots[1] }}$, $z =
      {{ roots[2] }}$.
