id: compound-events
title: Probability of compound events
title.es: Probabilidad de sucesos compuestos
skills: [compound-events]
drill: 14

instruction: Coins, six-sided dice and spinners are fair. Write probabilities as fractions.
instruction.es: Las monedas, los dados de seis caras y las ruletas no están trucados. Escribe las probabilidades como fracciones.
hint: List the outcomes in a table or a tree diagram, and count.
hint.es: Anota los resultados en una tabla o un diagrama de árbol y cuenta.

tiers:
  easy:
    params: {a: 2..6, b: 3..8, s: 0..3}
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}A lunch is one of {{ a }} soups and one of {{ b }} sandwiches. How many different lunches are there?
      {% elif s == 1 %}An outfit is one of {{ b }} shirts and one of {{ a }} pairs of pants.
      How many different outfits are there?
      {% elif s == 2 %}You spin a spinner with {{ b }} colors and pick one of {{ a }} different cards.
      How many outcomes are there?
      {% else %}A bike comes in {{ a }} sizes and {{ b }} colors. How many different bikes are there?{% endif %}
    ask.es: |
      {% if s == 0 %}Un almuerzo lleva una de {{ a }} sopas y uno de {{ b }} sándwiches. ¿Cuántos almuerzos distintos hay?
      {% elif s == 1 %}Un conjunto lleva una de {{ b }} camisas y uno de {{ a }} pantalones. ¿Cuántos conjuntos distintos hay?
      {% elif s == 2 %}Giras una ruleta de {{ b }} colores y eliges una de {{ a }} tarjetas distintas. ¿Cuántos resultados hay?
      {% else %}Una bicicleta viene en {{ a }} tamaños y {{ b }} colores. ¿Cuántas bicicletas distintas hay?{% endif %}
    answer: a * b
    check: len([[x, y] for x in 1..a for y in 1..b])
    solution: |
      Each of the {{ a }} choices of one kind goes with all {{ b }} of the other: ${{ a }} \times {{ b }} = {{ answer }}$.
    solution.es: |
      Cada una de las {{ a }} opciones de un tipo va con las {{ b }} del otro: ${{ a }} \times {{ b }} = {{ answer }}$.
    mistakes:
      - answer: a + b
        feedback: Each choice of one kind goes with every choice of the other, so multiply.
        feedback.es: Cada opción de un tipo va con todas las del otro, así que multiplica.
      - answer: a * b * 2
        feedback: The same two choices in another order are not a new outcome.
        feedback.es: Las mismas dos opciones en otro orden no son un resultado nuevo.
  medium:
    params: {s: 0..2, n: "[6] if s == 0 else [3, 4, 5, 8]", k: "2..4 if s == 1 else 1..4", side: "1..2 if s < 2 else [1]"}
    let:
      m: "[2, 2, 6][s]"
      left: "[1, 1, 6 - k][s]"
      right: "[6 - k, k - 1, (n + 1) // 2][s]"
    require: s != 1 or k <= n
    cases: {first: s == 0, second: s == 1, third: s == 2}
    ask: |
      {% if s == 0 %}You toss a coin and roll a die. Find the probability of {% if side == 1 %}heads{% else %}tails{% endif %}
      and a number greater than {{ k }}.
      {% elif s == 1 %}You toss a coin and spin a spinner numbered 1 to {{ n }}.
      Find the probability of {% if side == 1 %}heads{% else %}tails{% endif %} and a number less than {{ k }}.
      {% else %}You roll a die and spin a spinner numbered 1 to {{ n }}. Find the probability of a roll greater than {{ k }} and
      an odd spin.{% endif %}
    ask.es: |
      {% if s == 0 %}Lanzas una moneda y un dado. Halla la probabilidad de obtener {% if side == 1 %}cara{% else %}cruz{% endif %}
      y un número mayor que {{ k }}.
      {% elif s == 1 %}Lanzas una moneda y giras una ruleta numerada del 1 al {{ n }}.
      Halla la probabilidad de obtener {% if side == 1 %}cara{% else %}cruz{% endif %} y un número menor que {{ k }}.
      {% else %}Lanzas un dado y giras una ruleta numerada del 1 al {{ n }}.
      Halla la probabilidad de obtener más de {{ k }} en el dado y un impar en la ruleta.{% endif %}
    answer: left * right / (m * n)
    check: mean([1 if [x == side and y > k, x == side and y < k, x > k and y % 2 == 1][s] else 0 for x in 1..m for y in 1..n])
    solution: |
      The number of outcomes is ${{ m }} \times {{ n }} = {{ m * n }}$.
      The number of favorable ones is ${{ left }} \times {{ right }} = {{ left * right }}$. The probability is ${{ answer }}$.
    solution.es: |
      El número de resultados es ${{ m }} \times {{ n }} = {{ m * n }}$.
      El número de favorables es ${{ left }} \times {{ right }} = {{ left * right }}$. La probabilidad es ${{ answer }}$.
    mistakes:
      - answer: left / m + right / n
        feedback: Both must happen, which is less likely than either one. Do not add.
        feedback.es: Deben ocurrir ambos, y eso es menos probable que cada uno. No sumes.
      - answer: right / n
        feedback: That is only the second event. The first must happen too.
        feedback.es: Ese es solo el segundo suceso. También debe ocurrir el primero.
  hard:
    params: {s: 0..3, coins: "3..4 if s == 3 else [2]", k: "1..coins if s == 3 else 4..10"}
    let:
      fits(t): "[t == k, t > k, t < k, false][s]"
      sums: "[t for t in 2..12 if fits(t)]"
      ways: "[6 - abs(t - 7) for t in sums]"
      good: binomial(coins, k) if s == 3 else sum(ways)
      outcomes: 2^coins if s == 3 else 36
    cases: {equal: s == 0, above: s == 1, below: s == 2, coins: s == 3}
    ask: |
      {% if s == 3 %}You toss {{ coins }} coins. Find the probability that exactly {{ k }} of them
      {{ k | pluralize(singular="lands", plural="land") }} on heads.
      {% else %}You roll two dice. Find the probability that their sum is {% if s == 0 %}exactly{% elif s == 1 %}greater
      than{% else %}less than{% endif %} {{ k }}.{% endif %}
    ask.es: |
      {% if s == 3 %}Lanzas {{ coins }} monedas. Halla la probabilidad de obtener exactamente {{ k }}
      {% if k == 1 %}cara{% else %}caras{% endif %}.
      {% else %}Lanzas dos dados. Halla la probabilidad de que la suma sea {% if s == 0 %}exactamente{% elif s == 1 %}mayor
      que{% else %}menor que{% endif %} {{ k }}.{% endif %}
    answer: good / outcomes
    check: >-
      mean([1 if sum(x // 2^j % 2 for j in 0..3) == k else 0 for x in 0..2^coins - 1]) if s == 3
      else len([1 for x in 1..6 for y in 1..6 if fits(x + y)]) / 36
    solution: |
      {% if s == 3 %}A tree diagram has $2^{{ coins }} = {{ outcomes }}$ equally likely paths. The number of heads is {{ k }}
      on {{ good }} of them.{% else %}There are $6 \times 6 = 36$ equally likely pairs.
      {% if s == 0 %}The sum is {{ k }} in {{ good }} of them.{% else %}The
      sums {{ sums | list }} come from ${{ ways | join(sep=" + ") }} = {{ good }}$ pairs.{% endif %}{% endif %} The probability is
      ${{ answer }}$.
    solution.es: |
      {% if s == 3 %}El diagrama de árbol tiene $2^{{ coins }} = {{ outcomes }}$ caminos igualmente probables. El número de caras
      es {{ k }} en {{ good }} de ellos.{% else %}Hay $6 \times 6 = 36$ pares igualmente probables.
      {% if s == 0 %}La suma es {{ k }} en {{ good }} de ellos.{% else %}Las
      sumas {{ sums | list }} salen de ${{ ways | join(sep=" + ") }} = {{ good }}$ pares.{% endif %}{% endif %} La probabilidad es
      ${{ answer }}$.
    mistakes:
      - answer: 1 / (coins + 1) if s == 3 else len(sums) / 11
        feedback: The totals are not equally likely. Count the outcomes that give each one.
        feedback.es: Los totales no son igualmente probables. Cuenta los resultados que dan cada uno.
      - answer: 1 / outcomes if s == 3 else len([1 for x in 1..6 for y in x..6 if fits(x + y)]) / 36
        feedback: The same results in another order are a different outcome. Count every order.
        feedback.es: Lo mismo en otro orden es un resultado distinto. Cuenta todos los órdenes.
