id: tax-tip-discount
title: Tax, tip and discount word problems
title.es: Problemas de impuestos, propinas y descuentos
skills: [tax-tip-discount]
drill: 14

instruction: Solve. Give each answer in dollars.
instruction.es: Resuelve. Da cada respuesta en dólares.
params: {thing: [jacket, backpack, lamp, skateboard, watch, tent], who: names}
let: {part: price * p * 0.01, rate: p * 0.01}
unit: $
hint: Write the percent as a decimal. Decide whether it is added to the price or taken off.
hint.es: Escribe el porcentaje como decimal. Decide si se suma al precio o se resta.

tiers:
  easy:
    params: {s: 0..3, price: "range(20, 90, 10)", k: 0..3}
    let: {p: "[[5, 6, 7, 8], [10, 15, 18, 20], [10, 20, 25, 30], [4, 5, 8, 10]][s][k]"}
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}A {{ thing }} costs \${{ price }}. The sales tax rate is {{ p }}%. How much is the tax?
      {% elif s == 1 %}{{ who }} leaves a tip of {{ p }}% on a bill of \${{ price }}. How much is the tip?
      {% elif s == 2 %}A {{ thing }} priced at \${{ price }} is {{ p }}% off. How much is the discount?
      {% else %}{{ who }} earns a commission of {{ p }}% on a sale of \${{ price }}. How much is the commission?{% endif %}
    ask.es: |
      {% if s == 0 %}El precio de {{ thing }} es \${{ price }}. El impuesto es del {{ p }}%. ¿De cuánto es el impuesto?
      {% elif s == 1 %}{{ who }} deja una propina del {{ p }}% en una cuenta de \${{ price }}. ¿Cuánto deja?
      {% elif s == 2 %}El precio de {{ thing }} es \${{ price }} y tiene un {{ p }}% de descuento. ¿Cuánto se descuenta?
      {% else %}{{ who }} gana una comisión del {{ p }}% en una venta de \${{ price }}. ¿Cuánto gana?{% endif %}
    answer: part
    check: sum(repeat(price / 100, p))
    solution: |
      Find {{ p }}% of the amount: ${{ rate }} \times {{ price }} = {{ part }}$. That is {{ part | money }}.
    solution.es: |
      Halla el {{ p }}% de la cantidad: ${{ rate }} \times {{ price }} = {{ part }}$. Son {{ part | money }}.
    mistakes:
      - answer: price * p / 10
        feedback: As a decimal, {{ p }}% is {{ rate }}.
        feedback.es: Como decimal, el {{ p }}% es {{ rate }}.
      - answer: price - part if s == 2 else price + part
        feedback: The question asks only for the {{ p }}% part.
        feedback.es: La pregunta pide solo la parte del {{ p }}%.
  medium:
    params: {s: 0..3, price: 18..96, k: 0..3}
    let:
      p: "[[5, 6, 7, 8], [12, 15, 18, 20], [15, 25, 35, 40], [30, 40, 50, 60]][s][k]"
      g: -1 if s == 2 else 1
      final: price + g * part
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}A {{ thing }} costs \${{ price }} before a sales tax of {{ p }}%. What is the total cost?
      {% elif s == 1 %}A meal costs \${{ price }}, and {{ who }} adds a tip of {{ p }}%. What is the total?
      {% elif s == 2 %}A {{ thing }} priced at \${{ price }} is {{ p }}% off. What is the sale price?
      {% else %}A shop pays \${{ price }} for a {{ thing }} and marks it up by {{ p }}%. What is the selling price?{% endif %}
    ask.es: |
      {% if s == 0 %}El precio de {{ thing }} es \${{ price }}, más un impuesto del {{ p }}%. ¿Cuál es el costo total?
      {% elif s == 1 %}Una comida cuesta \${{ price }} y {{ who }} agrega una propina del {{ p }}%. ¿Cuál es el total?
      {% elif s == 2 %}El precio de {{ thing }} es \${{ price }} y tiene un {{ p }}% de descuento. ¿Cuál es el precio de oferta?
      {% else %}Una tienda paga \${{ price }} por {{ thing }} y aumenta ese precio un {{ p }}%.
      ¿Cuál es el precio de venta?{% endif %}
    answer: final
    check: price * (100 + g * p) / 100
    solution: |
      {{ p }}% of \${{ price }} is {{ part | money }}. {% if g > 0 %}Add it to get{% else %}Subtract it to
      get{% endif %} {{ final | money }}.
    solution.es: |
      El {{ p }}% de \${{ price }} es {{ part | money }}. {% if g > 0 %}Súmalo para obtener{% else %}Réstalo para
      obtener{% endif %} {{ final | money }}.
    mistakes:
      - answer: part
        feedback: That is the {{ p }}% alone. Find the final amount.
        feedback.es: Eso es solo el {{ p }}%. Halla la cantidad final.
      - answer: price - g * part
        feedback: A discount is subtracted. A tax, a tip or a markup is added.
        feedback.es: Un descuento se resta. Un impuesto, una propina o un aumento se suman.
  hard:
    params: {s: 0..1, price: "range(20, 180, 20)", p: [10, 15, 20, 25, 30, 40], tax: "4..9 if s == 0 else [0]"}
    let: {sale: price - part, extra: sale * tax * 0.01, kept: 1 - rate}
    cases: {first: s == 0, second: s == 1}
    ask: |
      {% if s == 0 %}A {{ thing }} priced at \${{ price }} is {{ p }}% off. Then a sales tax of {{ tax }}% is added.
      What is the total cost?
      {% else %}After a discount of {{ p }}%, a {{ thing }} costs {{ sale | money }}. What was the original price?{% endif %}
    ask.es: |
      {% if s == 0 %}El precio de {{ thing }} es \${{ price }} y tiene un {{ p }}% de descuento.
      Luego se suma un impuesto del {{ tax }}%. ¿Cuál es el costo total?
      {% else %}Con un descuento del {{ p }}%, {{ thing }} cuesta {{ sale | money }}. ¿Cuál era el precio original?{% endif %}
    answer: sale + extra if s == 0 else price
    check: price * kept * (100 + tax) / 100 if s == 0 else sale / kept
    solution: |
      {% if s == 0 %}The discount is {{ part | money }}, so the sale price is {{ sale | money }}.
      The tax on that is {{ extra | money }}, and the total is {{ answer | money }}.
      {% else %}The sale price is {{ 100 - p }}% of the original. Divide: ${{ sale }} \div {{ kept }} = {{ price }}$.{% endif %}
    solution.es: |
      {% if s == 0 %}El descuento es {{ part | money }}, así que el precio de oferta es {{ sale | money }}.
      Su impuesto es {{ extra | money }}, y el total es {{ answer | money }}.
      {% else %}El precio de oferta es el {{ 100 - p }}% del original. Divide:
      ${{ sale }} \div {{ kept }} = {{ price }}$.{% endif %}
    mistakes:
      - answer: sale + price * tax / 100 if s == 0 else sale * (1 + rate)
        feedback: |
          {% if s == 0 %}The tax is a percent of the sale price.{% else %}The discount was a percent of the original price, not
          of the sale price.{% endif %}
        feedback.es: |
          {% if s == 0 %}El impuesto es un porcentaje del precio de oferta.{% else %}El descuento fue un porcentaje del precio
          original, no del de oferta.{% endif %}
      - answer: sale if s == 0 else sale / rate
        feedback: |
          {% if s == 0 %}That is the sale price. Add the tax.{% else %}The sale price is the part that is left after the
          discount.{% endif %}
        feedback.es: |
          {% if s == 0 %}Ese es el precio de oferta. Suma el impuesto.{% else %}El precio de oferta es la parte que queda tras
          el descuento.{% endif %}

words.es: {jacket: una chaqueta, backpack: una mochila, lamp: una lámpara, skateboard: una patineta, watch: un reloj, tent: una carpa}
