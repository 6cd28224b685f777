id: percent-change
title: Percent increase and decrease
title.es: Aumento y disminución porcentual
skills: [percent-change]

instruction: Answer each question. Give percents as positive numbers.
instruction.es: Responde cada pregunta. Da los porcentajes como números positivos.
params: {old: [20, 25, 30, 40, 50, 60, 75, 80, 120, 150, 200, 250], p: [5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 75], g: [1, -1]}
let: {change: old * p / 100, new: old + g * change}
require: is_integer(change)
hint: Compare the change with the original amount.
hint.es: Compara el cambio con la cantidad original.

tiers:
  easy:
    params: {p: [10, 20, 25, 30, 50]}
    cases: {increase: g > 0, decrease: g < 0}
    ask: "{% if g > 0 %}Increase{% else %}Decrease{% endif %} {{ old }} by {{ p }}%."
    ask.es: "{% if g > 0 %}Aumenta{% else %}Disminuye{% endif %} {{ old }} en un {{ p }}%."
    answer: new
    check: old * (1 + g * p / 100)
    hint: Find the percent of the number. Then add it or subtract it.
    hint.es: Halla el porcentaje del número. Luego súmalo o réstalo.
    solution: |
      {{ p }}% of {{ old }} is {{ change }}. Then ${{ old }} {% if g > 0 %}+{% else %}-{% endif %} {{ change }} = {{ new }}$.
    solution.es: |
      El {{ p }}% de {{ old }} es {{ change }}. Luego, ${{ old }} {% if g > 0 %}+{% else %}-{% endif %} {{ change }} = {{ new }}$.
    mistakes:
      - answer: change
        feedback: That is the change. Now find the new amount.
        feedback.es: Ese es el cambio. Ahora halla la nueva cantidad.
      - answer: old + g * p
        feedback: The change is {{ p }}% of {{ old }}, not just {{ p }}.
        feedback.es: El cambio es el {{ p }}% de {{ old }}, no solo {{ p }}.
  medium:
    cases: {increase: g > 0, decrease: g < 0}
    ask: Find the percent {% if g > 0 %}increase{% else %}decrease{% endif %} from {{ old }} to {{ new }}.
    ask.es: Halla el porcentaje de {% if g > 0 %}aumento{% else %}disminución{% endif %} de {{ old }} a {{ new }}.
    answer: p
    unit: "%"
    check: abs(100 * new / old - 100)
    solution: |
      The change is {{ change }}. Divide it by the original amount: $\frac{ {{ change }} }{ {{ old }} } = {{ p }}\%$.
    solution.es: |
      El cambio es {{ change }}. Divídelo entre la cantidad original: $\frac{ {{ change }} }{ {{ old }} } = {{ p }}\%$.
    mistakes:
      - when: given != p and abs(given - 100 * change / new) < 0.6
        feedback: Divide by the original amount, not by the new one.
        feedback.es: Divide entre la cantidad original, no entre la nueva.
      - answer: change
        feedback: That is the amount of change. Write it as a percent of {{ old }}.
        feedback.es: Ese es el cambio. Escríbelo como porcentaje de {{ old }}.
  hard:
    params: {s: 0..1}
    cases: {original: s == 0, error: s == 1}
    require: s == 0 or p <= 30
    let: {factor: (100 + g * p) * 0.01}
    ask: |
      {% if s == 0 %}After {% if g > 0 %}an increase{% else %}a decrease{% endif %} of {{ p }}%, a number is {{ new }}.
      What was it before?{% else %}An estimate is {{ new }}, and the actual value is {{ old }}.
      Find the percent error.{% endif %}
    ask.es: |
      {% if s == 0 %}Tras {% if g > 0 %}un aumento{% else %}una disminución{% endif %} del {{ p }}%, un número queda en {{ new }}.
      ¿Cuál era el número?{% else %}Una estimación es {{ new }} y el valor real es {{ old }}. Halla el error porcentual.{% endif %}
    answer: old if s == 0 else p
    unit: "{% if s == 1 %}%{% endif %}"
    check: new / factor if s == 0 else abs(100 * new / old - 100)
    hint: Which amount is the whole, 100%?
    hint.es: ¿Qué cantidad es el total, el 100%?
    solution: |
      {% if s == 0 %}The new number is {{ 100 + g * p }}% of the original. Divide: ${{ new }} \div {{ factor }} = {{ old }}$.
      {% else %}The error is {{ change }}. Divide it by the actual value:
      $\frac{ {{ change }} }{ {{ old }} } = {{ p }}\%$.{% endif %}
    solution.es: |
      {% if s == 0 %}El nuevo número es el {{ 100 + g * p }}% del original. Divide: ${{ new }} \div {{ factor }} = {{ old }}$.
      {% else %}El error es {{ change }}. Divídelo entre el valor real:
      $\frac{ {{ change }} }{ {{ old }} } = {{ p }}\%$.{% endif %}
    mistakes:
      - answer: new * (2 - factor) if s == 0 else 100 * change / new
        feedback: The percent is taken of the {% if s == 0 %}original number{% else %}actual value{% endif %}, not of {{ new }}.
        feedback.es: |
          El porcentaje se calcula sobre el {% if s == 0 %}número original{% else %}valor real{% endif %}, no sobre {{ new }}.
      - answer: new - g * p if s == 0 else change
        feedback: A percent is not the same as an amount.
        feedback.es: Un porcentaje no es lo mismo que una cantidad.
