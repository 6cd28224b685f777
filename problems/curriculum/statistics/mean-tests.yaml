id: mean-tests
title: "Hypothesis test word problems: means"
title.es: "Problemas de pruebas de hipótesis: medias"
skills: [mean-tests]
drill: 10

instruction: >-
  Samples are random, from normal populations. Use a one-sample $t$ test. Round $t$ to two decimal places and $P$-values to
  three.
instruction.es: >-
  Las muestras son aleatorias, de poblaciones normales. Usa la prueba $t$ para una muestra. Redondea $t$ a dos decimales y
  los valores $P$ a tres.
params:
  story: 0..3
  mu: range(30, 80, 5)
  n: [9, 10, 12, 15, 16, 20, 25]
  sd: 3..8
  tenths: "range(2 * sd, 9 * sd, 1)"
  side: [1, -1]
let:
  what: >-
    ['battery life in hours', 'delivery time in minutes', 'mass of a snack bar in grams', 'height of a seedling in
    mm'][story]
  seen: mu + side * tenths * 0.1
  t: (seen - mu) * sqrt(n) / sd
  df: n - 1
  tail: t_cdf(-abs(round(t, 6)), df)
require: 0.9 < abs(t) < 3.4
statement: >-
  A company says that the mean {{ what }} is {{ mu }}. A sample of {{ n }} has $\bar{x} = {{ seen }}$ and $s = {{ sd }}$.
statement.es: >-
  Una empresa afirma que {{ what }} es {{ mu }}. Una muestra de {{ n }} tiene $\bar{x} = {{ seen }}$ y $s = {{ sd }}$.

tiers:
  easy:
    ask: Find the test statistic $t$.
    ask.es: Halla el estadístico de prueba $t$.
    key: "{{ t | places(n=2) }}"
    tolerance: 0.01
    check: round((n * seen - n * mu) / sqrt(n * sd^2), 2)
    hint: Count the standard errors from the claimed mean to the sample mean.
    hint.es: Cuenta los errores estándar que hay de la media afirmada a la media muestral.
    solution: >-
      The standard error is $s / \sqrt{n}$. So $t = \frac{ {{ seen }} - {{ mu }} }{ {{ sd }} / \sqrt{ {{ n }} }} \approx
      {{ t | places(n=2) }}$.
    solution.es: >-
      El error estándar es $s / \sqrt{n}$. Así, $t = \frac{ {{ seen }} - {{ mu }} }{ {{ sd }} / \sqrt{ {{ n }} }} \approx
      {{ t | places(n=2) }}$.
    mistakes:
      - answer: -round(t, 2)
        feedback: Subtract the claimed mean from $\bar{x}$.
        feedback.es: Resta de $\bar{x}$ la media afirmada.
      - answer: round((seen - mu) / sd, 2)
        feedback: Divide by $s / \sqrt{n}$, and not by $s$.
        feedback.es: Divide entre $s / \sqrt{n}$, no entre $s$.
  medium:
    require: abs(t_cdf(-abs(round(t, 2)), df) - round(tail, 3)) < 0.001
    ask: Use a calculator to find the $P$-value for $H_a\colon\, \mu {% if side > 0 %}>{% else %}<{% endif %} {{ mu }}$.
    ask.es: Con calculadora, halla el valor $P$ para $H_a\colon\, \mu {% if side > 0 %}>{% else %}<{% endif %} {{ mu }}$.
    key: "{{ tail | places(n=3) }}"
    tolerance: 0.0015
    check: round(abs((1 if side > 0 else 0) - t_cdf(round((seen - mu) / sqrt(sd^2 / n), 6), n - 1)), 3)
    hint: Find $t$, and then the area in the direction of $H_a$, with $n - 1$ degrees of freedom.
    hint.es: Halla $t$ y luego el área en la dirección de $H_a$, con $n - 1$ grados de libertad.
    solution: >-
      Here $t = \frac{ {{ seen }} - {{ mu }} }{ {{ sd }} / \sqrt{ {{ n }} }} \approx {{ t | places(n=2) }}$. With {{ df }}
      degrees of freedom, the area to its {% if side > 0 %}right{% else %}left{% endif %} is about {{ tail | places(n=3) }}.
    solution.es: >-
      Aquí $t = \frac{ {{ seen }} - {{ mu }} }{ {{ sd }} / \sqrt{ {{ n }} }} \approx {{ t | places(n=2) }}$. Con {{ df }}
      grados de libertad, el área a su {% if side > 0 %}derecha{% else %}izquierda{% endif %} es cerca de
      {{ tail | places(n=3) }}.
    mistakes:
      - answer: round(2 * tail, 3)
        feedback: This test is one-sided, so do not double the area.
        feedback.es: Esta prueba es de una cola, así que no dupliques el área.
      - answer: round(normal_cdf(-abs(t)), 3)
        feedback: Use the $t$ distribution, and not the normal one.
        feedback.es: Usa la distribución $t$, no la normal.
  hard:
    params: {alpha: [0.05, 0.10]}
    let: {value: 2 * tail, star: "round(t_inv(1 - alpha / 2, df), 3)"}
    require: abs(value - alpha) > 0.01
    cases: {reject: value < alpha, keep: value > alpha}
    parts:
      statistic:
        ask: Find $t$ for a two-sided test of the claim.
        ask.es: Halla $t$ para una prueba de dos colas.
        key: "{{ t | places(n=2) }}"
        tolerance: 0.01
        check: round((n * seen - n * mu) / sqrt(n * sd^2), 2)
        hint: Count the standard errors from the claimed mean to the sample mean.
        hint.es: Cuenta los errores estándar que hay de la media afirmada a la media muestral.
        solution: >-
          Test $H_0\colon\, \mu = {{ mu }}$ against $H_a\colon\, \mu \ne {{ mu }}$. Then $t = \frac{ {{ seen }} -
          {{ mu }} }{ {{ sd }} / \sqrt{ {{ n }} }} \approx {{ t | places(n=2) }}$.
        solution.es: >-
          Contrasta $H_0\colon\, \mu = {{ mu }}$ con $H_a\colon\, \mu \ne {{ mu }}$. Entonces $t = \frac{ {{ seen }} -
          {{ mu }} }{ {{ sd }} / \sqrt{ {{ n }} }} \approx {{ t | places(n=2) }}$.
        mistakes:
          - answer: -round(t, 2)
            feedback: Subtract the claimed mean from $\bar{x}$.
            feedback.es: Resta de $\bar{x}$ la media afirmada.
          - answer: round((seen - mu) / sd, 2)
            feedback: Divide by $s / \sqrt{n}$, and not by $s$.
            feedback.es: Divide entre $s / \sqrt{n}$, no entre $s$.
      decision:
        ask: Reject $H_0$ at $\alpha = {{ alpha }}$, yes or no?
        ask.es: ¿Se rechaza $H_0$ con $\alpha = {{ alpha }}$, sí o no?
        answer: value < alpha
        aliases:
          yes: [reject, reject H0, reject the null, se rechaza, se rechaza H0, sí se rechaza, rechazar, rechazo H0]
          no: [fail to reject, fail to reject H0, do not reject, no se rechaza, no se rechaza H0, no rechazar, no rechazo H0]
        follow: abs(statistic) > star
        check: abs(t) > star
        hint: A difference in either direction counts, so use both tails.
        hint.es: Cuenta una diferencia en cualquier dirección, así que usa las dos colas.
        solution: >-
          With {{ df }} degrees of freedom, the critical values are $\pm {{ star | places(n=3) }}$ and the $P$-value is
          about {{ value | places(n=3) }}. That is {% if answer %}less than {{ alpha }}, so reject{% else %}greater than
          {{ alpha }}, so do not reject{% endif %} $H_0$.
        solution.es: >-
          Con {{ df }} grados de libertad, los valores críticos son $\pm {{ star | places(n=3) }}$ y el valor $P$ es cerca
          de {{ value | places(n=3) }}. Es {% if answer %}menor que {{ alpha }}, así que se{% else %}mayor que {{ alpha }},
          así que no se{% endif %} rechaza $H_0$.
        mistakes:
          - answer: value >= alpha
            feedback: Reject $H_0$ when the two-sided $P$-value is less than $\alpha$.
            feedback.es: Se rechaza $H_0$ cuando el valor $P$ de dos colas es menor que $\alpha$.

words.es:
  battery life in hours: la duración media de sus pilas en horas
  delivery time in minutes: el tiempo medio de entrega en minutos
  mass of a snack bar in grams: la masa media de sus barritas en gramos
  height of a seedling in mm: la altura media de sus plántulas en mm
