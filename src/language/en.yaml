# English. Every other language's file has the same keys under `page`, `online`, `reasons` and `unclear`.
# `{0}` and `{1}` stand for values. Where a key has a list, the first is printed and all are read.

names: [English, inglés, anglais, Englisch, inglês, eng]

page:
  and: and
  or: or
  name: Name
  date: Date
  score: Score
  total: Total
  version: Version
  page: Page
  question: Question
  questions: questions
  point: point
  points: points
  points_heading: Points
  in_all: in all
  out_of: out of
  hint: Hint
  key_idea: Key idea
  solution: Solution
  answer: Answer
  answer_to: Answer to
  answer_key: answer key
  answer_key_heading: Answer key
  solutions: solutions
  solutions_to_version: Solutions to version
  as_in_version: As in version {0}, question {1}.
  shared_in_version: What all versions share is given once, in version {0}.
  feedback: feedback
  marked_by_hand: Marked by hand.
  other_answers: other answers may be right too
  within: within {0}
  checked_from_to: checked from {0} to {1}
  another_try: another try
  catch_up: Catch-up
  give_simplest_form: Give exact answers in simplest form.
  review: Review

  # A contest
  one_question: 1 question
  so_many_questions: '{0} questions'
  in_minutes: '{0} in {1} minutes'
  do_not_turn: Do not turn this page until you are told to begin.
  rules: Rules
  scoring: Scoring
  everyone_starts_with: Everyone starts with {0}.
  in_question: In question {0}, {1}
  in_questions: In questions {0} to {1}, {2}
  right_scores: a right answer scores {0}. A wrong answer costs nothing.
  right_blank_wrong_score: a right answer scores {0}, no answer {1}, and a wrong answer {2}.
  answer_sheet: Answer sheet
  use_answer_sheet: Give your answers on the answer sheet.

  # Standings and certificates
  team: Team
  teams: Teams
  standings: Standings
  individuals: Individuals
  place: Place
  student: Student
  members: Members
  round_number: Round {0}
  team_round: Team round
  tie_break: Tie-break
  provisional: Provisional
  provisional_because: Some work has not been marked yet, so places may change.
  ties_decided_by: Ties are decided by {0}.
  round_ties_decided_by: Ties in this round are decided by {0}.
  ties_shared: Those who stay level share a place.
  team_ties_decided_by: Ties between teams are decided by {0}.
  then: '{0}, then {1}'
  tie_score: the higher score
  tie_most_right: more right answers
  tie_fewest_wrong: fewer wrong answers
  tie_countback: the last question with different points
  tie_question: question {0}
  tie_questions: questions {0} to {1}
  right_answers: Right answers
  wrong_answers: Wrong answers
  team_scores: A team scores {0}.
  team_sum: the sum of its members’ totals
  team_best: the sum of its best {0} totals
  team_best_one: its best total
  team_divided: '{0}, divided by {1}'
  team_plus_rounds: '{0}, plus its score in the team round'
  not_counted_for_team: Those in brackets do not count.
  missed_round: A dash is a round that was not sat.
  contestant: Contestant
  certificate: Certificate
  awarded_to: is awarded to
  nth_place: '{0} place'
  nth_team_place: '{0} place among the teams'
  took_part: for taking part
  with_score: with {0} out of {1} points
  with_points: with {0} points
  signature: Signature
  first_places: These are the first {0}.

  # A page that is to be scanned
  fill_one_circle: Fill in one circle. To change it, rub it out.
  one_digit_a_box: Write one digit, minus sign or decimal mark in each box, from the left.
  whole_above_bar: A whole number goes above the bar.
  keep_in_frame: Keep each answer inside its frame.

  # Feedback
  you_wrote: You wrote
  your_page: Your page, with its marks
  correct: Correct
  no_answer: No answer
  not_in_form: Not in the form asked for
  not_marked_yet: Not marked yet
  partly_right: Partly right
  not_right: Not right
  not_counted: Not counted

  # On a screen
  papers: Papers
  your_paper: Your paper
  all_papers: All papers
  choose_paper: Choose…
  options_for: Options for
  hand_in: Hand in
  save_answers: Save my answers
  answers_kept: Your answers stay in this browser until you save them and hand the file in.
  answers_not_kept: This browser cannot keep your answers. Save them before you close the page.
  type_name_first: Type your name first.
  saved_as: Saved as {0}. Hand that file in.
  changed_since_saved: You have changed an answer since you saved. Save again.
  previous: Previous
  next: Next
  show_answer: Show the answer
  show_all: Show all

  # A quiz
  variant: Variant
  not_answered_here: not to be answered here
  space_after_less_than: Put a space after any < that you type.
  choose_what_works: Choose the option that works.
  type_in_digits: Type {0}, in digits, with no commas or spaces.
  leave_out_unit: Leave out the unit ({0}).
  rounded_to_whole: your answer rounded to a whole number
  rounded_to_one_place: your answer rounded to 1 decimal place
  rounded_to_places: your answer rounded to {0} decimal places
  rounded_to_one_figure: your answer rounded to 1 significant figure
  rounded_to_figures: your answer rounded to {0} significant figures
  decimal_within: a decimal within {0} of the answer
  one_number: one number
  one_decimal: one number as a decimal

# The page that a student answers online, and the slip that leads to it.
online:
  type_code: Type your code
  start: Start
  unknown_code: That code is not known here. Check it, and try again.
  unknown_link: This link does not work. Ask your teacher for a new one.
  too_often: Too many tries. Wait a minute, and try again.
  try_later: Something is wrong on your teacher’s computer. Try again in a moment.
  needs_script: This page needs JavaScript to send your answers.
  scan_or_go: Scan this, or go to
  then_type: and type the code
  keep_private: It is yours alone.
  about_quiz: Your answers are saved as you type. Hand in when you have finished.
  about_practice: Check each answer as you go. There is nothing to hand in.
  all_done: You have done every question, and your teacher has your answers.
  not_open: This is not open now. The questions will appear here when it is.
  handed_in: Handed in. Your teacher has your answers.
  closed: This is closed.
  closed_with_answers: This is closed. Your teacher has the answers below.
  closes: Closes {0}
  on_paper: Answer this on paper.
  read_as: Read as
  cannot_read: 'This cannot be read: {0}.'
  maths_keys: Maths keys
  fraction: Fraction
  power: Power
  root: Square root
  brackets: Brackets
  step_right: Move right
  one_question: question {0}
  several_questions: questions {0}
  saving: Saving…
  saved: Saved with your teacher
  nothing_yet: No answers yet
  offline: No connection. Your answers so far have arrived.
  waiting: 'Not sent yet: {0}. It is kept on this device, and will be sent when the connection is back.'
  waiting_unkept: 'Not sent yet: {0}. Keep this page open until the connection is back.'
  refused: 'Not saved: {0}. Tell your teacher.'
  too_late: 'Did not arrive in time: {0}. Ask your teacher to open it again.'
  confirm: Hand in now?
  final: You cannot change your answers afterwards.
  unanswered: 'Not answered: {0}'
  unreadable: 'Cannot be read: {0}'
  go_back: Go back
  yes_hand_in: Yes, hand in
  not_handed_in: The hand-in could not be confirmed. Try again when the connection is back.
  no_reply: No reply. Try again when the connection is back.
  check: Check
  one_try_left: 1 try left
  tries_left: '{0} tries left'
  answer_first: Give an answer first.
  tried_already: You have tried that already, so it cost no try.
  no_try_used: Write it so that it can be read. That cost no try.
  new_numbers: New numbers
  no_new_numbers: This question has no other numbers.
  extra_practice: Extra practice. It does not change your score.
  about_link: This is practice. Nothing is sent to your teacher, and nothing counts.
  cannot_mark: This cannot be marked as it is written
  show_hint: Hint
  show_solution: Show the solution
  previous_question: Previous question
  next_question: Next question

# Each can follow a verdict.
reasons:
  not-rounded: the value is right, but it is not rounded as asked
  not-in-form: the value is right, but it is not {0}
  no-unit: the number is right, but it has no unit
  no-constant: it is an antiderivative, but it has no `+ C`
  not-in-base: the value is right, but it is not in base {0}
  ratio-for-number: the value is right, but it is written as a ratio
  follows-through: it follows from the answer given to an earlier part
  no-value: '{0}'
  leaves-out: it leaves out {0}
  takes-in: it takes in {0}
  none-of-the-options: it is none of the options
  differs-at: they differ at {0}
  other-measure: its unit measures something else
  marked-by-hand: this part is marked by hand
  no-points-yet: it is marked by hand, and has no points yet
  not-points: it is not a number of points from 0 to {0}
  accepted: accepted by the teacher
  marked-by-teacher: marked by the teacher

  # These end `not-in-form`.
  evaluated: worked out to a single number
  lowest-terms: in lowest terms
  mixed-number: a mixed number in lowest terms
  decimal: a decimal
  scientific: in scientific notation
  simplified-radical: in simplest radical form
  expanded: expanded, with like terms collected
  factored: fully factored
  single-fraction: a single fraction
  completed-square: a completed square
  simplified: simplified
  standard: in standard form
  point-slope: in point-slope form
  slope-intercept: in slope-intercept form
  solved: solved for the letter
  12-hour: on the 12-hour clock
  24-hour: on the 24-hour clock

  # Where a formula or an example fails. `{0}` is a point, such as `n = 3`.
  not-the-key: at {0} it gives {1}, not {2}
  not-accepted: at {0} it gives {1}, which does not work
  at: at {0}, {1}
  other-kind: '{0} is not the kind of answer asked for'

  # Doubts about what was handed in
  more-cells-than-headings: the row has more cells than there are headings; put answers that hold commas in quotes
  unknown-miss: '`{0}` is listed as missed, but is no question''s label'
  string-length: the string has {0} answers for {1} questions; put a dash for each blank
  parts-not-split: the report's cell could not be split into its parts
  asked-twice: the quiz asked this question more than once
  options-not-recorded: this packet does not record the options that the quiz offered
  other-version: it says version {0}, not {1}
  other-packet: it says version {0}, which is not in this packet
  which-paper: it does not say which of the student's papers it answers
  which-student: its name, id and e-mail address could be {0}'s or {1}'s
  several-answers: more than one answer was handed in
  page-missing: its page is not among the scans
  scans-differ: its page was scanned twice, and the two read differently
  may-be-right: the writing could be read another way
  may-be-corrected: something else is written beside it
  several-marks: more than one circle is marked
  faint: it is faint, or partly rubbed out
  unclear-writing: the writing is not clear
  outside: something is written outside its place
  hidden: its place on the page is covered, or was not found
  framed: it is read by the teacher
  unsolved: '`{0}` can no longer be solved: {1}'
  contradicted: solving `{0}` again does not give the recorded key to `{1}`
  options-unread: in `{0}`, {1}

# Each ends the sentence "It needs review because …".
unclear:
  too-long-to-read: it is too long to read
  too-long-to-work-out: it is too long to work out
  too-large-to-work-out: it is too large to work out
  too-many-brackets: it has too many brackets
  unfinished-latex: its LaTeX is unfinished
  not-understood: it is not understood
  unknown-text: '`{0}` is not understood'
  misplaced-text: '`{0}` is not understood here'
  for-the-teacher: the teacher marks this
  spreadsheet-error: a spreadsheet replaced the answer with an error
  rounded-cell: it is rounded, perhaps by a spreadsheet
  rounded-exponent: a spreadsheet may have rounded this number
  date: a spreadsheet may have turned a fraction into this date
  date-number: a spreadsheet may have turned a fraction into this date number
  percent-as-decimal: it may be the percentage, written as a decimal
  several-answers: it offers more than one answer
  several-values: it gives several values where one is asked for
  not-one-formula: it is not one number or formula
  unfinished-formula: it is not a finished number or formula
  unmatched-brackets: its brackets do not match
  call-without-brackets: '`{0}` has no brackets'
  values-side-by-side: two values stand side by side with no sign between them
  end-of-denominator: it is not clear where the denominator ends
  end-of-exponent: it is not clear where the exponent ends
  end-of-root: it is not clear where the root ends
  end-of-argument: it is not clear how much of it is inside `{0}`
  double-factorial: '`!!` could be a double factorial'
  point-or-product: its dot could be a decimal point or a product
  one-number-or-several: '`{0}` could be one number or several'
  repeating-or-factor: its bracket could hold repeating digits or a factor
  mixed-or-product: it could be a mixed number or a product
  mixed-or-subtraction: it could be a mixed number or a subtraction
  sides-may-differ: the two sides of its `=` may differ
  brackets-as-minus: in accounts, brackets make a number negative
  numbered-answer: it could be a decimal, or the question's number and then the answer
  other-subject: it is about `{0}`, which may not be what was asked for
  degrees-or-radians: it may be the same angle, with degrees and radians swapped
  no-half-of-day: it does not say am or pm
  morning-or-evening: the key does not say which half of the day it is in
  time-or-ratio: it is right if the key is a ratio, and wrong if the key is a time
  other-scale: its unit does not convert exactly into the key's
  may-be-equivalent: it may say the same as the key in another way
  decimal-or-separator: its comma could be a decimal mark or separate two numbers
  thousands-or-separator: a comma could group thousands or separate numbers
  one-value-or-several: it could be one value or several
  named-out-of-order: its values are named, and not in the usual order
  order-may-matter: it has the key's values in another order, which may matter
  pair-or-interval: it is right if the key is a pair, and wrong if the key is an interval
  not-an-interval: it is not an interval or an inequality
  ends-reversed: its ends are the wrong way round
  unfinished-inequality: it is not a finished inequality
  not-solved: it is not solved for the variable
  no-numbers: it names no numbers
  set-too-large: it is too large to compare
  numbers-too-large: its numbers are too large to compare
  modulus-out-of-range: its modulus is out of range
  set-difference: it may take one set from another
  comparison-reversed: its comparison is written the wrong way round
  exceptions-joined-by-or: it joins its exceptions with "or"
  both-conditions-or-either: its two conditions could both be needed, or either
  two-bounds-on-one-side: it has two bounds on the same side
  letter-excepted: it makes an exception of a value of its letter
  letter-fixed: it fixes the letter that should vary
  letter-has-no-start: it does not say where its letter starts
  values-do-not-go-on: its list of values has no `...`
  whether-list-goes-on: it is not clear whether the list goes on
  how-list-goes-on: it is not clear how the list goes on
  neither-yes-nor-no: it is neither yes nor no
  may-be-another-wording: it may be another way to write the answer
  not-a-letter: it is not one option's letter
  not-plainly-an-option: it is not plainly one of the options
  not-worked-out: '{0}'
  not-tested: 'it could not be tested: {0}'
  hole-at: it has no value at {0}, and is right wherever it has one
  differs-elsewhere: it agrees with the key at the usual values, but not at {0}
  key-has-no-value: it and the key cannot be worked out at enough points
  not-written-as: it is not written as {0}
  letter-or-value: it could be the letter {0} or the value of option {1}
  letter-against-value: option {0} is not the value given with it

numbers:
  below-hundred:
    [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen,
     sixteen, seventeen, eighteen, nineteen, twenty, twenty-one, twenty-two, twenty-three, twenty-four, twenty-five,
     twenty-six, twenty-seven, twenty-eight, twenty-nine, thirty, thirty-one, thirty-two, thirty-three, thirty-four,
     thirty-five, thirty-six, thirty-seven, thirty-eight, thirty-nine, forty, forty-one, forty-two, forty-three,
     forty-four, forty-five, forty-six, forty-seven, forty-eight, forty-nine, fifty, fifty-one, fifty-two,
     fifty-three, fifty-four, fifty-five, fifty-six, fifty-seven, fifty-eight, fifty-nine, sixty, sixty-one,
     sixty-two, sixty-three, sixty-four, sixty-five, sixty-six, sixty-seven, sixty-eight, sixty-nine, seventy,
     seventy-one, seventy-two, seventy-three, seventy-four, seventy-five, seventy-six, seventy-seven, seventy-eight,
     seventy-nine, eighty, eighty-one, eighty-two, eighty-three, eighty-four, eighty-five, eighty-six, eighty-seven,
     eighty-eight, eighty-nine, ninety, ninety-one, ninety-two, ninety-three, ninety-four, ninety-five, ninety-six,
     ninety-seven, ninety-eight, ninety-nine]
  hundreds:
    [one hundred, two hundred, three hundred, four hundred, five hundred, six hundred, seven hundred, eight hundred,
     nine hundred]
  # A thousand, a million and a billion: one of them, and several.
  one-of: [one thousand, one million, one billion]
  several: ['{0} thousand', '{0} million', '{0} billion']

# For 1, 2, 3 and any other last digit, and then for 11 to 19.
ordinals: ['{0}st', '{0}nd', '{0}rd', '{0}th', '{0}th']

plurals:
  # Whole words
  words:
    die: dice
    person: people
    child: children
    foot: feet
    tooth: teeth
    goose: geese
    man: men
    woman: women
    mouse: mice
    sheep: sheep
    fish: fish
    half: halves
    shelf: shelves
    leaf: leaves
    loaf: loaves
    knife: knives
    life: lives
    wolf: wolves
    quiz: quizzes
    potato: potatoes
    tomato: tomatoes
    domino: dominoes
    hero: heroes
    vertex: vertices
    matrix: matrices
    index: indices
    radius: radii
    axis: axes
  # The first of these that fits. Any other word takes `usual`.
  endings: {ay: ays, ey: eys, oy: oys, uy: uys, y: ies, s: ses, x: xes, z: zes, ch: ches, sh: shes}
  usual: s
  # The word of a phrase that changes
  head: last

# For `.they`, `.them`, `.their`, `.theirs` and `.themself`
she: [she, her, her, hers, herself]
he: [he, him, his, his, himself]
