id: least-common-multiple
title: Least common multiple
title.es: Mínimo común múltiplo
skills: [least-common-multiple]

instruction: Find the least common multiple (LCM).
instruction.es: Halla el mínimo común múltiplo (mcm).
params: {a: 2..10, b: "[k for k in [3, 4, 5, 6, 7, 8, 9, 10, 12, 15] if k > a]"}
let: {ns: "[a, b]", big: max(ns), value: lcm(ns), multiples: "range(big, value, big)"}
require: value > big
ask: "{{ ns | list }}"
answer: value
check: first(x for x in range(big, product(ns), big) if all(x % n == 0 for n in ns))
hint: List multiples of the greatest number until you reach one that the rest divide.
hint.es: Escribe múltiplos del número mayor hasta llegar a uno que sea múltiplo de los demás.
solution: |
  The first multiples of {{ big }} are {{ multiples | list }}. The first that is also a multiple of {{ a }}{% if b != big %}
  and {{ b }}{% endif %} is {{ value }}.
solution.es: |
  Los primeros múltiplos de {{ big }} son {{ multiples | list }}. El primero que también es múltiplo de
  {{ a }}{% if b != big %} y de {{ b }}{% endif %} es {{ value }}.
mistakes:
  - answer: gcd(ns)
    feedback: That is a common factor. A multiple is at least as great as each number.
    feedback.es: Ese es un divisor común. Un múltiplo es mayor o igual que cada número.
  - when: given > 0 and given % value == 0
    feedback: That is a common multiple, but there is a smaller one.
    feedback.es: Ese es un múltiplo común, pero hay uno menor.

tiers:
  easy:
    require: value <= 45
    cases: {shared factor: gcd(ns) > 1, no shared factor: gcd(ns) == 1}
  medium:
    params:
      a: [2..6, 8]
      b: "[k for k in [3, 4, 5, 6, 8, 9, 10, 12] if k > a]"
      c: "[k for k in [4, 5, 6, 8, 9, 10, 12, 15] if k > b]"
    let: {ns: "[a, b, c]"}
    require: value <= 120
  hard:
    instruction: Solve each problem.
    instruction.es: Resuelve cada problema.
    params: {story: 1..4, a: [4, 6, 8, 9, 10, 12, 15], b: "[k for k in [6, 8, 9, 10, 12, 14, 15, 16, 18, 20] if k > a]"}
    let: {noun: "['minutes', 'cups', 'seconds', 'days'][story - 1]"}
    require: [gcd(ns) > 1, value <= 90]
    cases: {buses: story == 1, packs: story == 2, lights: story == 3, chores: story == 4}
    ask: |
      {% if story == 1 %}One bus leaves every {{ a }} minutes and another every {{ b }}. Both leave now. How soon will they
      next leave together?{% elif story == 2 %}Cups come in packs of {{ a }} and lids in packs of {{ b }}. You want as many
      cups as lids. What is the least number of cups to buy?{% elif story == 3 %}One light flashes every {{ a }} seconds and
      another every {{ b }}. Both flash now. How soon will they next flash together?{% else %}A fern is watered every {{ a }}
      days and a cactus every {{ b }}. Both are watered today. How soon will that happen again?{% endif %}
    ask.es: |
      {% if story == 1 %}Un autobús sale cada {{ a }} minutos y otro cada {{ b }}. Salen juntos ahora. ¿En cuánto tiempo
      vuelven a coincidir?{% elif story == 2 %}Hay paquetes de {{ a }} vasos y de {{ b }} tapas. ¿Cuántos vasos debes comprar
      como mínimo para tener tantos como tapas?{% elif story == 3 %}Una luz destella cada {{ a }} segundos y otra cada
      {{ b }}. Destellan juntas ahora. ¿En cuánto tiempo vuelven a coincidir?{% else %}Un helecho se riega cada {{ a }} días y
      un cactus cada {{ b }}. Hoy se riegan ambos. ¿En cuánto tiempo vuelven a coincidir?{% endif %}
    unit: "{{ noun }}"

words.es: {cups: vasos}
