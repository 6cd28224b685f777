id: factoring-gcf
title: Factoring out the greatest common factor
title.es: Sacar el máximo factor común
skills: [factoring-gcf]

instruction: Factor out the greatest common factor.
instruction.es: Saca el máximo factor común.
form: factored
let: {whole: expand(g * rest)}
ask: ${{ whole }}$
answer: formula(g * rest)
check: factor(whole)
hint: Find the largest number that divides every coefficient, and the lowest power of each variable that every term has.
hint.es: |
  Halla el mayor número que divide todos los coeficientes y la menor potencia de cada variable común a todos los términos.
solution: |
  The greatest common factor is ${{ g }}$. Dividing each term by it leaves ${{ rest }}$. So the answer is ${{ answer }}$.
solution.es: |
  El máximo factor común es ${{ g }}$. Al dividir cada término entre él queda ${{ rest }}$. La respuesta es ${{ answer }}$.
mistakes:
  - answer: formula(g * (lead + tail))
    feedback: Divide every term by the common factor. Multiply back to check.
    feedback.es: Divide todos los términos entre el factor común. Multiplica para comprobar.
  - answer: formula(g * (rest - 2 * last))
    feedback: Check the sign of the last term by multiplying back.
    feedback.es: Multiplica para comprobar el signo del último término.

tiers:
  easy:
    params: {g: 2..9, a: 1..7, last: [-9..-1, 1..9]}
    let: {lead: expand(a * x), tail: g * last, rest: expand(lead + last)}
    require: gcd(a, last) == 1
  medium:
    params: {k: 2..9, m: 1..4, a: 1..7, n: 1..2, last: [-9..-1, 1..9]}
    let: {g: expand(k * x^m), lead: expand(a * x^n), tail: formula(g * last), rest: expand(lead + last)}
    require: gcd(a, last) == 1 and (n == 1 or not is_integer(sqrt(abs(a * last))))
  hard:
    params: {k: 2..8, m: 1..3, n: 1..3, a: 1..5, b: [-5..-1, 1..5], last: [-7..-1, 1..7], j: 1..2}
    let:
      g: expand(k * x^m * y^n)
      lead: expand(a * x^2 * y^(j - 1) + b * y^j)
      tail: formula(g * last)
      rest: expand(lead + last)
    require: gcd([a, b, last]) == 1
