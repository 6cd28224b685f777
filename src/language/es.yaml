# Spanish, model-written. en.yaml explains the sections that it has too.

names: [Spanish, español, castellano, espagnol, Spanisch, espanhol, spa]

page:
  and: y
  or: o
  name: Nombre
  date: Fecha
  score: Nota
  total: Total
  version: Versión
  page: Página
  question: Pregunta
  questions: preguntas
  point: punto
  points: puntos
  points_heading: Puntos
  in_all: en total
  out_of: de
  hint: Pista
  key_idea: Idea clave
  solution: Solución
  answer: Respuesta
  answer_to: Respuesta a
  answer_key: respuestas
  answer_key_heading: Respuestas
  solutions: soluciones
  solutions_to_version: Soluciones de la versión
  as_in_version: Igual que en la versión {0}, pregunta {1}.
  shared_in_version: Lo común a todas las versiones aparece una sola vez, en la versión {0}.
  feedback: corrección
  marked_by_hand: Se corrige a mano.
  other_answers: puede haber otras respuestas correctas
  within: con un margen de {0}
  checked_from_to: comprobado de {0} a {1}
  another_try: otro intento
  catch_up: Refuerzo
  give_simplest_form: Da respuestas exactas y simplificadas.
  review: Repaso

  # A contest
  one_question: 1 pregunta
  so_many_questions: '{0} preguntas'
  in_minutes: '{0} en {1} minutos'
  do_not_turn: No pases la página hasta que te indiquen que empieces.
  rules: Reglas
  scoring: Puntuación
  everyone_starts_with: Todos empiezan con {0}.
  in_question: En la pregunta {0}, {1}
  in_questions: En las preguntas {0} a {1}, {2}
  right_scores: una respuesta correcta vale {0}. Una respuesta incorrecta no resta puntos.
  right_blank_wrong_score: una respuesta correcta vale {0}; una en blanco, {1}; y una incorrecta, {2}.
  answer_sheet: Hoja de respuestas
  use_answer_sheet: Anota tus respuestas en la hoja de respuestas.

  # Standings and certificates
  team: Equipo
  teams: Equipos
  standings: Clasificación
  individuals: Individual
  place: Puesto
  student: Estudiante
  members: Integrantes
  round_number: Ronda {0}
  team_round: Ronda por equipos
  tie_break: Desempate
  provisional: Provisional
  provisional_because: Aún quedan respuestas por corregir, así que los puestos pueden cambiar.
  ties_decided_by: 'Criterios de desempate: {0}.'
  round_ties_decided_by: 'Criterios de desempate en esta ronda: {0}.'
  ties_shared: Si el empate persiste, se comparte el puesto.
  team_ties_decided_by: 'Criterios de desempate entre equipos: {0}.'
  then: '{0}; después, {1}'
  tie_score: la puntuación más alta
  tie_most_right: más respuestas correctas
  tie_fewest_wrong: menos respuestas incorrectas
  tie_countback: la última pregunta con puntos distintos
  tie_question: la pregunta {0}
  tie_questions: las preguntas {0} a {1}
  right_answers: Respuestas correctas
  wrong_answers: Respuestas incorrectas
  team_scores: Cada equipo obtiene {0}.
  team_sum: la suma de los totales de sus integrantes
  team_best: la suma de sus {0} mejores totales
  team_best_one: su mejor total
  team_divided: '{0} entre {1}'
  team_plus_rounds: '{0}, más su puntuación en la ronda por equipos'
  not_counted_for_team: Los que van entre paréntesis no cuentan.
  missed_round: Un guion es una ronda en la que no se participó.
  contestant: Participante
  certificate: Diploma
  awarded_to: se otorga a
  nth_place: '{0} lugar'
  nth_team_place: '{0} lugar por equipos'
  took_part: por su participación
  with_score: con {0} de {1} puntos
  with_points: con {0} puntos
  signature: Firma
  first_places: Se muestran los {0} primeros.

  # A page that is to be scanned
  fill_one_circle: Rellena un solo círculo. Para cambiarlo, bórralo.
  one_digit_a_box: Escribe un dígito, signo menos o separador decimal en cada casilla, desde la izquierda.
  whole_above_bar: Si es un número entero, escríbelo encima de la raya.
  keep_in_frame: Escribe cada respuesta dentro de su recuadro.

  # Feedback
  you_wrote: Escribiste
  your_page: Tu página, corregida
  correct: Correcto
  no_answer: Sin respuesta
  not_in_form: No está en la forma pedida
  not_marked_yet: Aún sin corregir
  partly_right: Parcialmente correcto
  not_right: Incorrecto
  not_counted: No cuenta

  # On a screen
  papers: Hojas
  your_paper: Tu hoja
  all_papers: Todas las hojas
  choose_paper: Elige…
  options_for: Opciones de
  hand_in: Entregar
  save_answers: Guardar mis respuestas
  answers_kept: Tus respuestas se quedan en este navegador hasta que las guardes y entregues el archivo.
  answers_not_kept: Este navegador no puede conservar tus respuestas. Guárdalas antes de cerrar la página.
  type_name_first: Primero escribe tu nombre.
  saved_as: Se guardó como {0}. Entrega ese archivo.
  changed_since_saved: Cambiaste una respuesta después de guardar. Guarda otra vez.
  previous: Anterior
  next: Siguiente
  show_answer: Mostrar la respuesta
  show_all: Mostrar todo

  # A quiz
  variant: Variante
  not_answered_here: no se responde aquí
  space_after_less_than: Deja un espacio después de cada < que escribas.
  choose_what_works: Elige la opción que cumple lo pedido.
  type_in_digits: Escribe {0}, con dígitos, sin espacios ni separadores de miles.
  leave_out_unit: No escribas la unidad ({0}).
  rounded_to_whole: tu respuesta redondeada al entero más cercano
  rounded_to_one_place: tu respuesta redondeada a 1 cifra decimal
  rounded_to_places: tu respuesta redondeada a {0} cifras decimales
  rounded_to_one_figure: tu respuesta redondeada a 1 cifra significativa
  rounded_to_figures: tu respuesta redondeada a {0} cifras significativas
  decimal_within: tu respuesta como decimal, con un margen de error de {0}
  one_number: un solo número
  one_decimal: un solo número en forma decimal

online:
  type_code: Escribe tu código
  start: Empezar
  unknown_code: Ese código no es válido aquí. Revísalo y vuelve a intentarlo.
  unknown_link: Este enlace no funciona. Pídele uno nuevo a tu docente.
  too_often: Demasiados intentos. Espera un minuto y vuelve a intentarlo.
  try_later: Algo falla en la computadora de tu docente. Vuelve a intentarlo en un momento.
  needs_script: Esta página necesita JavaScript para enviar tus respuestas.
  scan_or_go: Escanea esto, o entra en
  then_type: y escribe el código
  keep_private: Es solo para ti.
  about_quiz: Tus respuestas se guardan mientras escribes. Entrega cuando termines.
  about_practice: Comprueba cada respuesta sobre la marcha. No hay que entregar nada.
  all_done: Has hecho todas las preguntas y tu docente ya tiene tus respuestas.
  not_open: Ahora no está abierto. Las preguntas aparecerán aquí cuando se abra.
  handed_in: Entregado. Tu docente ya tiene tus respuestas.
  closed: Ya está cerrado.
  closed_with_answers: Ya está cerrado. Tu docente tiene las respuestas de abajo.
  closes: 'Cierra: {0}'
  on_paper: Responde esto en papel.
  read_as: Se lee como
  cannot_read: 'No se puede leer: {0}.'
  maths_keys: Teclas matemáticas
  fraction: Fracción
  power: Potencia
  root: Raíz cuadrada
  brackets: Paréntesis
  step_right: Mover a la derecha
  one_question: pregunta {0}
  several_questions: preguntas {0}
  saving: Guardando…
  saved: Guardado con tu docente
  nothing_yet: Aún no hay respuestas
  offline: Sin conexión. Tus respuestas hasta ahora sí llegaron.
  waiting: 'Aún sin enviar: {0}. Se guarda en este dispositivo y se enviará cuando vuelva la conexión.'
  waiting_unkept: 'Aún sin enviar: {0}. No cierres esta página hasta que vuelva la conexión.'
  refused: 'Sin guardar: {0}. Avisa a tu docente.'
  too_late: 'No llegó a tiempo: {0}. Pídele a tu docente que lo vuelva a abrir.'
  confirm: ¿Entregar ahora?
  final: Después no podrás cambiar tus respuestas.
  unanswered: 'Sin responder: {0}'
  unreadable: 'No se puede leer: {0}'
  go_back: Volver
  yes_hand_in: Sí, entregar
  not_handed_in: No se pudo confirmar la entrega. Vuelve a intentarlo cuando haya conexión.
  no_reply: No hay respuesta. Vuelve a intentarlo cuando haya conexión.
  check: Comprobar
  one_try_left: Queda 1 intento
  tries_left: Quedan {0} intentos
  answer_first: Primero da una respuesta.
  tried_already: Ya probaste eso, así que no gastaste un intento.
  no_try_used: Escríbelo de forma que se pueda leer. No gastaste un intento.
  new_numbers: Otros números
  no_new_numbers: Esta pregunta no tiene otros números.
  extra_practice: Práctica extra. No cambia tu puntuación.
  about_link: Esto es práctica. No se envía nada a tu docente y nada cuenta para la nota.
  cannot_mark: Esto no se puede corregir tal como está escrito
  show_hint: Pista
  show_solution: Ver la solución
  previous_question: Pregunta anterior
  next_question: Pregunta siguiente

# Each can follow a verdict.
reasons:
  not-rounded: el valor es correcto, pero no está redondeado como se pide
  not-in-form: el valor es correcto, pero no está {0}
  no-unit: el número es correcto, pero falta la unidad
  no-constant: es una antiderivada, pero falta `+ C`
  not-in-base: el valor es correcto, pero no está en base {0}
  ratio-for-number: el valor es correcto, pero está escrito como razón
  follows-through: se deduce de la respuesta dada en un inciso anterior
  no-value: su valor no está definido
  leaves-out: deja fuera el {0}
  takes-in: incluye el {0}, que sobra
  none-of-the-options: no es ninguna de las opciones
  differs-at: difiere de la respuesta correcta para {0}
  other-measure: su unidad mide otra magnitud
  marked-by-hand: este inciso se corrige a mano
  no-points-yet: se corrige a mano y aún no tiene puntos
  not-points: no es un número de puntos de 0 a {0}
  accepted: aceptada por tu docente
  marked-by-teacher: corregida por tu docente

  # These end `not-in-form`.
  evaluated: reducido a un solo número
  lowest-terms: reducido a su mínima expresión
  mixed-number: escrito como número mixto en su mínima expresión
  decimal: escrito como decimal
  scientific: en notación científica
  simplified-radical: en su forma radical más simple
  expanded: desarrollado y con los términos semejantes reducidos
  factored: factorizado por completo
  single-fraction: escrito como una sola fracción
  completed-square: escrito con el cuadrado completado
  simplified: simplificado
  standard: en forma estándar
  point-slope: en la forma punto-pendiente
  slope-intercept: en la forma pendiente-ordenada al origen
  solved: escrito con la variable despejada
  12-hour: en formato de 12 horas
  24-hour: en formato de 24 horas

  # Where a formula or an example fails. `{0}` is a point, such as `n = 3`.
  not-the-key: para {0} da {1}, no {2}
  not-accepted: para {0} da {1}, que no cumple lo pedido
  at: para {0}, {1}
  other-kind: '{0} no es el tipo de respuesta que se pide'

  # Doubts about what was handed in
  more-cells-than-headings: la fila tiene más celdas que encabezados; pon entre comillas las respuestas con comas
  unknown-miss: '`{0}` figura entre los errores, pero no corresponde a ninguna pregunta'
  string-length: la cadena tiene {0} respuestas para {1} preguntas; pon un guion por cada respuesta en blanco
  parts-not-split: la celda del informe no se pudo separar en sus incisos
  asked-twice: el cuestionario hizo esta pregunta más de una vez
  options-not-recorded: este paquete no registra las opciones que ofreció el cuestionario
  other-version: indica la versión {0}, no la {1}
  other-packet: indica la versión {0}, que no está en este paquete
  which-paper: no indica a cuál de las hojas del estudiante corresponde
  which-student: el nombre, la identificación y el correo podrían ser de {0} o de {1}
  several-answers: se entregó más de una respuesta
  page-missing: su página no está entre las escaneadas
  scans-differ: su página se escaneó dos veces y las lecturas no coinciden
  may-be-right: lo escrito podría leerse de otra manera
  may-be-corrected: hay algo más escrito al lado
  several-marks: hay más de un círculo marcado
  faint: el trazo es tenue o está medio borrado
  unclear-writing: lo escrito no se lee bien
  outside: hay algo escrito fuera de su espacio
  hidden: su espacio en la página está tapado o no se encontró
  framed: la lee tu docente
  unsolved: '`{0}` ya no se puede resolver: {1}'
  contradicted: al resolver `{0}` de nuevo no se obtiene la respuesta registrada para `{1}`
  options-unread: en `{0}`, {1}

# Each says why an answer needs review.
unclear:
  too-long-to-read: es demasiado larga para leerla
  too-long-to-work-out: es demasiado larga para calcularla
  too-large-to-work-out: su valor es demasiado grande para calcularlo
  too-many-brackets: tiene demasiados paréntesis
  unfinished-latex: su LaTeX está incompleto
  not-understood: no se pudo interpretar
  unknown-text: no se entiende `{0}`
  misplaced-text: no se entiende `{0}` en este lugar
  for-the-teacher: la corrige tu docente
  spreadsheet-error: una hoja de cálculo reemplazó la respuesta por un error
  rounded-cell: está redondeada, quizá por una hoja de cálculo
  rounded-exponent: una hoja de cálculo pudo haber redondeado este número
  date: una hoja de cálculo pudo haber convertido una fracción en esta fecha
  date-number: una hoja de cálculo pudo haber convertido una fracción en este número de fecha
  percent-as-decimal: podría ser el porcentaje escrito como decimal
  several-answers: da más de una respuesta
  several-values: da varios valores y se pide uno solo
  not-one-formula: no es un solo número ni una sola fórmula
  unfinished-formula: es un número o una fórmula sin terminar
  unmatched-brackets: sus paréntesis no están bien emparejados
  call-without-brackets: a `{0}` le faltan los paréntesis
  values-side-by-side: hay dos valores seguidos sin ningún signo entre ellos
  end-of-denominator: no está claro dónde termina el denominador
  end-of-exponent: no está claro dónde termina el exponente
  end-of-root: no está claro dónde termina la raíz
  end-of-argument: no está claro qué parte queda dentro de `{0}`
  double-factorial: '`!!` podría ser un doble factorial'
  point-or-product: el punto podría ser decimal o de multiplicación
  one-number-or-several: '`{0}` podría ser un número o varios'
  repeating-or-factor: el paréntesis podría contener un período decimal o un factor
  mixed-or-product: podría ser un número mixto o un producto
  mixed-or-subtraction: podría ser un número mixto o una resta
  sides-may-differ: los dos lados del `=` podrían no ser iguales
  brackets-as-minus: en contabilidad, los paréntesis indican un número negativo
  numbered-answer: podría ser un decimal, o el número de la pregunta seguido de la respuesta
  other-subject: se refiere a `{0}`, que quizá no sea lo que se pide
  degrees-or-radians: podría ser el mismo ángulo, con grados y radianes intercambiados
  no-half-of-day: no indica si es a. m. o p. m.
  morning-or-evening: la respuesta esperada no indica si es antes o después del mediodía
  time-or-ratio: es correcta si se espera una razón, e incorrecta si se espera una hora
  other-scale: su unidad no se convierte exactamente a la de la respuesta esperada
  may-be-equivalent: podría decir lo mismo que la respuesta esperada de otra manera
  decimal-or-separator: la coma podría ser decimal o separar dos números
  thousands-or-separator: una coma podría agrupar miles o separar números
  one-value-or-several: podría ser un valor o varios
  named-out-of-order: sus valores llevan nombre y no están en el orden habitual
  order-may-matter: tiene los valores esperados en otro orden, y el orden podría importar
  pair-or-interval: es correcta si se espera un par ordenado, e incorrecta si se espera un intervalo
  not-an-interval: no es un intervalo ni una desigualdad
  ends-reversed: sus extremos están al revés
  unfinished-inequality: es una desigualdad incompleta
  not-solved: la variable no está despejada
  no-numbers: no menciona ningún número
  set-too-large: el conjunto es demasiado grande para compararlo
  numbers-too-large: sus números son demasiado grandes para compararlos
  modulus-out-of-range: su módulo está fuera del rango admitido
  set-difference: podría ser una diferencia de conjuntos
  comparison-reversed: la comparación está escrita al revés
  exceptions-joined-by-or: une sus excepciones con "o"
  both-conditions-or-either: no está claro si deben cumplirse las dos condiciones o basta con una
  two-bounds-on-one-side: tiene dos cotas del mismo lado
  letter-excepted: excluye un valor de su variable
  letter-fixed: fija el valor de la letra que debería variar
  letter-has-no-start: no indica en qué valor empieza su variable
  values-do-not-go-on: a su lista de valores le falta `...`
  whether-list-goes-on: no está claro si la lista continúa
  how-list-goes-on: no está claro cómo continúa la lista
  neither-yes-nor-no: no es ni sí ni no
  may-be-another-wording: podría ser otra manera de escribir la respuesta
  not-a-letter: no es la letra de una sola opción
  not-plainly-an-option: no corresponde claramente a una de las opciones
  not-worked-out: no se puede calcular
  not-tested: no se pudo comprobar
  hole-at: no está definida para {0}, y es correcta donde sí lo está
  differs-elsewhere: coincide con la respuesta esperada en los valores habituales, pero no para {0}
  key-has-no-value: no hay suficientes puntos donde se puedan calcular esta respuesta y la esperada
  not-written-as: no está escrita de la manera que pide la pregunta
  letter-or-value: podría ser la letra {0} o el valor de la opción {1}
  letter-against-value: la opción {0} no coincide con el valor que la acompaña

numbers:
  below-hundred:
    [cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince,
     dieciséis, diecisiete, dieciocho, diecinueve, veinte, veintiuno, veintidós, veintitrés, veinticuatro,
     veinticinco, veintiséis, veintisiete, veintiocho, veintinueve, treinta, treinta y uno, treinta y dos,
     treinta y tres, treinta y cuatro, treinta y cinco, treinta y seis, treinta y siete, treinta y ocho,
     treinta y nueve, cuarenta, cuarenta y uno, cuarenta y dos, cuarenta y tres, cuarenta y cuatro, cuarenta y cinco,
     cuarenta y seis, cuarenta y siete, cuarenta y ocho, cuarenta y nueve, cincuenta, cincuenta y uno,
     cincuenta y dos, cincuenta y tres, cincuenta y cuatro, cincuenta y cinco, cincuenta y seis, cincuenta y siete,
     cincuenta y ocho, cincuenta y nueve, sesenta, sesenta y uno, sesenta y dos, sesenta y tres, sesenta y cuatro,
     sesenta y cinco, sesenta y seis, sesenta y siete, sesenta y ocho, sesenta y nueve, setenta, setenta y uno,
     setenta y dos, setenta y tres, setenta y cuatro, setenta y cinco, setenta y seis, setenta y siete,
     setenta y ocho, setenta y nueve, ochenta, ochenta y uno, ochenta y dos, ochenta y tres, ochenta y cuatro,
     ochenta y cinco, ochenta y seis, ochenta y siete, ochenta y ocho, ochenta y nueve, noventa, noventa y uno,
     noventa y dos, noventa y tres, noventa y cuatro, noventa y cinco, noventa y seis, noventa y siete,
     noventa y ocho, noventa y nueve]
  hundreds:
    [cien, doscientos, trescientos, cuatrocientos, quinientos, seiscientos, setecientos, ochocientos, novecientos]
  one-of: [mil, un millón]
  several: ['{0} mil', '{0} millones']
  # How a number ends where more of it follows
  before-more: {cien: ciento}
  # How a count of thousands or millions ends
  before-thousand: {veintiuno: veintiún, uno: un}
  before-million: {veintiuno: veintiún, uno: un}
  minus: [menos]
  # Read only on a sheet in this language
  also-english: [dos, once, mil]

# The functions that are printed under another name
functions: {sin: sen, arcsin: arcsen}

ordinals: ['{0}.º']

plurals:
  words: {lápiz: lápices, examen: exámenes, joven: jóvenes, mes: meses, autobús: autobuses, país: países}
  endings:
    {z: ces, ón: ones, án: anes, ín: ines, én: enes, és: eses, a: as, e: es, i: is, o: os, u: us, é: és, á: ás, ó: ós,
     s: s}
  usual: es
  head: first

she: [ella, la, su, suyo, ella misma]
he: [él, lo, su, suyo, él mismo]

# The people of the pool `names`. Each keeps their initial and their pronouns.
people:
  [Alicia, Bruno, Camila, Diego, Elena, Felipe, Gabriela, Hugo, Inés, Javier, Karina, Luis, Marta, Nicolás, Olga,
   Pablo, Rosa, Samuel, Teresa, Ulises, Valeria, Walter, Yolanda, Zacarías]

# Values and units that a problem prints. A problem's own `words.es` come first.
words:
  'yes': [sí]
  'no': ['no']
  dollars: [dólares, dólar]
  cents: [centavos, centavo, céntimos]
  degrees: [grados, grado]
  radians: [radianes, radián]
  percent: [por ciento]
  units: [unidades, unidad]
  square units: [unidades cuadradas, unidad cuadrada]
  cubic units: [unidades cúbicas, unidad cúbica]
  seconds: [segundos, segundo]
  minutes: [minutos, minuto]
  hours: [horas, hora]
  days: [días, día]
  weeks: [semanas, semana]
  months: [meses, mes]
  years: [años, año]
  millimeters: [milímetros, milímetro]
  centimeters: [centímetros, centímetro]
  meters: [metros, metro]
  kilometers: [kilómetros, kilómetro]
  inches: [pulgadas, pulgada, pulg]
  feet: [pies, pie]
  yards: [yardas, yarda]
  miles: [millas, milla]
  grams: [gramos, gramo]
  kilograms: [kilogramos, kilogramo, kilos]
  ounces: [onzas, onza]
  pounds: [libras, libra]
  tons: [toneladas, tonelada]
  milliliters: [mililitros, mililitro]
  liters: [litros, litro]
  cups: [tazas, taza]
  pints: [pintas, pinta]
  quarts: [cuartos de galón, cuarto de galón]
  gallons: [galones, galón]
  square centimeters: [centímetros cuadrados]
  square meters: [metros cuadrados]
  square inches: [pulgadas cuadradas]
  square feet: [pies cuadrados]
  cubic centimeters: [centímetros cúbicos]
  cubic meters: [metros cúbicos]
  cubic inches: [pulgadas cúbicas]
  cubic feet: [pies cúbicos]
  miles per hour: [millas por hora]
  kilometers per hour: [kilómetros por hora]
  meters per second: [metros por segundo]
  feet per second: [pies por segundo]
  ways: [maneras, formas]
  people: [personas, persona]
  students: [estudiantes, estudiante, alumnos]

# What students type, under the English that it is read as
answers:
  # A whole answer to a question of yes or no
  truth:
    'yes': [sí, s, verdadero, verdadera, v, cierto]
    'no': [falso, falsa]
  # Any other whole answer
  whole:
    no solution:
      [sin solución, sin soluciones, sin solución real, sin soluciones reales, no tiene solución, no hay solución,
       no tiene soluciones reales, no hay soluciones reales, no tiene solución real, ninguna solución, ninguna,
       ninguno, vacío, conjunto vacío]
    all real numbers:
      [todos los números reales, todos los reales, los números reales, los reales, cualquier número real]
    less than: [menor, menor que]
    greater than: [mayor, mayor que]
    equal to: [igual, igual a, igual que, iguales]
    undefined: [indefinido, indefinida]
    does not exist: [no existe]
    diverges: [diverge]
    noon: [mediodía]
    midnight: [medianoche]
    inf: [infinito]
    -inf: [menos infinito]
  # Between a fraction and its unit
  before-unit: [de]
  # Before an estimate or a rounded number
  about: [aproximadamente, aprox, unos, unas, alrededor de, cerca de]
  # Before an answer
  openings: [la respuesta es, respuesta, la solución es, las soluciones son, solución, el resultado es, resultado, es]
  # Between the members of a set or a list, or between inequalities
  joints: {or: [o, u, ó], and: [y], except: [excepto, salvo]}
  # Between the terms of a ratio
  ratio: [a]
  remainder: [residuo, resto, con residuo, con resto, y sobran, sobran, sobra]
  time: {am: [de la mañana, de la madrugada], pm: [de la tarde, de la noche]}
  functions: {sin: [sen], arcsin: [arcsen], tan: [tg], arctan: [arctg], cot: [cotg, ctg], csc: [cosec], sqrt: [raíz]}
