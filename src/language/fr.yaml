# French, model-written. en.yaml explains the sections that it has too.

names: [French, français, francés, Französisch, francês, fra, fre]

page:
  and: et
  or: ou
  name: Nom
  date: Date
  score: Note
  total: Total
  version: Version
  page: Page
  question: Question
  questions: questions
  point: point
  points: points
  points_heading: Points
  in_all: au total
  out_of: sur
  hint: Indice
  key_idea: Idée clé
  solution: Solution
  answer: Réponse
  answer_to: Réponse à
  answer_key: réponses
  answer_key_heading: Réponses
  solutions: corrigé
  solutions_to_version: Corrigé de la version
  as_in_version: Comme dans la version {0}, question {1}.
  shared_in_version: Ce qui est commun à toutes les versions figure une seule fois, dans la version {0}.
  feedback: correction
  marked_by_hand: Correction à la main.
  other_answers: d’autres réponses peuvent être justes
  within: à {0} près
  checked_from_to: vérifié de {0} à {1}
  another_try: nouvel essai
  catch_up: Remédiation
  give_simplest_form: Donne des réponses exactes et simplifiées.
  review: Révisions

  # A contest
  one_question: 1 question
  so_many_questions: '{0} questions'
  in_minutes: '{0} en {1} minutes'
  do_not_turn: Ne tourne pas cette page avant le signal de départ.
  rules: Règlement
  scoring: Barème
  everyone_starts_with: Tout le monde commence avec {0}.
  in_question: À la question {0}, {1}
  in_questions: Aux questions {0} à {1}, {2}
  right_scores: une bonne réponse rapporte {0}. Une mauvaise réponse n’enlève aucun point.
  right_blank_wrong_score: une bonne réponse vaut {0}, une absence de réponse {1} et une mauvaise réponse {2}.
  answer_sheet: Feuille de réponses
  use_answer_sheet: Note tes réponses sur la feuille de réponses.

  # Standings and certificates
  team: Équipe
  teams: Équipes
  standings: Classement
  individuals: Individuel
  place: Rang
  student: Élève
  members: Membres
  round_number: Épreuve {0}
  team_round: Épreuve par équipes
  tie_break: Départage
  provisional: Provisoire
  provisional_because: Des réponses restent à corriger, et le classement peut donc changer.
  ties_decided_by: 'Critères de départage : {0}.'
  round_ties_decided_by: 'Critères de départage pour cette épreuve : {0}.'
  ties_shared: Si l’égalité demeure, le rang est partagé.
  team_ties_decided_by: 'Critères de départage entre équipes : {0}.'
  then: '{0}, puis {1}'
  tie_score: le meilleur score
  tie_most_right: le plus de bonnes réponses
  tie_fewest_wrong: le moins de mauvaises réponses
  tie_countback: la dernière question aux points différents
  tie_question: la question {0}
  tie_questions: les questions {0} à {1}
  right_answers: Bonnes réponses
  wrong_answers: Mauvaises réponses
  team_scores: Une équipe obtient {0}.
  team_sum: la somme des totaux de ses membres
  team_best: la somme de ses {0} meilleurs totaux
  team_best_one: son meilleur total
  team_divided: '{0}, que l’on divise par {1}'
  team_plus_rounds: '{0}, plus son score à l’épreuve par équipes'
  not_counted_for_team: Ceux entre parenthèses ne comptent pas.
  missed_round: Un tiret indique une épreuve non passée.
  contestant: Élève
  certificate: Diplôme
  awarded_to: décerné à
  nth_place: '{0} prix'
  nth_team_place: '{0} prix par équipes'
  took_part: pour sa participation
  with_score: avec {0} points sur {1}
  with_points: avec {0} points
  signature: Signature
  first_places: Voici les {0} premiers.

  # A page that is to be scanned
  fill_one_circle: Noircis un seul cercle. Pour changer de réponse, gomme-le.
  one_digit_a_box: Écris un seul chiffre, signe moins ou séparateur décimal par case, en partant de la gauche.
  whole_above_bar: Un nombre entier s’écrit au-dessus de la barre.
  keep_in_frame: Écris chaque réponse à l’intérieur de son cadre.

  # Feedback
  you_wrote: Tu as écrit
  your_page: Ta page, corrigée
  correct: Juste
  no_answer: Pas de réponse
  not_in_form: Pas sous la forme demandée
  not_marked_yet: Pas encore corrigé
  partly_right: En partie juste
  not_right: Incorrect
  not_counted: Non compté

  # On a screen
  papers: Sujets
  your_paper: Ton sujet
  all_papers: Tous les sujets
  choose_paper: Choisis…
  options_for: Choix pour
  hand_in: Rendre
  save_answers: Enregistrer mes réponses
  answers_kept: Tes réponses restent dans ce navigateur jusqu’à ce que tu les enregistres et rendes le fichier.
  answers_not_kept: Ce navigateur ne peut pas garder tes réponses. Enregistre-les avant de fermer la page.
  type_name_first: Écris d’abord ton nom.
  saved_as: Enregistré sous le nom {0}. Rends ce fichier.
  changed_since_saved: Tu as changé une réponse depuis l’enregistrement. Enregistre de nouveau.
  previous: Précédent
  next: Suivant
  show_answer: Afficher la réponse
  show_all: Tout afficher

  # A quiz
  variant: Variante
  not_answered_here: à ne pas traiter ici
  space_after_less_than: Mets une espace après chaque < que tu tapes.
  choose_what_works: Choisis la réponse qui convient.
  type_in_digits: Tape {0}, en chiffres, sans espaces ni séparateurs de milliers.
  leave_out_unit: N’écris pas l’unité ({0}).
  rounded_to_whole: ta réponse arrondie à l’unité
  rounded_to_one_place: ta réponse arrondie à 1 chiffre après la virgule
  rounded_to_places: ta réponse arrondie à {0} chiffres après la virgule
  rounded_to_one_figure: ta réponse arrondie à 1 chiffre significatif
  rounded_to_figures: ta réponse arrondie à {0} chiffres significatifs
  decimal_within: une valeur décimale de la réponse à {0} près
  one_number: un seul nombre
  one_decimal: un seul nombre sous forme décimale

online:
  type_code: Tape ton code
  start: Commencer
  unknown_code: Ce code n’est pas reconnu ici. Vérifie-le, puis réessaie.
  unknown_link: Ce lien ne fonctionne pas. Demandes-en un nouveau à ton professeur.
  too_often: Trop d’essais. Attends une minute, puis réessaie.
  try_later: Il y a un problème sur l’ordinateur de ton professeur. Réessaie dans un instant.
  needs_script: Cette page a besoin de JavaScript pour envoyer tes réponses.
  scan_or_go: Scanne ceci, ou va sur
  then_type: et tape le code
  keep_private: Il n’est qu’à toi.
  about_quiz: Tes réponses s’enregistrent au fur et à mesure. Rends ton travail quand tu as fini.
  about_practice: Vérifie chaque réponse au fur et à mesure. Il n’y a rien à rendre.
  all_done: Tu as fait toutes les questions, et ton professeur a tes réponses.
  not_open: Ce n’est pas ouvert pour l’instant. Les questions apparaîtront ici à l’ouverture.
  handed_in: Rendu. Ton professeur a tes réponses.
  closed: C’est fermé.
  closed_with_answers: C’est fermé. Ton professeur a les réponses ci-dessous.
  closes: 'Fermeture : {0}'
  on_paper: Réponds sur papier.
  read_as: Lu comme
  cannot_read: 'Lecture impossible : {0}.'
  maths_keys: Touches de maths
  fraction: Fraction
  power: Puissance
  root: Racine carrée
  brackets: Parenthèses
  step_right: Aller à droite
  one_question: question {0}
  several_questions: questions {0}
  saving: Enregistrement…
  saved: Enregistré chez ton professeur
  nothing_yet: Pas encore de réponse
  offline: Pas de connexion. Tes réponses jusqu’ici sont bien arrivées.
  waiting: 'Pas encore envoyé : {0}. C’est gardé sur cet appareil et partira au retour de la connexion.'
  waiting_unkept: 'Pas encore envoyé : {0}. Garde cette page ouverte jusqu’au retour de la connexion.'
  refused: 'Non enregistré : {0}. Préviens ton professeur.'
  too_late: 'Pas arrivé à temps : {0}. Demande à ton professeur de rouvrir.'
  confirm: Rendre maintenant ?
  final: Tu ne pourras plus changer tes réponses.
  unanswered: 'Sans réponse : {0}'
  unreadable: 'Lecture impossible : {0}'
  go_back: Revenir
  yes_hand_in: Oui, rendre
  not_handed_in: La remise n’a pas pu être confirmée. Réessaie au retour de la connexion.
  no_reply: Pas de réponse du serveur. Réessaie au retour de la connexion.
  check: Vérifier
  one_try_left: Il reste 1 essai
  tries_left: Il reste {0} essais
  answer_first: Donne d’abord une réponse.
  tried_already: 'Tu as déjà essayé cela : aucun essai n’est compté.'
  no_try_used: Écris-le de façon lisible. Aucun essai n’est compté.
  new_numbers: Nouveaux nombres
  no_new_numbers: Cette question n’a pas d’autres nombres.
  extra_practice: Entraînement en plus. Il ne change pas ta note.
  about_link: C’est un entraînement. Rien n’est envoyé à ton professeur, et rien n’est noté.
  cannot_mark: Écrit ainsi, cela ne peut pas être corrigé
  show_hint: Indice
  show_solution: Voir la solution
  previous_question: Question précédente
  next_question: Question suivante

# Each can follow a verdict.
reasons:
  not-rounded: la valeur est juste, mais elle n’est pas arrondie comme demandé
  not-in-form: la valeur est juste, mais la réponse n’est pas {0}
  no-unit: le nombre est juste, mais il manque l’unité
  no-constant: c’est une primitive, mais il manque `+ C`
  not-in-base: la valeur est juste, mais elle n’est pas écrite en base {0}
  ratio-for-number: la valeur est juste, mais elle est écrite sous forme de ratio
  follows-through: la réponse est cohérente avec celle donnée à une question précédente
  no-value: la réponse n’a pas de valeur définie
  leaves-out: il manque {0}
  takes-in: '{0} est en trop'
  none-of-the-options: ce n’est aucun des choix proposés
  differs-at: la réponse diffère du corrigé pour {0}
  other-measure: l’unité mesure une autre grandeur
  marked-by-hand: cette question se corrige à la main
  no-points-yet: cette question se corrige à la main et n’est pas encore notée
  not-points: ce n’est pas un nombre de points entre 0 et {0}
  accepted: réponse acceptée par ton professeur
  marked-by-teacher: réponse corrigée par ton professeur

  # These end `not-in-form`.
  evaluated: calculée jusqu’à obtenir un seul nombre
  lowest-terms: sous forme irréductible
  mixed-number: écrite comme un entier et une fraction irréductible
  decimal: sous forme décimale
  scientific: en notation scientifique
  simplified-radical: écrite avec des racines simplifiées au maximum
  expanded: développée et réduite
  factored: entièrement factorisée
  single-fraction: écrite sous la forme d’une seule fraction
  completed-square: sous forme canonique
  simplified: simplifiée
  standard: sous forme standard
  point-slope: sous la forme point-pente
  slope-intercept: sous forme d’équation réduite
  solved: écrite avec l’inconnue isolée
  12-hour: au format 12 heures
  24-hour: au format 24 heures

  # Where a formula or an example fails. `{0}` is a point, such as `n = 3`.
  not-the-key: pour {0}, on obtient {1} au lieu de {2}
  not-accepted: pour {0}, on obtient {1}, qui ne convient pas
  at: pour {0}, {1}
  other-kind: '{0} n’est pas le type de réponse demandé'

  # Doubts about what was handed in
  more-cells-than-headings: la ligne a plus de cellules que d’en-têtes (mets entre guillemets les réponses à virgule)
  unknown-miss: '`{0}` figure parmi les erreurs, mais ne désigne aucune question'
  string-length: la suite compte {0} réponses pour {1} questions (mets un tiret pour chaque réponse manquante)
  parts-not-split: la cellule du rapport n’a pas pu être découpée en sous-questions
  asked-twice: le test a posé cette question plusieurs fois
  options-not-recorded: ce lot ne garde pas la trace des choix proposés par le test
  other-version: la copie indique la version {0} au lieu de {1}
  other-packet: la copie indique la version {0}, qui n’est pas dans ce lot
  which-paper: la copie n’indique pas auquel des sujets de l’élève elle répond
  which-student: le nom, l’identifiant et l’adresse e-mail pourraient désigner {0} ou {1}
  several-answers: plusieurs réponses ont été rendues
  page-missing: la page ne figure pas parmi les pages numérisées
  scans-differ: la page a été numérisée deux fois, et les deux lectures diffèrent
  may-be-right: ce qui est écrit pourrait se lire autrement
  may-be-corrected: autre chose est écrit à côté
  several-marks: plusieurs cercles sont noircis
  faint: le trait est pâle ou en partie gommé
  unclear-writing: l’écriture est peu lisible
  outside: quelque chose est écrit hors de l’emplacement prévu
  hidden: l’emplacement de la réponse est masqué ou n’a pas été trouvé
  framed: cette réponse est lue par ton professeur
  unsolved: '`{0}` ne peut plus être résolu : {1}'
  contradicted: résoudre `{0}` à nouveau ne donne pas la réponse enregistrée pour `{1}`
  options-unread: dans `{0}`, {1}

# Each says why an answer needs review.
unclear:
  too-long-to-read: la réponse est trop longue pour être lue
  too-long-to-work-out: la réponse est trop longue pour être calculée
  too-large-to-work-out: la valeur est trop grande pour être calculée
  too-many-brackets: il y a trop de parenthèses
  unfinished-latex: le code LaTeX est incomplet
  not-understood: la réponse n’a pas pu être interprétée
  unknown-text: '`{0}` n’a pas pu être interprété'
  misplaced-text: '`{0}` n’a pas pu être interprété à cet endroit'
  for-the-teacher: c’est ton professeur qui la corrige
  spreadsheet-error: un tableur a remplacé la réponse par une erreur
  rounded-cell: la valeur a été arrondie, peut-être par un tableur
  rounded-exponent: un tableur a peut-être arrondi ce nombre
  date: un tableur a peut-être transformé une fraction en cette date
  date-number: un tableur a peut-être transformé une fraction en ce numéro de date
  percent-as-decimal: c’est peut-être le pourcentage écrit sous forme décimale
  several-answers: plusieurs réponses sont proposées
  several-values: plusieurs valeurs sont données alors qu’une seule est demandée
  not-one-formula: ce n’est ni un seul nombre ni une seule formule
  unfinished-formula: le nombre ou la formule n’est pas écrit en entier
  unmatched-brackets: les parenthèses ne se correspondent pas
  call-without-brackets: il manque des parenthèses après `{0}`
  values-side-by-side: deux valeurs se suivent sans signe entre elles
  end-of-denominator: on ne sait pas où s’arrête le dénominateur
  end-of-exponent: on ne sait pas où s’arrête l’exposant
  end-of-root: on ne sait pas où s’arrête la racine
  end-of-argument: on ne sait pas à quelle partie s’applique `{0}`
  double-factorial: '`!!` pourrait être une double factorielle'
  point-or-product: le point pourrait être un séparateur décimal ou une multiplication
  one-number-or-several: '`{0}` pourrait être un seul nombre ou plusieurs'
  repeating-or-factor: les parenthèses pourraient contenir une période ou un facteur
  mixed-or-product: ce pourrait être un entier plus une fraction, ou un produit
  mixed-or-subtraction: ce pourrait être un entier plus une fraction, ou une soustraction
  sides-may-differ: les deux membres du `=` sont peut-être différents
  brackets-as-minus: en comptabilité, les parenthèses indiquent un nombre négatif
  numbered-answer: ce pourrait être un nombre décimal, ou le numéro de la question suivi de la réponse
  other-subject: la réponse porte sur `{0}`, qui n’est peut-être pas ce qui est demandé
  degrees-or-radians: c’est peut-être le même angle, avec degrés et radians intervertis
  no-half-of-day: la réponse ne précise pas si c’est avant ou après midi
  morning-or-evening: le corrigé ne précise pas si c’est avant ou après midi
  time-or-ratio: la réponse est juste si le corrigé est un ratio, et fausse si c’est une heure
  other-scale: l’unité ne se convertit pas exactement en celle du corrigé
  may-be-equivalent: la réponse dit peut-être la même chose que le corrigé, autrement
  decimal-or-separator: la virgule pourrait être décimale ou séparer deux nombres
  thousands-or-separator: une virgule pourrait grouper des milliers ou séparer des nombres
  one-value-or-several: ce pourrait être une seule valeur ou plusieurs
  named-out-of-order: les valeurs sont nommées, et ne sont pas dans l’ordre habituel
  order-may-matter: ce sont les valeurs du corrigé dans un autre ordre, et l’ordre compte peut-être
  pair-or-interval: la réponse est juste si le corrigé est un couple, et fausse si c’est un intervalle
  not-an-interval: ce n’est ni un intervalle ni une inégalité
  ends-reversed: les bornes sont inversées
  unfinished-inequality: l’inégalité est incomplète
  not-solved: l’inconnue n’est pas isolée
  no-numbers: la réponse ne désigne aucun nombre
  set-too-large: l’ensemble est trop grand pour être comparé
  numbers-too-large: les nombres sont trop grands pour être comparés
  modulus-out-of-range: le module de la congruence est hors limites
  set-difference: c’est peut-être une différence d’ensembles
  comparison-reversed: la comparaison est écrite à l’envers
  exceptions-joined-by-or: les exceptions sont reliées par « ou »
  both-conditions-or-either: on ne sait pas s’il faut les deux conditions ou si une seule suffit
  two-bounds-on-one-side: il y a deux bornes du même côté
  letter-excepted: la réponse exclut une valeur de sa variable
  letter-fixed: la réponse fixe la lettre qui devrait varier
  letter-has-no-start: la réponse ne dit pas à quelle valeur commence sa variable
  values-do-not-go-on: il manque `...` à la liste de valeurs
  whether-list-goes-on: on ne sait pas si la liste continue
  how-list-goes-on: on ne sait pas comment la liste continue
  neither-yes-nor-no: ce n’est ni oui ni non
  may-be-another-wording: c’est peut-être une autre façon d’écrire la réponse
  not-a-letter: ce n’est pas la lettre d’un seul choix
  not-plainly-an-option: ce n’est pas clairement l’un des choix proposés
  not-worked-out: la réponse ne peut pas être calculée
  not-tested: la réponse n’a pas pu être vérifiée
  hole-at: la réponse n’est pas définie pour {0}, et elle est juste partout où elle est définie
  differs-elsewhere: la réponse coïncide avec le corrigé pour les valeurs usuelles, mais pas pour {0}
  key-has-no-value: la réponse et le corrigé ne peuvent pas être calculés en assez de points
  not-written-as: la réponse n’est pas écrite comme la question le demande
  letter-or-value: ce pourrait être la lettre {0} ou la valeur du choix {1}
  letter-against-value: le choix {0} ne correspond pas à la valeur qui l’accompagne

numbers:
  below-hundred:
    [zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize,
     dix-sept, dix-huit, dix-neuf, vingt, vingt et un, vingt-deux, vingt-trois, vingt-quatre, vingt-cinq, vingt-six,
     vingt-sept, vingt-huit, vingt-neuf, trente, trente et un, trente-deux, trente-trois, trente-quatre, trente-cinq,
     trente-six, trente-sept, trente-huit, trente-neuf, quarante, quarante et un, quarante-deux, quarante-trois,
     quarante-quatre, quarante-cinq, quarante-six, quarante-sept, quarante-huit, quarante-neuf, cinquante,
     cinquante et un, cinquante-deux, cinquante-trois, cinquante-quatre, cinquante-cinq, cinquante-six, cinquante-sept,
     cinquante-huit, cinquante-neuf, soixante, soixante et un, soixante-deux, soixante-trois, soixante-quatre,
     soixante-cinq, soixante-six, soixante-sept, soixante-huit, soixante-neuf, soixante-dix, soixante et onze,
     soixante-douze, soixante-treize, soixante-quatorze, soixante-quinze, soixante-seize, soixante-dix-sept,
     soixante-dix-huit, soixante-dix-neuf, quatre-vingts, quatre-vingt-un, quatre-vingt-deux, quatre-vingt-trois,
     quatre-vingt-quatre, quatre-vingt-cinq, quatre-vingt-six, quatre-vingt-sept, quatre-vingt-huit, quatre-vingt-neuf,
     quatre-vingt-dix, quatre-vingt-onze, quatre-vingt-douze, quatre-vingt-treize, quatre-vingt-quatorze,
     quatre-vingt-quinze, quatre-vingt-seize, quatre-vingt-dix-sept, quatre-vingt-dix-huit, quatre-vingt-dix-neuf]
  hundreds: [cent, deux cents, trois cents, quatre cents, cinq cents, six cents, sept cents, huit cents, neuf cents]
  one-of: [mille, un million, un milliard]
  several: ['{0} mille', '{0} millions', '{0} milliards']
  # How a number ends where more of it follows
  before-more: {cents: cent}
  # How a count of thousands ends
  before-thousand: {cents: cent, vingts: vingt}
  minus: [moins]
  # Read only on a sheet in this language
  also-english: [zero, un, six, sept, seize, cent, mille]

# For 1, and for the rest
ordinals: ['{0}er', '{0}e']

plurals:
  words:
    {bijou: bijoux, caillou: cailloux, chou: choux, genou: genoux, hibou: hiboux, joujou: joujoux, pou: poux, bal: bals,
     carnaval: carnavals, festival: festivals, récital: récitals, pneu: pneus, bleu: bleus, travail: travaux,
     vitrail: vitraux, corail: coraux, œil: yeux}
  endings: {au: aux, eu: eux, al: aux, s: s, x: x, z: z}
  usual: s
  head: first

she: [elle, la, son, le sien, elle-même]
he: [il, le, son, le sien, lui-même]

# The people of the pool `names`. Each keeps their initial and their pronouns.
people:
  [Alice, Baptiste, Chloé, David, Emma, Félix, Gabrielle, Hugo, Inès, Jules, Karine, Louis, Manon, Nathan, Océane, Paul,
   Rose, Simon, Thaïs, Ulysse, Victoire, William, Yasmine, Zacharie]

# Values and units that a problem prints. A problem's own `words.fr` come first.
# Left out: `cents`, since `deux cents` is 200, and `tonnes`, which are not tons in English.
words:
  'yes': [oui]
  'no': [non]
  dollars: [dollars]
  cents: [centimes, centime]
  degrees: [degrés, degré]
  radians: [radians]
  percent: [pour cent, pourcent, pourcents]
  units: [unités]
  square units: [unités d’aire, unité d’aire, unités carrées, unité carrée]
  cubic units: [unités de volume, unité de volume, unités cubes, unité cube]
  seconds: [secondes, seconde]
  minutes: [minutes]
  hours: [heures, heure]
  days: [jours, jour]
  weeks: [semaines, semaine]
  months: [mois]
  years: [ans, années, année]
  millimeters: [millimètres, millimètre]
  centimeters: [centimètres, centimètre]
  meters: [mètres, mètre]
  kilometers: [kilomètres, kilomètre]
  inches: [pouces, pouce]
  feet: [pieds, pied]
  yards: [yards, verges]
  miles: [miles]
  grams: [grammes, gramme]
  kilograms: [kilogrammes, kilogramme, kilos]
  ounces: [onces]
  pounds: [livres, livre]
  tons: [tonnes courtes, tonne courte]
  milliliters: [millilitres, millilitre]
  liters: [litres, litre]
  cups: [tasses, tasse]
  pints: [pintes, pinte]
  quarts: [quarts de gallon, quart de gallon]
  gallons: [gallons]
  square centimeters: [centimètres carrés, centimètre carré]
  square meters: [mètres carrés, mètre carré]
  square inches: [pouces carrés, pouce carré]
  square feet: [pieds carrés, pied carré]
  cubic centimeters: [centimètres cubes, centimètre cube]
  cubic meters: [mètres cubes, mètre cube]
  cubic inches: [pouces cubes, pouce cube]
  cubic feet: [pieds cubes, pied cube]
  miles per hour: [miles par heure, miles à l’heure]
  kilometers per hour: [kilomètres par heure, kilomètres à l’heure, kilomètres-heure]
  meters per second: [mètres par seconde]
  feet per second: [pieds par seconde]
  ways: [façons, façon, manières, possibilités]
  people: [personnes, personne]
  students: [élèves, élève]

# What students type, under the English that it is read as
answers:
  # A whole answer to a question of yes or no
  truth:
    'yes': [oui, o, vrai, vraie, v]
    'no': [non, faux, fausse]
  # Any other whole answer
  whole:
    no solution:
      [pas de solution, pas de solutions, pas de solution réelle, pas de solutions réelles, aucune solution,
       aucune solution réelle, il n’y a pas de solution, sans solution, aucune, aucun, ensemble vide, l’ensemble vide]
    all real numbers:
      [tous les nombres réels, tous les réels, les nombres réels, les réels, tout nombre réel, tout réel,
       l’ensemble des réels]
    less than: [inférieur, inférieur à, inférieure, inférieure à, plus petit, plus petit que]
    greater than: [supérieur, supérieur à, supérieure, supérieure à, plus grand, plus grand que]
    equal to: [égal, égal à, égale, égale à, égaux, égales]
    noon: [midi]
    midnight: [minuit]
    inf: [infini, l’infini, plus l’infini]
  # Before an estimate or a rounded number
  about: [environ, à peu près, approximativement]
  # Before an answer. French puts a space before a colon.
  openings:
    [la réponse est, réponse, 'réponse :', la solution est, les solutions sont, 'solution :', le résultat est, résultat,
     'résultat :']
  # Between the members of a set or a list, or between inequalities
  joints: {or: [ou], and: [et], except: [sauf, excepté, privé de]}
  # Between the terms of a ratio
  ratio: [pour, à]
  remainder: [reste, il reste, et il reste, avec un reste de]
  time:
    am: [du matin, h du matin, heure du matin, heures du matin]
    pm:
      [de l’après-midi, h de l’après-midi, heure de l’après-midi, heures de l’après-midi, du soir, h du soir,
       heures du soir]
  functions: {tan: [tg], arctan: [arctg], cot: [cotan, cotg], sqrt: [racine]}
