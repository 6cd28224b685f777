id: line-plots-fractions
title: Line plots with fractions
title.es: Diagramas de puntos con fracciones
skills: [line-plots-fractions]
drill: 8

instruction: Use each line plot. Each dot stands for one object.
instruction.es: Usa cada diagrama de puntos. Cada punto representa un objeto.
params: {things: [nails, beetles, screws, worms, snails], d: [4, 8], first: 1..5, a: 0..3, b: 1..4, c: 0..4, e: 1..4, f: 0..3}
let:
  counts: "[a, b, c, e, f]"
  ticks: "[(first + k) / d for k in 0..4]"
  data: flatten([repeat(t, n) for t, n in zip(ticks, counts)])
require: len(data) > 6
figure:
  alt: A line plot of lengths in inches, with a dot for each of {{ data | join(sep=", ") }}.
  alt.es: Un diagrama de puntos de longitudes en pulgadas, con un punto por cada valor de {{ data | join(sep=", ") }}.
  width: 5.5cm
  draw:
    - {number_line: ["ticks[0]", "ticks[4]"], step: 1 / d, numbered: []}
    - {point: ["ticks[i]", 0.2 * j / d], for: {i: 0..4, j: "1..counts[i]"}}
    - {text: "${{ t | mixed }}$", at: [t, -0.35 / d], for: {t: ticks}}
    - text: Lengths of {{ things }} (inches)
      text.es: Longitud de los {{ things }} (pulgadas)
      at: ["ticks[2]", -0.85 / d]

tiers:
  easy:
    params: {k: 1..3, way: 1..2}
    let:
      mark: "ticks[k]"
      above: "sum(slice(counts, k + 1))"
      below: "sum(slice(counts, 0, k))"
      found: above if way == 1 else below
    require: ["counts[k] > 0", found > 1]
    ask: How many {{ things }} are {% if way == 1 %}longer{% else %}shorter{% endif %} than ${{ mark | mixed }}$ in.?
    ask.es: ¿Cuántos {{ things }} miden {% if way == 1 %}más{% else %}menos{% endif %} de ${{ mark | mixed }}$ pulg?
    answer: found
    check: len([x for x in data if (x > mark if way == 1 else x < mark)])
    hint: Find the length on the line first. Should its own dots be counted?
    hint.es: Primero busca la longitud en la recta. ¿Debes contar sus propios puntos?
    solution: |
      Count the dots to the {% if way == 1 %}right{% else %}left{% endif %} of ${{ mark | mixed }}$, but not those above it.
      There are {{ found }}.
    solution.es: |
      Cuenta los puntos a la {% if way == 1 %}derecha{% else %}izquierda{% endif %} de ${{ mark | mixed }}$, pero no los que
      están sobre ese valor. Hay {{ found }}.
    mistakes:
      - answer: found + counts[k]
        feedback: Leave out the dots that are exactly at ${{ mark | mixed }}$.
        feedback.es: No cuentes los puntos que están justo en ${{ mark | mixed }}$.
      - answer: below if way == 1 else above
        feedback: That is the other side. Lengths grow to the right.
        feedback.es: Ese es el otro lado. Las longitudes crecen hacia la derecha.
  medium:
    let: {low: min(data), high: max(data), value: high - low, most: high * d, least: low * d}
    cases: {narrow: most - least == 2, middle: most - least == 3, wide: most - least == 4}
    ask: What is the difference between the longest and shortest lengths?
    ask.es: ¿Cuál es la diferencia entre la longitud mayor y la menor?
    key: "{{ value | mixed }}"
    check: (2 + sign(a) + sign(f)) / d
    unit: inches
    hint: Look at the dots farthest to the right and farthest to the left.
    hint.es: Mira los puntos que están más a la derecha y más a la izquierda.
    solution: |
      The longest is ${{ high | mixed }}$ and the shortest is ${{ low | mixed }}$. The difference is
      $\frac{{ most }}{{ d }} - \frac{{ least }}{{ d }} = {{ value | mixed }}$.
    solution.es: |
      El más largo mide ${{ high | mixed }}$ y el más corto, ${{ low | mixed }}$. La diferencia es
      $\frac{{ most }}{{ d }} - \frac{{ least }}{{ d }} = {{ value | mixed }}$.
    mistakes:
      - answer: high
        feedback: That is the longest. Subtract the shortest.
        feedback.es: Ese es el más largo. Resta el más corto.
      - answer: max(counts) - min(counts)
        feedback: Compare the lengths on the line, not the numbers of dots.
        feedback.es: Compara las longitudes en la recta, no las cantidades de puntos.
  hard:
    params: {n: 4..5}
    let:
      longest: "slice(data, len(data) - n)"
      value: sum(longest)
      tops: "[x * d for x in longest]"
      top: sum(tops)
      simpler: "gcd(top, d) > 1 or top > d"
    require: [len(unique(longest)) > 1, not is_integer(value)]
    ask: What is the total length of the {{ n }} longest {{ things }}?
    ask.es: ¿Cuál es la longitud total de los {{ n }} {{ things }} más largos?
    key: "{{ value | mixed }}"
    check: sum(t * k for t, k in zip(ticks, counts)) - sum(slice(data, 0, len(data) - n))
    unit: inches
    hint: Start at the right. Use a length once for each dot that you take from it.
    hint.es: Empieza por la derecha. Usa cada longitud una vez por cada punto que tomes de ella.
    solution: |
      Add the lengths of the {{ n }} dots farthest to the right:
      ${% for t in tops %}\frac{{ t }}{{ d }}{% if not loop.last %} + {% endif %}{% endfor %}
      = \frac{{ top }}{{ d }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
    solution.es: |
      Suma las longitudes de los {{ n }} puntos más a la derecha:
      ${% for t in tops %}\frac{{ t }}{{ d }}{% if not loop.last %} + {% endif %}{% endfor %}
      = \frac{{ top }}{{ d }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
    mistakes:
      - answer: sum(unique(longest))
        feedback: A length counts once for each of its dots.
        feedback.es: Cada longitud cuenta una vez por cada uno de sus puntos.
      - answer: sum(data)
        feedback: That is the total of all the dots. Use only the {{ n }} longest.
        feedback.es: Ese es el total de todos los puntos. Usa solo los {{ n }} más largos.

words.es: {nails: clavos, beetles: escarabajos, screws: tornillos, worms: gusanos, snails: caracoles,
  inches: [pulgadas, pulgada, de pulgada, pulg]}
