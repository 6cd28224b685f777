id: sampling-distributions
title: Sampling distributions
title.es: Distribuciones muestrales
skills: [sampling-distributions]
drill: 12

instruction: Each sample is a simple random sample from a very large population.
instruction.es: Cada muestra es aleatoria simple y viene de una población muy grande.
params: {story: 0..3}
let:
  things: "['Commute times in minutes', 'Test scores', 'Apple masses in grams', 'Plant heights in cm'][story]"
  mu: base + [20, 50, 140, 40][story]
cases: {one: story == 0, two: story == 1, three: story == 2, four: story == 3}
hint: The spread of a sample statistic shrinks with the square root of the sample size.
hint.es: La dispersión de un estadístico disminuye con la raíz cuadrada del tamaño de la muestra.

tiers:
  easy:
    params: {base: 15..30, k: [4, 5, 6, 8, 10], sd: 3..12}
    let: {n: k^2, se: "round(sd / k, 2)"}
    require: se * k == sd
    ask: >-
      {{ things }} have $\mu = {{ mu }}$ and $\sigma = {{ sd }}$. Find the standard deviation of $\bar{x}$ for samples of
      size {{ n }}. Do not round.
    ask.es: >-
      {{ things }} tienen $\mu = {{ mu }}$ y $\sigma = {{ sd }}$. Halla la desviación estándar de $\bar{x}$ en muestras de
      tamaño {{ n }}. No redondees.
    key: "{{ se | decimal }}"
    check: sqrt(n * sd^2) / n
    solution: Use $\sigma_{\bar{x}} = \sigma / \sqrt{n}$. Here that is ${{ sd }} / {{ k }} = {{ se | decimal }}$.
    solution.es: Usa $\sigma_{\bar{x}} = \sigma / \sqrt{n}$. Aquí es ${{ sd }} / {{ k }} = {{ se | decimal }}$.
    mistakes:
      - when: abs(given - sd / n) < 0.006
        feedback: Divide by $\sqrt{n}$, and not by $n$.
        feedback.es: Divide entre $\sqrt{n}$, no entre $n$.
      - answer: sd
        feedback: Sample means vary less than single values do.
        feedback.es: Las medias muestrales varían menos que los datos individuales.
  medium:
    params: {base: [0], percent: "range(15, 85, 5)", n: [80, 100, 120, 150, 200, 250, 400]}
    let:
      p: percent * 0.01
      q: 1 - p
      se: sqrt(p * q / n)
      trait: "['own a bike', 'have a pet', 'vote', 'drink coffee'][story]"
    ask: >-
      In a city, {{ percent }}% of adults {{ trait }}. Find the standard deviation of $\hat{p}$ for samples of size {{ n }},
      to three decimal places.
    ask.es: >-
      En una ciudad, el {{ percent }}% de los adultos {{ trait }}. Halla la desviación estándar de $\hat{p}$ en muestras de
      tamaño {{ n }}, con tres decimales.
    answer: se
    places: 3
    check: pstdev(repeat(1, percent / 5) + repeat(0, 20 - percent / 5)) / sqrt(n)
    solution: >-
      Use $\sigma_{\hat{p}} = \sqrt{p(1 - p)/n}$. Here that is $\sqrt{ {{ p }} \cdot {{ q }} / {{ n }} } \approx
      {{ se | places(n=3) }}$.
    solution.es: >-
      Usa $\sigma_{\hat{p}} = \sqrt{p(1 - p)/n}$. Aquí es $\sqrt{ {{ p }} \cdot {{ q }} / {{ n }} } \approx
      {{ se | places(n=3) }}$.
    mistakes:
      - when: abs(given - p * q / n) < 0.0006
        feedback: That is the variance. Take its square root.
        feedback.es: Esa es la varianza. Saca su raíz cuadrada.
      - answer: round(n * se, 3)
        feedback: That is the standard deviation of the count, and not of the proportion.
        feedback.es: Esa es la desviación estándar del conteo, no la de la proporción.
  hard:
    params:
      base: 15..30
      k: [6, 7, 8, 10]
      se: [0.5, 1, 2]
      z: [-2.4, -2, -1.6, -1.2, -0.8, 0.6, 1, 1.4, 1.8, 2.2]
      less: [true, false]
    let: {n: k^2, sd: se * k, cut: mu + z * se, chance: "round(normal_cdf(z if less else -z), 4)"}
    require: sd <= 16
    ask: >-
      {{ things }} have $\mu = {{ mu }}$ and $\sigma = {{ sd }}$. For samples of size {{ n }}, find $P(\bar{x}
      {% if less %}<{% else %}>{% endif %} {{ cut }})$ to four decimal places.
    ask.es: >-
      {{ things }} tienen $\mu = {{ mu }}$ y $\sigma = {{ sd }}$. En muestras de tamaño {{ n }}, halla $P(\bar{x}
      {% if less %}<{% else %}>{% endif %} {{ cut }})$ con cuatro decimales.
    answer: chance
    places: 4
    check: round(abs((0 if less else 1) - normal_cdf(n * cut, n * mu, sd * sqrt(n))), 4)
    solution: >-
      By the central limit theorem, $\bar{x}$ is about normal with standard deviation ${{ sd }} / \sqrt{ {{ n }} } =
      {{ se }}$. So $z = \frac{ {{ cut }} - {{ mu }} }{ {{ se }} } = {{ z }}$, and the area to its
      {% if less %}left{% else %}right{% endif %} is {{ chance | places(n=4) }}.
    solution.es: >-
      Por el teorema del límite central, $\bar{x}$ es casi normal, con desviación estándar ${{ sd }} / \sqrt{ {{ n }} } =
      {{ se }}$. Así, $z = \frac{ {{ cut }} - {{ mu }} }{ {{ se }} } = {{ z }}$, y el área a su
      {% if less %}izquierda{% else %}derecha{% endif %} es {{ chance | places(n=4) }}.
    mistakes:
      - answer: 1 - chance
        feedback: That is the area on the other side.
        feedback.es: Esa es el área del otro lado.
      - when: abs(given - normal_cdf((z if less else -z) / k)) < 0.003
        feedback: Use the standard deviation of the mean, $\sigma / \sqrt{n}$.
        feedback.es: Usa la desviación estándar de la media, $\sigma / \sqrt{n}$.

words.es:
  Commute times in minutes: Los tiempos de viaje en minutos
  Test scores: Los puntajes de un examen
  Apple masses in grams: Las masas de unas manzanas en gramos
  Plant heights in cm: Las alturas de unas plantas en cm
  own a bike: tiene bicicleta
  have a pet: tiene mascota
  vote: vota
  drink coffee: toma café
