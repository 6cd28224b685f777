id: simple-interest
title: Simple interest
title.es: Interés simple
skills: [simple-interest]
drill: 14

instruction: Use simple interest, $I = Prt$. Every rate is a yearly rate.
instruction.es: Usa el interés simple, $I = Prt$. Todas las tasas son anuales.
params: {who: names, s: 0..1, P: "range(200, 3000, 200)", r: 2..9}
let: {rate: r * 0.01, I: P * rate * t, yearly: P * rate}
hint: Interest is the principal times the rate as a decimal times the time in years.
hint.es: El interés es el capital por la tasa como decimal por el tiempo en años.

tiers:
  easy:
    params: {t: 2..6}
    cases: {first: s == 0, second: s == 1}
    ask: |
      {% if s == 0 %}{{ who }} saves \${{ P }} at {{ r }}% for {{ t }} years.
      How much interest does it earn?{% else %}{{ who }} borrows \${{ P }} at {{ r }}% for {{ t }} years.
      How much is the interest?{% endif %}
    ask.es: |
      {% if s == 0 %}{{ who }} ahorra \${{ P }} al {{ r }}% durante {{ t }} años.
      ¿Cuánto interés gana?{% else %}{{ who }} pide un préstamo de \${{ P }} al {{ r }}% por {{ t }} años.
      ¿Cuánto paga de interés?{% endif %}
    answer: I
    unit: $
    check: sum(repeat(P / 100 * r, t))
    solution: $I = {{ P }} \times {{ rate }} \times {{ t }} = {{ I }}$. The interest is {{ I | money }}.
    solution.es: $I = {{ P }} \times {{ rate }} \times {{ t }} = {{ I }}$. El interés es {{ I | money }}.
    mistakes:
      - answer: yearly
        feedback: That is the interest for one year. Multiply by the time.
        feedback.es: Ese es el interés de un año. Multiplica por el tiempo.
      - answer: P + I
        feedback: That is the total. The question asks only for the interest.
        feedback.es: Ese es el total. La pregunta pide solo el interés.
  medium:
    params: {months: [3, 6, 9, 18, 30], r: [2, 3, 4, 5, 6, 8, 2.5, 3.5, 4.5]}
    let: {t: months / 3 * 0.25}
    cases: {first: s == 0, second: s == 1}
    ask: |
      {% if s == 0 %}{{ who }} deposits \${{ P }} at {{ r }}%. What is the balance after {{ months }} months?
      {% else %}{{ who }} borrows \${{ P }} at {{ r }}% for {{ months }} months. How much must be paid back in all?{% endif %}
    ask.es: |
      {% if s == 0 %}{{ who }} deposita \${{ P }} al {{ r }}%. ¿Cuál es el saldo después de {{ months }} meses?
      {% else %}{{ who }} pide un préstamo de \${{ P }} al {{ r }}% por {{ months }} meses.
      ¿Cuánto debe pagar en total?{% endif %}
    answer: P + I
    unit: $
    check: P * (1 + r * months / 1200)
    solution: |
      In years, $t = {{ months }} \div 12 = {{ t }}$. So $I = {{ P }} \times {{ rate }} \times {{ t }} = {{ I }}$.
      Add the principal to get {{ answer | money }}.
    solution.es: |
      En años, $t = {{ months }} \div 12 = {{ t }}$. Así, $I = {{ P }} \times {{ rate }} \times {{ t }} = {{ I }}$.
      Suma el capital para obtener {{ answer | money }}.
    mistakes:
      - answer: I
        feedback: That is the interest. Add the principal.
        feedback.es: Ese es el interés. Suma el capital.
      - answer: P + yearly * months
        feedback: Change the months to years first.
        feedback.es: Convierte primero los meses en años.
  hard:
    params: {t: 2..8, s: 0..2}
    let: {u: "['%', 'years', '$'][s]"}
    cases: {first: s == 0, second: s == 1, third: s == 2}
    ask: |
      {% if s == 0 %}A deposit of \${{ P }} earns \${{ I }} in {{ t }} years. What is the interest rate?
      {% elif s == 1 %}A deposit of \${{ P }} earns \${{ I }} at {{ r }}%. How many years does that take?
      {% else %}A loan at {{ r }}% costs \${{ I }} in interest over {{ t }} years. How much was borrowed?{% endif %}
    ask.es: |
      {% if s == 0 %}Un depósito de \${{ P }} genera \${{ I }} de interés en {{ t }} años. ¿Cuál es la tasa de interés?
      {% elif s == 1 %}Un depósito de \${{ P }} al {{ r }}% genera \${{ I }} de interés. ¿En cuántos años?
      {% else %}Un préstamo al {{ r }}% genera \${{ I }} de interés en {{ t }} años. ¿De cuánto fue el préstamo?{% endif %}
    answer: "[r, t, P][s]"
    unit: "{{ u }}"
    check: "[100 * I / (P * t), 100 * I / (P * r), 100 * I / (r * t)][s]"
    solution: |
      {% if s == 0 %}${{ I }} = {{ P }} \times r \times {{ t }}$, so $r = {{ I }} \div {{ P * t }} = {{ rate }} = {{ r }}\%$.
      {% elif s == 1 %}${{ I }} = {{ P }} \times {{ rate }} \times t$, so $t = {{ I }} \div {{ yearly }} = {{ t }}$.
      {% else %}${{ I }} = P \times {{ rate }} \times {{ t }}$, so
      $P = {{ I }} \div {{ calc(expr="rate * t") }} = {{ P }}$.{% endif %}
    solution.es: |
      {% if s == 0 %}${{ I }} = {{ P }} \times r \times {{ t }}$, así que
      $r = {{ I }} \div {{ P * t }} = {{ rate }} = {{ r }}\%$.
      {% elif s == 1 %}${{ I }} = {{ P }} \times {{ rate }} \times t$, así que $t = {{ I }} \div {{ yearly }} = {{ t }}$.
      {% else %}${{ I }} = P \times {{ rate }} \times {{ t }}$, así que
      $P = {{ I }} \div {{ calc(expr="rate * t") }} = {{ P }}$.{% endif %}
    mistakes:
      - answer: "[r * t, I / P, P * t][s]"
        feedback: Divide the interest by both of the other known values.
        feedback.es: Divide el interés entre los otros dos valores conocidos.
      - answer: "[r, t, P][s] / 100"
        feedback: "In the formula the rate is a decimal: {{ r }}% is {{ rate }}."
        feedback.es: "En la fórmula, la tasa es un decimal: el {{ r }}% es {{ rate }}."
