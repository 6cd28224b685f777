id: mean-intervals
title: Confidence intervals for a mean
title.es: Intervalos de confianza para una media
skills: [mean-intervals]
drill: 12

instruction: >-
  Samples are random, from normal populations. Use critical values to three decimal places. Round answers to two, and write
  intervals as (low, high).
instruction.es: >-
  Las muestras son aleatorias, de poblaciones normales. Usa valores críticos con tres decimales. Redondea las respuestas a
  dos y escribe los intervalos como (mínimo, máximo).
params: {things: [test scores, commute times, plant heights, egg masses], j: 0..2}
let:
  level: "[90, 95, 99][j]"
  z: "[1.645, 1.96, 2.576][j]"
  t: round(t_inv(0.5 + level / 200, n - 1), 3)
  se: sd / sqrt(n)
  margin: star * se
  low: round(center - margin, 2)
  high: round(center + margin, 2)
require: low + high == 2 * center
tolerance: 0.01
hint: Use $z^*$ if $\sigma$ is known, and $t^*$ with $n - 1$ degrees of freedom if it is not.
hint.es: Usa $z^*$ si se conoce $\sigma$, y $t^*$ con $n - 1$ grados de libertad si no.

tiers:
  easy:
    params: {n: [16, 25, 36, 49, 64, 100], sd: 3..12}
    let: {star: z, center: 0}
    ask: >-
      A study records {{ n }} {{ things }}, and $\sigma = {{ sd }}$ is known. Find the {{ level }}% margin of error for the
      mean.
    ask.es: >-
      Un estudio registra {{ n }} {{ things }} y se sabe que $\sigma = {{ sd }}$. Halla el margen de error al {{ level }}%
      para la media.
    key: "{{ margin | places(n=2) }}"
    aliases: ["±{{ margin | places(n=2) }}", "+-{{ margin | places(n=2) }}"]
    check: round(round(normal_inv(0.5 + level / 200), 3) * sqrt(sd^2 / n), 2)
    solution: >-
      Since $\sigma$ is known, use $z^* = {{ z }}$. The margin is ${{ z }} \cdot \frac{ {{ sd }} }{\sqrt{ {{ n }} }} \approx
      {{ margin | places(n=2) }}$.
    solution.es: >-
      Como se conoce $\sigma$, usa $z^* = {{ z }}$. El margen es ${{ z }} \cdot \frac{ {{ sd }} }{\sqrt{ {{ n }} }} \approx
      {{ margin | places(n=2) }}$.
    mistakes:
      - answer: round(se, 2)
        feedback: Multiply the standard error by $z^*$.
        feedback.es: Multiplica el error estándar por $z^*$.
      - answer: round(z * sd / n, 2)
        feedback: Divide by $\sqrt{n}$, and not by $n$.
        feedback.es: Divide entre $\sqrt{n}$, no entre $n$.
  medium:
    params: {n: [9, 10, 12, 15, 16, 20, 25], sd: 3..9, center: 45..75}
    let: {star: t}
    ask: >-
      A sample of {{ n }} {{ things }} has $\bar{x} = {{ center }}$ and $s = {{ sd }}$. Find the {{ level }}% confidence
      interval for $\mu$.
    ask.es: >-
      Una muestra de {{ n }} {{ things }} tiene $\bar{x} = {{ center }}$ y $s = {{ sd }}$. Halla el intervalo de confianza
      al {{ level }}% para $\mu$.
    key: ({{ low | places(n=2) }}, {{ high | places(n=2) }})
    type: list
    check: >-
      [round(center + round(t_inv(area, n - 1), 3) * sqrt(sd^2 / n), 2) for area in [0.5 - level / 200, 0.5 + level / 200]]
    solution: >-
      With {{ n - 1 }} degrees of freedom, $t^* = {{ t | places(n=3) }}$. The margin is ${{ t | places(n=3) }} \cdot
      \frac{ {{ sd }} }{\sqrt{ {{ n }} }} \approx {{ margin | places(n=3) }}$. The interval is $({{ low | places(n=2) }},
      {{ high | places(n=2) }})$.
    solution.es: >-
      Con {{ n - 1 }} grados de libertad, $t^* = {{ t | places(n=3) }}$. El margen es ${{ t | places(n=3) }} \cdot
      \frac{ {{ sd }} }{\sqrt{ {{ n }} }} \approx {{ margin | places(n=3) }}$. El intervalo es $({{ low | places(n=2) }},
      {{ high | places(n=2) }})$.
    mistakes:
      - answer: "[round(center + s * z * se, 2) for s in [-1, 1]]"
        feedback: $\sigma$ is not known, so use $t^*$ and not $z^*$.
        feedback.es: No se conoce $\sigma$, así que usa $t^*$ y no $z^*$.
      - answer: "[round(center + s * t * sd, 2) for s in [-1, 1]]"
        feedback: Divide $s$ by $\sqrt{n}$.
        feedback.es: Divide $s$ entre $\sqrt{n}$.
  hard:
    params: {center: 45..75, some: {pick: 4, from: -6..6}}
    let:
      gaps: some + [-sum(some)]
      data: "[center + g for g in gaps]"
      n: 5
      sd: sqrt(dot(gaps, gaps) / 4)
      star: t
    require: abs(sum(some)) <= 7
    ask: A sample of {{ things }} is {{ data | join(sep=", ") }}. Find the {{ level }}% confidence interval for $\mu$.
    ask.es: >-
      Una muestra de {{ things }} es {{ data | join(sep=", ") }}. Halla el intervalo de confianza al {{ level }}% para
      $\mu$.
    key: ({{ low | places(n=2) }}, {{ high | places(n=2) }})
    type: list
    check: "[round(mean(data) + s * [2.132, 2.776, 4.604][j] * stdev(data) / sqrt(5), 2) for s in [-1, 1]]"
    solution: >-
      The data give $\bar{x} = {{ center }}$ and $s \approx {{ sd | places(n=4) }}$. With 4 degrees of freedom, $t^* =
      {{ t | places(n=3) }}$, so the margin is ${{ t | places(n=3) }} \cdot \frac{ {{ sd | places(n=4) }} }{\sqrt{5}}
      \approx {{ margin | places(n=3) }}$. The interval is $({{ low | places(n=2) }}, {{ high | places(n=2) }})$.
    solution.es: >-
      Los datos dan $\bar{x} = {{ center }}$ y $s \approx {{ sd | places(n=4) }}$. Con 4 grados de libertad, $t^* =
      {{ t | places(n=3) }}$, así que el margen es ${{ t | places(n=3) }} \cdot \frac{ {{ sd | places(n=4) }} }{\sqrt{5}}
      \approx {{ margin | places(n=3) }}$. El intervalo es $({{ low | places(n=2) }}, {{ high | places(n=2) }})$.
    mistakes:
      - answer: "[round(center + s * z * se, 2) for s in [-1, 1]]"
        feedback: $\sigma$ is not known, so use $t^*$ and not $z^*$.
        feedback.es: No se conoce $\sigma$, así que usa $t^*$ y no $z^*$.
      - answer: "[round(center + s * t * pstdev(data) / sqrt(5), 2) for s in [-1, 1]]"
        feedback: Use the sample standard deviation, which divides by $n - 1$.
        feedback.es: Usa la desviación estándar muestral, que divide entre $n - 1$.

words.es:
  test scores: puntajes de examen
  commute times: tiempos de viaje
  plant heights: alturas de plantas
  egg masses: masas de huevos
