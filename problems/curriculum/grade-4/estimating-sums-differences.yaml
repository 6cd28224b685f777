id: estimating-sums-differences
title: Estimating sums and differences
title.es: Estimar sumas y restas
skills: [estimating-sums-differences]

let:
  near(n): round(n / place) * place
  A: near(a)
  B: near(b)
  nearest(n): place * ((n + place // 2) // place)
require: [a % place != 0, b % place != 0]
ask: ${{ a | grouped }} {% if s > 0 %}+{% else %}-{% endif %} {{ b | grouped }}$
answer: A + s * B
check: nearest(a) + s * nearest(b)
hint: Round first. The digit just right of the rounding place tells you whether to go up.
hint.es: Redondea primero. La cifra a la derecha del lugar pedido te dice si debes subir.
solution: >-
  {{ a | grouped }} rounds to {{ A | grouped }}, and {{ b | grouped }} rounds to {{ B | grouped }}. The estimate is ${{ A |
  grouped }} {% if s > 0 %}+{% else %}-{% endif %} {{ B | grouped }} = {{ answer | grouped }}$.
solution.es: >-
  {{ a | grouped }} se redondea a {{ A | grouped }} y {{ b | grouped }} se redondea a {{ B | grouped }}. La estimación es ${{
  A | grouped }} {% if s > 0 %}+{% else %}-{% endif %} {{ B | grouped }} = {{ answer | grouped }}$.
mistakes:
  - answer: a + s * b - c
    feedback: That is the exact answer. Round each number first.
    feedback.es: Ese es el resultado exacto. Redondea primero cada número.
  - answer: place * (a // place + s * (b // place) - c // place)
    feedback: Round up when the next digit is 5 or more.
    feedback.es: Redondea hacia arriba si la cifra siguiente es 5 o más.
  - answer: near(a + s * b - c)
    feedback: Round each number before you calculate, not after.
    feedback.es: Redondea cada número antes de calcular, no después.

tiers:
  easy:
    instruction: Round each number to the nearest ten. Then add to estimate.
    instruction.es: Redondea cada número a la decena más cercana. Luego suma para estimar.
    params: {a: 11..89, b: 11..89}
    let: {place: 10, s: 1, c: 0}
    require: [(a + b) % 10 != 0, a != b]
  medium:
    instruction: Round each number to the nearest hundred. Then estimate.
    instruction.es: Redondea cada número a la centena más cercana. Luego estima.
    params: {a: 310..940, b: 110..690, s: [-1, 1]}
    let: {place: 100, c: 0}
    require: A > B
  hard:
    instruction: Round each number to the nearest thousand. Then estimate.
    instruction.es: Redondea cada número a la unidad de millar más cercana. Luego estima.
    params: {a: 10100..48900, b: 1100..9400, c: 1100..8900}
    let: {place: 1000, s: 1, C: near(c)}
    require: [c % place != 0, B != C]
    ask: ${{ a | grouped }} + {{ b | grouped }} - {{ c | grouped }}$
    answer: A + B - C
    check: nearest(a) - nearest(c) + nearest(b)
    solution: >-
      Round all three numbers. The estimate is ${{ A | grouped }} + {{ B | grouped }} - {{ C | grouped }} = {{ answer |
      grouped }}$.
    solution.es: >-
      Redondea los tres números. La estimación es ${{ A | grouped }} + {{ B | grouped }} - {{ C | grouped }} = {{ answer |
      grouped }}$.
    mistakes:
      - answer: A + B + C
        feedback: The last number is subtracted.
        feedback.es: El último número se resta.
