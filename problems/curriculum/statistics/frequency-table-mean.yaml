id: frequency-table-mean
title: Weighted means and frequency tables
title.es: Medias ponderadas y tablas de frecuencias
skills: [frequency-table-mean]
drill: 10

let:
  total: sum(weights)
  products: "[v * w for v, w in zip(values, weights)]"
  top: sum(products)
  average: top / total
check: mean(flatten([repeat(v, w) for v, w in zip(values, weights)]))
hint: Multiply each value by its frequency or weight. Divide by the total frequency or weight.
hint.es: Multiplica cada valor por su frecuencia o peso. Divide entre el total de las frecuencias o pesos.
mistakes:
  - when: abs(given - mean(values)) < 0.06
    feedback: The values do not count equally. Weight each one.
    feedback.es: Los valores no cuentan por igual. Pondera cada uno.
  - answer: top / len(values)
    feedback: Divide by the total frequency or weight, which is {{ total }}.
    feedback.es: Divide entre el total de las frecuencias o pesos, que es {{ total }}.

tiers:
  easy:
    params: {start: 0..3, size: [10, 20, 25], some: {pick: 3, from: "1..size // 2 - 1"}}
    let: {values: start..start + 3, weights: "some + [size - sum(some)]", rows: "zip(values, weights)"}
    require: 0 < weights[3] <= 12 and average != mean(values)
    ask: >-
      Find the mean. Do not round.


      {{ rows | table(head=["Value", "Frequency"], across=true) }}
    ask.es: >-
      Halla la media. No redondees.


      {{ rows | table(head=["Valor", "Frecuencia"], across=true) }}
    key: "{{ average | decimal }}"
    solution: >-
      The products of value and frequency add up to ${{ products | join(sep=" + ") }} = {{ top }}$. There are {{ total }}
      values, so the mean is ${{ top }} \div {{ total }} = {{ average | decimal }}$.
    solution.es: >-
      Los productos de valor por frecuencia suman ${{ products | join(sep=" + ") }} = {{ top }}$. Hay {{ total }} datos, así
      que la media es ${{ top }} \div {{ total }} = {{ average | decimal }}$.
  medium:
    params:
      who: names
      weights: [[20, 30, 50], [10, 50, 40], [30, 50, 20], [20, 50, 30], [10, 60, 30], [40, 40, 20]]
      values: {pick: 3, from: 68..98}
    require: average != mean(values)
    ask: >-
      A course counts homework as {{ weights[0] }}%, tests as {{ weights[1] }}% and a project as {{ weights[2] }}%.
      {{ who }} scores {{ values[0] }}%, {{ values[1] }}% and {{ values[2] }}%, in that order. Find the weighted mean,
      without rounding.
    ask.es: >-
      En un curso, las tareas valen {{ weights[0] }}%, los exámenes {{ weights[1] }}% y un proyecto {{ weights[2] }}%.
      {{ who }} obtiene {{ values[0] }}%, {{ values[1] }}% y {{ values[2] }}%, en ese orden. Halla la media ponderada, sin
      redondear.
    key: "{{ average | decimal }}"
    unit: "%"
    solution: >-
      Multiply each score by its weight: ${{ products | join(sep=" + ") }} = {{ top }}$. The weights add up to 100, so the
      mean is {{ average | decimal }}.
    solution.es: >-
      Multiplica cada nota por su peso: ${{ products | join(sep=" + ") }} = {{ top }}$. Los pesos suman 100, así que la
      media es {{ average | decimal }}.
  hard:
    params: {width: [4, 6, 10, 20], start: 0..2, weights: {pick: 3, from: 2..15}}
    let:
      lows: "[width * (start + k) for k in 0..2]"
      values: "[v + width / 2 for v in lows]"
      rows: "[[text(lows[k]) + '–' + text(lows[k] + width), weights[k]] for k in 0..2]"
    ask: >-
      Use the class midpoints to estimate the mean, to the nearest tenth.


      {{ rows | table(head=["Minutes", "Trips"], across=true) }}
    ask.es: >-
      Usa las marcas de clase para estimar la media, a la décima más cercana.


      {{ rows | table(head=["Minutos", "Viajes"], across=true) }}
    answer: average
    places: 1
    solution: >-
      The midpoints are {{ values | list }}. Multiply by the frequencies: ${{ products | join(sep=" + ") }} = {{ top }}$.
      Divide by {{ total }} to get about {{ average | places(n=1) }}.
    solution.es: >-
      Las marcas de clase son {{ values | list }}. Multiplica por las frecuencias: ${{ products | join(sep=" + ") }} =
      {{ top }}$. Al dividir entre {{ total }} se obtiene cerca de {{ average | places(n=1) }}.
    mistakes:
      - when: abs(abs(given - average) - width / 2) < 0.06
        feedback: Use the middle of each class, and not an end.
        feedback.es: Usa el punto medio de cada clase, no un extremo.
