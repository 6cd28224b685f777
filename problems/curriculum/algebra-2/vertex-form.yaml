id: vertex-form
title: Writing quadratics in vertex form
title.es: Escribir cuadráticas en forma canónica
skills: [vertex-form]

instruction: Write each parabola in vertex form, $y = a(x - h)^2 + k$.
instruction.es: Escribe cada parábola en forma canónica, $y = a(x - h)^2 + k$.
params: {h: [-6..-1, 1..6], k: [-9..-1, 1..9]}
let: {f: expand(a * (x - h)^2 + k), c: a * h^2 + k}
ask: $y = {{ f }}$
answer: formula(y == a * (x - h)^2 + k)
check: formula(y == complete_square(f, x))
form: completed-square
hint: Factor $a$ out of the $x$-terms. Then add and subtract the square of half the coefficient of $x$.
hint.es: Saca $a$ como factor de los términos con $x$. Luego suma y resta el cuadrado de la mitad del coeficiente de $x$.
mistakes:
  - answer: formula(y == a * (x + h)^2 + k)
    feedback: |
      Check the sign in the parentheses: the vertex has $x = {{ h }}$.
    feedback.es: |
      Revisa el signo dentro del paréntesis: el vértice tiene $x = {{ h }}$.

tiers:
  easy:
    let: {a: 1}
    solution: |
      Half of ${{ calc(expr="-2*h") }}$ is ${{ calc(expr="-h") }}$, and its square is ${{ calc(expr="h^2") }}$. Add and
      subtract it: $y = (x^2 + {{ calc(expr="-2*h") }}x + {{ calc(expr="h^2") }}) + {{ calc(expr="c - h^2") }}$. So
      ${{ answer }}$.
    solution.es: |
      La mitad de ${{ calc(expr="-2*h") }}$ es ${{ calc(expr="-h") }}$, y su cuadrado es ${{ calc(expr="h^2") }}$. Súmalo y
      réstalo: $y = (x^2 + {{ calc(expr="-2*h") }}x + {{ calc(expr="h^2") }}) + {{ calc(expr="c - h^2") }}$. Así,
      ${{ answer }}$.
    mistakes:
      - answer: formula(y == (x - h)^2 + c + h^2)
        feedback: After adding ${{ calc(expr="h^2") }}$ to complete the square, subtract it too.
        feedback.es: Después de sumar ${{ calc(expr="h^2") }}$ para completar el cuadrado, réstalo también.
  medium:
    params: {a: [-3, -2, -1, 2, 3, 4], h: [-4..-1, 1..4]}
    solution: |
      Factor out ${{ a }}$ from the $x$-terms, leaving $x^2 + {{ calc(expr="-2*h") }}x$. Adding ${{ calc(expr="h^2") }}$
      there adds ${{ calc(expr="a*h^2") }}$ in all, so subtract it: $k = {{ show(expr="c - a*h^2") }} = {{ k }}$. So
      ${{ answer }}$.
    solution.es: |
      Saca el factor ${{ a }}$ de los términos con $x$; queda $x^2 + {{ calc(expr="-2*h") }}x$. Sumar
      ${{ calc(expr="h^2") }}$ ahí suma ${{ calc(expr="a*h^2") }}$ en total, así que réstalo:
      $k = {{ show(expr="c - a*h^2") }} = {{ k }}$. Así, ${{ answer }}$.
    mistakes:
      - answer: formula(y == a * (x - h)^2 + c - h^2)
        feedback: The number added inside the parentheses is multiplied by ${{ a }}$.
        feedback.es: El número que sumas dentro del paréntesis se multiplica por ${{ a }}$.
  hard:
    params: {a: [-3, -2, -1, 2, 3, 1/2, -1/2, 1/4], d: [-4..-2, 2..4]}
    let: {u: h + d, v: a * d^2 + k}
    require: is_integer(v) and abs(v) < 30
    ask: Vertex $({{ h }}, {{ k }})$, through $({{ u }}, {{ v }})$
    ask.es: Vértice $({{ h }}, {{ k }})$; pasa por $({{ u }}, {{ v }})$
    check: formula(y == (v - k) / (u - h)^2 * (x - h)^2 + k)
    hint: Put the vertex into the form. Then use the other point to find $a$.
    hint.es: Sustituye el vértice en la forma. Luego usa el otro punto para hallar $a$.
    solution: |
      The vertex gives $y = a(x - {{ h }})^2 + {{ k }}$. At the point, ${{ v }} = {{ calc(expr="d^2") }}a + {{ k }}$, so
      $a = {{ a }}$ and ${{ answer }}$.
    solution.es: |
      El vértice da $y = a(x - {{ h }})^2 + {{ k }}$. En el punto, ${{ v }} = {{ calc(expr="d^2") }}a + {{ k }}$, así que
      $a = {{ a }}$ y ${{ answer }}$.
    mistakes:
      - answer: formula(y == (x - h)^2 + k)
        feedback: That has the right vertex, but misses the point. Solve for $a$.
        feedback.es: Tiene el vértice correcto, pero no pasa por el punto. Halla $a$.
