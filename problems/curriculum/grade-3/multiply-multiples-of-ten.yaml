id: multiply-multiples-of-ten
title: Multiplying by multiples of 10
title.es: Multiplicar por múltiplos de 10
skills: [multiply-multiples-of-ten]

instruction: Find the missing number.
instruction.es: Halla el número que falta.
params: {turned: 0..1}
let: {n: 10 * b, fact: a * b, total: a * n}
ask: ${% if turned == 1 %}{{ n }} \times {{ a }}{% else %}{{ a }} \times {{ n }}{% endif %} = ___$
answer: total
check: sum(repeat(n, a))
hint: Think in tens, and use a basic fact.
hint.es: Piensa en decenas y usa una multiplicación básica.
solution: '{{ n }} is {{ b }} tens. Since ${{ a }} \times {{ b }} = {{ fact }}$, the product is {{ fact }} tens, or {{ total }}.'
solution.es: |
  {{ n }} son {{ b }} decenas. Como ${{ a }} \times {{ b }} = {{ fact }}$, el producto es {{ fact }} decenas, o sea,
  {{ total }}.
mistakes:
  - answer: fact
    feedback: That is the number of tens. What are they worth?
    feedback.es: Ese es el número de decenas. ¿Cuánto valen?
  - answer: a + n
    feedback: That is the sum. The sign asks you to multiply.
    feedback.es: Esa es la suma. El signo pide multiplicar.

tiers:
  easy:
    params: {a: 2..5, b: 2..5}
    ask: |
      {% if turned == 1 %}${{ b }} \times {{ a }} = {{ fact }}$, so ${{ n }} \times {{ a }} = ___$
      {% else %}${{ a }} \times {{ b }} = {{ fact }}$, so ${{ a }} \times {{ n }} = ___${% endif %}
    ask.es: |
      {% if turned == 1 %}${{ b }} \times {{ a }} = {{ fact }}$, así que ${{ n }} \times {{ a }} = ___$
      {% else %}${{ a }} \times {{ b }} = {{ fact }}$, así que ${{ a }} \times {{ n }} = ___${% endif %}
  medium:
    params: {a: 4..9, b: 6..9}
  hard:
    params: {a: 3..9, b: 3..9}
    ask: ${% if turned == 1 %}___ \times {{ n }}{% else %}{{ a }} \times ___{% endif %} = {{ total }}$
    answer: a if turned == 1 else n
    check: total / (n if turned == 1 else a)
    solution: |
      {{ total }} is {{ fact }} tens, and ${{ a }} \times {{ b }} = {{ fact }}$. So ${{ a }} \times {{ n }} = {{ total }}$.
      The missing factor is {{ answer }}.
    solution.es: |
      {{ total }} son {{ fact }} decenas, y ${{ a }} \times {{ b }} = {{ fact }}$. Así,
      ${{ a }} \times {{ n }} = {{ total }}$. El factor que falta es {{ answer }}.
    mistakes:
      - answer: 10 * a if turned == 1 else b
        feedback: Multiply to check. Should the missing factor be ones or tens?
        feedback.es: Multiplica para comprobar. ¿El factor que falta son unidades o decenas?
      - answer: total - (n if turned == 1 else a)
        feedback: Subtracting does not undo multiplying. Use a basic fact.
        feedback.es: Restar no deshace una multiplicación. Usa una multiplicación básica.
