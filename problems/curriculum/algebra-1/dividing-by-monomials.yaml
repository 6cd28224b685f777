id: dividing-by-monomials
title: Dividing a polynomial by a monomial
title.es: Dividir un polinomio entre un monomio
skills: [dividing-by-monomials]

instruction: Divide. Assume that no variable is zero.
instruction.es: Divide. Supón que ninguna variable vale cero.
let:
  tops: "[expand(t * d) for t in terms]"
  top: expand(sum(tops))
ask: $\dfrac{ {{ top }} }{ {{ d }} }$
answer: expand(sum(terms))
check: cancel(top / d)
form: expanded
hint: Divide every term on top by the monomial. Divide the coefficients and subtract the exponents.
hint.es: Divide cada término del numerador entre el monomio. Divide los coeficientes y resta los exponentes.
solution: >-
  Divide term by term: {% for t in tops %}$\frac{ {{ t }} }{ {{ d }} } = {{ terms[loop.index0] }}${% if loop.last %}.{% else
  %},{% endif %} {% endfor %}The quotient is ${{ answer }}$.
solution.es: >-
  Divide término a término: {% for t in tops %}$\frac{ {{ t }} }{ {{ d }} } = {{ terms[loop.index0] }}${% if loop.last %}.{%
  else %},{% endif %} {% endfor %}El cociente es ${{ answer }}$.
mistakes:
  - answer: expand(terms[0] + top - tops[0])
    feedback: Divide every term, not only the first.
    feedback.es: Divide todos los términos, no solo el primero.
  - answer: expand(top / k)
    feedback: Divide the variables too, by subtracting exponents.
    feedback.es: Divide también las variables, restando los exponentes.

tiers:
  easy:
    params: {k: 2..6, a: 1..7, b: [-7..-2, 2..7], n: 1..2}
    let: {d: expand(k * x), terms: "[expand(a * x^n), b]"}
  medium:
    params: {k: [-5..-2, 2..6], a: [-5..-2, 2..6], b: [-6..-1, 1..6], c: [-3, -1, 1, 2], n: 1..3, m: 2..3}
    let: {d: expand(k * x^n), terms: "[expand(a * x^m), expand(b * x), c]"}
    mistakes:
      - answer: expand(a * x^m + b * x)
        feedback: The last term does not vanish. It gives {{ c }}.
        feedback.es: El último término no desaparece. Da {{ c }}.
  hard:
    params: {k: [-4..-2, 2..5], a: 2..6, b: [-5..-1, 1..5], c: [-4..-1, 1..4], n: 1..2, m: 1..2, p: 1..2}
    let: {d: expand(k * x^n * y^m), terms: "[expand(a * x^2 * y^p), expand(b * x), expand(c * y^(2 - p))]"}
