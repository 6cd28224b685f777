id: missing-factors
title: Missing factors and fact families
title.es: Factores desconocidos y familias de operaciones
skills: [missing-factors]

instruction: Find the missing number.
instruction.es: Halla el número que falta.
params: {side: 0..1}
let: {total: a * b}
answer: b
check: first(n for n in 1..12 if n * a == total)
hint: Multiplication and division facts with the same three numbers are a fact family.
hint.es: Las multiplicaciones y divisiones con los mismos tres números forman una familia.
solution: |
  The fact family has ${{ a }} \times {{ b }} = {{ total }}$ and ${{ total }} \div {{ a }} = {{ b }}$. The missing number is
  {{ answer }}.
solution.es: |
  La familia tiene ${{ a }} \times {{ b }} = {{ total }}$ y ${{ total }} \div {{ a }} = {{ b }}$. El número que falta es
  {{ answer }}.
mistakes:
  - answer: total - a
    feedback: That would be right for adding or subtracting. Use a multiplication fact.
    feedback.es: Eso serviría para una suma o una resta. Usa una multiplicación.
  - answer: total * a
    feedback: "The product is already given: it is {{ total }}. Find the other factor."
    feedback.es: "Ya tienes el producto: es {{ total }}. Halla el otro factor."

tiers:
  easy:
    params: {a: 2..5, b: 2..9}
    let: {x: a if side == 0 else b, y: b if side == 0 else a}
    require: a != b
    ask: If ${{ x }} \times {{ y }} = {{ total }}$, then ${{ total }} \div {{ a }} = ___$
    ask.es: Si ${{ x }} \times {{ y }} = {{ total }}$, entonces ${{ total }} \div {{ a }} = ___$
  medium:
    params: {a: 3..9, b: 3..9}
    ask: ${% if side == 0 %}{{ a }} \times ___{% else %}___ \times {{ a }}{% endif %} = {{ total }}$
  hard:
    params: {a: 4..9, b: 4..9}
    require: a != b
    ask: ${% if side == 0 %}{{ total }} \div ___ = {{ a }}{% else %}___ \div {{ a }} = {{ b }}{% endif %}$
    answer: b if side == 0 else total
    check: first(n for n in 1..100 if (total / n == a if side == 0 else n / a == b))
    mistakes:
      - when: side == 1 and given != total
        feedback: The missing number is the total that is divided. Multiply to find it.
        feedback.es: El número que falta es el total que se divide. Multiplica para hallarlo.
