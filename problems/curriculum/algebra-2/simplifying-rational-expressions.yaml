id: simplifying-rational-expressions
title: Simplifying rational expressions
title.es: Simplificar expresiones racionales
skills: [simplifying-rational-expressions]

instruction: Simplify. Assume that no denominator is zero.
instruction.es: Simplifica. Supón que ningún denominador es cero.
params: {R: {pick: 2, from: [-7..-1, 1..7]}}
let: {p: "R[0]", q: "R[1]", top: expand(common * u), bottom: expand(common * v)}
ask: $\dfrac{ {{ top }} }{ {{ bottom }} }$
answer: formula(u / v)
check: cancel(top / bottom)
form: lowest-terms
hint: Factor the numerator and the denominator. Cancel factors, never terms.
hint.es: Factoriza el numerador y el denominador. Cancela factores, nunca términos.
solution: |
  Factor: $\dfrac{ {{ tidy(expr="u * common") }} }{ {{ tidy(expr="v * common") }} }$. Cancel ${{ common }}$, which leaves
  ${{ answer }}$.
solution.es: |
  Factoriza: $\dfrac{ {{ tidy(expr="u * common") }} }{ {{ tidy(expr="v * common") }} }$. Cancela ${{ common }}$; queda
  ${{ answer }}$.
mistakes:
  - answer: formula(v / u)
    feedback: Keep what is left of the numerator on top.
    feedback.es: Deja arriba lo que queda del numerador.

tiers:
  easy:
    params: {u: 2..9}
    let: {common: formula(x + p), v: formula(x + q)}
    mistakes:
      - answer: formula(u / (x + p))
        feedback: Keep the factor that does not cancel.
        feedback.es: Conserva el factor que no se cancela.
  medium:
    params: {r: [-7..-1, 1..7]}
    require: r not in R
    let: {common: formula(x + p), u: formula(x + q), v: formula(x + r)}
    mistakes:
      - answer: q / r
        feedback: The $x$ is a term, not a factor, so it does not cancel.
        feedback.es: La $x$ es un término, no un factor, así que no se cancela.
      - answer: formula((x - q) / (x - r))
        feedback: Multiply your factors out to check their signs.
        feedback.es: Multiplica tus factores para revisar los signos.
  hard:
    params: {n: 2..3, opposite: [true, false]}
    let:
      common: formula(x - abs(p)) if opposite else formula(x + p)
      u: formula(-(x + abs(p))) if opposite else formula(n * x + q)
      v: formula(n * x + q) if opposite else formula(x - p)
      top: formula(p^2 - x^2) if opposite else expand(common * u)
    require: gcd(n, q) == 1 and (p > 0 or not opposite)
    cases: {opposite: opposite, leading: not opposite}
    mistakes:
      - answer: formula(-u / v)
        feedback: |
          Check the overall sign{% if opposite %}: $a - b$ is the opposite of $b - a${% endif %}.
        feedback.es: |
          Revisa el signo de la fracción{% if opposite %}: $a - b$ es el opuesto de $b - a${% endif %}.
