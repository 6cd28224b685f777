id: systems-word-problems
title: Systems of equations word problems
title.es: Problemas con sistemas de ecuaciones
skills: [systems-word-problems]
drill: 12

instruction: Write a system of equations, and use it to answer the question.
instruction.es: Escribe un sistema de ecuaciones y úsalo para responder la pregunta.
params: {story: 1..3}
cases: {first: story == 1, second: story == 2, third: story == 3}
hint: Name the two unknowns, and write one equation for each fact.
hint.es: Nombra las dos incógnitas y escribe una ecuación para cada dato.
answer: p

tiers:
  easy:
    params: {q: 8..30, gap: 3..14}
    let: {p: q + gap, total: p + q}
    ask: |
      {% if story == 1 %}
      Two numbers have a sum of {{ total }} and a difference of {{ gap }}. What is the larger number?
      {% elif story == 2 %}
      A shelter has {{ total }} cats and dogs in all. There are {{ gap }} more cats than dogs. How many cats are there?
      {% else %}
      Two teams scored {{ total }} points in all. The winners won by {{ gap }} points. How many points did the winners score?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Dos números suman {{ total }} y su diferencia es {{ gap }}. ¿Cuál es el número mayor?
      {% elif story == 2 %}
      Un refugio tiene {{ total }} animales entre gatos y perros. Hay {{ gap }} gatos más que perros. ¿Cuántos gatos hay?
      {% else %}
      Dos equipos anotaron {{ total }} puntos en total. El ganador ganó por {{ gap }} puntos. ¿Cuántos puntos anotó el
      ganador?
      {% endif %}
    check: solve([x + y == total, x - y == gap], [x, y])[0]
    solution: |
      With $x$ the larger amount and $y$ the smaller, $x + y = {{ total }}$ and $x - y = {{ gap }}$. Add them:
      $2x = {{ 2 * p }}$, so $x = {{ p }}$.
    solution.es: |
      Si $x$ es la cantidad mayor y $y$ la menor, $x + y = {{ total }}$ y $x - y = {{ gap }}$. Súmalas: $2x = {{ 2 * p }}$,
      así que $x = {{ p }}$.
    mistakes:
      - answer: q
        feedback: That is the smaller amount.
        feedback.es: Esa es la cantidad menor.
      - answer: total / 2 + gap
        feedback: That makes the difference twice as large. Check both facts.
        feedback.es: Así la diferencia sería el doble. Comprueba los dos datos.
  medium:
    params: {p: 6..30, q: 6..30, low: "4..7 if story == 1 else [0]", gap: "2..5 if story == 1 else [0]"}
    let:
      a: "[low + gap, 25, 4][story - 1]"
      b: "[low, 10, 2][story - 1]"
      n: p + q
      total: a * p + b * q
      dollars: total / 100
    require: p != q
    ask: |
      {% if story == 1 %}
      A play charges \${{ a }} for adults and \${{ b }} for children. It sold {{ n }} tickets for \${{ total }}. How many
      adult tickets did it sell?
      {% elif story == 2 %}
      A jar holds {{ n }} coins, all 25-cent quarters and 10-cent dimes, worth {{ dollars | money }}. How many are
      quarters?
      {% else %}
      A farm has only goats and hens. Together they have {{ n }} heads and {{ total }} legs. How many goats are there?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      Un teatro cobra \${{ a }} por adulto y \${{ b }} por niño. Vendió {{ n }} entradas por \${{ total }}. ¿Cuántas entradas
      de adulto vendió?
      {% elif story == 2 %}
      Un frasco tiene {{ n }} monedas, unas de 25 centavos y otras de 10, que suman {{ dollars | money }}. ¿Cuántas son de 25
      centavos?
      {% else %}
      En una granja solo hay cabras y gallinas. Entre todas tienen {{ n }} cabezas y {{ total }} patas. ¿Cuántas cabras hay?
      {% endif %}
    unit: "{% if story == 1 %}tickets{% elif story == 2 %}quarters{% else %}goats{% endif %}"
    check: solve([x + y == n, a * x + b * y == total], [x, y])[0]
    solution: |
      Call the number asked for $x$ and the other $y$. Then $x + y = {{ n }}$ and ${{ a }}x + {{ b }}y = {{ total }}$.
      Subtract {{ b }} times the first equation from the second: ${{ a - b }}x = {{ total - b * n }}$, so $x = {{ p }}$.
    solution.es: |
      Llama $x$ a la cantidad pedida y $y$ a la otra. Entonces $x + y = {{ n }}$ y ${{ a }}x + {{ b }}y = {{ total }}$. Resta
      a la segunda ecuación {{ b }} veces la primera: ${{ a - b }}x = {{ total - b * n }}$, así que $x = {{ p }}$.
    mistakes:
      - answer: q
        feedback: That is the number of the other kind.
        feedback.es: Esa es la cantidad del otro tipo.
      - answer: total - b * n
        feedback: That is ${{ a - b }}x$. One step is left.
        feedback.es: Ese es el valor de ${{ a - b }}x$. Falta un paso.
  hard:
    params: {i: 5..18, j: 4..14, a: 2..6, b: 2..6, c: 2..6, d: 2..6}
    let:
      p: i * [0.25, 0.5, 0.25][story - 1]
      q: j * [0.25, 0.5, 0.25][story - 1]
      s: a * p + b * q
      t: c * p + d * q
      u: d * s - b * t
    require: a * d - b * c > 1 and a != c and b != d and i != j
    ask: |
      {% if story == 1 %}
      At a food truck, {{ a }} tacos and {{ b }} drinks cost {{ s | money }}, while {{ c }} tacos and {{ d }} drinks cost
      {{ t | money }}. What does one taco cost?
      {% elif story == 2 %}
      One gardener pays {{ s | money }} for {{ a }} ferns and {{ b }} cacti. Another pays {{ t | money }} for {{ c }} ferns
      and {{ d }} cacti. What does one fern cost?
      {% else %}
      A store sells {{ a }} notebooks and {{ b }} pens for {{ s | money }}, or {{ c }} notebooks and {{ d }} pens for
      {{ t | money }}. What does one notebook cost?
      {% endif %}
    ask.es: |
      {% if story == 1 %}
      En un puesto, {{ a }} tacos y {{ b }} bebidas cuestan {{ s | money }}, y {{ c }} tacos y {{ d }} bebidas cuestan
      {{ t | money }}. ¿Cuánto cuesta un taco?
      {% elif story == 2 %}
      Un jardinero paga {{ s | money }} por {{ a }} helechos y {{ b }} cactus. Otro paga {{ t | money }} por {{ c }} helechos
      y {{ d }} cactus. ¿Cuánto cuesta un helecho?
      {% else %}
      Una tienda vende {{ a }} cuadernos y {{ b }} bolígrafos por {{ s | money }}, o {{ c }} cuadernos y {{ d }} bolígrafos
      por {{ t | money }}. ¿Cuánto cuesta un cuaderno?
      {% endif %}
    unit: $
    check: solve([a * x + b * y == s, c * x + d * y == t], [x, y])[0]
    solution: |
      With prices $x$ and $y$, ${{ a }}x + {{ b }}y = {{ s }}$ and ${{ c }}x + {{ d }}y = {{ t }}$. Multiply the first by
      {{ d }} and the second by {{ b }}, and subtract: ${{ a * d - b * c }}x = {{ u }}$. So the price is {{ p | money }}.
    solution.es: |
      Con precios $x$ y $y$, ${{ a }}x + {{ b }}y = {{ s }}$ y ${{ c }}x + {{ d }}y = {{ t }}$. Multiplica la primera por
      {{ d }} y la segunda por {{ b }}, y resta: ${{ a * d - b * c }}x = {{ u }}$. El precio es {{ p | money }}.
    mistakes:
      - answer: q
        feedback: That is the price of the other item.
        feedback.es: Ese es el precio del otro artículo.
      - answer: round(s / (a + b), 2)
        feedback: The two items have different prices. Use a variable for each.
        feedback.es: Los dos artículos tienen precios distintos. Usa una variable para cada uno.

words.es: {tickets: [entradas, entrada], quarters: [monedas, moneda], goats: [cabras, cabra]}
