id: ordering-integers
title: Comparing integers and rational numbers
title.es: Comparar enteros y números racionales
skills: [ordering-integers]

hint: Picture a number line. The number farther to the left is less.
hint.es: Imagina una recta numérica. El número que está más a la izquierda es menor.
instruction: Order the numbers from least to greatest.
instruction.es: Ordena los números de menor a mayor.
let: {up: sorted(xs)}
ask: ${{ xs[0] }}$, ${{ xs[1] }}$, ${{ xs[2] }}$, ${{ xs[3] }}$
key: "{{ up[0] }}, {{ up[1] }}, {{ up[2] }}, {{ up[3] }}"
type: list
check: "[first(x for x in xs if len([y for y in xs if y < x]) == k) for k in 0..len(xs) - 1]"
solution: |
  The negative number farthest from 0 is least. From left to right on a number line: ${{ up | join(sep=" < ") }}$.
solution.es: |
  El negativo más alejado de 0 es el menor. De izquierda a derecha en la recta: ${{ up | join(sep=" < ") }}$.
mistakes:
  - answer: reversed(up)
    feedback: That is from greatest to least.
    feedback.es: Ese orden es de mayor a menor.
  - answer: reversed([x for x in up if x < 0]) + [x for x in up if x >= 0]
    feedback: A negative number is less when it is farther from 0.
    feedback.es: Un número negativo es menor cuanto más lejos está de 0.

tiers:
  easy:
    instruction: Write $<$ or $>$.
    instruction.es: Escribe $<$ o $>$.
    params: {a: -15..9, b: -15..9}
    let: {xs: "[a, b]"}
    require: a != b and min(a, b) < 0
    cases: {less: a < b < 0, greater: b < a < 0, across zero: "max(a, b) >= 0"}
    ask: ${{ a }}$ ___ ${{ b }}$
    key:
    type:
    answer: "'<' if a < b else '>'"
    check: "'<' if b - a == abs(b - a) else '>'"
    solution: |
      On a number line, ${{ a }}$ is to the {% if a < b %}left{% else %}right{% endif %} of ${{ b }}$.
      So ${{ a }} {% if a < b %}<{% else %}\gt{% endif %} {{ b }}$.
    solution.es: |
      En la recta, ${{ a }}$ está a la {% if a < b %}izquierda{% else %}derecha{% endif %} de ${{ b }}$.
      Así, ${{ a }} {% if a < b %}<{% else %}\gt{% endif %} {{ b }}$.
    mistakes:
      - answer: "'>' if a < b else '<'"
        feedback: The number farther to the left on a number line is less, even if its digits are greater.
        feedback.es: El número más a la izquierda en la recta es menor, aunque sus cifras sean mayores.
  medium:
    params: {xs: {pick: 4, from: -20..12}}
    require: up[1] < 0 and xs != up
  hard:
    params:
      a: [-1/2, -1/4, -3/4, -2/5, -4/5, -3/2, -5/4, -7/4]
      t: [-19..-11, -9..-1]
      c: [-2, -1, 0, 1]
      d: [-0.25, -0.35, -0.65, -1.15, -1.45, 0.45, 0.2]
      order: {pick: 4, from: 0..3}
    let: {xs: "[[a, t * 0.1, c, d][k] for k in order]"}
    require: len(unique(xs)) == 4 and xs != up
    solution: |
      As a decimal, ${{ a }} = {{ a | decimal }}$. From left to right on a number line: ${{ up | join(sep=" < ") }}$.
    solution.es: |
      Como decimal, ${{ a }} = {{ a | decimal }}$. De izquierda a derecha en la recta: ${{ up | join(sep=" < ") }}$.
