id: binomial-probability
title: Binomial probability word problems
title.es: Problemas de probabilidad binomial
skills: [binomial-probability]
drill: 12

instruction: The trials are independent. Round to three decimal places.
instruction.es: Los ensayos son independientes. Redondea a tres decimales.
params: {story: 0..3, percent: [20, 25, 30, 40, 60, 70, 75, 80]}
let:
  p: percent * 0.01
  q: 1 - p
  things: "['free throws go in', 'seeds sprout', 'buses arrive on time', 'customers pay by card'][story]"
  items: "['throws', 'seeds', 'buses', 'customers'][story]"
  verb: "['go in', 'sprout', 'are on time', 'pay by card'][story]"
  term(j): binomial(n, j) * p^j * q^(n - j)
require: 0.02 < chance < 0.98
cases: {throws: story == 0, seeds: story == 1, buses: story == 2, customers: story == 3}
answer: chance
places: 3
hint: The probability of exactly $k$ successes in $n$ trials is $\binom{n}{k} p^k (1 - p)^{n - k}$.
hint.es: La probabilidad de exactamente $k$ éxitos en $n$ ensayos es $\binom{n}{k} p^k (1 - p)^{n - k}$.

tiers:
  easy:
    params: {n: 4..7, k: 2..n - 2}
    let: {chance: term(k), ways: "binomial(n, k)"}
    ask: Suppose {{ percent }}% of {{ things }}. Out of {{ n }} {{ items }}, find the probability that exactly {{ k }} {{ verb }}.
    ask.es: >-
      El {{ percent }}% de {{ things }}. De {{ n }} {{ items }}, halla la probabilidad de que exactamente {{ k }} {{ verb }}.
    check: binomial_cdf(k, n, p) - binomial_cdf(k - 1, n, p)
    solution: >-
      There are $\binom{ {{ n }} }{ {{ k }} } = {{ ways }}$ orders for the successes. So the probability is
      ${{ ways }}({{ p }})^{{ k }}({{ q }})^{ {{ n - k }} } \approx {{ chance | places(n=3) }}$.
    solution.es: >-
      Hay $\binom{ {{ n }} }{ {{ k }} } = {{ ways }}$ órdenes para los éxitos. Así, la probabilidad es
      ${{ ways }}({{ p }})^{{ k }}({{ q }})^{ {{ n - k }} } \approx {{ chance | places(n=3) }}$.
    mistakes:
      - answer: round(chance / ways, 3)
        feedback: That is one order. Multiply by the number of orders.
        feedback.es: Ese es un solo orden. Multiplica por el número de órdenes.
      - answer: round(binomial_cdf(k, n, p), 3)
        feedback: That is for at most {{ k }}, and not exactly {{ k }}.
        feedback.es: Eso es para {{ k }} o menos, no para exactamente {{ k }}.
  medium:
    params: {n: 5..10, fewer: [true, false], top: "1..3 if fewer else 2..3"}
    let: {k: top + 1 if fewer else top, terms: "[term(j) for j in 0..top]", chance: sum(terms)}
    ask: >-
      Suppose {{ percent }}% of {{ things }}. Out of {{ n }} {{ items }}, find the probability that {% if fewer %}fewer
      than{% else %}at most{% endif %} {{ k }} {{ verb }}.
    ask.es: >-
      El {{ percent }}% de {{ things }}. De {{ n }} {{ items }}, halla la probabilidad de que
      {% if fewer %}menos de{% else %}a lo sumo{% endif %} {{ k }} {{ verb }}.
    check: 1 - sum(binomial_pdf(j, n, p) for j in top + 1..n)
    solution: >-
      The count can be anything from 0 to {{ top }}. Add those probabilities:
      ${% for v in terms %}{{ v | places(n=5) }}{% if not loop.last %} + {% endif %}{% endfor %} \approx
      {{ chance | places(n=3) }}$.
    solution.es: >-
      La cantidad puede ir de 0 a {{ top }}. Suma esas probabilidades:
      ${% for v in terms %}{{ v | places(n=5) }}{% if not loop.last %} + {% endif %}{% endfor %} \approx
      {{ chance | places(n=3) }}$.
    mistakes:
      - answer: round(term(k), 3)
        feedback: That is for exactly {{ k }}. Add all the counts that fit.
        feedback.es: Eso es para exactamente {{ k }}. Suma todas las cantidades que sirven.
      - answer: round(binomial_cdf(k if fewer else k - 1, n, p), 3)
        feedback: Decide whether {{ k }} itself is included.
        feedback.es: Decide si el {{ k }} está incluido.
  hard:
    params: {n: 8..14, k: "3..4 if percent < 50 else n - 3..n - 2", more: [true, false]}
    let: {said: k - 1 if more else k, chance: sum(term(j) for j in k..n), below: 1 - chance}
    ask: >-
      Suppose {{ percent }}% of {{ things }}. Out of {{ n }} {{ items }}, find the probability that {% if more %}more
      than{% else %}at least{% endif %} {{ said }} {{ verb }}.
    ask.es: >-
      El {{ percent }}% de {{ things }}. De {{ n }} {{ items }}, halla la probabilidad de que {% if more %}más
      de{% else %}al menos{% endif %} {{ said }} {{ verb }}.
    check: 1 - binomial_cdf(k - 1, n, p)
    solution: >-
      The count $X$ is binomial with $n = {{ n }}$ and $p = {{ p }}$, and it must be {{ k }} or more. So the probability is
      $1 - P(X \le {{ k - 1 }}) \approx 1 - {{ below | places(n=5) }} \approx {{ chance | places(n=3) }}$.
    solution.es: >-
      La cantidad $X$ es binomial con $n = {{ n }}$ y $p = {{ p }}$, y debe ser {{ k }} o más. Así, la probabilidad es $1 -
      P(X \le {{ k - 1 }}) \approx 1 - {{ below | places(n=5) }} \approx {{ chance | places(n=3) }}$.
    mistakes:
      - answer: round(chance + term(said) if more else chance - term(said), 3)
        feedback: Decide whether {{ said }} itself is included.
        feedback.es: Decide si el {{ said }} está incluido.
      - answer: round(below, 3)
        feedback: That is the complement. Subtract it from 1.
        feedback.es: Ese es el complemento. Réstalo de 1.

words.es:
  free throws go in: los tiros libres entran
  seeds sprout: las semillas germinan
  buses arrive on time: los autobuses llegan a tiempo
  customers pay by card: los clientes pagan con tarjeta
  go in: entren
  sprout: germinen
  are on time: lleguen a tiempo
  pay by card: paguen con tarjeta
  throws: tiros
  seeds: semillas
  buses: autobuses
  customers: clientes
