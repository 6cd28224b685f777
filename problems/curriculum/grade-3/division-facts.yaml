id: division-facts
title: Division facts
title.es: Divisiones básicas
skills: [division-facts]

instruction: Divide.
instruction.es: Divide.
let: {total: a * b}
ask: ${{ total }} \div {{ a }} = ___$
answer: b
check: len(range(a, total, a))
hint: What number times {{ a }} makes {{ total }}?
hint.es: ¿Qué número multiplicado por {{ a }} da {{ total }}?
solution: Use the related multiplication fact, ${{ b }} \times {{ a }} = {{ total }}$. So ${{ total }} \div {{ a }} = {{ b }}$.
solution.es: |
  Usa la multiplicación relacionada, ${{ b }} \times {{ a }} = {{ total }}$. Así, ${{ total }} \div {{ a }} = {{ b }}$.
mistakes:
  - answer: total - a
    feedback: That is the difference. Find how many groups of {{ a }} make {{ total }}.
    feedback.es: Esa es la diferencia. Halla cuántos grupos de {{ a }} forman {{ total }}.
  - when: abs(given - b) == 1
    feedback: That is off by one group. Multiply your answer by {{ a }} to check.
    feedback.es: Te equivocaste por un grupo. Multiplica tu respuesta por {{ a }} para comprobar.

tiers:
  easy:
    params: {a: [2, 5, 10], b: 0..10}
  medium:
    params: {a: [3, 4, 6..9], b: 3..9}
  hard:
    params: {a: [6..9, 12], b: [6..9, 12]}
    require: total <= 100
    ask: "{{ [total, a] | long_division }}"
