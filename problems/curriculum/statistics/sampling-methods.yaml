id: sampling-methods
title: Sampling methods and study types
title.es: Métodos de muestreo y tipos de estudio
skills: [sampling-methods]
drill: 12

tiers:
  easy:
    instruction: Write *experiment* or *observational study*.
    instruction.es: Escribe *experimento* o *estudio observacional*.
    params:
      design: 0..3
      k: 0..5
      result: [memory scores, stress levels, reaction times]
    cases: {experiment: design < 2, observation: design >= 2}
    let:
      n: 40 + 20 * k
      habit: "['drink green tea', 'walk daily', 'take naps', 'listen to music', 'eat breakfast', 'do puzzles'][k]"
      action: "['tell', 'assign', 'ask', 'note'][design]"
      assigned: action in ['tell', 'assign']
    ask: >-
      Researchers {% if action == "tell" or action == "ask" %}pick {{ n }} adults at random{% else %}find {{ n }} volunteers{% endif %}
      and {% if action == "tell" %}tell a random half to{% elif action == "assign" %}toss a coin to decide who
      will{% elif action == "ask" %}ask whether they{% else %}note which of them already{% endif %} {{ habit }}. Then they compare
      the {{ result }} of the two groups.
    ask.es: >-
      Un equipo {% if action == "tell" or action == "ask" %}elige a {{ n }} adultos al azar{% else %}reúne a {{ n }}
      voluntarios{% endif %} y {% if action == "tell" %}sortea qué mitad deberá{% elif action == "assign" %}decide con una moneda
      quiénes van a{% elif action == "ask" %}les pregunta si suelen{% else %}anota quiénes ya suelen{% endif %} {{ habit }}. Luego
      compara {{ result }} de los dos grupos.
    answer: "['experiment', 'experiment', 'observational study', 'observational study'][design]"
    check: "'experiment' if assigned else 'observational study'"
    aliases:
      experiment: [an experiment, experimental, un experimento, estudio experimental]
      observational study: [observational, an observational study, observation, observacional, un estudio observacional]
    hint: Who decided what each person did?
    hint.es: ¿Quién decidió lo que hacía cada persona?
    solution: >-
      {% if assigned %}The researchers decide who is to {{ habit }}. They impose a treatment, so it is an
      experiment.{% else %}The adults decide for themselves whether to {{ habit }}. No treatment is imposed, so it is an
      observational study.{% endif %}
    solution.es: >-
      {% if assigned %}El equipo decide quién debe {{ habit }}. Impone un tratamiento, así que es un
      experimento.{% else %}Cada adulto decide si va a {{ habit }}. No se impone un tratamiento, así que es un estudio
      observacional.{% endif %}
    mistakes:
      - answer: "'experiment'"
        feedback: Comparing two groups does not make an experiment. No treatment was imposed.
        feedback.es: Comparar dos grupos no basta para que sea un experimento. No se impuso un tratamiento.
      - answer: "'observational study'"
        feedback: "The researchers did more than record: they told people what to do."
        feedback.es: "El equipo hizo más que registrar: indicó a las personas qué hacer."
  medium:
    instruction: "Name the sample: *simple random*, *stratified*, *cluster*, *systematic* or *convenience*."
    instruction.es: >-
      Escribe el tipo de muestreo: *aleatorio simple*, *estratificado*, *por conglomerados*, *sistemático* o *por
      conveniencia*.
    params: {kind: 0..4, place: 0..4}
    cases: {simple: kind == 0, stratified: kind == 1, cluster: kind == 2, systematic: kind == 3, convenience: kind == 4}
    let:
      drawn: "['people', 'people', 'groups', 'start', 'nothing'][kind]"
      every_group: "[false, true, false, false, false][kind]"
      n: "[20, 25, 30, 15, 12][place]"
      owner: "['A school', 'A company', 'A league', 'A college', 'A hospital'][place]"
      people: "['students', 'workers', 'players', 'residents', 'patients'][place]"
      groups: "['classes', 'offices', 'teams', 'dorms', 'wards'][place]"
    ask: >-
      {{ owner }} {% if every_group %}surveys five {{ people }}, chosen at random, from each of its {{ n }}
      {{ groups }}{% elif drawn == "people" %}numbers all its {{ people }} and surveys {{ n }} of them, drawn by a random number
      generator{% elif drawn == "groups" %}picks three of its {{ n }} {{ groups }} at random and surveys all the {{ people }} in
      them{% elif drawn == "start" %}lists its {{ people }}, picks a random start, and surveys every {{ n | ordinal }}
      name{% else %}surveys the first {{ n }} {{ people }} who happen to pass the front desk{% endif %}.
    ask.es: >-
      {{ owner }} {% if every_group %}encuesta a cinco {{ people }} elegidos al azar en cada
      {% if groups == "teams" %}uno{% else %}una{% endif %} de sus {{ n }} {{ groups }}{% elif drawn == "people" %}numera a todos
      sus {{ people }} y encuesta a {{ n }}, elegidos con un generador de números aleatorios{% elif drawn == "groups" %}elige al
      azar tres de sus {{ n }} {{ groups }} y encuesta a todos los {{ people }} que hay allí{% elif drawn == "start" %}hace una
      lista de sus {{ people }}, elige un inicio al azar y avanza de {{ n }} en {{ n }} para encuestarlos{% else %}encuesta a los
      primeros {{ n }} {{ people }} que pasan por la recepción{% endif %}.
    answer: "['simple random', 'stratified', 'cluster', 'systematic', 'convenience'][kind]"
    check: >-
      'convenience' if drawn == 'nothing' else 'systematic' if drawn == 'start' else 'cluster' if drawn == 'groups' else
      'stratified' if every_group else 'simple random'
    aliases:
      simple random: [SRS, simple, simple random sample, simple random sampling, muestreo aleatorio simple, aleatoria simple]
      stratified:
        [stratified sample, stratified sampling, stratified random, stratified random sample, muestreo estratificado,
        aleatorio estratificado, estratificada]
      cluster: [cluster sample, cluster sampling, muestreo por conglomerados, de conglomerados, conglomerado]
      systematic: [systematic sample, systematic sampling, muestreo sistemático, sistemática]
      convenience: [convenience sample, convenience sampling, muestreo por conveniencia, de conveniencia]
    hint: "What does chance choose: individuals, individuals within groups, whole groups, a starting point, or nothing?"
    hint.es: "¿Qué elige el azar: individuos, individuos dentro de grupos, grupos enteros, un punto de partida o nada?"
    solution: >-
      {% if kind == 0 %}Every set of {{ n }} {{ people }} is equally likely.{% elif kind == 1 %}Some members are drawn from
      every group.{% elif kind == 2 %}A few whole groups are drawn.{% elif kind == 3 %}Names are taken at a fixed
      interval.{% else %}Those who are easiest to reach are taken.{% endif %} So this is a {{ answer }} sample.
    solution.es: >-
      {% if kind == 0 %}Todo conjunto de {{ n }} {{ people }} es igual de probable.{% elif kind == 1 %}Se eligen algunos
      miembros de cada grupo.{% elif kind == 2 %}Se eligen unos pocos grupos enteros.{% elif kind == 3 %}Se toman nombres a
      intervalos fijos.{% else %}Se toma a quienes están más a mano.{% endif %} Es un muestreo {{ answer }}.
    mistakes:
      - when: given in ['stratified', 'cluster']
        feedback: A stratified sample takes some from every group. A cluster sample takes everyone from some groups.
        feedback.es: El estratificado toma a algunos de cada grupo. El de conglomerados toma a todos los de algunos grupos.
      - answer: "'simple random'"
        feedback: In a simple random sample, every set of people of that size is equally likely.
        feedback.es: En el aleatorio simple, todo conjunto de personas de ese tamaño es igual de probable.
  hard:
    instruction: "Name the main source of bias: *undercoverage*, *nonresponse*, *voluntary response* or *wording*."
    instruction.es: >-
      Escribe la principal fuente de sesgo: *subcobertura*, *no respuesta*, *respuesta voluntaria* o *redacción*.
    params: {kind: 0..3, k: 0..5}
    cases: {undercoverage: kind == 0, nonresponse: kind == 1, voluntary: kind == 2, wording: kind == 3}
    let:
      plan: "['a new library', 'a skate park', 'a bike lane', 'a stadium', 'a public pool', 'a night bus'][k]"
      n: 300 + 100 * k
      frame: "['owners', 'residents', 'open', 'residents'][kind]"
      replies: "[n, 40 + 7 * k, n, n][kind]"
    ask: >-
      A town wants all its residents' views on {{ plan }}. It {% if frame == "owners" %}picks {{ n }} people at random from its
      list of homeowners, and all reply.{% elif frame == "open" %}posts a poll that anyone may answer, and {{ n }} people
      do.{% elif replies < n %}mails a survey to {{ n }} random residents, and {{ replies }} reply.{% else %}asks {{ n }} random
      residents, "Should we waste money on this?" All reply.{% endif %}
    ask.es: >-
      Una ciudad quiere la opinión de todos sus habitantes sobre {{ plan }}. {% if frame == "owners" %}Elige al azar a {{ n }}
      personas de su lista de propietarios, y todas responden.{% elif frame == "open" %}Publica una encuesta abierta a quien
      quiera, y responden {{ n }} personas.{% elif replies < n %}Envía una encuesta a {{ n }} habitantes al azar, y responden
      {{ replies }}.{% else %}Pregunta a {{ n }} habitantes al azar: "¿Hay que malgastar dinero en esto?". Todos
      responden.{% endif %}
    answer: "['undercoverage', 'nonresponse', 'voluntary response', 'wording'][kind]"
    check: >-
      'voluntary response' if frame == 'open' else 'undercoverage' if frame != 'residents' else 'nonresponse' if
      replies < n / 2 else 'wording'
    aliases:
      undercoverage: [under-coverage, under coverage, undercoverage bias, sesgo de subcobertura, falta de cobertura]
      nonresponse: [non-response, non response, nonresponse bias, sesgo de no respuesta, falta de respuesta]
      voluntary response: [voluntary, voluntary response bias, self-selection, voluntaria, sesgo de respuesta voluntaria]
      wording: [question wording, wording bias, leading question, response bias, sesgo de redacción, redacción de la pregunta]
    hint: Who could be chosen, who did the choosing, who replied, and how was the question put?
    hint.es: ¿A quién se podía elegir, quién eligió, quién respondió y cómo se hizo la pregunta?
    solution: >-
      {% if kind == 0 %}Residents who own no home cannot be chosen.{% elif kind == 1 %}Most of those who were chosen did not
      reply.{% elif kind == 2 %}People chose themselves for the sample.{% else %}The word "waste" pushes people toward
      no.{% endif %} The source of bias is {{ answer }}.
    solution.es: >-
      {% if kind == 0 %}Quienes no son propietarios no pueden ser elegidos.{% elif kind == 1 %}La mayoría de los elegidos no
      respondió.{% elif kind == 2 %}Las personas decidieron por sí mismas estar en la muestra.{% else %}La palabra
      "malgastar" empuja a decir que no.{% endif %} La fuente de sesgo es la {{ answer }}.
    mistakes:
      - when: given in ['nonresponse', 'voluntary response']
        feedback: In nonresponse, people are chosen and do not reply. In voluntary response, nobody is chosen.
        feedback.es: En la no respuesta, los elegidos no contestan. En la respuesta voluntaria, no se elige a nadie.
      - answer: "'undercoverage'"
        feedback: Undercoverage means that some residents had no chance to take part.
        feedback.es: La subcobertura significa que algunos habitantes no tenían posibilidad de participar.

words.es:
  experiment: experimento
  observational study: estudio observacional
  drink green tea: tomar té verde
  walk daily: caminar a diario
  take naps: dormir la siesta
  listen to music: escuchar música
  eat breakfast: desayunar
  do puzzles: armar rompecabezas
  memory scores: la memoria
  stress levels: el nivel de estrés
  reaction times: el tiempo de reacción
  A school: Una escuela
  A company: Una empresa
  A league: Una liga
  A college: Una universidad
  A hospital: Un hospital
  students: estudiantes
  workers: trabajadores
  players: jugadores
  residents: residentes
  patients: pacientes
  classes: clases
  offices: oficinas
  teams: equipos
  dorms: residencias
  wards: salas
  simple random: aleatorio simple
  stratified: estratificado
  cluster: [por conglomerados, conglomerados]
  systematic: sistemático
  convenience: [por conveniencia, conveniencia]
  a new library: una nueva biblioteca
  a skate park: una pista de patinaje
  a bike lane: una ciclovía
  a stadium: un estadio
  a public pool: una piscina pública
  a night bus: un autobús nocturno
  undercoverage: subcobertura
  nonresponse: no respuesta
  voluntary response: respuesta voluntaria
  wording: redacción
