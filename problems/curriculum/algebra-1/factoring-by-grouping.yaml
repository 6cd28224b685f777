id: factoring-by-grouping
title: Factoring by grouping
title.es: Factorizar por agrupación
skills: [factoring-by-grouping]

instruction: Factor completely by grouping.
instruction.es: Factoriza por completo por agrupación.
form: factored
hint: Take a common factor out of the first two terms and out of the last two. The same binomial should be left.
hint.es: Saca un factor común de los dos primeros términos y otro de los dos últimos. Debe quedar el mismo binomio.
let: {whole: expand(a * c * x^3 + a * b * x^2 + c * d * x + b * d), pair: expand(c * x + b), rest: expand(a * x^2 + d)}
require: gcd(c, b) == 1 and gcd(a, d) == 1
ask: ${{ whole }}$
answer: formula(pair * rest)
check: whole
solution: |
  Group in pairs: ${{ a }}x^2({{ pair }}) + {{ d }}({{ pair }})$. Take out the common binomial: ${{ answer }}$.
solution.es: |
  Agrupa de dos en dos: ${{ a }}x^2({{ pair }}) + {{ d }}({{ pair }})$. Saca el binomio común: ${{ answer }}$.
mistakes:
  - answer: formula(pair * (a * x^2 - d))
    feedback: Check the sign of the factor that you took out of the last two terms.
    feedback.es: Revisa el signo del factor que sacaste de los dos últimos términos.
  - answer: formula(pair^2 * rest)
    feedback: The common binomial is taken out once, so write it only once.
    feedback.es: El binomio común se saca una vez, así que escríbelo una sola vez.

tiers:
  easy:
    params: {b: 1..9, d: 2..9}
    let: {a: 1, c: 1}
  medium:
    params: {a: 1..5, b: [-7..-1, 1..7], c: 2..5, d: [-7..-2, 2..7]}
    require: (b < 0 or d < 0) and (d > 0 or not is_integer(sqrt(-a * d)))
  hard:
    params: {u: 1..3, v: 1..5, b: [-7..-1, 1..7], c: 1..4}
    let: {a: u^2, d: -v^2}
    require: abs(b) * u != c * v
    key: ({{ pair }})({{ u }}x + {{ v }})({{ u }}x - {{ v }})
    answer:
    solution: |
      Group in pairs: ${{ a }}x^2({{ pair }}) + {{ d }}({{ pair }}) = ({{ pair }})({{ rest }})$. The second factor is a
      difference of squares, so the answer is ${{ answer }}$.
    solution.es: |
      Agrupa de dos en dos: ${{ a }}x^2({{ pair }}) + {{ d }}({{ pair }}) = ({{ pair }})({{ rest }})$. El segundo factor es
      una diferencia de cuadrados, así que la respuesta es ${{ answer }}$.
