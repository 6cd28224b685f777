id: unit-rates
title: Unit rates and unit prices
title.es: Tasas y precios unitarios
skills: [unit-rates]
drill: 14

instruction: Use a unit rate to answer each question.
instruction.es: Usa una tasa unitaria para responder cada pregunta.
hint: Divide to find the amount for just one.
hint.es: Divide para hallar la cantidad que corresponde a uno solo.
let: {total: n * r}

tiers:
  easy:
    params: {s: 0..3, who: names, n: 2..8, k: 0..15}
    let:
      r: "[45, 12, 25, 20][s] + k"
      u: "['mph', 'pages per day', 'words per minute', 'bottles per minute'][s]"
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}A bus goes {{ total }} miles in {{ n }} hours. What is its average speed in miles per hour?
      {% elif s == 1 %}{{ who }} reads {{ total }} pages in {{ n }} days. How many pages per day is that?
      {% elif s == 2 %}{{ who }} types {{ total }} words in {{ n }} minutes. How many words per minute is that?
      {% else %}A machine fills {{ total }} bottles in {{ n }} minutes. How many bottles per minute is that?{% endif %}
    ask.es: |
      {% if s == 0 %}Un autobús recorre {{ total }} millas en {{ n }} horas. ¿Cuál es su velocidad media en millas por hora?
      {% elif s == 1 %}{{ who }} lee {{ total }} páginas en {{ n }} días. ¿Cuántas páginas por día son?
      {% elif s == 2 %}{{ who }} escribe {{ total }} palabras en {{ n }} minutos. ¿Cuántas palabras por minuto son?
      {% else %}Una máquina llena {{ total }} botellas en {{ n }} minutos. ¿Cuántas botellas por minuto son?{% endif %}
    answer: r
    unit: "{{ u }}"
    check: first(x for x in 1..70 if x * n == total)
    solution: |
      Divide the amount by the time: ${{ total }} \div {{ n }} = {{ r }}$.
    solution.es: |
      Divide la cantidad entre el tiempo: ${{ total }} \div {{ n }} = {{ r }}$.
    mistakes:
      - answer: total * n
        feedback: Divide to find the amount in one unit of time.
        feedback.es: Divide para hallar la cantidad en una unidad de tiempo.
      - answer: n / total
        feedback: The division is backward. Divide by the time.
        feedback.es: La división está al revés. Divide entre el tiempo.
  medium:
    params: {thing: [notebooks, melons, markers, folders, candles, sponges], n: 3..12, k: [11..19, 21..59]}
    let: {r: k * 0.05}
    ask: "{{ n | words | capitalize }} {{ thing }} cost {{ total | money }}. What is the price of one?"
    ask.es: "{{ n | words | capitalize }} {{ thing }} cuestan {{ total | money }}. ¿Cuál es el precio por unidad?"
    answer: r
    unit: $
    check: first(c / 100 for c in range(5, 300, 5) if c * n == total * 100)
    solution: |
      Divide the cost by the number of items: ${{ total | places(n=2) }} \div {{ n }} = {{ r | places(n=2) }}$.
      One costs {{ r | money }}.
    solution.es: |
      Divide el costo entre el número de artículos: ${{ total | places(n=2) }} \div {{ n }} = {{ r | places(n=2) }}$.
      Cada unidad cuesta {{ r | money }}.
    mistakes:
      - answer: round(n / total, 2)
        feedback: Divide the dollars by the items, not the items by the dollars.
        feedback.es: Divide los dólares entre los artículos, no al revés.
      - answer: total * n
        feedback: The price given is for all of them. Divide it.
        feedback.es: El precio dado es por todo. Hay que dividirlo.
  hard:
    params:
      thing: [rice, beans, apples, flour, carrots]
      n: 2..5
      m: n + 1..9
      k: 25..48
      d: [-0.2, -0.15, -0.1, -0.05, 0.05, 0.1, 0.15, 0.2]
    let: {r: k * 0.05, t: r + d, other: m * t}
    require: other > total
    ask: |
      A bag with {{ n }} pounds of {{ thing }} costs {{ total | money }}, and one with {{ m }} pounds costs {{ other | money }}.
      What is the price per pound of the better buy?
    ask.es: |
      Una bolsa de {{ n }} libras de {{ thing }} cuesta {{ total | money }} y una de {{ m }} libras cuesta {{ other | money }}.
      ¿Cuál es el precio por libra de la mejor oferta?
    answer: min(r, t)
    unit: $
    check: total / n if total * m < other * n else other / m
    solution: |
      The prices per pound are ${{ total | places(n=2) }} \div {{ n }} = {{ r | places(n=2) }}$ and
      ${{ other | places(n=2) }} \div {{ m }} = {{ t | places(n=2) }}$. The better buy has the lower one, {{ answer | money }}.
    solution.es: |
      Los precios por libra son ${{ total | places(n=2) }} \div {{ n }} = {{ r | places(n=2) }}$ y
      ${{ other | places(n=2) }} \div {{ m }} = {{ t | places(n=2) }}$. La mejor oferta tiene el menor: {{ answer | money }}.
    mistakes:
      - answer: max(r, t)
        feedback: The better buy has the lower price per pound.
        feedback.es: La mejor oferta tiene el menor precio por libra.
      - answer: total if d > 0 else other
        feedback: That is the price of the whole bag. Give the price of one pound.
        feedback.es: Ese es el precio de toda la bolsa. Da el precio de una libra.

words.es: {notebooks: cuadernos, melons: melones, markers: marcadores, folders: carpetas, candles: velas, sponges: esponjas,
  rice: arroz, beans: frijoles, apples: manzanas, flour: harina, carrots: zanahorias, mph: millas por hora,
  pages per day: páginas por día, words per minute: palabras por minuto, bottles per minute: botellas por minuto}
