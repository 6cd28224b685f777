id: growth-decay-word-problems
title: Exponential growth and decay word problems
title.es: Problemas de crecimiento y decaimiento
skills: [growth-decay-word-problems]
drill: 12

instruction: Use an exponential function to answer each question.
instruction.es: Usa una función exponencial para responder cada pregunta.
params: {story: 1..4}
cases: {first: story == 1, second: story == 2, third: story == 3, fourth: story == 4}
hint: Start with the first amount, and multiply by the same factor once for each period.
hint.es: Empieza con la cantidad inicial y multiplica por el mismo factor una vez por cada período.

tiers:
  easy:
    params: {k: [5, 10, 15, 20, 25, 30], n: 3..5, every: 2..6}
    let: {b: "[2, 3, 1/2, 2][story - 1]", a: 32 * k / 5 if story == 3 else k, t: n * every}
    ask: |
      {% if story == 1 %}
      A dish has {{ a }} bacteria, and their number doubles every {{ every }} hours. How many are there after {{ t }} hours?
      {% elif story == 2 %}
      A video has {{ a }} views, and the number triples every {{ every }} days. How many views does it have after {{ t }}
      days?
      {% elif story == 3 %}
      The body has {{ a }} mg of a medicine, and the amount halves every {{ every }} hours. How many milligrams are left
      after {{ t }} hours?
      {% else %}
      An island has {{ a }} rabbits, and their number doubles every {{ every }} months. How many are there after {{ t }}
      months?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      En una placa hay {{ a }} bacterias y su número se duplica cada {{ every }} horas. ¿Cuántas hay tras {{ t }} horas?
      {% elif story == 2 %}
      Un video tiene {{ a }} visitas y el número se triplica cada {{ every }} días. ¿Cuántas visitas tiene tras {{ t }} días?
      {% elif story == 3 %}
      En el cuerpo hay {{ a }} mg de un medicamento y la cantidad se reduce a la mitad cada {{ every }} horas. ¿Cuántos
      miligramos quedan tras {{ t }} horas?
      {% else %}
      En una isla hay {{ a }} conejos y su número se duplica cada {{ every }} meses. ¿Cuántos hay tras {{ t }} meses?
      {% endif %}
    answer: a * b^n
    check: product([a] + [b for z in 1..t if z % every == 0])
    solution: |
      There are ${{ t }} \div {{ every }} = {{ n }}$ periods. The amount is
      ${{ a }} \cdot {{ b }}^{ {{ n }} } = {{ answer }}$.
    solution.es: |
      Hay ${{ t }} \div {{ every }} = {{ n }}$ períodos. La cantidad es ${{ a }} \cdot {{ b }}^{ {{ n }} } = {{ answer }}$.
    mistakes:
      - answer: a * b * n
        feedback: Multiply by ${{ b }}$ again for each period, which makes a power.
        feedback.es: Multiplica de nuevo por ${{ b }}$ en cada período, lo que da una potencia.
      - answer: a * b^t
        feedback: |
          The exponent is the number of periods: ${{ t }} \div {{ every }}$.
        feedback.es: |
          El exponente es el número de períodos: ${{ t }} \div {{ every }}$.
  medium:
    params: {k: 8..30, i: 2..9, n: 3..8}
    let:
      a: k * [500, 1000, 50, 100][story - 1]
      rate: i + 8 if story == 2 else i
      s: -1 if story % 2 == 0 else 1
      b: 1 + s * rate * 0.01
    ask: |
      {% if story == 1 %}
      A town of {{ a | grouped }} people grows by {{ rate }}% each year. To the nearest person, what is its population after
      {{ n }} years?
      {% elif story == 2 %}
      A car worth \${{ a | grouped }} loses {{ rate }}% of its value each year. To the nearest dollar, what is it worth after
      {{ n }} years?
      {% elif story == 3 %}
      A painting worth \${{ a | grouped }} gains {{ rate }}% in value each year. To the nearest dollar, what is it worth
      after {{ n }} years?
      {% else %}
      A lake has {{ a | grouped }} fish, and their number falls by {{ rate }}% each year. To the nearest fish, how many are
      there after {{ n }} years?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Un pueblo de {{ a | grouped }} habitantes crece un {{ rate }}% cada año. ¿Cuál es su población tras {{ n }} años?
      Redondea al entero más cercano.
      {% elif story == 2 %}
      Un auto de \${{ a | grouped }} pierde el {{ rate }}% de su valor cada año. ¿Cuánto vale tras {{ n }} años? Redondea al
      dólar más cercano.
      {% elif story == 3 %}
      Un cuadro de \${{ a | grouped }} aumenta su valor un {{ rate }}% cada año. ¿Cuánto vale tras {{ n }} años? Redondea al
      dólar más cercano.
      {% else %}
      Un lago tiene {{ a | grouped }} peces y su número baja un {{ rate }}% cada año. ¿Cuántos hay tras {{ n }} años?
      Redondea al entero más cercano.
      {% endif %}
    answer: a * b^n
    places: 0
    unit: "{% if story == 1 %}people{% elif story == 4 %}fish{% else %}${% endif %}"
    check: a * (100 + s * rate)^n / 100^n
    solution: |
      The yearly factor is $1 {% if s > 0 %}+{% else %}-{% endif %} {{ calc(expr="rate * 0.01") }} = {{ b }}$. After {{ n }}
      years, the amount is ${{ a }}({{ b }})^{ {{ n }} } \approx {{ calc(expr="round(a * b^n)") }}$.
    solution.es: |
      El factor anual es $1 {% if s > 0 %}+{% else %}-{% endif %} {{ calc(expr="rate * 0.01") }} = {{ b }}$. Tras {{ n }}
      años, la cantidad es ${{ a }}({{ b }})^{ {{ n }} } \approx {{ calc(expr="round(a * b^n)") }}$.
    mistakes:
      - answer: round(a * (1 + s * rate * n / 100))
        feedback: Each year's change is a percent of the new amount, and not of the first amount.
        feedback.es: El cambio de cada año es un porcentaje de la cantidad nueva, y no de la inicial.
      - answer: round(a * (2 - b)^n)
        feedback: Growth has a factor above 1, and decay has a factor below 1.
        feedback.es: El crecimiento tiene un factor mayor que 1, y el decaimiento, menor que 1.
  hard:
    params: {k: 4..20, rate: 6..20, j: 2..3}
    let:
      a: k * [100, 200, 100, 50][story - 1]
      s: -1 if story % 2 == 0 else 1
      b: 1 + s * rate * 0.01
      goal: j * a if s > 0 else 100 * floor(a / (100 * j) + 1/2)
      n: ceil(ln(goal / a) / ln(b))
      before: a * b^(n - 1)
      later: a * b^n
    require: n >= 3 and n <= 10 and abs(before / goal - 1) > 0.015 and abs(later / goal - 1) > 0.015
    ask: |
      {% if story == 1 %}
      A club has {{ a | grouped }} members and grows by {{ rate }}% each year. After how many whole years does it first have
      more than {{ goal | grouped }}?
      {% elif story == 2 %}
      A machine worth \${{ a | grouped }} loses {{ rate }}% of its value each year. After how many whole years is it first
      worth less than \${{ goal | grouped }}?
      {% elif story == 3 %}
      A rare coin worth \${{ a | grouped }} gains {{ rate }}% in value each year. After how many whole years is it first
      worth more than \${{ goal | grouped }}?
      {% else %}
      A colony of {{ a | grouped }} birds shrinks by {{ rate }}% each year. After how many whole years does it first have
      fewer than {{ goal | grouped }}?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Un club tiene {{ a | grouped }} socios y crece un {{ rate }}% cada año. ¿Tras cuántos años completos supera por primera
      vez los {{ goal | grouped }}?
      {% elif story == 2 %}
      Una máquina de \${{ a | grouped }} pierde el {{ rate }}% de su valor cada año. ¿Tras cuántos años completos vale por
      primera vez menos de \${{ goal | grouped }}?
      {% elif story == 3 %}
      Una moneda antigua de \${{ a | grouped }} gana un {{ rate }}% de valor cada año. ¿Tras cuántos años completos vale por
      primera vez más de \${{ goal | grouped }}?
      {% else %}
      Una colonia de {{ a | grouped }} aves disminuye un {{ rate }}% cada año. ¿Tras cuántos años completos tiene por primera
      vez menos de {{ goal | grouped }}?
      {% endif %}
    answer: n
    unit: years
    check: first(z for z in 1..40 if s * a * b^z > s * goal)
    solution: |
      After $t$ years, the amount is ${{ a }}({{ b }})^t$. A table gives about {{ calc(expr="round(before)") }} at
      $t = {{ n - 1 }}$ and {{ calc(expr="round(later)") }} at $t = {{ n }}$. So it takes {{ n }} years.
    solution.es: |
      Tras $t$ años, la cantidad es ${{ a }}({{ b }})^t$. Una tabla da cerca de {{ calc(expr="round(before)") }} en
      $t = {{ n - 1 }}$ y {{ calc(expr="round(later)") }} en $t = {{ n }}$. Hacen falta {{ n }} años.
    mistakes:
      - answer: n - 1
        feedback: By then the amount is about {{ calc(expr="round(before)") }}, which has not yet passed {{ goal }}.
        feedback.es: Para entonces la cantidad es cerca de {{ calc(expr="round(before)") }}, y aún no ha llegado a {{ goal }}.
      - answer: floor(abs(goal - a) * 100 / (a * rate)) + 1
        feedback: Each year's change is a percent of the new amount, and not of the first amount.
        feedback.es: El cambio de cada año es un porcentaje de la cantidad nueva, y no de la inicial.

words.es: {people: [habitantes, personas], fish: [peces, pez]}
