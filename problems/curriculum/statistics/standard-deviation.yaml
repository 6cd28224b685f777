id: standard-deviation
title: Standard deviation and variance
title.es: Desviación estándar y varianza
skills: [standard-deviation]

params: {center: 8..30, some: {pick: 4, from: -6..6}}
let:
  gaps: some + [-sum(some)]
  data: "[center + g for g in gaps]"
  squares: "[g^2 for g in gaps]"
  total: sum(squares)
  n: len(data)
require: abs(sum(some)) <= 7
ask: ${{ data | join(sep=", ") }}$
hint: Find the mean, and then square each value's distance from it.
hint.es: Halla la media y luego eleva al cuadrado la distancia de cada dato a ella.

tiers:
  easy:
    instruction: Find the population variance $\sigma^2$. Do not round.
    instruction.es: Halla la varianza poblacional $\sigma^2$. No redondees.
    answer: total * 0.2
    check: mean([v^2 for v in data]) - mean(data)^2
    solution: >-
      The mean is {{ center }}. The squared deviations add up to ${{ squares | join(sep=" + ") }} = {{ total }}$. Divide by
      5: $\sigma^2 = {{ answer }}$.
    solution.es: >-
      La media es {{ center }}. Los cuadrados de las desviaciones suman ${{ squares | join(sep=" + ") }} = {{ total }}$.
      Divide entre 5: $\sigma^2 = {{ answer }}$.
    mistakes:
      - answer: total / 4
        feedback: For a population, divide by $n$ and not by $n - 1$.
        feedback.es: En una población, divide entre $n$ y no entre $n - 1$.
      - answer: total
        feedback: That is the sum of the squares. Now take their mean.
        feedback.es: Esa es la suma de los cuadrados. Ahora halla su media.
  medium:
    instruction: Find the population standard deviation $\sigma$, to the nearest hundredth.
    instruction.es: Halla la desviación estándar poblacional $\sigma$, a la centésima más cercana.
    let: {spread: total * 0.2, sd: sqrt(spread)}
    answer: sd
    places: 2
    check: pstdev(data)
    solution: >-
      The mean is {{ center }}. The squared deviations add up to ${{ squares | join(sep=" + ") }} = {{ total }}$. The
      variance is ${{ total }} \div 5 = {{ spread }}$, so $\sigma = \sqrt{ {{ spread }} } \approx {{ sd | places(n=2) }}$.
    solution.es: >-
      La media es {{ center }}. Los cuadrados de las desviaciones suman ${{ squares | join(sep=" + ") }} = {{ total }}$. La
      varianza es ${{ total }} \div 5 = {{ spread }}$, así que $\sigma = \sqrt{ {{ spread }} } \approx
      {{ sd | places(n=2) }}$.
    mistakes:
      - answer: spread
        feedback: That is the variance. Take its square root.
        feedback.es: Esa es la varianza. Saca su raíz cuadrada.
      - answer: round(stdev(data), 2)
        feedback: For a population, divide by $n$ and not by $n - 1$.
        feedback.es: En una población, divide entre $n$ y no entre $n - 1$.
  hard:
    instruction: Find the sample standard deviation $s$, to the nearest hundredth.
    instruction.es: Halla la desviación estándar muestral $s$, a la centésima más cercana.
    params: {center: 12..60, some: {pick: 5, from: -9..9}}
    let: {spread: total * 0.2, sd: sqrt(spread)}
    answer: sd
    places: 2
    check: stdev(data)
    solution: >-
      The mean is {{ center }}. The squared deviations add up to ${{ squares | join(sep=" + ") }} = {{ total }}$. Divide by
      $n - 1 = 5$ to get {{ spread }}, so $s = \sqrt{ {{ spread }} } \approx {{ sd | places(n=2) }}$.
    solution.es: >-
      La media es {{ center }}. Los cuadrados de las desviaciones suman ${{ squares | join(sep=" + ") }} = {{ total }}$. Al
      dividir entre $n - 1 = 5$ da {{ spread }}, así que $s = \sqrt{ {{ spread }} } \approx {{ sd | places(n=2) }}$.
    mistakes:
      - answer: spread
        feedback: That is the variance. Take its square root.
        feedback.es: Esa es la varianza. Saca su raíz cuadrada.
      - answer: round(pstdev(data), 2)
        feedback: For a sample, divide by $n - 1$ and not by $n$.
        feedback.es: En una muestra, divide entre $n - 1$ y no entre $n$.
