id: unit-rates-fractions
title: Unit rates with fractions
title.es: Tasas unitarias con fracciones
skills: [unit-rates-fractions]
drill: 14

instruction: Find each unit rate. Do not round.
instruction.es: Halla cada tasa unitaria. No redondees.
params: {who: names, s: 0..3}
let:
  rate: a / b
  flip: 1 / b
  many: a > 1
  several: b > 1
  u: "['mph', 'pounds per hour', 'gallons per minute', 'cups per batch'][s]"
require: a != b and denominator(rate) <= 9 and rate <= 12
cases: {walk: s == 0, berries: s == 1, hose: s == 2, recipe: s == 3}
ask: |
  {% if s == 0 %}{{ who }} travels ${{ a | mixed }}$ mi in ${{ b | mixed }}$ h.
  What is the speed in miles per hour?{% elif s == 1 %}{{ who }} picks ${{ a | mixed }}$ lb of berries in ${{ b | mixed }}$ h.
  How many pounds per hour is that?{% elif s == 2 %}A hose gives ${{ a | mixed }}$ gal of water in ${{ b | mixed }}$ min.
  How many gallons per minute is that?{% else %}{{ who }} uses ${{ a | mixed }}$ {% if many %}cups{% else %}cup{% endif %} of
  oats for ${{ b | mixed }}$ {% if several %}batches{% else %}of a batch{% endif %} of bars.
  How many cups per batch is that?{% endif %}
ask.es: |
  {% if s == 0 %}{{ who }} recorre ${{ a | mixed }}$ mi en ${{ b | mixed }}$ h.
  ¿Cuál es su velocidad en millas por hora?{% elif s == 1 %}{{ who }} recoge ${{ a | mixed }}$ lb de moras en ${{ b | mixed }}$
  h. ¿Cuántas libras por hora son?{% elif s == 2 %}Una manguera da ${{ a | mixed }}$ gal de agua en ${{ b | mixed }}$ min.
  ¿Cuántos galones por minuto son?{% else %}{{ who }} usa ${{ a | mixed }}$ {% if many %}tazas{% else %}de taza{% endif %} de
  avena para ${{ b | mixed }}$ {% if several %}tandas{% else %}de tanda{% endif %} de barras.
  ¿Cuántas tazas por tanda son?{% endif %}
key: "{{ rate | mixed }}"
unit: "{{ u }}"
check: numerator(a) * denominator(b) / (denominator(a) * numerator(b))
hint: Divide the first amount by the amount that comes after "per". To divide by a fraction, multiply by its reciprocal.
hint.es: Divide la primera cantidad entre la que va después de "por". Para dividir entre una fracción, multiplica por su recíproco.
solution: |
  Divide by multiplying by the reciprocal: ${{ a }} \div {{ b }} = {{ a }} \times {{ flip }} = {{ rate | mixed }}$.
solution.es: |
  Divide multiplicando por el recíproco: ${{ a }} \div {{ b }} = {{ a }} \times {{ flip }} = {{ rate | mixed }}$.
mistakes:
  - answer: b / a
    feedback: The division is backward. Divide by ${{ b | mixed }}$.
    feedback.es: La división está al revés. Divide entre ${{ b | mixed }}$.
  - answer: a * b
    feedback: Multiply by the reciprocal of ${{ b }}$, not by the number itself.
    feedback.es: Multiplica por el recíproco de ${{ b }}$, no por el propio número.

tiers:
  easy:
    params: {a: 2..6, b: [1/2, 1/3, 1/4, 1/5]}
  medium:
    params: {a: [2/3, 3/4, 2/5, 3/5, 5/6, 3/8, 5/8, 7/8], b: [1/2, 1/3, 1/4, 1/6, 2/3, 3/4]}
  hard:
    params: {a: [5/2, 7/2, 9/2, 10/3, 15/4, 21/4, 15/2], b: [3/2, 4/3, 5/4, 5/3, 7/4, 9/4]}

words.es: {mph: millas por hora, pounds per hour: libras por hora, gallons per minute: galones por minuto,
  cups per batch: tazas por tanda}
