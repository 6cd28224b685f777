id: writing-expressions
title: Writing algebraic expressions
title.es: Escribir expresiones algebraicas
skills: [writing-expressions]

instruction: Write an algebraic expression.
instruction.es: Escribe una expresión algebraica.
params: {a: 2..12, b: 2..12}
require: a != b
variables: {n: 1..40}
form: any
hint: Try the words with a number in place of $n$. Then write the same steps with $n$.
hint.es: Prueba la frase con un número en lugar de $n$. Luego escribe los mismos pasos con $n$.

tiers:
  easy:
    params: {a: 2..15, b: [0], s: 0..5}
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3, fifth: s == 4, sixth: s == 5}
    ask: |
      {% if s == 0 %}The sum of $n$ and {{ a }}{% elif s == 1 %}{{ a }} less than $n${% elif s == 2 %}The product of {{ a }} and
      $n${% elif s == 3 %}$n$ divided by {{ a }}{% elif s == 4 %}{{ a }} decreased by $n${% else %}{{ a }} more than
      $n${% endif %}
    ask.es: |
      {% if s == 0 %}La suma de $n$ y {{ a }}{% elif s == 1 %}{{ a }} menos que $n${% elif s == 2 %}El producto de {{ a }} y
      $n${% elif s == 3 %}$n$ dividido entre {{ a }}{% elif s == 4 %}{{ a }} disminuido en $n${% else %}{{ a }} más que
      $n${% endif %}
    answer: "[n + a, n - a, a * n, n / a, a - n, n + a][s]"
    check: "[a + n, -(a - n), sum(repeat(n, a)), 1 / (a / n), -(n - a), a + n][s]"
    solution: |
      {% if s == 0 %}A sum means adding{% elif s == 1 %}Start with $n$ and take away {{ a }}{% elif s == 2 %}A product means
      multiplying{% elif s == 3 %}The number being divided goes on top{% elif s == 4 %}Start with {{ a }} and take away
      $n${% else %}Start with $n$ and add {{ a }}{% endif %}: ${{ answer }}$.
    solution.es: |
      {% if s == 0 %}Suma los dos números{% elif s == 1 %}Empieza con $n$ y quita {{ a }}{% elif s == 2 %}Un producto es el resultado de
      multiplicar{% elif s == 3 %}El número que se divide va arriba{% elif s == 4 %}Empieza con {{ a }} y quita
      $n${% else %}Empieza con $n$ y suma {{ a }}{% endif %}: ${{ answer }}$.
    mistakes:
      - answer: "[n - a, a - n, n / a, a / n, n - a, n - a][s]"
        feedback: Check the operation, and which number you start with.
        feedback.es: Revisa la operación y con qué número empiezas.
      - answer: "[a * n, n + a, n + a, a * n, a / n, a * n][s]"
        feedback: The words name a different operation.
        feedback.es: La frase indica otra operación.
  medium:
    params: {s: 0..4}
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3, fifth: s == 4}
    ask: |
      {% if s == 0 %}{{ b }} more than {{ a }} times $n$
      {% elif s == 1 %}{{ b }} less than the product of {{ a }} and $n$
      {% elif s == 2 %}{{ a }} times the sum of $n$ and {{ b }}
      {% elif s == 3 %}The sum of $n$ and {{ b }}, all divided by {{ a }}
      {% else %}{{ b }} minus the product of {{ a }} and $n${% endif %}
    ask.es: |
      {% if s == 0 %}{{ b }} más que el producto de {{ a }} y $n$
      {% elif s == 1 %}{{ b }} menos que el producto de {{ a }} y $n$
      {% elif s == 2 %}{{ a }} veces la suma de $n$ y {{ b }}
      {% elif s == 3 %}La suma de $n$ y {{ b }}, todo dividido entre {{ a }}
      {% else %}{{ b }} menos el producto de {{ a }} y $n${% endif %}
    answer: "[a * n + b, a * n - b, a * (n + b), (n + b) / a, b - a * n][s]"
    check: "[b + n * a, -b + n * a, a * n + a * b, n / a + b / a, -(a * n - b)][s]"
    solution: |
      {% if s == 2 or s == 3 %}First write the sum, $n + {{ b }}${% else %}First write the product, ${{ a }}n${% endif %}.
      {% if s == 0 %}Add {{ b }} to it{% elif s == 1 %}Take {{ b }} from it{% elif s == 2 %}Multiply all of it
      by {{ a }}{% elif s == 3 %}Divide all of it by {{ a }}{% else %}Take it from {{ b }}{% endif %}: ${{ answer }}$.
    solution.es: |
      {% if s == 2 or s == 3 %}Primero escribe la suma, $n + {{ b }}${% else %}Primero escribe el producto,
      ${{ a }}n${% endif %}. {% if s == 0 %}Súmale {{ b }}{% elif s == 1 %}Réstale {{ b }}{% elif s == 2 %}Multiplícala toda
      por {{ a }}{% elif s == 3 %}Divídela toda entre {{ a }}{% else %}Réstalo de {{ b }}{% endif %}: ${{ answer }}$.
    mistakes:
      - answer: "[a * (n + b), a * (n - b), a * n + b, n + b / a, (b - a) * n][s]"
        feedback: Which operation comes first? Use parentheses only when the adding or subtracting does.
        feedback.es: ¿Qué operación va primero? Usa paréntesis solo si es la suma o la resta.
      - answer: "[b * n + a, b - a * n, b * (n + a), a / (n + b), a * n - b][s]"
        feedback: Two of the amounts have traded places.
        feedback.es: Dos de las cantidades están intercambiadas.
  hard:
    params: {s: 0..3}
    let: {c: 10 * b + 50}
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3}
    ask: |
      {% if s == 0 %}The cost in dollars of $n$ tickets at \${{ a }} each, plus one \${{ b }} fee
      {% elif s == 1 %}The pages left in a book of {{ c }} pages after $n$ days of reading {{ a }} pages a day
      {% elif s == 2 %}Each share when {{ a }} friends split $n$ red and {{ b }} blue marbles equally
      {% else %}The pencils in {{ a }} boxes, each with $n$ black and {{ b }} red pencils{% endif %}
    ask.es: |
      {% if s == 0 %}El costo en dólares de $n$ boletos de \${{ a }}, más un cargo único de \${{ b }}
      {% elif s == 1 %}Las páginas que faltan de un libro de {{ c }} tras leer {{ a }} al día por $n$ días
      {% elif s == 2 %}Lo que recibe cada uno si {{ a }} amigos reparten por igual $n$ canicas rojas y {{ b }} azules
      {% else %}Los lápices en {{ a }} cajas, cada una con $n$ negros y {{ b }} rojos{% endif %}
    answer: "[a * n + b, c - a * n, (n + b) / a, a * (n + b)][s]"
    check: "[sum(repeat(a, n)) + b, c - sum(repeat(a, n)), n / a + b / a, a * n + a * b][s]"
    solution: |
      {% if s == 0 %}The tickets cost ${{ a }}n$, and the fee is added once{% elif s == 1 %}The pages read are ${{ a }}n$, taken
      from {{ c }}{% elif s == 2 %}There are $n + {{ b }}$ marbles to divide by {{ a }}{% else %}Each of the {{ a }} boxes has
      $n + {{ b }}$ pencils{% endif %}: ${{ answer }}$.
    solution.es: |
      {% if s == 0 %}Los boletos cuestan ${{ a }}n$ y el cargo se suma una vez{% elif s == 1 %}Las páginas leídas son ${{ a }}n$
      y se restan de {{ c }}{% elif s == 2 %}Hay $n + {{ b }}$ canicas para dividir entre {{ a }}{% else %}Cada una de las
      {{ a }} cajas tiene $n + {{ b }}$ lápices{% endif %}: ${{ answer }}$.
    mistakes:
      - answer: "[(a + b) * n, (c - a) * n, n + b / a, a * n + b][s]"
        feedback: Check which amounts are multiplied or divided, and which are not.
        feedback.es: Revisa qué cantidades se multiplican o se dividen, y cuáles no.
      - answer: "[b * n + a, a * n - c, a / (n + b), b * (n + a)][s]"
        feedback: Two of the amounts have traded places.
        feedback.es: Dos de las cantidades están intercambiadas.
