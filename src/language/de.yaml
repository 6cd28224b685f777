# German, model-written. en.yaml explains the sections that it has too.

names: [German, Deutsch, alemán, allemand, alemão, deu, ger]

page:
  and: und
  or: oder
  name: Name
  date: Datum
  score: Punkte
  total: Gesamt
  version: Version
  page: Seite
  question: Aufgabe
  questions: Aufgaben
  point: Punkt
  points: Punkte
  points_heading: Punkte
  in_all: insgesamt
  out_of: von
  hint: Tipp
  key_idea: Grundidee
  solution: Lösung
  answer: Antwort
  answer_to: Antwort zu
  answer_key: Ergebnisse
  answer_key_heading: Ergebnisse
  solutions: Lösungen
  solutions_to_version: Lösungen zu Version
  as_in_version: Wie in Version {0}, Aufgabe {1}.
  shared_in_version: Was alle Versionen gemeinsam haben, steht einmal in Version {0}.
  feedback: Rückmeldung
  marked_by_hand: Wird von Hand korrigiert.
  other_answers: auch andere Antworten können richtig sein
  within: bis auf {0} genau
  checked_from_to: geprüft von {0} bis {1}
  another_try: neuer Versuch
  catch_up: Förderblatt
  give_simplest_form: Gib die Ergebnisse exakt und so einfach wie möglich an.
  review: Wiederholung

  # A contest
  one_question: 1 Aufgabe
  so_many_questions: '{0} Aufgaben'
  in_minutes: '{0} in {1} Minuten'
  do_not_turn: Blättere erst um, wenn das Startzeichen gegeben wird.
  rules: Regeln
  scoring: Bewertung
  everyone_starts_with: Zu Beginn haben alle {0}.
  in_question: 'Für Aufgabe {0} gilt: {1}'
  in_questions: 'Für die Aufgaben {0} bis {1} gilt: {2}'
  right_scores: Eine richtige Antwort zählt {0}. Für eine falsche Antwort wird nichts abgezogen.
  right_blank_wrong_score: Eine richtige Antwort zählt {0}, eine fehlende {1} und eine falsche {2}.
  answer_sheet: Antwortbogen
  use_answer_sheet: Trage deine Antworten in den Antwortbogen ein.

  # Standings and certificates
  team: Team
  teams: Teams
  standings: Rangliste
  individuals: Einzelwertung
  place: Platz
  student: Name
  members: Mitglieder
  round_number: Runde {0}
  team_round: Teamrunde
  tie_break: Entschieden durch
  provisional: Vorläufig
  provisional_because: Einige Antworten sind noch nicht bewertet, die Plätze können sich also ändern.
  ties_decided_by: 'Bei Gleichstand zählt: {0}.'
  round_ties_decided_by: 'Bei Gleichstand in dieser Runde zählt: {0}.'
  ties_shared: Bleibt es beim Gleichstand, wird der Platz geteilt.
  team_ties_decided_by: 'Bei Gleichstand zwischen Teams zählt: {0}.'
  then: '{0}, dann {1}'
  tie_score: die höhere Punktzahl
  tie_most_right: mehr richtige Antworten
  tie_fewest_wrong: weniger falsche Antworten
  tie_countback: die letzte Aufgabe mit verschiedenen Punkten
  tie_question: Aufgabe {0}
  tie_questions: Aufgaben {0} bis {1}
  right_answers: Richtige Antworten
  wrong_answers: Falsche Antworten
  team_scores: Für ein Team zählt {0}.
  team_sum: die Summe der Ergebnisse seiner Mitglieder
  team_best: die Summe seiner {0} besten Ergebnisse
  team_best_one: sein bestes Ergebnis
  team_divided: '{0}, geteilt durch {1}'
  team_plus_rounds: '{0}, plus seine Punkte in der Teamrunde'
  not_counted_for_team: Ergebnisse in Klammern zählen nicht.
  missed_round: Ein Strich steht für eine versäumte Runde.
  contestant: Bogen
  certificate: Urkunde
  awarded_to: für
  nth_place: '{0} Platz'
  nth_team_place: '{0} Platz in der Teamwertung'
  took_part: für die Teilnahme
  with_score: mit {0} von {1} Punkten
  with_points: mit {0} Punkten
  signature: Unterschrift
  first_places: Dies sind die ersten {0}.

  # A page that is to be scanned
  fill_one_circle: Male genau einen Kreis aus. Zum Ändern radiere ihn aus.
  one_digit_a_box: Schreibe von links in jedes Kästchen eine Ziffer, ein Minus oder ein Dezimalzeichen.
  whole_above_bar: Eine ganze Zahl kommt über den Bruchstrich.
  keep_in_frame: Schreibe jede Antwort in ihren Rahmen.

  # Feedback
  you_wrote: Deine Antwort
  your_page: Deine Seite mit Korrektur
  correct: Richtig
  no_answer: Keine Antwort
  not_in_form: Nicht in der verlangten Form
  not_marked_yet: Noch nicht bewertet
  partly_right: Teilweise richtig
  not_right: Nicht richtig
  not_counted: Nicht gewertet

  # On a screen
  papers: Arbeitsblätter
  your_paper: Dein Blatt
  all_papers: Alle Blätter
  choose_paper: Bitte wählen…
  options_for: Auswahl zu
  hand_in: Abgeben
  save_answers: Meine Antworten speichern
  answers_kept: Deine Antworten bleiben in diesem Browser, bis du sie speicherst und die Datei abgibst.
  answers_not_kept: Dieser Browser kann deine Antworten nicht behalten. Speichere sie, bevor du die Seite schließt.
  type_name_first: Gib zuerst deinen Namen ein.
  saved_as: Als {0} gespeichert. Gib diese Datei ab.
  changed_since_saved: Du hast seit dem Speichern eine Antwort geändert. Speichere noch einmal.
  previous: Zurück
  next: Weiter
  show_answer: Antwort zeigen
  show_all: Alles zeigen

  # A quiz
  variant: Variante
  not_answered_here: hier nicht zu beantworten
  space_after_less_than: Setze nach jedem <, das du eingibst, ein Leerzeichen.
  choose_what_works: Wähle die Antwort, die passt.
  type_in_digits: Gib {0} ein, in Ziffern, ohne Leerzeichen und Tausendertrennzeichen.
  leave_out_unit: Lass die Einheit ({0}) weg.
  rounded_to_whole: dein Ergebnis auf eine ganze Zahl gerundet
  rounded_to_one_place: dein Ergebnis auf 1 Nachkommastelle gerundet
  rounded_to_places: dein Ergebnis auf {0} Nachkommastellen gerundet
  rounded_to_one_figure: dein Ergebnis auf 1 gültige Ziffer gerundet
  rounded_to_figures: dein Ergebnis auf {0} gültige Ziffern gerundet
  decimal_within: dein Ergebnis als Dezimalzahl bis auf {0} genau
  one_number: eine einzige Zahl
  one_decimal: eine einzige Zahl als Dezimalzahl

online:
  type_code: Gib deinen Code ein
  start: Starten
  unknown_code: Dieser Code ist hier nicht bekannt. Prüfe ihn und versuche es noch einmal.
  unknown_link: Dieser Link funktioniert nicht. Bitte deine Lehrkraft um einen neuen.
  too_often: Zu viele Versuche. Warte eine Minute und versuche es noch einmal.
  try_later: Auf dem Computer deiner Lehrkraft stimmt etwas nicht. Versuche es gleich noch einmal.
  needs_script: Diese Seite braucht JavaScript, um deine Antworten zu senden.
  scan_or_go: Scanne das, oder öffne
  then_type: und gib diesen Code ein
  keep_private: Er ist nur für dich.
  about_quiz: Deine Antworten werden beim Tippen gespeichert. Gib ab, wenn du fertig bist.
  about_practice: Prüfe jede Antwort gleich. Du musst nichts abgeben.
  all_done: Du hast alle Aufgaben bearbeitet, und deine Lehrkraft hat deine Antworten.
  not_open: Die Aufgaben sind gerade nicht freigegeben. Sie erscheinen hier, sobald sie es sind.
  handed_in: Abgegeben. Deine Lehrkraft hat deine Antworten.
  closed: Die Abgabe ist geschlossen.
  closed_with_answers: Die Abgabe ist geschlossen. Deine Lehrkraft hat die Antworten unten.
  closes: Schließt {0}
  on_paper: Beantworte das auf Papier.
  read_as: Gelesen als
  cannot_read: 'Das ist nicht lesbar: {0}.'
  maths_keys: Mathetasten
  fraction: Bruch
  power: Potenz
  root: Quadratwurzel
  brackets: Klammern
  step_right: Nach rechts
  one_question: Aufgabe {0}
  several_questions: Aufgaben {0}
  saving: Wird gespeichert…
  saved: Bei deiner Lehrkraft gespeichert
  nothing_yet: Noch keine Antworten
  offline: Keine Verbindung. Deine bisherigen Antworten sind angekommen.
  waiting: 'Noch nicht gesendet: {0}. Es bleibt auf diesem Gerät und wird gesendet, sobald die Verbindung zurück ist.'
  waiting_unkept: 'Noch nicht gesendet: {0}. Lass diese Seite offen, bis die Verbindung zurück ist.'
  refused: 'Nicht gespeichert: {0}. Sag deiner Lehrkraft Bescheid.'
  too_late: 'Nicht rechtzeitig angekommen: {0}. Bitte deine Lehrkraft, wieder zu öffnen.'
  confirm: Jetzt abgeben?
  final: Danach kannst du deine Antworten nicht mehr ändern.
  unanswered: 'Nicht beantwortet: {0}'
  unreadable: 'Nicht lesbar: {0}'
  go_back: Zurück
  yes_hand_in: Ja, abgeben
  not_handed_in: Die Abgabe konnte nicht bestätigt werden. Versuche es noch einmal, wenn die Verbindung zurück ist.
  no_reply: Keine Rückmeldung. Versuche es noch einmal, wenn die Verbindung zurück ist.
  check: Prüfen
  one_try_left: Noch 1 Versuch
  tries_left: Noch {0} Versuche
  answer_first: Gib zuerst eine Antwort.
  tried_already: Das hast du schon versucht. Es kostet keinen Versuch.
  no_try_used: Schreibe es so, dass es lesbar ist. Das kostet keinen Versuch.
  new_numbers: Neue Zahlen
  no_new_numbers: Für diese Aufgabe gibt es keine anderen Zahlen.
  extra_practice: Zusätzliche Übung. Sie ändert deine Punktzahl nicht.
  about_link: Das ist eine Übung. Nichts wird an deine Lehrkraft gesendet, und nichts wird bewertet.
  cannot_mark: So geschrieben lässt sich das nicht prüfen
  show_hint: Tipp
  show_solution: Lösung zeigen
  previous_question: Vorige Aufgabe
  next_question: Nächste Aufgabe

# Each can follow a verdict.
reasons:
  not-rounded: der Wert stimmt, ist aber nicht wie verlangt gerundet
  not-in-form: der Wert stimmt, aber die Antwort ist nicht {0}
  no-unit: die Zahl stimmt, aber die Einheit fehlt
  no-constant: das ist eine Stammfunktion, aber `+ C` fehlt
  not-in-base: der Wert stimmt, ist aber nicht zur Basis {0} geschrieben
  ratio-for-number: der Wert stimmt, ist aber als Verhältnis geschrieben
  follows-through: die Antwort ergibt sich folgerichtig aus der zu einer früheren Teilaufgabe
  no-value: die Antwort hat keinen definierten Wert
  leaves-out: die Zahl {0} fehlt
  takes-in: die Zahl {0} gehört nicht dazu
  none-of-the-options: das ist keine der Antwortmöglichkeiten
  differs-at: für {0} weicht die Antwort von der Lösung ab
  other-measure: die Einheit gehört zu einer anderen Größe
  marked-by-hand: diese Teilaufgabe wird von Hand korrigiert
  no-points-yet: die Antwort wird von Hand korrigiert und hat noch keine Punkte
  not-points: das ist keine Punktzahl von 0 bis {0}
  accepted: von der Lehrkraft anerkannt
  marked-by-teacher: von der Lehrkraft bewertet

  # These end `not-in-form`.
  evaluated: zu einer einzigen Zahl ausgerechnet
  lowest-terms: vollständig gekürzt
  mixed-number: als vollständig gekürzte gemischte Zahl geschrieben
  decimal: als Dezimalzahl geschrieben
  scientific: in wissenschaftlicher Schreibweise angegeben
  simplified-radical: mit so weit wie möglich vereinfachten Wurzeln geschrieben
  expanded: ausmultipliziert und zusammengefasst
  factored: vollständig faktorisiert
  single-fraction: als ein einziger Bruch geschrieben
  completed-square: durch quadratische Ergänzung umgeformt
  simplified: vereinfacht
  standard: in der Standardform angegeben
  point-slope: in der Punkt-Steigungs-Form angegeben
  slope-intercept: in der Form y = mx + b angegeben
  solved: nach der Variablen aufgelöst
  12-hour: im 12-Stunden-Format angegeben
  24-hour: im 24-Stunden-Format angegeben

  # Where a formula or an example fails. `{0}` is a point, such as `n = 3`.
  not-the-key: für {0} ergibt sich {1} statt {2}
  not-accepted: für {0} ergibt sich {1}, und das passt nicht
  at: 'für {0}: {1}'
  other-kind: '{0} ist nicht die verlangte Art von Antwort'

  # Doubts about what was handed in
  more-cells-than-headings: die Zeile hat mehr Zellen als Überschriften; setze Antworten mit Komma in Anführungszeichen
  unknown-miss: '`{0}` ist als Fehler aufgeführt, bezeichnet aber keine Aufgabe'
  string-length: die Folge hat {0} Antworten für {1} Aufgaben; setze für jede Lücke einen Strich
  parts-not-split: die Zelle des Berichts ließ sich nicht in die Teilaufgaben zerlegen
  asked-twice: der Test hat diese Aufgabe mehrmals gestellt
  options-not-recorded: in diesem Paket sind die Antwortmöglichkeiten des Tests nicht festgehalten
  other-version: angegeben ist Version {0} statt {1}
  other-packet: angegeben ist Version {0}, die nicht zu diesem Paket gehört
  which-paper: es ist nicht angegeben, zu welchem Blatt dieser Person die Antworten gehören
  which-student: Name, Kennung und E-Mail-Adresse könnten zu {0} oder zu {1} gehören
  several-answers: es wurde mehr als eine Antwort abgegeben
  page-missing: die Seite fehlt unter den Scans
  scans-differ: die Seite wurde zweimal gescannt und dabei verschieden gelesen
  may-be-right: die Schrift ließe sich auch anders lesen
  may-be-corrected: daneben steht noch etwas anderes
  several-marks: mehr als ein Kreis ist markiert
  faint: der Eintrag ist blass oder teilweise ausradiert
  unclear-writing: die Schrift ist undeutlich
  outside: etwas steht außerhalb des Antwortfelds
  hidden: das Antwortfeld ist verdeckt oder wurde nicht gefunden
  framed: diese Antwort liest die Lehrkraft
  unsolved: '`{0}` lässt sich nicht mehr lösen: {1}'
  contradicted: erneutes Lösen von `{0}` ergibt nicht die gespeicherte Lösung zu `{1}`
  options-unread: 'in `{0}`: {1}'

# Each says why an answer needs review. They are main clauses, and cannot follow "weil".
unclear:
  too-long-to-read: die Antwort ist zu lang zum Lesen
  too-long-to-work-out: die Antwort ist zu lang zum Ausrechnen
  too-large-to-work-out: der Wert ist zu groß zum Ausrechnen
  too-many-brackets: die Antwort hat zu viele Klammern
  unfinished-latex: der LaTeX-Code ist unvollständig
  not-understood: die Antwort wurde nicht verstanden
  unknown-text: '`{0}` wurde nicht verstanden'
  misplaced-text: '`{0}` wurde an dieser Stelle nicht verstanden'
  for-the-teacher: das bewertet die Lehrkraft
  spreadsheet-error: eine Tabellenkalkulation hat die Antwort durch eine Fehlermeldung ersetzt
  rounded-cell: der Wert wurde gerundet, vielleicht von einer Tabellenkalkulation
  rounded-exponent: eine Tabellenkalkulation hat diese Zahl vielleicht gerundet
  date: eine Tabellenkalkulation hat vielleicht aus einem Bruch dieses Datum gemacht
  date-number: eine Tabellenkalkulation hat vielleicht aus einem Bruch diese Datumszahl gemacht
  percent-as-decimal: das könnte der Prozentsatz sein, als Dezimalzahl geschrieben
  several-answers: es ist mehr als eine Antwort angegeben
  several-values: es sind mehrere Werte angegeben, obwohl nur einer gefragt ist
  not-one-formula: das ist keine einzelne Zahl oder Formel
  unfinished-formula: die Zahl oder Formel ist unvollständig
  unmatched-brackets: die Klammern passen nicht zusammen
  call-without-brackets: bei `{0}` fehlen die Klammern
  values-side-by-side: zwei Werte stehen ohne Rechenzeichen nebeneinander
  end-of-denominator: es ist nicht klar, wo der Nenner endet
  end-of-exponent: es ist nicht klar, wo der Exponent endet
  end-of-root: es ist nicht klar, wo die Wurzel endet
  end-of-argument: es ist nicht klar, wie viel zum Argument von `{0}` gehört
  double-factorial: '`!!` könnte eine Doppelfakultät sein'
  point-or-product: der Punkt könnte ein Dezimalpunkt oder ein Malpunkt sein
  one-number-or-several: '`{0}` könnte eine Zahl sein oder mehrere'
  repeating-or-factor: in der Klammer könnte eine Periode oder ein Faktor stehen
  mixed-or-product: das könnte eine gemischte Zahl oder ein Produkt sein
  mixed-or-subtraction: das könnte eine gemischte Zahl oder eine Differenz sein
  sides-may-differ: die beiden Seiten des `=` sind vielleicht nicht gleich
  brackets-as-minus: in der Buchhaltung stehen Klammern für eine negative Zahl
  numbered-answer: das könnte eine Dezimalzahl sein oder die Aufgabennummer mit der Antwort dahinter
  other-subject: die Antwort gibt `{0}` an, wonach vielleicht nicht gefragt war
  degrees-or-radians: das könnte derselbe Winkel sein, nur mit Grad- und Bogenmaß vertauscht
  no-half-of-day: es ist nicht angegeben, ob die Uhrzeit vor oder nach Mittag liegt
  morning-or-evening: die Lösung gibt nicht an, welche Tageshälfte gemeint ist
  time-or-ratio: die Antwort ist richtig, wenn die Lösung ein Verhältnis ist, und falsch, wenn sie eine Uhrzeit ist
  other-scale: die Einheit lässt sich nicht exakt in die der Lösung umrechnen
  may-be-equivalent: die Antwort sagt vielleicht auf andere Weise dasselbe wie die Lösung
  decimal-or-separator: das Komma könnte ein Dezimalkomma sein oder zwei Zahlen trennen
  thousands-or-separator: ein Komma könnte Tausender gliedern oder Zahlen trennen
  one-value-or-several: das könnte ein Wert sein oder mehrere
  named-out-of-order: die Werte sind benannt und stehen nicht in der üblichen Reihenfolge
  order-may-matter: die Werte der Lösung stehen in anderer Reihenfolge, und darauf kommt es vielleicht an
  pair-or-interval: die Antwort ist richtig, wenn die Lösung ein Paar ist, und falsch, wenn sie ein Intervall ist
  not-an-interval: das ist weder ein Intervall noch eine Ungleichung
  ends-reversed: die Grenzen sind vertauscht
  unfinished-inequality: die Ungleichung ist unvollständig
  not-solved: die Antwort ist nicht nach der Variablen aufgelöst
  no-numbers: die Antwort nennt keine Zahlen
  set-too-large: die Menge ist zu groß zum Vergleichen
  numbers-too-large: die Zahlen sind zu groß zum Vergleichen
  modulus-out-of-range: der Modul liegt außerhalb des zulässigen Bereichs
  set-difference: das könnte eine Differenz von Mengen sein
  comparison-reversed: der Vergleich ist verkehrt herum geschrieben
  exceptions-joined-by-or: die Ausnahmen sind mit „oder“ verbunden
  both-conditions-or-either: es ist nicht klar, ob beide Bedingungen gelten müssen oder eine genügt
  two-bounds-on-one-side: es gibt zwei Schranken auf derselben Seite
  letter-excepted: die Antwort nimmt einen Wert ihrer Variablen aus
  letter-fixed: die Antwort legt die Variable fest, die sich ändern soll
  letter-has-no-start: es ist nicht angegeben, bei welchem Wert die Variable beginnt
  values-do-not-go-on: in der Liste der Werte fehlt `...`
  whether-list-goes-on: es ist nicht klar, ob die Liste weitergeht
  how-list-goes-on: es ist nicht klar, wie die Liste weitergeht
  neither-yes-nor-no: die Antwort ist weder Ja noch Nein
  may-be-another-wording: das ist vielleicht eine andere Schreibweise der Lösung
  not-a-letter: das ist nicht der Buchstabe genau einer Antwortmöglichkeit
  not-plainly-an-option: das ist nicht eindeutig eine der Antwortmöglichkeiten
  not-worked-out: die Antwort lässt sich nicht ausrechnen
  not-tested: die Antwort ließ sich nicht prüfen
  hole-at: die Antwort ist für {0} nicht definiert und stimmt überall, wo sie definiert ist
  differs-elsewhere: die Antwort stimmt für die üblichen Werte mit der Lösung überein, aber nicht für {0}
  key-has-no-value: Antwort und Lösung lassen sich nicht an genügend Stellen ausrechnen
  not-written-as: die Antwort ist nicht so geschrieben, wie es die Aufgabe verlangt
  letter-or-value: das könnte der Buchstabe {0} oder der Wert von Antwort {1} sein
  letter-against-value: Antwort {0} passt nicht zu dem Wert, der dabei steht

numbers:
  below-hundred:
    ['null', eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn,
     sechzehn, siebzehn, achtzehn, neunzehn, zwanzig, einundzwanzig, zweiundzwanzig, dreiundzwanzig, vierundzwanzig,
     fünfundzwanzig, sechsundzwanzig, siebenundzwanzig, achtundzwanzig, neunundzwanzig, dreißig, einunddreißig,
     zweiunddreißig, dreiunddreißig, vierunddreißig, fünfunddreißig, sechsunddreißig, siebenunddreißig, achtunddreißig,
     neununddreißig, vierzig, einundvierzig, zweiundvierzig, dreiundvierzig, vierundvierzig, fünfundvierzig,
     sechsundvierzig, siebenundvierzig, achtundvierzig, neunundvierzig, fünfzig, einundfünfzig, zweiundfünfzig,
     dreiundfünfzig, vierundfünfzig, fünfundfünfzig, sechsundfünfzig, siebenundfünfzig, achtundfünfzig, neunundfünfzig,
     sechzig, einundsechzig, zweiundsechzig, dreiundsechzig, vierundsechzig, fünfundsechzig, sechsundsechzig,
     siebenundsechzig, achtundsechzig, neunundsechzig, siebzig, einundsiebzig, zweiundsiebzig, dreiundsiebzig,
     vierundsiebzig, fünfundsiebzig, sechsundsiebzig, siebenundsiebzig, achtundsiebzig, neunundsiebzig, achtzig,
     einundachtzig, zweiundachtzig, dreiundachtzig, vierundachtzig, fünfundachtzig, sechsundachtzig, siebenundachtzig,
     achtundachtzig, neunundachtzig, neunzig, einundneunzig, zweiundneunzig, dreiundneunzig, vierundneunzig,
     fünfundneunzig, sechsundneunzig, siebenundneunzig, achtundneunzig, neunundneunzig]
  hundreds:
    [einhundert, zweihundert, dreihundert, vierhundert, fünfhundert, sechshundert, siebenhundert, achthundert,
     neunhundert]
  one-of: [eintausend, eine Million, eine Milliarde]
  several: ['{0}tausend', '{0} Millionen', '{0} Milliarden']
  # How a count of thousands or millions ends
  before-thousand: {eins: ein}
  before-million: {eins: eine}
  # A number below a million is one word.
  joint-below-million: ''
  minus: [minus]
  # Read only on a sheet in this language
  also-english: ['null', elf]

ordinals: ['{0}.']

plurals:
  words:
    {Apfel: Äpfel, Auto: Autos, Ball: Bälle, Baum: Bäume, Bild: Bilder, Blatt: Blätter, Bonbon: Bonbons, Bruch: Brüche,
     Buch: Bücher, Bus: Busse, Cent: Cent, Dollar: Dollar, Ei: Eier, Euro: Euro, Faktor: Faktoren, Feld: Felder,
     Figur: Figuren, Form: Formen, Formel: Formeln, Frau: Frauen, Fuß: Fuß, Gast: Gäste, Glas: Gläser, Grad: Grad,
     Gramm: Gramm, Haus: Häuser, Kartoffel: Kartoffeln, Kilogramm: Kilogramm, Kind: Kinder, Korb: Körbe, Kugel: Kugeln,
     Mann: Männer, Matrix: Matrizen, Mensch: Menschen, Murmel: Murmeln, Nuss: Nüsse, Person: Personen, Platz: Plätze,
     Prozent: Prozent, Rad: Räder, Radius: Radien, Stuhl: Stühle, Tafel: Tafeln, Team: Teams, Ticket: Tickets,
     Vogel: Vögel, Wort: Wörter, Wurf: Würfe, Wurzel: Wurzeln, Zahl: Zahlen, Ziffer: Ziffern, Zug: Züge}
  endings:
    {zahl: zahlen, ung: ungen, heit: heiten, keit: keiten, schaft: schaften, ion: ionen, tät: täten, erin: erinnen,
     nis: nisse, lein: lein, e: en, el: el, en: en, er: er, a: as, o: os, y: ys}
  usual: e
  head: last

she: [sie, sie, ihr, ihres, sich selbst]
he: [er, ihn, sein, seines, sich selbst]

# The people of the pool `names`. Each keeps their initial and their pronouns.
people:
  [Anna, Ben, Clara, David, Emma, Felix, Greta, Henrik, Ida, Jonas, Katharina, Leon, Mia, Noah, Olivia, Paul, Ronja,
   Simon, Theresa, Ulrich, Vanessa, Wilhelm, Yvonne, Zacharias]

# Values and units that a problem prints. A problem's own `words.de` come first.
# Left out: `Tonne`, which is not a ton in English.
words:
  'yes': [ja]
  'no': [nein]
  dollars: [Dollar]
  cents: [Cent]
  degrees: [Grad]
  radians: [Radiant]
  percent: [Prozent]
  units: [Einheiten, Einheit, Längeneinheiten, Längeneinheit]
  square units: [Flächeneinheiten, Flächeneinheit]
  cubic units: [Volumeneinheiten, Volumeneinheit]
  seconds: [Sekunden, Sekunde]
  minutes: [Minuten]
  hours: [Stunden, Stunde, Std]
  days: [Tage, Tag, Tagen]
  weeks: [Wochen, Woche]
  months: [Monate, Monat, Monaten]
  years: [Jahre, Jahr, Jahren]
  millimeters: [Millimeter]
  centimeters: [Zentimeter]
  meters: [Meter]
  kilometers: [Kilometer]
  inches: [Zoll]
  feet: [Fuß]
  yards: [Yards]
  miles: [Meilen, Meile]
  grams: [Gramm]
  kilograms: [Kilogramm, Kilo]
  ounces: [Unzen, Unze]
  pounds: [Pfund]
  tons: [Tonnen]
  milliliters: [Milliliter]
  liters: [Liter]
  cups: [Tassen, Tasse]
  pints: [Pints]
  quarts: [Quarts]
  gallons: [Gallonen, Gallone]
  square centimeters: [Quadratzentimeter]
  square meters: [Quadratmeter]
  square inches: [Quadratzoll]
  square feet: [Quadratfuß]
  cubic centimeters: [Kubikzentimeter]
  cubic meters: [Kubikmeter]
  cubic inches: [Kubikzoll]
  cubic feet: [Kubikfuß]
  miles per hour: [Meilen pro Stunde]
  kilometers per hour: [Kilometer pro Stunde, Stundenkilometer]
  meters per second: [Meter pro Sekunde]
  feet per second: [Fuß pro Sekunde]
  ways: [Möglichkeiten, Möglichkeit, Arten]
  people: [Personen, Leute]
  students: [Schüler, Schülerinnen, Schülerinnen und Schüler]

# What students type, under the English that it is read as
answers:
  # A whole answer to a question of yes or no. `w` for "wahr" is left out, since it may be "wrong".
  truth:
    'yes': [ja, j, wahr, richtig, r, stimmt]
    'no': [nein, falsch, stimmt nicht]
  # Any other whole answer
  whole:
    no solution:
      [keine Lösung, keine Lösungen, keine Loesung, keine reelle Lösung, keine reellen Lösungen, es gibt keine Lösung,
       hat keine Lösung, nicht lösbar, unlösbar, keine, leere Menge, die leere Menge]
    all real numbers: [alle reellen Zahlen, die reellen Zahlen, reelle Zahlen, jede reelle Zahl]
    less than: [kleiner, kleiner als]
    greater than: [größer, größer als, groesser, groesser als]
    equal to: [gleich, ist gleich, gleich groß]
    noon: [Mittag, mittags]
    midnight: [Mitternacht]
    inf: [unendlich]
  # Before an estimate or a rounded number
  about: [etwa, ungefähr, circa, ca, rund]
  # Before an answer
  openings:
    [die Antwort ist, die Antwort lautet, Antwort, die Lösung ist, die Lösung lautet, die Lösungen sind, Lösung,
     das Ergebnis ist, Ergebnis]
  # Between the members of a set or a list, or between inequalities
  joints: {or: [oder], and: [und], except: [außer, ohne]}
  # Between the terms of a ratio
  ratio: [zu]
  remainder: [Rest, mit Rest]
  time:
    am: [morgens, vormittags, Uhr morgens, Uhr vormittags, Uhr früh]
    pm: [nachmittags, abends, Uhr nachmittags, Uhr abends]
  functions: {sqrt: [Wurzel]}
