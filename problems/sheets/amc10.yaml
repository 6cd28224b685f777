format: 1
title: Practice in the AMC 10 style
instructions: >-
  This is a practice paper in the style of the AMC 10. It has no tie to that contest or its organizers,
  and they have not reviewed or endorsed it.
choices: 5

contest:
  minutes: 75
  rules: |
    - Each question has five options, and exactly one of them is right.
    - Fill in one circle for each question on the answer sheet. Only that sheet is marked.
    - You may use scrap paper, a ruler and a compass, but no calculator.
    - Figures need not be to scale.
  tie_breaks: [most-right, countback]
  teams: {best: 3}
  scoring: {right: 6, blank: 1.5, wrong: 0}

problems:
  - {level: 1.3..1.9, count: 4, without: [written, coded, precalculus]}
  - {level: 2, count: 9, without: [written, coded, precalculus]}
  - {level: 3, count: 9, without: [written, coded, precalculus]}
  - {level: 4.0..4.4, count: 3, without: [written, coded, precalculus]}
