id: mean-absolute-deviation
title: Mean absolute deviation
title.es: Desviación media absoluta
skills: [mean-absolute-deviation]
drill: 14

instruction: Find the mean absolute deviation (MAD) of each set of data.
instruction.es: Halla la desviación media absoluta de cada conjunto de datos.
let:
  ds: start + [-sum(start)]
  xs: "[m + d for d in ds]"
  n: len(ds)
  gaps: "[abs(d) for d in ds]"
  total: sum(gaps)
  mad: total / n
require: min(xs) > 0 and abs(sum(start)) <= 9
ask: "{{ xs | join }}"
key: "{{ mad | decimal }}"
check: 2 * sum(x - mean(xs) for x in xs if x > mean(xs)) / len(xs)
hint: Find how far each value is from the mean. Then find the mean of those distances.
hint.es: Halla a qué distancia de la media está cada valor. Luego halla la media de esas distancias.
solution: |
  The mean is ${{ m * n }} \div {{ n }} = {{ m }}$. The distances from it are {{ gaps | join }}.
  Their mean is ${{ total }} \div {{ n }} = {{ mad | decimal }}$.
solution.es: |
  La media es ${{ m * n }} \div {{ n }} = {{ m }}$. Las distancias a ella son {{ gaps | join }}.
  Su media es ${{ total }} \div {{ n }} = {{ mad | decimal }}$.
mistakes:
  - answer: total
    feedback: That is the sum of the distances. Divide it by {{ n }}.
    feedback.es: Esa es la suma de las distancias. Divídela entre {{ n }}.
  - answer: 0
    feedback: Distances are never negative, so they do not cancel.
    feedback.es: Las distancias nunca son negativas, así que no se cancelan.
  - answer: m
    feedback: That is the mean. Now find how far the values are from it.
    feedback.es: Esa es la media. Ahora halla a qué distancia de ella están los valores.

tiers:
  easy:
    params: {m: 7..15, start: {pick: 3, from: -6..6}}
    require: total % 4 == 0
    ask: "{{ xs | join }} (the mean is {{ m }})"
    ask.es: "{{ xs | join }} (la media es {{ m }})"
  medium:
    params: {m: 10..40, start: {pick: 4, from: -8..8}}
  hard:
    params: {m: 6..14, pad: [0, 2], low: {pick: 3, from: -4..-1}, high: {pick: 3, from: 0..4}, more: {pick: 3, from: -2..2}}
    let:
      start: low + high + more
      ds: sorted(start + [-sum(start)])
    require: abs(sum(start)) <= 4
    figure:
      alt: A dot plot of {{ xs | join }}.
      alt.es: Un diagrama de puntos de {{ xs | join }}.
      draw:
        - {dot_plot: xs, from: m - 4 - pad, to: m + 6 - pad, step: 1}
    ask: Use the dot plot.
    ask.es: Usa el diagrama de puntos.
