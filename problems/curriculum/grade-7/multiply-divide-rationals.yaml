id: multiply-divide-rationals
title: Multiplying and dividing rational numbers
title.es: Multiplicar y dividir números racionales
skills: [multiply-divide-rationals]

instruction: Multiply or divide. Where there are fractions, answer in simplest form, not with a decimal.
instruction.es: Multiplica o divide. Si hay fracciones, responde en la forma más simple y sin decimales.
params: {signs: [[1, -1], [-1, 1], [-1, -1]], s: 0..1}
let: {a: "signs[0] * m", b: "signs[1] * n", result: a * b if s == 0 else a / b, flip: 1 / b, same: a * b > 0}
answer: result
form: lowest-terms
check: a / flip if s == 0 else numerator(a) * denominator(b) / (denominator(a) * numerator(b))
hint: Decide the sign first. To divide by a fraction, multiply by its reciprocal.
hint.es: Decide primero el signo. Para dividir entre una fracción, multiplica por su recíproco.
solution: |
  {% if same %}The signs are the same, so the result is positive.{% else %}The signs differ, so the result is
  negative.{% endif %} {% if s == 0 %}Multiply and simplify: ${{ a }} \times {{ b }} = {{ answer }}$.{% else %}Multiply by the
  reciprocal: ${{ a }} \times {{ flip }} = {{ answer }}$.{% endif %}
solution.es: |
  {% if same %}Los signos son iguales, así que el resultado es positivo.{% else %}Los signos son distintos, así que el resultado
  es negativo.{% endif %} {% if s == 0 %}Multiplica y simplifica: ${{ a }} \times {{ b }} = {{ answer }}$.{% else %}Multiplica
  por el recíproco: ${{ a }} \times {{ flip }} = {{ answer }}$.{% endif %}
mistakes:
  - answer: -result
    feedback: Same signs give a positive result, and different signs a negative one.
    feedback.es: Signos iguales dan un resultado positivo, y signos distintos, uno negativo.

tiers:
  easy:
    params: {t: [2..9, 11, 12, 15, 25], k: 2..9}
    let: {size: t * 0.1, m: size if s == 0 else size * k, n: k, result: "signs[0] * signs[1] * (size * k if s == 0 else size)"}
    require: not is_integer(m)
    cases: {first: s == 0, second: s == 1}
    ask: |
      {% if s == 0 %}${{ a }} \times {{ b }}${% else %}${{ a }} \div {{ b }}${% endif %}
    form: evaluated
    solution: |
      {% if s == 0 %}${{ m }} \times {{ n }} = {{ result | abs }}${% else %}${{ m }} \div {{ n }} = {{ result | abs }}${% endif %}.
      {% if same %}The signs are the same, so the result is{% else %}The signs differ, so the result is{% endif %}
      ${{ answer }}$.
    solution.es: |
      {% if s == 0 %}${{ m }} \times {{ n }} = {{ result | abs }}${% else %}${{ m }} \div {{ n }} = {{ result | abs }}${% endif %}.
      {% if same %}Los signos son iguales, así que el resultado es{% else %}Los signos son distintos, así que el resultado
      es{% endif %} ${{ answer }}$.
    mistakes:
      - answer: result * 10
        feedback: Check where the decimal point goes.
        feedback.es: Revisa dónde va el punto decimal.
  medium:
    params: {m: [1/2, 2/3, 3/4, 2/5, 4/5, 5/6, 3/8, 4/9, 7/10], n: [1/3, 2/3, 1/4, 3/4, 3/5, 5/6, 5/8, 2/9, 9/10]}
    require: m != n and denominator(result) <= 24
    cases: {first: s == 0, second: s == 1}
    ask: |
      {% if s == 0 %}${{ a }} \times {{ b }}${% else %}${{ a }} \div {{ b }}${% endif %}
    mistakes:
      - answer: a / b if s == 0 else a * b
        feedback: Use the reciprocal of the second number when you divide, and only then.
        feedback.es: Usa el recíproco del segundo número al dividir, y solo entonces.
  hard:
    params: {m: [3/2, 5/2, 4/3, 8/3, 10/3, 9/4, 15/4, 12/5, 9/2], n: [3/2, 5/3, 5/4, 7/4, 6/5, 8/5, 9/8, 10/9]}
    require: m != n and denominator(result) <= 10
    cases: {first: s == 0, second: s == 1}
    answer:
    key: "{{ result | mixed }}"
    ask: |
      ${{ a | mixed }} {% if s == 0 %}\times{% else %}\div{% endif %} {% if signs[1] < 0 %}\left({{ b | mixed }}\right){% else %}{{ b | mixed }}{% endif %}$
    solution: |
      As fractions, the numbers are ${{ a }}$ and ${{ b }}$. {% if s == 0 %}Multiply and simplify:
      ${{ a }} \times {{ b }} = {{ result | mixed }}$.{% else %}Multiply by the reciprocal:
      ${{ a }} \times {{ flip }} = {{ result | mixed }}$.{% endif %}
    solution.es: |
      Como fracciones, los números son ${{ a }}$ y ${{ b }}$. {% if s == 0 %}Multiplica y simplifica:
      ${{ a }} \times {{ b }} = {{ result | mixed }}$.{% else %}Multiplica por el recíproco:
      ${{ a }} \times {{ flip }} = {{ result | mixed }}$.{% endif %}
    mistakes:
      - answer: sign(result) * (floor(m) + (m - floor(m)) * (n - 1)) if s == 0 else a * b
        feedback: Change mixed numbers to fractions first. To divide, use the second number's reciprocal.
        feedback.es: Convierte primero los mixtos en fracciones. Para dividir, usa el recíproco del segundo.
