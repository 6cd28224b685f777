id: factoring-cubes
title: Factoring cubes and quadratic form
title.es: Factorizar cubos y formas cuadráticas
skills: [factoring-cubes]

instruction: Factor completely, using integer coefficients.
instruction.es: Factoriza completamente, con coeficientes enteros.
let:
  u: formula(a * x)
  f: expand(k * (a^3 * x^3 + b^3))
  lin: expand(a * x + b)
  quad: expand(a^2 * x^2 - a * b * x + b^2)
ask: ${{ f }}$
answer: formula(k * lin * quad)
check: factor(f)
form: factored
hint: Take out any common factor. Then use $A^3 \pm B^3 = (A \pm B)(A^2 \mp AB + B^2)$.
hint.es: Saca el factor común, si lo hay. Luego usa $A^3 \pm B^3 = (A \pm B)(A^2 \mp AB + B^2)$.
solution: |
  {% if k > 1 %}Take out the common factor {{ k }}. {% endif %}This is a {% if b > 0 %}sum{% else %}difference{% endif %} of
  cubes, with $A = {{ u }}$ and $B = {{ calc(expr="abs(b)") }}$. It factors as ${{ answer }}$.
solution.es: |
  {% if k > 1 %}Saca el factor común {{ k }}. {% endif %}Es una {% if b > 0 %}suma{% else %}diferencia{% endif %} de cubos,
  con $A = {{ u }}$ y $B = {{ calc(expr="abs(b)") }}$. Se factoriza como ${{ answer }}$.
mistakes:
  - answer: formula(k * lin * (a^2 * x^2 + a * b * x + b^2))
    feedback: The middle sign of the trinomial is the opposite of the sign in the binomial.
    feedback.es: El signo central del trinomio es el opuesto al del binomio.
  - answer: formula(k * lin^3)
    feedback: The cube of a binomial has four terms. Multiply out to check.
    feedback.es: El cubo de un binomio tiene cuatro términos. Desarrolla para comprobar.

tiers:
  easy:
    params: {a: [1, 2], b: [-10..-1, 1..10]}
    let: {k: 1}
    require: gcd(a, b) == 1 and (a == 1 or abs(b) <= 5)
  medium:
    params: {a: 1..5, b: [-5..-1, 1..5], k: 1..5}
    require: gcd(a, b) == 1 and (k > 1 or a > 2) and k * max(a, abs(b))^3 <= 375
  hard:
    params: {p: 1..5, n: [-16, -9, -4, -1, -2, -3, -5, 1, 2, 3, 4, 5, 6, 9]}
    let: {f: expand((x^2 - p^2) * (x^2 + n))}
    require: n != -p^2
    answer: formula((x - p) * (x + p) * (x - sqrt(-n)) * (x + sqrt(-n))) if n in [-1, -4, -9, -16] else formula((x - p) * (x + p) * (x^2 + n))
    hint: Treat it as a quadratic in $x^2$. Then look for differences of squares.
    hint.es: Trátalo como una cuadrática en $x^2$. Luego busca diferencias de cuadrados.
    solution: |
      As a quadratic in $x^2$, it is $(x^2 - {{ calc(expr="p^2") }})(x^2 + {{ n }})$. Factor each difference of squares:
      ${{ answer }}$.
    solution.es: |
      Como cuadrática en $x^2$, es $(x^2 - {{ calc(expr="p^2") }})(x^2 + {{ n }})$. Factoriza cada diferencia de cuadrados:
      ${{ answer }}$.
    mistakes:
      - answer: formula((x - p^2) * (x + n))
        feedback: Each of the two factors starts with $x^2$, not $x$.
        feedback.es: Cada uno de los dos factores empieza con $x^2$, no con $x$.
      - answer: formula((x - p)^2 * (x^2 + n))
        feedback: A difference of squares has one factor with a plus and one with a minus.
        feedback.es: Una diferencia de cuadrados tiene un factor con más y otro con menos.
