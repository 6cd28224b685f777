id: polynomial-long-division
title: Polynomial long division
title.es: División larga de polinomios
skills: [polynomial-long-division]
drill: 12

instruction: Use long division to find the quotient and the remainder.
instruction.es: Usa la división larga para hallar el cociente y el residuo.
let: {f: expand(d * q + r), top: "formula(coefficients(q, x)[0] * x^degree(q, x))", rest: expand(f - top * d)}
statement: $({{ f }}) \div ({{ d }})$
parts:
  quotient:
    ask: |
      Quotient:
    ask.es: |
      Cociente:
    answer: q
    check: divide(f, d, x)[0]
    form: expanded
    hint: Divide the leading terms, multiply, subtract, and repeat. Leave room for any missing power.
    hint.es: Divide los términos principales, multiplica, resta y repite. Deja lugar para las potencias que falten.
    solution: |
      The leading terms give ${{ top }}$. Subtracting ${{ calc(expr="expand(top*d)") }}$ leaves ${{ rest }}$. Repeat to get
      the rest of the quotient, ${{ calc(expr="expand(q - top)") }}$. In all, it is ${{ q }}$.
    solution.es: |
      Los términos principales dan ${{ top }}$. Al restar ${{ calc(expr="expand(top*d)") }}$ queda ${{ rest }}$. Repite para
      obtener lo que falta del cociente, ${{ calc(expr="expand(q - top)") }}$. En total es ${{ q }}$.
    mistakes:
      - answer: divide(f, expand(d - 2 * subs(d, x, 0)), x)[0]
        feedback: Subtract each product, changing the sign of every term.
        feedback.es: Resta cada producto, cambiando el signo de todos sus términos.
      - answer: expand(q - subs(q, x, 0))
        feedback: Keep dividing until what is left has a lower degree than the divisor.
        feedback.es: Sigue dividiendo hasta que lo que queda tenga menor grado que el divisor.
  remainder:
    ask: |
      Remainder:
    ask.es: |
      Residuo:
    answer: r
    check: divide(f, d, x)[1]
    solution: The last subtraction leaves ${{ r }}$.
    solution.es: La última resta deja ${{ r }}$.
    mistakes:
      - answer: -r
        feedback: Check the signs in the last subtraction.
        feedback.es: Revisa los signos de la última resta.

tiers:
  easy:
    params: {a: [-6..-1, 1..6], b: [-7..-1, 1..7], r: -5..6}
    let: {d: formula(x + a), q: formula(x + b)}
  medium:
    params: {n: 2..3, a: [-5, -1, 1, 2, 3], m: 1..2, b: [-4..-1, 1..4], c: [-4..-1, 1..4], r: -7..7}
    let: {d: formula(n * x + a), q: formula(m * x^2 + b * x + c)}
    require: gcd(n, a) == 1
  hard:
    params: {n: -2..2, a: [-3..-1, 1..3], m: 1..3, b: -3..3, c: [-4..-1, 1..4], s: [-4..-1, 1..4], t: -5..5}
    let: {d: expand(x^2 + n * x + a), q: expand(m * x^2 + b * x + c), r: expand(s * x + t)}
    require: 0 in coefficients(f, x)
