id: equivalent-ratios
title: Equivalent ratios and ratio tables
title.es: Razones equivalentes y tablas de razones
skills: [equivalent-ratios]

instruction: The ratios are equivalent. Find the missing number.
instruction.es: Las razones son equivalentes. Halla el número que falta.
params: {p: 1..7, q: 2..9, k: 2..9}
let: {a: p * j, b: q * j, c: p * k, d: q * k}
require: gcd(p, q) == 1 and j != k
answer: d
check: first(x for x in 1..120 if a * x == b * c)
hint: Multiply or divide both numbers of a ratio by the same number.
hint.es: Multiplica o divide los dos números de una razón por el mismo número.
mistakes:
  - answer: b + c - a
    feedback: Adding the same amount to both numbers changes a ratio. Multiply or divide instead.
    feedback.es: Sumar lo mismo a ambos números cambia la razón. Hay que multiplicar o dividir.
  - answer: k
    feedback: That is the multiplier. Use it to find the missing number.
    feedback.es: Ese es el multiplicador. Úsalo para hallar el número que falta.

tiers:
  easy:
    let: {j: 1}
    ask: ${{ a }}:{{ b }} = {{ c }}:___$
    solution: |
      ${{ a }} \times {{ k }} = {{ c }}$, so multiply {{ b }} by {{ k }} too: ${{ b }} \times {{ k }} = {{ d }}$.
    solution.es: |
      ${{ a }} \times {{ k }} = {{ c }}$, así que multiplica también {{ b }} por {{ k }}: ${{ b }} \times {{ k }} = {{ d }}$.
  medium:
    params: {m: 2..4, s: 0..3}
    let:
      j: 1
      top: "['Cups of rice', 'Laps', 'Tickets', 'Red tiles'][s]"
      bottom: "['Servings', 'Minutes', 'Dollars', 'Blue tiles'][s]"
    require: p < q and m < k
    ask: |
      | {{ top }} | {{ p }} | {{ p * m }} | {{ c }} |
      |---|---|---|---|
      | {{ bottom }} | {{ q }} | {{ q * m }} | ___ |
    solution: |
      From the first column to the last, ${{ a }} \times {{ k }} = {{ c }}$.
      Do the same in the other row: ${{ b }} \times {{ k }} = {{ d }}$.
    solution.es: |
      De la primera columna a la última, ${{ a }} \times {{ k }} = {{ c }}$.
      Haz lo mismo en la otra fila: ${{ b }} \times {{ k }} = {{ d }}$.
  hard:
    params: {j: 2..6}
    require: k % j != 0 and j % k != 0 and p > 1
    ask: ${{ b }}:{{ a }} = ___:{{ c }}$
    solution: |
      Divide both numbers by {{ j }} to get ${{ q }}:{{ p }}$. Since ${{ p }} \times {{ k }} = {{ c }}$, the missing number is
      ${{ q }} \times {{ k }} = {{ d }}$.
    solution.es: |
      Divide ambos números entre {{ j }} para obtener ${{ q }}:{{ p }}$. Como ${{ p }} \times {{ k }} = {{ c }}$, el número que
      falta es ${{ q }} \times {{ k }} = {{ d }}$.

words.es: {Cups of rice: Tazas de arroz, Laps: Vueltas, Tickets: Boletos, Red tiles: Fichas rojas, Servings: Porciones,
  Minutes: Minutos, Dollars: Dólares, Blue tiles: Fichas azules}
