format: 1
title: Practice in the MATHCOUNTS Target style
instructions: >-
  This is a practice paper in the style of the MATHCOUNTS Target Round. It has no tie to that contest or its organizers,
  and they have not reviewed or endorsed it.
simplest_form: true

contest:
  minutes: 24
  rules: |
    - The questions come in four pairs. You have 6 minutes for each pair.
    - Turn to the next pair only when you are told to, and do not go back.
    - Write your answers on the answer sheet. Only that sheet is marked.
    - Give each answer in its simplest form: fractions in lowest terms, and no square factor under a root.
    - You may use a calculator.
    - Figures need not be to scale.
  scoring: {right: 2}

problems:
  - section: First pair
    new_page: true
    space: 4cm
    problems:
      - {level: 1..2, count: 2, without: written}
  - section: Second pair
    new_page: true
    space: 4cm
    problems:
      - {level: 2, count: 2, without: written}
  - section: Third pair
    new_page: true
    space: 4cm
    problems:
      - {level: 2..3, count: 2, without: written}
  - section: Fourth pair
    new_page: true
    space: 4cm
    problems:
      - {level: 3, count: 2, without: written}
