format: 1
title: Practice in the MATHCOUNTS Sprint style
instructions: >-
  This is a practice paper in the style of the MATHCOUNTS Sprint Round. It has no tie to that contest or its organizers,
  and they have not reviewed or endorsed it.
simplest_form: true

contest:
  round: Sprint
  minutes: 40
  rules: |
    - Write your answers on the answer sheet. Only that sheet is marked.
    - Give each answer in its simplest form: fractions in lowest terms, and no square factor under a root.
    - You may use scrap paper, but no calculator.
    - Figures need not be to scale.
  tie_breaks: [score, countback]
  teams: {best: 4, divide_by: 4}
  scoring: {right: 1}

problems:
  - {level: 1, count: 12, topic: short, without: [written, coded, precalculus]}
  - {level: 2, count: 12, topic: short, without: [written, coded, precalculus]}
  - {level: 3.0..3.4, count: 6, topic: short, without: [written, coded, precalculus]}
