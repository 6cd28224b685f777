id: multiplicative-comparison
title: Multiplicative comparison word problems
title.es: Problemas de comparación multiplicativa
skills: [multiplicative-comparison]
drill: 12

instruction: Solve each problem.
instruction.es: Resuelve cada problema.
params:
  story: 0..2
  people: {pick: 2, from: "names if story != 1 else ['', '-']"}
  thing: "['stamps', 'marbles', 'cards', 'coins', 'stickers'] if story == 0 else ['']"
cases: {first: story == 0, second: story == 1, third: story == 2}
let: {A: "people[0]", B: "people[1]", big: k * n}
require: k != n
unit: "{{ measure }}"
hint: Draw one box for the smaller amount. Draw the larger amount as copies of that box.
hint.es: Dibuja una caja para la cantidad menor. Dibuja la cantidad mayor con copias de esa caja.

tiers:
  easy:
    params: {k: 3..6, n: 3..9}
    let: {measure: "[thing, 'dollars', 'miles'][story]"}
    figure:
      alt: A short bar of one box labeled {{ n }}, and a long bar of {{ k }} such boxes.
      alt.es: Una barra corta de una caja con el {{ n }} y una barra larga de {{ k }} cajas iguales.
      width: 4.6cm
      draw:
        - {polygon: [[0, 0], [6 / k, 0], [6 / k, 0.55], [0, 0.55]], style: shaded}
        - {text: "{{ n }}", at: [3 / k, 0.275]}
        - polygon: [[x, -0.7], [x + 6 / k, -0.7], [x + 6 / k, -0.15], [x, -0.15]]
          for: {x: "range(0, 6 - 6 / k, 6 / k)"}
    ask: |
      {% if story == 0 %}{{ A }} has {{ n }} {{ thing }}. {{ B }} has {{ k }} times as many. How many does {{ B }} have?
      {% elif story == 1 %}A cap costs \${{ n }}. A jacket costs {{ k }} times as much. What does the jacket cost?
      {% else %}{{ A }} bikes {{ n }} miles. {{ B }} bikes {{ k }} times as far. How far does {{ B }} bike?{% endif %}
    ask.es: |
      {% if story == 0 %}{{ A }} tiene {{ n }} {{ thing }}. {{ B }} tiene {{ k }} veces esa cantidad. ¿Cuántas tiene {{ B }}?
      {% elif story == 1 %}Una gorra cuesta \${{ n }}. Una chaqueta cuesta {{ k }} veces ese precio. ¿Cuánto cuesta la
      chaqueta?
      {% else %}{{ A }} pedalea {{ n }} millas. {{ B }} pedalea {{ k }} veces esa distancia. ¿Cuánto pedalea
      {{ B }}?{% endif %}
    answer: big
    check: sum(repeat(n, k))
    solution: 'The larger amount is {{ k }} copies of {{ n }}. Multiply: ${{ k }} \times {{ n }} = {{ big }}$.'
    solution.es: 'La cantidad mayor es {{ k }} veces {{ n }}. Multiplica: ${{ k }} \times {{ n }} = {{ big }}$.'
    mistakes:
      - answer: n + k
        feedback: That is {{ k }} more. The story says {{ k }} times.
        feedback.es: Eso es {{ k }} más. La historia dice {{ k }} veces.
      - answer: big + n
        feedback: That is both amounts together. Find just the larger one.
        feedback.es: Esas son las dos cantidades juntas. Halla solo la mayor.
  medium:
    params: {k: 3..9, n: 4..12}
    let: {measure: "[thing, 'feet', 'times'][story]"}
    ask: |
      {% if story == 0 %}{{ A }} has {{ big }} {{ thing }}. That is {{ k }} times as many as {{ B }} has. How many does
      {{ B }} have?
      {% elif story == 1 %}A pine tree is {{ big }} feet tall. It is {{ k }} times as tall as a plum tree. How tall is the
      plum tree?
      {% else %}{{ A }} read {{ big }} pages and {{ B }} read {{ n }}. How many times as many pages did {{ A }} read as
      {{ B }}?{% endif %}
    ask.es: |
      {% if story == 0 %}{{ A }} tiene {{ big }} {{ thing }}. Eso es {{ k }} veces lo que tiene {{ B }}. ¿Cuántas tiene
      {{ B }}?
      {% elif story == 1 %}Un pino mide {{ big }} pies. Eso es {{ k }} veces la altura de un ciruelo. ¿Cuánto mide el
      ciruelo?
      {% else %}{{ A }} leyó {{ big }} páginas; {{ B }} leyó {{ n }}. ¿Lo que leyó {{ A }} es cuántas veces lo que leyó
      {{ B }}?{% endif %}
    answer: k if story == 2 else n
    check: big / (n if story == 2 else k)
    solution: |
      {% if story == 2 %}Solve $? \times {{ n }} = {{ big }}$ by dividing: ${{ big }} \div {{ n }} = {{ k }}$.
      {% else %}Solve ${{ k }} \times ? = {{ big }}$ by dividing: ${{ big }} \div {{ k }} = {{ n }}$.{% endif %}
    solution.es: |
      {% if story == 2 %}Resuelve $? \times {{ n }} = {{ big }}$ con una división: ${{ big }} \div {{ n }} = {{ k }}$.
      {% else %}Resuelve ${{ k }} \times ? = {{ big }}$ con una división: ${{ big }} \div {{ k }} = {{ n }}$.{% endif %}
    mistakes:
      - answer: big * (n if story == 2 else k)
        feedback: "{{ big }} is already the larger amount, so divide."
        feedback.es: "{{ big }} ya es la cantidad mayor, así que divide."
      - answer: big - (n if story == 2 else k)
        feedback: The story compares by multiplying, so divide. Do not subtract.
        feedback.es: La historia compara con una multiplicación, así que divide. No restes.
  hard:
    params: {k: 3..7, n: 6..15}
    let: {measure: "[thing, 'dollars', 'points'][story]", total: big + n}
    ask: |
      {% if story == 0 %}{{ A }} has {{ k }} times as many {{ thing }} as {{ B }}. Together they have {{ total }}. How many
      does {{ A }} have?
      {% elif story == 1 %}A tent costs {{ k }} times as much as a lamp. The two cost \${{ total }} in all. What does the
      tent cost?
      {% else %}{{ A }} scores {{ k }} times as many points as {{ B }}. Together they score {{ total }}. How many does
      {{ A }} score?{% endif %}
    ask.es: |
      {% if story == 0 %}{{ A }} tiene {{ k }} veces la cantidad de {{ thing }} de {{ B }}. En total tienen {{ total }}.
      ¿Cuántas tiene {{ A }}?
      {% elif story == 1 %}Una carpa cuesta {{ k }} veces lo que una lámpara. Las dos cuestan \${{ total }} en total. ¿Cuánto
      cuesta la carpa?
      {% else %}{{ A }} anota {{ k }} veces los puntos de {{ B }}. En total anotan {{ total }}. ¿Cuántos anota
      {{ A }}?{% endif %}
    answer: big
    check: first(x for x in range(k, total, k) if x + x / k == total)
    solution: |
      The total is ${{ k }} + 1 = {{ k + 1 }}$ equal parts. One part is ${{ total }} \div {{ k + 1 }} = {{ n }}$. The larger
      amount is ${{ k }} \times {{ n }} = {{ big }}$.
    solution.es: |
      El total son ${{ k }} + 1 = {{ k + 1 }}$ partes iguales. Una parte es ${{ total }} \div {{ k + 1 }} = {{ n }}$. La
      cantidad mayor es ${{ k }} \times {{ n }} = {{ big }}$.
    mistakes:
      - answer: n
        feedback: That is the smaller amount. Multiply it by {{ k }}.
        feedback.es: Esa es la cantidad menor. Multiplícala por {{ k }}.
      - answer: total * k
        feedback: "{{ total }} is both amounts together. Split it into equal parts first."
        feedback.es: "{{ total }} son las dos cantidades juntas. Primero divídelo en partes iguales."

words.es: {stamps: estampillas, marbles: canicas, cards: tarjetas, coins: monedas, stickers: calcomanías, times: veces, points: puntos}
