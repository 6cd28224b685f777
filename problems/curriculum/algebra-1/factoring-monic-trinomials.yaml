id: factoring-monic-trinomials
title: Factoring trinomials with a = 1
title.es: Factorizar trinomios con a = 1
skills: [factoring-monic-trinomials]

instruction: Factor completely.
instruction.es: Factoriza por completo.
form: factored
let: {b: p + q, c: p * q, whole: expand(g * (x^2 + b * x + c))}
require: p < q and b != 0
ask: ${{ whole }}$
key: "{{ g }}(x + {{ p }})(x + {{ q }})"
check: whole
hint: |
  After taking out any common factor, look for two numbers whose product is the last term and whose sum is the middle
  coefficient.
hint.es: |
  Tras sacar el factor común, si lo hay, busca dos números cuyo producto sea el último término y cuya suma sea el coeficiente
  del medio.
solution: |
  {% if k > 1 %}Take out ${{ g }}$, which leaves $x^2 + {{ b }}x + {{ c }}$. {% endif %}The numbers ${{ p }}$ and ${{ q }}$
  have product ${{ c }}$ and sum ${{ b }}$. So the answer is ${{ answer }}$.
solution.es: |
  {% if k > 1 %}Saca ${{ g }}$; queda $x^2 + {{ b }}x + {{ c }}$. {% endif %}Los números ${{ p }}$ y ${{ q }}$ tienen
  producto ${{ c }}$ y suma ${{ b }}$. La respuesta es ${{ answer }}$.
mistakes:
  - answer: formula(g * (x - p) * (x - q))
    feedback: Those signs give the opposite middle term.
    feedback.es: Con esos signos, el término del medio sale opuesto.
  - answer: formula(g * (x + 1) * (x + c))
    feedback: The two numbers must also add up to ${{ b }}$.
    feedback.es: Los dos números también deben sumar ${{ b }}$.

tiers:
  easy:
    params: {p: 1..8, q: p + 1..10}
    let: {k: 1, g: 1}
  medium:
    params: {p: -10..-1, q: [-9..-1, 1..10]}
    let: {k: 1, g: 1}
  hard:
    params: {p: -12..5, q: [-8..-1, 1..12], k: 2..5, m: 0..1}
    let: {g: expand(k * x^m)}
    require: p != 0 and abs(k * c) <= 150
    mistakes:
      - answer: formula((x + p) * (x + q))
        feedback: Keep the common factor in your answer.
        feedback.es: Conserva el factor común en tu respuesta.
