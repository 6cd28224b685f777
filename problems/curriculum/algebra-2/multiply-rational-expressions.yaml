id: multiply-rational-expressions
title: Multiplying and dividing rational expressions
title.es: Multiplicar y dividir expresiones racionales
skills: [multiply-rational-expressions]
drill: 12

instruction: Multiply or divide, and simplify. Assume that no denominator is zero.
instruction.es: Multiplica o divide, y simplifica. Supón que ningún denominador es cero.
ask: |
  {% if times %}$\dfrac{ {{ A }} }{ {{ B }} } \cdot \dfrac{ {{ C }} }{ {{ D }} }${% else %}$\dfrac{ {{ A }} }{ {{ B }} } \div \dfrac{ {{ D }} }{ {{ C }} }${% endif %}
check: cancel(A * C / (B * D))
form: lowest-terms
hint: To divide, multiply by the reciprocal. Factor everything before you cancel.
hint.es: Para dividir, multiplica por el recíproco. Factoriza todo antes de cancelar.
solution: |
  {% if not times %}Multiply by the reciprocal. {% endif %}In factors, the product is
  $\dfrac{ {{ calc(expr="factor(A)") }} }{ {{ calc(expr="factor(B)") }} } \cdot \dfrac{ {{ calc(expr="factor(C)") }} }{ {{ calc(expr="factor(D)") }} }$.
  Cancel the common factors: ${{ answer }}$.
solution.es: |
  {% if not times %}Multiplica por el recíproco. {% endif %}Factorizado, el producto es
  $\dfrac{ {{ calc(expr="factor(A)") }} }{ {{ calc(expr="factor(B)") }} } \cdot \dfrac{ {{ calc(expr="factor(C)") }} }{ {{ calc(expr="factor(D)") }} }$.
  Cancela los factores comunes: ${{ answer }}$.
mistakes:
  - answer: cancel(A * D / (B * C))
    feedback: Flip the second fraction when dividing, and only then.
    feedback.es: Invierte la segunda fracción al dividir, y solo entonces.
  - answer: cancel(B * D / (A * C))
    feedback: That is upside down. The first fraction is never flipped.
    feedback.es: Quedó al revés. La primera fracción nunca se invierte.

tiers:
  easy:
    params: {a: 2..9, b: 2..9, k: 2..4, p: [-7..-1, 1..7], m: 1..3, n: 1..3}
    let: {times: true, A: formula(a * x^m), B: formula(x + p), C: expand(k * (x + p)), D: formula(b * x^n)}
    require: m != n and gcd(a * k, b) > 1
    answer: simplify(a * k * x^m / (b * x^n))
  medium:
    params: {R: {pick: 3, from: [-6..-1, 1..6]}, k: 2..5, times: [true, false]}
    let:
      p: R[0]
      q: R[1]
      r: R[2]
      A: expand((x + p) * (x + q))
      B: expand(k * (x + r))
      C: formula(x + r)
      D: formula(x + p)
    answer: formula((x + q) / k)
  hard:
    params: {R: {pick: 4, from: [-5..-1, 1..5]}, kind: 1..3}
    cases: {product: times, quotient: kind == 2, complex: stacked}
    let:
      times: kind == 1
      stacked: kind == 3
      p: R[0]
      q: R[1]
      r: R[2]
      s: R[3]
      A: expand(x^2 - p^2)
      B: expand((x + q) * (x + r))
      C: expand((x + q) * x)
      D: expand((x + p) * (x + s))
    require: -p not in R
    ask: |
      {% if times %}$\dfrac{ {{ A }} }{ {{ B }} } \cdot \dfrac{ {{ C }} }{ {{ D }} }$
      {% elif stacked %}$\dfrac{\;\dfrac{ {{ A }} }{ {{ B }} }\;}{\;\dfrac{ {{ D }} }{ {{ C }} }\;}$
      {% else %}$\dfrac{ {{ A }} }{ {{ B }} } \div \dfrac{ {{ D }} }{ {{ C }} }${% endif %}
    answer: formula(x * (x - p) / ((x + r) * (x + s)))
