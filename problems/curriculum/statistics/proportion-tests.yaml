id: proportion-tests
title: "Hypothesis test word problems: proportions"
title.es: "Problemas de pruebas de hipótesis: proporciones"
skills: [proportion-tests]
drill: 10

instruction: Samples are random. Use a one-proportion $z$ test. Round $z$ to two decimal places and $P$-values to three.
instruction.es: >-
  Las muestras son aleatorias. Usa la prueba $z$ para una proporción. Redondea $z$ a dos decimales y los valores $P$ a tres.
params:
  trait: [own a bike, have a pet, work from home, drink coffee, use the library]
  percent: [20, 25, 30, 40, 50, 60, 70, 75]
  n: [100, 200, 400, 500]
  off: [-9..-2, 2..9]
let:
  p: percent * 0.01
  q: 1 - p
  seen: (percent + off) * 0.01
  hits: n * (percent + off) / 100
  se: sqrt(p * q / n)
  z: (seen - p) / se
  tail: normal_cdf(-abs(z))
require: 0.8 < abs(z) < 2.9
statement: A report says that {{ percent }}% of adults {{ trait }}. Of {{ n }} sampled, {{ hits }} do.
statement.es: >-
  Según un informe, el {{ percent }}% de los adultos dice {{ trait }}. En una muestra de {{ n }}, lo dicen {{ hits }}.

tiers:
  easy:
    ask: Find the test statistic $z$.
    ask.es: Halla el estadístico de prueba $z$.
    key: "{{ z | places(n=2) }}"
    tolerance: 0.01
    check: round((hits - n * p) / sqrt(n * p * q), 2)
    hint: Compare $\hat{p}$ with the claim. Use the claimed proportion in the standard error.
    hint.es: Compara $\hat{p}$ con lo afirmado. Usa la proporción afirmada en el error estándar.
    solution: >-
      The sample gives $\hat{p} = {{ hits }}/{{ n }} = {{ seen }}$. So $z = \frac{ {{ seen }} - {{ p }} }{\sqrt{ {{ p }}
      \cdot {{ q }} / {{ n }} }} \approx {{ z | places(n=2) }}$.
    solution.es: >-
      La muestra da $\hat{p} = {{ hits }}/{{ n }} = {{ seen }}$. Así, $z = \frac{ {{ seen }} - {{ p }} }{\sqrt{ {{ p }}
      \cdot {{ q }} / {{ n }} }} \approx {{ z | places(n=2) }}$.
    mistakes:
      - answer: -round(z, 2)
        feedback: Subtract the claimed proportion from $\hat{p}$.
        feedback.es: Resta de $\hat{p}$ la proporción afirmada.
      - answer: round((seen - p) / sqrt(seen * (1 - seen) / n), 2)
        feedback: A test uses the claimed proportion in the standard error, and not $\hat{p}$.
        feedback.es: En una prueba, el error estándar usa la proporción afirmada, no $\hat{p}$.
  medium:
    require: abs(round(normal_cdf(-abs(round(z, 2))), 3) - round(tail, 3)) <= 0.001
    ask: Find the $P$-value for $H_a\colon\, p {% if off > 0 %}>{% else %}<{% endif %} {{ p }}$.
    ask.es: Halla el valor $P$ para $H_a\colon\, p {% if off > 0 %}>{% else %}<{% endif %} {{ p }}$.
    key: "{{ tail | places(n=3) }}"
    tolerance: 0.0015
    check: round(abs((1 if off > 0 else 0) - normal_cdf(hits, n * p, sqrt(n * p * q))), 3)
    hint: Find $z$, and then the area in the direction of $H_a$.
    hint.es: Halla $z$ y luego el área en la dirección de $H_a$.
    solution: >-
      With $\hat{p} = {{ seen }}$, $z = \frac{ {{ seen }} - {{ p }} }{\sqrt{ {{ p }} \cdot {{ q }} / {{ n }} }} \approx
      {{ z | places(n=2) }}$. The area to its {% if off > 0 %}right{% else %}left{% endif %} is about
      {{ tail | places(n=3) }}.
    solution.es: >-
      Con $\hat{p} = {{ seen }}$, $z = \frac{ {{ seen }} - {{ p }} }{\sqrt{ {{ p }} \cdot {{ q }} / {{ n }} }} \approx
      {{ z | places(n=2) }}$. El área a su {% if off > 0 %}derecha{% else %}izquierda{% endif %} es cerca de
      {{ tail | places(n=3) }}.
    mistakes:
      - answer: round(1 - tail, 3)
        feedback: Take the area in the direction of $H_a$.
        feedback.es: Toma el área en la dirección de $H_a$.
      - answer: round(2 * tail, 3)
        feedback: This test is one-sided, so do not double the area.
        feedback.es: Esta prueba es de una cola, así que no dupliques el área.
  hard:
    params: {alpha: [0.05, 0.10]}
    let: {value: 2 * tail}
    cases: {reject: value < alpha, keep: value > alpha}
    require: abs(value - alpha) > 0.01 and abs(2 * normal_cdf(-abs(round(z, 2))) - round(value, 3)) < 0.001
    parts:
      chance:
        ask: Find the $P$-value for $H_a\colon\, p \ne {{ p }}$.
        ask.es: Halla el valor $P$ para $H_a\colon\, p \ne {{ p }}$.
        key: "{{ value | places(n=3) }}"
        tolerance: 0.0015
        check: round(1 - chi2_cdf((hits - n * p)^2 / (n * p * q), 1), 3)
        hint: A difference in either direction counts.
        hint.es: Cuenta una diferencia en cualquier dirección.
        solution: >-
          Test $H_0\colon\, p = {{ p }}$ against $H_a\colon\, p \ne {{ p }}$. With $\hat{p} = {{ seen }}$, $z =
          \frac{ {{ seen }} - {{ p }} }{\sqrt{ {{ p }} \cdot {{ q }} / {{ n }} }} \approx {{ z | places(n=2) }}$. The two
          tails together hold about {{ value | places(n=3) }}.
        solution.es: >-
          Contrasta $H_0\colon\, p = {{ p }}$ con $H_a\colon\, p \ne {{ p }}$. Con $\hat{p} = {{ seen }}$, $z =
          \frac{ {{ seen }} - {{ p }} }{\sqrt{ {{ p }} \cdot {{ q }} / {{ n }} }} \approx {{ z | places(n=2) }}$. Las dos
          colas suman cerca de {{ value | places(n=3) }}.
        mistakes:
          - answer: round(tail, 3)
            feedback: This test is two-sided, so double the tail area.
            feedback.es: Esta prueba es de dos colas, así que duplica el área.
          - answer: round(1 - value, 3)
            feedback: That is the area between the tails.
            feedback.es: Esa es el área entre las colas.
      decision:
        ask: Reject $H_0$ at $\alpha = {{ alpha }}$, yes or no?
        ask.es: ¿Se rechaza $H_0$ con $\alpha = {{ alpha }}$, sí o no?
        answer: value < alpha
        aliases:
          yes: [reject, reject H0, reject the null, se rechaza, se rechaza H0, sí se rechaza, rechazar, rechazo H0]
          no: [fail to reject, fail to reject H0, do not reject, no se rechaza, no se rechaza H0, no rechazar, no rechazo H0]
        follow: chance < alpha
        check: abs(z) > (1.96 if alpha == 0.05 else 1.645)
        hint: Compare the $P$-value with $\alpha$.
        hint.es: Compara el valor $P$ con $\alpha$.
        solution: >-
          The $P$-value is {% if answer %}less than {{ alpha }}, so reject $H_0$. There is{% else %}greater than
          {{ alpha }}, so do not reject $H_0$. There is no{% endif %} convincing evidence of a difference.
        solution.es: >-
          El valor $P$ es {% if answer %}menor que {{ alpha }}, así que se rechaza $H_0$. Hay{% else %}mayor que
          {{ alpha }}, así que no se rechaza $H_0$. No hay{% endif %} evidencia convincente de una diferencia.
        mistakes:
          - answer: value >= alpha
            feedback: Reject $H_0$ when the $P$-value is less than $\alpha$.
            feedback.es: Se rechaza $H_0$ cuando el valor $P$ es menor que $\alpha$.

words.es:
  own a bike: tener bicicleta
  have a pet: tener mascota
  work from home: trabajar en casa
  drink coffee: tomar café
  use the library: usar la biblioteca
