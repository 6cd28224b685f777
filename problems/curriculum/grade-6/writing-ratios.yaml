id: writing-ratios
title: Writing and simplifying ratios
title.es: Escribir y simplificar razones
skills: [writing-ratios]

instruction: Write each ratio in simplest form, like $1:2$.
instruction.es: Escribe cada razón en su forma más simple, como $1:2$.
params: {p: 1..7, q: 2..9, g: 2..6}
let: {a: p * g, b: q * g, second: b, low: second / g}
require: gcd(p, q) == 1 and [p, q] != [1, 2]
answer: ratio(p, low)
check: ratio(numerator(a / second), denominator(a / second))
form: lowest-terms
aliases: ["{{ p }}/{{ low }}"]
hint: Write the two amounts in the order asked. Divide both by their greatest common factor.
hint.es: Escribe las dos cantidades en el orden pedido. Divide ambas entre su máximo común divisor.
solution: The ratio is ${{ a }}:{{ second }}$. Divide both numbers by {{ g }} to get ${{ p }}:{{ low }}$.
solution.es: La razón es ${{ a }}:{{ second }}$. Divide ambos números entre {{ g }} para obtener ${{ p }}:{{ low }}$.
mistakes:
  - answer: ratio(low, p)
    feedback: Order matters in a ratio. The amount named first goes first.
    feedback.es: El orden importa en una razón. La cantidad que se nombra primero va primero.

tiers:
  easy:
    ask: ${{ a }}:{{ b }}$
    mistakes:
      - answer: ratio(p, b)
        feedback: Divide both numbers by the same factor.
        feedback.es: Divide ambos números entre el mismo factor.
  medium:
    params: {s: 0..4}
    cases: {first: s == 0, second: s == 1, third: s == 2, fourth: s == 3, fifth: s == 4}
    ask: |
      {% if s == 0 %}A shelter has {{ a }} cats and {{ b }} dogs. Find the ratio of cats to dogs.
      {% elif s == 1 %}A bowl holds {{ b }} limes and {{ a }} pears. Find the ratio of pears to limes.
      {% elif s == 2 %}A team has {{ a }} wins and {{ b }} losses. Find the ratio of wins to losses.
      {% elif s == 3 %}A lot has {{ b }} cars and {{ a }} trucks. Find the ratio of trucks to cars.
      {% else %}A garden has {{ a }} roses and {{ b }} tulips. Find the ratio of roses to tulips.{% endif %}
    ask.es: |
      {% if s == 0 %}Un refugio tiene {{ a }} gatos y {{ b }} perros. Halla la razón de gatos a perros.
      {% elif s == 1 %}Hay {{ b }} limones y {{ a }} peras. Halla la razón de peras a limones.
      {% elif s == 2 %}Un equipo lleva {{ a }} victorias y {{ b }} derrotas. Halla la razón de victorias a derrotas.
      {% elif s == 3 %}Hay {{ b }} autos y {{ a }} camiones. Halla la razón de camiones a autos.
      {% else %}Un jardín tiene {{ a }} rosas y {{ b }} tulipanes. Halla la razón de rosas a tulipanes.{% endif %}
    mistakes:
      - answer: ratio(a, a + b)
        feedback: That compares a part with the whole. Compare one part with the other.
        feedback.es: Eso compara una parte con el total. Compara una parte con la otra.
  hard:
    params: {s: 0..2, c: 2..b - 2}
    let: {second: a + b, d: b - c}
    cases: {first: s == 0, second: s == 1, third: s == 2}
    ask: |
      {% if s == 0 %}A bag has {{ a }} red, {{ c }} blue and {{ d }} green beads. Find the ratio of red beads to all the beads.
      {% elif s == 1 %}In a club, {{ c }} students sing, {{ a }} dance and the other {{ d }} act.
      Find the ratio of dancers to all the students.
      {% else %}A farm has {{ c }} goats, {{ d }} pigs and {{ a }} cows. Find the ratio of cows to all these animals.{% endif %}
    ask.es: |
      {% if s == 0 %}Hay {{ a }} cuentas rojas, {{ c }} azules y {{ d }} verdes.
      Halla la razón de cuentas rojas al total de cuentas.
      {% elif s == 1 %}En un club, {{ c }} alumnos cantan, {{ a }} bailan y los otros {{ d }} actúan.
      Halla la razón de los que bailan al total.
      {% else %}Una granja tiene {{ c }} cabras, {{ d }} cerdos y {{ a }} vacas.
      Halla la razón de vacas al total de estos animales.{% endif %}
    solution: |
      The total is ${{ a }} + {{ c }} + {{ d }} = {{ second }}$, so the ratio is ${{ a }}:{{ second }}$.
      Divide both numbers by {{ g }} to get ${{ p }}:{{ low }}$.
    solution.es: |
      El total es ${{ a }} + {{ c }} + {{ d }} = {{ second }}$, así que la razón es ${{ a }}:{{ second }}$.
      Divide ambos números entre {{ g }} para obtener ${{ p }}:{{ low }}$.
    mistakes:
      - answer: ratio(a, b)
        feedback: The total includes all three groups.
        feedback.es: El total incluye los tres grupos.
