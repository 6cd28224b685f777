id: addition-rule
title: The addition rule for probability
title.es: La regla de la suma en probabilidad
skills: [addition-rule]
drill: 12

instruction: Each choice is made at random. Give each probability as a fraction or an exact decimal.
instruction.es: Cada elección se hace al azar. Da cada probabilidad como fracción o decimal exacto.
hint: Can both events happen at once? If so, take care not to count those outcomes twice.
hint.es: ¿Pueden ocurrir los dos eventos a la vez? Si es así, no cuentes dos veces esos resultados.

tiers:
  easy:
    params: {counts: {pick: 3, from: 2..12}, thing: [marbles, beads, tiles, cards], skip: 0..2}
    let: {total: sum(counts), kept: "remove(counts, skip)", a: "kept[0]", b: "kept[1]"}
    ask: >-
      A bag has {{ counts[0] }} red, {{ counts[1] }} blue and {{ counts[2] }} green {{ thing }}. One is drawn. Find the
      probability that it is {% if skip == 0 %}blue or green{% elif skip == 1 %}red or green{% else %}red or
      blue{% endif %}.
    ask.es: >-
      Una bolsa tiene {{ counts[0] }} {{ thing }} rojas, {{ counts[1] }} azules y {{ counts[2] }} verdes. Se saca una. Halla
      la probabilidad de que sea {% if skip == 0 %}azul o verde{% elif skip == 1 %}roja o verde{% else %}roja o
      azul{% endif %}.
    answer: (a + b) / total
    check: 1 - counts[skip] / total
    solution: >-
      The two colors are mutually exclusive, so add their probabilities. That gives $\frac{ {{ a }} }{ {{ total }} } +
      \frac{ {{ b }} }{ {{ total }} } = {{ answer }}$.
    solution.es: >-
      Los dos colores son mutuamente excluyentes, así que suma sus probabilidades. Se obtiene
      $\frac{ {{ a }} }{ {{ total }} } + \frac{ {{ b }} }{ {{ total }} } = {{ answer }}$.
    mistakes:
      - answer: a * b / total^2
        feedback: For "or", add the probabilities.
        feedback.es: Con "o", las probabilidades se suman.
      - answer: (a + b) / counts[skip]
        feedback: Divide by all {{ total }} in the bag.
        feedback.es: Divide entre las {{ total }} que hay en la bolsa.
  medium:
    params: {total: [30, 40, 50, 60], both: 3..9, only: {pick: 2, from: 4..18}, k: 0..3}
    let:
      a: only[0] + both
      b: only[1] + both
      one: "['play soccer', 'have a dog', 'take art', 'can swim'][k]"
      two: "['play chess', 'have a cat', 'take music', 'can skate'][k]"
    require: a + b - both < total
    ask: >-
      Of {{ total }} students, {{ a }} {{ one }}, {{ b }} {{ two }}, and {{ both }} are in both groups. Find the probability
      that a student is in at least one of the groups.
    ask.es: >-
      De {{ total }} estudiantes, {{ a }} {{ one }}, {{ b }} {{ two }} y {{ both }} están en ambos grupos. Halla la
      probabilidad de que un estudiante esté en al menos uno de los grupos.
    answer: (a + b - both) / total
    check: len(union(set(1..a), set(only[0] + 1..only[0] + b))) / total
    solution: >-
      Add the groups, and subtract the overlap, which was counted twice. That gives $\frac{ {{ a }} + {{ b }} -
      {{ both }} }{ {{ total }} } = {{ answer }}$.
    solution.es: >-
      Suma los grupos y resta la intersección, que se contó dos veces. Se obtiene $\frac{ {{ a }} + {{ b }} -
      {{ both }} }{ {{ total }} } = {{ answer }}$.
    mistakes:
      - answer: (a + b) / total
        feedback: The {{ both }} students in both groups were counted twice.
        feedback.es: Contaste dos veces a los {{ both }} estudiantes de ambos grupos.
      - answer: sum(only) / total
        feedback: Those in both groups count too, once each.
        feedback.es: Los de ambos grupos también cuentan, una vez cada uno.
  hard:
    params:
      both: [0.05, 0.08, 0.1, 0.12, 0.15, 0.2, 0.24]
      only: {pick: 2, from: [0.1, 0.15, 0.18, 0.2, 0.25, 0.3, 0.36]}
      neither: [true, false]
    let: {a: "only[0] + both", b: "only[1] + both", either: a + b - both, rest: 1 - either}
    require: both != rest
    ask: >-
      $P(A) = {{ a }}$ and $P(B) = {{ b }}$. The probability that {% if neither %}neither happens is {{ rest }}{% else %}at
      least one happens is {{ either }}{% endif %}. Find $P(A \cap B)$.
    ask.es: >-
      $P(A) = {{ a }}$ y $P(B) = {{ b }}$. La probabilidad de que {% if neither %}no ocurra ninguno es
      {{ rest }}{% else %}ocurra al menos uno es {{ either }}{% endif %}. Halla $P(A \cap B)$.
    answer: both
    check: 1 - rest - (either - a) - (either - b)
    solution: >-
      {% if neither %}First, $P(A \cup B) = 1 - {{ rest }} = {{ either }}$. {% endif %}The addition rule gives ${{ either }}
      = {{ a }} + {{ b }} - P(A \cap B)$. So $P(A \cap B) = {{ both }}$.
    solution.es: >-
      {% if neither %}Primero, $P(A \cup B) = 1 - {{ rest }} = {{ either }}$. {% endif %}La regla de la suma da
      ${{ either }} = {{ a }} + {{ b }} - P(A \cap B)$. Así, $P(A \cap B) = {{ both }}$.
    mistakes:
      - answer: a * b
        feedback: Multiplying works only for independent events. Use the addition rule.
        feedback.es: Multiplicar solo sirve con eventos independientes. Usa la regla de la suma.
      - answer: a + b - rest if neither else rest
        feedback: Use the probability that at least one happens as $P(A \cup B)$ in the addition rule.
        feedback.es: En la regla de la suma, $P(A \cup B)$ es la probabilidad de que ocurra al menos uno.

words.es:
  marbles: canicas
  beads: cuentas
  tiles: fichas
  cards: tarjetas
  play soccer: juegan fútbol
  have a dog: tienen perro
  take art: estudian arte
  can swim: saben nadar
  play chess: juegan ajedrez
  have a cat: tienen gato
  take music: estudian música
  can skate: saben patinar
