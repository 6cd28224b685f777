id: multiplication-facts
title: Multiplication facts
title.es: Tablas de multiplicar
skills: [multiplication-facts]

instruction: Multiply.
instruction.es: Multiplica.
let: {total: a * b, counts: "range(a, total, a)"}
answer: total
check: sum(repeat(a, b))
hint: Skip count, or start from a fact that you know.
hint.es: Cuenta salteado o empieza con una multiplicación que ya sepas.
mistakes:
  - answer: a + b
    feedback: That is the sum. The sign asks you to multiply.
    feedback.es: Esa es la suma. El signo pide multiplicar.
  - answer: total - a
    feedback: That is one group of {{ a }} too few.
    feedback.es: Falta un grupo de {{ a }}.
  - answer: total + a
    feedback: That is one group of {{ a }} too many.
    feedback.es: Sobra un grupo de {{ a }}.

tiers:
  easy:
    params: {a: [2, 5, 10], b: 0..10, turned: 0..1}
    require: turned == 0 or b not in [2, 5, 10]
    ask: ${% if turned == 1 %}{{ b }} \times {{ a }}{% else %}{{ a }} \times {{ b }}{% endif %} = ___$
    solution: |
      {% if b == 0 %}Any number times 0 is 0.{% elif b == 1 %}Any number times 1 is that same number, so the product is {{ a }}.
      {% else %}Count in steps of {{ a }}, {{ b }} times: {{ counts | join(sep=", ") }}. The product is {{ total }}.{% endif %}
    solution.es: |
      {% if b == 0 %}Cualquier número por 0 da 0.{% elif b == 1 %}Un número por 1 da el mismo número, así que el producto es
      {{ a }}.{% else %}Cuenta de {{ a }} en {{ a }}, {{ b }} veces: {{ counts | join(sep=", ") }}. El producto es
      {{ total }}.{% endif %}
  medium:
    params: {a: [3, 4, 6..9], b: [3, 4, 6..9]}
    ask: ${{ b }} \times {{ a }} = ___$
    let: {known: 2 if b < 5 else 5}
    solution: |
      Break {{ b }} into {{ known }} and {{ b - known }}. Then ${{ known }} \times {{ a }} = {{ known * a }}$ and
      ${{ b - known }} \times {{ a }} = {{ total - known * a }}$. Add them to get {{ total }}.
    solution.es: |
      Separa {{ b }} en {{ known }} y {{ b - known }}. Así, ${{ known }} \times {{ a }} = {{ known * a }}$ y
      ${{ b - known }} \times {{ a }} = {{ total - known * a }}$. Súmalos para obtener {{ total }}.
  hard:
    params: {three: 0..1, x: "2..4 if three == 1 else 11..12", y: "2..3 if three == 1 else [1]", a: [3, 4, 6..9, 12]}
    let: {b: x * y}
    require: three == 0 or (4 < b < 12 and a < 12)
    cases: {two_factors: three == 0, three_factors: three == 1}
    ask: ${{ x }} {% if three == 1 %}\times {{ y }} {% endif %}\times {{ a }} = ___$
    solution: |
      {% if three == 1 %}First, ${{ x }} \times {{ y }} = {{ b }}$. Then ${{ b }} \times {{ a }} = {{ total }}$.
      {% else %}Break {{ b }} into 10 and {{ b - 10 }}. Then $10 \times {{ a }} = {{ 10 * a }}$ and
      ${{ b - 10 }} \times {{ a }} = {{ total - 10 * a }}$. Add them to get {{ total }}.{% endif %}
    solution.es: |
      {% if three == 1 %}Primero, ${{ x }} \times {{ y }} = {{ b }}$. Luego, ${{ b }} \times {{ a }} = {{ total }}$.
      {% else %}Separa {{ b }} en 10 y {{ b - 10 }}. Así, $10 \times {{ a }} = {{ 10 * a }}$ y
      ${{ b - 10 }} \times {{ a }} = {{ total - 10 * a }}$. Súmalos para obtener {{ total }}.{% endif %}
    mistakes:
      - when: three == 1 and given in [b, x * a, y * a]
        feedback: That uses only two factors. Multiply by the other one too.
        feedback.es: Usaste solo dos factores. Multiplica también por el otro.
