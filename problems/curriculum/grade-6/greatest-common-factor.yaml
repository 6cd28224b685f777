id: greatest-common-factor
title: Greatest common factor
title.es: Máximo común divisor
skills: [greatest-common-factor]

instruction: Find the greatest common factor (GCF).
instruction.es: Halla el máximo común divisor (MCD).
params: {g: 2..7, ks: "[[p, q] for p in 2..6 for q in p + 1..7]"}
let: {ns: "[g * k for k in ks]", a: "ns[0]", b: "ns[1]", factors: divisors(a)}
require: gcd(ks) == 1
ask: "{{ ns | list }}"
answer: g
check: max(x for x in divisors(a) if all(n % x == 0 for n in ns))
hint: List the factors of the smallest number. Which is the greatest that divides the rest?
hint.es: Escribe los divisores del número menor. ¿Cuál es el mayor que divide a los demás?
solution: |
  The factors of {{ a }} are {{ factors | list }}. The greatest that also divides {{ b }}{% if ns | length == 3 %} and
  {{ ns[2] }}{% endif %} is {{ g }}.
solution.es: |
  Los divisores de {{ a }} son {{ factors | list }}. El mayor que también divide a {{ b }}{% if ns | length == 3 %} y a
  {{ ns[2] }}{% endif %} es {{ g }}.
mistakes:
  - answer: lcm(ns)
    feedback: That is a common multiple. A factor divides the numbers.
    feedback.es: Ese es un múltiplo común. Un divisor divide a los números.
  - when: given in divisors(g)
    feedback: That is a common factor, but there is a greater one.
    feedback.es: Ese es un divisor común, pero hay uno mayor.

tiers:
  easy:
    require: b <= 36
  medium:
    params: {g: [4, 6, 7, 8, 9, 12, 14, 15], ks: "[[p, q, r] for p in 2..7 for q in p + 1..8 for r in q + 1..9]"}
    require: max(ns) <= 100
  hard:
    instruction: Solve each problem.
    instruction.es: Resuelve cada problema.
    params: {story: 1..4, g: [4, 6, 8, 9, 12, 14, 15, 16]}
    let: {noun: "['bouquets', 'inches', 'bags', 'feet'][story - 1]"}
    require: b <= 100
    cases: {flowers: story == 1, ribbons: story == 2, bags: story == 3, garden: story == 4}
    ask: |
      {% if story == 1 %}A florist splits {{ a }} roses and {{ b }} tulips among identical bouquets, with none left. What is the
      greatest number of bouquets?{% elif story == 2 %}Ribbons of {{ a }} and {{ b }} inches are cut into pieces of one length,
      with none left. How long can the pieces be at most?{% elif story == 3 %}You split {{ a }} pens and {{ b }} stickers
      among identical gift bags, with none left. What is the greatest number of bags?{% else %}A garden {{ a }} feet by
      {{ b }} feet is split exactly into equal squares. What is the longest side that they can have?{% endif %}
    ask.es: |
      {% if story == 1 %}Se reparten {{ a }} rosas y {{ b }} tulipanes en ramos idénticos, sin que sobren. ¿Cuántos ramos
      salen como máximo?{% elif story == 2 %}Dos cintas de {{ a }} y {{ b }} pulgadas se cortan en trozos iguales, sin que
      sobre nada. ¿Cuánto miden como máximo?{% elif story == 3 %}Se reparten {{ a }} lápices y {{ b }} calcomanías en bolsas
      idénticas, sin que sobren. ¿Cuántas bolsas salen como máximo?{% else %}Un jardín de {{ a }} por {{ b }} pies se divide en
      cuadrados iguales, sin que sobre nada. ¿Cuánto mide como máximo el lado de cada uno?{% endif %}
    unit: "{{ noun }}"

words.es: {bouquets: ramos, bags: bolsas}
