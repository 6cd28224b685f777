id: factoring-nonmonic-trinomials
title: Factoring trinomials with a > 1
title.es: Factorizar trinomios con a > 1
skills: [factoring-nonmonic-trinomials]

instruction: Factor completely.
instruction.es: Factoriza por completo.
form: factored
let: {a: m * n, b: m * q + n * p, c: p * q, whole: expand(g * (a * x^2 + b * x + c))}
require: gcd(m, p) == 1 and gcd(n, q) == 1 and b != 0 and [m, p] != [n, q]
ask: ${{ whole }}$
key: "{{ g }}({{ m }}x + {{ p }})({{ n }}x + {{ q }})"
check: whole
hint: Take out any common factor. Then split the middle term with two numbers whose product is $ac$ and whose sum is $b$.
hint.es: |
  Saca el factor común, si lo hay. Luego separa el término del medio con dos números cuyo producto sea $ac$ y cuya suma sea
  $b$.
solution: |
  {% if g != 1 %}Take out ${{ g }}$, which leaves ${{ a }}x^2 + {{ b }}x + {{ c }}$. {% endif %}The numbers ${{ m * q }}$ and
  ${{ n * p }}$ have product $ac = {{ a * c }}$ and sum ${{ b }}$. Split the middle term and group:
  ${{ m }}x({{ n }}x + {{ q }}) + {{ p }}({{ n }}x + {{ q }})$. So the answer is ${{ answer }}$.
solution.es: |
  {% if g != 1 %}Saca ${{ g }}$; queda ${{ a }}x^2 + {{ b }}x + {{ c }}$. {% endif %}Los números ${{ m * q }}$ y
  ${{ n * p }}$ tienen producto $ac = {{ a * c }}$ y suma ${{ b }}$. Separa el término del medio y agrupa:
  ${{ m }}x({{ n }}x + {{ q }}) + {{ p }}({{ n }}x + {{ q }})$. La respuesta es ${{ answer }}$.
mistakes:
  - answer: formula(g * (m * x + q) * (n * x + p))
    feedback: |
      Multiply back: the middle term is wrong. Try swapping the constants.
    feedback.es: |
      Multiplica para comprobar: el término del medio no coincide. Intercambia las constantes.
  - answer: formula(g * (m * x - p) * (n * x - q))
    feedback: Those signs give the opposite middle term.
    feedback.es: Con esos signos, el término del medio sale opuesto.
  - answer: formula((x + m * q) * (x + n * p))
    feedback: Those two numbers split the middle term. You still need to group.
    feedback.es: Esos dos números separan el término del medio. Aún falta agrupar.

tiers:
  easy:
    params: {m: [2, 3, 5], p: 1..5, q: 1..5}
    let: {n: 1, g: 1}
  medium:
    params: {m: [2, 3, 4, 5, 7], p: [-7..-1, 1..7], q: [-6..-1, 1..6]}
    let: {n: 1, g: 1}
    require: p < 0 or q < 0
  hard:
    params: {m: 2..5, n: 2..3, p: [-7..-1, 1..7], q: [-5..-1, 1..5], g: 1..3}
    require: m > n or (m == n and p < q)
