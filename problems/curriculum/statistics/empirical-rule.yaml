id: empirical-rule
title: The empirical rule
title.es: La regla empírica
skills: [empirical-rule]
drill: 12

instruction: Each distribution is normal, with mean $\mu$ and standard deviation $\sigma$. Use the 68-95-99.7 rule.
instruction.es: Cada distribución es normal, con media $\mu$ y desviación estándar $\sigma$. Usa la regla 68-95-99.7.
params: {mu: "range(40, 75, 5)", sd: 2..8}
let:
  j: band[0]
  k: band[1]
  low: mu + j * sd
  high: mu + k * sd
  strips: "[0.15, 2.35, 13.5, 34, 34, 13.5, 2.35, 0.15]"
  pieces: slice(strips, j + 4, k + 4)
  share: sum(pieces)
  below(z): 50 + sign(z) * [0, 68, 95, 99.7, 100][abs(z)] / 2
answer: share
check: below(k) - below(j)
hint: Count how many standard deviations each boundary is from the mean. The curve is symmetric.
hint.es: Cuenta a cuántas desviaciones estándar de la media está cada límite. La curva es simétrica.

tiers:
  easy:
    params: {band: [[-1, 1], [-2, 2], [-3, 3], [0, 1], [-1, 0], [0, 2], [-2, 0]]}
    cases: {one: j == -1 and k == 1, half: j * k == 0, wide: j == -k and k > 1}
    figure:
      alt: A normal curve with mean {{ mu }} and standard deviation {{ sd }}, shaded from {{ low }} to {{ high }}.
      alt.es: Una curva normal de media {{ mu }} y desviación estándar {{ sd }}, sombreada de {{ low }} a {{ high }}.
      draw: [{normal: [mu, sd], from: low, to: high}]
    ask: $\mu = {{ mu }}$, $\sigma = {{ sd }}$. What percent is from {{ low }} to {{ high }}?
    ask.es: $\mu = {{ mu }}$, $\sigma = {{ sd }}$. ¿Qué porcentaje está entre {{ low }} y {{ high }}?
    unit: "%"
    solution: >-
      The region runs from $z = {{ j }}$ to $z = {{ k }}$. {% if j == -k %}By the rule, it holds{% else %}That is half of a
      central region, so it holds{% endif %} about {{ share }}%.
    solution.es: >-
      La región va de $z = {{ j }}$ a $z = {{ k }}$. {% if j == -k %}Según la regla, contiene{% else %}Es la mitad de una
      región central, así que contiene{% endif %} cerca del {{ share }}%.
    mistakes:
      - answer: share / 2 if j == -k else 2 * share
        feedback: Is the shading on both sides of the mean, or on just one?
        feedback.es: ¿Lo sombreado está a ambos lados de la media o solo a uno?
      - when: given in [68, 95, 99.7]
        feedback: Count the standard deviations from the mean to the edge of the shading.
        feedback.es: Cuenta las desviaciones estándar desde la media hasta el borde de lo sombreado.
  medium:
    params:
      band: [[-1, 2], [-2, 1], [1, 2], [-2, -1], [-1, 3], [1, 3], [1, 4], [2, 4], [-4, -1], [-4, -2], [-4, 1], [-2, 4]]
    ask: >-
      $\mu = {{ mu }}$, $\sigma = {{ sd }}$. What percent of the values are {% if j == -4 %}below
      {{ high }}{% elif k == 4 %}above {{ low }}{% else %}between {{ low }} and {{ high }}{% endif %}?
    ask.es: >-
      $\mu = {{ mu }}$, $\sigma = {{ sd }}$. ¿Qué porcentaje de los datos está {% if j == -4 %}por debajo de
      {{ high }}{% elif k == 4 %}por encima de {{ low }}{% else %}entre {{ low }} y {{ high }}{% endif %}?
    unit: "%"
    solution: >-
      The region is {% if j == -4 %}$z < {{ k }}${% elif k == 4 %}$z > {{ j }}${% else %}${{ j }} < z < {{ k }}${% endif %}.
      From the mean outward, the strips on each side hold 34%, 13.5%, 2.35% and 0.15%. Here that makes
      ${{ pieces | join(sep=" + ") }}$ percent{% if k - j > 1 %}, or {{ share }}%{% endif %}.
    solution.es: >-
      La región es {% if j == -4 %}$z < {{ k }}${% elif k == 4 %}$z > {{ j }}${% else %}${{ j }} < z < {{ k }}${% endif %}.
      Desde la media, las franjas de cada lado tienen 34%, 13.5%, 2.35% y 0.15%. Aquí son ${{ pieces | join(sep=" + ") }}$
      por ciento{% if k - j > 1 %}, o sea, {{ share }}%{% endif %}.
    mistakes:
      - answer: 100 - share
        feedback: That is the part outside the region.
        feedback.es: Esa es la parte que queda fuera de la región.
      - answer: 2 * share if share < 50 else 95
        feedback: Sketch the curve. The region is not symmetric about the mean.
        feedback.es: Dibuja la curva. La región no es simétrica respecto a la media.
  hard:
    params:
      band: [[-1, 2], [-2, 1], [1, 2], [-2, -1], [1, 4], [2, 4], [-4, -1], [-4, -2], [-4, 1]]
      n: [200, 400, 600, 800, 1200]
      thing: [tangerines, plums, limes, cookies]
      sd: 2..6
    ask: >-
      The masses of {{ n }} {{ thing }}, in grams, have $\mu = {{ mu }}$ and $\sigma = {{ sd }}$. About how many are
      {% if j == -4 %}under {{ high }}{% elif k == 4 %}over {{ low }}{% else %}between {{ low }} and {{ high }}{% endif %}?
    ask.es: >-
      Las masas de {{ n }} {{ thing }}, en gramos, tienen $\mu = {{ mu }}$ y $\sigma = {{ sd }}$. ¿Cuántas se espera que pesen
      {% if j == -4 %}menos de {{ high }}{% elif k == 4 %}más de {{ low }}{% else %}entre {{ low }} y
      {{ high }}{% endif %}?
    answer: n * share / 100
    check: n * (below(k) - below(j)) / 100
    solution: >-
      The region is {% if j == -4 %}$z < {{ k }}${% elif k == 4 %}$z > {{ j }}${% else %}${{ j }} < z < {{ k }}${% endif %},
      which holds about {{ share }}% by the rule. And {{ share }}% of {{ n }} is {{ answer }}.
    solution.es: >-
      La región es {% if j == -4 %}$z < {{ k }}${% elif k == 4 %}$z > {{ j }}${% else %}${{ j }} < z < {{ k }}${% endif %},
      que según la regla contiene cerca del {{ share }}%. Y el {{ share }}% de {{ n }} es {{ answer }}.
    mistakes:
      - answer: share
        feedback: That is the percent. Take that percent of {{ n }}.
        feedback.es: Ese es el porcentaje. Calcula ese porcentaje de {{ n }}.
      - answer: n - n * share / 100
        feedback: That counts those outside the region.
        feedback.es: Eso cuenta lo que queda fuera de la región.

words.es: {tangerines: mandarinas, plums: ciruelas, limes: limas, cookies: galletas}
