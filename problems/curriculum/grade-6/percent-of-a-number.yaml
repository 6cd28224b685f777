id: percent-of-a-number
title: Percent of a number
title.es: Porcentaje de un número
skills: [percent-of-a-number]

instruction: Find each amount.
instruction.es: Halla cada cantidad.
let: {rate: 0.01 * p, part: rate * n}
require: n != 100
ask: ${{ p }}\%$ of {{ n }}
ask.es: ${{ p }}\%$ de {{ n }}
answer: part
check: n / 100 * p
hint: Write the percent as a fraction or a decimal, and multiply.
hint.es: Escribe el porcentaje como fracción o decimal y multiplica.
solution: ${{ p }}\% = {{ rate }}$, and ${{ rate }} \times {{ n }} = {{ part }}$.
solution.es: ${{ p }}\% = {{ rate }}$, y ${{ rate }} \times {{ n }} = {{ part }}$.
mistakes:
  - answer: p * n
    feedback: Divide the percent by 100 before you multiply.
    feedback.es: Divide el porcentaje entre 100 antes de multiplicar.

tiers:
  easy:
    params: {p: [10, 20, 25, 50, 75], k: 2..12}
    let: {f: p / 100, d: denominator(f), n: k * d}
    solution: |
      ${{ p }}\%$ is ${{ f }}$. Divide by {{ d }}: ${{ n }} \div {{ d }} = {{ k }}$.{% if p == 75 %} Then
      $3 \times {{ k }} = {{ part }}$.{% endif %}
    solution.es: |
      ${{ p }}\%$ es ${{ f }}$. Divide entre {{ d }}: ${{ n }} \div {{ d }} = {{ k }}$.{% if p == 75 %} Luego,
      $3 \times {{ k }} = {{ part }}$.{% endif %}
    mistakes:
      - answer: n - part
        feedback: That is the rest of {{ n }}.
        feedback.es: Ese es el resto de {{ n }}.
  medium:
    params: {p: [4, 5, 6, 8, 12, 15, 18, 30, 35, 40, 45, 60, 65, 70, 85, 90, 120, 150], n: "range(20, 250, 10)"}
    mistakes:
      - answer: part * 10
        feedback: ${{ p }}\%$ is {{ rate }}. Check the decimal point.
        feedback.es: ${{ p }}\%$ es {{ rate }}. Revisa el punto decimal.
  hard:
    instruction: Solve each problem.
    instruction.es: Resuelve cada problema.
    params: {story: 1..4, p: [15, 20, 30, 35, 40, 45, 55, 60, 65, 70], n: "range(40, 380, 20)"}
    let: {noun: "['seats', 'pages', '$', 'students'][story - 1]"}
    cases: {seats: story == 1, pages: story == 2, bike: story == 3, students: story == 4}
    ask: |
      {% if story == 1 %}A theater has {{ n }} seats, and ${{ p }}\%$ are taken. How many are empty?{% elif story == 2 %}You
      have read ${{ p }}\%$ of a book with {{ n }} pages. How many pages are left?{% elif story == 3 %}A bike costs \${{ n }}.
      You have saved ${{ p }}\%$ of that. How much more do you need?{% else %}Of {{ n }} students, ${{ p }}\%$ walk to school.
      How many do not walk?{% endif %}
    ask.es: |
      {% if story == 1 %}Un teatro tiene {{ n }} asientos y el ${{ p }}\%$ está ocupado. ¿Cuántos están
      libres?{% elif story == 2 %}Has leído el ${{ p }}\%$ de un libro de {{ n }} páginas. ¿Cuántas páginas te
      faltan?{% elif story == 3 %}Una bicicleta cuesta \${{ n }}. Has ahorrado el ${{ p }}\%$. ¿Cuánto te falta?{% else %}De
      {{ n }} estudiantes, el ${{ p }}\%$ va a pie a la escuela. ¿Cuántos no van a pie?{% endif %}
    answer: n - part
    check: (100 - p) * n / 100
    unit: "{{ noun }}"
    solution: |
      ${{ p }}\%$ of {{ n }} is ${{ rate }} \times {{ n }} = {{ part }}$. The rest is ${{ n }} - {{ part }} = {{ answer }}$.
    solution.es: |
      El ${{ p }}\%$ de {{ n }} es ${{ rate }} \times {{ n }} = {{ part }}$. El resto es
      ${{ n }} - {{ part }} = {{ answer }}$.
    mistakes:
      - answer: part
        feedback: That is the ${{ p }}\%$. The question asks for the rest.
        feedback.es: Ese es el ${{ p }}\%$. La pregunta pide el resto.
      - answer: n - p
        feedback: Subtract ${{ p }}\%$ of {{ n }}, not the number {{ p }}.
        feedback.es: Resta el ${{ p }}\%$ de {{ n }}, no el número {{ p }}.

words.es: {seats: asientos, pages: páginas}
