format: 1
title: Practice in the MATHCOUNTS Target style
instructions: >-
  This is a practice paper in the style of the MATHCOUNTS Target Round. It has no tie to that contest or its organizers,
  and they have not reviewed or endorsed it.
simplest_form: true

contest:
  round: Target
  minutes: 24
  separate_sheets: true
  rules: |
    - The questions come in four pairs, each on a sheet of its own. You have 6 minutes for each pair.
    - Write each answer in the space under its question.
    - Each sheet is collected before the next pair begins.
    - Give each answer in its simplest form: fractions in lowest terms, and no square factor under a root.
    - You may use a calculator.
    - Figures need not be to scale.
  tie_breaks: countback
  teams: {best: 4, divide_by: 4}
  scoring: {right: 2}

problems:
  - section: First pair
    new_page: true
    space: 4cm
    problems:
      - {level: 1..2, count: 2, without: [written, coded, precalculus]}
  - section: Second pair
    new_page: true
    space: 4cm
    problems:
      - {level: 2, count: 2, without: [written, coded, precalculus]}
  - section: Third pair
    new_page: true
    space: 4cm
    problems:
      - {level: 2..3, count: 2, without: [written, coded, precalculus]}
  - section: Fourth pair
    new_page: true
    space: 4cm
    problems:
      - {level: 3, count: 2, without: [written, coded, precalculus]}
