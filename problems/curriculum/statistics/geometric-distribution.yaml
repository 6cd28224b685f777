id: geometric-distribution
title: The geometric distribution
title.es: La distribución geométrica
skills: [geometric-distribution]
drill: 12

instruction: The trials are independent. Round to three decimal places where needed.
instruction.es: Los ensayos son independientes. Redondea a tres decimales si hace falta.
params: {story: 0..3, percent: [10, 15, 20, 25, 30, 35, 40]}
let:
  p: percent * 0.01
  q: 1 - p
  trial: "['A dart hits the target', 'A box holds a prize', 'A call is answered', 'A spin lands on gold'][story]"
  items: "['darts', 'boxes', 'calls', 'spins'][story]"
cases: {darts: story == 0, boxes: story == 1, calls: story == 2, spins: story == 3}
answer: chance
places: 3
hint: What must happen on every trial before the first success?
hint.es: ¿Qué debe ocurrir en cada ensayo antes del primer éxito?

tiers:
  easy:
    params: {k: 3..6}
    let: {chance: q^(k - 1) * p}
    ask: "{{ trial }} with probability {{ p }}. Find the probability that the first success is on try {{ k }}."
    ask.es: "{{ trial }} con probabilidad {{ p }}. Halla la probabilidad de que el primer éxito llegue en el intento {{ k }}."
    check: binomial_pdf(1, k, p) / k
    solution: >-
      There must be {{ k - 1 }} failures and then a success. The probability is $({{ q }})^{ {{ k - 1 }} }({{ p }}) \approx
      {{ chance | places(n=3) }}$.
    solution.es: >-
      Debe haber {{ k - 1 }} fracasos y luego un éxito. La probabilidad es $({{ q }})^{ {{ k - 1 }} }({{ p }}) \approx
      {{ chance | places(n=3) }}$.
    mistakes:
      - answer: round(q^k * p, 3)
        feedback: Only {{ k - 1 }} failures come before the success.
        feedback.es: Solo hay {{ k - 1 }} fracasos antes del éxito.
      - answer: round(q^(k - 1), 3)
        feedback: Multiply by the probability of the success too.
        feedback.es: Multiplica también por la probabilidad del éxito.
  medium:
    params: {k: 3..7, within: [true, false]}
    let: {miss: q^k, chance: 1 - miss if within else miss}
    ask: >-
      {{ trial }} with probability {{ p }}. Find the probability that it takes {% if within %}at most{% else %}more
      than{% endif %} {{ k }} {{ items }} to get the first success.
    ask.es: >-
      {{ trial }} con probabilidad {{ p }}. Halla la probabilidad de necesitar {% if within %}a lo sumo{% else %}más
      de{% endif %} {{ k }} {{ items }} para lograr el primer éxito.
    check: abs((0 if within else 1) - sum(p * q^j for j in 0..k - 1))
    solution: >-
      It takes more than {{ k }} when the first {{ k }} all fail. So the probability is ${% if within %}1 -
      {% endif %}({{ q }})^{{ k }} \approx {{ chance | places(n=3) }}$.
    solution.es: >-
      Se necesitan más de {{ k }} si los primeros {{ k }} intentos fallan. Así, la probabilidad es ${% if within %}1 -
      {% endif %}({{ q }})^{{ k }} \approx {{ chance | places(n=3) }}$.
    mistakes:
      - answer: round(1 - chance, 3)
        feedback: That is the probability of the opposite event.
        feedback.es: Esa es la probabilidad del evento contrario.
      - answer: round(q^(k - 1) * p, 3)
        feedback: That is for exactly {{ k }} tries.
        feedback.es: Eso es para exactamente {{ k }} intentos.
  hard:
    params: {percent: [5, 10, 20, 25], k: 2..4, gap: 2..3}
    let: {average: 100 / percent, last: k + gap, chance: q^(k - 1) - q^last}
    ask: '{{ trial }} for the first time on try $X$, and $E(X) = {{ average }}$. Find $P({{ k }} \le X \le {{ last }})$.'
    ask.es: '{{ trial }} por primera vez en el intento $X$, y $E(X) = {{ average }}$. Halla $P({{ k }} \le X \le {{ last }})$.'
    check: sum(p * q^(j - 1) for j in k..last)
    hint: A geometric variable has mean $1/p$. Find $p$ first.
    hint.es: Una variable geométrica tiene media $1/p$. Halla primero $p$.
    solution: >-
      The mean is $1/p$, so $p = {{ p | decimal }}$. Then the probability is $P(X > {{ k - 1 }}) - P(X > {{ last }}) =
      {{ q | decimal }}{% if k > 2 %}^{ {{ k - 1 }} }{% endif %} - {{ q | decimal }}^{{ last }} \approx
      {{ chance | places(n=3) }}$.
    solution.es: >-
      La media es $1/p$, así que $p = {{ p | decimal }}$. La probabilidad es $P(X > {{ k - 1 }}) - P(X > {{ last }}) =
      {{ q | decimal }}{% if k > 2 %}^{ {{ k - 1 }} }{% endif %} - {{ q | decimal }}^{{ last }} \approx
      {{ chance | places(n=3) }}$.
    mistakes:
      - answer: round(q^k - q^last, 3)
        feedback: Include $X = {{ k }}$ too.
        feedback.es: Incluye también $X = {{ k }}$.
      - answer: round(1 - q^last, 3)
        feedback: Leave out the values below {{ k }}.
        feedback.es: Excluye los valores menores que {{ k }}.

words.es:
  A dart hits the target: Un dardo da en el blanco
  A box holds a prize: Una caja trae premio
  A call is answered: Una llamada es atendida
  A spin lands on gold: Una ruleta cae en dorado
  darts: dardos
  boxes: cajas
  calls: llamadas
  spins: giros
