id: estimating-square-roots
title: Estimating square roots
title.es: Estimar raíces cuadradas
skills: [estimating-square-roots]

let: {low: isqrt(n), high: low + 1, below: low^2, above: high^2}
require: below != n
hint: Find the perfect squares just below and just above the number under the radical.
hint.es: Busca los cuadrados perfectos justo antes y justo después del número bajo el radical.

tiers:
  easy:
    instruction: Without a calculator, round to the nearest integer.
    instruction.es: Sin calculadora, redondea al entero más cercano.
    params: {n: 3..120}
    let: {near: low if n - below < above - n else high}
    ask: $\sqrt{ {{ n }} } \approx ___$
    answer: near
    check: round(sqrt(n))
    solution: >-
      {{ n }} lies between ${{ low }}^2 = {{ below }}$ and ${{ high }}^2 = {{ above }}$. It is closer to {{ near * near }},
      so $\sqrt{ {{ n }} } \approx {{ near }}$.
    solution.es: >-
      {{ n }} está entre ${{ low }}^2 = {{ below }}$ y ${{ high }}^2 = {{ above }}$. Está más cerca de {{ near * near }},
      así que $\sqrt{ {{ n }} } \approx {{ near }}$.
    mistakes:
      - answer: low + high - near
        feedback: Is {{ n }} closer to {{ below }} or to {{ above }}?
        feedback.es: ¿{{ n }} está más cerca de {{ below }} o de {{ above }}?
      - answer: near^2
        feedback: That is the nearest perfect square. Now take its root.
        feedback.es: Ese es el cuadrado perfecto más cercano. Ahora saca su raíz.
  medium:
    instruction: Write the two consecutive integers that the number lies between.
    instruction.es: Escribe los dos enteros consecutivos entre los que está el número.
    params: {n: 5..220, s: [1, -1]}
    let: {left: low if s == 1 else -high}
    cases: {positive: s > 0, negative: s < 0}
    ask: ${% if s < 0 %}-{% endif %}\sqrt{ {{ n }} }$
    key: "{{ left }}, {{ left + 1 }}"
    type: set
    check: set([floor(s * sqrt(n)), ceil(s * sqrt(n))])
    solution: >-
      Since ${{ below }} < {{ n }} < {{ above }}$, ${{ low }} < \sqrt{ {{ n }} } < {{ high }}$. {% if s < 0 %}So its
      opposite{% else %}So the number{% endif %} lies between ${{ left }}$ and ${{ left + 1 }}$.
    solution.es: >-
      Como ${{ below }} < {{ n }} < {{ above }}$, ${{ low }} < \sqrt{ {{ n }} } < {{ high }}$. {% if s < 0 %}Así, su
      opuesto{% else %}Así, el número{% endif %} está entre ${{ left }}$ y ${{ left + 1 }}$.
    mistakes:
      - answer: set([s * below, s * above])
        feedback: Those come from the perfect squares on either side. Take their roots.
        feedback.es: Esos vienen de los cuadrados perfectos vecinos. Saca sus raíces.
      - answer: set([-s * low, -s * high])
        feedback: Look at the sign in front of the radical.
        feedback.es: Fíjate en el signo delante del radical.
      - answer: set([s * (n // 2), s * (n // 2 + 1)])
        feedback: A square root is not a half.
        feedback.es: La raíz cuadrada no es la mitad.
  hard:
    instruction: Estimate to the nearest tenth. Test your estimate by squaring.
    instruction.es: Aproxima a la décima más cercana. Comprueba elevando al cuadrado.
    params: {n: 2..99}
    let: {t: isqrt(100 * n) * 0.1, u: t + 0.1, t2: t^2, u2: u^2, near: t if n - t2 < u2 - n else u}
    ask: $\sqrt{ {{ n }} } \approx ___$
    answer: near
    places: 1
    check: round(sqrt(n), 1)
    solution: >-
      The root lies between {{ low }} and {{ high }}. Try tenths: ${{ t | places(n=1) }}^2 = {{ t2 | places(n=2) }}$ and
      ${{ u | places(n=1) }}^2 = {{ u2 | places(n=2) }}$. The square of {{ near | places(n=1) }} is closer to {{ n }}, so
      $\sqrt{ {{ n }} } \approx {{ near | places(n=1) }}$.
    solution.es: >-
      La raíz está entre {{ low }} y {{ high }}. Prueba con décimas: ${{ t | places(n=1) }}^2 = {{ t2 | places(n=2) }}$ y
      ${{ u | places(n=1) }}^2 = {{ u2 | places(n=2) }}$. El cuadrado de {{ near | places(n=1) }} está más cerca de {{ n }},
      así que $\sqrt{ {{ n }} } \approx {{ near | places(n=1) }}$.
    mistakes:
      - answer: t + u - near
        feedback: Close. Square both {{ t | places(n=1) }} and {{ u | places(n=1) }}, and see which is nearer to {{ n }}.
        feedback.es: >-
          Casi. Eleva {{ t | places(n=1) }} y {{ u | places(n=1) }} al cuadrado y mira cuál queda más cerca de {{ n }}.
      - answer: n / 2
        feedback: A square root is not a half.
        feedback.es: La raíz cuadrada no es la mitad.
