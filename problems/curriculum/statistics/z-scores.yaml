id: z-scores
title: Z-scores
title.es: Puntuaciones z
skills: [z-scores]

instruction: The mean is $\mu$ and the standard deviation is $\sigma$. Do not round.
instruction.es: La media es $\mu$ y la desviación estándar es $\sigma$. No redondees.
params: {mu: "range(40, 90, 2)", sd: [4, 5, 6, 8, 10, 12]}
let: {gap: z * sd, value: mu + gap}
require: is_integer(gap)
hint: A $z$-score counts the standard deviations from the mean to a value.
hint.es: La puntuación $z$ cuenta las desviaciones estándar que hay de la media a un dato.

tiers:
  easy:
    params: {z: [-3, -2.5, -2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2, 2.5, 3]}
    ask: $\mu = {{ mu }}$, $\sigma = {{ sd }}$. Find the $z$-score of {{ value }}.
    ask.es: $\mu = {{ mu }}$, $\sigma = {{ sd }}$. Halla la puntuación $z$ de {{ value }}.
    answer: z
    check: (value - mu) / sd
    solution: >-
      The value differs from the mean by ${{ value }} - {{ mu }} = {{ gap }}$. So $z = {{ gap }} \div {{ sd }} = {{ z }}$.
    solution.es: >-
      La diferencia con la media es ${{ value }} - {{ mu }} = {{ gap }}$. Así, $z = {{ gap }} \div {{ sd }} = {{ z }}$.
    mistakes:
      - answer: -z
        feedback: Subtract the mean from the value. A value below the mean has a negative $z$.
        feedback.es: Resta la media del dato. Un dato menor que la media tiene $z$ negativa.
      - answer: gap
        feedback: Now divide by the standard deviation.
        feedback.es: Ahora divide entre la desviación estándar.
  medium:
    params: {z: [-2.4, -2.25, -1.8, -1.5, -1.25, -0.75, -0.6, 0.4, 0.75, 1.2, 1.5, 1.75, 2.2, 2.5]}
    ask: $\mu = {{ mu }}$, $\sigma = {{ sd }}$. Find the value with $z = {{ z }}$.
    ask.es: $\mu = {{ mu }}$, $\sigma = {{ sd }}$. Halla el dato con $z = {{ z }}$.
    answer: value
    check: first(x for x in 0..130 if (x - mu) / sd == z)
    solution: >-
      Use $x = \mu + z\sigma$. Here $z\sigma = {{ z }} \cdot {{ sd }} = {{ gap }}$, so $x = {{ mu }} + {{ gap }} =
      {{ value }}$.
    solution.es: >-
      Usa $x = \mu + z\sigma$. Aquí $z\sigma = {{ z }} \cdot {{ sd }} = {{ gap }}$, así que $x = {{ mu }} + {{ gap }} =
      {{ value }}$.
    mistakes:
      - answer: mu - gap
        feedback: A positive $z$ is above the mean, and a negative $z$ is below it.
        feedback.es: Una $z$ positiva está sobre la media, y una negativa, debajo.
      - answer: mu + z
        feedback: Multiply $z$ by the standard deviation first.
        feedback.es: Primero multiplica $z$ por la desviación estándar.
  hard:
    params:
      who: names
      mu: 55..75
      z: [-2, -1.5, -1.25, -0.5, 0.75, 1.2, 1.5, 1.75, 2]
      mu2: range(200, 600, 50)
      sd2: [20, 40, 60]
    ask: >-
      {{ who }} scores {{ value }} on a test with $\mu = {{ mu }}$ and $\sigma = {{ sd }}$. What score has the same standing
      on a test with $\mu = {{ mu2 }}$ and $\sigma = {{ sd2 }}$?
    ask.es: >-
      {{ who }} obtiene {{ value }} en una prueba con $\mu = {{ mu }}$ y $\sigma = {{ sd }}$. ¿Qué puntaje equivale a ese en
      una prueba con $\mu = {{ mu2 }}$ y $\sigma = {{ sd2 }}$?
    answer: mu2 + z * sd2
    check: solve([(x - mu2) / sd2 == y, y * sd == value - mu], [x, y])[0]
    solution: >-
      On the first test, $z = \frac{ {{ value }} - {{ mu }} }{ {{ sd }} } = {{ z }}$. On the second, the same $z$ gives
      ${{ mu2 }} + {{ z }} \cdot {{ sd2 }} = {{ answer }}$.
    solution.es: >-
      En la primera prueba, $z = \frac{ {{ value }} - {{ mu }} }{ {{ sd }} } = {{ z }}$. En la segunda, la misma $z$ da
      ${{ mu2 }} + {{ z }} \cdot {{ sd2 }} = {{ answer }}$.
    mistakes:
      - answer: mu2 + gap
        feedback: Match the number of standard deviations, and not the number of points.
        feedback.es: Iguala el número de desviaciones estándar, no el de puntos.
      - answer: z
        feedback: That is the $z$-score. Turn it into a score on the second test.
        feedback.es: Esa es la puntuación $z$. Conviértela en un puntaje de la segunda prueba.
