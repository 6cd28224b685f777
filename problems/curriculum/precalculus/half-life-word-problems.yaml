id: half-life-word-problems
title: Half-life and doubling time word problems
title.es: Problemas de vida media y tiempo de duplicación
skills: [half-life-word-problems]
drill: 12

instruction: Use an exponential model. Round only the final answer, to the nearest tenth if it is not whole.
instruction.es: Usa un modelo exponencial. Redondea solo la respuesta final, a la décima si no es entera.
params: {story: 1..3}
cases: {first: story == 1, second: story == 2, third: story == 3}

tiers:
  easy:
    params: {T: [2, 3, 4, 5, 6, 8, 12], n: 2..5, m: [3, 5, 10, 15, 20, 25]}
    let:
      t: n * T
      grow: story == 3
      start: 10 * m if grow else m * 2^n
      b: 2 if grow else 1/2
      what: "['mg', 'g', 'cells'][story - 1]"
    require: start <= 500
    ask: |
      {% if story == 1 %}A medicine has a half-life of {{ T }} hours. How much of a dose of {{ start }} mg is left after
      {{ t }} hours?{% elif story == 2 %}An isotope has a half-life of {{ T }} days. How much of a sample of {{ start }} g is
      left after {{ t }} days?{% else %}A culture of {{ start }} cells doubles every {{ T }} hours. How many cells are there
      after {{ t }} hours?{% endif %}
    ask.es: |
      {% if story == 1 %}Un medicamento tiene una vida media de {{ T }} horas. ¿Cuánto queda de una dosis de {{ start }} mg
      después de {{ t }} horas?{% elif story == 2 %}Un isótopo tiene una vida media de {{ T }} días. ¿Cuánto queda de una
      muestra de {{ start }} g después de {{ t }} días?{% else %}Un cultivo de {{ start }} células se duplica cada {{ T }}
      horas. ¿Cuántas células hay después de {{ t }} horas?{% endif %}
    unit: "{{ what }}"
    answer: start * 2^n if grow else m
    check: start * b^(t / T)
    hint: Count how many times the amount is halved or doubled.
    hint.es: Cuenta cuántas veces la cantidad se reduce a la mitad o se duplica.
    solution: |
      The amount is {% if grow %}doubled{% else %}halved{% endif %} ${{ t }} \div {{ T }} = {{ n }}$ times. That gives
      ${{ start }} \cdot {{ b }}^{ {{ n }} } = {{ answer }}$.
    solution.es: |
      La cantidad se {% if grow %}duplica{% else %}reduce a la mitad{% endif %} ${{ t }} \div {{ T }} = {{ n }}$ veces. Eso
      da ${{ start }} \cdot {{ b }}^{ {{ n }} } = {{ answer }}$.
    mistakes:
      - answer: start * b
        feedback: That is the amount after one period. There are {{ n }} periods.
        feedback.es: Esa es la cantidad tras un período. Hay {{ n }} períodos.
      - answer: start * 2 * n if grow else start / (2 * n)
        feedback: |
          Use the factor once for each period: it is a power, not a product with {{ n }}.
        feedback.es: |
          Aplica el factor una vez por período: es una potencia, no un producto por {{ n }}.
  medium:
    params: {T: [3, 5, 6, 8, 12, 14, 20], start: "[100] if story == 2 else [100, 200, 300, 400, 500]",
      share: [10, 15, 20, 30, 35, 40, 60, 70]}
    let:
      grow: story == 3
      k: share / 5 - 1 if grow else share / 100
      goal: start * k
      b: 2 if grow else 1/2
      what: "['hours', 'years', 'months'][story - 1]"
    require: k > 2 or not grow
    ask: |
      {% if story == 1 %}A medicine has a half-life of {{ T }} hours. How long does a dose of {{ start }} mg take to fall to
      {{ goal }} mg?{% elif story == 2 %}An isotope has a half-life of {{ T }} years. How long until only {{ share }}% of a
      sample is left?{% else %}A colony of {{ start }} insects doubles every {{ T }} months. How long does it take to reach
      {{ goal }} insects?{% endif %}
    ask.es: |
      {% if story == 1 %}Un medicamento tiene una vida media de {{ T }} horas. ¿Cuánto tarda una dosis de {{ start }} mg en
      bajar a {{ goal }} mg?{% elif story == 2 %}Un isótopo tiene una vida media de {{ T }} años. ¿Cuánto tarda en quedar
      solo el {{ share }}% de una muestra?{% else %}Una colonia de {{ start }} insectos se duplica cada {{ T }} meses.
      ¿Cuánto tarda en llegar a {{ goal }} insectos?{% endif %}
    unit: "{{ what }}"
    answer: T * ln(k) / ln(b)
    check: log(goal / start, b^(1 / T))
    places: 1
    hint: Find what multiple of the starting amount is reached. Then use logarithms.
    hint.es: Halla qué múltiplo de la cantidad inicial se alcanza. Luego usa logaritmos.
    solution: |
      Solve ${{ b }}^{t/{{ T }} } = {{ k | decimal }}$. So
      $t = {{ T }} \cdot \frac{\ln {{ k | decimal }} }{\ln {{ b | decimal }} } \approx {{ answer | places(n=1) }}$.
    solution.es: |
      Resuelve ${{ b }}^{t/{{ T }} } = {{ k | decimal }}$. Así,
      $t = {{ T }} \cdot \frac{\ln {{ k | decimal }} }{\ln {{ b | decimal }} } \approx {{ answer | places(n=1) }}$.
    mistakes:
      - answer: ln(k) / ln(b)
        feedback: That is the number of periods. Multiply by the length of one.
        feedback.es: Ese es el número de períodos. Multiplica por lo que dura uno.
      - answer: T * (k - 1) / (b - 1)
        feedback: The change is exponential, not linear. Use logarithms.
        feedback.es: El cambio es exponencial, no lineal. Usa logaritmos.
  hard:
    params: {t: [4, 5, 6, 8, 10, 15], gap: [50, 60, 70], share: [30, 40, 60, 70, 80, 90], room: "[18, 20, 22] if story == 2 else [0]"}
    let:
      grow: story == 3
      k: 1 + share / 100 if grow else share / 100
      hot: room + gap
      warm: room + gap * k
      b: 2 if grow else 1/2
      what: "['days', 'minutes', 'years'][story - 1]"
    ask: |
      {% if story == 1 %}A radioactive sample decays from {{ gap }} g to {{ calc(expr="gap*k") }} g in {{ t }} days. Find its
      half-life.{% elif story == 2 %}In a room at {{ room }} °C, tea cools from {{ hot }} °C to {{ warm }} °C in {{ t }}
      minutes. Its difference from room temperature decays exponentially. Find the half-life of that difference.{% else %}A
      herd of {{ gap }} deer grows exponentially to {{ calc(expr="gap*k") }} deer in {{ t }} years. Find its doubling
      time.{% endif %}
    ask.es: |
      {% if story == 1 %}Una muestra radiactiva baja de {{ gap }} g a {{ calc(expr="gap*k") }} g en {{ t }} días. Halla su
      vida media.{% elif story == 2 %}En una sala a {{ room }} °C, un té pasa de {{ hot }} °C a {{ warm }} °C en {{ t }}
      minutos. Su diferencia con la temperatura de la sala decae exponencialmente. Halla la vida media de esa
      diferencia.{% else %}Una manada de {{ gap }} venados crece exponencialmente hasta {{ calc(expr="gap*k") }} venados en
      {{ t }} años. Halla su tiempo de duplicación.{% endif %}
    unit: "{{ what }}"
    answer: t * ln(b) / ln(k)
    check: log(b, k^(1 / t))
    places: 1
    hint: Call the half-life or doubling time $T$. The exponent in the model is $t/T$.
    hint.es: Llama $T$ a la vida media o al tiempo de duplicación. El exponente del modelo es $t/T$.
    solution: |
      The quantity goes from {{ gap }} to {{ calc(expr="gap*k") }}, so ${{ b }}^{ {{ t }}/T} = {{ k | decimal }}$. Then
      $T = {{ t }} \cdot \frac{\ln {{ b | decimal }} }{\ln {{ k | decimal }} } \approx {{ answer | places(n=1) }}$.
    solution.es: |
      La cantidad pasa de {{ gap }} a {{ calc(expr="gap*k") }}, así que ${{ b }}^{ {{ t }}/T} = {{ k | decimal }}$. Entonces
      $T = {{ t }} \cdot \frac{\ln {{ b | decimal }} }{\ln {{ k | decimal }} } \approx {{ answer | places(n=1) }}$.
    mistakes:
      - answer: t * ln(k) / ln(b)
        feedback: The two logarithms are swapped. The unknown is in the denominator of the exponent.
        feedback.es: Los dos logaritmos están intercambiados. La incógnita está en el denominador del exponente.
      - answer: t * (b - 1) / (k - 1)
        feedback: The change is exponential, not linear. Use logarithms.
        feedback.es: El cambio es exponencial, no lineal. Usa logaritmos.
words.es: {cells: células}
