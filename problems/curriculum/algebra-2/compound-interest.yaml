id: compound-interest
title: Compound interest word problems
title.es: Problemas de interés compuesto
skills: [compound-interest]
drill: 12

instruction: |
  Use a calculator. Round only at the end: money to the cent, and times to the tenth of a year.
instruction.es: |
  Usa calculadora. Redondea solo al final: el dinero al centavo, y los tiempos a la décima de año.
params: {who: names, P: [500, 800, 1200, 1500, 2000, 2500, 4000, 6000], story: 1..3}
cases: {first: story == 1, second: story == 2, third: story == 3}
let: {r: rate * 0.01}
unit: $
places: 2

tiers:
  easy:
    params: {rate: 2..8, t: 2..10}
    ask: |
      {% if story == 1 %}{{ who }} deposits \${{ P | grouped }} in a savings account{% elif story == 2 %}{{ who }}'s club invests
      \${{ P | grouped }}{% else %}{{ who }} puts \${{ P | grouped }} in a college fund{% endif %} at {{ rate }}% a year,
      compounded annually. What is the balance after {{ t }} years?
    ask.es: |
      {% if story == 1 %}{{ who }} deposita \${{ P | grouped }} en una cuenta de ahorros{% elif story == 2 %}El club de {{ who }} invierte
      \${{ P | grouped }}{% else %}{{ who }} pone \${{ P | grouped }} en un fondo de estudios{% endif %} al {{ rate }}%
      anual, con capitalización anual. ¿Cuál es el saldo después de {{ t }} años?
    answer: P * (1 + r)^t
    check: P + sum(P * r * (1 + r)^j for j in 0..t - 1)
    hint: Use $A = P(1 + r)^t$, with the rate as a decimal.
    hint.es: Usa $A = P(1 + r)^t$, con la tasa como decimal.
    solution: |
      Each year multiplies the balance by {{ calc(expr="1 + r") }}. So $A = {{ P }}({{ calc(expr="1 + r") }})^{ {{ t }} }$,
      which is about {{ answer | money }}.
    solution.es: |
      Cada año el saldo se multiplica por {{ calc(expr="1 + r") }}. Así, $A = {{ P }}({{ calc(expr="1 + r") }})^{ {{ t }} }$,
      que es cerca de {{ answer | money }}.
    mistakes:
      - answer: P * (1 + r * t)
        feedback: That is simple interest. Here the interest earns interest too.
        feedback.es: Eso es interés simple. Aquí los intereses también ganan intereses.
      - answer: P * (1 + r)^t - P
        feedback: That is only the interest. The balance includes the deposit.
        feedback.es: Esos son solo los intereses. El saldo incluye el depósito.
  medium:
    params: {rate: [2.4, 3, 3.6, 4.2, 4.8, 5.4, 6, 7.2], t: 2..12, often: [semiannually, quarterly, monthly]}
    let: {n: "2 if often == 'semiannually' else 4 if often == 'quarterly' else 12"}
    ask: |
      {% if story == 1 %}{{ who }} deposits \${{ P | grouped }}{% elif story == 2 %}{{ who }}'s bakery invests
      \${{ P | grouped }}{% else %}{{ who }} saves a prize of \${{ P | grouped }}{% endif %} at {{ rate }}% a year,
      compounded {{ often }}. What is the balance after {{ t }} years?
    ask.es: |
      {% if story == 1 %}{{ who }} deposita \${{ P | grouped }}{% elif story == 2 %}La panadería de {{ who }} invierte
      \${{ P | grouped }}{% else %}{{ who }} deposita un premio de \${{ P | grouped }}{% endif %} al {{ rate }}% anual, con
      capitalización {{ often }}. ¿Cuál es el saldo después de {{ t }} años?
    answer: P * (1 + r / n)^(n * t)
    check: P * product(repeat((100 * n + rate) / (100 * n), n))^t
    hint: Use $A = P(1 + r/n)^{nt}$, where $n$ is the number of periods in a year.
    hint.es: Usa $A = P(1 + r/n)^{nt}$, donde $n$ es el número de períodos en un año.
    solution: |
      There are {{ n }} periods a year, and {{ calc(expr="n*t") }} in all. So
      $A = {{ P }}\left(1 + \frac{ {{ r }} }{ {{ n }} }\right)^{ {{ calc(expr="n*t") }} }$, which is about
      {{ answer | money }}.
    solution.es: |
      Hay {{ n }} períodos al año, y {{ calc(expr="n*t") }} en total. Así,
      $A = {{ P }}\left(1 + \frac{ {{ r }} }{ {{ n }} }\right)^{ {{ calc(expr="n*t") }} }$, que es cerca de
      {{ answer | money }}.
    mistakes:
      - answer: P * (1 + r)^t
        feedback: Interest is added {{ n }} times a year, not once.
        feedback.es: Los intereses se suman {{ n }} veces al año, no una sola.
      - answer: P * (1 + r / n)^t
        feedback: The exponent counts the periods, not the years.
        feedback.es: El exponente cuenta los períodos, no los años.
  hard:
    params: {rate: [2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6, 7], k: [1.25, 1.5, 2, 2.5, 3]}
    let: {A: round(P * k)}
    ask: |
      {% if story == 1 %}{{ who }} invests \${{ P | grouped }}{% elif story == 2 %}{{ who }} saves a gift of
      \${{ P | grouped }}{% else %}{{ who }} opens an account with \${{ P | grouped }}{% endif %} at {{ rate }}% a year,
      compounded continuously. How long does the balance take to reach \${{ A | grouped }}?
    ask.es: |
      {% if story == 1 %}{{ who }} invierte \${{ P | grouped }}{% elif story == 2 %}{{ who }} deposita un regalo de
      \${{ P | grouped }}{% else %}{{ who }} abre una cuenta con \${{ P | grouped }}{% endif %} al {{ rate }}% anual, con
      capitalización continua. ¿Cuánto tarda el saldo en llegar a \${{ A | grouped }}?
    answer: ln(k) / r
    check: log(A / P) / log(exp(r))
    unit: years
    places: 1
    hint: Put the numbers into $A = Pe^{rt}$, and use a natural logarithm.
    hint.es: Sustituye los datos en $A = Pe^{rt}$ y usa un logaritmo natural.
    solution: |
      From ${{ A }} = {{ P }} e^{ {{ r }} t}$, $e^{ {{ r }} t} = {{ k }}$. So
      $t = \frac{\ln {{ k }} }{ {{ r }} } \approx {{ answer | places(n=1) }}$ years.
    solution.es: |
      De ${{ A }} = {{ P }} e^{ {{ r }} t}$, $e^{ {{ r }} t} = {{ k }}$. Así,
      $t = \frac{\ln {{ k }} }{ {{ r }} } \approx {{ answer | places(n=1) }}$ años.
    mistakes:
      - answer: log(k) / r
        feedback: Use the natural logarithm, $\ln$, to undo a power of $e$.
        feedback.es: Usa el logaritmo natural, $\ln$, para deshacer una potencia de $e$.
      - answer: (k - 1) / r
        feedback: That is the time with simple interest.
        feedback.es: Ese es el tiempo con interés simple.
words.es: {semiannually: semestral, quarterly: trimestral, monthly: mensual}
