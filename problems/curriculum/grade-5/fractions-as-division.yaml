id: fractions-as-division
title: Fractions as division
title.es: Las fracciones como división
skills: [fractions-as-division]

params: {d: 2..9}
let: {value: n / d, w: n // d, r: n % d}
require: r > 0
hint: The amount being shared is the numerator. The number of shares is the denominator.
hint.es: La cantidad que se reparte es el numerador. El número de partes es el denominador.
mistakes:
  - answer: d / n
    feedback: The number being divided goes on top.
    feedback.es: El número que se divide va arriba.

tiers:
  easy:
    instruction: The food is shared equally. Divide, and write what each person gets as a fraction.
    instruction.es: La comida se reparte por igual. Divide y escribe como fracción lo que recibe cada persona.
    params: {food: [pizzas, melons, cakes, waffles], d: 3..12, n: 2..d - 1}
    require: gcd(n, d) == 1
    ask: "{{ n }} {{ food }} for {{ d }} people"
    ask.es: "{{ n }} {{ food }} para {{ d }} personas"
    let: {one: "['pizza', 'melon', 'cake', 'waffle'][index(['pizzas', 'melons', 'cakes', 'waffles'], food)]"}
    unit: "{{ one }}"
    answer: value
    check: n * (1 / d)
    solution: |
      Cut each whole into {{ d }} equal parts. One share takes a part from each whole, so
      ${{ n }} \div {{ d }} = {{ value }}$.
    solution.es: |
      Divide cada entero en {{ d }} partes iguales. Cada porción toma una parte de cada entero, así que
      ${{ n }} \div {{ d }} = {{ value }}$.
    mistakes:
      - answer: 1 / d
        feedback: That is the share of one whole. There are {{ n }} wholes to share.
        feedback.es: Esa es la porción de un entero. Hay {{ n }} enteros para repartir.
  medium:
    instruction: Write each quotient as a mixed number in simplest form.
    instruction.es: Escribe cada cociente como número mixto simplificado.
    params: {n: d + 1..7 * d}
    let: {simpler: "gcd(n, d) > 1"}
    ask: ${{ n }} \div {{ d }}$
    answer: value
    check: w + r / d
    form: mixed-number
    solution: |
      ${{ n }} \div {{ d }}$ is {{ w }} with {{ r }} left over. Share the {{ r }} among {{ d }} too, to get
      ${{ w }} \frac{{ r }}{{ d }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
    solution.es: |
      ${{ n }} \div {{ d }}$ da {{ w }} con residuo {{ r }}. Reparte también el residuo entre {{ d }} para obtener
      ${{ w }} \frac{{ r }}{{ d }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
    mistakes:
      - answer: w + r / n
        feedback: The remainder goes over the divisor, {{ d }}.
        feedback.es: El residuo va sobre el divisor, {{ d }}.
  hard:
    instruction: Answer with a fraction or a mixed number.
    instruction.es: Responde con una fracción o un número mixto.
    params: {who: names, story: 1..3, d: 3..9, n: 2..20}
    let: {measure: "['pounds', 'feet', 'liters'][story - 1]", simpler: "gcd(n, d) > 1 or n > d"}
    cases: {clay: story == 1, rope: story == 2, water: story == 3}
    ask: |
      {% if story == 1 %}{{ d | words | capitalize }} friends share {{ n }} pounds of clay equally. How much does each
      get?{% elif story == 2 %}{{ who }} cuts {{ n }} feet of rope into {{ d }} equal pieces. How long is each
      piece?{% else %}{{ who }} pours a total of {{ n }} liters of water equally into {{ d }} jugs. How much is in each
      jug?{% endif %}
    ask.es: |
      {% if story == 1 %}{{ d | words | capitalize }} amigos se reparten por igual {{ n }} libras de arcilla. ¿Cuánto recibe
      cada uno?{% elif story == 2 %}{{ who }} corta {{ n }} pies de cuerda en {{ d }} trozos iguales. ¿Cuánto mide cada
      trozo?{% else %}{{ who }} reparte {{ n }} litros de agua por igual entre {{ d }} jarras. ¿Cuánto hay en cada
      jarra?{% endif %}
    key: "{{ value | mixed }}"
    check: n * (1 / d)
    unit: "{{ measure }}"
    solution: |
      The {{ n }} {{ measure }} are split into {{ d }} equal shares:
      ${{ n }} \div {{ d }} = \frac{{ n }}{{ d }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
    solution.es: |
      Se reparten {{ n }} {{ measure }} en {{ d }} partes iguales:
      ${{ n }} \div {{ d }} = \frac{{ n }}{{ d }}{% if simpler %} = {{ value | mixed }}{% endif %}$.
    mistakes:
      - answer: 1 / d
        feedback: That is the fraction of the total. Find how many {{ measure }} that is.
        feedback.es: Esa es la fracción del total. Halla la cantidad en {{ measure }}.

words.es:
  pizzas: pizzas
  melons: melones
  cakes: pasteles
  waffles: waffles
  pizza: [de pizza, pizza]
  melon: [de melón, melón]
  cake: [de pastel, pastel]
  waffle: [de waffle, waffle]
  pounds: [libras, libra, de libra]
  feet: [pies, pie, de pie]
  liters: [litros, litro, de litro]
